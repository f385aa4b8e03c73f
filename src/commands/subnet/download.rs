use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use super::arguments::PackSubject;
use super::views::listings;

use crate::api::Reply;
use crate::api::miners::PackRecord;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::{self, Existing, Staging};
use crate::pack::{self, Pack};
use crate::text;
use crate::ui::{Page, Table, View, cell};

/// Download a miner's pack, and verify its hash
///
/// The new folder holds pack.json, the pack's files under files/, and the API's record as
/// evaluation.json. A pack is hidden for a day or two after it is submitted; until then only its
/// record is shown.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet download --winner",
    "trajrl subnet download --uid 63 4bf2aa2b04e2 --output rival",
    "trajrl subnet download 63 --no-save --json | jq .pack.files",
))]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
    /// The folder to save into [default: the pack's hash]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Verify and show the pack, but write nothing
    #[arg(long, conflicts_with = "output")]
    no_save: bool,
}

#[derive(Serialize)]
struct Download {
    #[serde(flatten)]
    reply: Reply<PackRecord>,
    pack: Option<Value>,
    saved_to: Option<String>,
    #[serde(skip)]
    files: Vec<(String, String)>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let id = api.pack_id(&args.pack.which()?).await?;
    let reply = api.pack_record(&id.hotkey, &id.hash).await?;

    let Some(pack) = api.revealed_pack(&reply, &id.hash).await? else {
        context.show(&Download {
            reply,
            pack: None,
            saved_to: None,
            files: Vec::new(),
        })?;
        context.ui.note(
            "this pack is not revealed yet; packs become public 24 to 48 hours after they \
             are submitted, and `trajrl miner UID` lists earlier ones",
        );
        return Ok(Exit::Done);
    };

    let folder = args.output.unwrap_or_else(|| pack.hash().as_str().into());
    let folder = (!args.no_save).then_some(folder);
    if let Some(folder) = &folder {
        save(&pack, &reply, folder, context)?;
    }
    let saved_to = folder.map(|folder| folder.display().to_string());
    context.show(&Download {
        reply,
        pack: Some(pack.to_value()),
        saved_to,
        files: pack.files(),
    })
}

fn save(pack: &Pack, record: &Reply<PackRecord>, folder: &Path, context: &Context) -> Result<()> {
    if files::read(&folder.join("pack.json"), pack::MAX_SOURCE * 6)
        .is_ok_and(|saved| saved == pack.canonical().as_bytes())
    {
        context.ui.note(format_args!(
            "{} already holds this pack, and was left as it is",
            folder.display()
        ));
        return Ok(());
    }

    let mut staging = Staging::new(folder)?;
    staging.add_file(Path::new("pack.json"), pack.canonical().as_bytes())?;
    staging.add_file(Path::new("evaluation.json"), &files::pretty_json(record)?)?;

    let mut written: Vec<PathBuf> = Vec::new();
    for (name, text) in pack.files() {
        let is_free = |path: &PathBuf| {
            written
                .iter()
                .all(|other| !path.starts_with(other) && !other.starts_with(path))
        };
        match files::contained(&name)
            .filter(|path| !path.as_os_str().is_empty() && name.len() < 256)
            .filter(is_free)
        {
            Some(path) => {
                staging.add_file(&Path::new("files").join(&path), text.as_bytes())?;
                written.push(path);
            }
            None => context.ui.warn(format_args!(
                "`{name}` is not a safe file name; its text is only in pack.json"
            )),
        }
    }

    staging
        .commit(Existing::Refuse)
        .map(drop)
        .map_err(|error| error.hint("choose another folder with --output"))
}

impl View for Download {
    fn render(&self, page: &mut Page) {
        listings::pack_record(page, &self.reply);
        if self.pack.is_some() {
            page.gap();
            let table = Table::of(&self.files).prose("File", |(name, _)| name);
            page.table(
                table
                    .right("Size", |(_, text)| text::size(text.len() as u64))
                    .or_say("It holds no files."),
            );
            page.gap();
            page.fields([
                ("Verified", cell::styled("the hash matches", cell::GOOD)),
                ("Saved to", (&self.saved_to).into()),
            ]);
        }
    }
}
