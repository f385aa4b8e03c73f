use std::path::Path;

use serde::Serialize;

use super::{Outcome, REFUSED, Where, releases};
use crate::commands::options::{PolicyArg, hidden_pack};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::skills::agents::{self, Place};
use crate::skills::install::{Condition, Origin, Release, Slot};
use crate::skills::{Name, front_matter};
use crate::ui::{Page, View};

/// Install a skill from the subnet, the hub or a pack on disk
///
/// Only SKILL.md is installed, and nothing is run. A pack from the subnet is verified against its hash, but a miner
/// wrote it and your agent will follow it, so read it. It exits 4 if a file of yours is in the way.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills add --winner", "trajrl skills add --uid 63 --agent codex --project", "trajrl skills add ./SKILL.md --name mine"))]
#[command(group = clap::ArgGroup::new("source").required(true).args(["skill", "winner", "uid"]))]
pub struct Args {
    /// A skill's slug on the hub, or the path of a SKILL.md, a folder or a pack.json
    #[arg(value_name = "SLUG|PACK")]
    skill: Option<String>,
    /// The seated winner's pack
    #[arg(long)]
    winner: bool,
    /// This miner's current pack
    #[arg(short, long, value_name = "N")]
    uid: Option<u16>,
    /// What to call it [default: trajrl-winner, trajrl-uid-N, or its own name]
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    place: Where,
    /// Replace what is there, even a file that you wrote or edited
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Added {
    slug: String,
    version: Option<String>,
    results: Vec<Outcome>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if context.global.demo && args.place.scope.target.is_none() {
        return Err(
            Error::usage("the demo's skills are made up, and no agent should read them")
                .hint("add --target DIR"),
        );
    }
    let places = agents::destinations(&args.place.scope.scope(), &args.place.agents)?;
    let release = release(&args, context).await?;
    let results = places
        .iter()
        .map(|place| install(&release, place, args.force))
        .collect::<Result<Vec<_>>>()?;
    let is_refused = results.iter().any(|outcome| outcome.status == REFUSED);
    if results
        .iter()
        .all(|outcome| outcome.status == "missing-dir")
    {
        let nowhere =
            Error::not_found("no such agent is on this machine, so nothing was installed")
                .hint("use --agent generic, or --target DIR");
        // For a skill from the hub, Python's client called that success, and scripts rely on it.
        if release.origin != Origin::Hub {
            return Err(nowhere);
        }
        context
            .ui
            .warn(format_args!("{nowhere}; {}", nowhere.next_step()));
    }
    let exit = context.show(&Added {
        slug: release.name.to_string(),
        version: release.version,
        results,
    });
    Ok(exit?.or_findings(is_refused))
}

async fn release(args: &Args, context: &Context<'_>) -> Result<Release> {
    let named = |usual: String| {
        args.name
            .clone()
            .map_or_else(|| usual.parse().map_err(Error::usage), Ok)
    };
    match (args.skill.as_deref(), args.uid) {
        (Some(word), _) => match word.parse::<Name>() {
            Ok(slug) if !Path::new(word).join(crate::pack::SKILL).exists() => match args.name {
                Some(_) => Err(Error::usage("a skill from the hub keeps its own name")
                    .hint("leave out --name")),
                None => releases::from_hub(context.api()?, &slug).await,
            },
            _ => {
                let source = PolicyArg { policy: None }.read(Path::new(word), context)?;
                let pack = source.pack()?;
                let own = pack.skill().and_then(|text| front_matter::own_name(&text));
                let name = named(own.map_or_else(
                    || format!("trajrl-{:.8}", pack.hash()),
                    |name| name.to_string(),
                ))?;
                releases::from_pack(pack, name, Origin::Local, context)
            }
        },
        (None, Some(uid)) => {
            let api = context.api()?;
            let pack = api
                .pack(&api.pack_of_uid(uid).await?)
                .await?
                .ok_or_else(|| hidden_pack(&format!("the pack of UID {uid}")))?;
            releases::from_pack(
                &pack,
                named(format!("trajrl-uid-{uid}"))?,
                Origin::Miner,
                context,
            )
        }
        (None, None) => releases::from_winner(named("trajrl-winner".to_owned())?, context).await,
    }
}

fn install(release: &Release, place: &Place, force: bool) -> Result<Outcome> {
    let slot = Slot::new(place, &release.name);
    let (status, reason) = match slot.condition.protection() {
        _ if !place.is_usable => (
            "missing-dir",
            Some("this agent is not on this machine".to_owned()),
        ),
        _ if slot.has(release) && !force => (
            "skipped",
            Some(format!(
                "already at version {:.12}",
                release.version.as_deref().unwrap_or("none")
            )),
        ),
        Some(reason) if !force => (REFUSED, Some(reason.to_owned())),
        _ => {
            slot.write(release)?;
            (
                if slot.condition == Condition::Absent {
                    "installed"
                } else {
                    "updated"
                },
                None,
            )
        }
    };
    Ok(Outcome::new(&slot, status, reason))
}

impl View for Added {
    fn render(&self, page: &mut Page) {
        page.heading(format!(
            "{} {:.12}",
            self.slug,
            self.version.as_deref().unwrap_or_default()
        ));
        Outcome::render(&self.results, page);
    }
}
