//! What the completion scripts are told. `.ci/check_completions.sh` has the real shells.

use crate::support::subnet::{self, hash, hotkey};
use crate::support::{miner, *};

fn answer(user: &User, shell: &str, line: &str) -> Vec<String> {
    let mut command = user.command("__complete");
    let run = Run::of(line, command.args([shell, line]).output().unwrap());
    assert_eq!(run.stderr, "");
    run.text().lines().map(str::to_owned).collect()
}

#[track_caller]
fn values(user: &User, line: &str) -> Vec<String> {
    let mut lines = answer(user, "bash", &format!("trajrl {line}"));
    assert_eq!(lines.remove(0), "values", "{line}");
    lines
}

fn after_status(server: &Server) -> User {
    let user = User::of(server);
    user.run("status").json();
    user
}

#[test]
fn commands_flags_and_listed_values_need_no_data() {
    let user = User::new();
    for (line, expected) in [
        ("subnet ana", &["analyze"][..]),
        ("lea", &["leaderboard"]),
        ("submit --dry", &["--dry-run"]),
        (
            "audit --ignore stale_weights,stu",
            &["stale_weights,stuck_validator"],
        ),
        ("watch --on outage,rec", &["outage,recovered"]),
        ("chain health --network fi", &["finney"]),
        ("chain health --network=fi", &["--network=finney"]),
        ("chain health --subtensor.network fi", &["finney"]),
        ("skills list --agent cl", &["claude-code"]),
        ("validator ", &[]),
        ("epochs --limit ", &[]),
    ] {
        assert_eq!(values(&user, line), expected, "{line}");
    }

    let first = values(&user, "");
    let has = |word: &str| first.iter().any(|it| it == word);
    assert!(has("status") && has("pack") && !has("nodes") && !has("--json"));
    assert!(user.list("").is_empty(), "it writes nothing");
}

#[test]
fn paths_are_left_to_the_shell_and_only_where_one_is_wanted() {
    let user = User::new();
    for (line, expected) in [
        ("trajrl pack check ", "files"),
        ("trajrl submit SK", "files"),
        ("trajrl status --record=", "files"),
        ("A=b ./trajrl download 63 -o 'my ", "folders"),
        ("trajrl pack check --", "values"),
        ("trajrl miner ", "values"),
    ] {
        assert_eq!(answer(&user, "zsh", line)[0], expected, "{line}");
    }
}

#[test]
fn names_that_a_command_has_seen_complete_without_a_request() {
    let server = subnet::v6();
    let user = after_status(&server);
    let connections = server.connections();

    assert_eq!(values(&user, "validator "), ["Aster", "Birch", "Cedar"]);
    assert_eq!(values(&user, "subnet audit --validator bi"), ["Birch"]);
    assert_eq!(values(&user, "logs -v 6"), ["6"]);
    assert_eq!(values(&user, "miner 7"), ["7", "74"]);
    assert_eq!(values(&user, "miner --uid 7"), ["7", "74"]);
    assert_eq!(
        values(&user, &format!("miner {:.9}", hotkey(8))),
        [hotkey(8)]
    );
    assert_eq!(values(&user, "epoch 12"), ["12"]);
    assert_eq!(values(&user, "explain 7 "), [hash(12)]);
    assert_eq!(values(&user, "explain --uid 7 "), [hash(12)]);
    assert_eq!(
        values(&user, &format!("download {:.5}", hash(13))),
        [hash(13)]
    );
    assert_eq!(answer(&user, "fish", "trajrl scores B")[1], "Birch\tUID 5");
    assert_eq!(server.connections(), connections);
}

#[test]
fn each_api_has_its_own_names_and_the_demo_leaves_none() {
    let server = subnet::v6();
    let user = User::new();
    user.run("status --demo").json();
    assert!(user.list("").is_empty());

    let flag = format!("--base-url {}", server.url);
    user.run(&format!("validators {flag}")).json();
    assert_eq!(values(&user, &format!("{flag} validator A")), ["Aster"]);
    assert!(values(&user, "validator A").is_empty());
}

#[test]
fn a_name_that_a_shell_could_act_on_is_offered_as_a_uid() {
    for name in [
        "$(touch pwned)",
        "a`b`",
        "a;b",
        "it's",
        "a\nfiles",
        "a\x1b[2J",
        "--json",
        "~root",
        "*",
        "a:b\tc",
        "250",
        "Birch",
    ] {
        let server = subnet::v6();
        server.edit("/api/validators", move |reply| {
            reply["validators"][0]["name"] = json!(name)
        });
        let user = User::of(&server);
        user.run("validators").json();

        let lines = answer(&user, "fish", "trajrl validator ");
        assert_eq!(lines.len(), 4, "{lines:?}");
        let description = lines[1].strip_prefix("0\t").unwrap();
        assert!(!description.contains(char::is_control), "{lines:?}");
    }
}

#[test]
fn spaces_are_quoted_for_bash_unless_a_quote_is_open() {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["name"] = json!("Élan Vital")
    });
    let user = after_status(&server);
    assert_eq!(values(&user, "validator él"), [r"Élan\ Vital"]);
    assert_eq!(values(&user, r"validator Élan\ V"), [r"Élan\ Vital"]);
    assert_eq!(values(&user, "validator 'Élan V"), ["Élan Vital"]);
}

#[test]
fn wallets_and_their_hotkeys_come_from_their_folder() {
    let user = User::new();
    miner::give_wallet(&user);
    user.write(".bittensor/wallets/other/hotkeys/spare", "");
    user.write("elsewhere/far/hotkeys/away", "");

    for (flags, expected) in [
        ("--wallet.name ", &["mine", "other"][..]),
        ("--wallet-name mine/e", &["mine/ed25519"]),
        ("--wallet.hotkey ", &["default", "ed25519", "spare"]),
        ("--wallet.name other --wallet.hotkey ", &["spare"]),
        ("--wallet.path ~/elsewhere --wallet.name ", &["far"]),
    ] {
        assert_eq!(
            values(&user, &format!("submit {flags}")),
            expected,
            "{flags}"
        );
    }
}

#[test]
fn a_spoilt_file_of_names_is_replaced() {
    let server = subnet::v6();
    let user = after_status(&server);
    let folder = user.place("cache_folder").join("names");

    user.write(folder.join(&user.list(&folder)[0]), "{");
    assert!(values(&user, "validator ").is_empty());
    user.run("validators").json();
    assert_eq!(values(&user, "validator A"), ["Aster"]);
}
