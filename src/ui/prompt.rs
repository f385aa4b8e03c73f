//! Questions. None is asked without a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

#[cfg(unix)]
use nix::sys::termios;
use zeroize::Zeroizing;

use super::{Page, Ui, View, is_dumb, literal, terminal, width};
use crate::error::{Error, Kind, Result};
use crate::interrupt;

/// How long a signal may go unnoticed during a question.
const PATIENCE: Duration = Duration::from_millis(50);

impl Ui {
    pub fn can_prompt(&self) -> bool {
        io::stdin().is_terminal() && io::stderr().is_terminal()
    }

    /// A list to choose from needs a terminal that can move its cursor.
    pub fn can_pick(&self) -> bool {
        self.can_prompt() && !is_dumb()
    }

    /// Returns the index of the choice.
    pub fn pick(&self, question: &str, choices: &[String]) -> Result<usize> {
        let choices: Vec<String> = choices.iter().map(|choice| literal::line(choice)).collect();
        let question = question.to_owned();

        self.stop_spinner();
        let choice = wait_for_answer(move || {
            let picker = dialoguer::Select::new().with_prompt(question);
            Ok(picker.items(&choices).default(0).interact_opt()?)
        });
        // dialoguer hides the cursor while it waits, and Ctrl-C would leave it hidden.
        let _ = console::Term::stderr().show_cursor();

        choice?.ok_or_else(|| Error::new(Kind::Cancelled, "nothing was chosen"))
    }

    /// Shows a plan and returns only if it is agreed to.
    pub fn confirm(&self, plan: &impl View, question: &str, is_agreed: bool) -> Result<()> {
        let mut page = Page::new(jiff::Timestamp::now());
        plan.render(&mut page);
        let text = terminal::lay_out(&page, width(&console::Term::stderr()));
        self.stop_spinner();
        self.to_stderr(&format!("{text}\n"));

        if is_agreed {
            return Ok(());
        }
        if !self.can_prompt() {
            let message = "this needs a confirmation, and there is no terminal to ask on";
            return Err(
                Error::usage(message).hint("add --yes to go ahead, or --dry-run to only check")
            );
        }
        self.ask(question)
    }

    /// Returns only if a yes is typed. The caller must have checked [`Ui::can_prompt`].
    pub fn ask(&self, question: &str) -> Result<()> {
        self.stop_spinner();
        self.to_stderr(&format!("{question} [y/N] "));
        let answer = wait_for_answer(|| {
            let mut answer = String::new();
            io::stdin().read_line(&mut answer).map(|_| answer)
        })?;
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => Ok(()),
            _ => Err(Error::new(Kind::Cancelled, "cancelled; nothing was sent")),
        }
    }

    /// Reads a line without showing it. The caller must have checked [`Ui::can_prompt`].
    pub fn ask_secret(&self, question: &str) -> Result<Zeroizing<String>> {
        self.stop_spinner();
        let question = literal::line(question);
        wait_for_answer(move || {
            let prompt = dialoguer::Password::new().with_prompt(question);
            let secret = prompt.allow_empty_password(true).report(false).interact()?;
            Ok(Zeroizing::new(secret))
        })
    }
}

/// Reading the terminal cannot be interrupted, so `ask` runs on a thread that can be left behind.
fn wait_for_answer<T: Send + 'static>(
    ask: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T> {
    let interrupt = interrupt::defer();
    let _modes = SavedModes::of_stdin();
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || sender.send(ask()));

    loop {
        let answer = answers.recv_timeout(PATIENCE);

        // A terminal that has closed reads as an empty answer, which nobody gave.
        if interrupt.check().is_err() || !io::stdin().is_terminal() {
            let _ = writeln!(io::stderr());
            return Err(interrupt::interrupted());
        }
        match answer {
            Ok(answer) => return answer.map_err(unanswered),
            Err(RecvTimeoutError::Timeout) => {}
            Err(error) => return Err(unanswered(io::Error::other(error))),
        }
    }
}

/// Puts echo and line editing back as they were when it is dropped.
struct SavedModes {
    #[cfg(unix)]
    modes: Option<termios::Termios>,
}

impl SavedModes {
    fn of_stdin() -> Self {
        Self {
            #[cfg(unix)]
            modes: termios::tcgetattr(io::stdin()).ok(),
        }
    }
}

#[cfg(unix)]
impl Drop for SavedModes {
    fn drop(&mut self) {
        let Some(saved) = &self.modes else { return };

        // Flushing keeps a half-typed password from reaching the shell.
        let present = termios::tcgetattr(io::stdin());
        if present.is_ok_and(|present| present.local_flags != saved.local_flags) {
            let _ = termios::tcsetattr(io::stdin(), termios::SetArg::TCSAFLUSH, saved);
        }
    }
}

fn unanswered(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::Interrupted {
        return interrupt::interrupted();
    }
    let message = "could not read an answer from the terminal";
    Error::new(Kind::Cancelled, message).cause(error)
}
