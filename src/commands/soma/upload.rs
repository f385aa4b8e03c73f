use schemars::JsonSchema;
use serde::Serialize;

use super::ServerArgs;
use crate::address::Address;
use crate::commands::dangers::{AllowArg, Dangers};
use crate::commands::options::Consent;
use crate::commands::wallet::SignerArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::UserPath;
use crate::schema::{Effect, Prints};
use crate::soma::platform::SomaRequest;
use crate::soma::solution::Solution;
use crate::ui::{Page, View, cell};
use crate::{http, text};

/// Enter a solution in the current competition
///
/// A hotkey gets one upload in each competition, and cannot replace it.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl soma upload solution.py --dry-run",
    "trajrl soma upload solution.py --wallet.name miner",
))]
#[command(add = Prints::json::<SolutionUpload>().and(Effect::Writes).sections("values dangers"))]
pub struct Args {
    /// The solution's Python source
    #[arg(required_unless_present = "solution_file")]
    file: Option<UserPath>,
    /// The solution's Python source, given with the flag that SOMA's own script uses
    #[arg(
        long = "solution_file",
        alias = "solution-file",
        value_name = "FILE",
        conflicts_with = "file",
        hide = true
    )]
    solution_file: Option<UserPath>,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    allow: AllowArg,
    #[command(flatten)]
    signer: SignerArgs,
}

#[derive(Serialize, JsonSchema)]
struct SolutionUpload {
    /// Whether this was a dry run, which sends nothing.
    dry_run: bool,
    /// The URL of SOMA's platform.
    platform: String,
    /// The hotkey that enters the solution.
    hotkey: Address,
    /// The path of the solution, as it was given.
    file: String,
    /// The size of the solution's text as it is sent, in bytes.
    size: usize,
    /// The SHA-256 of the solution's text as it is sent, in hex.
    sha256: String,
    /// The dangers that were found. A real run goes ahead only if each is accepted.
    dangers: Dangers,
    /// True once the platform has accepted the upload; a refusal is an error. Null in a dry run.
    ok: Option<bool>,
    /// The address of the key that signed the platform's reply. Null in a dry run.
    signer: Option<Address>,
}

pub async fn run(args: Args, servers: &ServerArgs, context: &Context<'_>) -> Result<Exit> {
    let platform = servers.platform(context)?;
    let path = args.file.or(args.solution_file).unwrap_or_default();
    let solution = Solution::read(&path)?;
    let file = path.display().to_string();

    let (wallet, key_file) = args.signer.wallet.choose(context)?;
    let texts = [(file.clone(), solution.text.clone())];
    args.signer
        .refuse_own_secrets(&wallet, &key_file, &[path.into()], &texts)?;
    let mut gate = args.allow.gate(context.ui, args.consent.dry_run);
    gate.pass(solution.dangers())?;

    let key = args.signer.unlock(&wallet, &key_file, context)?;
    let mut upload = SolutionUpload {
        dry_run: args.consent.dry_run,
        platform: http::public(&platform.base),
        hotkey: key.address(),
        file,
        size: solution.text.len(),
        sha256: solution.sha256(),
        dangers: gate.met,
        ok: None,
        signer: None,
    };
    if upload.dry_run {
        return context.show(&upload);
    }

    let question = "Use this hotkey's one upload?";
    context.ui.confirm(&upload, question, args.consent.yes)?;

    let _busy = context.ui.busy("Uploading");
    let request = SomaRequest::Upload(&solution.text);
    upload.signer = Some(platform.send(request, &key).await?);
    upload.ok = Some(true);
    context.show(&upload)
}

impl View for SolutionUpload {
    fn render(&self, page: &mut Page) {
        let is_sent = self.ok.is_some();
        page.heading(if is_sent {
            "Uploaded"
        } else if self.dry_run {
            "Dry run: nothing was sent"
        } else {
            "About to upload"
        });

        let file = format!("{}, {}", self.file, text::size(self.size as u64));
        let signer = self.signer.map(|signer| signer.to_string());
        let limit = "one upload in each competition; it cannot be replaced or deleted";
        let next = "it runs only with an OpenRouter key: `trajrl soma key add`";
        page.fields([
            ("Platform", (&self.platform).into()),
            ("Hotkey", self.hotkey.to_string().into()),
            ("File", file.into()),
            ("SHA-256", (&self.sha256).into()),
            ("Limit", cell::mark(!is_sent, limit, cell::CAUTION)),
            ("Signed by", signer.into()),
            ("Next", cell::mark(is_sent, next, cell::DIM)),
        ]);
        if self.dry_run {
            self.dangers.render(page);
        }
    }
}
