//! Agent Skills: a folder with a SKILL.md, in a place where an agent looks for one. Nothing here is ever run.

pub mod agents;
pub mod front_matter;
pub mod install;

use std::fmt::{self, Display};
use std::str::FromStr;

/// A name that the Agent Skills format allows, which also makes it safe as a folder's.
#[derive(Clone, PartialEq)]
pub struct Name(String);

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_word = |word: &str| {
            !word.is_empty()
                && word
                    .bytes()
                    .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        };
        match text.len() <= 64 && text.split('-').all(is_word) {
            true => Ok(Self(text.to_owned())),
            false => {
                Err("a skill's name is up to 64 lower-case letters and digits, with single hyphens between".to_owned())
            }
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
