use subxt::ext::codec::Encode;

use crate::support::miner::*;
use crate::support::node::{FIRST_HEIGHT, Handling, has_storage, twox_key};
use crate::support::subnet::sha256;
use crate::support::*;

#[test]
fn a_commitment_lands_from_either_scheme_and_only_once() {
    for (name, hotkey) in [("default", HOTKEY), ("ed25519", ED25519_HOTKEY)] {
        let miner = Miner::new();
        let run = miner.commit(&format!("--yes --wallet.hotkey {name}"));
        let (result, text) = (run.json(), format!("{}|{}", sha256(PACK), miner.url()));
        assert_eq!(
            [&result["channel"], &result["hotkey"], &result["commitment"]],
            ["chain", hotkey, &text]
        );
        let hash = sp_crypto_hashing::blake2_256(&miner.node.state().received[0]);
        assert_eq!(
            (&result["block"], &result["extrinsic_hash"]),
            (
                &json!(FIRST_HEIGHT + 1),
                &json!(format!("0x{}", hex::encode(hash)))
            )
        );
        assert_says(&run.stderr, &["copyright"]);
        assert_eq!(run.stderr.matches("--web").count(), 1);

        let again = miner
            .user
            .run(&format!("submit {} --wallet.hotkey {name}", miner.url()))
            .json();
        assert_eq!(
            (&again["already_submitted"], &again["block"], miner.sent()),
            (&json!(true), &result["block"], 1)
        );
    }
}

#[test]
fn nothing_is_sent_without_consent() {
    let miner = Miner::new();
    let plan = miner.commit("--dry-run --yes").json();
    assert_eq!(
        (&plan["dry_run"], &plan["uid"], &plan["block"]),
        (&json!(true), &json!(1), &Value::Null)
    );
    miner.commit("").fails("usage", "--yes");
    miner
        .commit("--yes --demo")
        .fails("usage", "--demo and --replay do not read");
    miner.commit("--yes --fee 3").fails("usage", "--fee");
    miner
        .user
        .run("submit SKILL.md --yes")
        .fails("usage", "--web");
    #[cfg(unix)]
    for (answer, code, count) in [("\r", 1, 0), ("n\r", 1, 0), ("y\r", 0, 1)] {
        let mut terminal =
            terminal::Terminal::start(&miner.user, &format!("submit {}", miner.url()), 80);
        assert_eq!(
            (
                terminal.wait_for("[y/N]").press(answer).finish().0,
                miner.sent()
            ),
            (Some(code), count)
        );
    }
}

#[test]
fn the_url_must_serve_this_very_pack() {
    let miner = Miner::new();
    for (answer, words) in [
        (
            Answer::new(200, PACK.replace("Hi", "Ho")),
            "serves another pack",
        ),
        (Answer::new(200, "<html>"), "a web page"),
        (Answer::new(200, "# Hi\n"), "not JSON"),
        (
            Answer::new(200, format!("\u{feff}{PACK}")),
            "byte order mark",
        ),
        (
            Answer::new(200, format!("{PACK}{}", " ".repeat(65_536))),
            "64 KiB",
        ),
        (Answer::new(403, ""), "403"),
    ] {
        miner.server.set("/p.json", answer);
        miner.commit("--yes").fails("refused", words);
    }
    let submit = |url: &str| {
        miner
            .user
            .run(&format!("submit SKILL.md --yes --url '{url}'"))
    };
    submit("https://github.com/me/p/blob/main/pack.json").fails(
        "refused",
        "https://raw.githubusercontent.com/me/p/main/pack.json",
    );
    submit(&format!("{:x<64}", miner.url())).fails("refused", "leaves room for 63");
    submit(&format!("{} x", miner.url())).fails("refused", "percent-encode");
    assert_eq!(miner.node.state().connections, 0);

    let longest = format!("{:x<63}", miner.url());
    miner.server.set(
        &longest[miner.server.url.len()..],
        Answer::new(302, "").header("Location", "/pretty"),
    );
    miner
        .server
        .set("/pretty", Answer::new(200, PACK.replace(", ", ",\n")));
    assert_eq!(
        submit(&longest).json()["commitment"]
            .as_str()
            .unwrap()
            .len(),
        128
    );
}

#[test]
fn what_the_chain_would_refuse_is_not_signed() {
    let miner = Miner::new();
    miner.user.write(
        ".bittensor/wallets/mine/hotkeys/new",
        key_file("w4/hotkeys/seed"),
    );
    miner
        .commit("--yes --wallet.hotkey new")
        .fails("refused", "is not registered on subnet 11");
    miner
        .commit("--yes --netuid 12")
        .fails("refused", "no subnet 12");
    miner
        .commit(&format!("--yes --network ws://{NOWHERE}"))
        .fails("unavailable", "could not connect");
    miner.node.state().set(
        "Commitments",
        "UsedSpaceOf",
        &twox_key(11, key(HOTKEY)),
        json!({"last_epoch": 0, "used_space": 3001}),
    );
    if has_storage("SubtensorModule", "SubnetEpochIndex") {
        miner
            .commit("--yes")
            .fails("refused", "99 bytes of commitment space left");
        miner.node.state().set(
            "SubtensorModule",
            "SubnetEpochIndex",
            &11u16.encode(),
            json!(1),
        );
    }
    miner.commit("--dry-run").json();
    miner.user.write("SKILL.md", "");
    miner.commit("--yes").fails("refused", "blank");
    assert_eq!(miner.sent(), 0);
}

#[test]
fn the_chains_errors_are_named_and_explained() {
    for (handling, words) in [
        (
            Handling::Fail("Commitments", "SpaceLimitExceeded"),
            "Commitments.SpaceLimitExceeded: the hotkey has used up",
        ),
        (
            Handling::Fail("Commitments", "TooManyFieldsInCommitmentInfo"),
            "TooManyFieldsInCommitmentInfo",
        ),
        (
            Handling::TurnAway(1010, "Custom error: 19"),
            "not registered",
        ),
    ] {
        let miner = Miner::new();
        miner.node.state().handling = handling;
        miner.commit("--yes").fails("refused", words);
        assert_eq!(miner.sent(), 1);
    }
}

#[test]
fn after_a_dropped_socket_the_extrinsic_is_found_by_its_hash() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndHangUp;
    assert_eq!(
        (&miner.commit("--yes").json()["block"], miner.sent()),
        (&json!(FIRST_HEIGHT + 1), 1)
    );
}

#[test]
fn a_commitment_that_a_gateway_calls_outdated_is_found() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndCallOutdated;
    assert_eq!(miner.commit("--yes").json()["block"], FIRST_HEIGHT + 1);
}

#[test]
fn a_silent_node_leaves_the_outcome_unknown_and_a_rerun_settles_it() {
    for (handling, was_in) in [
        (Handling::IncludeAndFallSilent, true),
        (Handling::Hold, false),
    ] {
        let miner = Miner::new();
        miner.node.state().handling = handling;
        miner
            .commit("--yes --timeout 1 --finality-timeout 1")
            .fails("outcome_unknown", "run the same command again");
        assert_eq!(miner.sent(), 1);
        miner.node.state().is_silent = false;
        assert_eq!(miner.commit("--yes").json()["already_submitted"], was_in);
    }
    let miner = Miner::new();
    miner.node.state().is_silent = true;
    miner
        .commit("--yes --timeout 1")
        .fails("unavailable", "did not answer within 1 s");
}
