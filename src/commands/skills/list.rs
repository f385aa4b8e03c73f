//! `skills list`, and `skills search`, which is the same list with a query.

use serde::Serialize;

use super::ScopeArgs;
use crate::api::Reply;
use crate::api::hub::Skill;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::skills::install::{Condition, Origin};
use crate::ui::{Page, Table, View, cell};

/// List the hub's skills, or those that are installed
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills list --tag git", "trajrl skills list --installed"))]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// How many to a page
    #[arg(short, long, value_name = "N")]
    limit: Option<u32>,
    /// Which page, from 1
    #[arg(short, long, value_name = "N")]
    page: Option<u32>,
    /// Those on this machine; --project and --target imply it
    #[arg(long, conflicts_with_all = ["tag", "limit", "page"])]
    installed: bool,
    #[command(flatten)]
    scope: ScopeArgs,
}

/// Search the hub's skills
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills search 'git history'"))]
pub struct SearchArgs {
    /// The words to look for
    query: String,
    #[command(flatten)]
    filter: Filter,
}

#[derive(clap::Args)]
struct Filter {
    /// Only those with this tag; repeat it to ask for several
    #[arg(long)]
    tag: Vec<String>,
    /// Only those for this agent
    #[arg(long)]
    agent: Option<String>,
}

impl Filter {
    fn query(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tag
            .iter()
            .map(|tag| ("tag", tag.as_str()))
            .chain(self.agent.as_deref().map(|agent| ("agent", agent)))
    }
}

#[derive(Serialize)]
struct Installed {
    skills: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    slug: String,
    agent: &'static str,
    version: Option<String>,
    origin: Option<Origin>,
    condition: Condition,
    installed_at: Option<jiff::Timestamp>,
    target: String,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if args.installed || args.scope.project || args.scope.target.is_some() {
        let rows = args
            .scope
            .installed(args.filter.agent.as_slice())?
            .into_iter()
            .map(|slot| Row {
                slug: slot.name.to_string(),
                agent: slot.agent,
                version: slot.version(),
                origin: slot.record.as_ref().map(|record| record.origin),
                condition: slot.condition,
                installed_at: slot
                    .record
                    .as_ref()
                    .and_then(|record| crate::time::parse(record.installed_at.as_ref()?)),
                target: slot.file().display().to_string(),
            });
        return context.show(&Installed {
            skills: rows.collect(),
        });
    }
    let paging = [("page", args.page), ("limit", args.limit)]
        .map(|(name, number)| (name, number.map(|number| number.to_string())));
    let query: Vec<_> = args
        .filter
        .query()
        .chain(
            paging
                .iter()
                .filter_map(|(name, number)| Some((*name, number.as_deref()?))),
        )
        .collect();
    context.show(&context.api()?.hub_skills(&query).await?)
}

pub async fn search(args: SearchArgs, context: &Context<'_>) -> Result<Exit> {
    let query: Vec<_> = [("q", args.query.as_str())]
        .into_iter()
        .chain(args.filter.query())
        .collect();
    context.show(&context.api()?.hub_skills(&query).await?)
}

impl View for Reply<Vec<Skill>> {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(self.iter())
                .left("Skill", |skill| &skill.slug)
                .left("Version", |skill| &skill.version)
                .prose("Description", |skill| &skill.description)
                .left("Tags", |skill| skill.tags.join(", "))
                .optional()
                .right("Updated", |skill| cell::ago(skill.updated_at, now))
                .optional()
                .or_say("No skills match."),
        );
    }
}

impl View for Installed {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.skills)
                .left("Skill", |row| &row.slug)
                .left("Agent", |row| row.agent)
                .left("Version", |row| cell::hash(&row.version))
                .left("State", |row| cell::word(row.condition))
                .prose("File", |row| &row.target)
                .or_say("No skills are installed."),
        );
    }
}
