//! The report on the whole subnet, or on one validator. Each part is asked for as soon as what it
//! depends on is known.

mod headlines;
mod weights;

use futures_util::future::join_all;
use serde::Serialize;

use super::audit::{self, WantedFindings};
use super::{Report, contest, gather};
use crate::analysis::audit::Finding;
use crate::analysis::competition::{self, Competition, Contender, Throughput, WinnerChange};
use crate::analysis::deep::{self, Drilldown};
use crate::analysis::distribution::{self, Distribution};
use crate::analysis::evidence::{Evidence, EvidenceSource, Verdict, Window};
use crate::analysis::ranking::{self, Ranked};
use crate::analysis::seat::{EpochSummary, SeatHistory};
use crate::analysis::soundness;
use crate::analysis::summary::{self, Rejection, Scenario, Summary};
use crate::analysis::sync::{self, Agreement};
use crate::analysis::votes::{Identity, Names};
use crate::analysis::weights::Weights;
use crate::api::Api;
use crate::api::logs::{LogEntry, LogFilter};
use crate::api::lookup::WhichValidator;
use crate::api::network::Stats;
use crate::api::seat::Seat;
use crate::api::validators::Validator;
use crate::api::window::Span;
use crate::error::{Error, Result};
use crate::ids::Hotkey;

const LEADERBOARD_ROWS: usize = 15;
const WINNER_CHANGES: usize = 10;
const NEWEST_LOGS: usize = 20;
const LOGS_OF_A_PACK: usize = 50;

pub struct AnalysisOptions<'a> {
    /// Without one, the whole subnet.
    pub validator: Option<WhichValidator>,
    pub span: Span,
    /// How many of the top miners get a closer look.
    pub depth: usize,
    pub findings: &'a WantedFindings,
    pub with_logs: bool,
    pub with_comparison: bool,
    /// Only the scenarios of this name, or else those whose names contain it.
    pub scenario: Option<&'a str>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Coverage {
    Subnet,
    Validator,
}

/// A section that does not apply, was not asked for or could not be loaded is `None`.
#[derive(Serialize)]
pub struct Analysis {
    pub scope: Coverage,
    pub validator: Option<Identity>,
    pub source: EvidenceSource,
    pub window: Option<Window>,
    pub headlines: Vec<String>,
    /// The audit's, over the same window.
    pub findings: Option<Vec<Finding>>,
    pub seat: Option<Seat>,
    pub summary: Summary,
    pub rejections: Vec<Rejection>,
    pub weights: Weights,
    pub scenarios: Vec<Scenario>,
    pub leaderboard: Vec<Ranked>,
    pub distribution: Distribution,
    pub throughput: Option<Throughput>,
    pub competition: Option<Competition>,
    pub miner_pool: Option<Vec<Contender>>,
    pub validator_sync: Option<Vec<Agreement>>,
    pub winner_changes: Option<Vec<WinnerChange>>,
    pub network: Option<Stats>,
    pub deep: Vec<Drilldown>,
    pub logs: Option<Vec<LogEntry>>,
    /// Oldest first, for the chart. Scripts have `epochs` for this.
    #[serde(skip)]
    pub timeline: Vec<EpochSummary>,
    #[serde(skip)]
    pub names: Names,
}

pub async fn load(api: &Api, options: &AnalysisOptions<'_>) -> Result<Report<Analysis>> {
    let surroundings = async { Ok(tokio::join!(totals_and_more(api), contest::load(api))) };
    let ((totals, contest), mut analysis) = tokio::try_join!(surroundings, in_scope(api, options))?;

    let winner = gather::if_offered(api, "the seated winner", api.winner().await);
    analysis.seat = winner.and_then(|reply| reply.winner.clone());
    analysis.network = totals;

    let mut report = Report::new(api, analysis).during(contest);
    report.body.headlines = headlines::of(&report);
    Ok(report)
}

/// All but the totals are wanted later, and asking at once saves round trips.
async fn totals_and_more(api: &Api) -> Option<Stats> {
    let (_, _, totals, ..) = tokio::join!(
        // First, as they name the epochs, and HTTP/1.1 may start with one connection.
        api.challenge(),
        api.history(),
        api.stats(),
        api.winner(),
        api.validators(),
        api.roster(),
        api.takeovers(),
    );
    api.tolerate("the network's totals", totals)
        .map(|reply| reply.data)
}

async fn in_scope(api: &Api, options: &AnalysisOptions<'_>) -> Result<Analysis> {
    let validator = api
        .validator_hotkey_if_named(options.validator.as_ref())
        .await?;
    let validator = validator.as_ref();

    let weights_and_logs = async {
        Ok(tokio::join!(
            weights::load(api, validator),
            newest_logs(api, validator, options)
        ))
    };
    let (analysis, (weights, logs)) =
        tokio::try_join!(from_verdicts(api, validator, options), weights_and_logs)?;

    let mut findings = None;
    if analysis.source == EvidenceSource::Epochs {
        let span = Box::pin(api.newest_spec_of(options.span)).await?.span;
        let audit = audit::beside(api, span).await;
        findings = audit::findings_of(api, audit, options.findings).await;
    }
    if let (Some(findings), Some(validator)) = (&mut findings, validator) {
        findings.retain(|finding| finding.concerns(validator));
    }
    Ok(Analysis {
        findings,
        weights,
        logs,
        ..analysis
    })
}

async fn newest_logs(
    api: &Api,
    validator: Option<&Hotkey>,
    options: &AnalysisOptions<'_>,
) -> Option<Vec<LogEntry>> {
    if !options.with_logs {
        return None;
    }
    let filter = LogFilter {
        validator,
        ..LogFilter::default()
    };
    api.logs_if_available("the newest logs", filter, NEWEST_LOGS)
        .await
}

async fn from_verdicts(
    api: &Api,
    validator: Option<&Hotkey>,
    options: &AnalysisOptions<'_>,
) -> Result<Analysis> {
    let evidence = match validator {
        Some(validator) => gather::evidence_of_validator(api, validator, options.span).await?,
        None => gather::evidence_of_subnet(api, options.span).await?,
    };
    let (validators, roster) =
        tokio::join!(api.validators_if_available(), api.roster_if_available());

    let all = evidence.verdicts();
    let is_in_scope = |verdict: &Verdict<'_>| validator.is_none_or(|own| own == verdict.validator);
    let own: Vec<_> = all.iter().copied().filter(is_in_scope).collect();
    if let Some(hotkey) = validator
        && own.is_empty()
    {
        gather::require_validator(api, hotkey, &[]).await?;
    }

    let epochs = evidence.epochs();
    let ranking = match epochs {
        Some(epochs) if validator.is_none() => ranking::by_consensus(epochs, validators, roster),
        _ => ranking::by_verdicts(&own, roster),
    };
    let mut scenarios = summary::scenarios(&own, &ranking);
    if let Some(wanted) = options.scenario {
        narrow(&mut scenarios, wanted)?;
    }

    let (deep, seats) = tokio::join!(
        drill(api, &ranking, &all, options.depth),
        gather::seat_history(api)
    );
    let changes = winner_changes(api, &seats)
        .await
        .filter(|_| epochs.is_some());
    let timeline = epochs.into_iter().flatten();
    let timeline = timeline.map(|epoch| EpochSummary::new(epoch, &seats, roster));
    // One validator's own scores hold nothing of its peers'.
    let can_compare = options.with_comparison && (epochs.is_some() || validator.is_none());

    Ok(Analysis {
        scope: validator.map_or(Coverage::Subnet, |_| Coverage::Validator),
        validator: validator.map(|hotkey| Identity::of(hotkey, validators)),
        source: evidence.source(),
        window: evidence.window().cloned(),
        summary: summary::summary(&own),
        rejections: summary::rejections(&own),
        scenarios,
        distribution: distribution::distribution(&ranking),
        leaderboard: ranking.into_iter().take(LEADERBOARD_ROWS).collect(),
        throughput: epochs.map(competition::throughput),
        competition: epochs
            .map(|epochs| competition::competition(epochs, changes.as_deref().unwrap_or_default())),
        miner_pool: epochs.map(|epochs| competition::miner_pool(epochs, roster)),
        validator_sync: can_compare.then(|| agreement(&evidence, validators)),
        winner_changes: changes,
        timeline: timeline.collect(),
        names: Names::of(validators),
        deep,
        // These come from other replies, which are loaded alongside.
        headlines: Vec::new(),
        findings: None,
        seat: None,
        weights: Weights::default(),
        network: None,
        logs: None,
    })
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

/// An empty list says that the seat has never changed hands, so it needs the server's word.
async fn winner_changes(api: &Api, seats: &SeatHistory) -> Option<Vec<WinnerChange>> {
    let changes: Vec<_> = seats
        .changes()
        .iter()
        .take(WINNER_CHANGES)
        .cloned()
        .collect();
    (!changes.is_empty() || api.takeovers().await.is_ok()).then_some(changes)
}

async fn drill(
    api: &Api,
    ranking: &[Ranked],
    verdicts: &[Verdict<'_>],
    depth: usize,
) -> Vec<Drilldown> {
    let validators = api.validators_if_available().await;
    let look_at = async |(hotkey, entry): (&Hotkey, &Ranked)| {
        let (miner, logs) = tokio::join!(api.miner(hotkey), logs_of(api, entry));
        let miner = api.tolerate(format!("the record of miner {hotkey}"), miner);
        deep::drilldown(hotkey, entry, verdicts, validators, miner.as_deref(), logs)
    };
    join_all(
        ranking::best_of_each_miner(ranking)
            .take(depth)
            .map(look_at),
    )
    .await
}

async fn logs_of(api: &Api, entry: &Ranked) -> Option<Vec<LogEntry>> {
    let hash = entry.pack_hash.as_ref()?;
    let filter = LogFilter {
        pack_hash: Some(hash),
        ..LogFilter::default()
    };
    api.logs_if_available(format!("the logs of pack {hash}"), filter, LOGS_OF_A_PACK)
        .await
}
