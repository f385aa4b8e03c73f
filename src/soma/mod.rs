//! SOMA, Bittensor's subnet 114: its signed requests, and the standings in its dashboard page.

pub mod dashboard;
pub mod envelope;
pub mod page;
pub mod platform;
pub mod solution;
pub mod standings;
