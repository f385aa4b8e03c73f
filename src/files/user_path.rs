//! A path that a user gave, in a flag, a variable or a setting.
//!
//! `XDG_*` and `SSL_CERT_*` get no `~` expansion, because other programs read those variables too.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};

/// A leading `~` has been replaced by the home folder. No shell does that after `=` or in quotes,
/// and cron and systemd have no shell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserPath(PathBuf);

impl UserPath {
    fn new(path: PathBuf) -> Result<Self, String> {
        let Ok(rest) = path.strip_prefix("~") else {
            return Ok(Self(path));
        };
        match std::env::home_dir() {
            Some(home) => Ok(Self(home.join(rest))),
            None => Err("there is no home folder for `~`, as HOME is not set".to_owned()),
        }
    }

    /// A parser for an argument that may be a path, or else a URL or a name.
    pub fn or_other_text(text: &str) -> Result<String, String> {
        Ok(text.parse::<Self>()?.to_string_lossy().into_owned())
    }
}

impl FromStr for UserPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::new(text.into())
    }
}

/// Unlike `FromStr`, this takes a path that is not UTF-8.
impl ValueParserFactory for UserPath {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        PathBufValueParser::new().try_map(Self::new).into()
    }
}

impl Deref for UserPath {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl AsRef<Path> for UserPath {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl From<UserPath> for PathBuf {
    fn from(path: UserPath) -> Self {
        path.0
    }
}
