use crate::support::miner::*;
use crate::support::node::twox_key;
use crate::support::*;

fn raw(text: impl AsRef<[u8]>) -> Value {
    json!({format!("Raw{}", text.as_ref().len()): hex::encode(text)})
}

#[test]
fn every_kind_is_listed_and_none_spoils_the_list() {
    let miner = Miner::new();
    let pack = format!("{}|https://a.example/p", "ab".repeat(32));
    let kinds = [
        (json!([raw(&pack)]), "pack"),
        (json!([raw("consensus:1|42|Qm")]), "consensus"),
        (json!([raw("he\x1b[2J"), raw("llo")]), "text"),
        (json!([{"BigRaw": hex::encode(&pack)}]), "text"),
        (json!([raw([0xff, 0])]), "bytes"),
        (json!([{"Sha256": "61".repeat(32)}]), "bytes"),
        (
            json!([{"TimelockEncrypted": {"encrypted": "00", "reveal_round": 9}}]),
            "sealed",
        ),
        (json!([{"ResetBondsFlag": null}]), "empty"),
        (json!([]), "empty"),
    ];
    let mut state = miner.node.state();
    for (uid, (fields, _)) in (10..).zip(&kinds) {
        state.register(uid.into(), [uid; 32], key(COLDKEY));
        state.commit([uid; 32], fields.clone());
    }
    state.set_raw(
        "Commitments",
        "CommitmentOf",
        &twox_key(11, [99; 32]),
        vec![0xff; 3],
    );
    let netuid = 11_u16.to_le_bytes();
    state.set("SubtensorModule", "SubnetworkN", &netuid, json!(20));
    drop(state);
    let listed = &miner.user.run("chain commitments").json()["commitments"];
    assert_eq!(
        column(listed, "kind"),
        kinds
            .iter()
            .map(|(_, kind)| *kind)
            .chain(["bytes"])
            .collect::<Value>()
    );
    assert_eq!(
        (&listed[0]["uid"], &listed[0]["pack_url"], &listed[9]["uid"]),
        (&json!(10), &json!("https://a.example/p"), &Value::Null)
    );
    assert_says(
        miner.user.run("chain commitments 12 --table").text(),
        &[r"text he\x1b[2Jllo"],
    );
}

#[test]
fn the_list_can_be_narrowed() {
    let miner = Miner::new();
    for hotkey in [key(HOTKEY), [5; 32]] {
        miner.node.state().commit(hotkey, json!([raw("hello")]));
    }
    for flags in ["--mine", HOTKEY] {
        assert_eq!(
            column(
                &miner.user.run(&format!("chain commitments {flags}")).json()["commitments"],
                "hotkey"
            ),
            json!([HOTKEY])
        );
    }
    miner
        .user
        .run("chain commitments --netuid 12")
        .fails("not_found", "no subnet 12");
}

#[test]
fn entries_that_are_listed_and_withheld_are_not_taken_for_none() {
    let miner = Miner::new();
    miner.node.state().commit([7; 32], json!([raw("hello")]));
    miner.node.state().withholds_listed = true;

    miner
        .user
        .run("chain commitments")
        .fails("unavailable", "no entry at all");
}

#[test]
fn a_uid_that_the_subnet_lacks_is_not_found() {
    let miner = crate::chain_reads::on_chain();
    miner.user.run("chain commitments --uid 2").json();
    for subject in ["--uid 9999", "3"] {
        let run = miner.user.run(&format!("chain commitments {subject}"));
        run.fails("not_found", "has no UID");
    }
}
