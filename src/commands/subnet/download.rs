use std::path::{Path, PathBuf};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::arguments::PackSubject;
use super::views::listings;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::{self, Existing, Staging, UserPath};
use crate::gaps::Subject;
use crate::ids::PackHash;
use crate::load::{Sources, miners, own_packs, packs};
use crate::pack::kept::KeptPack;
use crate::pack::{self, Pack};
use crate::schema::{Effect, Prints, Time};
use crate::subnet::Reply;
use crate::subnet::lookup::PackId;
use crate::subnet::miners::PackRecord;
use crate::text;
use crate::ui::{Page, Table, View, cell};

/// Download a miner's pack, and verify its hash
///
/// The new folder holds pack.json, the pack's files under files/, and the API's record as
/// evaluation.json. A pack is hidden for a day or two after it is submitted; until then only its
/// record is shown, unless you submitted it from this machine.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet download --winner",
    "trajrl subnet download --epoch 1067",
    "trajrl subnet download --uid 63 4bf2aa2b04e2 --output rival",
    "trajrl subnet download 63 --no-save --json | jq .pack.files",
))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
    /// The pack that was scored in this epoch
    #[arg(long, value_name = "N", conflicts_with_all = ["hotkey", "uid", "winner"])]
    epoch: Option<u64>,
    /// The folder to save into [default: the pack's hash]
    #[arg(short, long, value_name = "DIR")]
    output: Option<UserPath>,
    /// Verify and show the pack, but write nothing
    #[arg(long, conflicts_with = "output")]
    no_save: bool,
}

fn prints() -> Prints {
    Prints::json::<Download>()
        .and(Effect::Writes)
        .sections("values votes=validators")
}

#[derive(Serialize, JsonSchema)]
struct Download {
    // A kept pack can do without it.
    #[serde(flatten)]
    reply: Option<Reply<PackRecord>>,
    /// The pack's JSON, verified against its hash. Null if the pack is not revealed yet.
    pack: Option<Value>,
    /// The folder that holds the pack. Null with `--no-save`, or if it is not revealed yet.
    saved_to: Option<String>,
    /// The copy that `submit` kept on this machine. Absent unless the pack was read from that.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<Keeping>,
    #[serde(skip)]
    files: Vec<(String, String)>,
}

#[derive(Serialize, JsonSchema)]
struct Keeping {
    /// The hash of the kept pack.
    pack_hash: PackHash,
    /// When the copy was kept, just before the pack was first sent.
    #[schemars(with = "Time")]
    kept_at: Timestamp,
    /// The absolute path or the URL that the pack was submitted from.
    source: String,
    /// What you gave as `--note` when submitting it. Null if you gave none.
    note: Option<String>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let kept = context.kept_packs();
    let (id, own) = match args.epoch {
        Some(epoch) => {
            let id = challenger_of(sources, epoch).await?;
            let own = own_packs::copy_of(sources, &kept, &id);
            (id, own)
        }
        None => own_packs::locate(sources, &kept, &args.pack.which()?).await?,
    };

    let record = miners::pack_record(sources, &id.hotkey, &id.hash)
        .await
        .believed();
    let (pack, reply) = if let Some(own) = &own {
        let reply = sources.optional(Subject::RecordOfKeptPack, record);
        (Some(own.pack.clone()), reply)
    } else {
        let reply = record?;
        (
            packs::by_record(sources, &reply, &id.hash).await?,
            Some(reply),
        )
    };

    let mut download = Download {
        reply,
        pack: None,
        saved_to: None,
        kept: own.map(Keeping::from),
        files: Vec::new(),
    };
    let Some(pack) = pack else {
        context.show(&download)?;
        context.ui.note(
            "this pack is not revealed yet; packs become public 24 to 48 hours after they \
             are submitted, and `trajrl miner UID` lists earlier ones",
        );
        // A script would go on to use a folder that is not there.
        return Ok(if args.no_save {
            Exit::Done
        } else {
            Exit::Incomplete
        });
    };

    if !args.no_save {
        let folder = args
            .output
            .map_or_else(|| pack.hash().as_str().into(), PathBuf::from);
        save(&pack, download.reply.as_ref(), &folder, context)?;
        download.saved_to = Some(folder.display().to_string());
    }
    download.pack = Some(pack.to_value());
    download.files = pack.files();
    context.show(&download)
}

async fn challenger_of(sources: &Sources, epoch: u64) -> Result<PackId> {
    sources
        .epochs()
        .get(epoch)
        .await?
        .row
        .pack()
        .ok_or_else(|| {
            let message = format!("the server does not say which pack epoch {epoch} scored");
            Error::unavailable(message).hint(format!(
                "`trajrl epoch {epoch}` shows what the server says about it"
            ))
        })
}

impl From<KeptPack> for Keeping {
    fn from(own: KeptPack) -> Self {
        Self {
            pack_hash: own.pack.hash(),
            kept_at: own.kept_at,
            source: own.source,
            note: own.note,
        }
    }
}

fn save(
    pack: &Pack,
    record: Option<&Reply<PackRecord>>,
    folder: &Path,
    context: &Context,
) -> Result<()> {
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
    staging.add_file(Path::new("evaluation.json"), &files::pretty_json(&record)?)?;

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
        if let Some(reply) = &self.reply {
            listings::pack_record(page, reply);
        }
        if let Some(kept) = &self.kept {
            page.gap();
            page.fields([
                ("Your copy of", (&kept.pack_hash).into()),
                ("Sent from", (&kept.source).into()),
                ("Note", (&kept.note).into()),
            ]);
        }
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

    fn raw(&self) -> Option<Value> {
        self.reply.as_ref().map(Reply::as_it_came)
    }
}
