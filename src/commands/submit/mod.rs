//! `trajrl submit`.

mod funding;
mod on_chain;
mod web;

use std::path::Path;

use super::options::{ChainArgs, Consent, PolicyArg};
use super::pack::upload::BucketArgs;
use super::wallet::SignerArgs;
use super::{Context, Exit, examples};
use crate::chain::send::Position;
use crate::error::{Error, Result};
use crate::pack::{Pack, check};
use crate::submit::hosted;

/// Submit a pack: to the platform's queue, or as a commitment on chain
///
/// Since June 2026 the platform queues only packs that are uploaded with --web, which burns a fee. Everything that
/// can be checked is checked first, and the plan is shown before anything is signed. After any failure it is safe to
/// run the same command again: a fee that was paid is remembered and used.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl submit SKILL.md --web --dry-run",
    "trajrl submit SKILL.md --web --wallet.name miner --wait",
    "trajrl submit pack.json --url https://example.com/pack.json",
    "trajrl submit https://example.com/pack.json",
))]
pub struct Args {
    /// A SKILL.md, a folder that holds one, a pack.json, or the URL of a hosted pack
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
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    platform: WebArgs,
    #[command(flatten)]
    bucket: BucketArgs,
    #[command(flatten)]
    chain: ChainArgs,
    #[command(flatten)]
    signer: SignerArgs,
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
    receipt: Option<Position>,
    /// Give up this saved receipt, which the platform will not take, so that a new fee can be paid
    #[arg(long, value_name = "BLOCK-INDEX", value_parser = position, conflicts_with = "receipt")]
    pay_again: Option<Position>,
    /// Follow the submission until it is queued or refused
    #[arg(long)]
    wait: bool,
    /// Show the pack's address, which is a secret until the pack is revealed
    #[arg(long)]
    show_url: bool,
}

/// Block explorers pad the index with zeros, as in `5612345-0007`.
fn position(text: &str) -> Result<Position, &'static str> {
    let parsed = text
        .trim()
        .split_once('-')
        .and_then(|(block, index)| Some((block.parse::<u32>().ok()?, index.parse().ok()?)));
    parsed
        .map(|(block, index)| Position {
            block: block.into(),
            index,
        })
        .ok_or("expected a block and an index, as in 5612345-7")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("a submission")?;
    let is_hosted = args.pack.contains("://");
    let url = args
        .url
        .as_deref()
        .or(is_hosted.then_some(args.pack.as_str()))
        .filter(|_| !args.web);
    if url.is_none() && !args.web && !args.upload {
        return Err(Error::usage("no channel was chosen")
            .hint("add --web to enter the platform's queue, or --url URL to commit on chain"));
    }
    if is_hosted && (args.url.is_some() || args.upload || args.policy.policy.is_some()) {
        return Err(Error::usage(
            "--url, --upload and --policy go with a pack on disk, not with a URL",
        )
        .hint("give the URL alone"));
    }
    let pack: Pack = match is_hosted {
        true => hosted::fetch(context.http()?, &args.pack).await?,
        false => args
            .policy
            .read(Path::new(&args.pack), context)?
            .pack()?
            .clone(),
    };
    check::require_valid(&pack)?
        .iter()
        .for_each(|warning| context.ui.warn(warning));
    let host = args.upload.then(|| args.bucket.host(context)).transpose()?;
    match host
        .as_ref()
        .map(|host| host.url_of(&pack))
        .as_deref()
        .or(url)
    {
        Some(url) => on_chain::run(&args, &pack, url, host.as_ref(), context).await,
        None => web::run(&args, &pack, context).await,
    }
}
