use futures_util::future::try_join_all;
use jiff::Timestamp;
use serde::Serialize;

use crate::analysis::position::{Field, Position, Schedule};
use crate::analysis::votes::label;
use crate::api::Api;
use crate::api::lookup::Who;
use crate::chain::Alpha;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Absent, OrNone, Result};
use crate::submit::fee;
use crate::submit::journal::{Journal, State};
use crate::ui::{Cell, Page, Table, View, cell};

/// Show whether your packs got in, and when they run
///
/// Without hotkeys, those listed as `hotkeys` in config.toml, or else those in your wallet folder. No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet position", "trajrl subnet position 63 104"))]
pub struct Args {
    /// Hotkeys or UIDs
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// A UID, in place of a hotkey
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    #[command(flatten)]
    wallet: WalletArgs,
}

#[derive(Serialize)]
struct Positions {
    hotkeys: Vec<Position>,
    receipts: Vec<Unspent>,
}

/// A payment that has not landed as far as we know has no block and no index.
#[derive(Serialize)]
struct Unspent {
    hotkey: String,
    netuid: u16,
    block: Option<u64>,
    index: Option<u32>,
    amount: Alpha,
    extrinsic_hash: String,
    expires_at: Timestamp,
}

/// The miner whose position the demo shows, since the user's own hotkeys are not in it.
pub const DEMO_MINER: Who = Who::Uid(63);

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let mut named: Vec<Who> = args
        .hotkeys
        .into_iter()
        .chain(args.uid.into_iter().map(Who::Uid))
        .collect();
    if named.is_empty() {
        named = match context.global.demo {
            true => vec![DEMO_MINER],
            false => args
                .wallet
                .require_own_hotkeys(context)?
                .into_iter()
                .map(Who::Hotkey)
                .collect(),
        };
    }
    let hotkeys = try_join_all(named.into_iter().map(|who| api.miner_hotkey(who))).await?;
    let (positions, receipts) = tokio::join!(load(api, &hotkeys), unspent(&hotkeys, api, context));
    context.show_with_missing(&Positions {
        hotkeys: positions?,
        receipts,
    })
}

pub async fn load(api: &Api, hotkeys: &[String]) -> Result<Vec<Position>> {
    let (sightings, challenge, leaderboard, history, roster) = tokio::join!(
        api.sightings_of(hotkeys, None),
        api.challenge(),
        api.leaderboard(),
        api.longest_history(),
        api.roster_if_available()
    );
    let sightings = sightings?;
    let challenge = api
        .tolerate("the epoch in progress", challenge.or_none(Absent::Endpoint))
        .flatten()
        .map(|reply| &reply.data);
    let leaderboard = api
        .tolerate("the leaderboard", leaderboard.or_none(Absent::Endpoint))
        .flatten();
    let history = api
        .tolerate("the winner history", history.or_none(Absent::Endpoint))
        .flatten()
        .map_or(&[][..], Vec::as_slice);
    let (now, schedule) = (api.now(), Schedule::new(challenge, history, api.now()));
    let field = Field {
        queue: &sightings.queue,
        challenge,
        leaderboard: leaderboard.map(|reply| &reply.data),
        schedule,
        has_every_record: sightings.gap.is_none(),
        now,
    };
    Ok(hotkeys
        .iter()
        .map(|hotkey| field.position(hotkey, roster.uid(hotkey), &sightings.of_miner(hotkey)))
        .collect())
}

async fn unspent(hotkeys: &[String], api: &Api, context: &Context<'_>) -> Vec<Unspent> {
    let mut receipts = Vec::new();
    let Some(folder) = context
        .settings
        .data_folder()
        .filter(|_| context.require_live("").is_ok())
    else {
        return receipts;
    };
    for hotkey in hotkeys {
        let journals = Journal::all_of(folder, hotkey).into_iter();
        for journal in
            journals.filter_map(|journal| api.tolerate(format!("a journal of {hotkey}"), journal))
        {
            for payment in journal
                .payments()
                .iter()
                .filter(|payment| api.now() < payment.expires_at())
            {
                let live = payment.live_receipt(api.now());
                if payment.state == State::Signed
                    || (live.is_some() && !fee::is_spent(&fee::uses(payment, hotkey, api).await))
                {
                    receipts.push(Unspent {
                        hotkey: hotkey.clone(),
                        netuid: journal.netuid(),
                        block: live.map(|(position, _)| position.block),
                        index: live.map(|(position, _)| position.index),
                        amount: live.map_or(Alpha(payment.amount), |(_, burned)| burned),
                        extrinsic_hash: payment.extrinsic.hash.clone(),
                        expires_at: payment.expires_at(),
                    });
                }
            }
        }
    }
    receipts
}

pub fn render(page: &mut Page, position: &Position) {
    let now = page.now;
    let queue = match (position.is_running, position.queue_position, position.eta) {
        (Some(true), ..) => cell::styled("being scored now", cell::GOOD),
        (_, Some(place), Some(eta)) => format!(
            "number {place}; should start at about {}",
            cell::moment(eta, now)
        )
        .into(),
        (_, place, _) => place.map(|place| format!("number {place}")).into(),
    };
    let later = position.later_submission.as_ref().map(|later| {
        let reason = later
            .reason
            .as_ref()
            .map(|reason| format!(": {reason}"))
            .unwrap_or_default();
        format!(
            "{} is {}{reason}",
            cell::hash(&later.pack_hash),
            Cell::from(&later.status)
        )
    });
    let epoch = position
        .last_epoch
        .map(|epoch| format!(" in epoch {epoch}"))
        .unwrap_or_default();
    page.heading(label(position.uid, &position.hotkey));
    page.fields([
        ("Hotkey", (&position.hotkey).into()),
        (
            "UID",
            cell::mark(
                position.uid.is_none(),
                "not on the platform's roster",
                cell::CAUTION,
            ),
        ),
        (
            "Seat",
            cell::mark(
                position.is_winner == Some(true),
                "holds the seat",
                cell::GOOD,
            ),
        ),
        (
            "Pack",
            position
                .submission
                .pack_hash
                .as_ref()
                .map_or(cell::styled("none submitted", cell::DIM), Cell::from),
        ),
        (
            "Submitted",
            cell::moment(position.submission.submitted_at, now),
        ),
        ("Status", cell::status(&position.submission.status)),
        ("Reason", (&position.submission.reason).into()),
        ("Queue", queue),
        ("Later pack", cell::styled(later, cell::BAD)),
        (
            "Cooldown",
            position
                .cooldown_until
                .map(|end| format!("ends {}", cell::ago(end, now)))
                .into(),
        ),
        (
            "Last score",
            position
                .last_score
                .map(|score| format!("{score:.3}{epoch}"))
                .into(),
        ),
    ]);
}

impl View for Positions {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        self.hotkeys
            .iter()
            .for_each(|position| render(page, position));
        if !self.receipts.is_empty() {
            page.heading("Unspent receipts");
            page.table(
                Table::of(&self.receipts)
                    .left("Hotkey", |row| cell::hotkey(&row.hotkey))
                    .prose("Receipt", |row| match row.block.zip(row.index) {
                        Some((block, index)) => format!("{block}-{index}"),
                        None => "not confirmed; submit again to settle it".to_owned(),
                    })
                    .right("Alpha", |row| row.amount.to_string())
                    .right("Expires", |row| cell::ago(row.expires_at, now)),
            );
        }
    }
}
