//! Figures for the network as a whole.

use super::lenient::record;
use super::{Api, Reply};
use crate::error::Result;

record! {
    #[derive(serde::Serialize)]
    pub struct Stats {
        total_reports: Option<u64>,
        total_cost_usd: Option<f64>,
        total_llm_calls: Option<u64>,
        total_tokens: Option<u64>,
        updated_at: Option<jiff::Timestamp>,
    }
}

impl Api {
    pub async fn stats(&self) -> Result<Reply<Stats>> {
        self.record(&["stats"], &[]).await
    }
}
