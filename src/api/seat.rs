//! The winner's seat, now and before.

use jiff::Timestamp;

use super::{Api, Reply, shared};
use crate::error::Result;
use crate::lenient::record;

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
        challenger_hotkey: String,
        challenger_pack_hash: Option<String>,
        winner_replaced: bool,
        finalized_at: Option<Timestamp>,
    }

    pub struct FinalVote {
        validator_hotkey: String,
        validator_stake: Option<f64>,
        challenger_score: Option<f64>,
        challenger_qualified: bool,
        challenger_rejected: bool,
    }

    #[derive(serde::Serialize)]
    pub struct Seat {
        hotkey: String,
        uid: Option<u16>,
        pack_hash: Option<String>,
        pack_url: Option<String>,
        score: Option<f64>,
        since_epoch_id: Option<u64>,
    }

    /// Who sat in the seat once an epoch had ended, whether kept or changed. Epochs that missed quorum have no row.
    pub struct Holding {
        epoch_id: Option<u64>,
        winner_uid: Option<u16>,
        winner_hotkey: String,
        winner_pack_hash: Option<String>,
        winner_score: Option<f64>,
        changed_from_prev: bool,
        recorded_at: Option<Timestamp>,
    }

    pub struct Takeovers {
        takeovers: Vec<Takeover>,
    }

    pub struct Takeover {
        epoch_id: Option<u64>,
        winner_hotkey: String,
        winner_uid: Option<u16>,
        winner_score: Option<f64>,
        defeated_score: Option<f64>,
        spec_number: Option<u64>,
        cumulative_emission: Option<f64>,
        finalized_at: Option<Timestamp>,
    }

    pub struct Leaderboard {
        miners: Vec<Standing>,
        winner: Option<Seat>,
    }

    pub struct Standing {
        hotkey: String,
        uid: Option<u16>,
        name: Option<String>,
        queue_position: Option<u64>,
        is_winner: bool,
        last_qualified: Option<bool>,
        last_score: Option<f64>,
        last_epoch_id: Option<u64>,
    }
}

impl Api {
    pub async fn winner(&self) -> Result<&Reply<CurrentWinner>> {
        shared(&self.winner, async {
            self.record(&["v2", "winner", "current"], &[])
                .await
                .map_err(super::not_v6)
        })
        .await
    }

    /// Newest first. The server gives 200 rows at most.
    pub async fn winner_history(&self, limit: usize) -> Result<Reply<Vec<Holding>>> {
        self.list(
            &["winner", "history"],
            &[("limit", &limit.to_string())],
            "history",
        )
        .await
    }

    pub async fn longest_history(&self) -> Result<&Vec<Holding>> {
        shared(&self.history, async {
            Ok(self.winner_history(200).await?.data)
        })
        .await
    }

    pub async fn takeovers(&self) -> Result<&Reply<Takeovers>> {
        shared(&self.takeovers, self.record(&["winners"], &[])).await
    }

    pub async fn leaderboard(&self) -> Result<&Reply<Leaderboard>> {
        shared(&self.leaderboard, self.record(&["v2", "leaderboard"], &[])).await
    }
}
