//! The skill hub. Python's client dropped it in May 2026, and the server may have too.

use jiff::Timestamp;

use super::{Api, Content, Query, Received};
use crate::error::Result;
use crate::lenient::{FileText, record};
use crate::subnet::Row;

record! {
    pub struct Skill in camelCase {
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
