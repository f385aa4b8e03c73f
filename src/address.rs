//! SS58 addresses: how hotkeys and coldkeys are written.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::schema;

use blake2::{Blake2b512, Digest};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const BITTENSOR_PREFIX: u8 = 42;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub [u8; 32]);

fn checksum(body: &[u8]) -> [u8; 2] {
    let digest = Blake2b512::new()
        .chain_update(b"SS58PRE")
        .chain_update(body)
        .finalize();
    [digest[0], digest[1]]
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let length = text.chars().count();
        if !(46..=49).contains(&length) {
            return Err(format!("a hotkey has 48 characters, and this has {length}"));
        }
        let mistyped =
            || "bad checksum: a character of this hotkey is mistyped, missing or extra".to_owned();
        let bytes = bs58::decode(text).into_vec().map_err(|_| mistyped())?;
        match bytes.split_at_checked(33) {
            Some((body, sum)) if sum == checksum(body) && body[0] == BITTENSOR_PREFIX => {
                body[1..].try_into().map(Self).map_err(|_| mistyped())
            }
            Some((body, sum)) if sum == checksum(body) => Err(
                "this address is written for another network; Bittensor's start with 5".to_owned(),
            ),
            _ => Err(mistyped()),
        }
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [&[BITTENSOR_PREFIX][..], &self.0].concat();
        bytes.extend(checksum(&bytes));
        f.write_str(&bs58::encode(bytes).into_string())
    }
}

impl Serialize for Address {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

schema::same_as!(Address, String);

impl<'de> Deserialize<'de> for Address {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// Enough of an address to recognise it.
pub fn abbreviate(address: &str) -> String {
    let chars: Vec<char> = address.chars().collect();
    match chars.len() {
        0..=11 => address.to_owned(),
        length => chars[..6]
            .iter()
            .chain(&['…'])
            .chain(&chars[length - 4..])
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALICE: &str = "5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY";

    #[test]
    fn a_known_address_round_trips() {
        let address: Address = ALICE.parse().unwrap();
        assert_eq!(hex::encode(&address.0[..4]), "d43593c7");
        assert_eq!(address.to_string(), ALICE);
    }

    #[test]
    fn any_one_wrong_character_is_a_bad_checksum() {
        for position in 0..ALICE.len() {
            let mut typed = ALICE.to_owned();
            typed.replace_range(position..=position, "k");
            assert!(
                typed
                    .parse::<Address>()
                    .unwrap_err()
                    .contains("bad checksum"),
                "{typed}"
            );
        }
    }
}
