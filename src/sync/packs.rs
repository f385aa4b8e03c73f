//! The contents of the packs that have been revealed.

use std::collections::HashMap;

use futures_util::{StreamExt, stream};

use super::{ASKED_AT_ONCE, GAPS_SAMPLED, MOST_FAILURES, Progress, Syncer, TRIES_THAT_COUNT};
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::history::GapKind;
use crate::load;
use crate::subnet::lookup::PackId;
use crate::time::{self, DAY};

impl Syncer<'_> {
    pub(super) async fn sync_packs(&self) -> Result<()> {
        // None is revealed within a day.
        let lacking = self
            .history
            .packs_lacking(time::shift(self.sources.now(), -DAY))?;
        let mut senders: HashMap<String, PackId> = HashMap::new();
        let mut order = Vec::new();
        for (hotkey, hash) in lacking {
            order.push(hash.to_string());
            senders.insert(hash.to_string(), PackId { hotkey, hash });
        }

        let gaps = self.history.gaps(GapKind::Pack)?;
        let mut sampled: Vec<_> = gaps
            .iter()
            .filter_map(|gap| senders.remove(&gap.name))
            .collect();
        let other_gaps = sampled.split_off(sampled.len().min(GAPS_SAMPLED));
        let untried: Vec<_> = order
            .iter()
            .filter_map(|hash| senders.remove(hash))
            .collect();

        self.fetch_packs(&untried).await?;
        if self.fetch_packs(&sampled).await? > 0 {
            self.fetch_packs(&other_gaps).await?;
        }
        self.warn_of_lasting_gaps(GapKind::Pack)
    }

    /// Returns how many it stored.
    async fn fetch_packs(&self, ids: &[PackId]) -> Result<usize> {
        let (sources, history) = (self.sources, self.history);
        let requests =
            stream::iter(ids).map(async |id| (id, load::packs::by_id(sources, id).await));
        let mut replies = requests.buffer_unordered(ASKED_AT_ONCE).enumerate();

        let (mut stored, mut failed_in_a_row) = (0, 0);
        while let Some((done, (id, outcome))) = replies.next().await {
            let name = id.hash.as_str();
            match outcome.and_then(|pack| pack.ok_or(Error::not_found("it is not revealed"))) {
                Ok(pack) => {
                    history.atomically(|| {
                        history.add_pack(&id.hash, pack.canonical())?;
                        history.close_gap(GapKind::Pack, name)
                    })?;
                    stored += 1;
                    failed_in_a_row = 0;
                }
                Err(error) => {
                    let gap = history.note_gap(GapKind::Pack, name, &error, sources.now())?;
                    failed_in_a_row += usize::from(!gap.is_absent);
                    if !gap.is_absent && gap.tries <= TRIES_THAT_COUNT {
                        sources.note_missing(Subject::Pack(id.hash.clone()), error);
                    }
                }
            }

            if failed_in_a_row == MOST_FAILURES {
                let why = "they were not asked for, as the server kept failing";
                sources.note_missing(Subject::Remaining("packs"), why);
                break;
            }
            (self.on_progress)(Progress {
                things: "packs",
                done: done + 1,
                total: Some(ids.len()),
            });
        }
        Ok(stored)
    }
}
