//! The skill hub. Python's client dropped it in May 2026, and the server may have too.

use jiff::Timestamp;

use super::{Api, Content, Query, Received};
use crate::error::Result;
use crate::lenient::{FileText, record};
use crate::subnet::Row;

record! {
    pub struct Skill in camelCase {
        /// The skill's id on the hub, which `skills add` takes.
        slug: Option<String>,
        /// The whole text of its SKILL.md. A list may leave it out.
        content: Option<FileText>,
        /// Its name, for display.
        name: Option<String>,
        /// What it does, in the hub's words.
        description: Option<String>,
        /// Its version on the hub. Versions are only compared for equality.
        version: Option<String>,
        /// Its tags, which `--tag` filters by.
        tags: Vec<Option<String>>,
        /// The agents that the hub says it suits. Installing does not enforce this.
        compatible_agents: Vec<Option<String>>,
        /// When it was last updated on the hub.
        updated_at: Option<Timestamp>,
        /// The address that the hub gives for it. trajrl records it, and never fetches it.
        download_url: Option<String>,
    }
}

impl Row for Skill {
    const LIST: &str = "skills";
    const MEANING: &str = "The skills that match.";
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
    pub async fn hub_skills(&self, query: Query<'_>) -> Result<Received<Vec<Skill>>> {
        self.list(&["skills"], query, "skills").await
    }

    pub async fn hub_skill(&self, slug: &str) -> Result<Received<Skill>> {
        self.record(&["skills", slug], &[], Content::Fields).await
    }
}
