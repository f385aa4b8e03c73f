//! The server's words for where things stand. It adds new ones without notice.

use crate::lenient::open_enum;
use crate::rules::queue::Stage;

open_enum! {
    pub enum SubmissionStatus {
        Pending = "pending",
        PendingPreEval = "pending_pre_eval",
        PendingEval = "pending_eval",
        Passed = "passed",
        Completed = "completed",
        Failed = "failed",
        Skipped = "skipped",
        Exhausted = "exhausted",
        Blacklisted = "blacklisted",
    }
}

/// Endpoints of different ages have different words for one stage.
pub fn stage_of(status: Option<&SubmissionStatus>) -> Stage {
    use SubmissionStatus::*;

    match status {
        Some(Pending | PendingPreEval) => Stage::Checking,
        Some(Failed) => Stage::Failed,
        Some(Skipped) => Stage::Skipped,
        Some(PendingEval) => Stage::Queued,
        Some(Exhausted | Blacklisted) => Stage::Exhausted,
        Some(Passed | Completed) => Stage::Accepted,
        Some(Other(_)) | None => Stage::Unknown,
    }
}

open_enum! {
    /// An epoch's `status` or its `outcome`, whose words overlap.
    pub enum EpochOutcome {
        InProgress = "in_progress",
        /// It reached quorum, and nothing says who won.
        Finalized = "finalized",
        Held = "winner_held",
        Taken = "winner_replaced",
        NoQuorum = "aborted_quorum",
    }
}

impl EpochOutcome {
    /// What became of the seat, in a word or two.
    pub fn words(&self) -> &str {
        match self {
            Self::InProgress => "in progress",
            Self::Held => "held",
            Self::Taken => "taken",
            Self::NoQuorum => "no quorum",
            Self::Finalized | Self::Other(_) => self.as_str(),
        }
    }
}

open_enum! {
    pub enum LogKind {
        /// Of one pack's evaluation.
        Miner = "miner",
        /// Of a validator's whole cycle.
        Cycle = "cycle",
    }
}
