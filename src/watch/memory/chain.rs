//! Who is paid, the owner's settings and the runtime.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::BEHIND_UNTIL_RESET;
use crate::analysis::changes::{self, Change, ChangeKind};
use crate::analysis::outline::SubnetOutline;
use crate::reports::snapshot::Snapshot;
use crate::time;
use crate::watch::events::Event;

/// Small payees come and go in every tempo on some subnets. News is when this share of the miners'
/// emission has changed hands since the last.
const NEWSWORTHY_SHARE: f64 = 0.05;

#[derive(Default, Serialize, Deserialize)]
pub struct KnownChain {
    /// Each figure as it was last read, but the payees and the burn as they were last told.
    outline: Option<SubnetOutline>,
    /// Since when looks have shown an earlier block.
    behind_since: Option<Timestamp>,
}

impl KnownChain {
    /// Whether `snapshot` is of an earlier block than one before it, as from a node that lags.
    pub fn is_ahead_of(&mut self, snapshot: &Snapshot) -> bool {
        let outlines = self.outline.as_ref().zip(snapshot.outline.as_ref());
        if outlines.is_none_or(|(known, shown)| shown.block >= known.block) {
            self.behind_since = None;
            return false;
        }

        let since = *self.behind_since.get_or_insert(snapshot.at);
        time::seconds_between(since, snapshot.at) < BEHIND_UNTIL_RESET
    }

    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let (Some(new), Some(overview)) = (&snapshot.outline, &snapshot.chain) else {
            return;
        };
        let mut new = SubnetOutline {
            neurons: Vec::new(),
            ..new.clone()
        };

        if let Some(old) = self.outline.take() {
            let mut in_pay = Vec::new();
            for change in changes::between(&old, &new) {
                match change.kind {
                    ChangeKind::Runtime => events.push(Event::runtime_upgraded(&change)),
                    ChangeKind::Setting => events.push(Event::setting_changed(&change)),
                    _ => in_pay.push(change),
                }
            }

            let is_news = in_pay.iter().map(share_moved).sum::<f64>() >= NEWSWORTHY_SHARE;
            if is_news && new.paid.is_some() {
                events.push(Event::payee_changed(&old, &new, &overview.summary.payout));
            } else {
                new.paid = old.paid.or(new.paid);
                new.burned_share = old.burned_share.or(new.burned_share);
            }
            new.settings = new.settings.or(old.settings);
        }
        self.outline = Some(new);
    }
}

fn share_moved(change: &Change) -> f64 {
    let shares = change.from.as_f64().zip(change.to.as_f64());
    shares.map_or(0.0, |(from, to)| (from - to).abs())
}
