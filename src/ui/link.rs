//! What a row is about, so that the dashboard can open it.

use crate::address;
use crate::ids::{Hotkey, PackHash};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Miner(Hotkey),
    Pack(Hotkey, PackHash),
    Epoch(u64),
    Validator(Hotkey),
}

impl Link {
    pub fn miner<'a>(hotkey: impl Into<Option<&'a Hotkey>>) -> Option<Self> {
        hotkey.into().cloned().map(Self::Miner)
    }

    pub fn pack<'a>(
        miner: impl Into<Option<&'a Hotkey>>,
        hash: impl Into<Option<&'a PackHash>>,
    ) -> Option<Self> {
        Some(Self::Pack(miner.into()?.clone(), hash.into()?.clone()))
    }

    pub fn epoch(id: impl Into<Option<u64>>) -> Option<Self> {
        id.into().map(Self::Epoch)
    }

    pub fn validator<'a>(hotkey: impl Into<Option<&'a Hotkey>>) -> Option<Self> {
        hotkey.into().cloned().map(Self::Validator)
    }

    pub(super) fn noun(&self) -> &'static str {
        match self {
            Self::Miner(_) => "miner",
            Self::Pack(..) => "pack",
            Self::Epoch(_) => "epoch",
            Self::Validator(_) => "validator",
        }
    }

    /// The key that opens one of its kind.
    pub(super) fn key(&self) -> char {
        match self {
            Self::Miner(_) => 'm',
            Self::Pack(..) => 'p',
            Self::Epoch(_) => 'e',
            Self::Validator(_) => 'v',
        }
    }

    /// It holds outside text.
    pub(super) fn label(&self) -> String {
        let name = match self {
            Self::Miner(hotkey) | Self::Validator(hotkey) => address::abbreviate(hotkey.as_str()),
            Self::Pack(_, hash) => format!("{hash:.12}"),
            Self::Epoch(id) => id.to_string(),
        };
        format!("{} {name}", self.noun())
    }
}
