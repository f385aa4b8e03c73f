//! Figures for the network as a whole.

use schemars::JsonSchema;

use crate::ids::Hotkey;
use crate::lenient::record;
use crate::schema::Time;

record! {
    #[derive(serde::Serialize, JsonSchema)]
    pub struct Stats in camelCase {
        /// How many reports the server has counted in all.
        total_reports: Option<u64>,
        /// The total cost that has been reported, in US dollars.
        total_cost_usd: Option<f64>,
        /// How many calls to models have been reported in all.
        total_llm_calls: Option<u64>,
        /// How many model tokens have been reported in all.
        total_tokens: Option<u64>,
        /// When the server last updated these totals.
        #[schemars(with = "Option<Time>")]
        updated_at: Option<jiff::Timestamp>,
    }

    pub struct Nodes in camelCase {
        /// The miners and validators that report to the server.
        nodes: Vec<Node>,
        /// How many miners the server counts.
        total_miners: Option<u64>,
        /// How many miners it counts as online.
        online_miners: Option<u64>,
        /// How many validators the server counts.
        total_validators: Option<u64>,
        /// How many validators it counts as online.
        online_validators: Option<u64>,
    }

    pub struct Node in camelCase {
        /// The node's hotkey.
        hotkey: Option<Hotkey>,
        /// The node's UID.
        uid: Option<u16>,
        /// The node's name.
        name: Option<String>,
        /// What it is: `miner` or `validator`.
        node_type: Option<String>,
        /// The version of the software that it runs.
        version: Option<String>,
        /// When the server last heard from it.
        last_seen: Option<jiff::Timestamp>,
    }

    pub struct Prices {
        /// The price of TAO.
        tao: TaoPrice,
        /// The price and the market capitalisation of the subnet's alpha.
        alpha: AlphaPrice,
        /// What staking yields.
        stake: Yield,
        /// When the server fetched these figures.
        fetched_at: Option<jiff::Timestamp>,
    }

    pub struct TaoPrice {
        /// The price of one TAO, in US dollars.
        usd: Option<f64>,
        /// The change in that price over 24 hours, in percent: 2.5 is 2.5%.
        change_24h_pct: Option<f64>,
    }

    pub struct AlphaPrice {
        /// The price of one alpha, in US dollars.
        usd_per_alpha: Option<f64>,
        /// The change in that price over 24 hours, in percent: 2.5 is 2.5%.
        change_24h_pct: Option<f64>,
        /// The market capitalisation of alpha, in US dollars.
        market_cap_usd: Option<f64>,
        /// The change in the market capitalisation over 24 hours, in percent: 2.5 is 2.5%.
        market_cap_change_24h_pct: Option<f64>,
    }

    pub struct Yield {
        /// The yearly yield, measured over 30 days. Despite its name it is a fraction: 0.3 is 30%.
        apy_pct: Option<f64>,
    }
}
