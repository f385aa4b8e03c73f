//! Reports, as pure functions from API values to values that can be shown or serialised.

pub mod audit;
pub mod competition;
pub mod concentration;
pub mod deep;
pub mod evidence;
pub mod explain;
pub mod headlines;
pub mod health;
pub mod liveness;
pub mod matrix;
pub mod position;
pub mod ranking;
pub mod report;
pub mod seat;
pub mod summary;
pub mod sync;
pub mod target;
pub mod votes;
pub mod weights;
