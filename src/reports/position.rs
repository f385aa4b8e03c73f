//! Whether some hotkeys' packs got in, and when they run.

use std::path::Path;

use futures_util::future::try_join_all;
use serde::Serialize;

use super::{Report, contest, gather};
use crate::analysis::position::{self, Position, PositionInputs, Schedule};
use crate::api::Api;
use crate::api::lookup::Who;
use crate::error::Result;
use crate::ids::Hotkey;
use crate::submit::journal::JournalFolder;
use crate::submit::receipts::{self, Unspent};

#[derive(Serialize)]
pub struct Positions {
    pub hotkeys: Vec<Position>,
    pub receipts: Vec<Unspent>,
}

/// With a `data_folder`, it lists the fees in its journals that no pack has used.
pub async fn load(
    api: &Api,
    miners: &[Who],
    data_folder: Option<&Path>,
) -> Result<Report<Positions>> {
    let hotkeys = hotkeys_of(api, miners).await?;
    let (positions, receipts) = tokio::join!(
        of_hotkeys(api, &hotkeys),
        unspent(api, &hotkeys, data_folder)
    );
    let positions = Positions {
        hotkeys: positions?,
        receipts,
    };

    let contest = contest::load(api).await;
    Ok(Report::new(api, positions).during(contest))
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

async fn unspent(api: &Api, hotkeys: &[Hotkey], data_folder: Option<&Path>) -> Vec<Unspent> {
    let journals = JournalFolder::new(data_folder);
    let mut unspent = Vec::new();
    for hotkey in hotkeys {
        unspent.extend(receipts::unspent(&journals, hotkey, api).await);
    }
    unspent
}
