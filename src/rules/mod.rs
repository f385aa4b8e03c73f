//! The subnet's rules. They change every few weeks, and this is the one home of each.

pub mod bar;
pub mod consensus;
pub mod packs;
pub mod queue;
pub mod sandbox;
pub mod scoring;

pub const NETUID: u16 = 11;

/// The subnet's owner. Emission weighted to this UID is burned.
pub const BURN_UID: u16 = 74;

/// The longest that a pack stays hidden after it is submitted. The operators' pages give both 24
/// and 48 hours.
pub const REVEAL_HOURS: f64 = 48.0;

/// The shortest.
pub const EMBARGO_HOURS: f64 = 24.0;

/// The chain's default for how long a validator stays active without setting weights.
pub const ACTIVITY_CUTOFF_BLOCKS: u64 = 5000;

/// How often validators set weights: 360 blocks.
pub const TEMPO_SECONDS: f64 = 4320.0;
