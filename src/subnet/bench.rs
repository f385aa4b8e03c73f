//! The best results on each scenario.

use crate::ids::Hotkey;
use crate::lenient::record;

record! {
    pub struct Bench {
        scenarios: Vec<BenchScenario>,
        spec_number: Option<u64>,
        available_specs: Vec<Option<u64>>,
    }

    pub struct BenchScenario {
        scenario: Option<String> = expected,
        best_holder_hotkey: Option<Hotkey>,
        best_holder_uid: Option<u16>,
        best_epoch_id: Option<u64>,
        common_first_error_tool: Option<String>,
        avg_first_error_turn: Option<f64>,
    }

    pub struct MinerBench {
        scenarios: Vec<BestScore>,
        spec_number: Option<u64>,
        @unread {
            /// The miner.
            hotkey: Option<Hotkey>,
        }
    }

    pub struct BestScore {
        scenario: Option<String> = expected,
        score: Option<f64>,
        best_epoch_id: Option<u64>,
    }
}
