//! The winner's seat, now and before.

use jiff::Timestamp;

use super::lenient::record;
use super::{Api, Reply, shared};
use crate::error::Result;

record! {
    pub struct CurrentWinner {
        winner: Option<Seat>,
    }

    #[derive(serde::Serialize)]
    pub struct Seat {
        hotkey: String,
        uid: Option<u16>,
        pack_hash: Option<String>,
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
        finalized_at: Option<Timestamp>,
    }

    pub struct Leaderboard {
        miners: Vec<Standing>,
        winner: Option<Seat>,
    }

    pub struct Standing {
        hotkey: String,
        last_score: Option<f64>,
        last_epoch_id: Option<u64>,
    }
}

impl Api {
    pub async fn winner(&self) -> Result<Reply<CurrentWinner>> {
        self.record(&["v2", "winner", "current"], &[]).await
    }

    /// Newest first. The server gives 200 rows at most.
    pub async fn winner_history(&self, limit: usize) -> Result<Reply<Vec<Holding>>> {
        self.list(&["winner", "history"], &[("limit", &limit.to_string())], "history").await
    }

    pub async fn longest_history(&self) -> Result<&Vec<Holding>> {
        shared(&self.history, async { Ok(self.winner_history(200).await?.data) }).await
    }

    pub async fn takeovers(&self) -> Result<&Reply<Takeovers>> {
        shared(&self.takeovers, self.record(&["winners"], &[])).await
    }

    pub async fn leaderboard(&self) -> Result<Reply<Leaderboard>> {
        self.record(&["v2", "leaderboard"], &[]).await
    }
}
