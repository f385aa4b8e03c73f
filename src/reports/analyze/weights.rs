//! The weights of a report: from weight targets, or from the newest cycle log that has them.

use futures_util::future::join_all;
use jiff::Timestamp;

use crate::analysis::weights::Weights;
use crate::api::Api;
use crate::api::logs::{CYCLE_LOGS_TRIED, LogEntry, LogFilter};
use crate::api::statuses::LogKind;
use crate::archive::LogText;
use crate::archive::cycle::{self, WeightTable};
use crate::ids::Hotkey;
use crate::reports::gather;
use crate::time::{self, DAY};

pub async fn load(api: &Api, validator: Option<&Hotkey>) -> Weights {
    let filter = LogFilter {
        validator,
        kind: Some(&LogKind::Cycle),
        ..LogFilter::default()
    };
    let (logs, has_epochs, validators, roster) = tokio::join!(
        api.logs(filter, CYCLE_LOGS_TRIED),
        api.has_epochs(),
        api.validators_if_available(),
        api.roster_if_available()
    );
    let mut in_scope = validators.to_vec();
    in_scope.retain(|listed| validator.is_none_or(|own| *own == listed.hotkey));

    // Under v6 a log holds weights only by chance, and storage is three more round trips away.
    let has_targets = in_scope.iter().any(|listed| !listed.targets().is_empty());
    if !(has_epochs && has_targets) {
        let logs = api.tolerate("the list of cycle logs", logs);
        let logs = logs_of_use(api, logs.map(|reply| reply.data), has_epochs);
        let tables = join_all(logs.iter().map(|log| table_in(api, log))).await;

        for (log, table) in logs.iter().zip(tables) {
            if let Some(table) = table {
                return Weights::from_log(table, log, validators, roster);
            }
        }
    }

    gather::warn_of_unreported_targets(api, &in_scope);
    Weights::from_targets(&in_scope, roster)
}

/// Newest first.
fn logs_of_use(api: &Api, logs: Option<Vec<LogEntry>>, has_epochs: bool) -> Vec<LogEntry> {
    // Under v6 a table in an old log is a leftover of the era before.
    let oldest_of_use = if has_epochs {
        time::shift(api.now(), -DAY)
    } else {
        Timestamp::MIN
    };

    let mut logs = logs.unwrap_or_default();
    logs.retain(|log| log.created_at.is_none_or(|at| at >= oldest_of_use));
    logs.sort_by_key(|log| std::cmp::Reverse(log.created_at));
    logs.truncate(CYCLE_LOGS_TRIED);
    logs
}

async fn table_in(api: &Api, log: &LogEntry) -> Option<WeightTable> {
    let id = log.eval_id.as_deref().unwrap_or("?");
    let validator = log.validator_hotkey.as_ref().map_or("?", Hotkey::as_str);

    let text = api.archive(log).await.and_then(LogText::read);
    cycle::weights(&api.tolerate(format!("cycle log {id} of {validator}"), text)?)
}
