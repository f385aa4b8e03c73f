//! What `analyze` needs beyond the subnet: weights from logs, and the top miners' records.

use std::cmp::Reverse;
use std::collections::HashMap;

use futures_util::future::join_all;

use super::{Sources, Wanted, logs, miners};
use crate::analysis::evidence::Evidence;
use crate::analysis::ranking::{self, Ranked};
use crate::archive::LogText;
use crate::archive::cycle::{self, WeightTable};
use crate::error::Result;
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::subnet::Subnet;
use crate::subnet::dossiers::{AnalysisDossier, TopMiner};
use crate::subnet::logs::{CYCLE_LOGS_TRIED, LogEntry, LogFilter};
use crate::subnet::lookup::WhichValidator;
use crate::subnet::span::Span;
use crate::subnet::statuses::LogKind;
use crate::time::{self, DAY};

const NEWEST_LOGS: usize = 20;
const LOGS_OF_A_PACK: usize = 50;

pub struct AnalysisRequest<'a> {
    /// Without one, the whole subnet is analysed.
    pub validator: Option<&'a WhichValidator>,
    pub span: Span,
    /// How many of the top miners get a closer look.
    pub depth: usize,
    pub with_logs: bool,
}

pub async fn dossier(
    sources: &Sources,
    request: &AnalysisRequest<'_>,
) -> Result<(Subnet, AnalysisDossier)> {
    let validator = || sources.validator_hotkey_if_named(request.validator);

    let subnet_and_miners = async {
        let wanted = Wanted::analysis(request.span, request.validator);
        let subnet = super::subnet(sources, wanted).await;
        subnet.require_a_source()?;
        let miners =
            top_miners(sources, &subnet, validator().await?.as_ref(), request.depth).await?;
        Ok((subnet, miners))
    };
    let from_logs = async {
        let validator = validator().await?;
        let filter = LogFilter {
            validator: validator.as_ref(),
            ..LogFilter::default()
        };
        let newest_logs = async {
            if !request.with_logs {
                return None;
            }
            logs::optional(sources, Subject::NewestLogs, filter, NEWEST_LOGS).await
        };
        let (logged_weights, newest_logs) =
            tokio::join!(logged_weights(sources, filter.validator), newest_logs);
        Ok(AnalysisDossier {
            validator,
            logged_weights,
            newest_logs,
            ..AnalysisDossier::default()
        })
    };

    let ((subnet, top_miners), dossier) =
        tokio::try_join!(Box::pin(subnet_and_miners), Box::pin(from_logs))?;
    Ok((
        sources.finish(subnet),
        AnalysisDossier {
            top_miners,
            ..dossier
        },
    ))
}

async fn top_miners(
    sources: &Sources,
    subnet: &Subnet,
    validator: Option<&Hotkey>,
    depth: usize,
) -> Result<HashMap<Hotkey, TopMiner>> {
    // Without scores there are no top miners, and the report says why.
    let (Ok(evidence), 1..) = (Evidence::of(subnet), depth) else {
        return Ok(HashMap::new());
    };
    let ranking = ranking::of(&evidence, validator, subnet);

    let load = async |(hotkey, entry): (&Hotkey, &Ranked)| {
        let logs = async {
            let hash = entry.pack_hash.as_ref()?;
            let filter = LogFilter {
                pack_hash: Some(hash),
                ..LogFilter::default()
            };
            logs::optional(
                sources,
                Subject::LogsOfPack(hash.clone()),
                filter,
                LOGS_OF_A_PACK,
            )
            .await
        };
        let (record, logs) = tokio::join!(miners::record(sources, hotkey), logs);
        let record = sources.optional(Subject::MinerRecord(hotkey.clone()), record.believed());
        (
            hotkey.clone(),
            TopMiner {
                record: record.map(|reply| reply.data),
                logs,
            },
        )
    };
    let best = ranking::best_of_each_miner(&ranking).take(depth);
    Ok(join_all(best.map(load)).await.into_iter().collect())
}

/// The weights in the newest cycle log that has any, unless the API's weight targets will do.
async fn logged_weights(
    sources: &Sources,
    validator: Option<&Hotkey>,
) -> Option<(WeightTable, LogEntry)> {
    let filter = LogFilter {
        validator,
        kind: Some(&LogKind::Cycle),
        ..LogFilter::default()
    };
    let (logs, has_epochs, validators) = tokio::join!(
        logs::list(sources, filter, CYCLE_LOGS_TRIED),
        sources.has_epochs(),
        sources.validators(),
    );

    // Under v6 a log holds weights only by chance, and storage is three more round trips away.
    let mut listed = validators
        .sound()
        .into_iter()
        .flat_map(|reply| reply.iter());
    let has_targets = listed
        .any(|row| validator.is_none_or(|own| *own == row.hotkey) && !row.targets().is_empty());
    if has_epochs && has_targets {
        return None;
    }

    let mut logs = sources.optional(Subject::CycleLogs, logs.believed())?.data;
    if has_epochs {
        // A table in an old log is a leftover of the era before.
        let oldest_of_use = time::shift(sources.now(), -DAY);
        logs.retain(|log| log.created_at.is_none_or(|at| at >= oldest_of_use));
    }
    logs.sort_by_key(|log| Reverse(log.created_at));
    logs.truncate(CYCLE_LOGS_TRIED);

    let read = async |log: LogEntry| {
        let text = logs::archive(sources, &log).await.and_then(LogText::read);
        let table = cycle::weights(&sources.optional(Subject::Log(log.label()), text)?)?;
        Some((table, log))
    };
    join_all(logs.into_iter().map(read))
        .await
        .into_iter()
        .flatten()
        .next()
}
