//! The arithmetic of reports: pure functions from API values to values that can be shown.

pub mod audit;
pub mod backing;
pub mod compare;
pub mod competition;
pub mod concentration;
pub mod contest;
pub mod deep;
pub mod distribution;
pub mod evidence;
pub mod explain;
pub mod health;
pub mod liveness;
pub mod losses;
pub mod matrix;
pub mod position;
pub mod ranking;
pub mod recount;
pub mod result;
pub mod seat;
pub mod soundness;
pub mod summary;
pub mod sync;
pub mod target;
pub mod votes;
pub mod weights;
pub mod workload;
