//! Agent Skills: a folder with a SKILL.md, in a place where an agent looks for one. Nothing here is
//! ever run.

pub mod agents;
pub mod change;
mod front_matter;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod name;
pub mod record;
pub mod release;
mod shell_marks;
pub mod slot;
pub mod sync;

pub use name::SkillName;
