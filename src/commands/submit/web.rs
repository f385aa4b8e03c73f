//! `submit PACK --web`: shows the plan, asks, and shows the result.

use std::cell::OnceCell;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use url::Url;

use super::choices::{self, Choice};
use super::platform::LivePlatform;
use super::{Args, Checked, keeping};
use crate::address::Address;
use crate::api::Api;
use crate::chain::Alpha;
use crate::commands::dangers::Dangers;
use crate::commands::wallet::SignerArgs;
use crate::commands::{Context, Exit};
use crate::danger::DangerKind;
use crate::error::Result;
use crate::gaps::Gaps;
use crate::ids::{Hotkey, PackHash};
use crate::lenient;
use crate::pack::Pack;
use crate::rules::queue::{COPYRIGHT_TERMS, Stage};
use crate::submit::fee::Fee;
use crate::submit::guard::Route;
use crate::submit::journal::JournalFolder;
use crate::submit::live::SystemClock;
use crate::submit::plan::{Instructions, Plan, UsedReceipt};
use crate::submit::ports::{Clock, Ports, User};
use crate::submit::web::{Delivery, Prepared, WebRun};
use crate::subnet::statuses::{SubmissionStatus, stage_of};
use crate::ui::{Busy, Cell, Page, View, cell};
use crate::wallet::locate::Wallet;
use crate::wallet::{Key, KeyFile};
use crate::{http, interrupt, settings, time};

#[derive(Serialize, JsonSchema)]
pub struct Submitted {
    /// How the pack is submitted: `web`, for an upload to the platform.
    channel: &'static str,
    /// Whether this was a dry run, which sends and pays nothing.
    dry_run: bool,
    /// The platform's URL.
    platform: String,
    /// The miner's hotkey, which signs the upload.
    hotkey: Address,
    /// The miner's UID. Null if it is unknown, or was not looked up as the pack was already in.
    uid: Option<u16>,
    /// The pack's hash: the SHA-256 of its canonical JSON, in hex.
    pack_hash: PackHash,
    /// The names of the files in the pack.
    files: Vec<String>,
    /// The fee that is set, in alpha, whether or not this run paid it: `receipt` tells that.
    fee: Alpha,
    /// The settings that chose the chain, the fee and the wallet, each with where it came from.
    settings: Vec<Choice>,
    /// What the run set out to do about the fee. Null if the pack was found to be in already.
    plan: Option<Plan>,
    /// The dangers that were found. A real run goes ahead only if each is accepted.
    dangers: Dangers,
    /// Whether the platform already had this pack from this hotkey.
    already_submitted: bool,
    /// The platform's id for the submission: a number, unless the platform sends other text. Null
    /// in a dry run, unless the pack was already in.
    submission_id: Option<Value>,
    /// Where the submission stands, such as `pending` (being checked) or `pending_eval` (queued).
    /// Null in a dry run, unless the pack was already in.
    status: Option<SubmissionStatus>,
    /// The fee payment that backs the pack, or would in a dry run. Null if none is known to.
    receipt: Option<UsedReceipt>,
    /// Where the platform stores the pack. Absent without `--show-url`, or if it is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pack_url: Option<String>,
    #[serde(flatten)]
    gaps: Gaps,
    #[serde(skip)]
    is_stored: bool,
}

pub async fn run(args: &Args, checked: Checked<'_>, context: &Context<'_>) -> Result<Exit> {
    let Checked {
        ref pack,
        wallet,
        key_file,
        mut gate,
        warnings,
    } = checked;
    let ui = context.ui;
    let sources = context.sources()?;
    // Any reply about our own pack could hold its address, and recordings get shared.
    context.http()?.stop_recording();

    let choices = choices::gather(args, &wallet, &key_file, context)?;
    let hotkey = args.signer.unlock(&wallet, &key_file, context)?;
    let order = order(args, pack, &wallet, hotkey.address(), context)?;
    let ports = Ports {
        platform: &LivePlatform::new(sources, pack, &hotkey, context.kept_packs())?,
        clock: &SystemClock,
        user: &AtTerminal {
            signer: &args.signer,
            wallet,
            context,
            spinner: OnceCell::new(),
        },
        journals: &JournalFolder::new(context.settings.data_folder()),
    };

    let _busy = ui.busy("Checking");
    let connect = async || args.chain.connect(context).await;
    let (prepared, prices) = tokio::join!(
        WebRun::prepare(&order, &ports, connect),
        sources.ask(Api::prices)
    );
    let usd_per_alpha = prices.believed().ok().and_then(|it| it.alpha.usd_per_alpha);

    let mut result = Submitted::new(&order, pack, choices, context)?;
    result.gaps.warnings.extend(warnings);
    result.dangers = gate.met.clone();
    let mut delivery = match prepared? {
        Prepared::AlreadyIn(delivery) => {
            keeping::keep(args, pack, hotkey.address(), context)?;
            delivery
        }
        Prepared::Ready(attempt) => {
            let mut plan = attempt.plan();
            plan.price(usd_per_alpha.filter(|price| *price > 0.0));
            for warning in &plan.warnings {
                ui.warn(&warning.message);
                result.gaps.warnings.push(warning.clone());
            }

            gate.pass(plan.dangers.clone())?;
            result.dangers = gate.met;

            let question = plan.question();
            let would_stop = plan.obstacle.is_some() || result.dangers.would_stop();
            result.uid = attempt.uid;
            result.receipt = plan.receipt;
            result.plan = Some(plan);
            if order.is_dry_run {
                return Ok(context
                    .show_with(&result, &context.gaps())?
                    .or_findings(would_stop && context.global.strict));
            }

            context.warn_of_gaps();
            ui.confirm(&result, &question, args.consent.yes)?;
            keeping::keep(args, pack, hotkey.address(), context)?;
            let _busy = ui.busy("Uploading");
            attempt.carry_out(&gate.accepted).await?
        }
    };

    if delivery.was_already_in {
        ui.note("this pack is already submitted, so nothing was sent or paid");
    }
    if args.platform.wait && !order.is_dry_run {
        let _busy = ui.busy("Waiting for the platform's checks, which run every few minutes");
        if !delivery.was_already_in {
            interrupt::leave_unsettled(
                "interrupted while waiting for the platform's checks; the pack is stored",
                "follow it with `trajrl position`; running this command again pays nothing more",
            );
        }
        delivery = delivery.wait(&order, &ports).await?;
    }
    if let Some(failure) = delivery.failure(&order, SystemClock.now()) {
        return Err(failure);
    }

    // The pack is in, and a script must not take a gap in the checks for anything else.
    context.show_with(
        &result.delivered(delivery, args.platform.show_url),
        &context.gaps(),
    )?;
    Ok(Exit::Done)
}

fn order(
    args: &Args,
    pack: &Pack,
    wallet: &Wallet,
    hotkey: Address,
    context: &Context,
) -> Result<Instructions> {
    let netuid = args.chain.netuid(context)?.value;

    let mut route = Route {
        is_usual_platform: is_usual_platform(&context.base_url()?.value),
        is_network_from_flag: false,
        is_named_main: false,
        netuid,
    };
    // A network that is set wrongly is reported on connecting, which --fee 0 never does.
    if let Ok(network) = args.chain.network(context) {
        route.is_network_from_flag = matches!(network.source, settings::SettingSource::Flag(_));
        route.is_named_main = network.value.is_named_main();
    }

    Ok(Instructions {
        fee: Fee {
            amount: args.fee(context)?.value,
            hotkey,
            netuid,
        },
        is_fee_from_flag: args.platform.fee.is_some(),
        pack_hash: pack.hash(),
        route,
        receipt: args.platform.receipt,
        pay_again: args.platform.pay_again.clone(),
        is_dry_run: args.consent.dry_run,
        is_copy_allowed: args.allow.names(DangerKind::Copy),
        other_hotkeys: other_hotkeys(wallet, hotkey),
        finality: args.finality(context)?,
    })
}

/// Those whose files state their address, so that none is unlocked.
fn other_hotkeys(wallet: &Wallet, own: Address) -> Vec<Hotkey> {
    let names = wallet.hotkey_names().into_iter();
    let files = names.filter_map(|name| KeyFile::read(&wallet.hotkey(&name)).ok());
    let addresses = files.filter_map(|file| file.stated_address());
    addresses.filter(|it| *it != own).map(Into::into).collect()
}

/// By its host alone: any other spelling of the address reaches the same platform.
fn is_usual_platform(base_url: &Url) -> bool {
    let usual = settings::BASE_URL
        .default
        .and_then(|url| Url::parse(url).ok());
    let host = base_url.host_str().unwrap_or_default();
    let site = host.trim_start_matches("www.").trim_end_matches('.');
    usual.is_some_and(|usual| usual.host_str() == Some(site))
}

struct AtTerminal<'a> {
    signer: &'a SignerArgs,
    wallet: Wallet,
    context: &'a Context<'a>,
    /// Unlocking a key ends the spinner that was turning, and this one takes over.
    spinner: OnceCell<Busy<'a>>,
}

impl User for AtTerminal<'_> {
    fn coldkey_address(&self) -> Result<Option<Address>> {
        let file = KeyFile::read(&self.wallet.coldkey())?;
        file.require_known_scheme()?;
        Ok(file.stated_address())
    }

    fn unlock_coldkey(&self) -> Result<Key> {
        let file = KeyFile::read(&self.wallet.coldkey())?;
        let key = self.signer.unlock(&self.wallet, &file, self.context)?;
        self.spinner
            .get_or_init(|| self.context.ui.busy("Paying the fee"));
        Ok(key)
    }

    fn progress(&self, doing: &str) {
        self.context.ui.progress(doing);
    }

    fn note(&self, news: &str) {
        self.context.ui.note(news);
    }
}

impl Submitted {
    fn new(
        order: &Instructions,
        pack: &Pack,
        settings: Vec<Choice>,
        context: &Context,
    ) -> Result<Self> {
        Ok(Self {
            channel: "web",
            dry_run: order.is_dry_run,
            platform: http::public(&context.base_url()?.value),
            hotkey: order.fee.hotkey,
            uid: None,
            pack_hash: order.pack_hash.clone(),
            files: pack.file_names(),
            fee: order.fee.amount,
            settings,
            plan: None,
            dangers: Dangers::default(),
            already_submitted: false,
            submission_id: None,
            status: None,
            receipt: None,
            pack_url: None,
            gaps: context.gaps(),
            is_stored: false,
        })
    }

    fn delivered(self, delivery: Delivery, shows_url: bool) -> Self {
        Self {
            already_submitted: delivery.was_already_in,
            submission_id: delivery.row.id.as_deref().map(lenient::number_or_text),
            status: delivery.row.eval_status,
            receipt: delivery.receipt,
            pack_url: delivery.pack_url.filter(|_| shows_url),
            is_stored: true,
            ..self
        }
    }

    fn heading(&self) -> &'static str {
        if !self.is_stored && self.dry_run {
            "Dry run: nothing was sent"
        } else if !self.is_stored {
            "About to submit"
        } else if self.already_submitted {
            "Already submitted"
        } else if stage_of(self.status.as_ref()) == Stage::Queued {
            "Submitted and queued"
        } else {
            "Submitted"
        }
    }

    fn result_fields(&self) -> Vec<(&'static str, Cell)> {
        let receipt = self.receipt.map(
            |UsedReceipt {
                 position, reused, ..
             }| {
                if reused {
                    return format!("{position}, paid earlier");
                }
                format!("{position}, for which {} alpha was burned", self.fee)
            },
        );

        vec![
            (
                "Submission",
                self.submission_id.as_ref().and_then(lenient::text).into(),
            ),
            ("Status", cell::status(&self.status)),
            ("Receipt", receipt.into()),
            ("Pack URL", (&self.pack_url).into()),
        ]
    }
}

fn plan_fields(plan: &Plan) -> Vec<(&'static str, Cell)> {
    let coldkey = plan.coldkey.map(|coldkey| coldkey.to_string());
    let worth = plan.may_burn_usd.map(|usd| format!("about ${usd:.2}"));
    let obstacle = plan.obstacle.as_ref().map(ToString::to_string);
    let stake = plan.stake.as_ref();
    let stake = stake.map(|stake| format!("{} alpha before, {} after", stake.before, stake.after));
    let searched = plan.searched.map(|reach| {
        if reach.is_complete {
            return "the last day on chain, for a fee that is already paid".to_owned();
        }
        let length = time::length(reach.seconds);
        format!("only the last {length} on chain, for a fee that is already paid")
    });

    vec![
        ("Network", (&plan.network).into()),
        ("Coldkey", coldkey.into()),
        ("Fee", cell::styled(&plan.payment, cell::BOLD)),
        ("Worth", worth.into()),
        ("Cannot pay", cell::styled(obstacle, cell::BAD)),
        ("Stake", stake.into()),
        ("Searched", searched.into()),
        ("Terms", cell::styled(COPYRIGHT_TERMS, cell::CAUTION)),
    ]
}

impl View for Submitted {
    fn render(&self, page: &mut Page) {
        let mut fields = vec![
            ("Platform", (&self.platform).into()),
            ("Hotkey", self.hotkey.to_string().into()),
            ("UID", self.uid.into()),
            ("Pack", (&self.pack_hash).into()),
            ("Files", self.files.join(", ").into()),
        ];
        match &self.plan {
            Some(plan) if !self.is_stored => fields.extend(plan_fields(plan)),
            _ => fields.extend(self.result_fields()),
        }

        page.heading(self.heading());
        page.fields(fields);
        if self.is_stored {
            page.gap();
            page.note("`trajrl position` shows where it stands, and when it should run.");
        } else {
            choices::render(&self.settings, page);
        }
        if self.dry_run {
            self.dangers.render(page);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_platform_is_known_however_it_is_spelled() {
        for (url, is_usual) in [
            ("https://trajrl.com", true),
            ("http://www.trajrl.com/?x", true),
            ("https://user@TrajRL.com./", true),
            ("https://staging.trajrl.com", false),
            ("http://127.0.0.1:1", false),
        ] {
            assert_eq!(is_usual_platform(&url.parse().unwrap()), is_usual, "{url}");
        }
    }
}
