//! Reports, as pure functions from API values to values that can be shown or serialised.

pub mod competition;
pub mod deep;
pub mod evidence;
pub mod headlines;
pub mod liveness;
pub mod position;
pub mod ranking;
pub mod report;
pub mod stats;
pub mod summary;
pub mod sync;
pub mod votes;
pub mod weights;
