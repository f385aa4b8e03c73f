//! Which validators are silent, and where each puts its weight.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::analysis::audit::FindingKind;
use crate::analysis::votes::Identity;
use crate::ids::Hotkey;
use crate::reports::snapshot::Snapshot;
use crate::subnet::validators::{self, Validator};
use crate::watch::events::Event;

#[derive(Default, Serialize, Deserialize)]
pub struct KnownValidators {
    silent: Option<BTreeSet<Hotkey>>,
    weights: BTreeMap<Hotkey, KnownWeights>,
}

#[derive(Serialize, Deserialize)]
struct KnownWeights {
    uids: Vec<u16>,
    set_at: Option<Timestamp>,
}

impl KnownValidators {
    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let Some(all) = &snapshot.api().validators else {
            return;
        };
        let mut validators = all.to_vec();
        validators.retain(|validator| snapshot.filter.follows(&validator.hotkey));
        // One halt does not accuse every validator.
        if !is_halted(snapshot) {
            self.learn_silence(snapshot, &validators, events);
        }

        for validator in &validators {
            if let Some(from) = self.move_weights(validator) {
                let identity = Identity::of(&validator.hotkey, all);
                events.push(Event::weights_changed(
                    &identity,
                    &from,
                    &validator.targets(),
                ));
            }
        }
    }

    fn learn_silence(
        &mut self,
        snapshot: &Snapshot,
        followed: &[Validator],
        events: &mut Vec<Event>,
    ) {
        let Some(silent) = &snapshot.api().silent_validators else {
            return;
        };
        let is_first_look = self.silent.is_none();
        let known = self.silent.get_or_insert_default();
        let is_followed = |hotkey: &Hotkey| validators::find(followed, hotkey).is_some();

        for validator in silent.iter().filter(|row| is_followed(&row.hotkey)) {
            if known.insert(validator.hotkey.clone()) && !is_first_look {
                events.push(Event::validator_silent(validator));
            }
        }

        // Epochs that failed to load can hide a silence, and so can a short list of validators.
        if snapshot.gaps.missing.is_empty() {
            known.retain(|hotkey| {
                let is_silent = silent.iter().any(|row| row.hotkey == *hotkey);
                is_silent || !is_followed(hotkey)
            });
        }
    }

    /// Returns the UIDs that had its weight before, if it has moved.
    fn move_weights(&mut self, validator: &Validator) -> Option<Vec<u16>> {
        let new = KnownWeights {
            uids: validator.targets(),
            set_at: validator.last_set_weights_at,
        };
        let is_unknown = new.uids.is_empty() || validator.weight_targets.contains(&None);
        let known_at = self
            .weights
            .get(&validator.hotkey)
            .and_then(|old| old.set_at);
        let is_stale = new.set_at.is_some() && new.set_at < known_at;
        if is_unknown || is_stale {
            return None;
        }

        let old = self.weights.insert(validator.hotkey.clone(), new)?;
        (old.uids != validator.targets()).then_some(old.uids)
    }
}

fn is_halted(snapshot: &Snapshot) -> bool {
    let mut findings = snapshot.audit.iter().flat_map(|audit| &audit.body.findings);
    findings.any(|finding| finding.kind == FindingKind::SubnetHalted)
}
