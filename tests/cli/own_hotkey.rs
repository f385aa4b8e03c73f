//! Reports that are given no miner take the user's own.

use crate::support::healthy;
use crate::support::subnet::{hotkey, ss58};
use crate::support::*;

/// A key file that states its address and holds no secret.
pub fn add_hotkey(user: &User, wallet: &str, name: &str, address: &str) {
    let path = format!(".bittensor/wallets/{wallet}/hotkeys/{name}");
    user.write(path, json!({"ss58Address": address}).to_string());
}

#[test]
fn miner_takes_the_only_hotkey_on_the_subnet_and_names_it() {
    let server = healthy::server();
    let user = User::of(&server);
    user.run("miner").fails("usage", "no hotkey of yours");

    add_hotkey(&user, "main", "sn11", &hotkey(8));
    add_hotkey(&user, "main", "default", &ss58([200; 32]));
    let run = user.run("miner");
    assert_eq!(run.json()["uid"], 8);
    assert_says(&run.stderr, &["using your hotkey main/sn11"]);

    add_hotkey(&user, "spare", "default", &hotkey(9));
    user.run("miner")
        .fails("usage", "--wallet.name as one of: main/sn11, spare/default");
    assert_eq!(
        user.run("miner --wallet.name spare/default").json()["uid"],
        9
    );
    assert_eq!(user.run("miner 7").json()["uid"], 7);
}

#[test]
fn target_finds_a_queued_pack_of_yours_and_needs_no_wallet() {
    let server = healthy::server();
    let user = User::of(&server);
    let without_wallet = user.run("target");
    assert_eq!(without_wallet.json()["queued"], Value::Null);
    assert_eq!(without_wallet.stderr, "");
    user.run("target --wallet.name absent")
        .fails("not_found", "no hotkey of yours");

    add_hotkey(&user, "main", "a", &hotkey(8));
    add_hotkey(&user, "main", "b", &hotkey(9));
    assert_eq!(user.run("target").json()["queued"]["queue_position"], 1);
    assert_eq!(user.run("target 8").json()["queued"], Value::Null);
}

#[test]
fn explain_takes_your_current_pack_unless_another_is_named() {
    let server = healthy::server();
    let user = User::of(&server);
    user.run("explain").fails("usage", "no hotkey of yours");

    add_hotkey(&user, "main", "sn11", &hotkey(8));
    assert_eq!(user.run("explain").json(), user.run("explain 8").json());
    for line in ["explain 7", "explain --uid 7", "explain --winner"] {
        assert_eq!(user.run(line).json()["uid"], 7);
    }
}
