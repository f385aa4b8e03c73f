//! The chain's tempos in the local history, and the reports that are made from them.

use crate::support::history::{query, value};
use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, Node};
use crate::support::scene::Scene;
use crate::support::*;

/// A subnet with 30 tempos. UID 7 is paid in the newest ten, and all was burned before.
fn with_a_past() -> Scene {
    let scene = Scene::without_api().with_variable("TRAJRL_API", "");
    let mut later = Metagraph::healthy();
    for age in 1..30 {
        let mut earlier = Metagraph::healthy();
        earlier.pay(if age < 10 { 7 } else { 3 });
        earlier.put_before(&later, &scene.node);
        later = earlier;
    }
    scene
}

fn reads_of_state(node: &Node) -> usize {
    let requests = std::mem::take(&mut node.state().requests).into_iter();
    let functions = requests.map(|(_, params)| params[0].clone());
    functions
        .filter(|it| it == "SubnetInfoRuntimeApi_get_metagraph")
        .count()
}

#[test]
fn a_sync_stores_the_newest_tempo_once_with_the_api_gone() {
    let Scene {
        user, api: _api, ..
    } = with_a_past();
    let report = user.run("history sync").json();
    assert_eq!(report["sources"]["api"], "unavailable");
    assert_eq!(report["added"]["tempos"], 1);
    assert_eq!(
        user.run("history sync --strict").document(3)["added"]["tempos"],
        0
    );

    let tempos = query(&user, "SELECT block, burned_share FROM tempos");
    assert_eq!(tempos, json!([[FIRST_HEIGHT - 60, 0.0]]));
    let paid = query(&user, "SELECT hotkey, emission FROM neurons WHERE uid = 7");
    assert_eq!(paid, json!([[subnet::hotkey(7), 100.0]]));
    let recent = "SELECT sum(at > datetime('now', '-1 minute')) FROM tempos";
    assert_eq!(value(&user, recent), 0);
}

#[test]
fn earlier_tempos_are_filled_in_and_a_sync_that_was_cut_short_resumes() {
    let Scene {
        user,
        node,
        api: _api,
    } = with_a_past();
    node.state().pruned_below = FIRST_HEIGHT - 60 - 5 * 360;
    let cut_short = user.run("history sync --from 30h --no-api").document(3);
    assert_eq!(cut_short["tempos"], 6);
    assert!(
        cut_short["missing"][0]["error"]
            .to_string()
            .contains("archive")
    );

    node.state().pruned_below = 0;
    node.state().limited = 2;
    reads_of_state(&node);
    assert_eq!(user.run("history sync --from 30h").json()["tempos"], 25);
    // The present, the 19 that were lacking, and one to see that it is too old.
    assert_eq!(reads_of_state(&node), 21);
}

#[test]
fn earnings_are_sums_over_the_tempos_that_were_seen() {
    let Scene {
        user, api: _api, ..
    } = with_a_past();
    let unseen = user.run("me 7 --last 30d").json();
    assert_eq!(unseen["hotkeys"][0]["earned"], Value::Null);
    assert!(unseen["missing"].to_string().contains("history sync"));

    user.run("history sync --from 30h").json();
    let rows = &user.run("me 7 3 --last 30d").json()["hotkeys"];
    assert_eq!(column(rows, "tempos_seen"), json!([25, 25]));
    assert_eq!(rows[0]["earned"], 1000.0);
    // The owner gets its cut of each tempo, and nothing of what was burned.
    assert_eq!(rows[1]["earned"].as_f64().unwrap().round(), 1098.0);

    let page = user.run("me 7 --last 30d --table");
    assert_says(
        page.text(),
        &["about 600 tempos", "alpha a tempo", "is burned"],
    );
    let days = rows[0]["days"].as_array().unwrap().len();
    for line in [
        "me 7 --last 30d",
        "trend --no-api",
        "trend --offline --no-api",
    ] {
        let csv = user.run(&format!("{line} --format csv"));
        assert_eq!(csv.text().lines().count(), 1 + days, "{csv:?}");
        assert!(
            user.run(&format!("{line} --format html"))
                .text()
                .contains("<svg")
        );
    }
    assert_eq!(
        user.run("trend --last 12h").json()["chain"]["tempos_seen"],
        10
    );
}

#[test]
fn subnets_and_networks_never_mix() {
    let Scene {
        user, api: _api, ..
    } = with_a_past();
    user.run("history sync --from 3h").json();

    let other = Node::new();
    let mut subnet = Metagraph::healthy();
    subnet.netuid = 114;
    subnet.pay(3);
    subnet.put_on(&other);
    let elsewhere = format!("--netuid 114 --network {}", other.url);
    user.run(&format!("history sync {elsewhere}")).json();

    let burned = |flags: &str| {
        let line = format!("history query 'SELECT burned_share FROM tempos' {flags}");
        column(&user.run(&line).json()["rows"], "burned_share")
    };
    assert_eq!(burned(""), json!([0.0, 0.0, 0.0]));
    assert_eq!(burned(&elsewhere), json!([1.0]));
    assert_eq!(burned("--network test"), json!([]));
    user.run("trend --netuid 5")
        .fails("not_found", "history sync");
}

#[test]
fn a_history_of_the_chain_alone_says_why_it_cannot_answer_offline() {
    let scene = with_a_past();
    scene.user.run("history sync --no-api").json();
    let run = scene.user.run("me 7 --offline");
    run.fails("not_found", "has nothing from the API");

    scene.api.set("/api/queue", Answer::new(503, ""));
    let run = scene.user.run("queue");
    assert_eq!(
        (run.code, run.stderr.contains("--offline")),
        (Some(3), false)
    );
}
