use serde::Serialize;

use super::Servers;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::soma::page::Round;
use crate::soma::standings::{self, Standing, Summary};
use crate::stats;
use crate::ui::{Cell, Page, Table, View, cell};

/// Show a round's standings
///
/// They are read from SOMA's dashboard page, which is unofficial and can change without notice.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl soma leaderboard", "trajrl soma leaderboard --round 108"))]
pub struct Args {
    /// The round's id, as `soma rounds` lists it [default: the current one]
    #[arg(long, value_name = "ID")]
    round: Option<u64>,
}

#[derive(Serialize)]
struct Leaderboard {
    round: Option<Round>,
    summary: Summary,
    miners: Vec<Standing>,
}

pub async fn run(args: Args, servers: &Servers, context: &Context<'_>) -> Result<Exit> {
    let _busy = context.ui.busy("Reading the dashboard");
    let page = servers.page(args.round, context).await?;
    let round = match (args.round, page.rounds()) {
        // For an id that it does not know, the page may show another round.
        (Some(id), rounds) => Some(
            rounds?
                .into_iter()
                .find(|round| round.id == id)
                .ok_or_else(|| {
                    Error::not_found(format!("there is no round {id}"))
                        .hint("`trajrl soma rounds` lists their ids")
                })?,
        ),
        (None, rounds) => rounds.ok().and_then(|rounds| {
            rounds
                .iter()
                .find(|round| round.is_active == Some(true))
                .or(rounds.first())
                .cloned()
        }),
    };
    let entries = page.entries()?;
    context.show(&Leaderboard {
        round,
        summary: standings::summary(&entries),
        miners: standings::rank(entries),
    })
}

impl View for Leaderboard {
    fn render(&self, page: &mut Page) {
        let (
            Summary {
                miners,
                qualified,
                top_score,
                average_score,
            },
            now,
        ) = (&self.summary, page.now);
        page.heading(
            self.round
                .as_ref()
                .map_or("The current round".to_owned(), |round| {
                    format!("Round {}: {}", round.id, Cell::from(&round.name))
                }),
        );
        page.line(format!(
            "{miners} miners, {qualified} qualified; top score {}, average {}",
            cell::score(*top_score),
            cell::score(*average_score)
        ));
        page.gap();
        let mut table = Table::of(&self.miners)
            .right("#", |row| row.rank)
            .left("Hotkey", |row| cell::hotkey(&row.hotkey))
            .right("Screener", |row| {
                row.screener_score
                    .map_or_else(|| cell::yes_no(row.screener_passed), cell::score)
            })
            .right("Score", |row| cell::score(row.score))
            .prose("Status", |row| cell::status(&row.status))
            .right("Submitted", |row| cell::ago(row.last_submit, now));
        for (name, _) in stats::group(
            self.miners
                .iter()
                .flat_map(|row| &row.scores)
                .map(|(name, _)| (name, ())),
        )
        .into_iter()
        .take(20)
        {
            table = table
                .right(name, |row| {
                    cell::decimal(
                        row.scores
                            .iter()
                            .find(|(own, _)| own == name)
                            .and_then(|(_, score)| *score),
                        2,
                    )
                })
                .one_of_many();
        }
        page.table(table.or_say("Nobody has entered this round yet."));
    }
}
