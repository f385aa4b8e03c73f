use schemars::JsonSchema;
use serde::Serialize;

use crate::commands::dangers::AllowArg;
use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::danger::DangerKind;
use crate::error::Result;
use crate::files::UserPath;
use crate::ids::PackHash;
use crate::pack::source::{self, LeftOutFile};
use crate::rules::packs::MAX_BYTES;
use crate::schema::{Effect, Prints};
use crate::ui::{Page, View};

/// Build a pack.json, ready to host
///
/// Line ends become LF and a byte order mark is dropped. Hidden files, backups, links, compiled
/// Python and what git ignores are left out, since packs become public. Nothing is written unless
/// the pack is valid and holds no secret.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack build SKILL.md",
    "trajrl pack build SKILL.md --policy policy -o v2.json",
))]
#[command(add = Prints::json::<Built>().and(Effect::Writes))]
pub struct Args {
    /// A SKILL.md, a folder that holds one with its policy files, or a pack.json
    pack: UserPath,
    #[command(flatten)]
    policy: PolicyArg,
    /// The file to write; an earlier pack there is replaced
    #[arg(short, long, value_name = "FILE", default_value = "pack.json")]
    output: UserPath,
    /// Replace the output even if it is not a pack
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    allow: AllowArg,
}

#[derive(Serialize, JsonSchema)]
struct Built<'a> {
    /// The pack's hash: the SHA-256 of its canonical JSON, in hex.
    pack_hash: PackHash,
    /// The size of the pack's canonical JSON, in bytes.
    size: usize,
    /// The path of the file that was written.
    output: String,
    /// The names of the files in the pack.
    files: Vec<String>,
    /// The files and folders that were found beside the pack's own and left out of it.
    left_out: &'a [LeftOutFile],
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let source = args.policy.read(&args.pack, context)?;
    let pack = source.pack()?;
    source.require_apart_from(&args.output)?;

    // The user hosts this file themselves, so a secret in it is public before `submit` sees it.
    let mut secrets = Vec::new();
    for problem in source.require_valid()? {
        match problem.danger {
            Some(danger) if danger.kind == DangerKind::Secret => secrets.push(danger),
            _ => context.ui.warn(problem),
        }
    }
    args.allow.gate(context.ui, false).pass(secrets)?;

    source::save(pack, &args.output, args.force)?;
    context.show(&Built {
        pack_hash: pack.hash(),
        size: pack.size(),
        output: args.output.display().to_string(),
        files: pack.file_names(),
        left_out: &source.left_out,
    })
}

impl View for Built<'_> {
    fn render(&self, page: &mut Page) {
        page.fields([
            ("Wrote", (&self.output).into()),
            ("Hash", (&self.pack_hash).into()),
            ("Size", format!("{} of {MAX_BYTES} bytes", self.size).into()),
            ("Files", self.files.join(", ").into()),
        ]);
    }
}
