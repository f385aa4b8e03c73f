//! Two packs side by side, each from its votes or from local runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::{Report, contest, gather, target};
use crate::analysis::compare::trials::{Trials, UnsoundVotes};
use crate::analysis::compare::{self, Comparison, Today};
use crate::analysis::contest::Contest;
use crate::analysis::seat::are_different;
use crate::analysis::soundness::LEAST_RUN;
use crate::analysis::target::Target;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::lookup::{PackId, WhichPack};
use crate::api::window::Span;
use crate::error::{Error, Result};
use crate::gaps::WarningKind;
use crate::local_runs::LocalRuns;
use crate::stats;
use crate::text::plural;

/// About a day's, which is what the audit judges validators by.
const RECENT_EPOCHS: u64 = 48;

pub struct NamedPack {
    /// What the user knows it by.
    pub name: String,
    pub results: Results,
}

pub enum Results {
    Submitted(WhichPack),
    Local(LocalRuns),
}

/// What a pack's trials are read from.
enum Material<'a> {
    Votes(Box<Epoch>),
    Runs(&'a LocalRuns),
}

pub async fn load(api: &Api, packs: [NamedPack; 2]) -> Result<Report<Comparison>> {
    let [a, b] = &packs;
    let surroundings = async {
        Ok(tokio::join!(
            Box::pin(target::load(api, &[])),
            Box::pin(api.window(Span::Epochs(RECENT_EPOCHS))),
            api.validators_if_available(),
        ))
    };
    let (of_a, of_b, (target, recent, validators)) = tokio::try_join!(
        Box::pin(material(api, a)),
        Box::pin(material(api, b)),
        surroundings
    )?;
    let target = api.tolerate("today's bar", target.map(|report| report.body));
    let recent = api.tolerate("recent epochs", recent).unwrap_or_default();
    let contest = contest::load(api).await;

    let materials = [of_a, of_b];
    let epochs = with_neighbours(api, &recent, &materials).await;
    let unsound = UnsoundVotes::among(&epochs);
    let of_epoch = |epoch: &Epoch| Trials::of_epoch(epoch, &unsound, validators);
    let sides = materials.map(|material| match material {
        Material::Votes(epoch) => of_epoch(&epoch),
        Material::Runs(runs) => Trials::of_runs(runs),
    });
    for (pack, trials) in packs.iter().zip(&sides) {
        require_trials(pack, trials)?;
        warn_if_unqualified(api, pack, trials);
    }

    let today = today(api, target, &contest, recent.iter().map(of_epoch).collect());
    let Some(comparison) = compare::compare([a.name.clone(), b.name.clone()], sides, &today) else {
        let message = format!("{} and {} have no scenario in common", a.name, b.name);
        return Err(Error::invalid(message).hint("run both packs on the same scenarios"));
    };

    warn_of_runs(api, &packs);
    warn_of_limits(api, &comparison);
    Ok(Report::new(api, comparison).during(contest))
}

async fn material<'a>(api: &Api, pack: &'a NamedPack) -> Result<Material<'a>> {
    let which = match &pack.results {
        Results::Local(runs) => return Ok(Material::Runs(runs)),
        Results::Submitted(which) => which,
    };
    let id = api.pack_id(which).await?;

    // A miner's newest pack may still wait, and then its last scored one is meant.
    let wanted = Some(&id.hash).filter(|_| !matches!(which, WhichPack::Current(_)));
    let epoch = match seating_epoch(api, &id).await {
        Some(epoch) => epoch,
        None => gather::last_epoch_of(api, &id.hotkey, wanted)
            .await?
            .ok_or_else(|| never_ran(&pack.name, &id))?,
    };

    if let Some(scored) = &epoch.row.challenger_pack_hash
        && *scored != id.hash
    {
        let message = format!(
            "for {}, this takes {scored:.12} of epoch {}: no votes were found for its current \
             pack, {:.12}",
            pack.name, epoch.id, id.hash
        );
        api.warn(WarningKind::EarlierPack, message);
    }
    Ok(Material::Votes(Box::new(epoch)))
}

/// A winner can outlast its logs and the history, but the seat still names its epoch.
async fn seating_epoch(api: &Api, id: &PackId) -> Option<Epoch> {
    let seat = api.winner().await.ok()?.winner.as_ref()?;
    let since = seat.since_epoch_id;
    let since = since.filter(|_| seat.pack_hash.as_ref() == Some(&id.hash))?;

    let epoch = api.epoch(since).await.ok()?;
    (epoch.row.challenger_pack_hash.as_ref() == Some(&id.hash)).then_some(epoch)
}

fn never_ran(name: &str, id: &PackId) -> Error {
    let hash = &id.hash;
    Error::not_found(format!("found no ended epoch with votes for {name}")).hint(format!(
        "`trajrl explain {hash:.12}` says why; local results will also do"
    ))
}

/// Oldest first. Only the epochs around a vote show whether its validator was stuck.
async fn with_neighbours(api: &Api, recent: &[Epoch], materials: &[Material<'_>]) -> Vec<Epoch> {
    let mut epochs: BTreeMap<_, _> = recent.iter().map(|e| (e.id, e.clone())).collect();
    let newest = epochs.keys().max().copied().unwrap_or(u64::MAX);

    let reach = LEAST_RUN as u64 - 1;
    let mut wanted = BTreeSet::new();
    for material in materials {
        if let Material::Votes(epoch) = material {
            wanted.extend(epoch.id.saturating_sub(reach)..=newest.min(epoch.id + reach));
            epochs.insert(epoch.id, Epoch::clone(epoch));
        }
    }
    wanted.retain(|id| !epochs.contains_key(id));

    let neighbours = gather::epochs_that_exist(api, wanted).await;
    epochs.extend(neighbours.into_iter().map(|epoch| (epoch.id, epoch)));
    epochs.into_values().collect()
}

fn require_trials(pack: &NamedPack, trials: &Trials) -> Result<()> {
    if !trials.used.is_empty() {
        return Ok(());
    }

    let mut error = Error::not_found(format!("{} has no vote that can be used", pack.name));
    for unused in &trials.left_out {
        error = error.cause(format!("{}: {}", unused.witness.label(), unused.reason));
    }
    Err(error.hint("`trajrl explain` shows its epoch; local results will also do"))
}

fn today(api: &Api, target: Option<Target>, contest: &Contest, recent: Vec<Trials>) -> Today {
    for caveat in target.iter().flat_map(|target| &target.caveats) {
        api.warn(WarningKind::UnknownValue, caveat);
    }

    let target = target.as_ref();
    Today {
        bar: target.and_then(|target| target.bar),
        spec: target.and_then(|target| target.spec),
        ceiling: target.and_then(|target| target.ceiling),
        is_closed: contest.is_closed(),
        recent,
    }
}

fn warn_if_unqualified(api: &Api, pack: &NamedPack, trials: &Trials) {
    if !trials.would_qualify() {
        let message = format!(
            "{} scored 0 in every scenario in half or more of its trials, as when a policy \
             crashes or no model answers",
            pack.name
        );
        api.warn(WarningKind::CrashedRun, message);
    }
}

fn warn_of_runs(api: &Api, packs: &[NamedPack]) {
    let mut models = Vec::new();
    for pack in packs {
        let Results::Local(local) = &pack.results else {
            continue;
        };
        api.warn(
            WarningKind::LocalScores,
            "local scores may not carry over: validators have their own machines, models and \
             limits, and no figure here allows for that",
        );

        for (path, error) in &local.unreadable {
            api.note_missing(format!("the run in {}", path.display()), error);
        }
        for run in &local.runs {
            warn_of_crashes(api, &run.errors);
            models.extend(run.model.as_deref());
        }
    }

    let models = stats::distinct(models);
    if models.len() > 1 {
        let message = format!("the runs used different models: {}", models.join(", "));
        api.warn(WarningKind::UnlikeTrials, message);
    }
}

fn warn_of_crashes(api: &Api, errors: &[PathBuf]) {
    if let Some(first) = errors.first() {
        let message = format!(
            "{} of a run ended in an error, which lowers its score; see {}",
            plural(errors.len(), "scenario"),
            first.display()
        );
        api.warn(WarningKind::CrashedRun, message);
    }
}

fn warn_of_limits(api: &Api, comparison: &Comparison) {
    let Comparison { a, b, .. } = comparison;

    if a.pack_hash.is_some() && a.pack_hash == b.pack_hash {
        let message = "both sides are the same pack, so any difference is noise or the set-up";
        api.warn(WarningKind::SamePack, message);
    }
    if are_different(a.spec, b.spec) {
        let message = "the sides ran under different specs, which can change a scenario's tests \
                       and limits";
        api.warn(WarningKind::UnlikeTrials, message);
    }
    if !a.unshared_scenarios.is_empty() || !b.unshared_scenarios.is_empty() {
        let shared = plural(comparison.scenarios.len(), "scenario");
        let message = format!("only the {shared} that both sides ran could be compared");
        api.warn(WarningKind::UnlikeTrials, message);
    }
    if comparison.borrowed_noise.is_some() {
        let message = "the noise is borrowed from recent epochs, as these trials do not show it";
        api.warn(WarningKind::BorrowedNoise, message);
    }
}
