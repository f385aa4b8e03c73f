use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::{self, Existing};
use crate::pack::source::{self, LeftOut};
use crate::pack::{MAX_SOURCE, check};
use crate::rules::packs::MAX_BYTES;
use crate::ui::{Page, View};

/// Build a pack.json, ready to host
///
/// Line ends become LF and a byte order mark is dropped. Hidden files, links and compiled Python are left out, since
/// packs become public. Nothing is written unless the pack is valid.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl pack build SKILL.md", "trajrl pack build SKILL.md --policy policy -o v2.json"))]
pub struct Args {
    /// A SKILL.md, a folder that holds one with its policy files, or a pack.json
    pack: PathBuf,
    #[command(flatten)]
    policy: PolicyArg,
    /// The file to write; an earlier pack there is replaced
    #[arg(short, long, value_name = "FILE", default_value = "pack.json")]
    output: PathBuf,
    /// Replace the output even if it is not a pack
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Built<'a> {
    pack_hash: String,
    size: usize,
    output: String,
    files: Vec<String>,
    left_out: &'a [LeftOut],
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let source = args.policy.read(&args.pack, context)?;
    let pack = source.pack()?;
    if source
        .paths
        .iter()
        .any(|path| files::is_same(path, &args.output))
    {
        return Err(Error::invalid(format!(
            "{} is a source of this pack",
            args.output.display()
        ))
        .hint("name another file with --output"));
    }
    check::require_valid(pack)?
        .iter()
        .for_each(|warning| context.ui.warn(warning));
    write(&args.output, pack.canonical(), args.force)?;
    context.show(&Built {
        pack_hash: pack.hash(),
        size: pack.size(),
        output: args.output.display().to_string(),
        files: pack.files().into_iter().map(|(name, _)| name).collect(),
        left_out: &source.left_out,
    })
}

fn write(path: &Path, canonical: &str, force: bool) -> Result<()> {
    let may_replace = force
        || (path.is_file()
            && files::read(path, MAX_SOURCE).is_ok_and(|bytes| source::is_built_pack(&bytes)));
    if path.exists() && !may_replace {
        return Err(Error::invalid(format!(
            "{} already exists, and is not a pack",
            path.display()
        ))
        .hint("name another file with --output, or add --force"));
    }
    files::write(
        path,
        canonical.as_bytes(),
        Existing::replace_if(may_replace),
    )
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
