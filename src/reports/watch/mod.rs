//! Following the subnet: a snapshot of several reports, and what in it is news.

mod carry_over;
pub mod events;
pub mod memory;
pub mod snapshot;
