use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::views::contest::under_contest;
use super::views::{names, tables};
use crate::analysis::votes::Names;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::seat::{CurrentWinner, FinalVote, Holding};
use crate::subnet::{Extended, Reply, RowKeys};
use crate::ui::{Cell, Page, Table, View, cell};

/// Show the seated winner, the last epoch, and who held the seat before
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet winner", "trajrl subnet winner --history 20"))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {
    /// How many past epochs to list; 0 for none
    #[arg(long, value_name = "N", default_value = "5")]
    history: usize,
}

fn prints() -> Prints {
    Prints::json::<Winner>()
        .with_contest()
        .sections("votes=current.submissions seat=current.winner history=history.history")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let history = async {
        match args.history {
            0 => Ok(Reply::empty("history")),
            rows => sources
                .ask(|api| api.winner_history(rows))
                .await
                .verbatim(sources),
        }
    };
    let winner = async {
        let current = async { sources.winner().await.verbatim(sources) };
        let replies = async { tokio::try_join!(current, history) };
        let ((current, history), names) = names::with_names(context, replies).await?;
        Ok(Winner {
            current: Extended::new(current.clone(), |vote: &FinalVote| Voter {
                validator_name: names::name_of(&names, &vote.validator_hotkey),
            }),
            history,
            is_believed: !sources.winner().await.is_doubted(),
            names,
        })
    };
    context.show_report(under_contest(context, winner).await?)
}

#[derive(Serialize, JsonSchema)]
struct Winner {
    /// Who holds the seat, and the last epoch that reached quorum.
    current: Extended<CurrentWinner, Voter>,
    /// Who held the seat after each recent epoch, for as many as `--history` asks.
    history: Reply<Vec<Holding>>,
    /// Not so for a fallback, or an empty seat that the history contradicts.
    #[serde(skip)]
    is_believed: bool,
    #[serde(skip)]
    names: Names,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Voter {
    /// The validator's name, from the API's list of validators.
    validator_name: Option<String>,
}

impl RowKeys for Voter {
    type Row = FinalVote;
    const LIST: &str = "submissions";
}

fn taken_or_held(changed_hands: bool) -> &'static str {
    if changed_hands { "taken" } else { "held" }
}

impl View for Winner {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.heading("The seat");
        match &self.current.winner {
            None if !self.is_believed => page.line("The server does not say who holds the seat."),
            seat => tables::seat(page, seat.as_ref()),
        }

        if let Some(epoch) = &self.current.finalized_epoch {
            let outcome = epoch.winner_replaced.map_or("taken or held", taken_or_held);
            page.section(
                "votes",
                format!(
                    "Epoch {}, {}: the seat was {outcome}",
                    Cell::from(epoch.challenge_epoch_id),
                    cell::ago(epoch.finalized_at, now)
                ),
            );
            page.fields([
                ("Challenger", (&epoch.challenger_hotkey).into()),
                ("Pack", (&epoch.challenger_pack_hash).into()),
            ]);
            page.gap();
            page.table(
                Table::of(&self.current.submissions)
                    .left("Validator", |vote| {
                        names::validator(&self.names, &vote.validator_hotkey)
                    })
                    .right("Stake", |vote| cell::amount(vote.validator_stake, 0))
                    .right("Score", |vote| {
                        cell::score(
                            vote.challenger_score
                                .filter(|_| vote.challenger_rejected != Some(true)),
                        )
                    })
                    .left("Verdict", |vote| {
                        if vote.challenger_rejected == Some(true) {
                            cell::status("rejected")
                        } else {
                            tables::verdict(vote.challenger_qualified, None)
                        }
                    }),
            );
        }

        if !self.history.is_empty() {
            page.section("history", "Who held the seat after each recent epoch");
            page.table(
                Table::of(self.history.iter())
                    .right("Epoch", |row| row.epoch_id)
                    .right("UID", |row| row.winner_uid)
                    .left("Winner", |row| cell::hotkey(&row.winner_hotkey))
                    .right("Score", |row| cell::score(row.winner_score))
                    .left("Outcome", |row| {
                        cell::status(row.changed_from_prev.map(taken_or_held))
                    })
                    .right("When", |row| cell::ago(row.recorded_at, now))
                    .left("Pack", |row| cell::hash(&row.winner_pack_hash))
                    .optional(),
            );
        }
    }

    fn raw(&self) -> Option<Value> {
        Some(json!({"current": self.current.raw, "history": self.history.raw}))
    }
}
