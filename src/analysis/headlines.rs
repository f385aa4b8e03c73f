//! The few plain lines with which a report opens.

use jiff::Timestamp;

use super::report::Report;
use super::votes::label;
use super::weights::Source;
use crate::text::plural;
use crate::time;

/// A validator this far from its peers, as a share of the mean score, is worth a line.
const NOTABLE_DISTANCE: f64 = 0.05;

pub fn of(report: &Report, now: Timestamp) -> Vec<String> {
    let lines = [
        winner(report),
        contest(report, now),
        scores(report),
        hardest(report),
        outliers(report),
        silence(report),
        burn(report),
        (!report.missing.is_empty()).then(|| {
            format!(
                "Incomplete: {} could not be loaded.",
                plural(report.missing.len(), "part")
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}

fn winner(report: &Report) -> Option<String> {
    if let Some(seat) = &report.seat {
        let score = seat
            .score
            .map(|score| format!(" with {score:.3}"))
            .unwrap_or_default();
        let since = seat
            .since_epoch_id
            .map(|epoch| format!(", since epoch {epoch}"))
            .unwrap_or_default();
        return Some(format!(
            "{} holds the seat{score}{since}.",
            label(seat.uid, &seat.hotkey)
        ));
    }
    let weights = &report.weights;
    let by = if weights.source == Some(Source::CycleLog) {
        "the last weights logged"
    } else {
        "weight targets"
    };
    Some(format!(
        "UID {} is the winner, by {by}.",
        weights.winner_uid?
    ))
}

fn contest(report: &Report, now: Timestamp) -> Option<String> {
    let (throughput, competition) = (report.throughput.as_ref()?, report.competition.as_ref()?);
    let Some(window) = &report.window else {
        return Some(
            "No epoch ended in this window; --epochs 48 looks at the last ones that did."
                .to_owned(),
        );
    };
    let changes = match competition.seats_taken {
        0 => "did not change hands".to_owned(),
        1 => "changed hands once".to_owned(),
        times => format!("changed hands {times} times"),
    };
    let missed = match throughput.missed_quorum {
        0 => String::new(),
        count => format!("; {count} missed quorum"),
    };
    let idle = window
        .to
        .filter(|end| time::seconds_between(*end, now) > 6.0 * 3600.0);
    let idle = idle
        .map(|end| format!(" The last one ended {}.", time::relative(end, now)))
        .unwrap_or_default();
    Some(format!(
        "In {} the seat {changes}{missed}.{idle}",
        plural(throughput.epochs, "epoch")
    ))
}

fn scores(report: &Report) -> Option<String> {
    let Some((best, median)) = report
        .leaderboard
        .first()
        .zip(report.distribution.percentiles.p50)
    else {
        let who = report
            .validator
            .as_ref()
            .map_or("No validator has scored a pack".to_owned(), |validator| {
                format!("{} has scored no pack", validator.label())
            });
        return (report.summary.score.max.is_none()).then(|| format!("{who} in this window."));
    };
    Some(format!(
        "The best pack, from {}, scored {:.3}; the median is {median:.3}.",
        label(best.uid, &best.hotkey),
        best.score
    ))
}

fn hardest(report: &Report) -> Option<String> {
    let [hardest, _, ..] = &report.scenarios[..] else {
        return None;
    };
    Some(format!(
        "The hardest scenario is {}, with a mean of {:.2}.",
        hardest.name, hardest.mean_score?
    ))
}

fn outliers(report: &Report) -> Option<String> {
    let rows = report.validator_sync.as_ref()?;
    let notable = NOTABLE_DISTANCE * report.summary.score.mean?;
    let in_scope = rows.iter().filter(|row| {
        report
            .validator
            .as_ref()
            .is_none_or(|own| own.hotkey == row.validator.hotkey)
    });
    let far = in_scope
        .filter_map(|row| Some((row, row.mean_delta.filter(|delta| delta.abs() > notable)?)));
    let far: Vec<_> = far
        .take(3)
        .map(|(row, delta)| format!("{} ({delta:+.2})", row.validator.label()))
        .collect();
    (!far.is_empty()).then(|| format!("Far from the other validators' scores: {}.", far.join(", ")))
}

fn silence(report: &Report) -> Option<String> {
    let rows = report
        .validator_sync
        .as_ref()
        .filter(|_| report.validator.is_none() && report.summary.evaluated > 0)?;
    match &rows.iter().filter(|row| row.votes == 0).collect::<Vec<_>>()[..] {
        [] => None,
        [one] => Some(format!("{} gave no verdict.", one.validator.label())),
        several => Some(format!("{} validators gave no verdict.", several.len())),
    }
}

fn burn(report: &Report) -> Option<String> {
    let burn = report.weights.burn.filter(|burn| *burn >= 0.5)?;
    Some(format!(
        "{:.0}% of the weight goes to the burn UID.",
        burn * 100.0
    ))
}
