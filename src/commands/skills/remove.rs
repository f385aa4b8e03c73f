use schemars::JsonSchema;
use serde::Serialize;

use super::{PlaceArgs, render_changes, show_changes};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::{Effect, Prints};
use crate::skills::change::{self, SkillChange};
use crate::skills::{SkillName, agents};
use crate::ui::{Page, View};

/// Remove an installed skill
///
/// Other files in its folder stay. It exits 4 if the skill is one that you wrote or edited.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills remove trajrl-winner"))]
#[command(add = Prints::json::<super::Account<Removed>>().and(Effect::Writes).sections("results"))]
pub struct Args {
    /// Its name, as `skills list --installed` shows it
    slug: SkillName,
    #[command(flatten)]
    place: PlaceArgs,
    /// Remove it even if you wrote or edited it
    #[arg(long)]
    force: bool,
}

#[derive(Serialize, JsonSchema)]
struct Removed {
    /// The skill's name.
    slug: SkillName,
    /// What was done in each folder that held it.
    results: Vec<SkillChange>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let folders = agents::searched(args.place.scope.scope(), &args.place.agents)?;
    let results = change::remove(&args.slug, &folders, args.force)?;

    let is_refused = results.iter().any(SkillChange::is_refused);
    let removed = Removed {
        slug: args.slug,
        results,
    };
    Ok(show_changes(&removed, &removed.results, context)?.or_findings(is_refused))
}

impl View for Removed {
    fn render(&self, page: &mut Page) {
        render_changes(&self.results, page);
    }
}
