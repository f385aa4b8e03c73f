//! Gathers what a report needs, and returns it as a value. Nothing here knows flags or a terminal.

pub mod chain_health;
