//! `trajrl submit`.

mod choices;
mod keeping;
mod on_chain;
mod platform;
mod web;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::dangers::{AllowArg, Gate};
use super::options::{ChainArgs, Consent, PolicyArg, also_called_chain};
use super::pack::upload::BucketArgs;
use super::wallet::SignerArgs;
use super::{Context, Exit, examples};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::gaps::{Warning, WarningKind};
use crate::pack::problem::Problem;
use crate::pack::{Pack, check};
use crate::schema::{Effect, Prints};
use crate::settings::{self, Setting};
use crate::submit::hosted;
use crate::wallet::KeyFile;
use crate::wallet::locate::Wallet;

const USUAL_FINALITY: Duration = Duration::from_secs(120);

/// Submit a pack: to the platform's queue, or as a commitment on chain
///
/// Since June 2026 the platform queues only packs that are uploaded with --web, which burns a fee.
/// Everything that can be checked is checked first, and the plan is shown before anything is
/// signed. A danger, such as a secret in the pack or a contest that has stopped, stops the run even
/// with --yes. After any failure it is safe to run the same command again: a fee that was paid is
/// found and used. A copy of the pack is kept in the data folder.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl submit SKILL.md --web --dry-run",
    "trajrl submit SKILL.md --web --wallet.name miner --wait --note 'shorter plan'",
    "trajrl submit pack.json --url https://example.com/pack.json",
    "trajrl submit https://example.com/pack.json",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = prints())]
pub struct Args {
    /// A SKILL.md, a folder that holds one, a pack.json, or the URL of a hosted pack
    #[arg(value_parser = UserPath::or_other_text)]
    pack: String,
    #[command(flatten)]
    policy: PolicyArg,
    /// Commit on chain that the pack is hosted at this address
    #[arg(long, value_name = "URL", conflicts_with = "web")]
    url: Option<String>,
    /// Host the pack in your bucket, as `pack upload` does, and commit that address on chain
    #[arg(long, conflicts_with_all = ["web", "url"])]
    upload: bool,
    /// Upload the pack to the platform's queue, paying its fee
    #[arg(long)]
    web: bool,
    /// Keep this remark with your copy of the pack; it is never sent
    #[arg(long, value_name = "TEXT", value_parser = keeping::parse_note)]
    note: Option<String>,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    allow: AllowArg,
    #[command(flatten)]
    platform: WebArgs,
    #[command(flatten)]
    bucket: BucketArgs,
    #[command(flatten)]
    chain: ChainArgs,
    /// How long to wait for an extrinsic to be final [default: 120, or --timeout if that is longer]
    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = settings::parse_seconds,
        help_heading = "Chain",
        hide_short_help = true
    )]
    finality_timeout: Option<Duration>,
    #[command(flatten)]
    signer: SignerArgs,
}

fn prints() -> Prints {
    Prints::json::<web::Submitted>()
        .or::<on_chain::Committed>()
        .and(Effect::Pays)
        .sections("values settings dangers")
}

#[derive(clap::Args)]
#[command(next_help_heading = "With --web")]
#[group(requires = "web", conflicts_with_all = ["url", "upload"], multiple = true)]
struct WebArgs {
    /// The alpha to burn if the platform asks for a fee; 0 never contacts the chain [default: 50]
    #[arg(long, value_name = "ALPHA")]
    fee: Option<String>,
    /// Use a fee that is already paid, and pay none
    #[arg(long, value_name = "BLOCK-INDEX", value_parser = position)]
    receipt: Option<ChainPosition>,
    /// Give up a receipt that the platform will not accept, so that a new fee can be paid; repeat
    /// it for several
    #[arg(long, value_name = "BLOCK-INDEX", value_parser = position, conflicts_with = "receipt")]
    pay_again: Vec<ChainPosition>,
    /// Follow the submission until it is queued or refused
    #[arg(long)]
    wait: bool,
    /// Show the pack's address, from which anyone can read it before it is revealed
    #[arg(long)]
    show_url: bool,
}

/// Block explorers pad the index with zeros, as in `5612345-0007`.
fn position(text: &str) -> Result<ChainPosition, &'static str> {
    if let Some((block, index)) = text.trim().split_once('-')
        && let Ok(block) = block.parse::<u32>()
        && let Ok(index) = index.parse()
    {
        let block = block.into();
        return Ok(ChainPosition { block, index });
    }
    Err("expected a block and an index, as in 5612345-7")
}

struct ValidPack {
    pack: Pack,
    /// Its warnings and dangers.
    problems: Vec<Problem>,
    /// The files that it was read from.
    paths: Vec<PathBuf>,
}

/// A pack that has passed the checks that need no server, and the wallet that is to sign for it.
struct Checked<'a> {
    pack: Pack,
    wallet: Wallet,
    key_file: KeyFile,
    gate: Gate<'a>,
    /// These have been shown already.
    warnings: Vec<Warning>,
}

impl Args {
    fn is_hosted(&self) -> bool {
        self.pack.contains("://")
    }

    fn check_channel(&self) -> Result<()> {
        if !(self.web || self.upload || self.url.is_some() || self.is_hosted()) {
            return Err(Error::usage("you did not say how to submit the pack")
                .hint("add --web to enter the platform's queue, or --url URL to commit on chain"));
        }

        let is_for_a_file = self.url.is_some() || self.upload || self.policy.policy.is_some();
        if self.is_hosted() && is_for_a_file {
            return Err(Error::usage(
                "--url, --upload and --policy go with a pack on disk, not with a URL",
            )
            .hint("give the URL alone"));
        }
        Ok(())
    }

    async fn read_pack(&self, context: &Context<'_>) -> Result<ValidPack> {
        if self.is_hosted() {
            let pack = hosted::fetch(context.http()?, &self.pack).await?;
            return Ok(ValidPack {
                problems: check::require_valid(&pack)?,
                pack,
                paths: Vec::new(),
            });
        }
        let source = self.policy.read(Path::new(&self.pack), context)?;
        Ok(ValidPack {
            pack: source.pack()?.clone(),
            problems: source.require_valid()?,
            paths: source.paths().to_vec(),
        })
    }

    fn fee(&self, context: &Context) -> Result<Setting<Alpha>> {
        let flag = self.platform.fee.as_deref();
        context.settings.get(&settings::FEE, flag, str::parse)
    }

    /// A short --timeout is about requests. Finality takes as long as it takes.
    fn finality(&self, context: &Context) -> Result<Duration> {
        let usual = USUAL_FINALITY.max(context.timeout()?.value);
        Ok(self.finality_timeout.unwrap_or(usual))
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("the live platform and chain")?;
    args.check_channel()?;

    // Before the pack is read, since a hosted one is fetched from that very address.
    let mut gate = args.allow.gate(context.ui, args.consent.dry_run);
    let address = args.url.as_ref().unwrap_or(&args.pack);
    if !args.web {
        gate.pass(Vec::from_iter(hosted::danger_in(address)))?;
    }

    let ValidPack {
        pack,
        problems,
        paths,
    } = args.read_pack(context).await?;
    let (wallet, key_file) = args.signer.wallet.choose(context)?;
    args.signer
        .refuse_own_secrets(&wallet, &key_file, &paths, &pack.files())?;

    let mut warnings = Vec::new();
    let mut dangers = Vec::new();
    for problem in problems {
        if let Some(danger) = problem.danger {
            dangers.push(danger);
        } else {
            context.ui.warn(&problem);
            warnings.push(Warning::new(WarningKind::PackProblem, problem.to_string()));
        }
    }

    let host = args.upload.then(|| args.bucket.host(context)).transpose()?;
    let bucket_address = host.as_ref().map(|host| host.url_of(&pack));
    dangers.extend(bucket_address.as_deref().and_then(hosted::danger_in));
    gate.pass(dangers)?;

    let checked = Checked {
        pack,
        wallet,
        key_file,
        gate,
        warnings,
    };
    if args.web {
        return web::run(&args, checked, context).await;
    }
    let address = bucket_address.as_ref().unwrap_or(address);
    on_chain::run(&args, checked, address, host.as_ref(), context).await
}
