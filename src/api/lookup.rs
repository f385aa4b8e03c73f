//! From what a user types, a UID or the start of a hash, to what the API wants.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::Api;
use super::logs::{LogFilter, PAGE};
use super::statuses::LogKind;
use super::validators::Validator;
use crate::address::Address;
use crate::error::{Absent, Error, Result};
use crate::ids::{Hotkey, PackHash};

const HASH_DIGITS: usize = 64;
const LEAST_HASH_DIGITS: usize = 4;
const LONGEST_NAME_LIKE_HOTKEY: usize = 20;

/// A hotkey, or the UID that it holds.
#[derive(Clone, Copy, Debug)]
pub enum Who {
    Uid(u16),
    Hotkey(Address),
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return text
                .parse()
                .map(Who::Uid)
                .map_err(|_| "a UID is at most 65535".to_owned());
        }
        if text.contains(['…', '~']) {
            return Err("this hotkey is cut short; give all of it, or its UID".to_owned());
        }
        text.parse().map(Who::Hotkey)
    }
}

/// A validator's hotkey, UID or name.
#[derive(Clone, Debug)]
pub enum WhichValidator {
    Exactly(Who),
    /// The whole name or a part of it, in any case.
    Named(String),
}

impl FromStr for WhichValidator {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let problem = match text.parse() {
            Ok(who) => return Ok(Self::Exactly(who)),
            Err(problem) => problem,
        };

        // What was meant for a hotkey or a UID is told what is wrong with it as one.
        let is_one_word = text.chars().all(char::is_alphanumeric);
        let is_like_hotkey = text.starts_with('5')
            && (text.contains(['…', '~'])
                || (is_one_word && text.len() > LONGEST_NAME_LIKE_HOTKEY));
        if is_like_hotkey || text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(problem);
        }
        Ok(Self::Named(text.to_owned()))
    }
}

/// A pack hash or its start, in lower case.
#[derive(Clone, Debug)]
pub struct HashPrefix(String);

impl HashPrefix {
    fn whole(&self) -> Option<PackHash> {
        (self.0.len() == HASH_DIGITS).then(|| PackHash::new(&self.0))
    }

    fn matches(&self, hash: &PackHash) -> bool {
        hash.as_str().starts_with(&self.0)
    }
}

impl FromStr for HashPrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text
            .trim()
            .trim_start_matches("0x")
            .trim_end_matches(['…', '.']);
        let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_hex || !(LEAST_HASH_DIGITS..=HASH_DIGITS).contains(&digits.len()) {
            return Err("a pack hash is 64 hex digits, or at least the first 4 of them".to_owned());
        }
        Ok(Self(digits.to_ascii_lowercase()))
    }
}

impl Display for HashPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pack on the subnet, and who sent it.
pub struct PackId {
    pub hotkey: Hotkey,
    pub hash: PackHash,
}

impl PackId {
    pub fn if_known(hotkey: Option<&Hotkey>, hash: Option<&PackHash>) -> Option<Self> {
        Some(Self {
            hotkey: hotkey?.clone(),
            hash: hash?.clone(),
        })
    }
}

/// The ways in which a user can name a pack.
pub enum WhichPack {
    Winners,
    /// The one that this miner sent last.
    Current(Who),
    ByHash(HashPrefix, Option<Who>),
}

impl Api {
    pub async fn miner_hotkey(&self, who: Who) -> Result<Hotkey> {
        let uid = match who {
            Who::Hotkey(address) => return Ok(address.into()),
            Who::Uid(uid) => uid,
        };
        let holder = self.roster().await?.hotkey(uid);
        holder.cloned().ok_or_else(|| {
            Error::not_found(format!("nobody holds UID {uid}"))
                .hint("check the number, or give the hotkey")
        })
    }

    pub async fn miner_hotkey_if_named(&self, who: Option<Who>) -> Result<Option<Hotkey>> {
        match who {
            Some(who) => self.miner_hotkey(who).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn validator_hotkey(&self, which: &WhichValidator) -> Result<Hotkey> {
        let uid = match which {
            WhichValidator::Exactly(Who::Hotkey(address)) => return Ok((*address).into()),
            WhichValidator::Exactly(Who::Uid(uid)) => *uid,
            WhichValidator::Named(name) => return by_name(self.validators().await?, name),
        };
        match self
            .validators()
            .await?
            .iter()
            .find(|row| row.uid == Some(uid))
        {
            Some(validator) => Ok(validator.hotkey.clone()),
            None => Err(
                Error::not_found(format!("no validator has UID {uid}")).hint(format!(
                    "`trajrl subnet validators` lists them; \
                 for a miner, try `trajrl subnet miner {uid}`"
                )),
            ),
        }
    }

    pub async fn validator_hotkey_if_named(
        &self,
        which: Option<&WhichValidator>,
    ) -> Result<Option<Hotkey>> {
        match which {
            Some(which) => self.validator_hotkey(which).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn pack_id(&self, which: &WhichPack) -> Result<PackId> {
        match which {
            WhichPack::Winners => self.winners_id().await,
            WhichPack::Current(who) => self.current_pack(self.miner_hotkey(*who).await?).await,
            WhichPack::ByHash(prefix, who) => {
                let miner = self.miner_hotkey_if_named(*who).await?;
                self.find_pack(prefix, miner.as_ref()).await
            }
        }
    }

    pub async fn pack_of_uid(&self, uid: u16) -> Result<PackId> {
        self.pack_id(&WhichPack::Current(Who::Uid(uid))).await
    }

    async fn current_pack(&self, miner: Hotkey) -> Result<PackId> {
        let record = self.miner(&miner).await?.data;
        let mut submitted = record.recent_submissions.into_iter();
        match record
            .pack_hash
            .or_else(|| submitted.find_map(|row| row.pack_hash))
        {
            Some(hash) => Ok(PackId {
                hotkey: miner,
                hash,
            }),
            None => Err(Error::not_found(format!("{miner} has submitted no pack"))
                .hint("`trajrl subnet submissions` lists miners that have")),
        }
    }

    /// The whole hash for a filter, where it does not matter who sent the pack.
    pub async fn whole_hash(
        &self,
        prefix: &HashPrefix,
        miner: Option<&Hotkey>,
    ) -> Result<PackHash> {
        match prefix.whole() {
            Some(hash) => Ok(hash),
            None => Ok(self.find_pack(prefix, miner).await?.hash),
        }
    }

    /// The API matches only whole hashes, so a prefix is looked for wherever hashes are listed.
    pub async fn find_pack(&self, prefix: &HashPrefix, miner: Option<&Hotkey>) -> Result<PackId> {
        if let Some(id) = PackId::if_known(miner, prefix.whole().as_ref()) {
            return Ok(id);
        }

        let mut senders = BTreeMap::new();
        let mut failure = None;
        for listing in self.listed_packs(prefix, miner).await {
            match listing {
                Ok(packs) => {
                    let theirs = packs
                        .into_iter()
                        .filter(|id| miner.is_none_or(|miner| *miner == id.hotkey));
                    let matching = theirs.filter(|id| prefix.matches(&id.hash));
                    senders.extend(matching.map(|id| (id.hash, id.hotkey)));
                }
                Err(error)
                    if error.is_absent(Absent::Endpoint) || error.is_absent(Absent::Record) => {}
                Err(error) => failure = Some(error),
            }
        }

        if senders.is_empty() {
            match Box::pin(self.packs_in_epochs(prefix, miner)).await {
                Ok(packs) => senders.extend(packs.into_iter().map(|id| (id.hash, id.hotkey))),
                Err(error) => failure = failure.or(Some(error)),
            }
        }

        if senders.len() > 1 {
            let starts: Vec<_> = senders.keys().map(|hash| format!("{hash:.16}")).collect();
            let message = format!(
                "{prefix} is the start of several packs: {}",
                starts.join(", ")
            );
            return Err(Error::invalid(message).hint("give more of the hash"));
        }
        if let Some((hash, hotkey)) = senders.pop_first() {
            return Ok(PackId { hotkey, hash });
        }

        let owner = miner
            .map(|miner| format!(" of {miner}"))
            .unwrap_or_default();
        let unmatched = Error::not_found(format!(
            "no recent pack{owner} has a hash that starts with {prefix}"
        ))
        .hint("for an older pack, run `trajrl history sync`, or give its miner and its whole hash");
        Err(failure.unwrap_or(unmatched))
    }

    /// The more trustworthy last: where two hotkeys sent one pack, the one evaluated owns it.
    async fn listed_packs(
        &self,
        prefix: &HashPrefix,
        miner: Option<&Hotkey>,
    ) -> [Result<Vec<PackId>>; 6] {
        let listings = tokio::join!(
            self.packs_on_roster(),
            self.packs_submitted(),
            self.packs_of_miner(miner),
            async { Ok(self.packs_remembered(prefix)) },
            self.packs_logged(prefix, miner),
            self.packs_that_won(),
        );
        listings.into()
    }

    async fn packs_on_roster(&self) -> Result<Vec<PackId>> {
        let rows = self.roster().await?.rows.iter();
        Ok(rows
            .filter_map(|row| PackId::if_known(Some(&row.hotkey), row.pack_hash.as_ref()))
            .collect())
    }

    async fn packs_submitted(&self) -> Result<Vec<PackId>> {
        let rows = self.newest_submissions().await?.iter();
        Ok(rows
            .filter_map(|row| PackId::if_known(row.miner_hotkey.as_ref(), row.pack_hash.as_ref()))
            .collect())
    }

    async fn packs_of_miner(&self, miner: Option<&Hotkey>) -> Result<Vec<PackId>> {
        let Some(hotkey) = miner else {
            return Ok(Vec::new());
        };
        let record = self.miner(hotkey).await?;
        let recent = record.recent_submissions.iter().map(|row| &row.pack_hash);
        let hashes = recent.chain([&record.pack_hash]);
        Ok(hashes
            .filter_map(|hash| PackId::if_known(miner, hash.as_ref()))
            .collect())
    }

    async fn packs_logged(
        &self,
        prefix: &HashPrefix,
        miner: Option<&Hotkey>,
    ) -> Result<Vec<PackId>> {
        let whole = prefix.whole();
        let filter = LogFilter {
            miner,
            kind: Some(&LogKind::Miner),
            pack_hash: whole.as_ref(),
            ..LogFilter::default()
        };
        let logs = self.logs(filter, PAGE).await?;
        Ok(logs
            .iter()
            .filter_map(|log| PackId::if_known(log.miner_hotkey.as_ref(), log.pack_hash.as_ref()))
            .collect())
    }

    fn packs_remembered(&self, prefix: &HashPrefix) -> Vec<PackId> {
        let packs = self.recall(|history| history.packs_starting_with(&prefix.0));
        let packs = packs.into_iter().flatten();
        packs
            .map(|(hotkey, hash)| PackId { hotkey, hash })
            .collect()
    }

    async fn packs_in_epochs(
        &self,
        prefix: &HashPrefix,
        miner: Option<&Hotkey>,
    ) -> Result<Vec<PackId>> {
        let epochs = self.epochs_of_hash(&prefix.0).await?;
        let rows = epochs.iter().map(|epoch| &epoch.row);
        Ok(rows
            .filter(|row| miner.is_none_or(|miner| row.has_challenger(miner)))
            .filter_map(|row| {
                PackId::if_known(
                    row.challenger_hotkey.as_ref(),
                    row.challenger_pack_hash.as_ref(),
                )
            })
            .collect())
    }

    async fn packs_that_won(&self) -> Result<Vec<PackId>> {
        let rows = self.history().await?.iter();
        Ok(rows
            .filter_map(|row| {
                PackId::if_known(Some(&row.winner_hotkey), row.winner_pack_hash.as_ref())
            })
            .collect())
    }
}

/// Validators name themselves, so two can have one name, and neither is then taken for the other.
fn by_name(validators: &[Validator], wanted: &str) -> Result<Hotkey> {
    let lower_case = wanted.to_lowercase();
    let named: Vec<_> = validators
        .iter()
        .filter_map(|row| Some((row.name.as_ref()?, row)))
        .collect();

    let mut matches = named.clone();
    matches.retain(|(name, _)| name.to_lowercase().contains(&lower_case));
    if matches
        .iter()
        .any(|(name, _)| name.to_lowercase() == lower_case)
    {
        matches.retain(|(name, _)| name.to_lowercase() == lower_case);
    }

    let list = |rows: &[(&String, &Validator)]| {
        let described = rows
            .iter()
            .map(|(name, row)| format!("{name} ({})", row.hotkey.label(row.uid)));
        described.collect::<Vec<_>>().join(", ")
    };
    match matches[..] {
        [(_, only)] => Ok(only.hotkey.clone()),
        [] if named.is_empty() => {
            Err(Error::not_found("no validator has a name").hint("give its UID or hotkey"))
        }
        [] => Err(
            Error::not_found(format!("no validator is called `{wanted}`"))
                .hint(format!("there are: {}", list(&named))),
        ),
        _ => Err(
            Error::invalid(format!("`{wanted}` could be any of {}", list(&matches)))
                .hint("give its UID or hotkey"),
        ),
    }
}
