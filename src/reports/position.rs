//! Whether some hotkeys' packs got in, when they run, and how they did.

use std::path::Path;

use futures_util::future::try_join_all;
use serde::Serialize;

use super::follow::Settled;
use super::{Report, contest, gather};
use crate::analysis::position::{self, Position, PositionInputs, Schedule};
use crate::analysis::result::PackResult;
use crate::api::Api;
use crate::api::lookup::Who;
use crate::chain::Alpha;
use crate::error::Result;
use crate::gaps::WarningKind;
use crate::ids::Hotkey;
use crate::pack::kept::KeptPacks;
use crate::rules::consensus::TOLERANCE;
use crate::submit::journal::JournalFolder;
use crate::submit::receipts::{self, Unspent};

pub struct NamedMiner {
    pub who: Who,
    /// `WALLET/HOTKEY`, if it was found in a wallet.
    pub wallet: Option<String>,
}

pub struct PositionOptions<'a> {
    pub miners: Vec<NamedMiner>,
    /// Where this machine keeps its records of fees and packs.
    pub data_folder: Option<&'a Path>,
}

impl PositionOptions<'_> {
    pub async fn hotkeys(&self, api: &Api) -> Result<Vec<Hotkey>> {
        let miners: Vec<_> = self.miners.iter().map(|miner| miner.who).collect();
        hotkeys_of(api, &miners).await
    }
}

#[derive(Serialize)]
pub struct Positions {
    pub hotkeys: Vec<PositionRow>,
    pub receipts: Vec<Unspent>,
    /// The packs that were waited for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub awaited: Vec<Settled>,
}

#[derive(Serialize)]
pub struct PositionRow {
    #[serde(flatten)]
    pub position: Position,
    pub wallet: Option<String>,
    /// What was given as `submit --note` with its pack.
    pub note: Option<String>,
    /// Of its last epoch, which may have been an earlier pack's.
    pub last_result: Option<PackResult>,
    /// All that this machine's journals record.
    pub fees_paid: Option<Alpha>,
}

impl Positions {
    /// The leaderboard can be a little behind the epoch that has just ended.
    pub fn add_awaited(&mut self, awaited: Vec<Settled>) {
        for row in &mut self.hotkeys {
            let own = awaited
                .iter()
                .filter(|pack| pack.hotkey == row.position.hotkey);
            let results = own.filter_map(|pack| pack.result.clone());
            let results = results.chain(row.last_result.take());
            row.last_result = results.max_by_key(|result| result.epoch);
        }
        self.awaited = awaited;
    }
}

pub async fn load(api: &Api, options: &PositionOptions<'_>) -> Result<Report<Positions>> {
    // None of these needs a hotkey, and asking while UIDs are looked up saves a round trip.
    let surroundings = async {
        let (_, contest, ..) = tokio::join!(
            // First, as it names the next request, and HTTP/1.1 may start with one connection.
            api.leaderboard(),
            contest::load(api),
            gather::seat_history(api),
            api.whole_queue(),
            api.newest_submissions()
        );
        Ok(contest)
    };
    let (positions, contest) = tokio::try_join!(Box::pin(positions(api, options)), surroundings)?;
    Ok(Report::new(api, positions).during(contest))
}

async fn positions(api: &Api, options: &PositionOptions<'_>) -> Result<Positions> {
    let hotkeys = options.hotkeys(api).await?;
    let journals = JournalFolder::new(options.data_folder);
    let (positions, results, receipts) = tokio::join!(
        of_hotkeys(api, &hotkeys),
        last_results(api, &hotkeys),
        unspent(api, &hotkeys, &journals)
    );

    let kept = KeptPacks::new(options.data_folder);
    let mut rows = Vec::new();
    for ((mut position, last_result), miner) in
        positions?.into_iter().zip(results).zip(&options.miners)
    {
        if let Some(result) = &last_result {
            prefer_epochs_score(api, &mut position, result);
        }
        rows.push(PositionRow {
            wallet: miner.wallet.clone(),
            note: note_on(api, &position, &kept),
            last_result,
            fees_paid: receipts::total_paid(&journals, &position.hotkey),
            position,
        });
    }

    Ok(Positions {
        hotkeys: rows,
        receipts,
        awaited: Vec::new(),
    })
}

fn prefer_epochs_score(api: &Api, position: &mut Position, result: &PackResult) {
    let Some((listed, own)) = position.last_score.zip(result.score) else {
        return;
    };
    if (listed - own).abs() > TOLERANCE {
        let message = format!(
            "the leaderboard has {listed:.3} for epoch {}, but the epoch itself has {own:.3}",
            result.epoch
        );
        api.warn(WarningKind::RepliesDisagree, message);
        position.last_score = Some(own);
    }
}

fn note_on(api: &Api, position: &Position, kept: &KeptPacks) -> Option<String> {
    let hash = position.submission.pack_hash.as_ref()?;
    let pack = kept.get(&position.hotkey, hash);
    api.tolerate(format!("the note on pack {hash}"), pack)??
        .note
}

/// One for each of `hotkeys`.
async fn last_results(api: &Api, hotkeys: &[Hotkey]) -> Vec<Option<PackResult>> {
    let epochs = async {
        let board = api.leaderboard().await.ok();
        let last_epoch = |hotkey| board?.row_of(hotkey)?.last_epoch_id;
        api.epochs(hotkeys.iter().filter_map(last_epoch)).await
    };
    let (epochs, seats) = tokio::join!(epochs, gather::seat_history(api));
    let history = api.history().await.unwrap_or_default();

    let result = |hotkey| {
        let own = epochs
            .iter()
            .find(|epoch| epoch.row.has_challenger(hotkey))?;
        Some(PackResult::of(own, &seats, history))
    };
    hotkeys.iter().map(result).collect()
}

pub async fn hotkeys_of(api: &Api, miners: &[Who]) -> Result<Vec<Hotkey>> {
    try_join_all(miners.iter().map(|who| api.miner_hotkey(*who))).await
}

pub(super) async fn of_hotkeys(api: &Api, hotkeys: &[Hotkey]) -> Result<Vec<Position>> {
    let (contest, known, challenge, leaderboard, history, roster) = tokio::join!(
        contest::load(api),
        api.known_submissions(hotkeys),
        api.challenge(),
        api.leaderboard(),
        api.history(),
        api.roster_if_available(),
    );
    let known = known?;
    let challenge = gather::if_offered(api, "the epoch in progress", challenge);
    let leaderboard = gather::if_offered(api, "the leaderboard", leaderboard);
    let history = gather::if_offered(api, "the winner history", history).unwrap_or_default();

    let inputs = PositionInputs {
        waiting: position::waiting(&known.queue, challenge),
        challenge,
        leaderboard: leaderboard.map(|reply| &reply.data),
        roster,
        contest: &contest,
        schedule: Schedule::new(challenge, history, api.now()),
        has_every_record: known.gap.is_none(),
        now: api.now(),
    };
    let position = |hotkey| position::position(&inputs, hotkey, &known.of_miner(hotkey));
    Ok(hotkeys.iter().map(position).collect())
}

async fn unspent(api: &Api, hotkeys: &[Hotkey], journals: &JournalFolder) -> Vec<Unspent> {
    let mut unspent = Vec::new();
    for hotkey in hotkeys {
        unspent.extend(receipts::unspent(journals, hotkey, api).await);
    }
    unspent
}
