use jiff::Timestamp;
use serde::Serialize;

use super::arguments::{Subject, WindowArgs};
use super::tables;
use crate::analysis::evidence::{Evidence, Verdict, Window};
use crate::analysis::ranking::{ScenarioScore, scenario_means};
use crate::analysis::votes::{Identity, whole_reason};
use crate::api::validators::ScoreEntry;
use crate::api::{Api, Reply};
use crate::commands::{Context, Exit, examples};
use crate::error::{Absent, Error, OrNone, Result};
use crate::gaps::Missing;
use crate::stats;
use crate::ui::{Page, Table, View, cell};

/// Show the scores that one validator gave
///
/// Without a validator, the first one listed. The server has kept no per-validator scores since May 2026, so these
/// are normally the validator's votes in recent epochs, which JSON output has under `votes`.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet scores --uid 0", "trajrl subnet scores 5 --epochs 10"))]
pub struct Args {
    #[command(flatten)]
    validator: Subject,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Serialize)]
struct Scores {
    #[serde(flatten)]
    reply: Reply<Vec<ScoreEntry>>,
    #[serde(flatten)]
    from_epochs: Option<FromEpochs>,
    #[serde(skip)]
    validator: Identity,
}

#[derive(Serialize)]
struct FromEpochs {
    source: &'static str,
    window: Option<Window>,
    votes: Vec<Vote>,
    missing: Vec<Missing>,
}

#[derive(Serialize)]
struct Vote {
    epoch: u64,
    hotkey: String,
    uid: Option<u16>,
    pack_hash: Option<String>,
    score: Option<f64>,
    consensus_score: Option<f64>,
    qualified: bool,
    rejection: Option<String>,
    cost_usd: Option<f64>,
    ended_at: Option<Timestamp>,
    scenarios: Vec<ScenarioScore>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let hotkey = match args.validator.who() {
        Some(who) => api.validator_hotkey(who).await?,
        None => api
            .validators()
            .await?
            .first()
            .map(|first| first.hotkey.clone())
            .ok_or_else(|| {
                Error::not_found("no validators are listed").hint("give a validator's hotkey")
            })?,
    };
    let (reply, validators, has_epochs) = tokio::join!(
        api.scores(&hotkey),
        api.validators_if_available(),
        api.has_epochs()
    );
    let reply = if has_epochs {
        reply
            .or_none(Absent::Endpoint)?
            .unwrap_or_else(|| no_entries(&hotkey))
    } else {
        reply?
    };
    let from_epochs = match reply.is_empty() && has_epochs {
        true => Some(votes(api, &hotkey, &args.window).await?),
        false => None,
    };
    let is_empty = reply.is_empty()
        && from_epochs
            .as_ref()
            .is_none_or(|found| found.votes.is_empty());
    if is_empty
        && !validators.is_empty()
        && validators
            .iter()
            .all(|validator| validator.hotkey != hotkey)
    {
        context.ui.warn(format_args!(
            "{hotkey} is not a listed validator; for a miner, use `trajrl subnet miner`"
        ));
    }
    context.show(&Scores {
        reply,
        from_epochs,
        validator: Identity::of(&hotkey, validators),
    })
}

/// What the endpoint would answer, on a server that has dropped it.
fn no_entries(validator: &str) -> Reply<Vec<ScoreEntry>> {
    let mut reply = Reply::empty("entries");
    reply.raw.insert("validator".to_owned(), validator.into());
    reply
}

async fn votes(api: &Api, validator: &str, window: &WindowArgs) -> Result<FromEpochs> {
    let (epochs, roster) = tokio::join!(api.window(window.span()), api.roster_if_available());
    let evidence = Evidence::from_epochs(epochs?);
    let vote = |verdict: Verdict<'_>| {
        let epoch = verdict.epoch.filter(|_| verdict.validator == validator)?;
        Some(Vote {
            epoch: epoch.id(),
            hotkey: verdict.miner.to_owned(),
            uid: roster.uid(verdict.miner),
            pack_hash: verdict.pack_hash.map(str::to_owned),
            score: verdict.score,
            consensus_score: epoch.epoch.consensus_score,
            qualified: verdict.qualified,
            rejection: verdict.rejection.map(str::to_owned),
            cost_usd: verdict.cost_usd,
            ended_at: epoch.ended_at(),
            scenarios: scenario_means(&[verdict]),
        })
    };
    let votes = evidence
        .verdicts()
        .into_iter()
        .rev()
        .filter_map(vote)
        .collect();
    Ok(FromEpochs {
        source: evidence.source(),
        window: evidence.window().cloned(),
        votes,
        missing: api.missing(),
    })
}

impl View for Scores {
    fn render(&self, page: &mut Page) {
        page.heading(format!("Scores from {}", self.validator.label()));
        match &self.from_epochs {
            Some(found) => render_votes(page, found),
            None => render_entries(page, &self.reply),
        }
    }
}

fn render_votes(page: &mut Page, found: &FromEpochs) {
    if let Some(window) = &found.window {
        tables::describe_window(page, window);
    }
    page.table(
        Table::of(&found.votes)
            .right("Epoch", |vote| vote.epoch)
            .right("UID", |vote| vote.uid)
            .left("Miner", |vote| cell::hotkey(&vote.hotkey))
            .optional()
            .left("Pack", |vote| cell::hash(&vote.pack_hash))
            .right("Score", |vote| cell::score(vote.score))
            .right("Consensus", |vote| cell::score(vote.consensus_score))
            .right("Cost", |vote| cell::usd(vote.cost_usd))
            .optional()
            .prose("Verdict", |vote| {
                tables::verdict(vote.qualified, vote.rejection.as_deref())
            })
            .or_say("It cast no vote in this window. It may only be setting weights."),
    );
}

fn render_entries(page: &mut Page, entries: &[ScoreEntry]) {
    let now = page.now;
    let score = |entry: &ScoreEntry| entry.score.filter(|_| !entry.rejected);
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by(|a, b| stats::falling(score(a), score(b)));
    page.table(
        Table::of(entries)
            .right("UID", |entry| entry.uid)
            .left("Miner", |entry| cell::hotkey(&entry.miner_hotkey))
            .left("Pack", |entry| cell::hash(&entry.pack_hash))
            .right("Score", |entry| cell::score(score(entry)))
            .right("Cost", |entry| cell::usd(entry.cost_usd))
            .optional()
            .right("Weight", |entry| cell::decimal(entry.weight, 2))
            .optional()
            .right("Scored", |entry| cell::ago(entry.created_at, now))
            .optional()
            .prose("Verdict", |entry| {
                let reason = entry
                    .rejected
                    .then(|| whole_reason(&entry.rejection_stage, &entry.rejection_detail));
                tables::verdict(entry.qualified, reason.as_deref())
            })
            .or_say("It has scored no miner in the last 24 hours."),
    );
}
