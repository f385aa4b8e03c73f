use base64::prelude::{BASE64_STANDARD, Engine};
use sp_core::{Pair, sr25519};

use crate::support::miner::{COLDKEY as BOB, HOTKEY, give_wallet, key};
use crate::support::*;

const UPLOAD: &str = "/miner/upload";
const SOLUTION: &str = "def main():\n    return 'é'\n";
const SECRET: &str = "sk-or-made-up";

fn signed_reply(payload: &str) -> Value {
    let signature = sr25519::Pair::from_string("//Bob", None)
        .unwrap()
        .sign(format!("payload:{payload}::nonce:n").as_bytes());
    let payload: Value = serde_json::from_str(payload).unwrap();
    json!({"payload": payload, "sig": {"signer_ss58": BOB, "nonce": "n", "signature": BASE64_STANDARD.encode(signature)}})
}

pub fn entrant() -> (Server, User) {
    let server = Server::new();
    for path in [
        "upload",
        "openrouter-key/add",
        "openrouter-key/update",
        "openrouter-key/delete",
    ] {
        server.set(
            &format!("/miner/{path}"),
            signed_reply(r#"{"error_msg":null,"ok":true}"#),
        );
    }
    let user = User::new()
        .with("SOMA_PLATFORM_URL", &server.url)
        .with("SOMA_DASHBOARD_URL", format!("{}/dashboard", server.url));
    give_wallet(&user);
    user.write("solution.py", SOLUTION);
    (server, user)
}

/// The payload of the last request, whose signature must be good.
fn last_payload(server: &Server) -> Value {
    let mut body: Value =
        serde_json::from_slice(&server.requests("/miner").pop().unwrap().body).unwrap();
    body.sort_all_objects();
    let nonce = body["sig"]["nonce"].as_str().unwrap();
    assert_eq!(
        nonce.replace(|c: char| c.is_ascii_hexdigit(), "0"),
        format!("00000000T000000000000Z.{:032}", 0)
    );
    let signature: [u8; 64] = BASE64_STANDARD
        .decode(body["sig"]["signature"].as_str().unwrap())
        .unwrap()
        .try_into()
        .unwrap();
    assert!(sr25519::Pair::verify(
        &signature.into(),
        format!("payload:{}::nonce:{nonce}", body["payload"]),
        &key(HOTKEY).into()
    ));
    body["payload"].take()
}

#[test]
fn a_solution_is_signed_and_sent_the_same_however_it_was_saved() {
    let (server, user) = entrant();
    for bytes in as_saved(SOLUTION) {
        user.write("solution.py", bytes);
        let line = format!(
            "soma upload --solution_file solution.py --platform_url {}/ --wallet_name mine --hotkey_name default -y",
            server.url
        );
        assert_eq!(user.run(&line).json()["signer"], BOB);
        assert_eq!(
            last_payload(&server),
            json!({"miner_hotkey": HOTKEY, "solution": SOLUTION})
        );
    }
}

#[test]
fn the_one_upload_is_not_spent_on_a_bad_file_or_without_consent() {
    let (server, user) = entrant();
    assert_eq!(
        user.run("soma upload solution.py --dry-run").json()["size"],
        SOLUTION.len()
    );
    user.run("soma upload solution.py").fails("usage", "--yes");
    for (bytes, kind, words) in [
        (b" \n".to_vec(), "refused", "empty"),
        (b"\n\xe9".to_vec(), "invalid_input", "line 2"),
        (vec![b'#'; (10 << 20) + 1], "refused", "1 byte over"),
    ] {
        user.write("solution.py", bytes);
        user.run("soma upload solution.py --yes").fails(kind, words);
    }
    assert!(server.requests("/").is_empty());
}

#[test]
fn the_one_upload_is_not_spent_on_a_file_that_may_not_run_or_holds_a_secret() {
    let (server, user) = entrant();
    let with_key = format!("{SOLUTION}KEY = 'sk-or-v1-{}'\n", "0f".repeat(32));
    for (text, kind, words) in [
        ("\ndef main(:\n", "syntax", "line 2 is not valid Python"),
        (
            "# Notes\nTry it again, twice.\n",
            "syntax",
            "not valid Python",
        ),
        ("x = 1\n", "syntax", "entry points"),
        (&SOLUTION.repeat(2000), "syntax", "py_compile"),
        (&with_key, "secret", "line 3 looks like an API key"),
    ] {
        user.write("solution.py", text);
        let run = user.run("soma upload solution.py --yes");
        run.fails("refused", words);
        run.fails("refused", &format!("--allow {kind}"));

        let plan = user.run("soma upload solution.py --dry-run").json();
        assert_eq!(column(&plan["dangers"], "kind"), json!([kind]));
    }
    assert!(server.requests("/").is_empty());

    let allowed = user.run("soma upload solution.py --yes --allow secret");
    assert_eq!(allowed.json()["ok"], true);
}

#[test]
fn each_answer_is_explained_and_nothing_is_sent_twice() {
    let status = |status| Answer::json(status, json!({"detail": ""}));
    let mut forged = signed_reply(r#"{"error_msg":null,"ok":false}"#);
    forged["payload"]["ok"] = json!(true);
    for (answer, kind, words) in [
        (status(400), "refused", "clock"),
        (status(401), "refused", "signature"),
        (status(403), "refused", "upload window"),
        (status(409), "refused", "already uploaded"),
        (status(413), "refused", "too large"),
        (status(429), "unavailable", "too many"),
        (status(503), "unavailable", "metagraph"),
        (
            signed_reply(r#"{"error_msg":"closed","ok":false}"#).into(),
            "refused",
            "closed",
        ),
        (forged.into(), "outcome_unknown", "proves nothing"),
        (
            Answer::dropped(),
            "outcome_unknown",
            "this one went through",
        ),
    ] {
        let (server, user) = entrant();
        server.set(UPLOAD, answer);
        user.run("soma upload solution.py --yes").fails(kind, words);
        assert_eq!(server.requests(UPLOAD).len(), 1);
    }
    entrant()
        .1
        .with("PLATFORM_SIGNER_SS58", HOTKEY)
        .run("soma upload solution.py --yes")
        .fails("outcome_unknown", "signature");
}

#[test]
fn the_openrouter_key_is_sent_and_never_shown() {
    let (server, user) = entrant();
    user.run("soma key add").fails("usage", "--key-file");
    user.write("key.txt", as_saved(&format!("{SECRET}\n")).pop().unwrap());
    let mut shown = format!(
        "{:?}",
        user.run("soma key add --key-file key.txt --record run.json")
    ) + &user.read("run.json");
    assert_eq!(
        last_payload(&server),
        json!({"api_key": SECRET, "miner_hotkey": HOTKEY})
    );
    #[cfg(unix)]
    {
        shown += &terminal::Terminal::start(&user, "soma key update", 80)
            .wait_for("OpenRouter key")
            .press(&format!("{SECRET}\r"))
            .finish()
            .1;
        assert_says(&shown, &["was updated"]);
    }
    user.run("soma key delete").json();
    assert_eq!(last_payload(&server), json!({"miner_hotkey": HOTKEY}));
    server.set(
        "/miner/openrouter-key/update",
        Answer::json(422, json!({"detail": [{"input": SECRET}], "error": SECRET})),
    );
    let run = user
        .with("OPENROUTER_API_KEY", SECRET)
        .run("soma key update");
    run.fails("refused", "422");
    assert!(!format!("{shown}{run:?}").contains(SECRET));
}

fn page(mut data: Value) -> Answer {
    data["competitions"] = json!([{"competition_id": 7, "competition_name": "Old"}, {"competition_id": 9, "is_active": true}]);
    Answer::new(
        200,
        format!(
            "<script>self.__next_f.push([1,{}])</script>",
            json!(format!("5:{data}"))
        ),
    )
}

#[test]
fn standings_are_read_from_either_kind_of_round() {
    let (server, user) = entrant();
    server.route("/dashboard", |request| match request.query("comp").as_deref() {
        Some("7") => page(json!({"sweMiners": [], "miners": [
            {"hotkey": "A", "status": "scored", "score": 0.5, "screener_score": 0.7, "partial_scores": [{"compression_ratio": 0.2, "score": 0.4}]},
        ]})),
        _ => page(json!({"sweMiners": [
            {"hotkey": "A", "status": "scored", "total_score": -4, "screener_passed": true, "last_submit": "$D2026-07-01T00:00:00Z"},
            {"hotkey": "B", "status": "failed review", "total_score": 9, "category_scores": "$undefined"},
            {"hotkey": "C", "status": "scored", "total_score": 1.5, "category_scores": {"Easy": 1}, "screener": {"stage1": {"score": 0.3}}},
        ]})),
    });
    let board = user.run("soma leaderboard").json();
    assert_eq!(
        (&board["round"]["id"], &board["summary"]),
        (
            &json!(9),
            &json!({"miners": 3, "qualified": 2, "top_score": 1.5, "average_score": -1.25})
        )
    );
    assert_eq!(
        (
            column(&board["miners"], "hotkey"),
            column(&board["miners"], "rank")
        ),
        (json!(["C", "A", "B"]), json!([1, 2, null]))
    );
    assert_eq!(
        (
            &board["miners"][0]["screener_score"],
            &board["miners"][1]["last_submit"]
        ),
        (&json!(0.3), &json!("2026-07-01T00:00:00Z"))
    );
    assert_eq!(
        user.run("soma leaderboard --round 7").json()["miners"][0]["scores"],
        json!({"0.2": 0.4})
    );
    assert_eq!(user.run("soma rounds").json()["distinct_miners"], 3);
    user.run("soma leaderboard --round 8")
        .fails("not_found", "no round 8");
}

#[test]
fn a_stage_without_a_verdict_is_undecided() {
    let passed = json!({"screener_passed": true, "score": 0.9});
    let running = json!({"screener_passed": null, "score": -0.25});
    let not_begun = json!({"screener_passed": null, "score": null});
    let (server, user) = entrant();
    server.set(
        "/dashboard",
        page(json!({"sweMiners": [
            {"hotkey": "A", "screener": {"stage1": passed, "stage2": not_begun}},
            {"hotkey": "B", "screener": {"stage1": passed, "stage2": running}},
            {"hotkey": "C", "screener": {"stage1": running, "stage2": not_begun}},
        ]})),
    );

    let board = user.run("soma leaderboard").json();
    let of_each = |key| column(&board["miners"], key);
    assert_eq!(of_each("screener_undecided"), json!([false, true, true]));
    assert_eq!(of_each("screener_passed"), json!([true, null, null]));
    assert_eq!(of_each("screener_score"), json!([0.9, -0.25, -0.25]));
    assert_eq!(board["summary"]["qualified"], 1);

    let table = user.run("soma leaderboard --table");
    assert_says(table.text(), &["A 0.900", "B undecided", "C undecided"]);
    assert!(!table.text().contains("0.25"));
}

#[test]
fn an_unknown_layout_is_not_an_empty_table() {
    let (server, user) = entrant();
    for answer in [
        Answer::new(200, "<html>"),
        page(json!({"entries": []})),
        page(json!({"miners": [], "sweMiners": [{"key": "A"}]})),
    ] {
        server.set("/dashboard", answer);
        user.run("soma leaderboard")
            .fails("unavailable", "not recognised");
    }
    server.set("/dashboard", page(json!({"sweMiners": []})));
    assert_says(
        user.run("soma leaderboard --table").text(),
        &["Nobody has entered"],
    );
}

#[test]
fn json_of_uploads_and_keys() {
    let (server, user) = entrant();
    user.write("key.txt", SECRET);

    for (name, line) in [
        ("soma_upload_dry_run", "soma upload solution.py --dry-run"),
        ("soma_upload", "soma upload solution.py --yes"),
        ("soma_key_add", "soma key add --key-file key.txt"),
        ("soma_key_update", "soma key update --key-file key.txt"),
        ("soma_key_delete", "soma key delete"),
    ] {
        let text = user.run(line).text().replace(&server.url, "PLATFORM");
        assert_contract(name, &text.parse().unwrap());
    }
}

#[test]
fn the_page_of_october_2026_is_read_and_ones_own_hotkey_is_marked() {
    let (server, user) = entrant();
    let own = subnet::hotkey(1);
    let row = |hotkey: &str, status: &str, verdict: &str, overall: f64| {
        json!({
            "hotkey": hotkey, "status": status, "overall": overall,
            "lastSubmit": "2026-10-02T10:00:00Z",
            "stage1": {"score": 0.5, "verdict": "pass"},
            "stage2": {"score": overall, "verdict": verdict},
            "categories": {"short": overall},
        })
    };
    let rows = [
        row("running", "screening", "running", 0.0),
        row("partial", "evaluating", "pass", 0.9),
        row(&own, "scored", "pass", -1.0),
    ];
    let validators = json!({"rows": [{"hotkey": "a validator", "status": "working"}]});
    server.set(
        "/dashboard",
        page(json!({"other": validators, "table": {"rows": rows}})),
    );

    let user = user.with("TRAJRL_HOTKEYS", &own);
    let miners = &user.run("soma leaderboard").json()["miners"];
    assert_eq!(column(miners, "rank"), json!([1, null, null]));
    assert_eq!(column(miners, "score"), json!([-1.0, 0.9, null]));
    assert_eq!(column(miners, "is_mine"), json!([true, false, false]));
    assert_says(
        user.run("soma leaderboard --table").text(),
        &["yours", "undecided"],
    );
}
