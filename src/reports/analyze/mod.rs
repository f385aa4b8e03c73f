//! The report on the whole subnet, or on one validator.

mod headlines;
pub mod on_chain;

use schemars::JsonSchema;
use serde::Serialize;

use super::audit::{self, Followed, WantedFindings};
use super::chain_overview::ChainOverview;
use super::{Report, backing};
use crate::analysis::audit::Finding;
use crate::analysis::backing::by_targets;
use crate::analysis::competition::{self, Competition, Contender, Throughput, WinnerChange};
use crate::analysis::contest::Contest;
use crate::analysis::deep::{self, Drilldown};
use crate::analysis::distribution::{self, Distribution};
use crate::analysis::evidence::{Evidence, EvidenceSource, Window};
use crate::analysis::ranking::{self, Ranked};
use crate::analysis::seat::{EpochSummary, SeatHistory};
use crate::analysis::soundness;
use crate::analysis::summary::{self, Rejection, Scenario, Summary};
use crate::analysis::sync::{self, Agreement};
use crate::analysis::votes::{Identity, Names};
use crate::analysis::weights::{WeightSource, Weights};
use crate::error::{Error, Result};
use crate::gaps::Gaps;
use crate::subnet::Subnet;
use crate::subnet::dossiers::AnalysisDossier;
use crate::subnet::logs::LogEntry;
use crate::subnet::network::Stats;
use crate::subnet::seat::Seat;
use crate::subnet::validators::Validator;

const LEADERBOARD_ROWS: usize = 15;
const WINNER_CHANGES: usize = 10;

pub struct AnalysisOptions<'a> {
    pub findings: &'a WantedFindings,

    pub with_comparison: bool,
    /// Only the scenarios of this name, or else those whose names contain it.
    pub scenario: Option<&'a str>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Coverage {
    /// The report is on the whole subnet.
    Subnet,
    /// The report is on one validator.
    Validator,
}

/// A section that does not apply, was not asked for or could not be loaded is null.
#[derive(Serialize, JsonSchema)]
pub struct Analysis {
    /// Whether the report is on the whole subnet or on one validator.
    pub scope: Coverage,
    /// The validator that the report is on. Null if it is on the whole subnet.
    pub validator: Option<Identity>,
    /// What kind of record the scores were taken from.
    pub source: EvidenceSource,
    /// The epochs that the report covers, all of one spec. Null if it has no epochs.
    pub window: Option<Window>,
    /// The main points of the report, as plain sentences.
    pub headlines: Vec<String>,
    /// Whom the subnet pays, and how its validators stand on chain. Null if the chain was not read.
    pub chain: Option<ChainOverview>,
    /// The audit's findings over the same window, errors first. Null if there could be no audit.
    pub findings: Option<Vec<Finding>>,
    /// Who holds the seat now. Null if nobody does, or if that is not known.
    pub seat: Option<Seat>,
    /// Counts, scores and costs over all the votes that the report covers.
    pub summary: Summary,
    /// The reasons for which packs were rejected, and how often.
    pub rejections: Vec<Rejection>,
    /// Which UIDs get the weight of all validators, or of the one that the report is on.
    pub weights: Weights,
    /// How packs did in each scenario, lowest mean score first.
    pub scenarios: Vec<Scenario>,
    /// The best 15 packs, best first. In a report on one validator, they go by its scores alone.
    pub leaderboard: Vec<Ranked>,
    /// How the scores of all ranked packs are spread, not only those in `leaderboard`.
    pub distribution: Distribution,
    /// How many epochs the window had, and how they went. Null if the scores are not from epochs.
    pub throughput: Option<Throughput>,
    /// How hard the seat was fought for in the window. Null if the scores are not from epochs.
    pub competition: Option<Competition>,
    /// The 10 miners who were most often the challenger, most epochs first. Null if the scores are
    /// not from epochs.
    pub miner_pool: Option<Vec<Contender>>,
    /// How far each validator's scores are from the others', furthest first. Null with
    /// `--no-compare`, or if only one validator's scores were read.
    pub validator_sync: Option<Vec<Agreement>>,
    /// The last 10 changes of seat, newest first, even if they were before the window. Null if they
    /// are not known, or the scores are not from epochs.
    pub winner_changes: Option<Vec<WinnerChange>>,
    /// The API's running totals for the whole subnet.
    pub network: Option<Stats>,
    /// A closer look at each of the best miners, best first. Empty without `--deep` or `--deep-n`.
    pub deep: Vec<Drilldown>,
    /// The newest 20 entries in the API's list of logs. Null without `--logs`, or if not loaded.
    pub logs: Option<Vec<LogEntry>>,
    /// Each epoch of the window, oldest first.
    pub timeline: Vec<EpochSummary>,
    /// Whether the last epoch's bar says anything of the next one's.
    #[serde(skip)]
    pub is_contest_running: bool,
    #[serde(skip)]
    pub names: Names,
}

pub fn analysis(
    subnet: &Subnet,
    mut dossier: AnalysisDossier,
    options: &AnalysisOptions<'_>,
) -> Result<Report<Analysis>> {
    let (validators, roster) = (subnet.validators(), subnet.roster());
    let validator = dossier.validator.as_ref();
    let evidence = Evidence::of(subnet)?;
    let epochs = evidence.epochs();
    let own = evidence.verdicts_of(validator);
    let mut followed = Followed::of(subnet, options.findings);
    match validator {
        Some(hotkey) if subnet.chain().is_some() => drop(followed.lineup.ask_about(hotkey)?),
        Some(hotkey) if own.is_empty() => subnet.require_validator(hotkey)?,
        _ => {}
    }

    let ranking = ranking::of(&evidence, validator, subnet);
    let mut scenarios = summary::scenarios(&own, &ranking);
    if let Some(wanted) = options.scenario {
        narrow(&mut scenarios, wanted)?;
    }

    let all = evidence.verdicts();
    let mut deep = Vec::new();
    for (hotkey, entry) in ranking::best_of_each_miner(&ranking) {
        if let Some(miner) = dossier.top_miners.remove(hotkey) {
            let record = miner.record.as_ref();
            deep.push(deep::drilldown(
                hotkey, entry, &all, validators, record, miner.logs,
            ));
        }
    }

    let mut gaps = Gaps::default();
    let on_chain = on_chain::weights(subnet, &followed.lineup, validator);
    let weights = match (on_chain, dossier.logged_weights) {
        (Some(weights), _) => weights,
        (None, Some((table, log))) => Weights::from_log(table, &log, validators, roster),
        (None, None) => {
            let mut in_scope = validators.to_vec();
            in_scope.retain(|row| validator.is_none_or(|own| *own == row.hotkey));
            backing::warn_of_unreported_targets(&in_scope, &mut gaps);
            Weights::from_backing(WeightSource::WeightTargets, by_targets(&in_scope, roster))
        }
    };

    let can_audit = epochs.is_some() || subnet.chain().is_some();
    let audit = can_audit.then(|| audit::optional(subnet, &followed.lineup, &mut gaps));
    let mut findings = audit
        .flatten()
        .and_then(|it| followed.findings(it, &mut gaps));
    if let (Some(findings), Some(validator)) = (&mut findings, validator) {
        findings.retain(|finding| finding.concerns(validator));
    }

    let seats = SeatHistory::of(subnet);
    let changes: Vec<_> = seats
        .changes()
        .iter()
        .take(WINNER_CHANGES)
        .cloned()
        .collect();
    // An empty list says that the seat has never changed hands, so it needs the server's word.
    let are_changes_known = !changes.is_empty() || subnet.takeovers.known().is_some();
    let timeline = epochs.into_iter().flatten();
    let timeline = timeline.map(|epoch| EpochSummary::new(epoch, &seats, roster));
    // One validator's own scores hold nothing of its peers'.
    let can_compare = options.with_comparison && (epochs.is_some() || validator.is_none());

    let analysis = Analysis {
        scope: validator.map_or(Coverage::Subnet, |_| Coverage::Validator),
        validator: validator.map(|hotkey| followed.lineup.identity(hotkey)),
        source: evidence.source(),
        window: evidence.window().cloned(),
        headlines: Vec::new(),
        chain: ChainOverview::of(subnet, &followed.lineup),
        findings,
        seat: subnet.seat().cloned(),
        summary: summary::summary(&own),
        rejections: summary::rejections(&own),
        weights,
        scenarios,
        distribution: distribution::distribution(&ranking),
        leaderboard: ranking.into_iter().take(LEADERBOARD_ROWS).collect(),
        throughput: epochs.map(competition::throughput),
        competition: epochs.map(|epochs| competition::competition(epochs, &changes)),
        miner_pool: epochs.map(|epochs| competition::miner_pool(epochs, roster)),
        validator_sync: can_compare.then(|| agreement(&evidence, validators)),
        winner_changes: (epochs.is_some() && are_changes_known).then_some(changes),
        network: subnet.totals.known().cloned(),
        deep,
        logs: dossier.newest_logs,
        timeline: timeline.collect(),
        is_contest_running: Contest::of(subnet).is_running(),
        names: Names::of(validators),
    };
    let mut report = Report::of_sources(subnet, analysis).and(gaps);
    report.body.headlines = headlines::of(&report);
    Ok(report)
}

fn agreement(evidence: &Evidence, validators: &[Validator]) -> Vec<Agreement> {
    let verdicts = evidence.verdicts();
    let sifted = evidence.epochs().map(soundness::sift);
    let sound = sifted.as_ref().map_or(&verdicts, |sifted| &sifted.sound);
    sync::agreement(&verdicts, sound, validators)
}

fn narrow(scenarios: &mut Vec<Scenario>, wanted: &str) -> Result<()> {
    let wanted = wanted.to_lowercase();
    let mut names: Vec<String> = scenarios
        .iter()
        .map(|scenario| scenario.name.to_lowercase())
        .collect();

    if names.contains(&wanted) {
        scenarios.retain(|scenario| scenario.name.to_lowercase() == wanted);
    } else {
        scenarios.retain(|scenario| scenario.name.to_lowercase().contains(&wanted));
    }

    if scenarios.is_empty() && !names.is_empty() {
        names.sort();
        return Err(
            Error::not_found(format!("no scenario is called `{wanted}`"))
                .hint(format!("there are: {}", names.join(", "))),
        );
    }
    Ok(())
}
