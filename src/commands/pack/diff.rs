use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, FromArgMatches};

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::pack::diff::{FileStatus, PackDiff};
use crate::pack::{self, Pack};
use crate::rules::packs::COPY_SIMILARITY;
use crate::ui::{Cell, Page, View, cell};

/// Compare two packs, as you would and as the copy check does
///
/// Each is a pack on disk, a hash, --uid N or --winner; the diff leads from the first to the
/// second. The platform takes the later of two packs for a copy if their SKILL.md files have a
/// similarity of 0.80 or more.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack diff --winner SKILL.md",
    "trajrl pack diff 4bf2aa2b04e2 --uid 63",
))]
struct DiffFlags {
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
        let flags = DiffFlags::from_arg_matches(matches)?;
        let places = |id| matches.indices_of(id).into_iter().flatten();

        let mut sides = BTreeMap::new();
        sides.extend(places("packs").zip(flags.packs.into_iter().map(Side::Named)));
        sides.extend(places("uid").zip(flags.uid.into_iter().map(Side::Uid)));
        sides.extend(places("winner").zip(flags.winner.then_some(Side::Winner)));
        Ok(Self(sides.into_values().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl clap::Args for Args {
    fn augment_args(command: clap::Command) -> clap::Command {
        DiffFlags::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        DiffFlags::augment_args_for_update(command)
    }
}

pub async fn run(Args(sides): Args, context: &Context<'_>) -> Result<Exit> {
    let [from, to] = sides.as_slice() else {
        let message = format!("two packs are needed, not {}", sides.len());
        return Err(Error::usage(message).hint("each is a path, a hash, --uid N or --winner"));
    };

    let (from, to) = tokio::try_join!(load(from, context), load(to, context))?;
    context.show(&PackDiff::between(&from, &to))
}

async fn load(side: &Side, context: &Context<'_>) -> Result<Pack> {
    let id = match side {
        Side::Winner => {
            let pack = context.api()?.winners_pack().await?;
            return pack.ok_or_else(|| pack::not_revealed("the winner's pack"));
        }
        Side::Uid(uid) => context.api()?.pack_of_uid(*uid).await?,
        // A file whose name looks like a hash is still a file.
        Side::Named(path) => match path.to_string_lossy().parse() {
            Ok(prefix) if !path.exists() => context.api()?.find_pack(&prefix, None).await?,
            _ => {
                let source = PolicyArg { policy: None }.read(path, context)?;
                return source.pack().cloned();
            }
        },
    };

    let pack = context.api()?.pack(&id).await?;
    pack.ok_or_else(|| pack::not_revealed(&format!("pack {:.12}", id.hash)))
}

impl View for PackDiff {
    fn render(&self, page: &mut Page) {
        for file in &self.files {
            if file.status == FileStatus::Unchanged {
                continue;
            }
            page.heading(format!("{} ({})", file.name, cell::word(file.status)));
            for line in file.diff.lines() {
                page.unbroken(diff_line(line));
            }
        }

        let to = if self.from == self.to {
            "the same pack".into()
        } else {
            Cell::from(&self.to)
        };
        page.gap();
        page.fields([
            ("From", (&self.from).into()),
            ("To", to),
            ("Similarity", copy_verdict(self).into()),
        ]);
    }
}

fn diff_line(line: &str) -> Cell {
    let text = Cell::from(line.replace('\t', "    "));
    match line.chars().next() {
        Some('+') => text.styled(cell::GOOD),
        Some('-') => text.styled(cell::BAD),
        Some('@') => text.styled(cell::DIM),
        _ => text,
    }
}

fn copy_verdict(diff: &PackDiff) -> Option<Cell> {
    let similarity = diff.similarity?;
    if diff.is_copy? {
        let text = format!("{similarity:.3}: the later one would be refused as a copy");
        return Some(cell::styled(text, cell::BAD));
    }
    let text = format!("{similarity:.3}, under the {COPY_SIMILARITY:.2} that makes a copy");
    Some(cell::styled(text, cell::GOOD))
}
