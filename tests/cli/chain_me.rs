//! `me`, and `chain settings`.

use crate::support::node::{ALPHA, blake_key, has_api, has_storage};
use crate::support::scene::Scene;
use crate::support::statements::{provider, trusting};
use crate::support::subnet::hotkey;
use crate::support::*;

#[track_caller]
fn assert_near(actual: &Value, expected: f64) {
    let actual = actual.as_f64().unwrap();
    assert!((actual - expected).abs() < 0.01, "{actual}, not {expected}");
}

#[test]
fn each_role_has_its_figures_with_the_api_gone() {
    let scene = Scene::without_api();
    let price = json!(ALPHA / 100);
    scene
        .node
        .state()
        .results
        .insert("current_alpha_price", price);
    let line = format!("me 0 3 7 {}", hotkey(200));

    let report = scene.user.run(&line).json();
    let rows = &report["hotkeys"];
    let roles = json!(["validator", "owner", "miner", "unregistered"]);
    assert_eq!(column(rows, "role"), roles);
    assert_eq!(column(rows, "uid"), json!([0, 3, 7, null]));
    assert_eq!(column(rows, "findings"), json!([[], [], [], []]));

    // A third of 100 alpha a tempo. It takes a fifth, and its own stake has a quarter of the rest.
    assert_near(&rows[0]["stake_tao"], 7000.0);
    assert_near(&rows[0]["alpha_per_day"], 666.667);
    assert_near(&rows[0]["validator"]["take_per_day"], 133.333);
    assert_near(&rows[0]["validator"]["own_stake_per_day"], 133.333);
    assert_near(&rows[0]["validator"]["stakers_per_day"], 400.0);
    assert_near(&rows[2]["alpha_per_day"], 2000.0);

    assert_says(
        scene.user.run(&format!("{line} --table")).text(),
        &[
            "Registering costs 0.5 TAO, and the last tempo paid 1 miner.",
            "Turns inactive in 16h 20m, unless it sets weights",
            "Your take 133.3 alpha a day, at 20.0%",
            "Owner's cut 878.0 alpha a day",
        ],
    );
}

#[test]
fn it_says_what_needs_action_and_that_nobody_is_paid() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.pay(3);
        subnet.neurons[1].last_update -= 2000;
    });
    let user = scene
        .user
        .with("TRAJRL_HOTKEYS", [1, 4, 200].map(hotkey).join(","));

    let rows = &user.run("me").json()["hotkeys"];
    assert_eq!(
        column(&rows[0]["findings"], "kind"),
        json!(["stale_weights"])
    );
    assert_eq!(
        column(&rows[1]["findings"], "kind"),
        json!(["pruning_risk"])
    );
    assert_says(
        user.run("me --table").text(),
        &["but no miner is being paid"],
    );
}

#[test]
fn a_miner_has_its_pack_and_its_collateral() {
    let scene = Scene::healthy();
    let has_collateral = has_storage("SubtensorModule", "MinerCollateral");
    if has_collateral {
        let key = [blake_key(Some(11), [8; 32]), blake_key(None, [200; 32])].concat();
        let locked = json!({"locked": 5 * ALPHA});
        scene
            .node
            .state()
            .set("SubtensorModule", "MinerCollateral", &key, locked);
    }

    let row = &scene.user.run("me 7").json()["hotkeys"][0];
    assert_eq!(row["position"]["is_winner"], true);
    assert_eq!(row["collateral"], json!(has_collateral.then_some(5)));
}

#[test]
fn a_miner_has_its_allocation_in_the_latest_statement() {
    let (scene, provider) = (Scene::without_api(), provider([99, 100]));
    let user = trusting(scene.user, &provider);
    let statement = user.run("statement").json();
    let paid = &statement["derived"]["accounts"][0]["hotkeys"][0];

    let report = user.run(&format!("me {}", paid["hotkey"])).json();
    let allocation = &report["hotkeys"][0]["allocation"];
    assert_near(
        &allocation["usd"],
        paid["alloc_uusd"].as_f64().unwrap() / 1e6,
    );
    assert_eq!(allocation["is_verified"], true);
}

#[test]
fn with_the_api_alone_what_only_the_chain_knows_is_null() {
    let user = User::of(&healthy::server());
    let rows = &user
        .run(&format!("me {} {}", hotkey(0), hotkey(200)))
        .json()["hotkeys"];
    assert_eq!(column(rows, "role"), json!(["validator", null]));
    assert_eq!(column(rows, "alpha_per_day"), json!([null, null]));

    user.run("me").fails("not_found", "no hotkey of yours");
    let nothing = User::new().run(&format!("me {} --chain", hotkey(0)));
    nothing.fails("unavailable", "neither the API nor the chain");
}

#[test]
fn it_costs_two_calls_more_than_status_for_one_coldkey() {
    let scene = Scene::without_api();
    let calls = |line: &str| {
        scene.node.state().requests.clear();
        scene.user.run(line).json();
        scene.node.state().requests.len()
    };
    calls("status");
    assert_eq!(calls("me 0 1 2 5 6 7"), calls("status") + 2);
}

#[test]
fn stakes_that_cannot_be_read_are_named_and_null() {
    let scene = Scene::without_api();
    scene.node.state().fails_on = Some("StakeInfoRuntimeApi_get_stake_info_for_coldkey");

    let report = scene.user.run("me 0 --no-api").json();
    assert_eq!(column(&report["missing"], "what"), json!(["your stakes"]));
    assert_eq!(
        report["hotkeys"][0]["validator"]["take_per_day"],
        Value::Null
    );
}

#[test]
fn settings_are_in_real_units_and_a_new_one_is_kept() {
    let scene = Scene::without_api();
    let report = scene.user.run("chain settings").json();
    let settings = &report["settings"];
    assert_eq!(settings["tempo"], 360);
    assert_eq!(settings["activity_cutoff"], 5000);
    assert_eq!(settings["min_burn"], 0.02);
    assert_near(&settings["kappa"], 0.5);
    assert_near(&report["emission_split"]["miners"], 0.41);

    let page = scene.user.run("chain settings --table");
    assert_says(
        page.text(),
        &["A newcomer keeps its UID for 7,200 blocks (1d)"],
    );
    if has_api("SubnetInfoRuntimeApi", "get_subnet_hyperparams_v3") {
        assert_says(page.text(), &["brand_new 0.75"]);
    }
}

#[test]
fn a_narrow_terminal_keeps_one_row_for_each_hotkey() {
    let scene = Scene::healthy().with_variable("COLUMNS", 60);
    let page = scene.user.run("me 0 3 7 --table");
    assert_says(page.text(), &["Alpha a day Pruning rank", "In TAO"]);
    assert_eq!(page.text().matches("Pruning rank").count(), 1);
}
