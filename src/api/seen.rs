//! The names that commands have come across, kept for a shell to complete. They are the server's
//! text, and no more to be trusted here than in a reply. Whatever goes wrong is only a miss.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::path::Path;

use serde::{Deserialize, Serialize};
use url::Url;

use super::{Api, Once, Reply};
use crate::cache::{Cache, Shelf};
use crate::ids::{Hotkey, PackHash};

const MAX_BYTES: usize = 1 << 20;
const MOST_PACKS: usize = 500;
const MOST_SCENARIOS: usize = 200;
const MOST_EPOCHS: usize = 50;

/// Each list has the latest to be seen first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub validators: Vec<SeenValidator>,
    pub miners: BTreeMap<u16, Hotkey>,
    /// Each with its miner.
    pub packs: Vec<(PackHash, Hotkey)>,
    pub scenarios: Vec<String>,
    pub epochs: Vec<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SeenValidator {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub name: Option<String>,
}

impl Seen {
    /// Empty if none are kept in a form that this release can read.
    pub fn read(cache_folder: &Path, api: &Url) -> Self {
        let bytes = Cache::new(cache_folder, false).read(Shelf::Names, api.as_str());
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    fn write(&self, cache_folder: &Path, api: &Url) {
        if let Ok(bytes) = serde_json::to_vec(self)
            && bytes.len() <= MAX_BYTES
        {
            Cache::new(cache_folder, false).write(Shelf::Names, api.as_str(), &bytes);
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
fn believed<T>(request: &Once<Reply<T>>) -> Option<&T> {
    let reply = request.0.get()?.as_ref().ok()?;
    (!reply.is_doubtful()).then_some(&reply.data)
}

impl Api {
    /// Adds the names in this look's replies to those that are kept. It makes no request.
    pub fn keep_names(&self, cache_folder: &Path) {
        let mut fresh = self.look.seen.take();
        self.add_names_in_epochs(&mut fresh);
        self.add_names_in_lists(&mut fresh);
        if fresh == Seen::default() {
            return;
        }

        let known = Seen::read(cache_folder, &self.base);
        let updated = known.clone().updated_by(fresh);
        if updated != known {
            updated.write(cache_folder, &self.base);
        }
    }

    fn add_names_in_epochs(&self, seen: &mut Seen) {
        let requests = self.look.epochs.borrow();
        let loaded = requests.values().filter_map(|it| it.0.get()?.as_ref().ok());
        let mut epochs: Vec<_> = loaded.collect();
        epochs.sort_by_key(|epoch| std::cmp::Reverse(epoch.id));

        let mut scenarios = HashSet::new();
        for epoch in epochs.into_iter().take(MOST_EPOCHS) {
            let row = &epoch.row;
            seen.epochs.push(epoch.id);
            seen.add_pack(&row.challenger_pack_hash, row.challenger_hotkey.as_ref());

            let votes = epoch.votes.iter();
            let results = votes.flat_map(|vote| &vote.challenger.scenario_results.named);
            let new = results.filter(|(name, _)| scenarios.insert(name));
            seen.scenarios.extend(new.map(|(name, _)| name.clone()));
        }
    }

    fn add_names_in_lists(&self, seen: &mut Seen) {
        let look = &self.look;
        for row in believed(&look.validators).into_iter().flatten() {
            seen.validators.push(SeenValidator {
                hotkey: row.hotkey.clone(),
                uid: row.uid,
                name: row.name.clone(),
            });
        }

        if let Some(seat) = believed(&look.winner).and_then(|it| it.winner.as_ref()) {
            seen.add_miner(seat.uid, seat.hotkey.as_ref());
            seen.add_pack(&seat.pack_hash, seat.hotkey.as_ref());
        }
        for row in believed(&look.queue).into_iter().flatten() {
            seen.add_miner(row.miner_uid, row.miner_hotkey.as_ref());
            seen.add_pack(&row.pack_hash, row.miner_hotkey.as_ref());
        }
        for row in believed(&look.submissions).into_iter().flatten() {
            seen.add_pack(&row.pack_hash, row.miner_hotkey.as_ref());
        }
        for row in believed(&look.leaderboard).iter().flat_map(|it| &it.miners) {
            seen.add_miner(row.uid, Some(&row.hotkey));
        }

        // Last, as it alone is sure who holds a UID today.
        for row in believed(&look.roster).iter().flat_map(|it| &it.rows) {
            seen.add_miner(row.uid, Some(&row.hotkey));
            seen.add_pack(&row.pack_hash, Some(&row.hotkey));
        }
    }
}
