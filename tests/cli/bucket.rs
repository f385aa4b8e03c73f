use std::sync::{Arc, Mutex};

use crate::support::miner::{Miner, PACK};
use crate::support::*;

const OBJECT: &str = "/b/4bf2aa2b.json";

pub fn with_bucket(is_public: bool) -> Miner {
    let mut miner = Miner::new();
    let stored = Arc::new(Mutex::new(Vec::new()));
    miner
        .server
        .route(OBJECT, move |request| match request.method.as_str() {
            "PUT" if request.query("X-Amz-Signature").is_some() => {
                stored.lock().unwrap().clone_from(&request.body);
                Answer::new(200, "")
            }
            "GET" if is_public && request.target == OBJECT => {
                Answer::new(200, stored.lock().unwrap().clone())
            }
            _ => Answer::new(403, ""),
        });
    let variables = [
        ("S3_BUCKET", "b"),
        ("S3_ENDPOINT_URL", &miner.server.url),
        ("AWS_ACCESS_KEY_ID", "AKID"),
        ("AWS_SECRET_ACCESS_KEY", "hush"),
    ];
    miner.user = variables
        .into_iter()
        .fold(miner.user, |user, (name, value)| user.with(name, value));
    miner
}

#[test]
fn the_canonical_bytes_are_stored_and_fetched_back() {
    let miner = with_bucket(true);
    assert_eq!(
        miner.user.run("pack upload SKILL.md").json()["url"],
        format!("{}{OBJECT}", miner.server.url)
    );
    assert_eq!(miner.server.requests(OBJECT)[0].body, PACK.as_bytes());
    with_bucket(false)
        .user
        .run("pack upload SKILL.md")
        .fails("refused", "stored, but a validator could not fetch it");
}

#[test]
fn what_cannot_work_is_refused_beforehand() {
    let miner = with_bucket(true);
    miner
        .user
        .run(&format!(
            "pack upload SKILL.md --public-url {:x<60}",
            miner.url()
        ))
        .fails("refused", "leaves room for 63");
    miner
        .user
        .run("pack upload SKILL.md --bucket a/b")
        .fails("usage", "bare name");
    assert!(miner.server.requests("/").is_empty());
    miner
        .user
        .with("AWS_SECRET_ACCESS_KEY", "")
        .run("pack upload SKILL.md")
        .fails("usage", "no credentials");
}

#[test]
fn a_failure_shows_neither_key_nor_signature() {
    let miner = with_bucket(true);
    let denial = Answer::new(
        403,
        "<Error><Code>SignatureDoesNotMatch</Code><AWSAccessKeyId>AKID</AWSAccessKeyId></Error>",
    );
    for (answer, kind, words) in [
        (denial, "refused", "SignatureDoesNotMatch"),
        (Answer::dropped(), "outcome_unknown", "no answer"),
    ] {
        miner.server.set(OBJECT, answer);
        let run = miner.user.run("pack upload SKILL.md");
        run.fails(kind, words);
        assert!(
            ["AKID", "hush", "X-Amz"]
                .iter()
                .all(|secret| !format!("{run:?}").contains(secret))
        );
    }
}

#[test]
fn submit_can_do_both_steps_but_publishes_nothing_without_consent() {
    let miner = with_bucket(true);
    miner.user.run("submit SKILL.md --upload --dry-run").json();
    miner
        .user
        .run("submit SKILL.md --upload")
        .fails("usage", "--yes");
    assert!(miner.server.requests(OBJECT).is_empty());
    assert!(
        miner.user.run("submit SKILL.md --upload --yes").json()["commitment"]
            .as_str()
            .unwrap()
            .ends_with(OBJECT)
    );
    assert_eq!(miner.node.state().received.len(), 1);
}

#[test]
fn json_of_an_upload() {
    let miner = with_bucket(true);
    let run = miner.user.run("pack upload SKILL.md");
    let text = run.text().replace(&miner.server.url, "STORAGE");
    assert_contract("pack_upload", &text.parse().unwrap());
}
