use crate::support::subnet::{self, hash, hotkey, hours_ago, pack, sha256};
use crate::support::*;

fn record(uid: u8, hash: &str) -> String {
    format!("/api/miners/{}/packs/{hash}", hotkey(uid))
}

/// What is in the working folder, which is also the home that holds the cache.
fn saved(user: &User) -> Vec<String> {
    let mut names = user.list("");
    names.retain(|name| name != ".cache");
    names
}

#[test]
fn a_pack_is_verified_and_saved() {
    let server = subnet::v6();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&pack(12)).unwrap()).unwrap();
    server.set("/storage/pack-12", Answer::new(200, pretty));
    let user = User::of(&server);
    let saved = user.run("download --uid 7").json();
    assert_eq!(
        (&saved["saved_to"], &saved["evalStatus"]),
        (&json!(hash(12)), &json!("completed"))
    );
    assert_eq!(saved["pack"]["files"]["SKILL.md"], "# Café 12\n");
    assert_eq!(
        user.list(hash(12)),
        ["evaluation.json", "files", "pack.json"]
    );
    assert_eq!(user.read(format!("{}/pack.json", hash(12))), pack(12));
    assert_eq!(user.read(format!("{}/files/prompts/a.txt", hash(12))), "x");

    user.write(format!("{}/files/SKILL.md", hash(12)), "my notes");
    assert_says(&user.run("download 7").stderr, &["already holds this pack"]);
    user.run(&format!("download 8 -o {}", hash(12)))
        .fails("invalid_input", "--output");
    assert_eq!(
        user.read(format!("{}/files/SKILL.md", hash(12))),
        "my notes"
    );
}

#[test]
fn a_pack_can_be_named_in_any_way() {
    let user = User::of(&subnet::v6());
    let (whole, start) = (hash(13), hash(13)[..12].to_uppercase());
    for name in [
        format!("{} {whole}", hotkey(8)),
        format!("--uid 8 {start}"),
        format!("8 {start}"),
        start,
        whole.clone(),
    ] {
        let shown = user.run(&format!("download {name} --no-save")).json();
        assert_eq!(
            (&shown["packHash"], &shown["saved_to"]),
            (&json!(whole), &Value::Null)
        );
    }
    assert_eq!(saved(&user), [""; 0]);
    user.run(&format!("download 7 {:.12}", hash(13)))
        .fails("not_found", "no recent pack of");
    user.run(&format!("download 7 {}", hash(13)))
        .fails("not_found", "has no pack");
    user.run("download").fails("usage", "no pack was named");
}

#[test]
fn a_prefix_of_two_packs_is_refused() {
    let server = subnet::v6();
    let rows = ["abcd1", "abcd2"]
        .map(|start| subnet::submission(&hotkey(7), &format!("{start:0<64}"), "failed", None, 1.0));
    server.set("/api/submissions", json!({"submissions": rows}));
    User::of(&server)
        .run("download abcd")
        .fails("invalid_input", "several packs");
}

#[test]
fn a_hidden_pack_is_a_failure_only_if_it_was_to_be_saved() {
    let server = subnet::v6();
    server.edit(&record(7, &hash(12)), |record| {
        record["gcsPackUrl"] = json!("")
    });
    server.edit(&record(8, &hash(13)), |record| {
        record["submittedAt"] = json!(hours_ago(30.0))
    });
    for path in ["/storage/pack-13", "/storage/pack-14"] {
        server.set(path, Answer::new(403, ""));
    }
    let user = User::of(&server);
    for uid in [7, 8] {
        user.run(&format!("download {uid}")).document(3);
        let run = user.run(&format!("download {uid} --no-save"));
        assert_eq!(
            [&run.json()["pack"], &run.json()["saved_to"]],
            [&Value::Null; 2]
        );
        assert_says(&run.stderr, &["not revealed yet"]);
    }
    user.run("download 9")
        .fails("not_found", "no longer served");
    assert_eq!(saved(&user), [""; 0]);
}

#[test]
fn another_pack_in_its_place_is_refused() {
    let server = subnet::v6();
    let user = User::of(&server);
    for (body, words) in [
        (pack(13), "has the hash"),
        ("<html>".to_owned(), "not JSON"),
        ("x".repeat(2 << 20), "1 MiB"),
    ] {
        server.set("/storage/pack-12", Answer::new(200, body));
        user.run("download 7").fails("refused", words);
    }
    assert_eq!(saved(&user), [""; 0]);
}

#[test]
fn a_file_name_in_a_pack_cannot_leave_the_folder() {
    let server = subnet::v6();
    let text =
        r#"{"files": {"../../x": "1", "/x": "1", "a": "1", "a/b": "1"}, "schema_version": 1}"#;
    server.set(
        &record(7, &sha256(text)),
        json!({"gcsPackUrl": format!("{}/p", server.url)}),
    );
    server.set("/p", Answer::new(200, text));
    let user = User::of(&server);
    let run = user.run(&format!("download 7 {} -o out", sha256(text)));
    assert_eq!(
        (saved(&user), user.list("out/files")),
        (vec!["out".to_owned()], vec!["a".to_owned()])
    );
    assert_eq!(run.stderr.matches("not a safe file name").count(), 3);
}

#[test]
fn an_epoch_names_its_challengers_pack() {
    let server = subnet::v6();
    let user = User::of(&server);
    assert_eq!(user.run("download --epoch 13").json()["saved_to"], hash(13));
    user.run("download --epoch 99").fails("not_found", "99");
    assert_eq!(user.run("download --epoch 13 --winner").code, Some(2));
}
