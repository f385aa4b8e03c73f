use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

const FILE: &str = ".claude/skills/git/SKILL.md";
const RECORD: &str = ".claude/skills/git/.trajrl-skill.json";

fn publish(server: &Server, version: &str) {
    let skill = json!({"slug": "git", "name": "Git", "version": version, "content": format!("# Git {version}\n"), "tags": null});
    server.set("/api/skills", json!({"skills": [skill], "new": 1}));
    server.set("/api/skills/git", skill);
}

fn with_hub() -> (Server, User) {
    let server = subnet::v6();
    publish(&server, "1");
    let user = User::of(&server);
    user.write(".claude/settings.json", "");
    (server, user)
}

#[test]
fn the_hubs_replies_are_passed_on() {
    let (server, user) = with_hub();
    assert_eq!(
        user.run("skills list --tag a --tag b&c --agent codex -l 5 -p 2")
            .json()["new"],
        1
    );
    assert_says(user.run("skills search 'a b' --table").text(), &["git 1"]);
    let targets: Vec<_> = server
        .requests("/api/skills")
        .into_iter()
        .map(|request| request.target)
        .collect();
    assert_eq!(
        targets,
        [
            "/api/skills?tag=a&tag=b%26c&agent=codex&page=2&limit=5",
            "/api/skills?q=a+b"
        ]
    );
    assert_eq!(
        user.run("skills show git --raw --table").text(),
        "# Git 1\n"
    );
    let absent = user.run("skills show other");
    absent.fails("not_found", "has no skill `other`");
    assert_eq!(absent.document(1)["status"], 404);
    for line in ["list", "search x", "show git", "add git"] {
        User::of(&subnet::v6())
            .run(&format!("skills {line}"))
            .fails("not_found", "skills add --winner");
    }
}

#[test]
fn a_skill_goes_where_each_agent_reads_today() {
    let (_server, user) = with_hub();
    let user = user.with("CODEX_HOME", "codex");
    user.write("codex/config.toml", "");
    user.write(".cursor/mcp.json", "");
    assert_eq!(
        column(&user.run("skills add git").json()["results"], "agent"),
        json!(["claude-code", "codex", "cursor"])
    );
    for folder in [".claude", ".agents", ".cursor"] {
        assert_eq!(
            user.read(format!("{folder}/skills/git/SKILL.md")),
            "# Git 1\n"
        );
    }
    let status = |flags: &str| {
        column(
            &user.run(&format!("skills add git {flags}")).json()["results"],
            "status",
        )
    };
    assert_eq!(
        status("--agent codex --agent hermes"),
        json!(["skipped", "missing-dir"])
    );
    assert_eq!(
        [status("--agent hermes --project"), status("--target a/b")],
        [json!(["installed"]), json!(["installed"])]
    );
    assert_eq!(
        column(
            &user.run("skills list --installed --target a/b").json()["skills"],
            "agent"
        ),
        json!(["custom"])
    );
}

#[test]
fn a_pack_is_verified_and_given_front_matter() {
    let (server, user) = with_hub();
    assert_eq!(user.run("skills add --winner").json()["version"], hash(12));
    let text = user.read(".claude/skills/trajrl-winner/SKILL.md");
    assert!(
        text.starts_with("---\nname: trajrl-winner\ndescription: \"")
            && text.ends_with("---\n\n# Café 12\n"),
        "{text}"
    );
    assert_eq!(
        user.list(".claude/skills/trajrl-winner"),
        [".trajrl-skill.json", "SKILL.md"]
    );
    User::of(&server)
        .run("skills add --winner")
        .fails("not_found", "--agent generic");
    assert_eq!(
        user.run("skills add --uid 8").json()["slug"],
        "trajrl-uid-8"
    );
    user.write("mine.md", "---\nname: ../../x\n---\nHi\n");
    assert!(
        user.run("skills add mine.md").json()["slug"]
            .as_str()
            .unwrap()
            .starts_with("trajrl-")
    );
    server.set("/storage/pack-14", Answer::new(200, subnet::pack(1)));
    user.run("skills add --uid 9")
        .fails("refused", "has the hash");

    server.set(
        "/api/v2/winner/current",
        json!({"winner": {"hotkey": hotkey(8), "pack_hash": hash(13)}}),
    );
    assert_eq!(
        column(&user.run("skills sync").json()["synced"], "status"),
        json!(["skipped", "skipped", "synced"])
    );
    assert!(
        user.read(".claude/skills/trajrl-winner/SKILL.md")
            .ends_with("# Café 13\n")
    );
}

#[test]
fn a_name_from_outside_never_chooses_a_path() {
    let (server, user) = with_hub();
    server.set(
        "/api/skills/git",
        json!({"slug": "../../escape", "content": "x"}),
    );
    user.run("skills add git")
        .fails("invalid_input", "names another skill");
    user.run("skills add --winner --name ../x")
        .fails("usage", "a skill's name");
    user.run("skills remove ..")
        .fails("usage", "a skill's name");
    assert_eq!(
        (user.list(""), user.list(".claude").len()),
        (vec![".claude".to_owned()], 1)
    );
}

#[test]
fn a_file_that_is_the_users_is_left_alone_unless_forced() {
    let (server, user) = with_hub();
    user.write(FILE, "mine");
    for line in ["add git", "remove git"] {
        assert_eq!(
            user.run(&format!("skills {line}")).document(4)["results"][0]["status"],
            "refused"
        );
    }
    user.run("skills add git --force").json();
    user.write(FILE, "edited");
    publish(&server, "2");
    user.run("skills add git").document(4);
    user.run("skills remove git").document(4);
    assert_eq!(
        (
            &user.run("skills sync").json()["synced"][0]["status"],
            user.read(FILE).as_str()
        ),
        (&json!("refused"), "edited")
    );

    user.write(FILE, "# Git 1\r\n");
    assert_eq!(
        user.run("skills sync --dry-run").json()["synced"][0]["status"],
        "would-update"
    );
    assert_eq!(
        user.run("skills add git").json()["results"][0]["status"],
        "updated"
    );
    user.write(".claude/skills/git/notes.txt", "mine");
    user.run("skills remove git").json();
    assert_eq!(user.list(".claude/skills/git"), ["notes.txt"]);
    assert_eq!(
        user.run("skills sync").json()["message"],
        "No installed skills found."
    );
}

#[test]
fn pythons_records_and_version_1_open() {
    let (server, user) = with_hub();
    publish(&server, "2");
    user.write(FILE, "# Git 1\n");
    user.write(RECORD, include_str!("../data/skill-record-v1.json"));
    assert_eq!(
        user.run("skills list --installed").json()["skills"][0]["condition"],
        "intact"
    );
    user.write(RECORD, r#"{"slug": "git", "name": null, "version": 1, "installed_at": "2026-05-01T00:00:00+00:00"}"#);
    let row = &user.run("skills sync").json()["synced"][0];
    assert_eq!(
        [&row["status"], &row["from"], &row["to"]],
        ["synced", "1", "2"]
    );
    assert_eq!(
        [user.read(FILE), user.read(format!("{FILE}.bak"))],
        ["# Git 2\n", "# Git 1\n"]
    );
    server.set("/api/skills/git", Answer::new(404, ""));
    assert_eq!(user.run("skills sync").json()["synced"][0]["reason"], "404");
}

#[test]
fn what_is_beside_a_skill_is_named_even_if_no_pack_could_hold_it() {
    let user = User::new();
    user.write("logs/SKILL.md", "---\nname: logs\n---\nHi\n");
    user.write("logs/references/a.md", "A");
    user.write("logs/scripts/a.sh", "true");
    user.write("logs/logo.png", b"\x89PNG\0\xff");
    user.write("logs/.DS_Store", "");

    let run = user.run("skills add logs --target out");
    let left_out = json!(["logo.png", "references/", "scripts/"]);
    assert_eq!(run.json()["left_out"], left_out);
    assert_says(&run.stderr, &["left out `logo.png`, `references/`"]);
}

#[test]
fn every_agents_variable_moves_its_folder() {
    let (_server, user) = with_hub();
    let user = user
        .with("HERMES_HOME", "~/hermes")
        .with("OPENCLAW_STATE_DIR", "~/claw");
    user.write("hermes/config.yaml", "");
    user.write("claw/openclaw.json", "");

    user.run("skills add git").json();
    for folder in ["hermes", "claw"] {
        assert_eq!(user.list(format!("{folder}/skills")), ["git"]);
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_named_and_the_other_agents_are_served() {
    let (_server, user) = with_hub();
    user.write(".cursor/mcp.json", "");
    std::os::unix::fs::symlink("dotfiles/gone", user.path(".claude/skills")).unwrap();
    std::os::unix::fs::symlink("gone", user.path(".hermes")).unwrap();

    let run = user.run("skills add git");
    run.fails("io", ".claude/skills is a link to dotfiles/gone");
    assert_says(&run.stderr, &[".hermes is a link to gone"]);
    assert_eq!(
        column(&run.document(1)["results"], "status"),
        json!(["error", "installed", "error"])
    );
    assert_eq!(user.read(".cursor/skills/git/SKILL.md"), "# Git 1\n");
}

#[test]
fn a_strict_sync_fails_if_it_could_not_look() {
    let (server, user) = with_hub();
    user.run("skills add git").json();
    server.set("/api/skills/git", Answer::new(403, ""));

    assert_eq!(user.run("skills sync").code, Some(0));
    assert_eq!(user.run("skills sync --strict").code, Some(3));
}

#[test]
fn the_hubs_versions_are_shown_whole() {
    let (old, new) = ("1.0.0-beta.20260501", "1.0.0-beta.20260502");
    let (server, user) = with_hub();
    publish(&server, old);
    assert_says(user.run("skills add git --table").text(), &[old]);

    publish(&server, new);
    assert_says(user.run("skills sync --table").text(), &[old, new]);
}
