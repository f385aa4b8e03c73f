//! Nothing goes into a pack, or stays out of it, unseen.

use crate::support::miner::Miner;
use crate::support::subnet::{self, hash};
use crate::support::*;

#[test]
fn a_lone_skill_does_not_go_without_the_policy_beside_it() {
    let miner = Miner::new();
    miner.user.write("policy.py", "serve()\n");

    for run in [miner.upload(""), miner.commit("--yes")] {
        run.fails("refused", "policy.py is not in the pack");
        run.fails("refused", "--allow left-out-policy");
    }
    assert_eq!(miner.sent(), 0);

    let report = miner.user.run("pack check SKILL.md").json();
    assert_eq!(column(&report["problems"], "level"), json!(["warning"]));
    let built = miner.user.run("pack build SKILL.md");
    assert_says(&built.stderr, &["policy.py is not in the pack"]);
    let report = miner.user.run("pack check pack.json").json();
    assert_eq!(report["problems"], json!([]));
}

#[test]
fn a_file_that_git_ignores_is_left_out_and_named() {
    let user = User::new();
    user.write(".gitignore", "*\n");
    user.write("repo/.git/info/exclude", "local.txt\n");
    user.write("repo/.gitignore", "*.md\r\npolicy.py\r\ndrafts/\r\n");
    user.write("repo/mine/.gitignore", "!README.md\n!a.txt\n");
    let files = [
        "NOTES.md",
        "README.md",
        "SKILL.md",
        "drafts/a.txt",
        "local.txt",
        "policy.py",
        "prompt.txt",
    ];
    for name in files {
        user.write(format!("repo/mine/{name}"), "serve()\n");
    }

    let report = user.run("pack check repo/mine").json();
    assert_eq!(
        report["files"],
        json!(["README.md", "SKILL.md", "policy.py", "prompt.txt"])
    );
    assert_eq!(
        column(&report["left_out"], "file"),
        json!([".gitignore", "NOTES.md", "drafts", "local.txt"])
    );
}

#[test]
fn check_and_both_plans_list_every_file() {
    let miner = Miner::new();
    for name in ["SKILL.md", "policy.py", "NOTES.md", "SKILL.md.bak"] {
        miner.user.write(format!("mine/{name}"), "serve()\n");
    }
    miner.user.write("mine/.gitignore", "NOTES.md\n");

    for line in [
        "pack check mine",
        "submit mine --web --dry-run",
        "submit mine --upload --bucket b --dry-run",
    ] {
        let mut command = miner.user.command(&format!("{line} --table"));
        command.env("AWS_ACCESS_KEY_ID", "a");
        command.env("AWS_SECRET_ACCESS_KEY", "b");
        let run = Run::of(line, command.output().unwrap());

        assert_says(run.text(), &["Files SKILL.md, policy.py"]);
        assert_says(
            &format!("{}{}", run.stdout, run.stderr),
            &[
                "left out NOTES.md (git ignores it)",
                "left out SKILL.md.bak",
            ],
        );
    }
}

#[test]
fn an_edited_download_is_read_from_its_files() {
    let server = subnet::v6();
    let user = User::of(&server);
    user.run("download --winner -o rival").json();
    let original = user.read("rival/files/SKILL.md");
    let diff = || user.run("pack diff --winner rival");

    user.write("rival/files/SKILL.md", original.replace('\n', "\r\n"));
    user.write("rival/files/SKILL.md~", "litter");
    assert_eq!(diff().json()["to"], hash(12));

    user.write("rival/files/SKILL.md", "# Mine\n");
    assert_eq!(diff().json()["files"][0]["status"], "changed");
    assert_says(&diff().stderr, &["differs from the pack.json"]);

    user.write("rival/files/SKILL.md", original);
    user.write("rival/files/policy.py", "serve()\n");
    assert_eq!(diff().json()["files"][1]["status"], "added");

    std::fs::remove_file(user.path("rival/files/policy.py")).unwrap();
    std::fs::remove_file(user.path("rival/files/prompts/a.txt")).unwrap();
    assert_eq!(diff().json()["files"][1]["status"], "removed");
}
