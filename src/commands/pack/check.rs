use schemars::JsonSchema;
use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::UserPath;
use crate::ids::PackHash;
use crate::load;
use crate::pack::Pack;
use crate::pack::problem::{Level, Problem};
use crate::pack::source::{LeftOutFile, PackSource};
use crate::rules::packs::MAX_BYTES;
use crate::schema::Prints;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

/// List everything that is wrong with a pack
///
/// A secret in the pack, or anything that would fail at a validator, is an error and makes the
/// command exit 4. Other problems are warnings. Python files are parsed as Python 3.13 and never
/// run. The platform's review is done by a model, so no local check can promise a pass.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack check SKILL.md",
    "trajrl pack check my-pack --online",
    "trajrl pack check v1 v2 v3",
))]
#[command(add = Prints::json::<Checked>().or::<SeveralChecked>().sections("problems packs"))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, or a pack.json; or several
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<UserPath>,
    #[command(flatten)]
    policy: PolicyArg,
    /// Also ask the API for the names of today's scenarios
    #[arg(long)]
    online: bool,
}

#[derive(Default, Serialize, JsonSchema)]
struct Checked {
    /// The pack's hash. Null if any of the pack could not be read.
    pack_hash: Option<PackHash>,
    /// The size of the pack's canonical JSON, in bytes. Null if any of it could not be read.
    size: Option<usize>,
    /// Whether none of the problems is an error.
    valid: bool,
    /// The names of the pack's files that could be read.
    files: Vec<String>,
    /// The files and folders that were found beside the pack's own and left out of it.
    left_out: Vec<LeftOutFile>,
    /// Everything that is wrong with the pack, errors first.
    problems: Vec<Problem>,
}

#[derive(Serialize, JsonSchema)]
struct CheckedAt {
    /// The pack's path, as it was given.
    path: String,
    #[serde(flatten)]
    checked: Checked,
}

#[derive(Serialize, JsonSchema)]
struct SeveralChecked {
    /// Whether every pack is valid.
    valid: bool,
    /// The result for each pack, in the order given.
    packs: Vec<CheckedAt>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if let [path] = &args.packs[..] {
        let source = args.policy.read(path, context)?;
        let checked = Checked::of(source, &scenarios(&args, context).await?);
        return Ok(context.show(&checked)?.or_findings(!checked.valid));
    }

    let scenarios = scenarios(&args, context).await?;
    let mut packs = Vec::new();
    for path in &args.packs {
        // A pack that cannot be opened is one more invalid pack, so the others are still checked.
        let checked = match args.policy.read(path, context) {
            Ok(source) => Checked::of(source, &scenarios),
            Err(error) => Checked {
                problems: vec![Problem::error(error.to_string())],
                ..Checked::default()
            },
        };
        let path = path.display().to_string();
        packs.push(CheckedAt { path, checked });
    }

    let valid = packs.iter().all(|pack| pack.checked.valid);
    context.ui.make_main("packs");
    let exit = context.show(&SeveralChecked { valid, packs })?;
    Ok(exit.or_findings(!valid))
}

async fn scenarios(args: &Args, context: &Context<'_>) -> Result<Vec<String>> {
    if !args.online {
        return Ok(Vec::new());
    }
    let bench = load::scores::bench(context.sources()?, None).await;
    let rows = bench.believed()?.data.scenarios;
    Ok(rows.into_iter().filter_map(|row| row.scenario).collect())
}

impl Checked {
    fn of(source: PackSource, scenarios: &[String]) -> Self {
        let problems = source.problems(scenarios);
        let pack = source.pack().ok();
        Self {
            pack_hash: pack.map(Pack::hash),
            size: pack.map(Pack::size),
            valid: !problems.iter().any(Problem::is_error),
            files: source.file_names(),
            left_out: source.left_out,
            problems,
        }
    }
}

impl View for SeveralChecked {
    fn render(&self, page: &mut Page) {
        for CheckedAt { path, checked } in &self.packs {
            page.heading(path);
            checked.render(page);
        }
    }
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
        let files = (!self.files.is_empty()).then(|| self.files.join(", "));
        page.fields([
            ("Pack", verdict(&self.problems)),
            ("Hash", self.pack_hash.as_ref().into()),
            ("Size", size.into()),
            ("Files", files.into()),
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
