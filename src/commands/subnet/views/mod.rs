//! Tables and phrases that several commands show.

pub mod chain;
pub mod contest;
pub mod findings;
pub mod listings;
pub mod losses;
pub mod names;
pub mod standing;
pub mod statement;
pub mod tables;
pub mod tempos;
