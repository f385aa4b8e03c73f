//! What a skill may be called.

use std::fmt::{self, Display};
use std::str::FromStr;

use schemars::JsonSchema;

const LONGEST: usize = 64;

// A name that the Agent Skills format allows, which also makes it safe as a folder's.
/// A skill's name: up to 64 lower-case letters and digits, with single hyphens between.
#[derive(Clone, PartialEq, Eq, Hash, serde::Serialize, JsonSchema)]
pub struct SkillName(String);

impl SkillName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for SkillName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST || !text.split('-').all(is_word) {
            return Err(format!(
                "a skill's name is up to {LONGEST} lower-case letters and digits, with single \
                 hyphens between"
            ));
        }
        Ok(Self(text.to_owned()))
    }
}

fn is_word(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9'))
}

impl Display for SkillName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
