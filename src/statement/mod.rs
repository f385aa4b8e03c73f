//! Signed allocation statements: how the subnet means to settle each tempo from November 2026.
//!
//! Everything here is pure. A statement fails exactly where the reference validator 0.1.0 would
//! fail it, under the same name; what that lets through against its own specification is a warning.

pub mod continuity;
pub mod derivation;
mod doubts;
pub mod envelope;
pub mod failure;
mod integrity;
mod rails;
mod read;
pub mod served;
pub mod stated;
#[cfg(test)]
mod tests;
pub mod trust;
pub mod verdict;

/// In seconds. Only for judging age: a tempo's number is never worked out from a time.
pub const TEMPO_LENGTH: f64 = 72.0 * crate::time::MINUTE;

/// An amount in millionths of a dollar, exactly.
pub fn dollars(uusd: impl Into<u128>) -> String {
    let uusd = uusd.into();
    format!("${}.{:06}", uusd / 1_000_000, uusd % 1_000_000)
}
