//! A full screen of tabbed pages. It runs on a thread of its own, so that no request can keep a key
//! waiting.

use std::io;
use std::ops::Range;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use ansi_to_tui::IntoText;
use jiff::Timestamp;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Tabs, Wrap};
use ratatui::{DefaultTerminal, Frame};

use super::{Page, literal, terminal};
use crate::error::{Error, Kind, Result};
use crate::interrupt::{self, Deferred};
use crate::time;

const TICK: Duration = Duration::from_millis(100);
/// How often the screen is drawn when only the clock has moved.
const REDRAW: Duration = Duration::from_secs(1);
const KEYS: [(&str, &str); 7] = [
    (
        "Tab, Right, l",
        "the next tab; Shift-Tab, Left or h for the one before",
    ),
    ("1 to 8", "that tab"),
    ("Down, Up, j, k", "a line"),
    (
        "PgDn, PgUp, Space",
        "a page; Home and End, or g and G, for either end",
    ),
    ("Enter", "show reasons whole, or cut them again"),
    ("?", "this help"),
    ("q, Esc, Ctrl-C", "leave"),
];

pub trait Panels {
    const TABS: &[&str];

    /// When the data was loaded, by the clock that its pages count from.
    fn loaded_at(&self) -> Timestamp;
    /// What of it is not fresh.
    fn caveat(&self) -> Option<String>;
    fn render(&self, tab: usize, is_expanded: bool, page: &mut Page);
}

pub struct Dashboard<P> {
    panels: P,
    received: Instant,
    /// Why the last refresh failed.
    outage: Option<Error>,
    tab: usize,
    top_line: usize,
    page_height: usize,
    is_expanded: bool,
    shows_help: bool,
}

impl<P: Panels> Dashboard<P> {
    pub fn new(panels: P) -> Self {
        Self {
            panels,
            received: Instant::now(),
            outage: None,
            tab: 0,
            top_line: 0,
            page_height: 1,
            is_expanded: false,
            shows_help: false,
        }
    }

    /// Shows each refresh that comes, until the user leaves. The terminal is put back on every way
    /// out, a panic too.
    pub fn run(mut self, refreshes: &Receiver<Result<P>>) -> Result<()> {
        let interrupt = interrupt::defer();
        let shown = ratatui::try_init()
            .and_then(|mut screen| self.show_until_left(&mut screen, refreshes, &interrupt));
        let restored = ratatui::try_restore();
        interrupt.check()?;

        shown.and(restored).map_err(|error| {
            Error::new(Kind::Io, "could not use the terminal")
                .cause(error)
                .hint("use --once or --json")
        })
    }

    fn show_until_left(
        &mut self,
        screen: &mut DefaultTerminal,
        refreshes: &Receiver<Result<P>>,
        interrupt: &Deferred,
    ) -> io::Result<()> {
        let mut next_draw = Instant::now();
        while interrupt.check().is_ok() {
            match refreshes.try_recv() {
                Ok(refresh) => {
                    self.take(refresh);
                    next_draw = Instant::now();
                }
                Err(TryRecvError::Disconnected) => break,
                Err(TryRecvError::Empty) => {}
            }

            if Instant::now() >= next_draw {
                screen.draw(|frame| self.draw(frame))?;
                next_draw = Instant::now() + REDRAW;
            }

            if !event::poll(TICK)? {
                continue;
            }
            next_draw = Instant::now();
            if let Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
                && !self.press(key)
            {
                break;
            }
        }
        Ok(())
    }

    /// A refresh that failed leaves the last good data on the screen.
    pub fn take(&mut self, refresh: Result<P>) {
        match refresh {
            Ok(panels) => {
                self.panels = panels;
                self.received = Instant::now();
                self.outage = None;
            }
            Err(error) => self.outage = Some(error),
        }
    }

    /// Returns false for a key that leaves.
    pub fn press(&mut self, key: KeyEvent) -> bool {
        let tabs = P::TABS.len();
        let tab_before = self.tab;
        let was_in_help = std::mem::take(&mut self.shows_help);

        match key.code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return false,
            KeyCode::Char('q') => return false,
            KeyCode::Esc => return was_in_help,
            KeyCode::Char('?') => self.shows_help = !was_in_help,
            KeyCode::Tab | KeyCode::Right | KeyCode::Char('l') => self.tab = (self.tab + 1) % tabs,
            KeyCode::BackTab | KeyCode::Left | KeyCode::Char('h') => {
                self.tab = (self.tab + tabs - 1) % tabs
            }
            KeyCode::Char(digit @ '1'..='9') => {
                self.tab = (digit as usize - '1' as usize).min(tabs - 1)
            }
            KeyCode::Down | KeyCode::Char('j') => self.top_line = self.top_line.saturating_add(1),
            KeyCode::Up | KeyCode::Char('k') => self.top_line = self.top_line.saturating_sub(1),
            KeyCode::PageDown | KeyCode::Char(' ') => {
                self.top_line = self.top_line.saturating_add(self.page_height)
            }
            KeyCode::PageUp => self.top_line = self.top_line.saturating_sub(self.page_height),
            KeyCode::Home | KeyCode::Char('g') => self.top_line = 0,
            KeyCode::End | KeyCode::Char('G') => self.top_line = usize::MAX,
            KeyCode::Enter => self.is_expanded = !self.is_expanded,
            _ => {}
        }

        if self.tab != tab_before || self.shows_help {
            self.top_line = 0;
        }
        true
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let warning = match &self.outage {
            Some(error) => Some(format!("Outage; retrying. {error}")),
            None => self.panels.caveat(),
        };
        let heights = [
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(if warning.is_some() { 2 } else { 0 }),
            Constraint::Length(1),
        ];
        let [top, body, alert, bottom] = Layout::vertical(heights).areas(frame.area());

        let tabs = Tabs::new(P::TABS.iter().copied())
            .select(self.tab)
            .divider("")
            .highlight_style(Style::new().reversed());
        frame.render_widget(tabs, top);

        let age = self.received.elapsed().as_secs() as f64;
        let text = terminal::lay_out(&self.page(age), body.width.into());
        let lines: Vec<&str> = text.lines().collect();
        let visible = self.scroll_within(lines.len(), body.height.into());
        frame.render_widget(body_widget(&lines[visible.clone()]), body);

        if let Some(warning) = warning {
            frame.render_widget(warning_widget(&warning), alert);
        }

        let status = format!(
            "Data from {} ago  Lines {}-{} of {}  ? help  q quit",
            time::length(age),
            visible.start + 1,
            visible.end,
            lines.len()
        );
        frame.render_widget(Line::raw(status).dim(), bottom);
    }

    /// The help or the chosen tab, `age` seconds after its data came.
    fn page(&self, age: f64) -> Page {
        let mut page = Page::new(time::shift(self.panels.loaded_at(), age));
        if self.shows_help {
            page.heading("Keys");
            page.fields(KEYS.map(|(keys, effect)| (keys, effect.into())));
        } else {
            self.panels.render(self.tab, self.is_expanded, &mut page);
        }
        page
    }

    /// Keys scroll without knowing where the page ends, so this stops them there. Returns the lines
    /// that are in view.
    fn scroll_within(&mut self, line_count: usize, height: usize) -> Range<usize> {
        self.page_height = height.max(1);
        let last_top_line = line_count.saturating_sub(self.page_height);
        self.top_line = self.top_line.min(last_top_line);
        self.top_line..line_count.min(self.top_line + self.page_height)
    }
}

fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

fn body_widget(lines: &[&str]) -> Paragraph<'static> {
    let painted = lines.join("\n");
    let text = if has_colour() {
        painted.into_text().unwrap_or_default()
    } else {
        Text::raw(anstream::adapter::strip_str(&painted).to_string())
    };
    Paragraph::new(text)
}

fn warning_widget(warning: &str) -> Paragraph<'static> {
    let mut style = Style::new().bold();
    if has_colour() {
        style = style.fg(Color::Red);
    }
    Paragraph::new(Line::styled(literal::line(warning), style)).wrap(Wrap { trim: true })
}
