//! The winner's seat, now and before.

use jiff::Timestamp;
use schemars::JsonSchema;

use crate::ids::{Hotkey, PackHash};
use crate::lenient::record;
use crate::subnet::Row;
use crate::subnet::epochs::EpochRow;

record! {
    pub struct CurrentWinner {
        /// Who holds the seat. Null if nobody does.
        winner: Option<Seat>,
        /// The last epoch that reached quorum. Null if none has.
        finalized_epoch: Option<FinalizedEpoch>,
        /// The validators' votes in that epoch, largest stake first.
        submissions: Vec<FinalVote>,
    }

    pub struct FinalizedEpoch {
        /// The epoch's number.
        challenge_epoch_id: Option<u64>,
        /// The spec under which the pack was scored.
        spec_number: Option<u64>,
        /// The hotkey of the miner whose pack was scored.
        challenger_hotkey: Option<Hotkey>,
        /// The hash of the pack that was scored.
        challenger_pack_hash: Option<PackHash>,
        /// Whether the challenger took the seat.
        winner_replaced: Option<bool>,
        /// When the epoch ended.
        finalized_at: Option<Timestamp>,
        @unread {
            /// Where the challenger's pack can be downloaded, once it is public.
            challenger_pack_url: Option<String>,
            /// What became of the seat: `winner_held` or `winner_replaced`.
            outcome: Option<String>,
        }
    }

    pub struct FinalVote one per (validator_hotkey) {
        /// The validator's hotkey.
        validator_hotkey: Option<Hotkey>,
        /// The validator's stake as the API gives it, in alpha.
        validator_stake: Option<f64>,
        /// Its score for the challenger's pack, in points. It is 0 for a rejection.
        challenger_score: Option<f64>,
        /// Whether it found the challenger qualified, which takes a score above 0.
        challenger_qualified: Option<bool>,
        /// Whether it rejected the challenger's pack, as one that it could not run.
        challenger_rejected: Option<bool>,
        @unread {
            /// The hash of the challenger's pack.
            challenger_pack_hash: Option<PackHash>,
            /// The hash of the seated winner's pack. Null unless the validator ran that too.
            winner_pack_hash: Option<PackHash>,
            /// Its score for the winner's pack, in points. Null unless it ran that too.
            winner_score: Option<f64>,
            /// Whether it found the winner's pack qualified. Null unless it ran that too.
            winner_qualified: Option<bool>,
            /// Whether it rejected the winner's pack. Null unless it evaluated that too.
            winner_rejected: Option<bool>,
        }
    }

    #[derive(serde::Serialize, JsonSchema)]
    pub struct Seat {
        /// The seated winner's hotkey.
        hotkey: Option<Hotkey> = expected,
        /// The seated winner's UID.
        uid: Option<u16> = expected,
        /// The hash of the pack that holds the seat.
        pack_hash: Option<PackHash>,
        /// Where that pack can be downloaded. Null if the server does not give the address.
        pack_url: Option<String>,
        /// The score with which the pack took the seat, in points.
        score: Option<f64> = expected,
        /// The epoch since which the seat has been held. The miner may have held it before that,
        /// with another pack.
        since_epoch_id: Option<u64> = expected,
    }

    /// Who sat in the seat once an epoch had ended, whether kept or changed. Epochs that missed
    /// quorum have no row.
    pub struct Holding one per (epoch_id) {
        /// The epoch's number. An epoch that missed quorum has no row.
        epoch_id: Option<u64> = expected,
        /// The UID of the miner who held the seat after it.
        winner_uid: Option<u16>,
        /// The hotkey of the miner who held the seat after it.
        winner_hotkey: Hotkey,
        /// The hash of that miner's seated pack.
        winner_pack_hash: Option<PackHash> = expected,
        /// The seated pack's score, in points.
        winner_score: Option<f64> = expected,
        /// Whether the seat was taken in this epoch. False if it was held.
        changed_from_prev: Option<bool> = expected,
        /// When the server recorded this row.
        recorded_at: Option<Timestamp> = expected,
    }

    pub struct Takeovers {
        /// Each time that a challenger took the seat.
        takeovers: Vec<Takeover>,
        @unread {
            /// The spec that the server names for this list. Each takeover has its own too.
            spec_number: Option<u64>,
            /// The number of the current epoch.
            current_epoch_id: Option<u64>,
            /// How many takeovers the server counts.
            takeover_count: Option<u64>,
        }
    }

    pub struct Takeover one per (epoch_id) {
        /// The epoch in which the seat was taken.
        epoch_id: Option<u64> = expected,
        /// The hotkey of the miner who took it.
        winner_hotkey: Hotkey,
        /// The UID of the miner who took it.
        winner_uid: Option<u16>,
        /// The score that took the seat, in points. It can be lower than the one that it defeated,
        /// as the bar falls with the seat's age.
        winner_score: Option<f64> = expected,
        /// The previous winner's score, in points.
        defeated_score: Option<f64>,
        /// The spec under which the pack was scored.
        spec_number: Option<u64>,
        /// The emission that the server credits to this winner, in alpha.
        cumulative_emission: Option<f64>,
        /// When that epoch ended.
        finalized_at: Option<Timestamp>,
    }

    pub struct Leaderboard {
        /// The miners, each with its latest result.
        miners: Vec<LeaderboardRow>,
        /// Who holds the seat. Null if nobody does.
        winner: Option<Seat>,
        @unread {
            /// The epoch in progress. Null if there is none.
            in_progress_epoch: Option<EpochRow>,
        }
    }

    pub struct LeaderboardRow one per (hotkey) {
        /// The miner's hotkey.
        hotkey: Hotkey,
        /// The miner's UID.
        uid: Option<u16>,
        /// The miner's name.
        name: Option<String>,
        /// The place of its pack in the queue. Null if it has none waiting.
        queue_position: Option<u64>,
        /// Whether it holds the seat.
        is_winner: Option<bool>,
        /// Whether its pack qualified in its latest epoch.
        last_qualified: Option<bool>,
        /// Its score in its latest epoch, in points.
        last_score: Option<f64>,
        /// The latest epoch in which it was the challenger.
        last_epoch_id: Option<u64>,
    }
}

impl Row for Holding {
    const LIST: &str = "history";
    const MEANING: &str = "Who held the seat after each recent epoch, newest first.";
}

impl Seat {
    /// Its holder, for a sentence.
    pub fn label(&self) -> String {
        match (&self.hotkey, self.uid) {
            (Some(hotkey), uid) => hotkey.label(uid),
            (None, Some(uid)) => format!("UID {uid}"),
            (None, None) => "An unknown miner".to_owned(),
        }
    }
}

impl Takeovers {
    pub fn latest(&self) -> Option<&Takeover> {
        self.takeovers.iter().max_by_key(|row| row.epoch_id)
    }
}

impl Leaderboard {
    pub fn row_of(&self, hotkey: &Hotkey) -> Option<&LeaderboardRow> {
        self.miners.iter().find(|row| row.hotkey == *hotkey)
    }
}
