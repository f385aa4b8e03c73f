//! The kinds of event, and which of them are delivered.

use std::collections::BTreeSet;

/// Declares [`EventKind`] from a table that has a row for each kind that the subnet can give rise to.
macro_rules! event_kinds {
    ($($kind:ident $name:literal $is_usual:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum EventKind {
            $($kind,)*
            TestAlert,
        }

        impl EventKind {
            pub const REAL: &[Self] = &[$(Self::$kind),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                    Self::TestAlert => "test_alert",
                }
            }

            /// Whether it is delivered to someone who has not chosen. The rest are routine, or
            /// repeat a finding.
            pub fn is_usual(self) -> bool {
                match self {
                    $(Self::$kind => $is_usual,)*
                    Self::TestAlert => false,
                }
            }
        }
    };
}

// Stored deliveries are found by these names in this order, so a new kind goes last.
event_kinds! {
    FindingOpened        "finding_opened"        true;
    FindingClosed        "finding_closed"        true;
    ValidatorSilent      "validator_silent"      false;
    WeightsChanged       "weights_changed"       false;
    HotkeyDeregistered   "hotkey_deregistered"   true;
    SubmissionChanged    "submission_changed"    false;
    SeatChanged          "seat_changed"          true;
    SpecChanged          "spec_changed"          false;
    EpochEnded           "epoch_ended"           false;
    QuorumMissed         "quorum_missed"         false;
    StatementFailed      "statement_failed"      true;
    StatementStale       "statement_stale"       true;
    StatementUnavailable "statement_unavailable" true;
    Outage               "outage"                true;
    Recovered            "recovered"             true;
    PayeeChanged         "payee_changed"         true;
    SettingChanged       "setting_changed"       true;
    RuntimeUpgraded      "runtime_upgraded"      true;
}

impl EventKind {
    /// Names parted by commas or spaces, or `all`. The order and any repeats make no difference.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, String> {
        let text = text.to_lowercase().replace('-', "_");
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let words: BTreeSet<&str> = words.collect();

        let mut kinds = Self::REAL.to_vec();
        kinds.retain(|kind| words.contains(kind.name()) || words.contains("all"));
        if kinds.is_empty() || kinds.len() < words.len() {
            let names: Vec<_> = Self::REAL.iter().map(|kind| kind.name()).collect();
            return Err(format!("expected all, or some of {}", names.join(", ")));
        }
        Ok(kinds)
    }
}
