//! From what a user types, a UID or the start of a hash, to what the API wants.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::Api;
use super::logs::LogFilter;
use crate::address::Address;
use crate::error::{Absent, Error, OrNone, Result};

/// A hotkey, or the UID that it holds.
#[derive(Clone, Copy, Debug)]
pub enum Who {
    Uid(u16),
    Hotkey(Address),
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim() {
            digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                digits
                    .parse()
                    .map(Who::Uid)
                    .map_err(|_| "a UID is at most 65535".to_owned())
            }
            cut if cut.contains(['…', '~']) => {
                Err("this hotkey is cut short; give all of it, or its UID".to_owned())
            }
            address => address.parse().map(Who::Hotkey),
        }
    }
}

/// A pack hash or its start, in lower case.
#[derive(Clone, Debug)]
pub struct HashPrefix(String);

impl HashPrefix {
    fn whole(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|hash| hash.len() == 64)
    }
}

impl FromStr for HashPrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text
            .trim()
            .trim_start_matches("0x")
            .trim_end_matches(['…', '.']);
        if (4..=64).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Ok(Self(digits.to_ascii_lowercase()))
        } else {
            Err("a pack hash is 64 hex digits, or at least the first 4 of them".to_owned())
        }
    }
}

impl Display for HashPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pack on the subnet, and who sent it.
pub struct PackId {
    pub hotkey: String,
    pub hash: String,
}

/// Pack hashes, each with its hotkey.
type Sightings = Vec<(Option<String>, String)>;

impl Api {
    pub async fn miner_hotkey(&self, who: Who) -> Result<String> {
        match who {
            Who::Hotkey(address) => Ok(address.to_string()),
            Who::Uid(uid) => self
                .roster()
                .await?
                .hotkey(uid)
                .map(str::to_owned)
                .ok_or_else(|| {
                    Error::not_found(format!("nobody holds UID {uid}"))
                        .hint("check the number, or give the hotkey")
                }),
        }
    }

    pub async fn validator_hotkey(&self, who: Who) -> Result<String> {
        match who {
            Who::Hotkey(address) => Ok(address.to_string()),
            Who::Uid(uid) => {
                let validators = self.validators().await?;
                validators.iter().find(|row| row.uid == Some(uid)).map(|row| row.hotkey.clone()).ok_or_else(|| {
                    Error::not_found(format!("no validator has UID {uid}")).hint(format!(
                        "`trajrl subnet validators` lists them; for a miner, try `trajrl subnet miner {uid}`"
                    ))
                })
            }
        }
    }

    /// The whole hash for a filter, where it does not matter who sent the pack.
    pub async fn whole_hash(&self, prefix: &HashPrefix, miner: Option<&str>) -> Result<String> {
        match prefix.whole() {
            Some(hash) => Ok(hash.to_owned()),
            None => Ok(self.find_pack(prefix, miner).await?.hash),
        }
    }

    pub async fn pack_of_uid(&self, uid: u16) -> Result<PackId> {
        self.current_pack(self.miner_hotkey(Who::Uid(uid)).await?)
            .await
    }

    /// The pack that `miner` sent last.
    pub async fn current_pack(&self, miner: String) -> Result<PackId> {
        let record = self.miner(&miner).await?.data;
        match record.pack_hash.or_else(|| {
            record
                .recent_submissions
                .into_iter()
                .find_map(|row| row.pack_hash)
        }) {
            Some(hash) => Ok(PackId {
                hotkey: miner,
                hash,
            }),
            None => Err(Error::not_found(format!("{miner} has submitted no pack"))
                .hint("`trajrl subnet submissions` lists miners that have")),
        }
    }

    /// The API matches only whole hashes, so a prefix is looked for wherever hashes are listed.
    pub async fn find_pack(&self, prefix: &HashPrefix, miner: Option<&str>) -> Result<PackId> {
        if let (Some(hash), Some(hotkey)) = (prefix.whole(), miner) {
            return Ok(PackId {
                hotkey: hotkey.to_owned(),
                hash: hash.to_owned(),
            });
        }
        let (mut matches, mut failure) = (BTreeMap::new(), None);
        for source in self.sightings(prefix, miner).await {
            match source
                .or_none(Absent::Record)
                .or_none(Absent::Endpoint)
                .map(Option::flatten)
            {
                Ok(found) => {
                    matches.extend(found.into_iter().flatten().filter_map(|(hash, hotkey)| {
                        let is_theirs =
                            miner.is_none_or(|miner| miner == hotkey) && !hotkey.is_empty();
                        Some((
                            hash.filter(|hash| is_theirs && hash.starts_with(&prefix.0))?,
                            hotkey,
                        ))
                    }))
                }
                Err(error) => failure = Some(error),
            }
        }
        if matches.len() > 1 {
            let starts: Vec<_> = matches.keys().map(|hash| format!("{hash:.16}")).collect();
            return Err(Error::invalid(format!(
                "{prefix} is the start of several packs: {}",
                starts.join(", ")
            ))
            .hint("give more of the hash"));
        }
        matches
            .pop_first()
            .map(|(hash, hotkey)| PackId { hotkey, hash })
            .ok_or_else(|| {
                failure.unwrap_or_else(|| {
                    let owner = miner
                        .map(|miner| format!(" of {miner}"))
                        .unwrap_or_default();
                    Error::not_found(format!(
                        "no recent pack{owner} has a hash that starts with {prefix}"
                    ))
                    .hint("for an older pack, give its miner and its whole hash")
                })
            })
    }

    /// The more trustworthy last: where two hotkeys sent one pack, the one that was evaluated owns it.
    async fn sightings(&self, prefix: &HashPrefix, miner: Option<&str>) -> [Result<Sightings>; 5] {
        let submissions = async {
            let rows = self.submissions().await?.data;
            Ok(rows
                .into_iter()
                .map(|row| (row.pack_hash, row.miner_hotkey))
                .collect())
        };
        let roster = async {
            Ok(self
                .roster()
                .await?
                .rows
                .iter()
                .map(|row| (row.pack_hash.clone(), row.hotkey.clone()))
                .collect())
        };
        let own = async {
            let Some(hotkey) = miner else {
                return Ok(Vec::new());
            };
            let record = self.miner(hotkey).await?.data;
            let hashes = record
                .recent_submissions
                .into_iter()
                .map(|row| row.pack_hash)
                .chain([record.pack_hash]);
            Ok(hashes.map(|hash| (hash, hotkey.to_owned())).collect())
        };
        let logs = async {
            let filter = LogFilter {
                miner,
                kind: Some("miner"),
                pack_hash: prefix.whole(),
                ..LogFilter::default()
            };
            let rows = self.logs(filter, 200).await?.data;
            Ok(rows
                .into_iter()
                .map(|row| (row.pack_hash, row.miner_hotkey.unwrap_or_default()))
                .collect())
        };
        let winners = async {
            let rows = self.longest_history().await?;
            Ok(rows
                .iter()
                .map(|row| (row.winner_pack_hash.clone(), row.winner_hotkey.clone()))
                .collect())
        };
        tokio::join!(roster, submissions, own, logs, winners).into()
    }
}
