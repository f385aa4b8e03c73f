//! The skill hub. Python's client dropped it in May 2026, and the server may have too.

use jiff::Timestamp;

use super::{Api, Query, Reply};
use crate::error::{Absent, Error, Result};
use crate::lenient::record;

record! {
    pub struct Skill {
        slug: String,
        content: Option<String>,
        name: Option<String>,
        description: Option<String>,
        version: Option<String>,
        tags: Vec<String>,
        compatible_agents: Vec<String>,
        updated_at: Option<Timestamp>,
        download_url: Option<String>,
    }
}

impl Api {
    pub async fn hub_skills(&self, query: Query<'_>) -> Result<Reply<Vec<Skill>>> {
        self.list(&["skills"], query, "skills").await.map_err(|error: Error| match error.is_absent(Absent::Endpoint) {
            true => error
                .context("this server has no skill hub; it may have been retired")
                .hint("install straight from the subnet with `trajrl skills add --winner`, or --uid N"),
            false => error,
        })
    }

    pub async fn hub_skill(&self, slug: &str) -> Result<Reply<Skill>> {
        match self.record(&["skills", slug], &[]).await {
            Err(error) if error.is_absent(Absent::Endpoint) => {
                Err(match self.hub_skills(&[]).await {
                    Err(no_hub) if no_hub.is_absent(Absent::Endpoint) => no_hub,
                    _ => error
                        .context(format!("the hub has no skill `{slug}`"))
                        .hint("`trajrl skills list` shows what it has"),
                })
            }
            other => other,
        }
    }
}
