//! The epoch in progress.

use jiff::Timestamp;
use schemars::JsonSchema;

use super::epochs::EpochRow;
use crate::ids::Hotkey;
use crate::lenient::record;

record! {
    #[derive(Default)]
    pub struct Challenge {
        /// The epoch in progress. Null between epochs, and while the queue is empty.
        current_epoch: Option<EpochRow>,
        /// The chain's newest block, as the server knows it.
        current_block: Option<u64>,
        /// The votes that validators have sent so far in this epoch.
        current_submissions: Vec<LiveVote>,
        /// The contest's settings.
        config: ChallengeConfig,
    }

    pub struct LiveVote one per (validator_hotkey) {
        /// The validator's hotkey.
        validator_hotkey: Option<Hotkey> = expected,
        /// The validator's name.
        validator_name: Option<String>,
        /// Its score for the challenger's pack, in points.
        challenger_score: Option<f64>,
        /// Whether it found the challenger qualified, which takes a score above 0.
        challenger_qualified: Option<bool>,
        /// Its score for the seated winner's pack, in points. Null unless it ran that too.
        winner_score: Option<f64>,
        /// When it voted.
        created_at: Option<Timestamp>,
        @unread {
            /// Whether it found the seated winner qualified. Null unless it ran that pack too.
            winner_qualified: Option<bool>,
        }
    }

    #[derive(Default)]
    pub struct ChallengeConfig {
        /// The length of an epoch, in blocks. An epoch can close sooner.
        epoch_length_blocks: Option<u64>,
        /// The share of active stake that must vote for an epoch to count, from 0 to 1.
        quorum_fraction: Option<f64>,
        /// The base margin by which a challenger must beat the winner's score: 0.03 is 3%. The real
        /// bar also depends on that score and on the seat's age.
        winner_protection_margin: Option<f64>,
        /// The cooldown that the server sets for a miner, in hours.
        miner_cooldown_hours: Option<f64>,
    }
}

/// How far the running epoch has got. It can close early, once every validator has voted.
#[derive(Clone, Copy, serde::Serialize, JsonSchema)]
pub struct EpochProgress {
    /// The time since the epoch began, in blocks. It exceeds the length if the epoch is overdue.
    pub elapsed_blocks: u64,
    /// The epoch's planned length, in blocks.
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
