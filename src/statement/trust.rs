//! What the user believes before reading any statement. None of it may come from the provider.

use serde_json::{Map, Value};

use crate::address::Address;

#[derive(Clone)]
pub struct Trust {
    pub netuid: u16,
    /// The only key whose signature counts.
    pub master: Option<Address>,
    /// Who must get what is recycled.
    pub owner: Option<String>,
    /// Hotkeys and coldkeys that may not be paid.
    pub team: Vec<String>,
    /// `None` if the constitution is not to be checked.
    pub rails: Option<Map<String, Value>>,
}

/// A hotkey or coldkey. Statements may name keys by any text, as the format's examples do, so only
/// what is long enough to be meant as an address must be one.
pub fn parse_key(text: &str) -> Result<String, String> {
    const LONGEST_LABEL: usize = 20;

    let text = text.trim();
    if text.is_empty() {
        return Err("expected a hotkey or a coldkey".to_owned());
    }
    if text.chars().count() > LONGEST_LABEL {
        text.parse::<Address>()?;
    }
    Ok(text.to_owned())
}

pub fn parse_keys(text: &str) -> Result<Vec<String>, String> {
    let keys = text.split(',').filter(|key| !key.trim().is_empty());
    keys.map(parse_key).collect()
}

pub fn parse_rails(text: &str) -> Result<Option<Map<String, Value>>, String> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    match serde_json::from_str(text) {
        Ok(rails) => Ok(Some(rails)),
        Err(_) => Err("expected `off`, or a JSON object such as {\"band_bps\": 2500}".to_owned()),
    }
}
