//! Figures for the network as a whole.

use schemars::JsonSchema;

use crate::ids::Hotkey;
use crate::lenient::record;
use crate::schema::Time;

record! {
    #[derive(serde::Serialize, JsonSchema)]
    pub struct Stats in camelCase {
        total_reports: Option<u64>,
        total_cost_usd: Option<f64>,
        total_llm_calls: Option<u64>,
        total_tokens: Option<u64>,
        #[schemars(with = "Option<Time>")]
        updated_at: Option<jiff::Timestamp>,
    }

    pub struct Nodes in camelCase {
        nodes: Vec<Node>,
        total_miners: Option<u64>,
        online_miners: Option<u64>,
        total_validators: Option<u64>,
        online_validators: Option<u64>,
    }

    pub struct Node in camelCase {
        hotkey: Option<Hotkey>,
        uid: Option<u16>,
        name: Option<String>,
        node_type: Option<String>,
        version: Option<String>,
        last_seen: Option<jiff::Timestamp>,
    }

    pub struct Prices {
        tao: TaoPrice,
        alpha: AlphaPrice,
        stake: Yield,
        fetched_at: Option<jiff::Timestamp>,
    }

    pub struct TaoPrice {
        usd: Option<f64>,
        change_24h_pct: Option<f64>,
    }

    pub struct AlphaPrice {
        usd_per_alpha: Option<f64>,
        change_24h_pct: Option<f64>,
        market_cap_usd: Option<f64>,
        market_cap_change_24h_pct: Option<f64>,
    }

    pub struct Yield {
        /// A fraction, despite its name.
        apy_pct: Option<f64>,
    }
}
