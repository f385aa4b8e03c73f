//! `~` is the home folder in every path, though no shell has expanded it.

use crate::command_line::visible_commands;
use crate::support::*;

#[test]
fn flags_and_positionals_expand_it() {
    let user = User::new();
    user.write("mine/SKILL.md", "# Mine\n");

    user.run("pack build ~/mine --output=~/built.json").json();
    user.run("pack diff ~/mine ~/built.json").json();
    user.run("skills add ~/mine --name mine --target=~/skills")
        .json();
    user.run("logs --miner 63 --demo --dump-to=~/theirs").json();
    user.run("statement --demo --save=~/saved.json").json();
    assert_eq!(
        user.list(""),
        ["built.json", "mine", "saved.json", "skills", "theirs"]
    );

    let absent = user.path("absent").display().to_string();
    for line in [
        "--replay=~/absent status",
        "status --replay=~/absent",
        "statement ~/absent",
        "submit ~/absent --web",
        "soma upload ~/absent",
    ] {
        user.run(line).fails("not_found", &absent);
    }
}

#[test]
fn only_a_leading_tilde_of_a_path_is_touched() {
    let server = Server::new();
    server.set("/api/skills", json!({"skills": []}));
    let user = User::of(&server);
    user.write("~/SKILL.md", "# Mine\n");

    user.run("pack build ./~ -o ~pack.json~").json();
    assert_eq!(user.list(""), ["~", "~pack.json~"]);

    user.run("skills search ~/x").json();
    let asked = &server.requests("/api/skills")[0].target;
    assert_eq!(asked, "/api/skills?q=%7E%2Fx");
}

#[test]
fn variables_expand_it() {
    let user = User::new().with("CLAUDE_CONFIG_DIR", "~/claude");
    user.write("claude/settings.json", "");
    user.write("SKILL.md", "# Mine\n");

    user.run("skills add SKILL.md --name mine").json();
    assert_eq!(user.list("claude/skills"), ["mine"]);
}

/// A flag must be a `UserPath` to expand it.
#[test]
fn no_flag_is_a_plain_path() {
    let plain = std::any::TypeId::of::<std::path::PathBuf>();
    for (path, command) in visible_commands() {
        for argument in command.get_arguments() {
            let held = argument.get_value_parser().type_id();
            assert!(held != plain, "{path}: {argument} would not expand `~`");
        }
    }
}
