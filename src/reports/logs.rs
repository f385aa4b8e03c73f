//! Why one validator's evaluation of a pack lost points.

use crate::analysis::evidence::Verdict;
use crate::analysis::losses::{self, Loss};
use crate::archive::evaluation::Evaluation;
use crate::gaps::Gaps;
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::LogEntry;
use crate::subnet::meter::Meters;

/// The causes over all episodes. If `epoch` has the vote of the log's validator, each episode also
/// gains the causes that only the vote tells.
pub fn losses(
    log: &LogEntry,
    epoch: Option<&Epoch>,
    evaluation: &mut Evaluation,
    gaps: &mut Gaps,
) -> Vec<Loss> {
    let vote = epoch.and_then(|epoch| epoch.vote_of(log.validator_hotkey.as_ref()?));
    let Some((epoch, vote)) = epoch.zip(vote) else {
        return losses::of_logs(&[evaluation], None);
    };

    let meters = Meters::read(epoch).or_note(gaps).unwrap_or_default();
    for episode in &mut evaluation.episodes {
        if let Some(meter) = meters.of(&vote.validator_hotkey, &episode.name) {
            episode.causes.extend(losses::meter_causes(meter));
        }
    }
    losses::of_logs(&[evaluation], Verdict::of_vote(epoch, vote).rejection)
}
