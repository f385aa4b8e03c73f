//! The best results on each scenario.

use super::lenient::record;
use super::{Api, Reply};
use crate::error::Result;

record! {
    pub struct Bench {
        scenarios: Vec<BenchScenario>,
    }

    pub struct BenchScenario {
        scenario: String,
    }
}

impl Api {
    /// Without a spec, the latest.
    pub async fn bench(&self, spec: Option<u64>) -> Result<Reply<Bench>> {
        let spec = spec.map(|spec| spec.to_string());
        self.record(&["bench"], spec.as_deref().map(|spec| ("spec", spec)).as_slice()).await
    }
}
