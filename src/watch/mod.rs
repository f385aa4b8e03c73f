//! Following the subnet: what is remembered from one snapshot to the next, what in a new one is
//! news, and where that news is delivered.

pub mod alerts;
mod carry_over;
pub mod events;
pub mod kind;
pub mod memory;
#[cfg(test)]
mod simulation;
