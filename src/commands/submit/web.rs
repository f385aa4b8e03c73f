//! `submit PACK --web`: checks, a plan, the upload, and the fee only if the platform asks for one.

use serde::Serialize;

use super::Args;
use super::funding::{Funding, Plan};
use crate::address::Address;
use crate::api::miners::Submission;
use crate::api::statuses::{SubmissionStatus, stage_of};
use crate::chain::Alpha;
use crate::chain::send::Position;
use crate::commands::{Context, Exit};
use crate::error::{Error, Result};
use crate::ids::PackHash;
use crate::pack::Pack;
use crate::rules::queue::{COPYRIGHT_TERMS, Stage};
use crate::submit::fee::Fee;
use crate::submit::journal::Lock;
use crate::submit::preflight::{self, Verdict};
use crate::submit::upload::{Outcome, Upload};
use crate::ui::{Page, View, cell};
use crate::{http, settings};

#[derive(Serialize)]
struct Submitted {
    channel: &'static str,
    dry_run: bool,
    platform: String,
    hotkey: Address,
    uid: Option<u16>,
    pack_hash: PackHash,
    fee: Alpha,
    plan: Option<Plan>,
    already_submitted: bool,
    submission_id: Option<String>,
    status: Option<SubmissionStatus>,
    receipt: Option<UsedReceipt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack_url: Option<String>,
    #[serde(skip)]
    is_stored: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct UsedReceipt {
    #[serde(flatten)]
    pub position: Position,
    /// False if this run paid for it.
    pub reused: bool,
}

pub async fn run(args: &Args, pack: &Pack, context: &Context<'_>) -> Result<Exit> {
    let (ui, api) = (context.ui, context.api()?);
    // Any reply about our own pack could hold its secret address.
    context.http()?.stop_recording();
    let amount: Alpha = context
        .settings
        .get(&settings::FEE, args.platform.fee.as_deref(), str::parse)?
        .value;
    let (wallet, key) = args.signer.hotkey(context)?;
    let fee = Fee {
        amount,
        hotkey: key.address(),
        netuid: args.chain.netuid(context)?.value,
    };
    let upload = Upload::new(api, pack, &key)?;
    // Taken before the checks, so that what they find still holds when the fee is paid.
    let lock = (amount.0 > 0 && !args.consent.dry_run)
        .then(|| Lock::take(context.data_folder()?, fee.hotkey))
        .transpose()?;
    let mut result = Submitted {
        channel: "web",
        dry_run: args.consent.dry_run,
        platform: http::public(&context.base_url()?.value),
        hotkey: fee.hotkey,
        uid: None,
        pack_hash: pack.hash(),
        fee: amount,
        plan: None,
        already_submitted: false,
        submission_id: None,
        status: None,
        receipt: None,
        pack_url: None,
        is_stored: false,
    };
    let _busy = ui.busy("Checking");
    let copy_check = async { Ok(preflight::copy_warning(api, pack).await) };
    let (verdict, copy_warning) = tokio::try_join!(
        preflight::run(api, fee.hotkey, &result.pack_hash),
        copy_check
    )?;
    let mut unsaved_receipt = None;
    let row = match verdict {
        Verdict::AlreadyIn(row) => {
            ui.note("this pack is already submitted, so nothing was sent or paid");
            result.already_submitted = true;
            row
        }
        Verdict::Clear {
            uid,
            warnings,
            unchecked,
        } => {
            warnings
                .iter()
                .chain(&copy_warning)
                .for_each(|warning| ui.warn(warning));
            let mut funding = Funding::prepare(args, fee, unchecked, &wallet, context).await?;
            (result.uid, result.plan, result.receipt) =
                (uid, Some(funding.plan()), funding.receipt());
            if result.dry_run {
                return context.show(&result);
            }
            context.warn_of_gaps();
            ui.confirm(&result, &funding.question(), args.consent.yes)?;
            unsaved_receipt = funding.unsaved_receipt();
            let (row, url) = send(&upload, &mut funding, pack, context).await?;
            (result.receipt, result.pack_url) =
                (funding.receipt(), url.filter(|_| args.platform.show_url));
            row
        }
    };
    drop(lock);
    let _busy = ui.busy("Waiting for the platform's checks, which run every few minutes");
    let row = if args.platform.wait && !result.dry_run {
        upload.wait(row).await?
    } else {
        row
    };
    if row.stage().is_dead() {
        let error = preflight::finished(&row);
        return Err(match unsaved_receipt.filter(|_| row.fault_in_receipt().is_none()) {
            Some(position) => error
                .hint(format!("change the pack, and submit it with --receipt {position} again, which is not spent")),
            None => error,
        });
    }
    context.show(&Submitted {
        submission_id: row.id,
        status: row.eval_status,
        is_stored: true,
        ..result
    })
}

async fn send(
    upload: &Upload<'_>,
    funding: &mut Funding<'_>,
    pack: &Pack,
    context: &Context<'_>,
) -> Result<(Submission, Option<String>)> {
    if funding.needs_asking() {
        let _busy = context.ui.busy("Uploading");
        // With the fee on this records nothing, and with it off this is the submission.
        match upload.send(None).await? {
            Outcome::Stored(row, url) => return Ok((*row, url)),
            Outcome::WantsReceipt(demand) => funding.pay(demand, &pack.hash()).await?,
        }
    }
    let position = funding.commit_receipt(&pack.hash())?;
    let _busy = context.ui.busy("Uploading with the receipt");
    let kept = |error: Error| {
        let hint = format!(
            "{}; receipt {position} is not lost, and the same command uses it again",
            error.next_step()
        );
        error.hint(hint)
    };
    match upload.send(Some(position)).await.map_err(kept)? {
        Outcome::Stored(row, url) => Ok((*row, url)),
        Outcome::WantsReceipt(refusal) => Err(funding.receipt_refused(position, refusal)),
    }
}

impl View for Submitted {
    fn render(&self, page: &mut Page) {
        let stage = stage_of(self.status.as_ref());
        page.heading(match (self.is_stored, stage) {
            (false, _) if self.dry_run => "Dry run: nothing was sent",
            (false, _) => "About to submit",
            _ if self.already_submitted => "Already submitted",
            (true, Stage::Queued) => "Submitted and queued",
            (true, _) => "Submitted",
        });
        let receipt = self
            .receipt
            .filter(|_| self.is_stored)
            .map(|receipt| match receipt.reused {
                true => format!("{}, paid earlier", receipt.position),
                false => format!(
                    "{}, for which {} alpha was burned",
                    receipt.position, self.fee
                ),
            });
        let plan = self.plan.as_ref().filter(|_| !self.is_stored);
        page.fields([
            ("Platform", (&self.platform).into()),
            ("Hotkey", self.hotkey.to_string().into()),
            ("UID", self.uid.into()),
            ("Pack", (&self.pack_hash).into()),
            (
                "Network",
                plan.and_then(|plan| plan.network.as_ref()).into(),
            ),
            (
                "Coldkey",
                plan.and_then(|plan| plan.coldkey)
                    .map(|coldkey| coldkey.to_string())
                    .into(),
            ),
            (
                "Fee",
                cell::styled(plan.map(|plan| &plan.payment), cell::BOLD),
            ),
            (
                "Terms",
                cell::mark(!self.is_stored, COPYRIGHT_TERMS, cell::CAUTION),
            ),
            ("Submission", (&self.submission_id).into()),
            ("Status", cell::status(&self.status)),
            ("Receipt", receipt.into()),
            ("Secret URL", (&self.pack_url).into()),
        ]);
        if self.is_stored {
            page.gap();
            page.note("`trajrl subnet position` shows where it stands, and when it should run.");
        }
    }
}
