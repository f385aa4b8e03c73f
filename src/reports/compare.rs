//! Two packs side by side, each from its votes or from local runs.

use super::{Report, target};
use crate::analysis::compare::trials::{Trials, UnsoundVotes};
use crate::analysis::compare::{self, Comparison, Today};
use crate::analysis::contest::Contest;
use crate::analysis::seat::are_different;
use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::stats;
use crate::subnet::dossiers::{ComparedSide, ComparisonDossier, Results};
use crate::subnet::epochs::Epoch;
use crate::subnet::{Fact, Subnet};
use crate::text::plural;

pub fn comparison(subnet: &Subnet, dossier: &ComparisonDossier) -> Result<Report<Comparison>> {
    let mut gaps = Gaps::default();
    let unsound = UnsoundVotes::among(&dossier.epochs);
    let of_epoch = |epoch: &Epoch| Trials::of_epoch(epoch, &unsound, subnet.validators());

    let trials = dossier.sides.each_ref().map(|side| match &side.results {
        Results::Votes(epoch) => of_epoch(epoch),
        Results::Runs(runs) => Trials::of_runs(runs),
    });
    for (side, trials) in dossier.sides.iter().zip(&trials) {
        check_trials(&side.name, trials, &mut gaps)?;
    }

    // Even on a server without a contest, a comparison is the poorer for lacking these two.
    let recent = Fact::of(Subject::RecentEpochs, subnet.window.require()).or_note(&mut gaps);
    let target = Fact::of(Subject::Bar, target::target(subnet, &[])).or_note(&mut gaps);
    let target = target.map(|report| report.into_part(&mut gaps));
    let target = target.as_ref();
    for caveat in target.iter().flat_map(|target| &target.caveats) {
        gaps.add_warning(WarningKind::UnknownValue, caveat);
    }
    let today = Today {
        bar: target.and_then(|target| target.bar),
        spec: target.and_then(|target| target.spec),
        ceiling: target.and_then(|target| target.ceiling),
        is_closed: Contest::of(subnet).is_closed(),
        recent: recent
            .iter()
            .flat_map(|it| &it.epochs)
            .map(of_epoch)
            .collect(),
    };

    let [a, b] = &dossier.sides;
    let Some(comparison) = compare::compare([a.name.clone(), b.name.clone()], trials, &today)
    else {
        let message = format!("{} and {} have no scenario in common", a.name, b.name);
        return Err(Error::invalid(message).hint("run both packs on the same scenarios"));
    };

    warn_of_runs(&dossier.sides, &mut gaps);
    warn_of_limits(&comparison, &mut gaps);
    Ok(Report::of(subnet, comparison).and(gaps))
}

/// Fails for a side with no trial, and warns of one whose trials mostly crashed.
fn check_trials(name: &str, trials: &Trials, gaps: &mut Gaps) -> Result<()> {
    if trials.used.is_empty() {
        let mut error = Error::not_found(format!("{name} has no vote that can be used"));
        for unused in &trials.left_out {
            error = error.cause(format!("{}: {}", unused.witness.label(), unused.reason));
        }
        return Err(
            error.hint("`trajrl explain` shows its epoch; you can also compare local results")
        );
    }

    if !trials.would_qualify() {
        let message = format!(
            "{name} scored 0 in every scenario in half or more of its trials, as when a policy \
             crashes or no model answers"
        );
        gaps.add_warning(WarningKind::CrashedRun, message);
    }
    Ok(())
}

fn warn_of_runs(sides: &[ComparedSide], gaps: &mut Gaps) {
    let mut models = Vec::new();
    for side in sides {
        let Results::Runs(local) = &side.results else {
            continue;
        };
        gaps.add_warning(
            WarningKind::LocalScores,
            "local scores may not carry over: validators have their own machines, models and \
             limits, and no figure here allows for that",
        );

        for (path, error) in &local.unreadable {
            gaps.add_missing(Subject::LocalRun(path.clone()), error);
        }
        for run in &local.runs {
            models.extend(run.model.as_deref());
            if let Some(first) = run.errors.first() {
                let message = format!(
                    "{} of a run ended in an error, which lowers its score; see {}",
                    plural(run.errors.len(), "scenario"),
                    first.display()
                );
                gaps.add_warning(WarningKind::CrashedRun, message);
            }
        }
    }

    let models = stats::distinct(models);
    if models.len() > 1 {
        let message = format!("the runs used different models: {}", models.join(", "));
        gaps.add_warning(WarningKind::UnlikeTrials, message);
    }
}

fn warn_of_limits(comparison: &Comparison, gaps: &mut Gaps) {
    let Comparison { a, b, .. } = comparison;

    if a.pack_hash.is_some() && a.pack_hash == b.pack_hash {
        let message = "both sides are the same pack, so any difference is noise or the set-up";
        gaps.add_warning(WarningKind::SamePack, message);
    }
    if are_different(a.spec, b.spec) {
        let message = "the sides ran under different specs, which can change a scenario's tests \
                       and limits";
        gaps.add_warning(WarningKind::UnlikeTrials, message);
    }
    if !a.unshared_scenarios.is_empty() || !b.unshared_scenarios.is_empty() {
        let shared = plural(comparison.scenarios.len(), "scenario");
        let message = format!("only the {shared} that both sides ran could be compared");
        gaps.add_warning(WarningKind::UnlikeTrials, message);
    }
    if comparison.borrowed_noise.is_some() {
        let message =
            "the noise is estimated from recent epochs, as these trials cannot measure it";
        gaps.add_warning(WarningKind::BorrowedNoise, message);
    }
}
