//! The winner's seat, now and before.

use jiff::Timestamp;
use schemars::JsonSchema;

use crate::ids::{Hotkey, PackHash};
use crate::lenient::record;
use crate::subnet::Row;
use crate::subnet::epochs::EpochRow;

record! {
    pub struct CurrentWinner {
        winner: Option<Seat>,
        /// The last that reached quorum.
        finalized_epoch: Option<FinalizedEpoch>,
        submissions: Vec<FinalVote>,
    }

    pub struct FinalizedEpoch {
        challenge_epoch_id: Option<u64>,
        spec_number: Option<u64>,
        challenger_hotkey: Option<Hotkey>,
        challenger_pack_hash: Option<PackHash>,
        winner_replaced: Option<bool>,
        finalized_at: Option<Timestamp>,
        @unread {
            /// Where the challenger's pack can be downloaded, once it is public.
            challenger_pack_url: Option<String>,
            /// What became of the seat, in the server's words.
            outcome: Option<String>,
        }
    }

    pub struct FinalVote one per (validator_hotkey) {
        validator_hotkey: Option<Hotkey>,
        validator_stake: Option<f64>,
        challenger_score: Option<f64>,
        challenger_qualified: Option<bool>,
        challenger_rejected: Option<bool>,
        @unread {
            /// The pack that it scored.
            challenger_pack_hash: Option<PackHash>,
            /// The winner's pack, if it scored that again.
            winner_pack_hash: Option<PackHash>,
            /// Its score for that pack, in points.
            winner_score: Option<f64>,
            /// Whether that pack qualified.
            winner_qualified: Option<bool>,
            /// Whether it rejected that pack.
            winner_rejected: Option<bool>,
        }
    }

    #[derive(serde::Serialize, JsonSchema)]
    pub struct Seat {
        hotkey: Option<Hotkey> = expected,
        uid: Option<u16> = expected,
        pack_hash: Option<PackHash>,
        pack_url: Option<String>,
        score: Option<f64> = expected,
        since_epoch_id: Option<u64> = expected,
    }

    /// Who sat in the seat once an epoch had ended, whether kept or changed. Epochs that missed
    /// quorum have no row.
    pub struct Holding one per (epoch_id) {
        epoch_id: Option<u64> = expected,
        winner_uid: Option<u16>,
        winner_hotkey: Hotkey,
        winner_pack_hash: Option<PackHash> = expected,
        winner_score: Option<f64> = expected,
        changed_from_prev: Option<bool> = expected,
        recorded_at: Option<Timestamp> = expected,
    }

    pub struct Takeovers {
        takeovers: Vec<Takeover>,
        @unread {
            /// The spec that is in force.
            spec_number: Option<u64>,
            /// The epoch in progress.
            current_epoch_id: Option<u64>,
            /// How many takeovers there have been.
            takeover_count: Option<u64>,
        }
    }

    pub struct Takeover one per (epoch_id) {
        epoch_id: Option<u64> = expected,
        winner_hotkey: Hotkey,
        winner_uid: Option<u16>,
        winner_score: Option<f64> = expected,
        defeated_score: Option<f64>,
        spec_number: Option<u64>,
        cumulative_emission: Option<f64>,
        finalized_at: Option<Timestamp>,
    }

    pub struct Leaderboard {
        miners: Vec<LeaderboardRow>,
        winner: Option<Seat>,
        @unread {
            /// The epoch in progress.
            in_progress_epoch: Option<EpochRow>,
        }
    }

    pub struct LeaderboardRow one per (hotkey) {
        hotkey: Hotkey,
        uid: Option<u16>,
        name: Option<String>,
        queue_position: Option<u64>,
        is_winner: Option<bool>,
        last_qualified: Option<bool>,
        last_score: Option<f64>,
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
