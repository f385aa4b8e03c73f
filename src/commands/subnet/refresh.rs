//! The flags of commands that look at the subnet again and again.

use std::time::Duration;

use super::arguments::FindingArgs;
use crate::commands::Context;
use crate::commands::provider::ProviderArgs;
use crate::commands::sources::SourceArgs;
use crate::error::{Absent, Error, Kind, Result};

#[derive(clap::Args)]
pub struct RefreshArgs {
    /// How often to refresh; the API asks for 30 seconds or more
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "60",
        value_parser = clap::value_parser!(u64).range(30..=86_400)
    )]
    interval: u64,
    #[command(flatten)]
    pub findings: FindingArgs,
    #[command(flatten)]
    pub sources: SourceArgs,
    #[command(flatten)]
    pub provider: ProviderArgs,
}

impl RefreshArgs {
    pub fn interval(&self, context: &Context) -> Duration {
        hurried(context).unwrap_or(Duration::from_secs(self.interval))
    }
}

/// Tests cannot wait half a minute for each refresh, so a debug build can be hurried, though only
/// against a server on this machine.
pub fn hurried(context: &Context) -> Option<Duration> {
    if !cfg!(debug_assertions) || context.base_url().ok()?.value.host_str() != Some("127.0.0.1") {
        return None;
    }
    let milliseconds = crate::settings::variable("TRAJRL_TEST_INTERVAL_MS")?;
    milliseconds.parse().ok().map(Duration::from_millis)
}

pub fn refuse_recording(context: &Context, hint: &str) -> Result<()> {
    if context.global.record.is_some() {
        return Err(
            Error::usage("a recording cannot hold a command that keeps refreshing").hint(hint),
        );
    }
    Ok(())
}

/// Such as a name that no validator has. Unlike an outage, it ends a command at its first look.
pub fn is_users_mistake(error: &Error) -> bool {
    matches!(error.kind, Kind::Usage | Kind::InvalidInput) || error.is_absent(Absent::Match)
}
