use std::collections::BTreeMap;

use clap::{ArgAction, ArgMatches, FromArgMatches};
use jiff::Timestamp;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::load::{miners, own_packs, packs};
use crate::pack::diff::{FileStatus, Later, PackDiff};
use crate::pack::{self, Pack};
use crate::rules::packs::COPY_SIMILARITY;
use crate::schema::Prints;
use crate::subnet::lookup::{WhichPack, Who};
use crate::text::plural;
use crate::ui::{Cell, Page, View, cell};

/// No valid pack's diff is longer.
const MOST_LINES_SHOWN: usize = 33_000;

/// Show the differences between two packs, and how similar the copy check finds them
///
/// Name each pack by a path, a hash, --uid N or --winner; the diff leads from the first to the
/// second. The platform may refuse the later of two packs as a copy if their SKILL.md or policy
/// files have a similarity of 0.80 or more. A pack that you submitted from this machine can be
/// compared before it is revealed.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack diff --winner SKILL.md",
    "trajrl pack diff 4bf2aa2b04e2 --uid 63",
))]
#[command(add = Prints::json::<PackDiff>().sections("values files"))]
struct DiffFlags {
    /// A SKILL.md, a folder, a pack.json, or the hash of a submitted pack
    #[arg(value_name = "PACK")]
    packs: Vec<UserPath>,
    /// The current pack of this miner
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    /// The seated winner's pack
    #[arg(long, action = ArgAction::SetTrue)]
    winner: bool,
}

enum Side {
    Named(UserPath),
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
    let later = match (from.sent_at, to.sent_at) {
        (Some(from), Some(to)) if from > to => Later::From,
        _ if from.is_on_disk && !to.is_on_disk => Later::From,
        _ => Later::To,
    };
    context.show(&PackDiff::between(&from.pack, &to.pack, later))
}

struct LoadedPack {
    pack: Pack,
    /// Then it has yet to be sent, as far as can be told.
    is_on_disk: bool,
    sent_at: Option<Timestamp>,
}

async fn load(side: &Side, context: &Context<'_>) -> Result<LoadedPack> {
    let which = match side {
        Side::Winner => WhichPack::Winners,
        Side::Uid(uid) => WhichPack::Current(Who::Uid(*uid)),
        // A file whose name looks like a hash is still a file.
        Side::Named(path) => match path.to_string_lossy().parse() {
            Ok(prefix) if !path.exists() => WhichPack::ByHash(prefix, None),
            _ => {
                let source = PolicyArg { policy: None }.read(path, context)?;
                return Ok(LoadedPack {
                    pack: source.pack()?.clone(),
                    is_on_disk: true,
                    sent_at: None,
                });
            }
        },
    };

    let (pack, sent_at) = load_submitted(&which, context).await?;
    Ok(LoadedPack {
        pack,
        is_on_disk: false,
        sent_at,
    })
}

async fn load_submitted(
    which: &WhichPack,
    context: &Context<'_>,
) -> Result<(Pack, Option<Timestamp>)> {
    let sources = context.sources()?;
    let (id, own) = own_packs::locate(sources, &context.kept_packs(), which).await?;
    if let Some(own) = own {
        return Ok((own.pack, Some(own.kept_at)));
    }

    let is_winners = matches!(which, WhichPack::Winners);
    let record = miners::pack_record(sources, &id.hotkey, &id.hash).await;
    let (pack, sent_at) = match record.believed() {
        Ok(record) => {
            let pack = packs::by_record(sources, &record, &id.hash).await?;
            (pack, record.submitted_at)
        }
        // The seat gives its pack's address too.
        Err(_) if is_winners => (packs::of_winner(sources).await?, None),
        Err(error) => return Err(error),
    };

    match pack {
        Some(pack) => Ok((pack, sent_at)),
        None if is_winners => Err(pack::not_revealed("the winner's pack")),
        None => Err(pack::not_revealed(&format!("pack {:.12}", id.hash))),
    }
}

impl View for PackDiff {
    fn render(&self, page: &mut Page) {
        for file in &self.files {
            if file.status == FileStatus::Unchanged {
                continue;
            }
            page.heading(format!("{} ({})", file.name, cell::word(file.status)));
            let mut lines = file.diff.lines();
            for line in lines.by_ref().take(MOST_LINES_SHOWN) {
                page.unbroken(diff_line(line));
            }
            if let rest @ 1.. = lines.count() {
                page.note(format!("{}; --json has all", plural(rest, "more line")));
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
            ("Similarity", copy_verdict(self)),
        ]);
        if self.from == self.to && self.similarity.is_some_and(|similarity| similarity < 1.0) {
            page.note(
                "The copy check compresses the texts, so even identical texts have a similarity \
                 under 1.",
            );
        }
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

fn copy_verdict(diff: &PackDiff) -> Cell {
    let mut figures = Vec::new();
    figures.extend(diff.similarity.map(|skill| format!("{skill:.3}")));
    for copy in diff
        .copied_files
        .iter()
        .filter(|copy| copy.file != pack::SKILL)
    {
        let mut figure = format!("{:.3} in {}", copy.similarity, copy.file);
        if copy.original != copy.file {
            figure += &format!(" (to {})", copy.original);
        }
        figures.push(figure);
    }
    if figures.len() > 1 && diff.similarity.is_some() {
        figures[0] += " in SKILL.md";
    }

    let figures = figures.join(", ");
    match diff.is_copy {
        Some(true) => {
            let text = format!("{figures}: the later one may be refused as a copy");
            cell::styled(text, cell::BAD)
        }
        Some(false) => {
            let text = format!(
                "{figures}, under the {COPY_SIMILARITY:.2} at which a pack counts as a copy"
            );
            cell::styled(text, cell::GOOD)
        }
        None => {
            let text = "unknown: a SKILL.md is absent, or larger than a pack may be";
            cell::styled(text, cell::CAUTION)
        }
    }
}
