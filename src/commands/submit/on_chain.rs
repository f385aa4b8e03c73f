//! `submit PACK --url URL`: a commitment, signed by the hotkey.

use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{self, Choice};
use super::{Args, Checked, keeping};
use crate::address::Address;
use crate::chain::commitments::PackCommitment;
use crate::commands::dangers::Dangers;
use crate::commands::{Context, Exit};
use crate::error::{Error, Kind, Result};
use crate::gaps::Warning;
use crate::ids::PackHash;
use crate::pack::Pack;
use crate::reports::Report;
use crate::rules::{self, queue::COPYRIGHT_TERMS};
use crate::submit::bucket::Host;
use crate::submit::commitment::{Intent, Standing};
use crate::submit::hosted;
use crate::ui::{Page, View, cell};

#[derive(Serialize, JsonSchema)]
pub struct Committed {
    /// How the pack is submitted: `chain`, for a commitment on chain.
    channel: &'static str,
    /// Whether this was a dry run, which sends nothing.
    dry_run: bool,
    /// The chain's network, by name or by address.
    network: String,
    /// The subnet's number.
    netuid: u16,
    /// The miner's hotkey, which signs the commitment.
    hotkey: Address,
    /// The miner's UID.
    uid: u16,
    /// The pack's hash: the SHA-256 of its canonical JSON, in hex.
    pack_hash: PackHash,
    /// The names of the files in the pack.
    files: Vec<String>,
    /// The commitment's text: the pack's hash, a `|`, and the pack's URL without any secret in it.
    commitment: String,
    /// Whether this same commitment was on chain already, so that nothing was sent.
    already_submitted: bool,
    /// The block of the hotkey's earlier commitment, which this one replaces. Null if none is.
    replaces_block: Option<u64>,
    /// The block that holds the commitment. Null in a dry run, unless it was there already.
    block: Option<u64>,
    /// The hash of the extrinsic that this run sent. Null if it sent none.
    extrinsic_hash: Option<String>,
    /// The settings that chose the chain and the wallet, each with where it came from.
    settings: Vec<Choice>,
    /// The dangers that were found. A real run goes ahead only if each is accepted.
    dangers: Dangers,
}

pub async fn run(
    args: &Args,
    checked: Checked<'_>,
    url: &str,
    host: Option<&Host>,
    context: &Context<'_>,
) -> Result<Exit> {
    let ui = context.ui;
    let (pack, wallet, key_file) = (&checked.pack, &checked.wallet, &checked.key_file);
    let netuid = args.chain.netuid(context)?.value;

    hosted::refuse_display_page(url)?;
    let wanted = PackCommitment::new(pack.hash().as_str(), url)?;
    if args.url.is_some() {
        let _busy = ui.busy("Fetching the pack as a validator would");
        hosted::verify(context.http()?, url, pack).await?;
    }

    let key = args.signer.unlock(wallet, key_file, context)?;
    let _busy = ui.busy("Asking the chain");
    let intent = Intent {
        chain: &args.chain.connect(context).await?,
        netuid,
        hotkey: key.address(),
        wanted: &wanted,
    };
    let mut result = Committed::new(&intent, intent.check().await?, pack, args.consent.dry_run);
    result.settings = choices::gather(args, wallet, key_file, context)?;
    result.commitment = format!("{}|{}", pack.hash(), hosted::shown(url));
    result.dangers = checked.gate.met;

    if netuid == rules::NETUID {
        ui.note(
            "since June 2026 the platform queues only uploaded packs, not commitments; to \
             compete, use --web",
        );
    }
    if hosted::is_private(url) {
        ui.warn("validators cannot reach an address on your own machine or network");
    }
    if result.already_submitted {
        keeping::keep(args, pack, key.address(), context)?;
        ui.note(
            "this commitment is already on chain; a new one would lose its earlier block, so \
             nothing was sent",
        );
    }
    if result.already_submitted || result.dry_run {
        return show(&result, &checked.warnings, context);
    }

    let question = match host {
        Some(_) => "Publish the pack, then sign and send this commitment?",
        None => "Sign and send this commitment?",
    };
    ui.confirm(&result, question, args.consent.yes)?;
    keeping::keep(args, pack, key.address(), context)?;
    if let Some(host) = host {
        let _busy = ui.busy("Uploading");
        host.publish(context.http()?, pack).await?;
    }

    let _busy = ui.busy("Signing");
    let signed = intent.sign(&key).await?;
    ui.note(format_args!("sending extrinsic {}", signed.hash));
    let progress = |doing: &str| ui.progress(doing);
    let position = intent
        .send(&signed, args.finality(context)?, &progress)
        .await?;

    match intent.is_in(position.block).await {
        Ok(true) => {}
        Ok(false) => {
            let message = format!(
                "the extrinsic succeeded at {position}, but that block holds another commitment"
            );
            return Err(Error::new(Kind::OutcomeUnknown, message)
                .hint("`trajrl chain commitments --mine` shows what is there"));
        }
        Err(error) => ui.warn(error.context("the commitment is final, but could not be read back")),
    }
    result.block = Some(position.block);
    result.extrinsic_hash = Some(signed.hash);
    show(&result, &checked.warnings, context)
}

impl Committed {
    fn new(intent: &Intent, standing: Standing, pack: &Pack, dry_run: bool) -> Self {
        let current = standing.current.as_ref();
        let is_there = current.is_some_and(|current| current.is(intent.wanted));
        let current_block = current.and_then(|current| current.block);

        Self {
            channel: "chain",
            dry_run,
            network: intent.chain.network.to_string(),
            netuid: intent.netuid,
            hotkey: intent.hotkey,
            uid: standing.uid,
            pack_hash: pack.hash(),
            files: pack.file_names(),
            commitment: String::new(),
            already_submitted: is_there,
            replaces_block: current_block.filter(|_| !is_there),
            block: current_block.filter(|_| is_there),
            extrinsic_hash: None,
            settings: Vec::new(),
            dangers: Dangers::default(),
        }
    }
}

/// The pack's warnings have been on stderr already, and now go into the JSON.
fn show(result: &Committed, warnings: &[Warning], context: &Context<'_>) -> Result<Exit> {
    let mut report = Report::with_gaps(result, context.gaps());
    report.gaps.warnings.extend_from_slice(warnings);
    context.show_with(&report, &context.gaps())
}

impl View for Committed {
    fn render(&self, page: &mut Page) {
        page.heading(match self.block {
            Some(block) if self.already_submitted => format!("Already committed, in block {block}"),
            Some(block) => format!("Committed in block {block}"),
            None if self.dry_run => "Dry run: nothing was sent".to_owned(),
            None => "About to commit".to_owned(),
        });

        let is_plan = self.block.is_none();
        let network = format!("{}, subnet {}", self.network, self.netuid);
        let replaced = self.replaces_block.filter(|_| is_plan);
        let replaced = replaced.map(|block| format!("its commitment of block {block}"));
        let has_terms = is_plan && self.netuid == rules::NETUID;
        page.fields([
            ("Network", network.into()),
            ("Hotkey", self.hotkey.to_string().into()),
            ("UID", self.uid.into()),
            ("Commitment", (&self.commitment).into()),
            ("Files", self.files.join(", ").into()),
            ("Replaces", replaced.into()),
            ("Extrinsic", (&self.extrinsic_hash).into()),
            (
                "Terms",
                cell::mark(has_terms, COPYRIGHT_TERMS, cell::CAUTION),
            ),
        ]);
        if is_plan {
            choices::render(&self.settings, page);
        }
        if self.dry_run {
            self.dangers.render(page);
        }
    }
}
