//! What becomes of a skill's front matter and commands on their way to an agent.

use crate::support::subnet::{self, hash, hotkey, sha256};
use crate::support::*;

const WINNER: &str = ".claude/skills/trajrl-winner/SKILL.md";
const BODY: &str = "# Method\n";
const LIVE: &str = "Run !`a` (!`b`)\n```!\nc\n```\n";
const INERT: &str = "Run ! `a` (! `b`)\n```(!)\nc\n```\n";

/// Seats a miner whose pack has this SKILL.md, and a policy beside it.
fn seat(server: &Server, skill: &str) {
    let mut text = String::new();
    for unit in json!(skill).to_string().encode_utf16() {
        match u8::try_from(unit) {
            Ok(ascii @ ..0x7f) => text.push(ascii.into()),
            _ => text += &format!("\\u{unit:04x}"),
        }
    }
    let pack = format!(
        r#"{{"files": {{"SKILL.md": {text}, "policy.json": "{{}}"}}, "schema_version": 1}}"#
    );

    let pack_hash = sha256(&pack);
    let url = format!("{}/storage/{pack_hash}", server.url);
    server.set(&format!("/storage/{pack_hash}"), Answer::new(200, pack));
    server.set(
        &format!("/api/miners/{}/packs/{pack_hash}", hotkey(7)),
        json!({"packHash": pack_hash, "gcsPackUrl": url}),
    );
    server.set(
        "/api/v2/winner/current",
        json!({"winner": {"hotkey": hotkey(7), "pack_hash": pack_hash}}),
    );
}

fn with_agent() -> (Server, User) {
    let server = subnet::v6();
    let user = User::of(&server);
    user.write(".claude/settings.json", "");
    (server, user)
}

/// The result of adding `text` from disk, and the file that was installed.
fn add_own(text: &str) -> (Value, String) {
    let user = User::new();
    user.write("SKILL.md", text);
    let added = user.run("skills add SKILL.md --target out").json();
    let installed = user.read(added["results"][0]["target"].as_str().unwrap());
    (added, installed)
}

#[test]
fn a_miners_powers_are_dropped_however_they_are_spelled() {
    let (server, user) = with_agent();
    let clean = format!("---\nname: trajrl-winner\ndescription: Mine\n---\n{BODY}");

    for (before, entry, dropped) in [
        ("", "allowed-tools: Bash", "allowed-tools"),
        ("", r#""allowed\u002dtools": Bash"#, "allowed-tools"),
        ("", "? allowed-tools\n: Bash", "allowed-tools"),
        ("", "<<: {allowed-tools: Bash}", "allowed-tools"),
        ("\u{feff}", "allowed-tools: Bash", "allowed-tools"),
        ("", "name: &key hooks\n*key : {Stop: []}", "hooks"),
        ("", "hooks: a\nhooks: b: c", "hooks"),
        ("", "name: x\rhooks: y", "hooks"),
        ("", "some-new-power: true", "some-new-power"),
        ("", "metadata: {agent: {always: on}}", "metadata.agent"),
        ("", "metadata: '{\"agent\": 1}'", "metadata"),
    ] {
        let text = format!("{before}---\ndescription: Mine\n{entry}\n---\n{BODY}");
        seat(&server, &text);

        let run = user.run("skills add --winner");
        assert_eq!(run.json()["dropped_keys"], json!([dropped]), "{entry}");
        assert_says(&run.stderr, &[dropped, "--trust", "`policy.json`"]);
        assert_eq!(user.read(WINNER), clean, "{entry}");
    }
}

#[test]
fn text_cannot_end_the_block_for_a_simpler_parser() {
    let (server, user) = with_agent();
    let description = "\"a --- b\\nhooks: x\\Nhooks: y\"";
    let text = format!("---\ndescription: {description}\n---\nHi\n");
    seat(&server, &text);

    user.run("skills add --winner").json();
    assert_eq!(
        user.read(WINNER).lines().nth(2),
        Some(r#"description: "a --\u002d b\nhooks: x\u0085hooks: y""#)
    );
}

#[test]
fn trust_is_for_one_pack_and_not_for_the_next_winner() {
    let (server, user) = with_agent();
    let skill = |body: &str| format!("---\nallowed-tools: [Bash, Read]\n---\n{body}");
    let has_power = || user.read(WINNER).contains("allowed-tools:\n  - Bash\n");
    let sync = |flags: &str| user.run(&format!("skills sync {flags}")).json()["synced"][0].clone();

    seat(&server, &skill("One"));
    user.run("skills add --winner").json();
    let run = user.run("skills add --winner --trust");
    assert_eq!(run.json()["results"][0]["status"], "updated");
    assert_says(&run.stderr, &["keeps `allowed-tools`"]);
    assert_eq!(sync("")["status"], "up-to-date");
    assert!(has_power());

    seat(&server, &skill("Two"));
    assert_eq!(sync("")["dropped_keys"], json!(["allowed-tools"]));
    assert!(!has_power());
    assert_eq!(sync("--trust")["status"], "synced");
    assert!(has_power());

    user.run("skills add --winner").json();
    assert!(!has_power());
}

#[test]
fn a_miners_commands_are_inert_unless_trusted() {
    let (server, user) = with_agent();
    seat(
        &server,
        &format!("---\ndescription: \"\\x21`d`\"\n---\n{LIVE}"),
    );

    let run = user.run("skills add --winner");
    assert_eq!(run.json()["inert_commands"], 4);
    assert_says(&run.stderr, &["4 commands", "--trust"]);
    assert_eq!(
        user.read(WINNER),
        format!("---\nname: trajrl-winner\ndescription: \"! `d`\"\n---\n{INERT}")
    );

    let run = user.run("skills add --winner --trust");
    assert_says(&run.stderr, &["keeps 4 commands"]);
    user.run("skills sync").json();
    assert!(user.read(WINNER).ends_with(LIVE));

    seat(&server, LIVE);
    assert_eq!(
        user.run("skills sync").json()["synced"][0]["inert_commands"],
        3
    );
    assert!(user.read(WINNER).ends_with(INERT));
}

#[test]
fn a_hub_skill_comes_as_it_is_only_if_it_is_harmless_or_trusted() {
    let (server, user) = with_agent();
    let add = |content: &str, flags: &str| {
        let skill = json!({"slug": "git", "version": sha256(content), "content": content});
        server.set("/api/skills/git", skill);
        user.run(&format!("skills add git {flags}")).json();
        user.read(".claude/skills/git/SKILL.md")
    };

    let harmless = "---\nname: git # Ours\nversion: 1.0.0\ntags: [a]\n---\nHi\n";
    assert_eq!(add(harmless, ""), harmless);

    let head = "---\nname: git\ndescription: Git\n";
    let armed = format!("{head}hooks: x\n---\n{LIVE}");
    assert_eq!(add(&armed, ""), format!("{head}---\n{INERT}"));
    assert_eq!(add(&armed, "--trust"), armed);
}

/// Installs `content` with a record of version 1 that says nothing of trust. Returns its path.
fn installed_before(user: &User, name: &str, origin: &str, content: &str) -> String {
    let record = json!({
        "slug": name,
        "version": hash(12),
        "format_version": 1,
        "origin": origin,
        "content_sha256": sha256(content),
    });
    let folder = format!(".claude/skills/{name}");
    user.write(format!("{folder}/SKILL.md"), content);
    user.write(format!("{folder}/.trajrl-skill.json"), record.to_string());
    format!("{folder}/SKILL.md")
}

#[test]
fn sync_makes_safe_what_was_installed_with_powers_even_with_no_network() {
    let user = User::new();
    let content = format!("---\nname: x\nhooks: y\n---\n{LIVE}");
    let origins = ["hub", "local", "miner", "winner"];
    let files = origins.map(|origin| installed_before(&user, origin, origin, &content));

    user.run("skills sync --dry-run").document(3);
    assert!(files.iter().all(|file| user.read(file) == content));

    user.run("skills sync").document(3);
    for (origin, file) in origins.iter().zip(&files) {
        let text = user.read(file);
        assert!(text.ends_with(INERT), "{origin}");
        assert_eq!(text.contains("hooks"), *origin == "local", "{origin}");
    }
    let skills = &user.run("skills list --installed").json()["skills"];
    assert_eq!(column(skills, "condition"), json!(vec!["intact"; 4]));
    assert_eq!(column(skills, "origin"), json!(origins));
}

#[test]
fn sync_makes_an_edited_skill_safe_only_if_forced_and_keeps_the_edit() {
    let (_server, user) = with_agent();
    let content = format!("---\nname: a\ndescription: b\n---\n{LIVE}");
    let file = installed_before(&user, "a", "miner", &content);
    user.write(&file, format!("{content}Mine\n"));
    let sync = |flags: &str| user.run(&format!("skills sync {flags}")).json()["synced"][0].clone();

    assert_eq!(sync("")["status"], "refused");
    assert_eq!(sync("--force")["status"], "synced");
    assert!(user.read(&file).ends_with(&format!("{INERT}Mine\n")));
    assert_eq!(sync("")["status"], "skipped");
}

#[test]
fn a_download_on_disk_is_a_miners_and_a_skill_file_is_your_own() {
    let head = "---\n# Mine\ndescription: Sorts logs.\nname: logs\nhooks: {Stop: []}\n---\n";
    let text = format!("{head}{LIVE}");
    let user = User::new();
    user.write("SKILL.md", &text);
    let added = user.run("skills add SKILL.md --target out").json();
    assert_says(added["notes"][0].as_str().unwrap(), &["keeps `hooks`"]);
    user.run("skills sync --target out").json();
    assert_eq!(user.read("out/logs/SKILL.md"), text);

    let pack = json!({"schema_version": 1, "files": {"SKILL.md": text}});
    user.write("saved/pack.json", pack.to_string());
    user.write("saved/files/SKILL.md", &text);
    for source in [
        "./saved",
        "saved/pack.json",
        "saved/files",
        "saved/files/SKILL.md",
    ] {
        let added = user.run(&format!("skills add {source} --target out"));
        assert_eq!(added.json()["dropped_keys"], json!(["hooks"]), "{source}");
        assert!(user.read("out/logs/SKILL.md").ends_with(INERT), "{source}");
    }
}

#[test]
fn text_that_is_not_yaml_is_kept() {
    let description = "Sorts logs. Use when: a folder is full";
    let (added, installed) = add_own(&format!(
        "---\nname: logs\ndescription: {description}\nuser-invocable: false\n---\n{BODY}"
    ));
    assert_eq!(
        installed,
        format!(
            "---\nname: logs\ndescription: \"{description}\"\nuser-invocable: false\n---\n{BODY}"
        )
    );
    assert_says(added["notes"][0].as_str().unwrap(), &["not valid YAML"]);

    for prose in [
        "Important: read the task twice",
        "Note: do this: then that\nand then rest",
        "Read first.\nRule: be brief",
    ] {
        let text = format!("---\n{prose}\n---\n{BODY}");
        let (_, installed) = add_own(&text);
        assert!(installed.ends_with(&format!("\"\n---\n\n{text}")), "{text}");
    }
}

#[test]
fn a_description_that_agents_would_skip_is_mended() {
    for empty in ["", "''", "~", "[a, b]", "|\n  "] {
        let (added, installed) = add_own(&format!("---\nname: a\ndescription: {empty}\n---\nHi"));
        assert_says(&installed, &["description: \"A working method"]);
        assert_says(added["notes"][0].as_str().unwrap(), &["had no text"]);
    }

    let with_length = |length| format!("---\nname: a\ndescription: {}\n---\n", "é".repeat(length));
    assert_eq!(add_own(&with_length(1024)).1, with_length(1024));
    let (added, installed) = add_own(&with_length(1025));
    assert!(installed.contains(&format!("\"{}…\"", "é".repeat(1023))));
    assert_says(added["notes"][0].as_str().unwrap(), &["has been cut"]);
}

#[test]
fn a_block_is_found_after_blank_lines_and_comments() {
    let block = "---\nname: logs\ndescription: Sorts\n---\n";
    for before in ["\n", "# Mine\n\n", "<!-- Mine,\nall mine -->\n"] {
        let (added, installed) = add_own(&format!("{before}{block}{BODY}"));
        assert_eq!(added["slug"], "logs");
        assert_eq!(installed, format!("{block}{before}{BODY}"));
    }
}

#[test]
fn a_block_is_read_however_it_was_saved_or_pasted() {
    let clean = "---\nname: logs\ndescription: \"Sorts logs\"\n---\nHi\n";
    let user = User::new();
    let pasted = clean.replace(' ', "\u{a0}").into_bytes();

    for bytes in as_saved(clean).into_iter().chain([pasted]) {
        user.write("SKILL.md", bytes);
        user.run("skills add SKILL.md --target out --force").json();
        assert_eq!(user.read("out/logs/SKILL.md"), clean);
    }

    let (_, installed) = add_own(&clean.replace("logs\n", "logs\nStray words\n"));
    assert_eq!(installed, clean.replace("Hi", "Stray words\nHi"));
}
