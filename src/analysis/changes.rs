//! What differs between two states of a subnet. A figure that either lacks is not compared.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::outline::{NeuronOutline, PaidMiner, SubnetOutline};
use super::owner_settings::{self, SELF_ADJUSTING};
use crate::address::{Address, abbreviate};
use crate::text::grouped;

/// The least share of a validator's weight, or of a stake, whose moving is a change.
const LARGE_SHARE: f64 = 0.1;
/// A stake must also move by this much alpha, or each day's emission would be a change.
const LARGE_STAKE: f64 = 1000.0;
/// The least change in the share that is burned.
const LEAST_BURN: f64 = 0.01;

// Changes are listed in this order.
/// What changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    /// The chain's runtime changed. `from` and `to` are its versions.
    Runtime,
    /// A setting of the subnet changed. `from` and `to` are its values.
    Setting,
    /// The burned share of the miners' emission moved by 0.01 or more.
    /// `from` and `to` are that share, from 0 to 1.
    Burn,
    /// A UID began or ceased to be paid.
    /// `from` and `to` are its share of the miners' emission, from 0 to 1.
    Payee,
    /// A hotkey lost its UID. `from` is that hotkey, and `to` the UID's new holder or null.
    Deregistered,
    /// A hotkey got a UID. `to` is that hotkey, and `from` the UID's former holder or null.
    Registered,
    /// A UID's owner swapped its hotkey. `from` and `to` are the hotkeys.
    HotkeySwapped,
    /// A UID got or lost its validator permit. `from` and `to` say whether it has one.
    Permit,
    /// A validator became active or inactive. `from` and `to` say whether it is active.
    Activity,
    /// A validator moved a tenth or more of its weight, or began or ceased to have weights.
    /// `from` and `to` are its shares, from 0 to 1, keyed by UID.
    Weights,
    /// A stake moved by at least a tenth and at least 1,000 alpha. `from` and `to` are in alpha.
    Stake,
}

/// One difference between two states of the subnet.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Change {
    /// What changed. It decides the type and the unit of `from` and `to`.
    pub kind: ChangeKind,
    /// The UID that changed. Null for a change to the whole subnet or chain.
    pub uid: Option<u16>,
    /// The hotkey that the change is about. Null for a change to the whole subnet or chain.
    pub hotkey: Option<Address>,
    /// The hotkey's display name, or for a setting its key. Null if there is none.
    pub name: Option<String>,
    /// The value before the change. Its type and unit depend on `kind`.
    pub from: Value,
    /// The value after the change. Its type and unit depend on `kind`.
    pub to: Value,
    /// The change in words.
    pub detail: String,
    /// Whether it is only a miner that came or went, as many do each day.
    #[serde(skip)]
    pub is_turnover: bool,
}

impl Change {
    fn new(kind: ChangeKind, from: impl Serialize, to: impl Serialize, detail: String) -> Self {
        Self {
            kind,
            uid: None,
            hotkey: None,
            name: None,
            from: json!(from),
            to: json!(to),
            detail,
            is_turnover: false,
        }
    }

    fn of(self, uid: u16, hotkey: Address) -> Self {
        Self {
            uid: Some(uid),
            hotkey: Some(hotkey),
            ..self
        }
    }
}

pub fn between(old: &SubnetOutline, new: &SubnetOutline) -> Vec<Change> {
    let mut changes = settings(old, new);
    if old.runtime != new.runtime {
        let (from, to) = (old.runtime, new.runtime);
        let detail = format!("the runtime went from version {from} to {to}");
        changes.push(Change::new(ChangeKind::Runtime, from, to, detail));
    }
    if let Some((from, to)) = old.burned_share.zip(new.burned_share)
        && (from - to).abs() >= LEAST_BURN
    {
        let (before, after) = (percent(from), percent(to));
        let detail =
            format!("{after} of the miners' emission is now burned, compared with {before} before");
        changes.push(Change::new(ChangeKind::Burn, from, to, detail));
    }
    if let Some((before, after)) = old.paid.as_ref().zip(new.paid.as_ref()) {
        changes.extend(payees(before, after));
    }
    for uid in 0..old.neurons.len().max(new.neurons.len()) {
        changes.extend(of_uid(old.neurons.get(uid), new.neurons.get(uid)));
    }

    changes.sort_by_key(|change| (change.kind, change.uid));
    changes
}

fn settings(old: &SubnetOutline, new: &SubnetOutline) -> Vec<Change> {
    let change = |(key, to): (&String, &Value)| {
        let from = old.settings.as_ref()?.get(key)?;
        let is_known = !from.is_null() && !to.is_null();
        if from == to || !is_known || SELF_ADJUSTING.contains(&key.as_str()) {
            return None;
        }

        let [before, after] = [from, to].map(|value| owner_settings::in_words(key, value));
        let detail = format!("{key} went from {before} to {after}");
        Some(Change {
            name: Some(key.clone()),
            ..Change::new(ChangeKind::Setting, from, to, detail)
        })
    };
    new.settings.iter().flatten().filter_map(change).collect()
}

fn payees(before: &[PaidMiner], after: &[PaidMiner]) -> Vec<Change> {
    let lacks = |list: &[PaidMiner], miner: &PaidMiner| list.iter().all(|it| it.uid != miner.uid);
    let ceased = before.iter().filter(|it| lacks(after, it)).map(|it| {
        let detail = format!("it is no longer paid; it had {}", percent(it.share));
        Change::new(ChangeKind::Payee, it.share, 0, detail).of(it.uid, it.hotkey)
    });
    let began = after.iter().filter(|it| lacks(before, it)).map(|it| {
        let detail = format!(
            "it is now paid {} of the miners' emission",
            percent(it.share)
        );
        Change::new(ChangeKind::Payee, 0, it.share, detail).of(it.uid, it.hotkey)
    });
    ceased.chain(began).collect()
}

fn of_uid(old: Option<&NeuronOutline>, new: Option<&NeuronOutline>) -> Vec<Change> {
    // A swap keeps the UID's registration, where a newcomer registers anew.
    if let Some((old, new)) = old.zip(new)
        && match old.registered_at_block.zip(new.registered_at_block) {
            Some((then, now)) => then == now,
            None => old.hotkey == new.hotkey,
        }
    {
        let changes = of_neuron(old, new).into_iter();
        return changes.map(|it| it.of(new.uid, new.hotkey)).collect();
    }

    let (from, to) = (old.map(|it| it.hotkey), new.map(|it| it.hotkey));
    let left = old.map(|it| {
        let role = if it.weights.is_some() {
            "this validator"
        } else {
            "it"
        };
        let detail = format!("{role} lost its UID");
        Change::new(ChangeKind::Deregistered, from, to, detail).of(it.uid, it.hotkey)
    });
    let came = new.map(|it| {
        let at = it
            .registered_at_block
            .map(|block| format!(" at block {block}"));
        let detail = format!("it registered{}", at.unwrap_or_default());
        Change::new(ChangeKind::Registered, from, to, detail).of(it.uid, it.hotkey)
    });
    let is_turnover = [old, new]
        .into_iter()
        .flatten()
        .all(|it| it.weights.is_none());
    let both = left.into_iter().chain(came);
    both.map(|change| Change {
        is_turnover,
        ..change
    })
    .collect()
}

fn of_neuron(old: &NeuronOutline, new: &NeuronOutline) -> Vec<Change> {
    let mut changes = Vec::new();
    if old.hotkey != new.hotkey {
        let (from, to) = (old.hotkey, new.hotkey);
        let detail = format!(
            "it swapped its hotkey, which was {}",
            abbreviate(&from.to_string())
        );
        changes.push(Change::new(ChangeKind::HotkeySwapped, from, to, detail));
    }

    let permit = ["it lost its validator permit", "it got a validator permit"];
    let activity = ["it became inactive", "it is active again"];
    for (kind, flags, words) in [
        (
            ChangeKind::Permit,
            old.has_permit.zip(new.has_permit),
            permit,
        ),
        (
            ChangeKind::Activity,
            old.is_active.zip(new.is_active),
            activity,
        ),
    ] {
        if let Some((from, to)) = flags.filter(|(from, to)| from != to) {
            changes.push(Change::new(
                kind,
                from,
                to,
                words[usize::from(to)].to_owned(),
            ));
        }
    }

    if let Some((from, to)) = old.weights.as_ref().zip(new.weights.as_ref()) {
        changes.extend(weights(from, to));
    }
    if let Some((from, to)) = old.stake.zip(new.stake) {
        let (before, after) = (from.whole(), to.whole());
        if (before - after).abs() >= LARGE_STAKE.max(LARGE_SHARE * before) {
            let (before, after) = (grouped(before, 0), grouped(after, 0));
            let detail = format!("its stake went from {before} to {after}");
            changes.push(Change::new(ChangeKind::Stake, from, to, detail));
        }
    }
    changes
}

fn weights(from: &BTreeMap<u16, f64>, to: &BTreeMap<u16, f64>) -> Option<Change> {
    let gain = |uid: &u16| to.get(uid).unwrap_or(&0.0) - from.get(uid).unwrap_or(&0.0);
    let uids: BTreeSet<_> = from.keys().chain(to.keys()).collect();
    let moved: f64 = uids.iter().map(|uid| gain(uid).max(0.0)).sum();
    let loser = uids.iter().min_by(|a, b| gain(a).total_cmp(&gain(b)))?;
    let winner = uids.iter().max_by(|a, b| gain(a).total_cmp(&gain(b)))?;

    let detail = match (from.is_empty(), to.is_empty()) {
        (true, _) => format!("it now has weights, the largest on UID {winner}"),
        (_, true) => "it no longer has weights".to_owned(),
        _ if moved < LARGE_SHARE => return None,
        _ => format!(
            "it moved {} of its weight, chiefly from UID {loser} to {winner}",
            percent(moved)
        ),
    };
    Some(Change::new(ChangeKind::Weights, from, to, detail))
}

fn percent(share: f64) -> String {
    match share * 100.0 {
        small if small > 0.0 && small < 1.0 => "under 1%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}
