//! The best results on each scenario.

use super::request::given;
use super::{Api, Reply};
use crate::error::{Error, Result};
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
    }

    pub struct BestScore {
        scenario: Option<String> = expected,
        score: Option<f64>,
        best_epoch_id: Option<u64>,
    }
}

impl Api {
    /// Without a spec, the latest.
    pub async fn bench(&self, spec: Option<u64>) -> Result<Reply<Bench>> {
        let spec = spec.map(|spec| spec.to_string());
        let query = given(&[("spec", spec.as_deref())]);
        let bench: Reply<Bench> = self.record(&["bench"], &query).await?;

        let names = bench.scenarios.iter().filter_map(|it| it.scenario.clone());
        self.look.seen.borrow_mut().scenarios.extend(names);
        Ok(bench)
    }

    pub async fn spec_or_latest(&self, spec: Option<u64>) -> Result<u64> {
        if let Some(spec) = spec {
            return Ok(spec);
        }
        let latest = self.bench(None).await?.spec_number;
        latest.ok_or_else(|| {
            Error::not_found("the server names no latest spec").hint("give one with --spec")
        })
    }

    pub async fn miner_bench(&self, hotkey: &Hotkey, spec: u64) -> Result<Reply<MinerBench>> {
        let query = [("hotkey", hotkey.as_str()), ("spec", &spec.to_string())];
        self.record(&["bench", "miner-scores"], &query).await
    }
}
