//! The few plain lines with which a report opens.

use super::Analysis;
use crate::analysis::votes::miner_label;
use crate::analysis::weights::WeightSource;
use crate::reports::Report;
use crate::stats;
use crate::text::plural;

/// A validator is worth a line if it is twice as far from its peers as is usual, and at least this
/// share of the mean score.
const NOTABLE_DISTANCE: f64 = 0.05;
const MOST_OUTLIERS: usize = 3;
const NOTABLE_BURN: f64 = 0.5;

pub fn of(report: &Report<Analysis>) -> Vec<String> {
    let analysis = &report.body;
    let lines = [
        winner(analysis),
        changes_of_seat(analysis),
        scores(analysis),
        hardest(analysis),
        outliers(analysis),
        silence(analysis),
        burn(analysis),
        gaps(report),
    ];
    lines.into_iter().flatten().collect()
}

fn winner(analysis: &Analysis) -> Option<String> {
    if let Some(seat) = &analysis.seat {
        let score = seat
            .score
            .map(|score| format!(" with {score:.3}"))
            .unwrap_or_default();
        let since = seat
            .since_epoch_id
            .map(|epoch| format!(", since epoch {epoch}"))
            .unwrap_or_default();
        return Some(format!("{} holds the seat{score}{since}.", seat.label()));
    }

    let weights = &analysis.weights;
    let by = match weights.source {
        Some(WeightSource::CycleLog) => "the last weights logged",
        Some(WeightSource::Chain) => "the weights on chain",
        _ => "weight targets",
    };
    Some(format!(
        "UID {} is the winner, by {by}.",
        weights.winner_uid?
    ))
}

fn changes_of_seat(analysis: &Analysis) -> Option<String> {
    let throughput = analysis.throughput.as_ref()?;
    let competition = analysis.competition.as_ref()?;
    if analysis.window.is_none() {
        let advice = "No epoch ended in this window; --epochs 48 looks at the last ones that did.";
        return Some(advice.to_owned());
    }

    let changes = match competition.seats_taken {
        0 => "did not change hands".to_owned(),
        1 => "changed hands once".to_owned(),
        times => format!("changed hands {times} times"),
    };
    let missed = match throughput.missed_quorum {
        0 => String::new(),
        count => format!("; {count} missed quorum"),
    };

    let epochs = plural(throughput.epochs, "epoch");
    Some(format!("In {epochs} the seat {changes}{missed}."))
}

fn scores(analysis: &Analysis) -> Option<String> {
    if let (Some(best), Some(median)) = (
        analysis.leaderboard.first(),
        analysis.distribution.percentiles.p50,
    ) {
        let miner = miner_label(best.hotkey.as_ref(), best.uid);
        return Some(format!(
            "The best pack, from {miner}, scored {:.3}; the median is {median:.3}.",
            best.score
        ));
    }
    if analysis.summary.evaluated > analysis.summary.rejected {
        return None;
    }

    Some(match &analysis.validator {
        Some(validator) => format!("{} has scored no pack in this window.", validator.label()),
        None => "No validator has scored a pack in this window.".to_owned(),
    })
}

fn hardest(analysis: &Analysis) -> Option<String> {
    let [hardest, _, ..] = &analysis.scenarios[..] else {
        return None;
    };
    Some(format!(
        "The hardest scenario is {}, with a mean of {:.2}.",
        hardest.name, hardest.mean_score?
    ))
}

fn outliers(analysis: &Analysis) -> Option<String> {
    let rows = analysis.validator_sync.as_ref()?;
    let usual = stats::median(rows.iter().filter_map(|row| row.mean_abs_delta))?;
    let notable = (NOTABLE_DISTANCE * analysis.summary.score.mean?).max(2.0 * usual);
    let subject = analysis.validator.as_ref();

    let mut far = Vec::new();
    for row in rows {
        if subject.is_none_or(|subject| subject.hotkey == row.validator.hotkey)
            && let Some(distance) = row.mean_abs_delta.filter(|distance| *distance > notable)
        {
            far.push(format!("{} ({distance:.2})", row.validator.label()));
        }
    }
    far.truncate(MOST_OUTLIERS);

    (!far.is_empty()).then(|| {
        format!(
            "Validators whose scores are far from the others', with the gap in points: {}.",
            far.join(", ")
        )
    })
}

fn silence(analysis: &Analysis) -> Option<String> {
    if analysis.validator.is_some() || analysis.summary.evaluated == 0 {
        return None;
    }

    let rows = analysis.validator_sync.as_ref()?;
    let silent: Vec<_> = rows.iter().filter(|row| row.votes == 0).collect();
    match silent[..] {
        [] => None,
        [one] => Some(format!("{} gave no verdict.", one.validator.label())),
        _ => Some(format!("{} validators gave no verdict.", silent.len())),
    }
}

/// With the chain read, the report has opened with this.
fn burn(analysis: &Analysis) -> Option<String> {
    if analysis.chain.is_some() {
        return None;
    }
    let burn = analysis.weights.burn.filter(|burn| *burn >= NOTABLE_BURN)?;
    Some(format!(
        "{:.0}% of the weight goes to the burn UID.",
        burn * 100.0
    ))
}

fn gaps(report: &Report<Analysis>) -> Option<String> {
    let count = report.gaps.missing.len();
    (count > 0).then(|| format!("Incomplete: {} could not be loaded.", plural(count, "part")))
}
