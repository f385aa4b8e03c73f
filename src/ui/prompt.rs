//! Questions. None is asked without a terminal.

use std::io::{self, IsTerminal};

use super::{Ui, is_dumb, literal};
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
        let picker = dialoguer::Select::new().with_prompt(question).items(&choices).default(0);
        self.ask(|| picker.interact_opt())?.ok_or_else(|| Error::new(Kind::Cancelled, "nothing was chosen"))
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
        error => Error::new(Kind::Cancelled, "could not read an answer from the terminal").cause(error),
    }
}
