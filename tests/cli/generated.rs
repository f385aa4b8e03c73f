//! `completions/` and `man/` are made from the command definitions. `TRAJRL_BLESS=1 cargo test
//! generated` remakes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::User;

fn check(folder: &str, expected: BTreeMap<String, String>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    if std::env::var_os("TRAJRL_BLESS").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        expected
            .iter()
            .for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    let advice = "run `TRAJRL_BLESS=1 cargo test generated`";
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        expected.len(),
        "{advice}"
    );
    for (name, text) in expected {
        assert!(
            fs::read_to_string(folder.join(&name)).is_ok_and(|found| found == text),
            "{name} has drifted; {advice}"
        );
    }
}

#[test]
fn completions_are_current() {
    let shells = [
        ("bash", "trajrl.bash"),
        ("zsh", "_trajrl"),
        ("fish", "trajrl.fish"),
        ("powershell", "_trajrl.ps1"),
        ("elvish", "trajrl.elv"),
    ];
    let script = |shell| {
        User::new()
            .run(&format!("completions {shell}"))
            .text()
            .to_owned()
    };
    check(
        "completions",
        shells
            .into_iter()
            .map(|(shell, name)| (name.to_owned(), script(shell)))
            .collect(),
    );
}

#[test]
fn man_pages_are_current() {
    fn add(command: &clap::Command, pages: &mut BTreeMap<String, String>) {
        // Each of these moves to the end, below the command's own flags.
        let mut arranged = command.clone();
        for global in command.get_arguments().filter(|it| it.is_global_set()) {
            arranged = arranged.mut_arg(global.get_id(), |flag| flag);
        }

        let page = clap_mangen::Man::new(arranged)
            .source("trajrl")
            .manual("trajrl manual");
        let mut text = Vec::new();
        page.render(&mut text).unwrap();
        pages.insert(page.get_filename(), String::from_utf8(text).unwrap());
        command
            .get_subcommands()
            .filter(|child| !child.is_hide_set())
            .for_each(|child| add(child, pages));
    }
    let (mut root, mut pages) = (
        trajrl::command().disable_help_subcommand(true),
        BTreeMap::new(),
    );
    root.build();
    add(&root, &mut pages);
    check("man", pages);
}
