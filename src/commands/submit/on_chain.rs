//! `submit PACK --url URL`: a commitment, signed by the hotkey.

use serde::Serialize;

use super::Args;
use crate::address::Address;
use crate::chain::commitments::PackCommitment;
use crate::commands::{Context, Exit};
use crate::error::{Error, Kind, Result};
use crate::ids::PackHash;
use crate::pack::Pack;
use crate::rules::{self, queue::COPYRIGHT_TERMS};
use crate::submit::bucket::Host;
use crate::submit::{commitment, hosted};
use crate::ui::{Page, View, cell};

#[derive(Serialize)]
struct Committed {
    channel: &'static str,
    dry_run: bool,
    network: String,
    netuid: u16,
    hotkey: Address,
    uid: u16,
    pack_hash: PackHash,
    commitment: String,
    already_submitted: bool,
    /// The block of the commitment that this one replaces.
    replaces_block: Option<u64>,
    block: Option<u64>,
    extrinsic_hash: Option<String>,
}

pub async fn run(
    args: &Args,
    pack: &Pack,
    url: &str,
    host: Option<&Host>,
    context: &Context<'_>,
) -> Result<Exit> {
    let (ui, netuid) = (context.ui, args.chain.netuid(context)?.value);
    hosted::refuse_display_page(url)?;
    let wanted = PackCommitment::new(pack.hash().as_str(), url)?;
    if args.url.is_some() {
        let _busy = ui.busy("Fetching the pack as a validator would");
        hosted::verify(context.http()?, url, pack).await?;
    }
    let (_, key) = args.signer.hotkey(context)?;
    let hotkey = key.address();
    let _busy = ui.busy("Asking the chain");
    let chain = args.chain.connect(context).await?;
    let standing = commitment::check(&chain.finalized().await?, netuid, hotkey, &wanted).await?;
    if netuid == rules::NETUID {
        ui.note("since June 2026 the platform queues only uploaded packs, not commitments; to compete, use --web");
    }
    if hosted::is_private(url) {
        ui.warn("validators cannot reach an address on your own machine or network");
    }
    let (same, replaced) = match standing.current {
        Some(current) if current.is(&wanted) => (Some(current), None),
        other => (None, other),
    };
    let mut result = Committed {
        channel: "chain",
        dry_run: args.consent.dry_run,
        network: chain.network.to_string(),
        netuid,
        hotkey,
        uid: standing.uid,
        pack_hash: pack.hash(),
        commitment: wanted.text().to_owned(),
        already_submitted: same.is_some(),
        replaces_block: replaced.and_then(|replaced| replaced.block),
        block: same.and_then(|same| same.block),
        extrinsic_hash: None,
    };
    if result.already_submitted {
        ui.note("this commitment is already on chain; a new one would lose its earlier block, so nothing was sent");
    }
    if result.already_submitted || result.dry_run {
        return context.show(&result);
    }
    let question = if host.is_some() {
        "Publish the pack, then sign and send this commitment?"
    } else {
        "Sign and send this commitment?"
    };
    ui.confirm(&result, question, args.consent.yes)?;
    if let Some(host) = host {
        let _busy = ui.busy("Uploading");
        host.publish(context.http()?, pack).await?;
    }

    let _busy = ui.busy("Signing");
    let chain = chain.reconnect().await?;
    let signed = chain
        .finalized()
        .await?
        .sign(&wanted.call(netuid), &key)
        .await?;
    ui.note(format_args!("sending extrinsic {}", signed.hash));
    let position = commitment::send(&chain, &signed, &|doing| ui.progress(doing)).await?;
    match commitment::read_back(&chain, position.block, netuid, hotkey, &wanted).await {
        Ok(true) => {}
        Ok(false) => {
            return Err(Error::new(
                Kind::OutcomeUnknown,
                format!(
                    "the extrinsic succeeded at {position}, but that block holds another commitment"
                ),
            )
            .hint("`trajrl chain commitments --mine` shows what is there"));
        }
        Err(error) => ui.warn(error.context("the commitment is final, but could not be read back")),
    }
    (result.block, result.extrinsic_hash) = (Some(position.block), Some(signed.hash));
    context.show(&result)
}

impl View for Committed {
    fn render(&self, page: &mut Page) {
        let is_plan = self.block.is_none();
        page.heading(match self.block {
            Some(block) if self.already_submitted => format!("Already committed, in block {block}"),
            Some(block) => format!("Committed in block {block}"),
            None if self.dry_run => "Dry run: nothing was sent".to_owned(),
            None => "About to commit".to_owned(),
        });
        page.fields([
            (
                "Network",
                format!("{}, subnet {}", self.network, self.netuid).into(),
            ),
            ("Hotkey", self.hotkey.to_string().into()),
            ("UID", self.uid.into()),
            ("Commitment", (&self.commitment).into()),
            (
                "Replaces",
                self.replaces_block
                    .filter(|_| is_plan)
                    .map(|block| format!("its commitment of block {block}"))
                    .into(),
            ),
            ("Extrinsic", (&self.extrinsic_hash).into()),
            (
                "Terms",
                cell::mark(
                    is_plan && self.netuid == rules::NETUID,
                    COPYRIGHT_TERMS,
                    cell::CAUTION,
                ),
            ),
        ]);
    }
}
