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

        // dialoguer hides the cursor while it waits, and Ctrl-C would leave it hidden.
        self.stop_spinner();
        let interrupt = interrupt::defer();
        let answer = picker.interact_opt();
        let _ = console::Term::stderr().show_cursor();
        interrupt.check()?;

        let choice = answer.map_err(unanswered)?;
        choice.ok_or_else(|| Error::new(Kind::Cancelled, "nothing was chosen"))
    }

    /// Shows a plan and returns only if it is agreed to. Anything but a typed yes is a no.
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

        self.to_stderr(&format!("{question} [y/N] "));
        let mut answer = String::new();
        io::stdin().read_line(&mut answer).map_err(unanswered)?;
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
            .allow_empty_password(true)
            .report(false);
        let secret = prompt.interact().map_err(unanswered)?;
        Ok(Zeroizing::new(secret))
    }
}

fn unanswered(error: impl Into<io::Error>) -> Error {
    let error = error.into();
    if error.kind() == io::ErrorKind::Interrupted {
        return interrupt::interrupted();
    }
    let message = "could not read an answer from the terminal";
    Error::new(Kind::Cancelled, message).cause(error)
}
