use std::path::PathBuf;

use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::pack::Pack;
use crate::pack::problem::{Level, Problem};
use crate::rules::packs::MAX_BYTES;
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// List everything that is wrong with a pack
///
/// It exits 4 if there is an error; warnings alone leave the pack valid. The platform's review is done by a model, so
/// no local check can promise a pass.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl pack check SKILL.md", "trajrl pack check my-pack --online"))]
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
    pack_hash: Option<String>,
    size: Option<usize>,
    valid: bool,
    problems: Vec<Problem>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let source = args.policy.read(&args.pack, context)?;
    let active = if args.online {
        context.api()?.bench(None).await?.data.scenarios
    } else {
        Vec::new()
    };
    let scenarios: Vec<String> = active.into_iter().map(|row| row.scenario).collect();
    let problems = source.problems(&scenarios);
    let (pack, valid) = (
        source.pack().ok(),
        problems.iter().all(|problem| problem.level != Level::Error),
    );
    let exit = context.show(&Checked {
        pack_hash: pack.map(Pack::hash),
        size: pack.map(Pack::size),
        valid,
        problems,
    });
    Ok(exit?.or_findings(!valid))
}

impl View for Checked {
    fn render(&self, page: &mut Page) {
        let errors = self
            .problems
            .iter()
            .filter(|problem| problem.level == Level::Error)
            .count();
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
        let verdict = match (errors, self.problems.len()) {
            (0, 0) => cell::styled("valid", cell::GOOD),
            (0, warnings) => cell::styled(
                format!("valid, with {}", plural(warnings, "warning")),
                cell::CAUTION,
            ),
            (errors, _) => {
                cell::styled(format!("not valid: {}", plural(errors, "error")), cell::BAD)
            }
        };
        let size = self.size.map(|size| format!("{size} of {MAX_BYTES} bytes"));
        page.fields([
            ("Pack", verdict),
            ("Hash", (&self.pack_hash).into()),
            ("Size", size.into()),
        ]);
    }
}
