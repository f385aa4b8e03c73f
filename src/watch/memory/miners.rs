//! The user's own hotkeys: their UIDs and their packs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::audit::FindingKind;
use crate::analysis::position::Position;
use crate::ids::{Hotkey, PackHash};
use crate::reports::snapshot::Snapshot;
use crate::subnet::source::{Source, SourceState};
use crate::watch::events::Event;

#[derive(Default, Serialize, Deserialize)]
pub struct KnownMiners {
    uids: BTreeMap<Hotkey, u16>,
    packs: BTreeMap<Hotkey, KnownPack>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct KnownPack {
    pack_hash: Option<PackHash>,
    status: Option<String>,
    is_running: Option<bool>,
    later_submission: Value,
}

impl KnownPack {
    fn of(position: &Position) -> Self {
        let submission = &position.submission;
        Self {
            pack_hash: submission.pack_hash.clone(),
            status: submission.status.as_ref().map(ToString::to_string),
            is_running: position.is_running,
            later_submission: json!(position.later_submission),
        }
    }
}

impl KnownMiners {
    pub fn learn_packs(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        if snapshot.api().has_whole_positions {
            for position in snapshot.api().hotkeys.iter().flatten() {
                let pack = KnownPack::of(position);
                let known = self.packs.get(&position.hotkey);
                if known.is_some_and(|known| *known != pack) {
                    events.push(Event::submission_changed(position));
                }
                self.packs.insert(position.hotkey.clone(), pack);
            }
        }
    }

    /// A hotkey that the roster merely lacks may be in a part of it that did not come. One is
    /// deregistered to make room for another, so the proof is another in its place.
    pub fn learn_uids(&mut self, snapshot: &Snapshot, working: &[Source], events: &mut Vec<Event>) {
        let holders: BTreeMap<u16, Hotkey> = match (&snapshot.outline, snapshot.sources.chain) {
            (Some(outline), _) if working.contains(&Source::Chain) => outline
                .neurons
                .iter()
                .map(|it| (it.uid, it.hotkey.into()))
                .collect(),
            (_, SourceState::Off) if working.contains(&Source::Api) => {
                let rows = snapshot.api().roster.rows.iter();
                rows.filter_map(|row| Some((row.uid?, row.hotkey.clone())))
                    .collect()
            }
            _ => return,
        };
        let uid_of = |hotkey: &Hotkey| holders.iter().find(|it| it.1 == hotkey).map(|it| *it.0);

        self.uids.retain(|hotkey, uid| {
            let Some(successor) = holders.get(uid).filter(|_| uid_of(hotkey).is_none()) else {
                return true;
            };
            let mut swaps = snapshot.lineup.iter();
            let is_swap =
                swaps.any(|(now, former)| now.hotkey == *successor && former.contains(hotkey));

            // A new run of `watch 63` follows whoever holds that UID by then.
            let is_own =
                snapshot.followed.contains(hotkey) || snapshot.followed.contains(successor);
            if is_own && !is_swap {
                let mut findings = snapshot.audit.iter().flat_map(|audit| &audit.body.findings);
                let is_found = findings.any(|it| {
                    it.kind == FindingKind::Deregistered && it.hotkey.as_ref() == Some(hotkey)
                });
                events.push(Event::hotkey_deregistered(hotkey, *uid, successor).echo_if(is_found));
            }
            false
        });

        for hotkey in &snapshot.followed {
            self.uids
                .extend(uid_of(hotkey).map(|uid| (hotkey.clone(), uid)));
        }
    }
}
