//! `skills list`, and `skills search`, which is the same list with a query.

use schemars::JsonSchema;
use serde::Serialize;

use super::ScopeArgs;
use crate::api::hub::Skill;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::hub;
use crate::schema::{Prints, Time};
use crate::skills::record::Origin;
use crate::skills::slot::{Condition, Slot};
use crate::subnet::Reply;
use crate::ui::{Page, ReplyView, Table, View, cell};

/// List the hub's skills, or those that are installed
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills list --tag git", "trajrl skills list --installed"))]
#[command(add = prints())]
#[command(arg = raw_flag().conflicts_with_all(["installed", "project", "target"]))]
pub struct Args {
    #[command(flatten)]
    filter: HubFilterArgs,
    /// How many skills to list on a page
    #[arg(short, long, value_name = "N")]
    limit: Option<u32>,
    /// Which page, from 1
    #[arg(short, long, value_name = "N")]
    page: Option<u32>,
    /// List the skills installed on this machine; --project and --target imply this
    #[arg(long, conflicts_with_all = ["tag", "limit", "page"])]
    installed: bool,
    #[command(flatten)]
    scope: ScopeArgs,
}

fn prints() -> Prints {
    Prints::json::<Reply<Vec<Skill>>>()
        .or::<InstalledSkills>()
        .sections("list=skills")
}

/// Search the hub's skills
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills search 'git history'"))]
#[command(add = Prints::json::<Reply<Vec<Skill>>>().sections("search=skills"))]
#[command(arg = raw_flag())]
pub struct SearchArgs {
    /// The words to look for
    query: String,
    #[command(flatten)]
    filter: HubFilterArgs,
}

#[derive(clap::Args)]
struct HubFilterArgs {
    /// Only skills with this tag; repeat it to ask for several
    #[arg(long)]
    tag: Vec<String>,
    /// Only skills for this agent
    #[arg(long)]
    agent: Option<String>,
}

impl HubFilterArgs {
    fn query(&self) -> Vec<(&str, &str)> {
        let mut query = Vec::new();
        for tag in &self.tag {
            query.push(("tag", tag.as_str()));
        }
        if let Some(agent) = &self.agent {
            query.push(("agent", agent));
        }
        query
    }
}

#[derive(Serialize, JsonSchema)]
struct InstalledSkills {
    /// The installed skills, with a row for each folder that holds one.
    skills: Vec<InstalledSkill>,
}

#[derive(Serialize, JsonSchema)]
struct InstalledSkill {
    /// The skill's name, which is also its folder's.
    slug: String,
    /// The agent whose folder holds it, or `custom` with `--target`.
    agent: &'static str,
    /// The installed version: the hub's, a pack's hash, or trajrl's own.
    version: Option<String>,
    /// Where it came from.
    origin: Option<Origin>,
    /// Whether its SKILL.md is still as it was installed.
    condition: Condition,
    /// When it was installed or last updated.
    #[schemars(with = "Option<Time>")]
    installed_at: Option<jiff::Timestamp>,
    /// The path of its SKILL.md.
    target: String,
}

impl From<&Slot> for InstalledSkill {
    fn from(slot: &Slot) -> Self {
        Self {
            slug: slot.name.to_string(),
            agent: slot.agent,
            version: slot.version(),
            origin: slot.origin(),
            condition: slot.condition,
            installed_at: slot.installed_at(),
            target: slot.file().display().to_string(),
        }
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if args.installed || args.scope.project || args.scope.target.is_some() {
        let slots = args.scope.installed(args.filter.agent.as_slice())?;
        let skills = slots.iter().map(InstalledSkill::from).collect();
        return context.show(&InstalledSkills { skills });
    }

    let page = args.page.map(|page| page.to_string());
    let limit = args.limit.map(|limit| limit.to_string());
    let mut query = args.filter.query();
    if let Some(page) = &page {
        query.push(("page", page));
    }
    if let Some(limit) = &limit {
        query.push(("limit", limit));
    }
    context.show(&hub::skills(context.sources()?, &query).await?)
}

pub async fn search(args: SearchArgs, context: &Context<'_>) -> Result<Exit> {
    let mut query = vec![("q", args.query.as_str())];
    query.extend(args.filter.query());
    context.show(&hub::skills(context.sources()?, &query).await?)
}

impl ReplyView for Vec<Skill> {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(self.iter())
                .left("Skill", |skill| &skill.slug)
                .left("Version", |skill| &skill.version)
                .prose("Description", |skill| &skill.description)
                .left("Tags", |skill| skill.tag_list())
                .optional()
                .right("Updated", |skill| cell::ago(skill.updated_at, now))
                .optional()
                .or_say("No skills match."),
        );
    }
}

impl View for InstalledSkills {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.skills)
                .left("Skill", |row| &row.slug)
                .left("Agent", |row| row.agent)
                .left("Version", |row| super::version_cell(row.version.as_deref()))
                .left("State", |row| cell::word(row.condition))
                .prose("File", |row| &row.target)
                .or_say("No skills are installed."),
        );
    }
}
