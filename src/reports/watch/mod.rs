//! Following the subnet: a snapshot of several reports, and what changed between two of them.

pub mod events;
pub mod snapshot;
