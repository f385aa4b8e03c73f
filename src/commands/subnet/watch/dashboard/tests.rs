//! The dashboard on the demo's data, without a terminal. `tests/cli/dashboard.rs` has the real one.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::commands::subnet::arguments::DEMO_MINER;
use crate::error::Error;
use crate::gaps::Subject;
use crate::http::{Http, Recording};
use crate::load::choice::{ChainChoice, IfNotMain, SourceChoice};
use crate::load::{self, Sources, Wanted};
use crate::reports::snapshot::{self, Snapshot};
use crate::ui::Link;
use crate::ui::dashboard::{Dashboard, Feed, Order, Panels, Request};

fn demo() -> Arc<Snapshot> {
    demo_from(true)
}

fn demo_from(reads_api: bool) -> Arc<Snapshot> {
    let choice = SourceChoice {
        reads_api,
        chain: Some(ChainChoice {
            netuid: 11,
            reader: None,
            cache: None,
            takes_any_age: false,
            if_not_main: IfNotMain::Nothing,
            wants_hyperparameters: false,
            holders: Vec::new(),
        }),
        ..SourceChoice::default()
    };
    let recording = Recording::demo().unwrap();
    let base = recording.base_url().unwrap();
    let sources = Sources::new(Http::replay(recording).into(), base, Ok(None), choice);

    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.unwrap().block_on(async {
        let own = [sources.miner_hotkey(DEMO_MINER).await.unwrap()];
        let subnet = load::miners::with_own(&sources, Wanted::snapshot(), &own).await;
        Arc::new(snapshot::snapshot(&subnet, &Default::default()).unwrap())
    })
}

struct Session {
    dashboard: Dashboard,
    feed: Feed<Snapshot>,
    terminal: Terminal<TestBackend>,
    orders: UnboundedReceiver<Order>,
}

impl Session {
    fn new(snapshot: &Arc<Snapshot>, width: u16, height: u16) -> Self {
        let (sender, orders) = mpsc::unbounded_channel();
        let mut feed = Feed::new(Duration::from_secs(3600), None);
        feed.take(Ok(snapshot.clone()));

        let mut session = Self {
            dashboard: Dashboard::new(sender),
            terminal: Terminal::new(TestBackend::new(width, height)).unwrap(),
            feed,
            orders,
        };
        session.draw();
        session
    }

    fn draw(&mut self) {
        let draw = |frame: &mut ratatui::Frame<'_>| self.dashboard.draw(frame, &self.feed);
        self.terminal.draw(draw).unwrap();
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '<' => KeyCode::PageUp,
                '>' => KeyCode::PageDown,
                _ => KeyCode::Char(key),
            };
            self.dashboard.press(code.into());
            self.draw();
        }
        self
    }

    /// Without the footer, which holds the time.
    fn screen(&self) -> String {
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        let text = |row: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            // The cell after a wide character is covered by it.
            while let Some(cell) = row.get(console::measure_text_width(&line)) {
                line += cell.symbol();
            }
            format!("{}\n", line.trim_end())
        };
        rows.take(usize::from(buffer.area.height) - 1)
            .map(text)
            .collect()
    }

    /// What Enter opens.
    fn selected(&mut self) -> Link {
        while self.orders.try_recv().is_ok() {}
        self.press("\n\x1b");
        match self.orders.try_recv() {
            Ok(Order::Load(Request::Report(link), _)) => link,
            _ => panic!("nothing was opened from\n{}", self.screen()),
        }
    }
}

#[test]
fn each_screen() {
    let snapshot = demo();
    let mut screens = vec![("overview_wide".to_owned(), 160, 45, String::new())];
    for (digit, tab) in ('1'..).zip(snapshot.tabs()) {
        screens.push((tab.to_lowercase(), 80, 24, digit.into()));
    }
    screens.push(("help".to_owned(), 80, 24, "?".to_owned()));

    for (name, width, height, keys) in screens {
        // Times on the screen move with the clock, so each session starts it again.
        let screen = Session::new(&snapshot, width, height).press(&keys).screen();
        insta::with_settings!({
            snapshot_path => "../../../../../tests/cli/snapshots",
            prepend_module_to_snapshot => false,
        }, {
            insta::assert_snapshot!(format!("dashboard_{name}"), screen);
        });
    }
}

#[test]
fn with_the_chain_alone_there_is_no_pane_of_the_contest() {
    let snapshot = demo_from(false);
    let mut session = Session::new(&snapshot, 100, 30);
    let overview = session.screen();
    for words in ["The next tempo ends in", "is paid", "Your keys", "Vtrust"] {
        assert!(overview.contains(words), "no `{words}` in\n{overview}");
    }

    for digit in ["1", "2", "3", "4", "9"] {
        let screen = session.press(digit).screen().to_lowercase();
        for word in [
            "contest",
            "epoch",
            "seat",
            "queue",
            "not loaded",
            "not offered",
        ] {
            assert!(!screen.contains(word), "`{word}` in\n{screen}");
        }
    }
}

#[test]
fn rows_are_sorted_and_filtered_by_their_whole_values() {
    let snapshot = demo();
    let miners = &snapshot.api().leaderboard.as_ref().unwrap().miners;
    let link = |place: usize| Link::Miner(miners[place].hotkey.clone());
    let places = || 0..miners.len();
    let mut session = Session::new(&snapshot, 80, 24);

    assert_eq!(session.press("2jj").selected(), link(2));
    assert_eq!(session.press("G").selected(), link(miners.len() - 1));
    assert!(session.screen().contains("Last score"), "the header stays");

    let lowest = places().min_by_key(|place| miners[*place].uid).unwrap();
    let highest = places().max_by_key(|place| miners[*place].uid).unwrap();
    assert_eq!(session.press("s").selected(), link(lowest));
    assert_eq!(session.press("S").selected(), link(highest));

    let hotkey = miners[5].hotkey.as_str().to_uppercase();
    assert_eq!(session.press(&format!("/{hotkey}\n")).selected(), link(5));
    assert!(session.screen().contains(&format!("1 of {}", miners.len())));
    assert!(session.press("/q?").screen().contains("No row matches"));
    assert_eq!(session.press("\x1b").selected(), link(highest));
}

#[test]
fn the_selection_follows_its_row_through_a_refresh() {
    let snapshot = demo();
    let mut session = Session::new(&snapshot, 80, 24);
    let before = session.press("2jjj").selected();

    let mut reordered = Snapshot::clone(&snapshot);
    let board = reordered.api.as_mut().unwrap().leaderboard.as_mut();
    board.unwrap().data.miners.reverse();
    session.feed.take(Ok(reordered.into()));
    session.draw();
    assert_eq!(session.selected(), before);
}

#[test]
fn only_what_failed_to_load_is_stale_until_all_has() {
    let earlier = demo();
    let mut partial = Snapshot::clone(&earlier);
    partial.at = crate::time::shift(earlier.at, 600.0);
    partial.api.as_mut().unwrap().queue = None;
    partial.gaps.add_missing(Subject::Queue, "no answer");

    let title = |screen: &str, pane: &str| {
        let mut lines = screen.lines().skip(1);
        let line = lines.find(|line| line.starts_with(&format!("─ {pane} ")));
        line.unwrap().to_owned()
    };
    let screen = Session::new(&partial.clone().into(), 80, 24).screen();
    assert!(title(&screen, "Queue").contains("not loaded"), "{screen}");

    let mut session = Session::new(&partial.or_earlier(&earlier).into(), 80, 24);
    let screen = session.screen();
    assert!(screen.contains("1 part missing"), "{screen}");
    assert!(
        title(&screen, "Queue").contains("stale: 10m old"),
        "{screen}"
    );
    assert!(!title(&screen, "Seat").contains("stale"), "{screen}");

    session.feed.take(Err(Error::unavailable("no answer")));
    let screen = session.press("1").screen();
    assert!(screen.contains("Outage; this data is"), "{screen}");
    assert!(title(&screen, "Seat").contains("stale"), "{screen}");
    assert!(
        title(&screen, "Queue").contains("stale: 10m old"),
        "{screen}"
    );
}

#[test]
fn no_keys_and_no_size_upset_it() {
    let snapshot = demo();
    let config = ProptestConfig {
        cases: 16,
        ..crate::seeded()
    };
    let size = || prop_oneof![(0..12_u16, 0..8_u16), (0..200_u16, 0..60_u16)];
    let keys = || "[1-9jjkgGsSzmp<> /!\n\t\x1b]{8}";

    proptest!(config, |(first in size(), second in size(), before in keys(), after in keys())| {
        let mut session = Session::new(&snapshot, first.0, first.1);
        session.press(&before).terminal.backend_mut().resize(second.0, second.1);
        session.draw();
        session.press(&after);
    });
}
