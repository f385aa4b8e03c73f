//! The JSON of the commands that work on the user's own files, which the demo cannot stand in for.

use crate::support::subnet;
use crate::support::*;

/// Pins what `line` prints, with a placeholder for the user's home.
#[track_caller]
fn pin(user: &User, name: &str, line: &str, code: i32) {
    let home = user.path("");
    let home = home.to_str().unwrap().trim_end_matches('/');
    let text = user.run(line).document(code).to_string();
    assert_contract(name, &text.replace(home, "HOME").parse().unwrap());
}

#[test]
fn packs() {
    let user = User::new();
    user.write("old/SKILL.md", "# Plan\nRead the task.\n");
    user.write("old/notes.txt", "Gone soon.\n");
    user.write("old/policy.py", "serve()\n");
    user.write("new/SKILL.md", "# Plan\nRead the task twice.\n");
    user.write("new/policy.json", r#"{"kind": "pin", "modle": "x"}"#);
    user.write("new/policy.py", "serve()\n");
    user.write("bad/SKILL.md", "# Plan\n");
    user.write("bad/policy.json", r#"{"model": null, "modle": "x"}"#);
    user.write("old/.env", "hidden");

    pin(&user, "pack_build", "pack build old", 0);
    pin(&user, "pack_hash", "pack hash old", 0);
    pin(&user, "pack_check", "pack check old", 0);
    pin(&user, "pack_check_invalid", "pack check bad", 4);
    pin(&user, "pack_check_several", "pack check new absent", 4);
    pin(&user, "pack_hash_several", "pack hash old new", 0);

    let diff = user.run("pack diff old new").json();
    assert_eq!(
        column(&diff["files"], "status"),
        json!(["changed", "removed", "added", "unchanged"])
    );
    assert_contract("pack_diff", &diff);
}

#[test]
fn skills() {
    let server = subnet::v6();
    let publish = |version: &str| {
        let skill = json!({"slug": "git", "version": version, "content": "# Git\n"});
        server.set("/api/skills", json!({"skills": [skill]}));
        server.set("/api/skills/git", skill);
    };
    let user = User::of(&server);
    user.write(".claude/settings.json", "");

    publish("1");
    pin(&user, "skills_search", "skills search git", 0);
    let add = "skills add git --agent claude-code --agent hermes";
    pin(&user, "skills_add", add, 0);
    pin(&user, "skills_add_again", "skills add git", 0);
    pin(&user, "skills_sync_up_to_date", "skills sync", 0);

    let mut installed = user.run("skills list --installed").json();
    installed["skills"][0]["installed_at"] = json!("TIME");
    installed["skills"][0]["target"] = json!("PATH");
    assert_contract("skills_list_installed", &installed);

    publish("2");
    pin(&user, "skills_sync_dry_run", "skills sync --dry-run", 0);
    pin(&user, "skills_sync", "skills sync", 0);

    user.write(".claude/skills/git/SKILL.md", "edited");
    pin(&user, "skills_remove_refused", "skills remove git", 4);
    pin(&user, "skills_remove", "skills remove git --force", 0);
}

/// Other systems keep settings in other folders.
#[cfg(target_os = "linux")]
#[test]
fn config() {
    let user = User::new();
    user.write(".config/trajrl/config.toml", "timeout = 5\n");
    pin(&user, "config", "config", 0);
}
