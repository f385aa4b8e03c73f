//! The list of evaluation logs.

use jiff::Timestamp;
use schemars::JsonSchema;

use super::Reply;
use super::statuses::LogKind;
use crate::archive::evaluation::Evaluation;
use crate::ids::{Hotkey, PackHash};
use crate::lenient::record;
use crate::schema::Time;
use crate::subnet::Row;

/// The most rows that the server gives at once.
pub const PAGE: usize = 200;
pub const PAGES_AT_ONCE: usize = 8;
/// A cycle is uploaded up to three times, and only its last upload holds the weights.
pub const CYCLE_LOGS_TRIED: usize = 3;

record! {
    #[derive(serde::Serialize, JsonSchema)]
    pub struct LogEntry in camelCase one per (id, gcs_url) {
        /// The validator's id for the evaluation, which several logs may share. Under v6 it ends
        /// with the epoch: `20260509_143025_e1234`.
        eval_id: Option<String> = expected,
        /// What it covers: `miner` for one pack's evaluation, `cycle` for a validator's cycle.
        log_type: Option<LogKind>,
        /// The hotkey of the validator that uploaded it.
        validator_hotkey: Option<Hotkey> = expected,
        /// The hotkey of the miner whose pack was run. Null for a cycle's log.
        miner_hotkey: Option<Hotkey>,
        /// That miner's UID. Null for a cycle's log; -1 or null if the validator did not know it.
        miner_uid: Option<u16>,
        /// The hash of the pack that was run. Null for a cycle's log.
        pack_hash: Option<PackHash>,
        /// Where the log's .tar.gz archive can be downloaded. The address may expire.
        gcs_url: Option<String>,
        /// The size of the archive, in bytes.
        size_bytes: Option<u64>,
        /// When it was uploaded.
        #[schemars(with = "Option<Time>")]
        created_at: Option<Timestamp>,
        @unread {
            /// The server's id for this upload, as a string.
            id: Option<String>,
            /// The block that is recorded with the upload.
            block_height: Option<u64>,
        }
    }
}

impl Row for LogEntry {
    const LIST: &str = "logs";
    const MEANING: &str = "The logs that match, newest first.";
}

impl LogEntry {
    /// Under v6 an evaluation's id ends with its epoch: `20260509_143025_e1234`.
    pub fn epoch(&self) -> Option<u64> {
        let (_, epoch) = self.eval_id.as_deref()?.rsplit_once("_e")?;
        epoch.parse().ok()
    }

    /// The log in a sentence.
    pub fn label(&self) -> String {
        format!(
            "{} log {} of {}",
            self.log_type.as_ref().map_or("the", LogKind::as_str),
            self.eval_id.as_deref().unwrap_or("?"),
            self.validator_hotkey.as_ref().map_or("?", Hotkey::as_str),
        )
    }

    /// Which upload this is. A cycle's log is sent several times, perhaps to one address.
    pub fn upload(&self) -> String {
        let who = (&self.validator_hotkey, &self.miner_hotkey);
        let when = (&self.eval_id, self.created_at);
        serde_json::json!([who, when, self.log_type, self.size_bytes]).to_string()
    }
}

#[derive(Clone, Copy, Default)]
pub struct LogFilter<'a> {
    pub validator: Option<&'a Hotkey>,
    pub miner: Option<&'a Hotkey>,
    pub kind: Option<&'a LogKind>,
    pub eval_id: Option<&'a str>,
    pub pack_hash: Option<&'a PackHash>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
}

/// By the rows that came, since repeated ones are not among those that were read.
pub fn is_full(page: &Reply<Vec<LogEntry>>) -> bool {
    let rows = page.raw.get("logs").and_then(|rows| rows.as_array());
    rows.is_some_and(|rows| rows.len() >= PAGE)
}

/// What one validator's log says, if it names its validator.
pub struct ValidatorLog {
    pub validator: Option<Hotkey>,
    pub evaluation: Evaluation,
}
