//! Fetching what the report needs. Each part starts as soon as what it depends on is known.

use futures_util::future::join_all;
use jiff::Timestamp;

use super::Args;
use crate::analysis::deep::{self, Drilldown};
use crate::analysis::evidence::{Evidence, Verdict};
use crate::analysis::ranking::{self, Ranked};
use crate::analysis::report::Report;
use crate::analysis::summary::{self, Scenario};
use crate::analysis::votes::Identity;
use crate::analysis::weights::Weights;
use crate::analysis::{competition, headlines, sync};
use crate::api::Api;
use crate::api::logs::{LogEntry, LogFilter};
use crate::api::lookup::Who;
use crate::archive::{LogText, cycle};
use crate::commands::subnet::gather;
use crate::error::{Absent, Error, OrNone, Result};
use crate::time;

const LEADERBOARD_ROWS: usize = 15;
/// A cycle is uploaded up to three times, and only its last upload holds the weights.
const CYCLE_LOGS_TRIED: usize = 3;

pub async fn report(api: &Api, who: Option<Who>, args: &Args) -> Result<Report> {
    let scoped = async {
        let validator = async { Some(api.validator_hotkey(who?).await) }
            .await
            .transpose()?;
        let validator = validator.as_deref();
        let logs = async {
            let filter = LogFilter {
                validator,
                ..LogFilter::default()
            };
            let reply = if args.logs {
                api.logs(filter, 20).await
            } else {
                return Ok(None);
            };
            Ok(api
                .tolerate("the newest logs", reply)
                .map(|reply| reply.data))
        };
        let weights = async { Ok(weights(api, validator).await) };
        let (report, weights, logs) =
            tokio::try_join!(from_verdicts(api, validator, args), weights, logs)?;
        Ok::<_, Error>(Report {
            weights,
            logs,
            ..report
        })
    };
    // The last five are wanted by `scoped`, and asking at once saves it round trips.
    let general = async {
        let (winner, stats, ..) = tokio::join!(
            api.winner(),
            api.stats(),
            api.validators(),
            api.roster(),
            api.challenge(),
            api.longest_history(),
            api.takeovers()
        );
        Ok((winner, stats))
    };
    let ((winner, stats), mut report) = tokio::try_join!(general, scoped)?;
    report.seat = api
        .tolerate("the seated winner", winner.or_none(Absent::Endpoint))
        .flatten()
        .and_then(|reply| reply.winner.clone());
    report.network = api
        .tolerate("the network's totals", stats)
        .map(|reply| reply.data);
    report.missing = api.missing();
    report.headlines = headlines::of(&report, api.now());
    Ok(report)
}

async fn from_verdicts(api: &Api, validator: Option<&str>, args: &Args) -> Result<Report> {
    let evidence = match validator {
        Some(validator) => gather::of_validator(api, validator, args.window.span()).await?,
        None => gather::of_subnet(api, args.window.span()).await?,
    };
    let (validators, roster) =
        tokio::join!(api.validators_if_available(), api.roster_if_available());
    let all = evidence.verdicts();
    let own: Vec<_> = all
        .iter()
        .filter(|verdict| validator.is_none_or(|own| own == verdict.validator))
        .copied()
        .collect();
    if let Some(hotkey) = validator
        && own.is_empty()
        && api
            .validators()
            .await?
            .iter()
            .all(|listed| listed.hotkey != hotkey)
    {
        return Err(
            Error::not_found(format!("{hotkey} is not a validator")).hint(
                "`trajrl subnet validators` lists them; for a miner, use `trajrl subnet miner`",
            ),
        );
    }
    let epochs = evidence.epochs();
    let ranking = match epochs {
        Some(epochs) if validator.is_none() => ranking::by_consensus(epochs, roster),
        _ => ranking::by_verdicts(&own, roster),
    };
    let scenarios = narrow(summary::scenarios(&own, &ranking), args.scenario.as_deref())?;
    let depth = args.deep_n.unwrap_or(if args.deep { 5 } else { 0 });
    let (deep, winner_changes) = tokio::join!(
        drill(api, &ranking, &all, depth),
        winner_changes(api, &evidence)
    );
    let can_compare = !args.no_compare && (epochs.is_some() || validator.is_none());
    Ok(Report {
        scope: if validator.is_some() {
            "validator"
        } else {
            "subnet"
        },
        validator: validator.map(|hotkey| Identity::of(hotkey, validators)),
        source: evidence.source(),
        window: evidence.window().cloned(),
        summary: summary::summary(&own),
        rejections: summary::rejections(&own),
        scenarios,
        distribution: summary::distribution(&ranking),
        leaderboard: ranking.into_iter().take(LEADERBOARD_ROWS).collect(),
        throughput: epochs.map(competition::throughput),
        competition: epochs.map(|epochs| {
            competition::competition(epochs, winner_changes.as_deref().unwrap_or_default())
        }),
        miner_pool: epochs.map(|epochs| competition::miner_pool(epochs, roster)),
        validator_sync: can_compare.then(|| sync::agreement(&all, validators)),
        winner_changes,
        deep,
        ..Report::default()
    })
}

fn narrow(mut scenarios: Vec<Scenario>, wanted: Option<&str>) -> Result<Vec<Scenario>> {
    let Some(wanted) = wanted
        .map(str::to_lowercase)
        .filter(|_| !scenarios.is_empty())
    else {
        return Ok(scenarios);
    };
    let mut names: Vec<String> = scenarios
        .iter()
        .map(|scenario| scenario.name.to_lowercase())
        .collect();
    let is_exact = names.contains(&wanted);
    scenarios.retain(|scenario| match scenario.name.to_lowercase() {
        name if is_exact => name == wanted,
        name => name.contains(&wanted),
    });
    if scenarios.is_empty() {
        names.sort();
        return Err(
            Error::not_found(format!("no scenario is called `{wanted}`"))
                .hint(format!("there are: {}", names.join(", "))),
        );
    }
    Ok(scenarios)
}

async fn winner_changes(api: &Api, evidence: &Evidence) -> Option<Vec<competition::WinnerChange>> {
    evidence.epochs()?;
    let changes: Vec<_> = gather::seat_history(api)
        .await
        .changes_before(u64::MAX)
        .iter()
        .take(10)
        .cloned()
        .collect();
    (!changes.is_empty() || api.takeovers().await.is_ok()).then_some(changes)
}

async fn drill(api: &Api, ranking: &[Ranked], all: &[Verdict<'_>], depth: usize) -> Vec<Drilldown> {
    let validators = api.validators_if_available().await;
    let look_at = async |(place, entry): (usize, &Ranked)| {
        let logs = async {
            let pack_hash = entry.pack_hash.as_deref().filter(|_| place < 3)?;
            let reply = api
                .logs(
                    LogFilter {
                        pack_hash: Some(pack_hash),
                        ..LogFilter::default()
                    },
                    50,
                )
                .await;
            api.tolerate(format!("the logs of pack {pack_hash}"), reply)
                .map(|reply| reply.data)
        };
        let (miner, logs) = tokio::join!(api.miner(&entry.hotkey), logs);
        let miner = api.tolerate(format!("the record of miner {}", entry.hotkey), miner);
        deep::drilldown(entry, all, validators, miner.as_deref(), logs)
    };
    join_all(
        ranking::best_of_each_miner(ranking)
            .take(depth)
            .enumerate()
            .map(look_at),
    )
    .await
}

async fn weights(api: &Api, validator: Option<&str>) -> Weights {
    let filter = LogFilter {
        validator,
        kind: Some("cycle"),
        ..LogFilter::default()
    };
    let (logs, has_epochs) = tokio::join!(api.logs(filter, CYCLE_LOGS_TRIED), api.has_epochs());
    let mut logs = api
        .tolerate("the list of cycle logs", logs)
        .map(|reply| reply.data)
        .unwrap_or_default();
    // Under v6 a table in an old log is a leftover of the era before, and the weight targets are current.
    let oldest_of_use = if has_epochs {
        time::shift(api.now(), -86_400.0)
    } else {
        Timestamp::MIN
    };
    logs.retain(|log| log.created_at.is_none_or(|at| at >= oldest_of_use));
    logs.sort_by_key(|log| std::cmp::Reverse(log.created_at));
    let table_in = async |log: &LogEntry| {
        let text = api.archive(log).await.and_then(LogText::read);
        let what = format!(
            "cycle log {} of {}",
            log.eval_id.as_deref().unwrap_or("?"),
            log.validator_hotkey
        );
        cycle::weights(&api.tolerate(what, text)?)
    };
    let tables = join_all(logs.iter().take(CYCLE_LOGS_TRIED).map(table_in)).await;
    let (validators, roster) =
        tokio::join!(api.validators_if_available(), api.roster_if_available());
    if let Some((table, log)) = tables
        .into_iter()
        .zip(&logs)
        .find_map(|(table, log)| Some((table?, log)))
    {
        return Weights::from_log(table, log, validators, roster);
    }
    let in_scope = validators
        .iter()
        .filter(|listed| validator.is_none_or(|own| own == listed.hotkey));
    Weights::from_targets(&in_scope.cloned().collect::<Vec<_>>(), roster)
}
