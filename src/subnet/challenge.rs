//! The epoch in progress.

use jiff::Timestamp;
use schemars::JsonSchema;

use super::epochs::EpochRow;
use crate::ids::Hotkey;
use crate::lenient::record;

record! {
    #[derive(Default)]
    pub struct Challenge {
        current_epoch: Option<EpochRow>,
        current_block: Option<u64>,
        current_submissions: Vec<LiveVote>,
        config: ChallengeConfig,
    }

    pub struct LiveVote one per (validator_hotkey) {
        validator_hotkey: Option<Hotkey> = expected,
        validator_name: Option<String>,
        challenger_score: Option<f64>,
        challenger_qualified: Option<bool>,
        winner_score: Option<f64>,
        created_at: Option<Timestamp>,
        @unread {
            /// Whether the seated winner qualified, if it was scored again.
            winner_qualified: Option<bool>,
        }
    }

    #[derive(Default)]
    pub struct ChallengeConfig {
        epoch_length_blocks: Option<u64>,
        quorum_fraction: Option<f64>,
        winner_protection_margin: Option<f64>,
        miner_cooldown_hours: Option<f64>,
    }
}

/// An epoch can close before its last block, once every validator has voted.
#[derive(Clone, Copy, serde::Serialize, JsonSchema)]
pub struct EpochProgress {
    pub elapsed_blocks: u64,
    pub length_blocks: u64,
}

impl Challenge {
    pub fn running(&self) -> Option<&EpochRow> {
        self.current_epoch
            .as_ref()
            .filter(|epoch| !epoch.has_ended())
    }

    pub fn progress(&self) -> Option<EpochProgress> {
        let epoch = self.running()?;
        let start = epoch.start_block?;
        Some(EpochProgress {
            elapsed_blocks: self.current_block?.saturating_sub(start),
            length_blocks: epoch.end_block?.saturating_sub(start),
        })
    }
}
