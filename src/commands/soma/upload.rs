use std::path::PathBuf;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Servers;
use crate::address::Address;
use crate::commands::options::Consent;
use crate::commands::wallet::SignerArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::soma::platform::{MAX_SOLUTION_BYTES, Request};
use crate::ui::{Page, View, cell};
use crate::{files, http, text};

/// Enter a solution in the current competition
///
/// A hotkey gets one upload in each competition, and cannot replace it.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl soma upload solution.py --dry-run", "trajrl soma upload solution.py --wallet.name miner"))]
pub struct Args {
    /// The solution's Python source
    #[arg(required_unless_present = "solution_file")]
    file: Option<PathBuf>,
    /// The same, as SOMA's own script spells it
    #[arg(
        long = "solution_file",
        alias = "solution-file",
        value_name = "FILE",
        conflicts_with = "file",
        hide = true
    )]
    solution_file: Option<PathBuf>,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    signer: SignerArgs,
}

#[derive(Serialize)]
struct Entered {
    dry_run: bool,
    platform: String,
    hotkey: Address,
    file: String,
    size: usize,
    sha256: String,
    ok: Option<bool>,
    /// Who signed the platform's reply.
    signer: Option<Address>,
}

pub async fn run(args: Args, servers: &Servers, context: &Context<'_>) -> Result<Exit> {
    let (platform, path) = (
        servers.platform(context)?,
        args.file.or(args.solution_file).unwrap_or_default(),
    );
    // As UTF-16 with CRLF, a solution that fits can take up to four times the room.
    let solution = files::read_text(&path, 4 * MAX_SOLUTION_BYTES as u64)?;
    if solution.trim().is_empty() {
        return Err(Error::refused(format!("{} is empty", path.display()))
            .hint("check that this is the file you meant"));
    }
    if solution.len() > MAX_SOLUTION_BYTES {
        let over = solution.len() - MAX_SOLUTION_BYTES;
        return Err(Error::refused(format!(
            "the solution is {over} bytes over the platform's limit of 10 MiB"
        ))
        .hint("make it smaller"));
    }
    if !["compress_messages", "main"]
        .iter()
        .any(|entry| solution.contains(entry))
    {
        context.ui.warn("the file mentions neither `compress_messages` nor `main`, which are SOMA's entry points");
    }
    let (_, key) = args.signer.hotkey(context)?;
    let mut result = Entered {
        dry_run: args.consent.dry_run,
        platform: http::public(&platform.base),
        hotkey: key.address(),
        file: path.display().to_string(),
        size: solution.len(),
        sha256: hex::encode(Sha256::digest(&solution)),
        ok: None,
        signer: None,
    };
    if !result.dry_run {
        context
            .ui
            .confirm(&result, "Use this hotkey's one upload?", args.consent.yes)?;
        let _busy = context.ui.busy("Uploading");
        (result.signer, result.ok) = (
            Some(platform.send(Request::Upload(&solution), &key).await?),
            Some(true),
        );
    }
    context.show(&result)
}

impl View for Entered {
    fn render(&self, page: &mut Page) {
        page.heading(match self.ok {
            Some(_) => "Uploaded",
            None if self.dry_run => "Dry run: nothing was sent",
            None => "About to upload",
        });
        page.fields([
            ("Platform", (&self.platform).into()),
            ("Hotkey", self.hotkey.to_string().into()),
            (
                "File",
                format!("{}, {}", self.file, text::size(self.size as u64)).into(),
            ),
            ("SHA-256", (&self.sha256).into()),
            (
                "Limit",
                cell::mark(
                    self.ok.is_none(),
                    "one upload in each competition; it cannot be replaced or deleted",
                    cell::CAUTION,
                ),
            ),
            (
                "Signed by",
                self.signer.map(|signer| signer.to_string()).into(),
            ),
            (
                "Next",
                cell::mark(
                    self.ok.is_some(),
                    "it runs only with an OpenRouter key: `trajrl soma key add`",
                    cell::DIM,
                ),
            ),
        ]);
    }
}
