//! A danger in what is uploaded stops the run, and `--yes` does not accept it.

use crate::support::miner::*;
use crate::support::*;

const API_KEY: &str = concat!("sk-or-v1-", "0123456789abcdef0123456789abcdef");
/// Every way to publish the folder `mine`.
const PUBLISHERS: [&str; 3] = [
    "submit mine --web --yes",
    "submit mine --upload --bucket b --yes",
    "pack upload mine --bucket b",
];

fn miner_with(files: &[(&str, &[u8])]) -> Miner {
    let mut miner = Miner::new();
    miner.user = miner
        .user
        .with("S3_ENDPOINT_URL", &miner.server.url)
        .with("AWS_ACCESS_KEY_ID", "a")
        .with("AWS_SECRET_ACCESS_KEY", "b");
    miner.user.write("mine/SKILL.md", "# Hi\n");
    for (name, content) in files {
        miner.user.write(format!("mine/{name}"), content);
    }
    miner
}

#[track_caller]
fn assert_nothing_left_the_machine(miner: &Miner) {
    let requests = miner.server.requests("/").len();
    assert_eq!((requests, miner.node.state().connections), (0, 0));
}

#[test]
fn a_secret_stops_every_upload_and_is_never_repeated() {
    let skill = format!("# Hi\nUse {API_KEY}\n");
    let key_file = key_file("w4/hotkeys/default");
    let key: Value = serde_json::from_slice(&key_file).unwrap();

    for (name, content, place, secret) in [
        ("SKILL.md", skill.as_bytes(), "SKILL.md:2", API_KEY),
        ("k", &key_file, "k:1", key["secretSeed"].as_str().unwrap()),
    ] {
        let miner = miner_with(&[(name, content)]);
        for line in PUBLISHERS.iter().chain(&["pack build mine"]) {
            let run = miner.user.run(line);
            run.fails("refused", "--allow secret");
            run.fails("refused", place);
            assert!(!format!("{run:?}").contains(secret));
        }
        assert_nothing_left_the_machine(&miner);

        for line in PUBLISHERS {
            let run = miner.user.run(&format!("{line} --dry-run"));
            assert_eq!(column(&run.json()["dangers"], "kind"), json!(["secret"]));
            assert!(!format!("{run:?}").contains(secret));
        }
        let checked = miner.user.run("pack check mine").document(4);
        assert_eq!(checked["problems"][0]["level"], "error");
    }
}

#[test]
fn a_secret_beside_the_files_of_a_built_pack_is_found() {
    let miner = Miner::new();
    let pack = json!({"schema_version": 1, "files": {"SKILL.md": "# Hi"}, "meta": [API_KEY]});
    miner.user.write("pack.json", pack.to_string());
    let run = miner.user.run("submit pack.json --web --yes");
    run.fails("refused", "--allow secret");
}

#[test]
fn a_flag_accepts_its_own_kind_and_no_other() {
    let miner = Miner::new();
    miner.user.write("SKILL.md", API_KEY);
    miner.user.write("policy.py", "serve()\n");

    let both = "--allow secret --allow left-out-policy";
    miner.upload("").fails("refused", both);
    let run = miner.upload("--allow secret,stopped");
    run.fails("refused", "add --allow left-out-policy");
    miner.upload("--allow all").fails("usage", "invalid value");
    assert_nothing_left_the_machine(&miner);

    let listed = miner.upload("--allow secret --dry-run").json();
    assert_eq!(column(&listed["dangers"], "accepted"), json!([true, false]));
    miner
        .upload("--allow secret --dry-run --strict")
        .document(4);
    assert_says(
        miner.upload("--dry-run --table").text(),
        &["Danger: left-out-policy", "add it with `--policy .`"],
    );

    let result = assert_queued_for_one_fee(&miner, both);
    assert_eq!(column(&result["dangers"], "accepted"), json!([true, true]));
}

#[cfg(unix)]
#[test]
fn in_a_terminal_each_danger_is_a_question_whose_default_is_no() {
    use crate::support::terminal::Terminal;

    let miner = Miner::new();
    miner.user.write("SKILL.md", API_KEY);
    miner.user.write("policy.py", "serve()\n");

    for (second_answer, code, burned) in [("\n", 1, 0), ("y\n", 0, 50)] {
        let mut terminal = Terminal::start(&miner.user, "submit SKILL.md --web --yes", 200);
        terminal.wait_for("all the same? [y/N]").press("y\n");
        terminal.wait_for("--policy .").press(second_answer);
        assert_eq!((terminal.finish().0, miner.burned()), (Some(code), burned));
    }
}

#[test]
fn the_runs_own_password_and_keys_are_never_sent() {
    let miner = miner_with(&[("pw.txt", b"hunter2\r\n")]);
    let user = &miner.user;
    user.write("elsewhere.txt", "hunter2");
    user.run("pack build mine").json();

    for line in [
        "submit mine --web --password-file mine/pw.txt",
        "submit mine --upload --bucket b --password-file elsewhere.txt",
        "submit pack.json --web --password-file mine/pw.txt",
        "soma upload mine/pw.txt --password-file mine/pw.txt",
        "soma upload .bittensor/wallets/mine/coldkey",
        "submit SKILL.md --policy .bittensor --web",
    ] {
        let run = user.run(&format!("{line} --yes --allow secret,syntax"));
        run.fails("refused", "is never sent");
        assert!(!format!("{run:?}").contains("hunter2"));
    }

    let mut command = user.command(PUBLISHERS[0]);
    command.env("BT_WALLET_PASSWORD_FILE", "mine/pw.txt");
    Run::of("submit", command.output().unwrap()).fails("refused", "is never sent");
    assert_nothing_left_the_machine(&miner);
}

#[test]
fn an_address_with_a_token_does_not_go_on_chain_or_into_output() {
    let miner = Miner::new();
    let with_token = format!("{}?token=abc123", miner.url());
    let with_password = miner.url().replace("//", "//me:abc123@");

    for address in [&with_token, &with_password] {
        for line in [
            format!("submit SKILL.md --url {address} --yes"),
            format!("submit {address} --yes"),
        ] {
            let refused = miner.user.run(&line);
            refused.fails("refused", "--allow secret");
            let plan = miner.user.run(&format!("{line} --dry-run"));
            assert_eq!(plan.json()["dangers"][0]["kind"], "secret");
            for run in [refused, plan] {
                assert!(!(run.stdout + &run.stderr).contains("abc123"));
            }
        }
    }
    assert_eq!(miner.sent(), 0);

    let harmless = format!("submit SKILL.md --url {}?raw=1 --yes", miner.url());
    assert_eq!(miner.user.run(&harmless).json()["dangers"], json!([]));
    assert_eq!(miner.sent(), 1);
}

#[test]
fn a_policy_that_would_exit_at_its_start_is_a_danger() {
    for (policy, kinds) in [
        ("import numpy\nserve()\n", json!(["broken-policy"])),
        ("x = 1\n", json!(["broken-policy"])),
        ("def f():\n    import numpy\nserve()\n", json!([])),
    ] {
        let miner = miner_with(&[("policy.py", policy.as_bytes())]);
        let plan = miner.user.run("submit mine --web --dry-run").json();
        assert_eq!(column(&plan["dangers"], "kind"), kinds, "{policy}");
    }
}

#[test]
fn a_policy_does_not_lose_a_file_that_it_uses_to_gitignore() {
    for (code, file, ignored) in [
        ("import os, tools", "tools.py", "tools.py"),
        ("from lib.x import y", "lib/x.py", "lib"),
        ("open('prompts/a.txt')", "prompts/a.txt", "prompts"),
    ] {
        let policy = format!("{code}\nserve()\n");
        let miner = miner_with(&[("policy.py", policy.as_bytes()), (file, b"y = 1\n")]);
        miner.user.write(".git/HEAD", "");
        miner.user.write(".gitignore", "mine/\n");
        for line in PUBLISHERS {
            let run = miner.user.run(line);
            run.fails("refused", "--allow left-out-policy");
            run.fails("refused", &format!("`!{ignored}`"));
        }

        miner.user.write("mine/.gitignore", format!("!{ignored}\n"));
        let plan = miner.user.run("submit mine --web --dry-run").json();
        assert_eq!(plan["dangers"], json!([]));
        assert!(plan["files"].as_array().unwrap().contains(&json!(file)));
    }
}

#[cfg(unix)]
#[test]
fn a_policy_that_is_a_link_is_not_lost() {
    let miner = miner_with(&[]);
    miner.user.write("real.py", "serve()\n");
    std::os::unix::fs::symlink("../real.py", miner.user.path("mine/policy.py")).unwrap();
    let run = miner.user.run(PUBLISHERS[0]);
    run.fails("refused", "--allow left-out-policy");
}
