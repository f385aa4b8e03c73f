//! The everyday commands with the API gone, and on any subnet.

use subxt::ext::codec::Encode;

use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, has_storage};
use crate::support::scene::Scene;
use crate::support::subnet::hotkey;
use crate::support::*;

const EVERYDAY: [&str; 6] = [
    "status",
    "analyze --deep",
    "audit",
    "validator 1",
    "backing",
    "watch --once",
];

#[test]
fn each_everyday_command_works_and_names_the_one_thing_that_it_lacks() {
    let scene = Scene::without_api();
    for line in EVERYDAY {
        let report = scene.user.run(line).json();
        assert_eq!(report["sources"]["api"], "unavailable", "{line}");
        assert_eq!(report["sources"]["chain"], "ok", "{line}");
        assert_eq!(column(&report["missing"], "what"), json!(["the API"]));

        scene.user.run(&format!("{line} --strict")).document(3);
        let page = scene.user.run(&format!("{line} --table"));
        let opening = [
            "Subnet 11 at block 300,000",
            "UID 7 is paid all of the miners' emission, 2,000 alpha a day",
            "The API did not answer",
        ];
        assert_says(page.text(), &opening);
    }
}

#[test]
fn what_only_the_api_could_check_is_unknown() {
    let report = Scene::without_api().user.run("validator 1").json();
    let checks = &report["checks"];
    assert_eq!(
        column(checks, "name"),
        json!(["heartbeat", "voting", "registration", "weights", "chain"])
    );
    assert_eq!(
        column(checks, "status"),
        json!(["unknown", "unknown", "ok", "ok", "ok"])
    );
    assert_eq!(report["healthy"], Value::Null);
}

#[test]
fn another_subnet_has_no_word_of_the_contest_and_asks_the_api_nothing() {
    let scene = Scene::healthy();
    scene.chain(|subnet| subnet.netuid = 114);

    let others = ["chain weights", "chain metagraph", "metrics"];
    for line in EVERYDAY.into_iter().chain(others) {
        let formats = match line {
            "metrics" => &[""][..],
            _ => &["--json", "--table", "--format markdown"],
        };
        for format in formats {
            let run = scene.user.run(&format!("{line} --netuid 114 {format}"));
            let all = (run.text().to_owned() + &run.stderr).to_lowercase();
            for word in [
                "contest",
                "epoch",
                "seat",
                "winner\"",
                "pack",
                "quorum",
                "heartbeat",
            ] {
                let is_there = all.replace("is_winner", "").contains(word);
                assert!(!is_there, "`{word}` in `{line} {format}`:\n{all}");
            }
        }
    }
    assert!(scene.api.requests("/").is_empty());
}

#[test]
fn a_subnet_that_burns_everything_says_so_first() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.pay(3);
        subnet.miner_burned = Some(1.0);
    });

    let chain = &scene.user.run("status").json()["chain"];
    assert_eq!(chain["burned_share"], 1.0);
    assert_eq!(chain["burned_per_day"], 2000);
    assert_eq!(chain["paid"], json!([]));

    let mut words = vec!["No miner is paid: all of the miners' emission is burned."];
    if has_storage("SubtensorModule", "MinerBurned") {
        words.extend(["gets no TAO emission", "next tempo ends in 1h."]);
    }
    for line in ["status --table", "analyze --table"] {
        assert_says(scene.user.run(line).text(), &words);
    }
    let html = scene.user.run("analyze --format html");
    assert_says(html.text(), &["No miner is paid", "Burned"]);
}

#[test]
fn a_part_that_is_burned_or_recycled_is_told_from_what_is_paid() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        for (uid, share) in [(7, 0.2), (8, 0.4), (3, 0.2), (9, 0.2)] {
            subnet.neurons[uid].incentive = share;
            subnet.neurons[uid].emission = 100.0 * share;
        }
        // A second hotkey of the owner's coldkey.
        subnet.neurons[9].coldkey = [201; 32];
    });
    let recycle = json!({"Recycle": null});
    let mut state = scene.node.state();
    state.set("SubtensorModule", "RecycleOrBurn", &11u16.encode(), recycle);
    drop(state);

    let chain = &scene.user.run("status").json()["chain"];
    assert_eq!(chain["burned_share"], 0.4);
    assert_eq!(column(&chain["paid"], "uid"), json!([8, 7]));
    assert_eq!(column(&chain["paid"], "alpha_per_day"), json!([800, 400]));
    assert_says(
        scene.user.run("status --table").text(),
        &["2 miners are paid, 1,200 alpha a day", "40.0% is recycled"],
    );
}

#[test]
fn the_owners_dividends_cut_and_burn_are_apart_whatever_the_split() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.owner_hotkey = subnet.neurons[0].hotkey;
        subnet.pay(0);
        // The miners' side gets twice what the validators' does.
        subnet.neurons[0].emission += 100.0;
    });

    let report = scene.user.run("chain metagraph --uid 0").json();
    let alpha = |key: &str| report["neurons"][0][key].as_f64().unwrap().round();
    assert_eq!(report["burned_share"], 1.0);
    assert_eq!(alpha("alpha_per_day"), 667.0);
    assert_eq!(alpha("burned_per_day"), 4000.0);
    assert_eq!(alpha("owner_cut_per_day"), 1317.0);
    assert_says(
        scene.user.run("chain metagraph --uid 0 --table").text(),
        &["earns 667 in dividends", "has 4,000 of incentive burned"],
    );
}

#[test]
fn the_lowest_emission_is_pruned_first_and_then_the_oldest() {
    let scene = Scene::without_api().with_variable("TRAJRL_HOTKEYS", hotkey(20));
    let order = || {
        let report = scene.user.run("chain metagraph --sort pruning").json();
        let uids = column(&report["neurons"], "uid");
        (uids, column(&report["neurons"], "pruning_rank"))
    };
    let age = |subnet: &mut Metagraph| {
        for (uid, neuron) in (0..).zip(&mut subnet.neurons) {
            neuron.registered_at = 100 - uid;
        }
        subnet.neurons[29].registered_at = FIRST_HEIGHT - 10;
    };

    scene.chain(age);
    let (uids, ranks) = order();
    assert_eq!([&uids[0], &uids[1]], [28, 27]);
    // The earners, then the one that is immune, and then the owner, which never goes.
    assert_eq!([&uids[27], &uids[28], &uids[29]], [7, 29, 3]);
    assert_eq!(
        [&ranks[0], &ranks[28], &ranks[29]],
        [&json!(1), &json!(29), &Value::Null]
    );
    assert_eq!(scene.found(""), ["warning pruning_risk 20"]);

    // With too few past their immunity, an immune one goes.
    let mut state = scene.node.state();
    state.set(
        "SubtensorModule",
        "MinNonImmuneUids",
        &11u16.encode(),
        json!(28),
    );
    drop(state);
    assert_eq!(order().0[0], 29);

    scene.chain(|subnet| subnet.max_uids = 31);
    assert_eq!(order().1, json!(vec![Value::Null; 30]));
    assert_eq!(scene.found(""), [""; 0]);
}

#[test]
fn metrics_have_the_chains_gauges() {
    let scene = Scene::without_api();
    let price = json!(12_500_000);
    scene
        .node
        .state()
        .results
        .insert("current_alpha_price", price);
    let birch = format!("{{hotkey=\"{}\",uid=\"1\"}}", hotkey(1));

    assert_says(
        scene.user.run("metrics").text(),
        &[
            "trajrl_up 0",
            "trajrl_chain_up 1",
            "trajrl_chain_block_age_seconds ",
            "trajrl_missing_parts 0",
            "trajrl_burned_ratio 0",
            "trajrl_alpha_price_tao 0.0125",
            "trajrl_activity_cutoff_blocks 5000",
            "trajrl_source_findings{source=\"chain\"} 0",
            &format!("trajrl_validator_registered{birch} 1"),
            &format!("trajrl_validator_permit{birch} 1"),
            &format!("trajrl_validator_stake{birch} 600000"),
            &format!("trajrl_validator_vtrust_ratio{birch} 1"),
            &format!("trajrl_validator_blocks_since_update{birch} 100"),
            &format!("trajrl_validator_emission_alpha_per_day{birch} 571.4"),
        ],
    );

    scene.node.state().set_block_age(3600);
    let stale = scene.user.run("metrics");
    assert_says(stale.text(), &["trajrl_chain_up 0", "age_seconds 360"]);
    assert!(!stale.text().contains("trajrl_validator"));
}

/// `.ci/run borrowed` runs this, with the path of a real subnet's metagraph.
#[test]
#[ignore = "it needs TRAJRL_TEST_METAGRAPH, which is other people's data"]
fn borrowed_a_real_subnet_burns_everything_and_has_no_fault() {
    let file = std::fs::File::open(std::env::var("TRAJRL_TEST_METAGRAPH").unwrap()).unwrap();
    let mut real: Value = serde_json::from_reader(flate2::read::GzDecoder::new(file)).unwrap();

    let as_hex = |address: &mut Value| {
        *address = json!(hex::encode(miner::key(address.as_str().unwrap())));
    };
    for list in ["hotkeys", "coldkeys"] {
        real[list]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(as_hex);
    }
    as_hex(&mut real["owner_hotkey"]);
    as_hex(&mut real["owner_coldkey"]);
    real["name"] = json!(real["name"].as_str().unwrap().as_bytes());

    let scene = Scene::without_api();
    let mut state = scene.node.state();
    state.height = real["block"].as_u64().unwrap();
    state.results.insert("get_metagraph", real);
    drop(state);

    let report = scene.user.run("status --netuid 1").json();
    assert_eq!(report["chain"]["burned_share"], 1.0);
    assert_eq!(report["chain"]["paid"], json!([]));
    assert_eq!(report["findings"], json!([]));
    let states = column(&report["chain"]["validators"], "state");
    assert_eq!(states, json!(vec!["active"; 10]));

    let report = scene.user.run("chain metagraph --netuid 1 --sort pruning");
    let uids = column(&report.json()["neurons"], "uid");
    assert_eq!([&uids[0], &uids[1], &uids[2]], [788, 554, 865]);
}
