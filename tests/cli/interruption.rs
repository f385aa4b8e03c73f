//! Signals, a terminal that closes, and a pipe that nobody reads.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGTERM};

use crate::support::miner::{Miner, assert_queued_for_one_fee, key_file};
use crate::support::node::Handling;
use crate::support::screen::{Process, Screen, wait_until};
use crate::support::{subnet, *};

const SIGNALS: [Signal; 3] = [SIGHUP, SIGINT, SIGTERM];
/// Each command that goes on until it is stopped, and what it says once it has begun.
const ENDLESS: [(&str, &str); 4] = [
    ("position 9 --wait", "number 1 in the queue"),
    ("watch", "takes the seat"),
    ("watch --json", "snapshot"),
    ("metrics --listen 127.0.0.1:0", "serving"),
];

fn piped(mut command: Command) -> Process {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Process(command.spawn().unwrap())
}

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn a_signal_ends_a_long_command_and_leaves_the_terminal_as_it_was() {
    let user = User::of(&healthy::server());
    for (line, begun) in ENDLESS {
        for signal in SIGNALS {
            let mut screen = Screen::start(user.command(line), 200, 200);
            let status = screen.shows(begun).signal(signal).ends();
            assert_eq!(status.signal(), Some(signal as i32), "{line}");
        }
    }
}

#[test]
fn a_long_command_ends_with_its_terminal_though_no_signal_comes() {
    let user = User::of(&healthy::server());
    for (line, begun) in ENDLESS {
        let mut screen = Screen::start(user.command(line), 200, 200);
        screen.shows(begun);
        assert_eq!(screen.close().signal(), Some(SIGHUP as i32), "{line}");
    }
}

#[test]
fn a_terminal_that_closes_in_the_middle_of_a_write_is_a_hang_up_too() {
    let pty = nix::pty::openpty(None, None).unwrap();
    // The copies are closed on exec, so no child keeps the terminal open.
    let [master, slave] = [&pty.master, &pty.slave].map(|fd| fd.try_clone().unwrap());
    drop(pty);

    let user = User::of(&healthy::server());
    let mut command = user.command("watch --json");
    let mut watch = Process(command.stdout(slave).spawn().unwrap());
    std::fs::File::from(master).read_exact(&mut [0]).unwrap();
    assert_eq!(watch.wait().signal(), Some(SIGHUP as i32));
}

#[test]
fn a_long_command_ends_with_its_reader_though_it_has_nothing_to_write() {
    let user = User::of(&subnet::v6());
    let mut watch = piped(user.command("watch"));
    assert_says(&first_line(watch.0.stdout.take().unwrap()), &["snapshot"]);
    assert_eq!(watch.wait().code(), Some(0));

    let mut metrics = piped(user.command("metrics --listen 127.0.0.1:0"));
    drop(metrics.0.stdout.take());
    assert_eq!(metrics.wait().code(), Some(0));

    let server = subnet::v6();
    server.tamper("/api/", |_| Answer::stalled());
    let user = User::of(&server);
    let mut sync = piped(user.command("history sync"));
    drop(sync.0.stdout.take());
    assert_eq!(sync.wait().code(), Some(0));
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn nohup_keeps_a_command_alive() {
    let server = subnet::v6();
    let user = User::of(&server).with("TRAJRL_TEST_INTERVAL_MS", 50);
    let plain = user.command("watch");
    let mut nohup = Command::new("/usr/bin/nohup");
    nohup.arg(plain.get_program()).args(plain.get_args());
    let variables = plain.get_envs().map(|(name, value)| (name, value.unwrap()));
    nohup.env_clear().envs(variables).stdin(Stdio::null());

    let mut process = piped(nohup);
    let looks = || server.requests("/api/stats").len();
    wait_until("it looks", || looks() > 0);
    process.signal(SIGHUP);
    let before = looks();
    wait_until("it looks again", || looks() > before + 3);

    process.signal(SIGTERM);
    assert_eq!(process.wait().signal(), Some(SIGTERM as i32));
}

#[test]
fn a_question_ends_with_a_signal_or_its_terminal_and_nothing_is_sent() {
    let miner = Miner::new();
    let locked = key_file("w4/hotkeys/ansible");
    miner
        .user
        .write(".bittensor/wallets/mine/hotkeys/locked", locked);
    let submit = format!("submit {}", miner.url());

    let questions = [
        (submit.clone(), "[y/N]", true),
        (
            format!("{submit} --wallet.hotkey locked"),
            "Password",
            false,
        ),
        ("subnet analyze".to_owned(), "Cedar", false),
    ];
    for (line, question, echoes) in &questions {
        let ask = || {
            let mut screen = Screen::start(miner.user.command(line), 120, 40);
            screen.shows(question);
            screen.wait_until("listening", |it| it.echoes() == *echoes);
            screen
        };
        for signal in SIGNALS {
            let mut screen = ask();
            assert_eq!(screen.signal(signal).ends().code(), Some(130), "{line}");
            screen.shows("error: interrupted");
        }
        assert_eq!(ask().close().code(), Some(130), "{line}");
    }
    assert_eq!(miner.sent(), 0);
}

/// Sends `signal` once the node has been handed something.
fn interrupted_in_flight(miner: &Miner, line: &str, signal: Signal) -> Run {
    miner.node.state().handling = Handling::IncludeAndFallSilent;
    let process = piped(miner.user.command(line));
    wait_until("it sends", || miner.sent() > 0);

    let run = interrupted(process, line, signal);
    miner.node.state().is_silent = false;
    run
}

fn interrupted(mut process: Process, line: &str, signal: Signal) -> Run {
    process.signal(signal);
    let status = process.wait();

    let text = |stream: &mut dyn Read| std::io::read_to_string(stream).unwrap();
    Run {
        line: line.to_owned(),
        code: status.code(),
        stdout: text(process.0.stdout.as_mut().unwrap()),
        stderr: text(process.0.stderr.as_mut().unwrap()),
    }
}

#[test]
fn an_interruption_after_a_payment_says_so_and_the_same_command_settles_it() {
    for signal in SIGNALS {
        let miner = Miner::new();
        let run = interrupted_in_flight(&miner, "submit SKILL.md --web --yes", signal);
        run.fails("outcome_unknown", "after the fee's payment was sent");
        assert_says(&run.stderr, &["run the same command again"]);
        assert_queued_for_one_fee(&miner, "");
    }
}

#[test]
fn an_interruption_after_a_commitment_says_so() {
    let miner = Miner::new();
    let line = format!("submit {} --yes", miner.url());
    interrupted_in_flight(&miner, &line, SIGINT).fails("outcome_unknown", "commitment was sent");
    assert_eq!(miner.user.run(&line).json()["already_submitted"], true);
}

#[test]
fn an_interruption_during_the_platforms_checks_says_that_the_pack_is_stored() {
    let miner = Miner::new();
    miner.platform().status = Some("pending_pre_eval");
    let line = "submit SKILL.md --web --yes --wait";
    let process = piped(miner.user.command(line));

    wait_until("it uploads", || !miner.platform().rows.is_empty());
    // The first look is the upload's own.
    let looks = || miner.server.requests("/api/submissions").len();
    let before = looks();
    wait_until("it waits", || looks() > before + 1);

    interrupted(process, line, SIGINT).fails("outcome_unknown", "the pack is stored");
    assert_eq!(miner.burned(), 50);
}

#[test]
fn a_closed_pipe_does_not_cut_an_errand_short() {
    let miner = Miner::new();
    let mut process = piped(miner.user.command("submit SKILL.md --web --yes"));
    drop(process.0.stdout.take());

    assert_eq!(process.wait().code(), Some(0));
    assert_eq!((miner.burned(), miner.platform().rows.len()), (50, 1));
}

#[test]
fn a_closed_pipe_does_not_end_the_wait_for_the_platforms_checks() {
    let miner = Miner::new();
    miner.platform().status = Some("pending_pre_eval");
    let mut process = piped(miner.user.command("submit SKILL.md --web --yes --wait"));
    drop(process.0.stdout.take());

    wait_until("it uploads", || !miner.platform().rows.is_empty());
    let looks = || miner.server.requests("/api/submissions").len();
    let before = looks();
    wait_until("it waits", || looks() > before + 1);
    for row in &mut miner.platform().rows {
        row["evalStatus"] = json!("failed");
    }

    assert_eq!(process.wait().code(), Some(4));
    assert_eq!(miner.burned(), 50);
}

#[test]
fn a_signal_takes_the_program_of_an_alert_along() {
    let user = User::new();
    user.write(
        "hang",
        "#!/bin/sh\necho $$ >pid.new; /bin/mv pid.new pid\nexec /bin/sleep 90\n",
    );
    std::fs::set_permissions(user.path("hang"), PermissionsExt::from_mode(0o755)).unwrap();

    let mut process = piped(user.command("watch --exec ./hang --test-alert"));
    wait_until("the program runs", || user.path("pid").exists());
    process.signal(SIGHUP);
    assert_eq!(process.wait().signal(), Some(SIGHUP as i32));

    let pid = nix::unistd::Pid::from_raw(user.read("pid").trim().parse().unwrap());
    assert!(nix::sys::signal::kill(pid, None).is_err());
}
