//! The best results on each scenario.

use super::{Api, Reply};
use crate::error::{Error, Result};
use crate::lenient::record;

record! {
    pub struct Bench {
        scenarios: Vec<BenchScenario>,
        spec_number: Option<u64>,
        available_specs: Vec<Option<u64>>,
    }

    pub struct BenchScenario {
        scenario: String,
        best_holder_hotkey: Option<String>,
        best_holder_uid: Option<u16>,
        best_epoch_id: Option<u64>,
        common_first_error_tool: Option<String>,
        avg_first_error_turn: Option<f64>,
    }

    pub struct MinerBench {
        scenarios: Vec<BestScore>,
        spec_number: Option<u64>,
    }

    pub struct BestScore {
        scenario: String,
        score: Option<f64>,
        best_epoch_id: Option<u64>,
    }
}

impl Api {
    pub async fn spec_or_latest(&self, spec: Option<u64>) -> Result<u64> {
        let spec = if spec.is_some() {
            spec
        } else {
            self.bench(None).await?.spec_number
        };
        spec.ok_or_else(|| {
            Error::not_found("the server names no latest spec").hint("give one with --spec")
        })
    }

    pub async fn miner_bench(&self, hotkey: &str, spec: u64) -> Result<Reply<MinerBench>> {
        self.record(
            &["bench", "miner-scores"],
            &[("hotkey", hotkey), ("spec", &spec.to_string())],
        )
        .await
    }

    /// Without a spec, the latest.
    pub async fn bench(&self, spec: Option<u64>) -> Result<Reply<Bench>> {
        let spec = spec.map(|spec| spec.to_string());
        self.record(
            &["bench"],
            spec.as_deref().map(|spec| ("spec", spec)).as_slice(),
        )
        .await
    }
}
