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
    /// The path of the history's SQLite file.
    pub path: PathBuf,
    /// The address of the API that it was synced from.
    pub api: Option<String>,
    /// The version of the file's layout of tables.
    pub version: usize,
    /// The size of the database, in bytes.
    pub size_bytes: u64,
    /// When a sync last saw the subnet's present state. Null if none has got that far.
    #[schemars(with = "Option<Time>")]
    pub synced_at: Option<Timestamp>,
    /// The number of the oldest stored epoch. Null if none is stored.
    pub first_epoch: Option<u64>,
    /// The number of the newest stored epoch. Null if none is stored.
    pub last_epoch: Option<u64>,
    /// When the oldest stored epoch ended.
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    /// When the newest stored epoch ended.
    #[schemars(with = "Option<Time>")]
    pub to: Option<Timestamp>,
    /// Whether a sync has gone back to the server's first epoch.
    pub reaches_start: bool,
    #[serde(flatten)]
    pub rows: RowCounts,
    /// The subnets whose tempos it holds, the one that was synced last first.
    pub subnets: Vec<StoredSubnet>,
    /// The stored epochs of each spec, oldest spec first.
    pub specs: Vec<StoredSpec>,
    /// The runs of epochs, and then of statements, that are missing or incomplete, oldest first.
    pub gaps: Vec<GapRange>,
    /// How many packs `--packs` asked for and could not get.
    pub packs_unavailable: usize,
    /// How many rows of each kind this sync added. Only after a sync.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added: Option<RowCounts>,
}

#[derive(Serialize, JsonSchema)]
pub struct StoredSpec {
    /// The spec's number. Null for the epochs that name none.
    pub spec: Option<u64>,
    /// The number of its oldest stored epoch.
    pub first_epoch: u64,
    /// The number of its newest stored epoch.
    pub last_epoch: u64,
    /// When its oldest stored epoch ended.
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    /// When its newest stored epoch ended.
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
