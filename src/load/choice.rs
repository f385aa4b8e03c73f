//! Which sources a command reads.

use crate::address::Address;
use crate::cache::Cache;
use crate::chain::ChainReader;
use crate::subnet::lookup::Who;

#[derive(Clone)]
pub struct SourceChoice {
    pub reads_api: bool,
    pub chain: Option<ChainChoice>,
    /// Why a source that the user may expect is not read.
    pub left_out: Option<String>,
    /// Whether a silent source gets its whole timeout, though the other has answered.
    pub is_patient: bool,
    /// The user's own.
    pub own_hotkeys: Vec<Address>,
}

impl Default for SourceChoice {
    /// The API alone.
    fn default() -> Self {
        Self {
            reads_api: true,
            chain: None,
            left_out: None,
            is_patient: true,
            own_hotkeys: Vec::new(),
        }
    }
}

impl SourceChoice {
    pub fn with_hyperparameters(mut self) -> Self {
        if let Some(chain) = &mut self.chain {
            chain.wants_hyperparameters = true;
        }
        self
    }
}

/// A subnet on a chain.
#[derive(Clone)]
pub struct ChainChoice {
    pub netuid: u16,
    /// `None` in a replay, where the recording answers.
    pub reader: Option<ChainReader>,
    /// Where the validators that were seen are remembered.
    pub cache: Option<Cache>,
    /// For a command that shows a block's age, and claims nothing about the present.
    pub takes_any_age: bool,
    pub if_not_main: IfNotMain,
    /// Whether all of the owner's settings are read, which costs a call.
    pub wants_hyperparameters: bool,
    /// The hotkeys whose stakes and take are read.
    pub holders: Vec<Who>,
}

/// What is left out if the chain turns out not to be the main network's. trajrl.com tells only of
/// that one, so its data must not be mixed with another's.
#[derive(Clone, Debug, PartialEq)]
pub enum IfNotMain {
    Nothing,
    /// With the reason, for the user.
    Api(String),
    Chain(String),
}
