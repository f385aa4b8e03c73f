//! The terminal itself: taking it over, the threads that read it and draw on it, and putting it
//! back.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use ratatui::crossterm::{cursor, execute, terminal as modes};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, TerminalOptions, Viewport};
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use super::keys::Response;
use super::{Dashboard, Feed, Order, Panels};
use crate::error::{Error, Kind, Result};
use crate::interrupt::{self, Deferred};
use crate::ui::terminal;

/// How often the screen is drawn when only the clock has moved.
const TICK: Duration = Duration::from_secs(1);

enum Message {
    Input(io::Result<Event>),
    Redraw,
    #[cfg(unix)]
    Suspend,
    Close,
}

/// The terminal is the dashboard's until this is dropped.
pub struct Screen<P> {
    feed: Arc<Mutex<Feed<P>>>,
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
    _interrupt: Deferred,
}

impl<P: Panels> Screen<P> {
    /// Also returns a future that ends when the user leaves.
    pub fn open(
        feed: Feed<P>,
        orders: UnboundedSender<Order>,
    ) -> Result<(Self, impl Future<Output = Result<()>>)> {
        interrupt::end_with_reader();
        let (messages, inbox) = mpsc::channel();
        let (ending, ended) = oneshot::channel();
        let mut screen = Self {
            feed: Arc::new(Mutex::new(feed)),
            messages: messages.clone(),
            thread: None,
            _interrupt: interrupt::defer(),
        };

        let viewport = Viewport::Fixed(Rect::ZERO);
        let terminal = ratatui::try_init_with_options(TerminalOptions { viewport });
        // Its destructor prints if it fails, and so would panic on a terminal that has closed.
        let mut terminal = ManuallyDrop::new(terminal.map_err(unusable)?);
        enter_screen(&mut terminal).map_err(unusable)?;

        let feed = screen.feed.clone();
        screen.thread = Some(thread::spawn(move || {
            let dashboard = Dashboard::new(orders);
            let _ = ending.send(show_until_left(dashboard, &mut terminal, &feed, &inbox));
        }));

        #[cfg(unix)]
        forward_stop_signal(messages.clone()).map_err(unusable)?;
        // crossterm never returns from reading a closed terminal, so nothing waits for this.
        thread::spawn(move || while messages.send(Message::Input(event::read())).is_ok() {});

        let left = async {
            match ended.await {
                // `interrupt` ends a command whose terminal has closed, and is about to.
                Ok(Err(_)) if !io::stdout().is_terminal() => std::future::pending().await,
                Ok(outcome) => outcome.map_err(unusable),
                Err(_panic) => Err(Error::new(Kind::Io, "the dashboard failed")),
            }
        };
        Ok((screen, left))
    }

    pub fn update(&self, change: impl FnOnce(&mut Feed<P>)) {
        change(&mut self.feed.lock().unwrap_or_else(PoisonError::into_inner));
        self.redraw();
    }

    pub fn redraw(&self) {
        let _ = self.messages.send(Message::Redraw);
    }
}

impl<P> Drop for Screen<P> {
    fn drop(&mut self) {
        // Echo comes back first, as the rest waits for a terminal that may have stopped reading.
        let _ = modes::disable_raw_mode();
        let _ = self.messages.send(Message::Close);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
        let _ = leave_screen();
    }
}

fn enter_screen(terminal: &mut DefaultTerminal) -> io::Result<()> {
    modes::enable_raw_mode()?;
    execute!(io::stdout(), modes::EnterAlternateScreen)?;
    terminal.resize(area())
}

/// Of stdout. ratatui would measure the controlling terminal, and draw nothing on one that does not
/// know its size, as over a serial line.
fn area() -> Rect {
    let (rows, columns) = console::Term::stdout().size();
    Rect::new(0, 0, columns, rows)
}

fn leave_screen() -> io::Result<()> {
    modes::disable_raw_mode()?;
    execute!(io::stdout(), modes::LeaveAlternateScreen, cursor::Show)
}

fn unusable(error: io::Error) -> Error {
    Error::new(Kind::Io, "could not use the terminal")
        .cause(error)
        .hint("use --once or --json")
}

fn show_until_left<P: Panels>(
    mut dashboard: Dashboard,
    terminal: &mut DefaultTerminal,
    feed: &Mutex<Feed<P>>,
    inbox: &Receiver<Message>,
) -> io::Result<()> {
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let has_unicode = terminal::locale_is_unicode();

    loop {
        if terminal.get_frame().area() != area() {
            terminal.resize(area())?;
        }
        let feed = feed.lock().unwrap_or_else(PoisonError::into_inner).clone();
        terminal.draw(|frame| {
            dashboard.draw(frame, &feed);
            simplify(frame.buffer_mut(), has_colour, has_unicode);
        })?;

        let event = match next_message(inbox) {
            Message::Input(event) => event?,
            Message::Redraw => continue,
            #[cfg(unix)]
            Message::Suspend => match suspend(terminal)? {
                Response::Leave => return Ok(()),
                _ => continue,
            },
            Message::Close => return Ok(()),
        };
        if let Event::Key(key) = event
            && key.kind != KeyEventKind::Release
        {
            let mut response = dashboard.press(key);
            if response == Response::Suspend {
                response = suspend(terminal)?;
            }
            if response == Response::Leave {
                return Ok(());
            }
        }
    }
}

/// Redraws that have piled up count as one, so that no key waits behind them.
fn next_message(inbox: &Receiver<Message>) -> Message {
    let first = inbox.recv_timeout(TICK).ok();
    let mut waiting = first.into_iter().chain(inbox.try_iter());
    let urgent = waiting.find(|message| !matches!(message, Message::Redraw));
    urgent.unwrap_or(Message::Redraw)
}

/// For a terminal that has no colour, or may lack our characters.
fn simplify(buffer: &mut Buffer, has_colour: bool, has_unicode: bool) {
    for cell in &mut buffer.content {
        if !has_colour {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
        if !has_unicode {
            let ascii: String = cell.symbol().chars().map(to_ascii).collect();
            cell.set_symbol(&ascii);
        }
    }
}

fn to_ascii(c: char) -> char {
    match c {
        '▼' => 'v',
        '›' => '>',
        '·' => '-',
        _ => terminal::to_ascii(c),
    }
}

/// A SIGTSTP from elsewhere must put the terminal back too.
#[cfg(unix)]
fn forward_stop_signal(messages: Sender<Message>) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|_| messages.send(Message::Suspend).ok())
    });
    Ok(())
}

/// Ctrl-Z, which a terminal in raw mode leaves to us.
#[cfg(unix)]
fn suspend(terminal: &mut DefaultTerminal) -> io::Result<Response> {
    // With no shell to wake us, as under `ssh -t`, stopping would be for good.
    if nix::unistd::getsid(None) == Ok(nix::unistd::getpgrp()) {
        return Ok(Response::Redraw);
    }
    leave_screen()?;
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;

    // `kill %1` wakes us in the background, where touching the terminal would stop us again.
    if interrupt::defer().check().is_err() {
        return Ok(Response::Leave);
    }
    enter_screen(terminal)?;
    Ok(Response::Redraw)
}

#[cfg(not(unix))]
fn suspend(_: &mut DefaultTerminal) -> io::Result<Response> {
    Ok(Response::Redraw)
}
