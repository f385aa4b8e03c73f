//! The best results on each scenario.

use crate::ids::Hotkey;
use crate::lenient::record;

record! {
    pub struct Bench {
        /// The best result on each scenario.
        scenarios: Vec<BenchScenario>,
        /// The spec that the results are for.
        spec_number: Option<u64>,
        /// The specs that the server has results for.
        available_specs: Vec<Option<u64>>,
    }

    pub struct BenchScenario {
        /// The scenario's name.
        scenario: Option<String> = expected,
        /// The hotkey of the miner with the best score in it.
        best_holder_hotkey: Option<Hotkey>,
        /// The UID of the miner with the best score in it.
        best_holder_uid: Option<u16>,
        /// The epoch in which that best score was made.
        best_epoch_id: Option<u64>,
        /// The tool in which an agent's first error most often comes.
        common_first_error_tool: Option<String>,
        /// The mean number of the turn in which an agent's first error comes.
        avg_first_error_turn: Option<f64>,
    }

    pub struct MinerBench {
        /// The miner's best result on each scenario.
        scenarios: Vec<BestScore>,
        /// The spec that the results are for.
        spec_number: Option<u64>,
        @unread {
            /// The miner's hotkey.
            hotkey: Option<Hotkey>,
        }
    }

    pub struct BestScore {
        /// The scenario's name.
        scenario: Option<String> = expected,
        /// The miner's best score in it, from 0 to 1.
        score: Option<f64>,
        /// The epoch in which the miner made that score.
        best_epoch_id: Option<u64>,
    }
}
