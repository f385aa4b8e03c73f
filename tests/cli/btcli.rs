//! What works with btcli works here: its flags, and the settings of versions 9 and 11.

use crate::settings::setting;
use crate::support::miner::*;
use crate::support::*;

const JSON: &str = ".bittensor/btcli.json";
const YAML: &str = ".bittensor/config.yml";

/// A setting's value and source, as a plan gives them.
fn chosen(plan: &Value, name: &str) -> [String; 2] {
    let mut rows = plan["settings"].as_array().unwrap().iter();
    let row = rows.find(|row| row["name"] == name).unwrap();
    ["value", "source"].map(|key| row[key].as_str().unwrap().to_owned())
}

/// Only for `config`, which contacts nothing.
fn with_no_network() -> User {
    User::new().with("BT_NETWORK", "")
}

#[test]
fn its_spellings_of_the_wallet_flags_work() {
    let miner = Miner::new();
    let file = key_file("w4/hotkeys/ed25519");
    miner.user.write("keys/second/hotkeys/hot", file);

    for flags in [
        "-p keys -w second -H hot",
        "--wallet_path keys --name second --hotkey hot",
        "--wallet-path keys --wallet_name second --wallet_hotkey hot",
    ] {
        let plan = miner.commit(&format!("--dry-run {flags}")).json();
        assert_eq!(plan["hotkey"], ED25519_HOTKEY);
    }

    assert!(miner.commit("--no-prompt").json()["block"].is_u64());
    let by_address = format!("chain commitments --mine --hotkey {HOTKEY}");
    let commitments = &miner.user.run(&by_address).json()["commitments"];
    assert_eq!(column(commitments, "hotkey"), json!([HOTKEY]));
}

#[test]
fn of_several_networks_the_first_address_wins() {
    let mut miner = Miner::new();
    miner.user = miner.user.with("BT_NETWORK", format!("ws://{NOWHERE}"));
    miner.user = miner
        .user
        .with("BT_CHAIN_ENDPOINT", format!("ws://{NOWHERE}"));
    let node = &miner.node.url;

    for flags in [
        format!("--subtensor.network local --subtensor.chain_endpoint {node}"),
        format!("--subtensor.chain_endpoint {node} --subtensor.network local"),
        format!("--chain {node} --network ws://{NOWHERE}"),
    ] {
        let run = miner.commit(&format!("--dry-run {flags}"));
        assert_eq!(chosen(&run.json(), "network"), [node, "--network"]);
        assert_says(&run.stderr, &["several networks"]);
    }

    for command in ["commitments", "metagraph", "health", "weights"] {
        let line = format!("chain {command} --chain ws://127.0.0.1:2 --chain ''");
        miner.user.run(&line).fails("unavailable", "127.0.0.1:2");
    }
}

#[test]
fn its_names_of_networks_are_known() {
    for name in ["latent-lite", "dev"] {
        let user = with_no_network().with("NETWORK", name);
        assert_eq!(setting(&user, "", "network").0, name);
    }
}

#[test]
fn version_9s_file_comes_after_version_11s() {
    let user = with_no_network();
    let text = "metagraph_cols:\n  UID: true\nnetwork: test # for now\nwallet_hotkey: 007\n\
                wallet_name: 'my wallet'\nwallet_path: null\n";

    for bytes in as_saved(text) {
        user.write(YAML, bytes);
        let from_yaml = (json!("test"), json!(user.path(YAML)));
        assert_eq!(setting(&user, "", "network"), from_yaml);
    }
    assert_eq!(setting(&user, "", "wallet.hotkey").0, "007");
    assert_eq!(setting(&user, "", "wallet.path").1, "default");

    user.write(JSON, r#"{"network": "archive", "wallet": null}"#);
    assert_eq!(setting(&user, "", "network").0, "archive");
    assert_eq!(setting(&user, "", "wallet.name").0, "my wallet");

    user.write("other.yml", "wallet_path: ~/keys");
    let user = user.with("BTCLI_CONFIG_PATH", "~/other.yml");
    let keys = json!(user.path("keys"));
    assert_eq!(setting(&user, "", "wallet.path").0, keys);
}

#[test]
fn a_broken_file_is_named_unless_nothing_is_needed_from_it() {
    for (file, text, words) in [
        (JSON, "{\n\"wallet\": \"a\",\n}", "line 3: trailing comma"),
        (JSON, "{\n// Mine\n}", "line 2: JSON allows no comments"),
        (JSON, "{“wallet”: “a”}", "straight quotes"),
        (JSON, r#"{"wallet": ["a"]}"#, "not a single value"),
        (YAML, "a: 1\nwallet_name: a: b\n", "config.yml, line 2"),
        (YAML, "wallet_name:a\n", "`key: value`"),
        (YAML, "wallet_name\u{a0}: a\n", "plain spaces"),
    ] {
        let miner = Miner::new();
        miner.user.write(file, text);
        miner.commit("--dry-run").fails("invalid_input", words);

        let flags = "--dry-run -p .bittensor/wallets -w mine -H default";
        miner.commit(flags).json();
    }
}

#[test]
fn the_plan_says_where_the_network_and_the_wallet_came_from() {
    let mut miner = Miner::new();
    let node = miner.node.url.clone();
    let settings = format!("network: {node}\nwallet_name: mine\n");
    miner.user.write(YAML, settings);
    miner.user = miner.user.with("BT_NETWORK", "").with("COLUMNS", 160);
    let file = miner.user.path(YAML).display().to_string();

    // With no flag or variable, only this file stands between a test and the main network.
    assert_eq!(setting(&miner.user, "", "network").0, node);

    for plan in [miner.upload("--dry-run"), miner.commit("--dry-run")] {
        let plan = plan.json();
        assert_eq!(chosen(&plan, "network"), [&*node, &*file]);
        assert_eq!(chosen(&plan, "wallet.name"), ["mine", &file]);
        assert_eq!(chosen(&plan, "wallet.hotkey"), ["default", "default"]);
    }

    let paid = miner.upload("--fee 50");
    paid.json();
    let wallet = format!("wallet.name mine {file}");
    assert_says(&paid.stderr, &[&wallet, "fee 50 --fee"]);
}

#[test]
fn a_hotkey_with_only_its_public_file_is_yours_but_cannot_sign() {
    let miner = Miner::new();
    miner.commit("--yes").json();
    let public = key_file("w4/hotkeys/defaultpub.txt");
    miner.user.write("keys/w/hotkeys/hk1pub.txt", public);

    for flags in ["", "-H hk1"] {
        let line = format!("chain commitments --mine -p keys {flags}");
        let commitments = &miner.user.run(&line).json()["commitments"];
        assert_eq!(column(commitments, "hotkey"), json!([HOTKEY]));

        let run = miner.commit(&format!("--dry-run -p keys {flags}"));
        run.fails("invalid_input", "only a public key");
    }

    let secret = key_file("w4/hotkeys/ed25519");
    miner.user.write("keys/w/hotkeys/hk2", secret);
    let plan = miner.commit("--dry-run -p keys").json();
    assert_eq!(plan["hotkey"], ED25519_HOTKEY);
}

#[test]
fn the_csv_of_a_plan_is_the_plan_and_not_its_settings() {
    let run = Miner::new().upload("--dry-run --format csv");
    assert_says(
        run.text().lines().next().unwrap(),
        &["pack_hash", "may_burn"],
    );
}

#[test]
fn the_hotkey_of_another_wallet_is_not_borrowed() {
    let miner = Miner::new();
    let [wallet, hotkey] = ["wallet.name", "wallet.hotkey"];
    let usual = miner.commit("--dry-run").json();
    miner
        .user
        .write(YAML, "wallet_name: other\nwallet_hotkey: hk2\n");

    let plan = miner
        .commit(&format!("--dry-run -w {}", chosen(&usual, wallet)[0]))
        .json();
    assert_eq!(chosen(&plan, hotkey), chosen(&usual, hotkey));
}
