use super::ServerArgs;
use crate::commands::subnet::own;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::soma::dashboard::RoundStandings;
use crate::soma::standings::RankedEntrant;
use crate::subnet::lookup::Who;
use crate::ui::{Cell, Page, Table, View, cell};

const MOST_SCORE_COLUMNS: usize = 20;

/// Show a round's standings
///
/// They are read from SOMA's dashboard page, which is unofficial and can change without notice.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl soma leaderboard", "trajrl soma leaderboard --round 108"))]
#[command(add = prints())]
pub struct Args {
    /// The round's id, as `soma rounds` lists it [default: the current one]
    #[arg(long, value_name = "ID")]
    round: Option<u64>,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<RoundStandings>().sections("leaderboard=miners scores=miners.scores")
}

pub async fn run(args: Args, servers: &ServerArgs, context: &Context<'_>) -> Result<Exit> {
    let _busy = context.ui.busy("Reading the dashboard");
    let own = own::miners_if_any(&args.wallet, context)?;
    let mut standings = servers.dashboard(context)?.standings(args.round).await?;
    for row in &mut standings.miners {
        let is_it = |who: &Who| matches!(who, Who::Hotkey(key) if key.to_string() == row.hotkey);
        row.is_mine = own.iter().any(is_it);
    }
    context.show(&standings)
}

impl View for RoundStandings {
    fn render(&self, page: &mut Page) {
        page.section(
            "leaderboard",
            match &self.round {
                Some(round) => format!("Round {}: {}", round.id, Cell::from(&round.name)),
                None => "The current round".to_owned(),
            },
        );
        page.line(format!(
            "{} miners, {} qualified; top score {}, average {}",
            self.summary.miners,
            self.summary.qualified,
            cell::score(self.summary.top_score),
            cell::score(self.summary.average_score)
        ));
        page.gap();

        let mut table = Table::of(&self.miners)
            .right("#", |row| row.rank)
            .left("Hotkey", |row| cell::hotkey(&row.hotkey))
            .left("Yours", |row| {
                cell::mark(row.is_mine, "yours", cell::ACCENT)
            })
            .unless_empty()
            .right("Screener", screener)
            .right("Score", |row| cell::score(row.score))
            .prose("Status", |row| cell::status(&row.status))
            .right("Submitted", |row| cell::ago(row.last_submit, page.now));
        for part in score_parts(&self.miners) {
            table = table
                .right(part, |row| cell::decimal(row.score_in(part), 2))
                .one_of_many();
        }
        page.table(table.or_say("Nobody has entered this round yet."));
    }
}

fn screener(entrant: &RankedEntrant) -> Cell {
    if entrant.screener_undecided {
        return cell::styled("undecided", cell::CAUTION);
    }
    match entrant.screener_score {
        Some(score) => cell::score(score),
        None => cell::yes_no(entrant.screener_passed),
    }
}

/// The categories or ratios that anyone has a score in, in the order in which they first come.
fn score_parts(entrants: &[RankedEntrant]) -> Vec<&str> {
    let mut parts = Vec::new();
    for (part, _) in entrants.iter().flat_map(|entrant| &entrant.scores) {
        if parts.len() < MOST_SCORE_COLUMNS && !parts.contains(&part.as_str()) {
            parts.push(part.as_str());
        }
    }
    parts
}
