use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::miner::*;
use crate::support::*;

const ENCRYPTED: &str = ".bittensor/wallets/mine/hotkeys/default";

/// Its hotkey is locked with the one scheme that opens quickly.
fn with_encrypted_hotkey() -> Miner {
    let miner = Miner::new();
    miner.user.write(ENCRYPTED, key_file("w4/hotkeys/ansible"));
    miner
}

fn every_key_file_opens(is_in_share: impl Fn(&Value) -> bool) {
    let index: Value = serde_json::from_slice(&key_file("index.json")).unwrap();
    let mut miner = Miner::new();
    miner.user = miner.user.with("BT_WALLET_PASSWORD", PASSWORD);
    for file in index["files"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|file| is_in_share(file))
    {
        let (path, address) = (
            file["path"].as_str().unwrap(),
            file["ss58"].as_str().unwrap(),
        );
        let name = path.rsplit('/').next().unwrap();
        miner
            .user
            .write(format!("all/w/hotkeys/{name}"), key_file(path));
        miner.node.state().register(9, key(address), key(COLDKEY));
        let run = miner.commit(&format!(
            "--dry-run --wallet.path all --wallet.hotkey {name}"
        ));
        match file["can_sign"] == true {
            true => assert_eq!(run.json()["hotkey"], address, "{path}"),
            false => run.fails("invalid_input", "only a public key"),
        }
        std::fs::remove_dir_all(miner.user.path("all")).unwrap();
    }
}

#[test]
fn plain_and_ansible_files_open() {
    every_key_file_opens(|file| file["format"] != "nacl" && file["format"] != "fernet");
}

#[test]
fn nacl_files_open() {
    every_key_file_opens(|file| file["format"] == "nacl");
}

#[test]
fn a_fernet_file_opens() {
    every_key_file_opens(|file| file["format"] == "fernet");
}

#[test]
fn a_key_file_opens_however_it_was_saved() {
    let miner = Miner::new();
    miner.user.write("password", PASSWORD);
    let plain: Value = serde_json::from_slice(&key_file("w4/hotkeys/default")).unwrap();
    let vault = String::from_utf8(key_file("w4/hotkeys/ansible")).unwrap();
    let only = |member: &str| {
        json!({member: plain[member], " ss58Address": HOTKEY, "cryptoType": "0"}).to_string()
    };
    let bare = format!("{}\n", plain["secretPhrase"].as_str().unwrap());
    let others = ["secretPhrase", "secretSeed", "privateKey"]
        .map(only)
        .into_iter()
        .chain([bare])
        .map(String::into_bytes);
    for bytes in as_saved(&format!("{plain:#}\n"))
        .into_iter()
        .chain(as_saved(&vault))
        .chain(others)
    {
        miner.user.write(ENCRYPTED, bytes);
        assert_eq!(
            miner.commit("--dry-run --password-file password").json()["hotkey"],
            HOTKEY
        );
    }
}

#[test]
fn each_fault_has_its_own_message_and_none_shows_a_secret() {
    let miner = with_encrypted_hotkey();
    miner
        .commit("--dry-run")
        .fails("usage", "no terminal to ask");
    miner.user.write("password", "\r\n");
    miner
        .commit("--dry-run --password-file password")
        .fails("invalid_input", "password is empty");
    miner.user.write("password", "hunter2");
    let wrong = miner.commit("--dry-run --password-file password");
    wrong.fails("invalid_input", "wrong password");
    miner
        .commit("--dry-run --wallet.hotkey other")
        .fails("not_found", "default, ed25519");
    miner
        .commit("--dry-run --wallet.name other")
        .fails("not_found", "no wallet `other`");
    let plain = String::from_utf8(key_file("w4/hotkeys/default")).unwrap();
    let mut shown = format!("{wrong:?}");
    for damaged in [
        &plain[..plain.len() - 9],
        &plain.replace(HOTKEY, COLDKEY),
        "$NACLshort",
        "gAAAAAB",
        "$ANSIBLE_VAULT;1.1\nzz",
        "",
    ] {
        miner.user.write(ENCRYPTED, damaged);
        let run = miner.commit("--dry-run");
        run.fails("invalid_input", "is damaged");
        shown += &format!("{run:?}");
    }
    miner.user.write(ENCRYPTED, format!("```\n{plain}\n```\n"));
    let pasted = miner.commit("--dry-run");
    pasted.fails("invalid_input", "in no known format");

    let secrets: Value = serde_json::from_str(&plain).unwrap();
    for secret in [
        "hunter2",
        &secrets["secretPhrase"].as_str().unwrap()[..12],
        &secrets["secretSeed"].as_str().unwrap()[2..14],
    ] {
        assert!(!shown.contains(secret));
    }
}

#[test]
fn a_password_can_come_from_any_of_the_usual_places() {
    for bytes in as_saved(&format!("{PASSWORD} \n")) {
        let mut miner = with_encrypted_hotkey();
        miner.user.write("password", bytes);
        miner.user = miner.user.with("BT_WALLET_PASSWORD_FILE", "~/password");
        miner.commit("--dry-run").json();
    }
    let mut miner = with_encrypted_hotkey();
    let name = format!("BT_PW_{}", miner.user.path(ENCRYPTED).display())
        .to_uppercase()
        .replace(['/', '.'], "_");
    let masked: Vec<u8> = PASSWORD
        .bytes()
        .zip(name.bytes())
        .map(|(byte, mask)| byte ^ mask)
        .collect();
    miner.user = miner
        .user
        .with(&name, BASE64_STANDARD.encode(masked))
        .with("BT_WALLET_PASSWORD", "another key's");
    miner.commit("--dry-run").json();
}

#[test]
fn the_wallet_is_btclis_or_the_only_one() {
    let mut miner = Miner::new();
    miner.user.write(
        ".bittensor/wallets/second/hotkeys/hot",
        key_file("w4/hotkeys/ed25519"),
    );
    miner.commit("--dry-run").fails("usage", "mine, second");
    for flags in [
        "--wallet-name second",
        "--wallet.name mine/ed25519",
        "--wallet.name mine --wallet-hotkey ed25519",
    ] {
        assert_eq!(
            miner.commit(&format!("--dry-run {flags}")).json()["hotkey"],
            ED25519_HOTKEY
        );
    }
    miner.user.write(
        ".bittensor/btcli.json",
        r#"{"wallet": "second", "wallet_path": "~/.bittensor/wallets"}"#,
    );
    assert_eq!(miner.commit("--dry-run").json()["hotkey"], ED25519_HOTKEY);
    miner.user = miner.user.with("WALLET_NAME", "mine");
    assert_eq!(miner.commit("--dry-run").json()["hotkey"], HOTKEY);
}

#[cfg(unix)]
#[test]
fn a_typed_password_is_not_shown() {
    let miner = with_encrypted_hotkey();
    let mut terminal = terminal::Terminal::start(
        &miner.user,
        &format!("submit {} --dry-run", miner.url()),
        80,
    );
    terminal
        .wait_for("Password for")
        .press("hunter2\r")
        .wait_for("wrong password")
        .press(&format!("{PASSWORD}\r"));
    let (code, screen) = terminal.finish();
    assert!(
        code == Some(0)
            && screen.contains(HOTKEY)
            && !screen.contains(PASSWORD)
            && !screen.contains("hunter2"),
        "{screen}"
    );
}

#[test]
fn a_scheme_that_is_not_supported_is_named_before_any_password() {
    let public = |scheme: Value| json!({"cryptoType": scheme, "publicKey": "0x01"}).to_string();
    const WORDS: &str = "(cryptoType 2) that is not supported";

    let miner = with_encrypted_hotkey();
    miner
        .user
        .write(format!("{ENCRYPTED}pub.txt"), public(json!(2)));
    miner.commit("--dry-run").fails("invalid_input", WORDS);

    let miner = Miner::new();
    miner.user.write(ENCRYPTED, public(json!("2")));
    miner.commit("--dry-run").fails("invalid_input", WORDS);

    let miner = Miner::new();
    let coldkey = ".bittensor/wallets/mine/coldkey";
    miner.user.write(coldkey, key_file("w4/coldkey"));
    miner
        .user
        .write(format!("{coldkey}pub.txt"), public(json!(2)));
    let run = miner.upload("");
    run.fails("invalid_input", WORDS);
    run.fails("invalid_input", "btcli call");
}
