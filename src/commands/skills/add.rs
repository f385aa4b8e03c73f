use std::path::Path;

use schemars::JsonSchema;
use serde::Serialize;

use super::{PlaceArgs, render_changes, show_changes, tell_of};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::pack::SKILL;
use crate::schema::{Effect, Prints};
use crate::skills::change::{self, ChangeStatus, SkillChange};
use crate::skills::record::Origin;
use crate::skills::release::{Release, Remarks, Wishes};
use crate::skills::{SkillName, agents};
use crate::ui::{Page, View};

const SOURCES: [&str; 4] = ["skill", "winner", "uid", "own"];

/// Install a skill from the subnet, the hub or a pack on disk, or install trajrl's own
///
/// Only SKILL.md is installed, and nothing is run. A pack from the subnet is verified against its
/// hash, but a miner wrote it and your agent will follow it, so read it. Unless a skill is your
/// own, its shell commands are disabled, and its front matter keeps only the keys that describe it.
/// The command exits 4 if it would have to replace a file that you wrote or edited.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl skills add --self",
    "trajrl skills add --winner",
    "trajrl skills add --uid 63 --agent codex --project",
    "trajrl skills add ./SKILL.md --name mine",
))]
#[command(group = clap::ArgGroup::new("source").required(true).args(SOURCES))]
#[command(add = Prints::json::<super::Account<Added>>().and(Effect::Writes).sections("results"))]
pub struct Args {
    /// A skill's slug on the hub, or the path of a SKILL.md, a folder or a pack.json
    #[arg(value_name = "SLUG|PACK", value_parser = UserPath::or_other_text)]
    skill: Option<String>,
    /// The seated winner's pack
    #[arg(long)]
    winner: bool,
    /// This miner's current pack
    #[arg(short, long, value_name = "N")]
    uid: Option<u16>,
    /// trajrl's own skill, which teaches an agent to analyse the subnet
    #[arg(long = "self", conflicts_with_all = ["name", "trust"])]
    own: bool,
    /// What to call it [default: trajrl-winner, trajrl-uid-N, or its own name]
    #[arg(long)]
    name: Option<SkillName>,
    /// Let the skill keep its shell commands, and keys such as allowed-tools and hooks
    #[arg(long)]
    trust: bool,
    #[command(flatten)]
    place: PlaceArgs,
    /// Replace what is there, even a file that you wrote or edited
    #[arg(long)]
    force: bool,
}

#[derive(Serialize, JsonSchema)]
struct Added {
    /// The name under which the skill is installed.
    slug: SkillName,
    /// Its version: the hub's, a pack's hash, or trajrl's own. Null if the hub gives none.
    version: Option<String>,
    /// What was done in each agent's folder.
    results: Vec<SkillChange>,
    #[serde(flatten)]
    remarks: Remarks,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if context.global.demo && !args.own && args.place.scope.target.is_none() {
        let message = "the demo's skills are made up, and no agent should read them";
        return Err(Error::usage(message).hint("add --target DIR"));
    }

    let folders = agents::destinations(args.place.scope.scope(), &args.place.agents)?;
    let release = chosen_release(&args, context).await?;
    tell_of(&release.name, &release.remarks, context);
    let results = change::install(&release, &folders, args.force);

    let has_no_agent = |change: &SkillChange| change.status == ChangeStatus::MissingDir;
    if results.iter().all(has_no_agent) {
        let message = "no such agent is on this machine, so nothing was installed";
        let hint = "use --agent generic, or --target DIR";
        // For a skill from the hub, Python's client called that success, and scripts rely on it.
        if release.origin != Origin::Hub {
            return Err(Error::not_found(message).hint(hint));
        }
        context.ui.warn(format_args!("{message}; {hint}"));
    }

    let is_refused = results.iter().any(SkillChange::is_refused);
    let added = Added {
        slug: release.name,
        version: release.version,
        results,
        remarks: release.remarks,
    };
    Ok(show_changes(&added, &added.results, context)?.or_findings(is_refused))
}

async fn chosen_release(args: &Args, context: &Context<'_>) -> Result<Release> {
    if args.own {
        return Release::built_in();
    }

    let wishes = Wishes {
        name: args.name.clone(),
        trust: args.trust,
    };
    if let Some(uid) = args.uid {
        return Release::from_miner(context.sources()?, uid, &wishes).await;
    }
    let Some(word) = &args.skill else {
        return Release::from_winner(context.sources()?, &wishes).await;
    };

    // A word that could be a slug is one, unless it names a folder with a skill in it.
    let path = Path::new(word);
    if let Ok(slug) = word.parse()
        && !path.join(SKILL).exists()
    {
        if args.name.is_some() {
            let message = "a skill from the hub keeps its own name";
            return Err(Error::usage(message).hint("leave out --name"));
        }
        return Release::from_hub(context.sources()?, &slug, &wishes).await;
    }
    Release::from_disk(path, &wishes)
}

impl View for Added {
    fn render(&self, page: &mut Page) {
        let version = super::version_cell(Some(self.version.as_deref().unwrap_or_default()));
        page.heading(format!("{} {version}", self.slug));
        render_changes(&self.results, page);
    }
}
