use crate::support::terminal::{Terminal, plain};
use crate::support::{subnet, *};

const COLOUR: &str = "\x1b[32m";

#[test]
fn a_terminal_gets_coloured_tables_unless_it_says_otherwise() {
    let server = subnet::v6();
    let screen = |user: User, line| Terminal::start(&user, line, 80).finish().1;
    let coloured = screen(User::of(&server), "status");
    assert!(coloured.contains(COLOUR) && plain(&coloured).contains("3 validators"));
    assert!(!screen(User::of(&server), "status --color never").contains(COLOUR));
    assert!(!screen(User::of(&server).with("NO_COLOR", "1"), "status").contains(COLOUR));
    assert!(!screen(User::of(&server).with("TERM", "dumb"), "subnet analyze").contains('\x1b'));
    assert!(screen(User::of(&server), "status -j").contains("\"summary\""));
}

#[test]
fn a_wide_terminal_gets_whole_hotkeys() {
    let user = User::of(&subnet::v6());
    let shows_whole = |columns| {
        Terminal::start(&user, "analyze", columns)
            .finish()
            .1
            .matches(&subnet::hotkey(8))
            .count()
    };
    assert_eq!([80, 160].map(shows_whole), [0, 2]);
}

#[test]
fn the_picker_starts_on_the_whole_subnet() {
    let user = User::of(&subnet::v6());
    for (keys, title) in [
        ("\r", "TrajectoryRL, the whole subnet"),
        ("jj\r", "Validator Birch"),
    ] {
        let (code, screen) = Terminal::start(&user, "subnet analyze", 80)
            .wait_for("Cedar (UID 6, alive)")
            .press(keys)
            .finish();
        assert_eq!(code, Some(0));
        assert_says(&plain(&screen), &[title]);
    }
}

#[test]
fn leaving_the_picker_brings_the_cursor_back() {
    let user = User::of(&subnet::v6());
    for (key, expected) in [("q", 1), ("\x03", 130)] {
        let (code, screen) = Terminal::start(&user, "subnet analyze", 80)
            .wait_for("Cedar")
            .press(key)
            .finish();
        assert_eq!(code, Some(expected));
        assert!(screen.rfind("\x1b[?25h") > screen.rfind("\x1b[?25l"));
    }
}
