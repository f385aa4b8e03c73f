//! `watch` on a screen. Each tab's look has a snapshot in `src/commands/subnet/watch/dashboard`.

use crate::support::neurons::Metagraph;
use crate::support::node::Node;
use crate::support::screen::Screen;
use crate::support::subnet::{self, hash, hotkey};
use crate::support::{miner, *};

const ESC: &str = "\x1b";
const PANES: [&str; 7] = [
    "Seat",
    "Epoch",
    "Yours",
    "Findings",
    "Validators",
    "Chart",
    "Queue",
];

fn watch(user: &User, columns: u16, rows: u16) -> Screen {
    Screen::start(user.command("watch 8"), columns, rows)
}

fn hurried(server: &Server) -> User {
    User::of(server).with("TRAJRL_TEST_INTERVAL_MS", 50)
}

fn title_of(screen: &Screen, pane: &str) -> String {
    let text = screen.text();
    let mut lines = text.lines();
    let title = lines.find(|line| line.starts_with(&format!("─ {pane} ")));
    title.unwrap_or_default().to_owned()
}

#[test]
fn panes_fill_a_large_screen_and_fold_on_a_small_one() {
    let user = User::of(&subnet::v6());
    let mut screen = watch(&user, 160, 45);
    screen.shows("1.648").wait_until("filled", |screen| {
        let text = screen.text();
        let is_framed = |line: &&str| line.ends_with(['│', '╮', '╯']);
        text.lines().filter(is_framed).count() == 43
    });
    for pane in PANES {
        screen.shows(&format!("╭ {pane} "));
    }

    screen.resize(80, 24).lacks("╭ Seat");
    for pane in PANES {
        screen.shows(&format!("─ {pane} "));
    }
    screen.press("\t\t\t\tz").shows("600,000").lacks("─ Seat");

    screen.resize(9, 3).lacks("600,000");
    screen.resize(160, 45).shows("╭ Validators").press("q");
    assert_eq!(screen.ends().code(), Some(0));
}

#[test]
fn enter_opens_a_report_and_esc_goes_back() {
    let user = User::of(&subnet::v6());
    let mut screen = watch(&user, 160, 45);
    screen.shows("1.648");

    screen.press("2j\r").shows("Miner UID 8").shows("SKILL.md");
    screen.press(ESC).shows("Current pack");

    screen.press("6/taken\r").shows("/taken 1 of 4");
    screen.press("\r").shows("Epoch 12").shows("Cedar");
    screen.press("j\r").shows("Birch").shows("Model spend");
    screen.press(ESC).lacks("Model spend");
    let pack = format!("Pack {:.12} of UID 7", hash(12));
    screen.press("p").shows(&pack).shows("whose hash matches");

    screen.press(ESC).lacks(&pack);
    screen.press(ESC).shows("/taken 1 of 4");
    screen.press(ESC).lacks("/taken");
    screen
        .press(ESC)
        .press("?")
        .shows("this help")
        .press("\x03");
    assert_eq!(screen.ends().code(), Some(0));
}

#[test]
fn the_leaderboard_has_incentives_and_packs_that_expand() {
    let server = subnet::v6();
    let user = User::of(&server);
    watch(&user, 80, 24).press("2").shows("gave no incentives");

    server.edit("/api/miners", |roster| {
        roster["miners"][7]["incentive"] = json!("0.9375")
    });
    let mut screen = watch(&user, 80, 24);
    screen.press("2").shows("0.9375");
    screen.press(" ").shows("┊ SKILL.md").shows("# Café 12");
    screen.press(" ").lacks("SKILL.md");

    let node = Node::new();
    let mut chain = Metagraph::of(10);
    chain.neurons[7].hotkey = miner::key(&hotkey(7));
    chain.neurons[7].incentive = 0.2;
    chain.put_on(&node);
    let user = user.with("BT_NETWORK", &node.url);
    let mut screen = Screen::start(user.command("watch --chain"), 80, 24);
    screen.press("2").shows("0.2000");
}

#[test]
fn the_epoch_says_who_has_voted_only_if_the_server_does() {
    let server = subnet::v6();
    let user = User::of(&server);
    watch(&user, 160, 45).shows("votes not known");

    server.edit("/api/challenge/state", |state| {
        let vote = json!({"validator_hotkey": hotkey(5), "challenger_score": 1.234});
        state["current_submissions"] = json!([vote]);
    });
    let mut screen = watch(&user, 160, 45);
    screen.shows("1 of 3 voted").shows("1.234").shows("not yet");
    screen.shows("30.0% has voted; quorum is 40.0%");
}

#[test]
fn a_contest_that_has_stopped_is_said_on_every_screen() {
    let halted = healthy::server();
    healthy::age(&halted, 72.0);

    for (server, words) in [
        (halted, "is halted"),
        (healthy::stopped(47.0), "has stopped"),
    ] {
        let user = User::of(&server);
        let mut screen = Screen::start(user.command("watch"), 80, 24);
        screen.shows(words);
        screen.press("8").shows("─ Matrix").shows(words);
        screen.press("\r").shows("─ Report").shows(words);
    }
}

#[test]
fn silent_validators_are_not_shown_as_a_running_contest() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        for row in reply["validators"].as_array_mut().unwrap() {
            for field in ["lastSeen", "lastEvalAt", "lastSetWeightsAt", "latestReport"] {
                row[field] = json!(subnet::hours_ago(9.0));
            }
        }
    });
    healthy::age(&server, 0.75);

    let user = User::of(&server);
    let mut screen = Screen::start(user.command("watch"), 160, 45);
    screen.shows("halted").lacks("contest running");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn what_cannot_be_refreshed_stays_and_is_marked_stale() {
    let server = subnet::v6();
    let user = hurried(&server);
    let mut screen = watch(&user, 80, 24);
    screen.shows("1.648");
    let is_stale = |screen: &Screen, pane| title_of(screen, pane).contains("stale");

    server.tamper("/api/queue", |_| Answer::new(403, ""));
    screen.shows("missing (press ! for why): the queue");
    screen.wait_until("only the queue stale", |it| {
        is_stale(it, "Queue") && !is_stale(it, "Validators")
    });
    screen.press("!").shows("403").press("!");

    server.tamper("/api/", |_| Answer::new(403, ""));
    screen.shows("Outage; this data is").shows("1.648");
    screen.wait_until("all stale", |it| {
        PANES.iter().all(|pane| is_stale(it, pane))
    });

    server.stop_tampering();
    screen.lacks("stale").lacks("Outage").lacks("missing");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn keys_work_while_every_request_hangs() {
    let server = subnet::v6();
    let user = hurried(&server).with("TRAJRL_TIMEOUT", 600);
    let mut screen = watch(&user, 80, 24);
    screen.shows("1.648");
    server.tamper("/api/", |_| Answer::stalled());

    let mut never_loaded = watch(&user, 80, 24);
    never_loaded.shows("Waiting for the first data");
    never_loaded.press("?").shows("this help").press("q");
    assert_eq!(never_loaded.ends().code(), Some(0));

    screen.shows("its refresh is late");
    screen.press("7\r").shows("─ Report  loading for");
    screen.press(ESC).shows("600,000").press("q");
    assert_eq!(screen.ends().code(), Some(0));
}

#[test]
fn an_outage_at_the_start_is_waited_out_but_a_mistake_ends_it() {
    let user = User::new();
    watch(&user, 80, 24).shows("Outage; nothing has loaded yet");

    let user = User::of(&subnet::v6());
    let mut screen = Screen::start(user.command("watch --validator Nobody"), 80, 24);
    assert_eq!(screen.ends().code(), Some(1));
    screen.shows("Nobody");
}

#[test]
fn it_keeps_to_what_the_terminal_can_show() {
    let server = subnet::v6();
    let user = User::of(&server);
    assert!(watch(&user, 160, 45).shows("1.648").has_colour());

    server.edit("/api/validators", |reply| {
        reply["validators"][0]["name"] = json!("\x1b[31m\x1b[2Jred")
    });
    let user = user.with("NO_COLOR", 1).with("LANG", "C");
    let mut screen = watch(&user, 160, 45);
    screen.shows("Queue  0 packs").shows("+ Seat");
    assert!(screen.text().is_ascii(), "{}", screen.text());

    screen.press("7").shows(r"\x1b[31m\x1b[2Jred");
    assert!(!screen.has_colour());
}

#[test]
fn the_demo_says_that_it_is_one() {
    let user = User::new();
    let mut screen = Screen::start(user.command("watch --demo"), 80, 24);
    screen.shows("takes the seat").shows("demo · data");
}

#[test]
fn a_stop_signal_from_elsewhere_puts_the_terminal_back() {
    use std::os::unix::process::CommandExt;

    use nix::sys::signal::Signal;

    // As a shell starts a job.
    let user = User::new();
    let mut command = user.command("watch --demo");
    command.process_group(0);
    let mut screen = Screen::start(command, 80, 24);
    screen.shows("Seat").signal(Signal::SIGTSTP).lacks("Seat");
    assert!(screen.echoes());

    // It may not have stopped yet, and one that comes too early is lost.
    screen.wait_until("it is back", |it| {
        it.wake();
        it.text().contains("Seat")
    });
    assert_eq!(screen.press("q").ends().code(), Some(0));
}
