//! The names that commands have come across, kept for a shell to complete. They are the server's
//! text, and no more to be trusted here than in a reply. Whatever goes wrong is only a miss.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;

use serde::{Deserialize, Serialize};
use url::Url;

use super::Sources;
use super::replies::Shared;
use crate::cache::{Cache, Shelf};
use crate::ids::{Hotkey, PackHash};

const MAX_BYTES: usize = 1 << 20;
const MOST_PACKS: usize = 500;
const MOST_SCENARIOS: usize = 200;
const MOST_EPOCHS: usize = 50;

/// Each list has the latest to be seen first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownNames {
    pub validators: Vec<KnownValidator>,
    pub miners: BTreeMap<u16, Hotkey>,
    /// Each with its miner.
    pub packs: Vec<(PackHash, Hotkey)>,
    pub scenarios: Vec<String>,
    pub epochs: Vec<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownValidator {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub name: Option<String>,
}

impl KnownNames {
    /// Empty if none are kept in a form that this release can read.
    pub fn read(cache: &Cache, api: &Url) -> Self {
        let bytes = cache.read(Shelf::Names, api.as_str());
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    fn write(&self, cache: &Cache, api: &Url) {
        if let Ok(bytes) = serde_json::to_vec(self)
            && bytes.len() <= MAX_BYTES
        {
            cache.write(Shelf::Names, api.as_str(), &bytes);
        }
    }

    pub(super) fn add_pack(&mut self, hash: &Option<PackHash>, miner: Option<&Hotkey>) {
        self.packs.extend(hash.clone().zip(miner.cloned()));
    }

    fn add_miner(&mut self, uid: Option<u16>, hotkey: Option<&Hotkey>) {
        self.miners.extend(uid.zip(hotkey.cloned()));
    }

    fn updated_by(mut self, fresh: Self) -> Self {
        if !fresh.validators.is_empty() {
            self.validators = fresh.validators;
        }
        self.miners.extend(fresh.miners);
        add_in_front(&mut self.packs, fresh.packs, MOST_PACKS);
        add_in_front(&mut self.scenarios, fresh.scenarios, MOST_SCENARIOS);
        add_in_front(&mut self.epochs, fresh.epochs, MOST_EPOCHS);
        self
    }
}

/// What is known keeps its place, so that seeing it again writes nothing.
fn add_in_front<T: Clone + Eq + Hash>(known: &mut Vec<T>, fresh: Vec<T>, most: usize) {
    let mut met: HashSet<T> = known.iter().cloned().collect();
    let new = fresh.into_iter().filter(|item| met.insert(item.clone()));
    known.splice(0..0, new.collect::<Vec<_>>());
    known.truncate(most);
}

/// The reply, if it was asked for and can be believed.
fn believed<T>(reply: &Shared<T>) -> Option<&T> {
    Some(&reply.get()?.sound()?.data)
}

impl Sources {
    /// Adds the names in the replies so far to those that are kept. It makes no request.
    pub fn keep_names(&self, cache: &Cache) {
        let mut fresh = self.names.take();
        self.add_names_in_epochs(&mut fresh);
        self.add_names_in_lists(&mut fresh);
        if fresh == KnownNames::default() {
            return;
        }

        let known = KnownNames::read(cache, &self.api.base);
        let updated = known.clone().updated_by(fresh);
        if updated != known {
            updated.write(cache, &self.api.base);
        }
    }

    fn add_names_in_epochs(&self, names: &mut KnownNames) {
        let mut epochs = self.epochs.all();
        epochs.sort_by_key(|epoch| std::cmp::Reverse(epoch.id));

        let mut scenarios = HashSet::new();
        for epoch in epochs.iter().take(MOST_EPOCHS) {
            let row = &epoch.row;
            names.epochs.push(epoch.id);
            names.add_pack(&row.challenger_pack_hash, row.challenger_hotkey.as_ref());

            let votes = epoch.votes.iter();
            let results = votes.flat_map(|vote| vote.challenger.scenarios());
            let new = results.filter(|(name, _)| scenarios.insert(name));
            names.scenarios.extend(new.map(|(name, _)| name.clone()));
        }
    }

    fn add_names_in_lists(&self, names: &mut KnownNames) {
        let replies = &self.replies;
        for row in believed(&replies.validators).into_iter().flatten() {
            names.validators.push(KnownValidator {
                hotkey: row.hotkey.clone(),
                uid: row.uid,
                name: row.name.clone(),
            });
        }

        if let Some(seat) = believed(&replies.winner).and_then(|it| it.winner.as_ref()) {
            names.add_miner(seat.uid, seat.hotkey.as_ref());
            names.add_pack(&seat.pack_hash, seat.hotkey.as_ref());
        }
        for row in believed(&replies.queue).into_iter().flatten() {
            names.add_miner(row.miner_uid, row.miner_hotkey.as_ref());
            names.add_pack(&row.pack_hash, row.miner_hotkey.as_ref());
        }
        for row in believed(&replies.submissions).into_iter().flatten() {
            names.add_pack(&row.pack_hash, row.miner_hotkey.as_ref());
        }
        for row in believed(&replies.leaderboard)
            .iter()
            .flat_map(|it| &it.miners)
        {
            names.add_miner(row.uid, Some(&row.hotkey));
        }

        // Last, as it alone is sure who holds a UID today.
        for row in believed(&replies.roster).iter().flat_map(|it| &it.rows) {
            names.add_miner(row.uid, Some(&row.hotkey));
            names.add_pack(&row.pack_hash, Some(&row.hotkey));
        }
    }
}
