//! Each of a node's replies, spoilt in each way. A report may fail, or name a gap. It may not differ
//! from the true one without a word.

use crate::support::neurons::Metagraph;
use crate::support::node::FIRST_HEIGHT;
use crate::support::scene::Scene;
use crate::support::*;

type Spoiler = fn(&mut Value);

const SPOILERS: [(&str, Spoiler); 5] = [
    ("null", |reply| *reply = Value::Null),
    ("of another type", |reply| *reply = json!({"a": 1})),
    ("empty", |reply| each_hex(reply, |hex| hex.truncate(2))),
    ("cut short", |reply| {
        each_hex(reply, |hex| hex.truncate(hex.len() / 4 * 2))
    }),
    ("not hex", |reply| {
        each_hex(reply, |hex| *hex = "0xzz".to_owned())
    }),
];

/// Every value in a reply. Of storage's pairs it is the second, since a key that is not the one
/// asked for reads as an entry with no value.
fn each_hex(reply: &mut Value, change: fn(&mut String)) {
    match reply {
        Value::String(text) if text.starts_with("0x") => change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| each_hex(item, change)),
        Value::Object(members) => match members.get_mut("changes") {
            Some(pairs) => {
                let pairs = pairs.as_array_mut().unwrap().iter_mut();
                pairs.for_each(|pair| each_hex(&mut pair[1], change));
            }
            None => members.values_mut().for_each(|item| each_hex(item, change)),
        },
        _ => {}
    }
}

fn without_ages(mut report: Value) -> Value {
    report["chain"]["block_age_seconds"].take();
    report
}

fn scene() -> Scene {
    let scene = Scene::without_api();
    scene.chain(|subnet: &mut Metagraph| {
        subnet.reveal_period = Some(1);
        subnet.neurons[2].pending_commits = vec![FIRST_HEIGHT - 2000];
        subnet.neurons[1].weights = vec![(9, 1)];
    });
    scene
}

#[test]
fn no_spoilt_reply_changes_a_report_without_a_word() {
    let scene = scene();
    let status = || scene.user.run("status --no-api --timeout 2");
    let truth = without_ages(status().json());
    scene.node.state().requests.clear();
    status();
    let calls = scene.node.state().requests.len();

    for (call, (how, spoil)) in (0..calls).flat_map(|call| SPOILERS.map(|it| (call, it))) {
        let mut count = 0;
        scene.node.state().tamper = Some(Box::new(move |_, reply| {
            if count == call {
                spoil(reply);
            }
            count += 1;
        }));

        let run = status();
        if run.code != Some(0) {
            run.fails("unavailable", "");
        } else if run.json()["missing"] == json!([]) {
            assert_eq!(without_ages(run.json()), truth, "call {call}, {how}");
        }
    }
}

#[test]
fn a_list_that_the_metagraph_lacks_is_a_gap_and_no_zero() {
    let scene = scene();
    let whole = scene.node.state().results["get_metagraph"].clone();

    for (list, figure) in [
        ("incentives", "/chain/paid"),
        ("coldkeys", "/chain/burned_share"),
        ("emission", "/chain/validators/0/alpha_per_day"),
        ("total_stake", "/chain/validators/0/stake"),
        ("validator_permit", "/chain/validators/0/state"),
        ("last_update", "/chain/validators/0/state"),
    ] {
        let mut spoilt = whole.clone();
        spoilt[list] = json!([]);
        scene.node.state().results.insert("get_metagraph", spoilt);

        let report = scene.user.run("status --no-api").json();
        assert_eq!(report.pointer(figure), Some(&Value::Null), "{list}");
        assert_ne!(report["missing"], json!([]), "{list}");
        assert_ne!(scene.user.run("audit --no-api").code, Some(0), "{list}");
    }
}
