//! Skills from the hub, which the server may have retired.

use super::Sources;
use crate::api::Query;
use crate::api::hub::Skill;
use crate::error::{Absent, Kind, Result};
use crate::subnet::Reply;

pub async fn skills(sources: &Sources, query: Query<'_>) -> Result<Reply<Vec<Skill>>> {
    match sources.ask(|api| api.hub_skills(query)).await.believed() {
        Err(error) if error.is_absent(Absent::Endpoint) => Err(error
            .context("this server has no skill hub; it may have been retired")
            .hint(
                "install straight from the subnet with `trajrl skills add --winner`, or --uid N",
            )),
        other => other,
    }
}

pub async fn skill(sources: &Sources, slug: &str) -> Result<Reply<Skill>> {
    let error = match sources.ask(|api| api.hub_skill(slug)).await.believed() {
        Err(error) if error.is_absent(Absent::Endpoint) => error,
        other => return other,
    };

    // The 404 may be for the skill, or for the whole hub.
    match skills(sources, &[]).await {
        Err(no_hub) if no_hub.is_absent(Absent::Endpoint) => Err(no_hub),
        _ => Err(error
            .with_kind(Kind::NotFound(Absent::Record))
            .context(format!("the hub has no skill `{slug}`"))
            .hint("`trajrl skills list` shows what it has")),
    }
}
