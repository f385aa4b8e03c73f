//! The skill hub. Python's client dropped it in May 2026, and the server may have too.

use jiff::Timestamp;

use super::request::Query;
use super::{Api, Reply};
use crate::error::{Absent, Kind, Result};
use crate::lenient::{FileText, record};

record! {
    pub struct Skill {
        slug: Option<String>,
        content: Option<FileText>,
        name: Option<String>,
        description: Option<String>,
        version: Option<String>,
        tags: Vec<Option<String>>,
        compatible_agents: Vec<Option<String>>,
        updated_at: Option<Timestamp>,
        download_url: Option<String>,
    }
}

impl Skill {
    pub fn tag_list(&self) -> String {
        listed(&self.tags)
    }

    pub fn agent_list(&self) -> String {
        listed(&self.compatible_agents)
    }
}

fn listed(words: &[Option<String>]) -> String {
    let known: Vec<&str> = words.iter().flatten().map(String::as_str).collect();
    known.join(", ")
}

impl Api {
    pub async fn hub_skills(&self, query: Query<'_>) -> Result<Reply<Vec<Skill>>> {
        match self.list(&["skills"], query, "skills").await {
            Err(error) if error.is_absent(Absent::Endpoint) => Err(error
                .context("this server has no skill hub; it may have been retired")
                .hint(
                    "install straight from the subnet with `trajrl skills add --winner`, \
                     or --uid N",
                )),
            other => other,
        }
    }

    pub async fn hub_skill(&self, slug: &str) -> Result<Reply<Skill>> {
        let error = match self.record(&["skills", slug], &[]).await {
            Err(error) if error.is_absent(Absent::Endpoint) => error,
            other => return other,
        };

        // The 404 may be for the skill, or for the whole hub.
        match self.hub_skills(&[]).await {
            Err(no_hub) if no_hub.is_absent(Absent::Endpoint) => Err(no_hub),
            _ => Err(error
                .with_kind(Kind::NotFound(Absent::Record))
                .context(format!("the hub has no skill `{slug}`"))
                .hint("`trajrl skills list` shows what it has")),
        }
    }
}
