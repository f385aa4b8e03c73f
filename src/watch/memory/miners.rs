//! The user's own hotkeys: their UIDs and their packs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::position::Position;
use crate::ids::{Hotkey, PackHash};
use crate::reports::snapshot::Snapshot;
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
    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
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
        self.learn_uids(snapshot, events);
    }

    /// A hotkey that the roster merely lacks may be in a part of it that did not come. One is
    /// deregistered to make room for another, so the proof is another in its place.
    fn learn_uids(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let roster = &snapshot.api().roster;
        self.uids.retain(|hotkey, uid| {
            let successor = roster.hotkey(*uid).filter(|_| roster.uid(hotkey).is_none());
            let Some(successor) = successor else {
                return true;
            };

            // A new run of `watch 63` follows whoever holds that UID by then.
            if snapshot.followed.contains(hotkey) || snapshot.followed.contains(successor) {
                events.push(Event::hotkey_deregistered(hotkey, *uid, successor));
            }
            false
        });

        for hotkey in &snapshot.followed {
            if let Some(uid) = roster.uid(hotkey) {
                self.uids.insert(hotkey.clone(), uid);
            }
        }
    }
}
