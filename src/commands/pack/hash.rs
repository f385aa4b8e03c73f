use std::path::Path;

use schemars::JsonSchema;
use serde::Serialize;

use crate::commands::options::PolicyArg;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::UserPath;
use crate::ids::PackHash;
use crate::schema::Prints;
use crate::ui::{Page, View};

/// Print a pack's hash
///
/// It is the SHA-256 of the pack's canonical JSON, not of the file's own bytes.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl pack hash SKILL.md",
    "trajrl pack hash v1 v2",
    "trajrl pack hash pack.json | jq -r .pack_hash",
))]
#[command(add = Prints::json::<Hashed>().or::<SeveralHashed>().sections("values packs"))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, or a pack.json; or several
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<UserPath>,
    #[command(flatten)]
    policy: PolicyArg,
}

#[derive(Serialize, JsonSchema)]
struct Hashed {
    /// The pack's hash: the SHA-256 of its canonical JSON, in hex.
    pack_hash: PackHash,
    /// The size of the pack's canonical JSON, in bytes.
    size: usize,
}

#[derive(Serialize, JsonSchema)]
struct HashedAt {
    /// The pack's path, as it was given.
    path: String,
    #[serde(flatten)]
    hashed: Hashed,
}

#[derive(Serialize, JsonSchema)]
struct SeveralHashed {
    /// The hash of each pack, in the order given.
    packs: Vec<HashedAt>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if let [path] = &args.packs[..] {
        return context.show(&hash(path, &args.policy, context)?);
    }

    let mut packs = Vec::new();
    for source in &args.packs {
        let path = source.display().to_string();
        let hashed = hash(source, &args.policy, context)
            .map_err(|error| error.context(format!("could not hash {path}")))?;
        packs.push(HashedAt { path, hashed });
    }
    context.ui.make_main("packs");
    context.show(&SeveralHashed { packs })
}

fn hash(path: &Path, policy: &PolicyArg, context: &Context) -> Result<Hashed> {
    let source = policy.read(path, context)?;
    let pack = source.pack()?;
    Ok(Hashed {
        pack_hash: pack.hash(),
        size: pack.size(),
    })
}

impl View for SeveralHashed {
    fn render(&self, page: &mut Page) {
        for HashedAt { path, hashed } in &self.packs {
            page.unbroken(format!("{}  {path}", hashed.pack_hash));
        }
    }
}

impl View for Hashed {
    fn render(&self, page: &mut Page) {
        page.unbroken(&self.pack_hash);
    }
}
