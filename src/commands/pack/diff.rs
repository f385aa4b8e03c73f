use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, ArgMatches, FromArgMatches};
use serde::Serialize;

use crate::commands::options::{PolicyArg, hidden_pack};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::pack::Pack;
use crate::pack::similarity::similarity;
use crate::rules::packs::COPY_SIMILARITY;
use crate::stats;
use crate::ui::{Page, View, cell};

/// Compare two packs, as you would and as the copy check does
///
/// Each is a pack on disk, a hash, --uid N or --winner; the diff leads from the first to the second. The platform takes
/// the later of two packs for a copy if their SKILL.md files have a similarity of 0.80 or more.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl pack diff --winner SKILL.md", "trajrl pack diff 4bf2aa2b04e2 --uid 63"))]
struct Flags {
    /// A SKILL.md, a folder, a pack.json, or the hash of a submitted pack
    #[arg(value_name = "PACK")]
    packs: Vec<PathBuf>,
    /// The current pack of this miner
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    /// The seated winner's pack
    #[arg(long, action = ArgAction::SetTrue)]
    winner: bool,
}

enum Side {
    Named(PathBuf),
    Uid(u16),
    Winner,
}

/// The sides in the order in which they were typed, which a derived struct does not keep.
pub struct Args(Vec<Side>);

impl FromArgMatches for Args {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Flags::from_arg_matches(matches)?;
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let mut sides: BTreeMap<usize, Side> = places("packs")
            .zip(flags.packs.into_iter().map(Side::Named))
            .collect();
        sides.extend(places("uid").zip(flags.uid.into_iter().map(Side::Uid)));
        sides.extend(places("winner").zip(flags.winner.then_some(Side::Winner)));
        Ok(Self(sides.into_values().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}

impl clap::Args for Args {
    fn augment_args(command: clap::Command) -> clap::Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Flags::augment_args_for_update(command)
    }
}

#[derive(Serialize)]
struct Comparison {
    from: String,
    to: String,
    similarity: Option<f64>,
    is_copy: Option<bool>,
    files: Vec<FileChange>,
}

#[derive(Serialize)]
struct FileChange {
    name: String,
    status: &'static str,
    /// Unified.
    diff: String,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let [from, to] = &args.0[..] else {
        return Err(
            Error::usage(format!("two packs are needed, not {}", args.0.len()))
                .hint("each is a path, a hash, --uid N or --winner"),
        );
    };
    let (from, to) = tokio::try_join!(load(from, context), load(to, context))?;
    let similarity = from
        .skill()
        .zip(to.skill())
        .map(|(from, to)| similarity(&from, &to));
    let [before, after] =
        [&from, &to].map(|pack| pack.files().into_iter().collect::<BTreeMap<_, _>>());
    let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    context.show(&Comparison {
        from: from.hash(),
        to: to.hash(),
        similarity: similarity.map(stats::round),
        is_copy: similarity.map(|similarity| similarity >= COPY_SIMILARITY),
        files: names
            .into_iter()
            .map(|name| change(name, before.get(name), after.get(name)))
            .collect(),
    })
}

async fn load(side: &Side, context: &Context<'_>) -> Result<Pack> {
    let as_hash = |path: &Path| path.to_str()?.parse().ok().filter(|_| !path.exists());
    let id = match side {
        Side::Named(path) => match as_hash(path) {
            Some(prefix) => context.api()?.find_pack(&prefix, None).await?,
            None => {
                return PolicyArg { policy: None }
                    .read(path, context)?
                    .pack()
                    .cloned();
            }
        },
        Side::Uid(uid) => context.api()?.pack_of_uid(*uid).await?,
        Side::Winner => {
            return context
                .api()?
                .winners_pack()
                .await?
                .ok_or_else(|| hidden_pack("the winner's pack"));
        }
    };
    context
        .api()?
        .pack(&id)
        .await?
        .ok_or_else(|| hidden_pack(&format!("pack {:.12}", id.hash)))
}

fn change(name: &str, before: Option<&String>, after: Option<&String>) -> FileChange {
    let status = match (before, after) {
        (None, _) => "added",
        (_, None) => "removed",
        _ if before == after => "unchanged",
        _ => "changed",
    };
    let [before, after] = [before, after].map(|text| text.map_or("", String::as_str));
    let diff = similar::TextDiff::configure()
        .timeout(Duration::from_secs(2))
        .diff_lines(before, after)
        .unified_diff()
        .to_string();
    FileChange {
        name: name.to_owned(),
        status,
        diff,
    }
}

impl View for Comparison {
    fn render(&self, page: &mut Page) {
        for file in self.files.iter().filter(|file| file.status != "unchanged") {
            page.heading(format!("{} ({})", file.name, file.status));
            for line in file.diff.lines() {
                let style = [('+', cell::GOOD), ('-', cell::BAD), ('@', cell::DIM)]
                    .into_iter()
                    .find(|(mark, _)| line.starts_with(*mark));
                page.unbroken(cell::styled(
                    line.replace('\t', "    "),
                    style.map(|(_, style)| style).unwrap_or_default(),
                ));
            }
        }
        let similarity = self.similarity.map(|similarity| match self.is_copy {
            Some(true) => cell::styled(
                format!("{similarity:.3}: the later one would be refused as a copy"),
                cell::BAD,
            ),
            _ => cell::styled(
                format!("{similarity:.3}, under the {COPY_SIMILARITY:.2} that makes a copy"),
                cell::GOOD,
            ),
        });
        page.gap();
        page.fields([
            ("From", (&self.from).into()),
            (
                "To",
                if self.from == self.to {
                    "the same pack".into()
                } else {
                    (&self.to).into()
                },
            ),
            ("Similarity", similarity.into()),
        ]);
    }
}
