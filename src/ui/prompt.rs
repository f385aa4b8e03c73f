//! Questions. None is asked without a terminal.

use std::io::{self, IsTerminal};

use zeroize::Zeroizing;

use super::{Page, Ui, View, is_dumb, literal, terminal, width};
use crate::error::{Error, Kind, Result};
use crate::interrupt;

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
        let picker = dialoguer::Select::new()
            .with_prompt(question)
            .items(&choices)
            .default(0);
        self.ask(|| picker.interact_opt())?
            .ok_or_else(|| Error::new(Kind::Cancelled, "nothing was chosen"))
    }

    /// Shows a plan and returns only if it is agreed to. Anything but a typed yes is a no.
    pub fn confirm(&self, plan: &impl View, question: &str, is_agreed: bool) -> Result<()> {
        let mut page = Page::new(jiff::Timestamp::now());
        plan.render(&mut page);
        self.stop_spinner();
        self.to_stderr(&(terminal::lay_out(&page, width(&console::Term::stderr())) + "\n"));
        if is_agreed {
            return Ok(());
        }
        if !self.can_prompt() {
            return Err(Error::usage(
                "this needs a confirmation, and there is no terminal to ask on",
            )
            .hint("add --yes to go ahead, or --dry-run to only check"));
        }
        self.to_stderr(&format!("{question} [y/N] "));
        let mut answer = String::new();
        io::stdin()
            .read_line(&mut answer)
            .map_err(|error| unanswered(error.into()))?;
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => Ok(()),
            _ => Err(Error::new(Kind::Cancelled, "cancelled; nothing was sent")),
        }
    }

    /// Reads a line without showing it. The caller must have checked [`Ui::can_prompt`].
    pub fn ask_secret(&self, question: &str) -> Result<Zeroizing<String>> {
        self.stop_spinner();
        let prompt = dialoguer::Password::new()
            .with_prompt(literal::line(question))
            .allow_empty_password(true);
        prompt
            .report(false)
            .interact()
            .map(Zeroizing::new)
            .map_err(unanswered)
    }

    /// dialoguer hides the cursor while it waits, and Ctrl-C would leave it hidden.
    fn ask<T>(&self, interact: impl FnOnce() -> dialoguer::Result<T>) -> Result<T> {
        self.stop_spinner();
        let interrupt = interrupt::defer();
        let answer = interact();
        let _ = console::Term::stderr().show_cursor();
        interrupt.check()?;
        answer.map_err(unanswered)
    }
}

fn unanswered(error: dialoguer::Error) -> Error {
    match io::Error::from(error) {
        error if error.kind() == io::ErrorKind::Interrupted => interrupt::interrupted(),
        error => Error::new(
            Kind::Cancelled,
            "could not read an answer from the terminal",
        )
        .cause(error),
    }
}
