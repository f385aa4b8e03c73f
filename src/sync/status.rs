//! What the local history holds, and what it lacks.

use std::path::PathBuf;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Result;
use crate::history::{GapKind, GapRange, History, Mark, RowCounts, StoredSubnet};
use crate::load::offline;
use crate::schema::Time;

const NOT_REACHED: &str = "no sync has reached it";

#[derive(Serialize, JsonSchema)]
pub struct HistoryStatus {
    pub path: PathBuf,
    pub api: Option<String>,
    pub version: usize,
    pub size_bytes: u64,
    #[schemars(with = "Option<Time>")]
    pub synced_at: Option<Timestamp>,
    pub first_epoch: Option<u64>,
    pub last_epoch: Option<u64>,
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    #[schemars(with = "Option<Time>")]
    pub to: Option<Timestamp>,
    /// Whether the server was seen to have no older epoch.
    pub reaches_start: bool,
    #[serde(flatten)]
    pub rows: RowCounts,
    /// Those whose tempos it holds.
    pub subnets: Vec<StoredSubnet>,
    /// Oldest first.
    pub specs: Vec<StoredSpec>,
    pub gaps: Vec<GapRange>,
    /// Those that `--packs` asked for in vain.
    pub packs_unavailable: usize,
    /// After a sync, the rows that it added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<RowCounts>,
}

#[derive(Serialize, JsonSchema)]
pub struct StoredSpec {
    pub spec: Option<u64>,
    pub first_epoch: u64,
    pub last_epoch: u64,
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    #[schemars(with = "Option<Time>")]
    pub to: Option<Timestamp>,
}

pub fn status(history: &History) -> Result<HistoryStatus> {
    let specs = specs(history)?;
    let epochs = history.epoch_ids()?;
    let mut gaps = gaps_in(history, GapKind::Epoch, &epochs, Mark::NewestEpoch)?;
    gaps.extend(gaps_in(
        history,
        GapKind::Tempo,
        &history.tempos()?,
        Mark::NewestTempo,
    )?);

    Ok(HistoryStatus {
        path: history.path().to_owned(),
        api: history.mark(Mark::Api)?,
        version: history.version()?,
        size_bytes: history.bytes()?,
        synced_at: offline::synced_at(history)?,
        first_epoch: epochs.first().copied(),
        last_epoch: epochs.last().copied(),
        from: specs.iter().filter_map(|spec| spec.from).min(),
        to: specs.iter().filter_map(|spec| spec.to).max(),
        reaches_start: history.mark::<u64>(Mark::FirstEpoch)?.is_some(),
        rows: history.row_counts()?,
        subnets: history.subnets()?,
        specs,
        gaps,
        packs_unavailable: history.gaps(GapKind::Pack)?.len(),
        added: None,
    })
}

fn specs(history: &History) -> Result<Vec<StoredSpec>> {
    let ends = history.ends_of_specs()?.into_iter();
    let specs = ends.map(|(first, last)| StoredSpec {
        spec: first.spec,
        first_epoch: first.id,
        last_epoch: last.id,
        from: first.ended_at,
        to: last.ended_at,
    });
    Ok(specs.collect())
}

/// Those that were noted, and those that a sync which was cut short never asked for.
fn gaps_in(
    history: &History,
    kind: GapKind,
    stored: &[u64],
    newest: Mark,
) -> Result<Vec<GapRange>> {
    let noted = history.gaps(kind)?;
    let mut tried: Vec<u64> = noted
        .iter()
        .filter_map(|gap| gap.name.parse().ok())
        .collect();
    tried.extend(stored);
    tried.extend(
        history
            .mark::<u64>(newest)?
            .map(|newest| newest.saturating_add(1)),
    );
    tried.sort_unstable();

    let mut ranges = GapRange::all_of(kind, noted);
    for pair in tried.windows(2).filter(|pair| pair[1] - pair[0] > 1) {
        ranges.push(GapRange {
            kind,
            first: pair[0] + 1,
            last: pair[1] - 1,
            reason: NOT_REACHED.to_owned(),
            is_amiss: true,
        });
    }
    ranges.sort_by_key(|range| range.first);
    Ok(ranges)
}
