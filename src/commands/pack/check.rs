use std::path::PathBuf;

use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ids::PackHash;
use crate::pack::Pack;
use crate::pack::problem::{Level, Problem};
use crate::rules::packs::MAX_BYTES;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

/// List everything that is wrong with a pack
///
/// It exits 4 if there is an error; warnings alone leave the pack valid. The platform's review is
/// done by a model, so no local check can promise a pass.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack check SKILL.md",
    "trajrl pack check my-pack --online",
))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, or a pack.json
    pack: PathBuf,
    #[command(flatten)]
    policy: PolicyArg,
    /// Also ask the API for the names of today's scenarios
    #[arg(long)]
    online: bool,
}

#[derive(Serialize)]
struct Checked {
    pack_hash: Option<PackHash>,
    size: Option<usize>,
    valid: bool,
    problems: Vec<Problem>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let source = args.policy.read(&args.pack, context)?;

    let mut scenarios = Vec::new();
    if args.online {
        let bench = context.api()?.bench(None).await?.data;
        scenarios.extend(bench.scenarios.into_iter().filter_map(|row| row.scenario));
    }

    let problems = source.problems(&scenarios);
    let valid = !problems.iter().any(Problem::is_error);
    let pack = source.pack().ok();
    let exit = context.show(&Checked {
        pack_hash: pack.map(Pack::hash),
        size: pack.map(Pack::size),
        valid,
        problems,
    })?;
    Ok(exit.or_findings(!valid))
}

impl View for Checked {
    fn render(&self, page: &mut Page) {
        if !self.problems.is_empty() {
            page.table(
                Table::of(&self.problems)
                    .left("Level", |problem| match problem.level {
                        Level::Error => cell::styled("error", cell::BAD),
                        Level::Warning => cell::styled("warning", cell::CAUTION),
                    })
                    .left("Where", Problem::place)
                    .unless_empty()
                    .prose("Problem", |problem| &problem.message),
            );
            page.gap();
        }

        let size = self.size.map(|size| format!("{size} of {MAX_BYTES} bytes"));
        page.fields([
            ("Pack", verdict(&self.problems)),
            ("Hash", self.pack_hash.as_ref().into()),
            ("Size", size.into()),
        ]);
    }
}

fn verdict(problems: &[Problem]) -> Cell {
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if errors > 0 {
        let text = format!("not valid: {}", plural(errors, "error"));
        cell::styled(text, cell::BAD)
    } else if problems.is_empty() {
        cell::styled("valid", cell::GOOD)
    } else {
        let text = format!("valid, with {}", plural(problems.len(), "warning"));
        cell::styled(text, cell::CAUTION)
    }
}
