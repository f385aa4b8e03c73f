use std::path::PathBuf;

use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ids::PackHash;
use crate::ui::{Page, View};

/// Print a pack's hash
///
/// It is the SHA-256 of the pack's canonical JSON, not of the file as it stands.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack hash SKILL.md",
    "trajrl pack hash pack.json | jq -r .pack_hash",
))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, or a pack.json
    pack: PathBuf,
    #[command(flatten)]
    policy: PolicyArg,
}

#[derive(Serialize)]
struct Hashed {
    pack_hash: PackHash,
    size: usize,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let source = args.policy.read(&args.pack, context)?;
    let pack = source.pack()?;
    context.show(&Hashed {
        pack_hash: pack.hash(),
        size: pack.size(),
    })
}

impl View for Hashed {
    fn render(&self, page: &mut Page) {
        page.unbroken(&self.pack_hash);
    }
}
