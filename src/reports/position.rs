//! Whether some hotkeys' packs got in, when they run, and how they did.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::contest::Contest;
use crate::analysis::position::{self, Position, PositionInputs, Schedule};
use crate::analysis::result::PackResult;
use crate::analysis::seat::SeatHistory;
use crate::chain::Alpha;
use crate::error::Result;
use crate::gaps::{Gaps, WarningKind};
use crate::ids::{Hotkey, PackHash};
use crate::rules::consensus::TOLERANCE;
use crate::submit::unspent::Unspent;
use crate::subnet::Subnet;
use crate::subnet::epochs::Epoch;
use crate::subnet::statuses::SubmissionStatus;

/// What this machine knows of one of the user's hotkeys.
#[derive(Default)]
pub struct LocalRecord {
    /// `WALLET/HOTKEY`, if it was found in a wallet.
    pub wallet: Option<String>,
    /// What was given as `submit --note` with its pack.
    pub note: Option<String>,
    /// All that its journals record.
    pub fees_paid: Option<Alpha>,
    pub receipts: Vec<Unspent>,
}

#[derive(Serialize, JsonSchema)]
pub struct Positions {
    /// Where each hotkey's pack stands in the contest.
    pub hotkeys: Vec<PositionRow>,
    /// The fees in this machine's journals that these hotkeys have paid, and that could still back
    /// a pack.
    pub receipts: Vec<Unspent>,
    /// What became of each pack that was waited for. Only with `--wait`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub awaited: Vec<Settled>,
}

#[derive(Serialize, JsonSchema)]
pub struct PositionRow {
    #[serde(flatten)]
    pub position: Position,
    /// Its name as `WALLET/HOTKEY`. Null if it was not found in a wallet on this machine.
    pub wallet: Option<String>,
    /// The note that was given with `submit --note` for its pack. Null if this machine has none.
    pub note: Option<String>,
    /// The result of its last epoch, which may have been an earlier pack's. Null if none was found.
    pub last_result: Option<PackResult>,
    /// All the fees that this machine's journals record for it, in alpha. Null if it has no journal
    /// here, or one cannot be read.
    pub fees_paid: Option<Alpha>,
}

/// A pack for which there is nothing more to wait for.
#[derive(Serialize, JsonSchema)]
pub struct Settled {
    /// The hotkey of the miner who submitted the pack.
    pub hotkey: Hotkey,
    /// The pack's hash.
    pub pack_hash: PackHash,
    /// Whether the pack took the seat.
    pub took_seat: bool,
    /// The status of the submission, as the platform gives it. It tells why a pack had no epoch.
    pub status: Option<SubmissionStatus>,
    /// The platform's reason for that status. Null if it gives none.
    pub reason: Option<String>,
    /// The result of the pack's epoch. Null if its status rules out a score.
    pub result: Option<PackResult>,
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

/// `local` has a record for each of the subnet's own miners, and `last_epochs` the last epoch of
/// each that has had one.
pub fn positions(
    subnet: &Subnet,
    last_epochs: &[Epoch],
    local: Vec<LocalRecord>,
) -> Result<Report<Positions>> {
    let seats = SeatHistory::of(subnet);
    let mut gaps = Gaps::default();
    let mut rows = Vec::new();
    let mut receipts = Vec::new();

    for (mut position, local) in of_own_miners(subnet)?.into_iter().zip(local) {
        let mut epochs = last_epochs.iter();
        let last_epoch = epochs.find(|epoch| epoch.row.has_challenger(&position.hotkey));
        let last_result =
            last_epoch.map(|epoch| PackResult::of(epoch, &seats, subnet.winner_history()));

        if let Some(result) = &last_result
            && let Some((listed, own)) = position.last_score.zip(result.score)
            && (listed - own).abs() > TOLERANCE
        {
            let message = format!(
                "the leaderboard has {listed:.3} for epoch {}, but the epoch itself has {own:.3}",
                result.epoch
            );
            gaps.add_warning(WarningKind::RepliesDisagree, message);
            position.last_score = Some(own);
        }

        receipts.extend(local.receipts);
        rows.push(PositionRow {
            position,
            wallet: local.wallet,
            note: local.note,
            last_result,
            fees_paid: local.fees_paid,
        });
    }

    let positions = Positions {
        hotkeys: rows,
        receipts,
        awaited: Vec::new(),
    };
    Ok(Report::of(subnet, positions).and(gaps))
}

/// Where each of the subnet's own miners stands.
pub fn of_own_miners(subnet: &Subnet) -> Result<Vec<Position>> {
    let listings = subnet.listings()?;
    let challenge = subnet.challenge();
    let inputs = PositionInputs {
        waiting: position::waiting(&listings.queue, challenge),
        challenge,
        leaderboard: subnet.leaderboard.known().map(|reply| &reply.data),
        roster: subnet.roster(),
        contest: &Contest::of(subnet),
        schedule: Schedule::new(challenge, subnet.winner_history(), subnet.now),
        has_every_record: listings.gap.is_none(),
        now: subnet.now,
    };

    let hotkeys = subnet.own_miners.iter().map(|miner| &miner.hotkey);
    let position = |hotkey| position::position(&inputs, hotkey, &listings.of_miner(hotkey));
    Ok(hotkeys.map(position).collect())
}
