//! Telling of a failure: for people on stderr, and for scripts on stdout.

use serde_json::json;

use super::json::Spacing;
use super::{Ui, cell, literal};
use crate::error::{Error, Kind};

impl Ui {
    pub fn report(&self, error: &Error) {
        self.stop_spinner();
        if error.kind == Kind::StdoutClosed {
            return;
        }

        self.say("error", cell::BAD, &error.message);
        for cause in &error.causes {
            self.to_stderr(&format!("  caused by: {}\n", literal::line(cause)));
        }
        self.to_stderr("\n");
        self.hint(error.next_step());

        self.report_as_json(error);
    }

    /// Prints clap's own account of bad arguments, which names the flag and suggests near misses.
    pub fn report_usage(&self, error: &clap::Error) {
        let account = error.render();
        let text = account.to_string();

        // clap quotes the argument as it was typed, and its colours cannot be told from that.
        if text.chars().any(|c| c != '\n' && c.is_control()) {
            self.to_stderr(&literal::lines(&text));
        } else {
            self.to_stderr(&account.ansi().to_string());
        }

        if let Err(error) = self.finish::<()>(Err(usage_error(&text))) {
            self.report_as_json(&error);
        }
    }

    fn report_as_json(&self, error: &Error) {
        // What a filter's reader expects is the filter's output, or nothing.
        if !self.is_json() || self.output.filter.is_some() {
            return;
        }

        let mut document = json!({
            "error": error.to_string(),
            "kind": error.kind,
            "hint": error.next_step(),
        });
        if let Some(status) = error.http_status {
            document["status"] = status.into();
        }
        // stderr has told of the failure, which matters more than one to write this.
        let _ = self.print_json(&document, Spacing::Indented);
    }
}

/// Takes the message and the first tip from clap's account.
fn usage_error(account: &str) -> Error {
    let mut paragraphs = account.split("\n\n").map(on_one_line);

    let first = paragraphs.next().unwrap_or_default();
    let message = first.strip_prefix("error: ");
    let error = Error::usage(message.unwrap_or("a command is needed"));

    for paragraph in paragraphs {
        if let Some(tip) = paragraph.strip_prefix("tip: ") {
            return error.hint(tip);
        }
    }
    error
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
