use std::path::Path;

use crate::analysis::compare::{Better, ComparedPack, Comparison};
use crate::commands::{Context, Exit, examples};
use crate::error::{Absent, Error, Result};
use crate::files::UserPath;
use crate::load;
use crate::load::compare::{NamedPack, Origin};
use crate::local_runs;
use crate::reports::compare;
use crate::schema::Prints;
use crate::subnet::lookup::{WhichPack, Who};
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

const WINNER: &str = "winner";
/// A longer word that starts as a hotkey does was meant for one.
const LONGEST_NAME_LIKE_HOTKEY: usize = 40;
/// At half an hour each, nobody runs more.
const MOST_PRACTICAL_TRIALS: u64 = 100;

/// Tell whether one pack is better than another, or only luckier
///
/// Each side is either a submitted pack or local results. Name a submitted pack by its hash, by
/// `winner`, or by a UID or hotkey for that miner's last scored pack; each vote on it counts as one
/// trial. For local results, give a file or folder that the subnet's eval_pack.py wrote, or a
/// folder of several. Differences are B minus A.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet compare 63",
    "trajrl subnet compare 4bf2aa2b04e2 runs/new",
    "trajrl subnet compare runs/old runs/new",
))]
#[command(add = Prints::json::<Comparison>().with_contest().sections("scenarios verdict=difference a b"))]
pub struct Args {
    /// The pack to beat. If you give only one pack, that pack is B and the winner is A
    #[arg(value_name = "A")]
    first: UserPath,
    /// The pack that may be better
    #[arg(value_name = "B")]
    second: Option<UserPath>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let packs = match &args.second {
        Some(second) => [named_pack(&args.first)?, named_pack(second)?],
        None => {
            let winner = NamedPack {
                name: WINNER.to_owned(),
                origin: Origin::Submitted(WhichPack::Winners),
            };
            [winner, named_pack(&args.first)?]
        }
    };
    let (subnet, dossier) = load::compare::dossier(context.sources()?, packs).await?;
    context.show_report(compare::comparison(&subnet, &dossier)?)
}

fn named_pack(word: &Path) -> Result<NamedPack> {
    let name = word.display().to_string();
    let origin = match (submitted_pack(&name), local_runs::read(word)) {
        (Some(_), Ok(_)) => {
            let message = format!("`{name}` could be a submitted pack, or the results at ./{name}");
            return Err(Error::usage(message).hint(format!(
                "write ./{name} for the results, or name the pack another way: by its hash, its \
                 miner's UID or its hotkey"
            )));
        }
        (Some(which), Err(_)) => Origin::Submitted(which),
        (None, Ok(runs)) => Origin::Local(runs),
        (None, Err(error)) if error.is_absent(Absent::LocalFile) => return Err(unknown(&name)),
        (None, Err(error)) => return Err(error),
    };

    let name = match origin {
        Origin::Submitted(WhichPack::Current(Who::Uid(uid))) => format!("UID {uid}"),
        _ => name,
    };
    Ok(NamedPack { name, origin })
}

fn submitted_pack(word: &str) -> Option<WhichPack> {
    if word.eq_ignore_ascii_case(WINNER) {
        return Some(WhichPack::Winners);
    }
    if let Ok(who) = word.parse() {
        return Some(WhichPack::Current(who));
    }
    Some(WhichPack::ByHash(word.parse().ok()?, None))
}

fn unknown(word: &str) -> Error {
    let is_like_hotkey = word.starts_with('5') && word.len() > LONGEST_NAME_LIKE_HOTKEY;
    if is_like_hotkey && let Err(problem) = word.parse::<Who>() {
        return Error::usage(format!("invalid value '{word}': {problem}"));
    }
    Error::not_found(format!("{word} does not exist"))
        .hint("give a file or folder of results, a pack's hash, a UID, a hotkey, or `winner`")
}

impl View for Comparison {
    fn render(&self, page: &mut Page) {
        page.section("verdict", self.headline());
        page.line(self.difference_in_words());
        if self.verdict == Better::Inconclusive {
            page.line(self.next_step());
        }
        page.note(self.method());

        page.heading("Scenarios, largest difference first");
        page.table(
            Table::of(&self.scenarios)
                .left("Scenario", |row| &row.name)
                .right("A", |row| cell::score(row.a))
                .right("B", |row| cell::score(row.b))
                .right("B minus A", |row| gain(row.difference)),
        );

        self.render_sides(page);
    }
}

fn gain(points: f64) -> Cell {
    cell::signed(points)
        .styled_if(points > 0.0, cell::GOOD)
        .styled_if(points < 0.0, cell::BAD)
}

/// Never 0% or 100% of a chance that is not quite either.
fn chance(side: &ComparedPack) -> Cell {
    match side.chance_to_win {
        Some(chance) if chance < 0.001 => "<0.1%".into(),
        Some(chance) if chance > 0.999 => ">99.9%".into(),
        chance => cell::percent(chance),
    }
}

impl Comparison {
    fn headline(&self) -> String {
        let a = format!("A ({})", self.a.name);
        let b = format!("B ({})", self.b.name);
        match self.verdict {
            Better::A => format!("{a} is better than {b}"),
            Better::B => format!("{b} is better than {a}"),
            Better::Inconclusive => format!("These trials cannot tell {a} from {b}"),
        }
    }

    fn difference_in_words(&self) -> String {
        let mean = self.difference.mean;
        match self.difference.low.zip(self.difference.high) {
            Some((low, high)) => {
                format!("B minus A is {mean:+.3}, with a 95% interval of {low:+.3} to {high:+.3}.")
            }
            None => format!(
                "B minus A is {mean:+.3}, but there is no way to tell how much of it is noise."
            ),
        }
    }

    fn next_step(&self) -> String {
        match self.trials_needed {
            _ if self.difference.low.is_none() => "Run each side again.".to_owned(),
            Some(more @ ..=MOST_PRACTICAL_TRIALS) => format!(
                "If the difference is real, about {} of each side should settle it.",
                plural(more as usize, "more trial")
            ),
            _ => format!(
                "Even {MOST_PRACTICAL_TRIALS} more trials of each side would not settle so small \
                 a difference."
            ),
        }
    }

    fn method(&self) -> String {
        let shared = plural(self.scenarios.len(), "shared scenario");
        let pairing = if self.paired {
            "paired by validator"
        } else {
            "not paired"
        };
        let mut method = format!("On {shared}, {pairing}.");
        if let Some(noise) = self.borrowed_noise {
            method += &format!(" The noise, {noise:.2} a trial, is estimated from recent epochs.");
        }
        method
    }

    fn render_sides(&self, page: &mut Page) {
        let sides = [("A", &self.a), ("B", &self.b)];
        let source = |side: &ComparedPack| match side.epoch {
            Some(epoch) => format!("epoch {epoch}"),
            None => "local".to_owned(),
        };

        page.heading("Sides");
        page.table(
            Table::of(&sides)
                .left("Side", |(letter, _)| *letter)
                .left("Pack", |(_, side)| cell::hash(&side.pack_hash))
                .left("From", |(_, side)| source(side))
                .right("Trials", |(_, side)| side.trials)
                .right("Mean", |(_, side)| cell::score(side.mean))
                .right("SD", |(_, side)| cell::decimal(side.deviation, 2))
                .optional()
                .right("Consensus", |(_, side)| cell::score(side.consensus_score))
                .optional()
                .right("Cost", |(_, side)| cell::usd_to_the_cent(side.cost_usd))
                .optional()
                .right("Chance", |(_, side)| chance(side)),
        );
        if let Some(bar) = self.bar
            && sides.iter().any(|(_, side)| side.chance_to_win.is_some())
        {
            page.note(format!(
                "Chance is the probability of beating today's bar, {bar:.3}, in a new epoch."
            ));
        }

        for (letter, side) in sides {
            if let Some(reason) = &side.why_no_chance {
                let remark = format!("{letter}'s chance of winning is not given: {reason}.");
                page.line(cell::styled(remark, cell::CAUTION));
            }
            for unused in &side.left_out {
                let witness = unused.witness.label();
                let remark = format!("Left out of {letter}: {witness}, as {}.", unused.reason);
                page.line(cell::styled(remark, cell::CAUTION));
            }
        }
    }
}
