use serde::Serialize;

use super::{Outcome, REFUSED, Where};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::skills::install::{Condition, Slot};
use crate::skills::{Name, agents};
use crate::ui::{Page, View};

/// Remove an installed skill
///
/// Other files in its folder stay. It exits 4 if the skill is one that you wrote or edited.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills remove trajrl-winner"))]
pub struct Args {
    /// Its name, as `skills list --installed` shows it
    slug: Name,
    #[command(flatten)]
    place: Where,
    /// Remove it even if you wrote or edited it
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Removed {
    slug: String,
    results: Vec<Outcome>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let places = agents::searched(&args.place.scope.scope(), &args.place.agents)?;
    let slots = places
        .iter()
        .map(|place| Slot::new(place, &args.slug))
        .filter(|slot| slot.record.is_some() || slot.condition != Condition::Absent);
    let remove = |slot: Slot| {
        let unverified = (slot.condition == Condition::Unverified)
            .then_some("its record cannot show that it is unedited; --force overrides this");
        match slot
            .condition
            .protection()
            .or(unverified)
            .filter(|_| !args.force)
        {
            Some(reason) => Ok(Outcome::new(&slot, REFUSED, Some(reason.to_owned()))),
            None => slot.remove().map(|()| Outcome::new(&slot, "removed", None)),
        }
    };
    let results = slots.map(remove).collect::<Result<Vec<_>>>()?;
    if results.is_empty() {
        return Err(
            Error::not_found(format!("`{}` is not installed", args.slug)).hint(
                "`trajrl skills list --installed` shows what is; add --project for a project's",
            ),
        );
    }
    let is_refused = results.iter().any(|outcome| outcome.status == REFUSED);
    let exit = context.show(&Removed {
        slug: args.slug.to_string(),
        results,
    });
    Ok(exit?.or_findings(is_refused))
}

impl View for Removed {
    fn render(&self, page: &mut Page) {
        Outcome::render(&self.results, page);
    }
}
