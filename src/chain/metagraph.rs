//! Reading a subnet's state. Public nodes allow about one call a second, so it takes six calls in
//! two round trips, however many neurons there are.

use std::collections::BTreeMap;

use scale_decode::DecodeAsType;

use super::listing::StoredValues;
use super::state::{ChainState, CommitReveal, Neuron, PendingCommit, SubnetSettings};
use super::{Alpha, Block, SUBTENSOR, Tao, no_subnet};
use crate::address::Address;
use crate::error::{Error, Result};
use crate::stats::round;

/// Only time-locked commits are read. A commit of a hash, which a validator reveals itself, never
/// shows as pending.
const COMMITS: &str = "TimelockedWeightCommits";
const SWAPS: &str = "HotkeySuccessor";
/// What `get_metagraph` leaves out, by netuid. Older runtimes lack most of these.
const SUBNET_ENTRIES: [&str; 9] = [
    "ValidatorTrust",
    "MinerBurned",
    "RecycleOrBurn",
    "SubnetEmissionEnabled",
    "OwnerCutEnabled",
    "MinNonImmuneUids",
    "ImmuneOwnerUidsLimit",
    "LastEpochBlock",
    "PendingEpochAt",
];
const GLOBAL_ENTRIES: [&str; 2] = ["StakeThreshold", "SubnetOwnerCut"];
/// The runtime allows as much. A node that sends more is cut short.
const LONGEST_NAME: usize = 256;

/// Its hotkey, its block, the sealed weights, and the round of drand that opens them.
type StoredCommit = ([u8; 32], u64, Vec<u8>, u64);

/// The settings, then a list for each figure, by UID. A list may be short, so none is indexed.
#[derive(DecodeAsType)]
struct RawMetagraph {
    name: Vec<u8>,
    owner_hotkey: [u8; 32],
    owner_coldkey: [u8; 32],
    network_registered_at: u64,
    tempo: u64,
    last_step: u64,
    activity_cutoff: u64,
    immunity_period: u64,
    max_uids: u16,
    max_validators: u16,
    burn: u64,
    alpha_out_emission: u64,
    commit_reveal_weights_enabled: bool,
    commit_reveal_period: u64,
    hotkeys: Vec<[u8; 32]>,
    coldkeys: Vec<[u8; 32]>,
    identities: Vec<Option<RawIdentity>>,
    active: Vec<bool>,
    validator_permit: Vec<bool>,
    last_update: Vec<u64>,
    emission: Vec<u64>,
    dividends: Vec<u16>,
    incentives: Vec<u16>,
    consensus: Vec<u16>,
    block_at_registration: Vec<u64>,
    alpha_stake: Vec<u64>,
    tao_stake: Vec<u64>,
    total_stake: Vec<u64>,
}

#[derive(DecodeAsType)]
struct RawIdentity {
    name: Vec<u8>,
}

/// A number with 32 binary places.
#[derive(DecodeAsType)]
struct Proportion {
    bits: u128,
}

#[derive(DecodeAsType, PartialEq)]
enum RecycleOrBurn {
    Burn,
    Recycle,
}

/// The figures that could not be read, and why.
#[derive(Default)]
struct Unread(BTreeMap<String, String>);

impl Unread {
    fn note<T>(&mut self, figure: &str, outcome: Result<T>) -> Option<T> {
        let note = |error: &Error| drop(self.0.insert(figure.to_owned(), error.to_string()));
        outcome.inspect_err(note).ok()
    }

    /// An entry's value or its default. `None` on a runtime that lacks it, which is no gap.
    fn entry<V: DecodeAsType>(&mut self, values: &StoredValues<'_>, entry: &str) -> Option<V> {
        self.note(entry, values.only(SUBTENSOR, entry)).flatten()
    }
}

impl Block {
    /// The neurons alone, with no vtrust, in one call.
    pub async fn neurons(&self, netuid: u16) -> Result<Vec<Neuron>> {
        Ok(self.raw_metagraph(netuid).await?.neurons(&[]))
    }

    async fn raw_metagraph(&self, netuid: u16) -> Result<RawMetagraph> {
        let raw: Option<RawMetagraph> = self
            .call("SubnetInfoRuntimeApi", "get_metagraph", (netuid,))
            .await?;
        raw.ok_or_else(|| no_subnet(netuid))
    }

    pub async fn state(&self, netuid: u16) -> Result<ChainState> {
        let own = SUBNET_ENTRIES.map(|entry| self.key(SUBTENSOR, entry, (netuid,)));
        let global = GLOBAL_ENTRIES.map(|entry| self.key(SUBTENSOR, entry, ()));
        let keys = own.into_iter().chain(global).chain([self.time_key()]);
        let (raw, values, price, commit_keys, swap_keys) = tokio::join!(
            self.raw_metagraph(netuid),
            self.values(keys.flatten().collect()),
            self.price(netuid),
            self.keys(SUBTENSOR, COMMITS, (netuid,)),
            self.keys_if_offered(SWAPS, netuid)
        );
        let (raw, values) = (raw?, values?);

        let uids = (0..=u16::MAX).take(raw.hotkeys.len());
        let weight_keys = uids.filter_map(|uid| self.key(SUBTENSOR, "Weights", (netuid, uid)));
        let listed = [&commit_keys, &swap_keys].into_iter().flatten().flatten();
        let rows = self.values(weight_keys.chain(listed.cloned()).collect());
        let rows = rows.await;
        let rows = rows.as_ref().map_err(Error::clone);

        let mut unread = Unread::default();
        raw.note_short_lists(&mut unread);
        let vtrust = unread.note("vtrust", vtrust(&values, raw.hotkeys.len()));
        let swaps = swap_keys.and_then(|_| rows.clone()?.rows(SUBTENSOR, SWAPS));
        let swaps = unread.note("hotkey swaps", swaps).unwrap_or_default();
        let commits = match commit_keys.and_then(|keys| commits(rows.clone()?, keys.len())) {
            // Without commit-reveal the chain takes no commit, so nothing is lost.
            _ if !raw.commit_reveal_weights_enabled => Ok(Vec::new()),
            outcome => outcome,
        };
        let weights = rows.and_then(|rows| rows.rows(SUBTENSOR, "Weights"));
        let burned = values.only_if_stored::<Proportion>(SUBTENSOR, "MinerBurned");
        let burned = unread.note("MinerBurned", burned).flatten();

        Ok(ChainState {
            genesis: format!("{:#x}", self.node.genesis),
            netuid,
            name: name(&raw.name),
            registered_at_block: raw.network_registered_at,
            block: self.number(),
            made_at: unread.note("the block's time", self.time_in(&values)),
            runtime: self.at.spec_version(),
            owner_hotkey: Address(raw.owner_hotkey),
            owner_coldkey: Address(raw.owner_coldkey),
            settings: raw.settings(&values, &mut unread),
            last_tempo_block: raw.last_step,
            next_tempo_block: self.next_tempo(netuid, raw.tempo, &values, &mut unread),
            miner_burned: burned.map(|it| round((it.bits as f64 / 2_f64.powi(32)).min(1.0))),
            price: self
                .has_price()
                .then(|| unread.note("the price", price))
                .flatten(),
            alpha_per_block: Alpha(raw.alpha_out_emission),
            neurons: raw.neurons(&vtrust.unwrap_or_default()),
            weights: unread.note("weights", weights).map(BTreeMap::from_iter),
            pending_commits: unread.note("pending commits", commits),
            swaps: swaps
                .into_iter()
                .map(|(old, new)| (Address(old), Address(new)))
                .collect(),
            hyperparameters: None,
            holdings: Vec::new(),
            acquaintances: Vec::new(),
            unread: unread.0,
        })
    }

    async fn keys_if_offered(&self, entry: &str, netuid: u16) -> Result<Vec<Vec<u8>>> {
        if !self.has_storage(SUBTENSOR, entry) {
            return Ok(Vec::new());
        }
        self.keys(SUBTENSOR, entry, (netuid,)).await
    }

    fn next_tempo(
        &self,
        netuid: u16,
        tempo: u64,
        values: &StoredValues<'_>,
        unread: &mut Unread,
    ) -> Option<u64> {
        let block = self.number();
        if tempo == 0 {
            return None;
        }

        // Before spec 424, a tempo ended at a fixed place in a cycle of one block more.
        if !self.has_storage(SUBTENSOR, "LastEpochBlock") {
            let place = block.checked_add(u64::from(netuid) + 2)? % tempo.checked_add(1)?;
            return block.checked_add(1 + tempo - place);
        }

        let last: u64 = unread.entry(values, "LastEpochBlock")?;
        let brought_forward = unread.entry(values, "PendingEpochAt").filter(|at| *at > 0);
        let due = last.saturating_add(tempo);
        Some(due.min(brought_forward.unwrap_or(due))).filter(|due| *due >= block)
    }
}

impl ChainState {
    /// Whether each of its `settings` is the chain's, and none stands in for one that was not read.
    pub fn has_whole_settings(&self) -> bool {
        let mut entries = SUBNET_ENTRIES.iter().chain(&GLOBAL_ENTRIES);
        !entries.any(|entry| self.unread.contains_key(*entry))
    }
}

fn vtrust(values: &StoredValues<'_>, neurons: usize) -> Result<Vec<u16>> {
    let scores: Vec<u16> = values
        .only(SUBTENSOR, "ValidatorTrust")?
        .unwrap_or_default();
    if scores.len() < neurons {
        return Err(Error::unavailable("the chain has none for this subnet yet"));
    }
    Ok(scores)
}

/// The pending commits in `rows`, of which the node has listed `queues`.
fn commits(rows: &StoredValues<'_>, queues: usize) -> Result<Vec<(Address, PendingCommit)>> {
    let by_tempo: Vec<(u64, Vec<StoredCommit>)> = rows.rows(SUBTENSOR, COMMITS)?;
    if by_tempo.len() < queues {
        return Err(Error::unavailable(
            "the node lists entries that it does not give",
        ));
    }

    let mut commits = Vec::new();
    for (hotkey, block, _, reveal_round) in by_tempo.into_iter().flat_map(|(_, queue)| queue) {
        let commit = PendingCommit {
            block,
            reveal_round,
        };
        commits.push((Address(hotkey), commit));
    }
    commits.sort_by_key(|(_, commit)| commit.block);
    Ok(commits)
}

impl RawMetagraph {
    fn neurons(&self, vtrust: &[u16]) -> Vec<Neuron> {
        let neuron = |(uid, hotkey): (u16, &[u8; 32])| {
            let row = usize::from(uid);
            let alpha = |list: &[u64]| list.get(row).copied().map(Alpha);
            let score = |list: &[u16]| list.get(row).copied().map(fraction);
            let identity = self.identities.get(row).and_then(Option::as_ref);

            Neuron {
                uid,
                hotkey: Address(*hotkey),
                coldkey: self.coldkeys.get(row).copied().map(Address),
                name: identity.and_then(|identity| name(&identity.name)),
                stake: alpha(&self.total_stake),
                alpha_stake: alpha(&self.alpha_stake),
                tao_stake: self.tao_stake.get(row).copied().map(Tao),
                incentive: score(&self.incentives),
                dividends: score(&self.dividends),
                consensus: score(&self.consensus),
                emission: alpha(&self.emission),
                validator_permit: self.validator_permit.get(row).copied(),
                validator_trust: score(vtrust),
                active: self.active.get(row).copied(),
                last_update: self.last_update.get(row).copied(),
                registered_at_block: self.block_at_registration.get(row).copied(),
            }
        };
        (0..=u16::MAX).zip(&self.hotkeys).map(neuron).collect()
    }

    /// Names each list that a finding or a payment depends on, if it lacks some neurons.
    fn note_short_lists(&self, unread: &mut Unread) {
        let neurons = self.hotkeys.len();
        for (figure, length) in [
            ("coldkeys", self.coldkeys.len()),
            ("stakes", self.total_stake.len()),
            ("incentives", self.incentives.len()),
            ("dividends", self.dividends.len()),
            ("emission", self.emission.len()),
            ("permits", self.validator_permit.len()),
            ("activity", self.active.len()),
            ("last updates", self.last_update.len()),
            ("blocks of registration", self.block_at_registration.len()),
        ] {
            if length < neurons {
                let why = format!("the node gives {length} for {neurons} neurons");
                unread.0.insert(figure.to_owned(), why);
            }
        }
    }

    fn settings(&self, values: &StoredValues<'_>, unread: &mut Unread) -> SubnetSettings {
        let owner_cut = unread.entry(values, "SubnetOwnerCut").map(fraction);
        let has_cut = unread.entry(values, "OwnerCutEnabled").unwrap_or(true);

        SubnetSettings {
            tempo: self.tempo,
            activity_cutoff: self.activity_cutoff,
            immunity_period: self.immunity_period,
            registration_cost: Tao(self.burn),
            commit_reveal: CommitReveal {
                enabled: self.commit_reveal_weights_enabled,
                period: self.commit_reveal_period,
            },
            max_uids: self.max_uids,
            max_validators: self.max_validators,
            stake_threshold: unread.entry(values, "StakeThreshold").map(Alpha),
            min_non_immune_uids: unread.entry(values, "MinNonImmuneUids"),
            immune_owner_uids: unread.entry(values, "ImmuneOwnerUidsLimit"),
            owner_cut: owner_cut.map(|cut| if has_cut { cut } else { 0.0 }),
            recycles: unread.entry(values, "RecycleOrBurn") == Some(RecycleOrBurn::Recycle),
            has_tao_emission: unread.entry(values, "SubnetEmissionEnabled"),
        }
    }
}

fn name(bytes: &[u8]) -> Option<String> {
    let name = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_NAME)]);
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// The chain writes 1 as the largest `u16`.
pub(super) fn fraction(score: u16) -> f64 {
    round(f64::from(score) / f64::from(u16::MAX))
}
