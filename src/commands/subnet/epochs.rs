use serde::Serialize;

use super::{arguments, gather};
use crate::analysis::seat::{EpochSummary, SeatHistory};
use crate::analysis::votes::label;
use crate::api::epochs::Epoch;
use crate::api::miners::Roster;
use crate::api::window::Span;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::chart::Point;
use crate::ui::{Page, Table, View, cell};

/// List recent epochs: each challenger, its score, and who held the seat
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet epochs", "trajrl subnet epochs --limit 60"))]
pub struct Args {
    /// How many of the newest ended epochs
    #[arg(short, long, value_name = "N", default_value = "20", value_parser = arguments::epoch_count)]
    limit: u64,
}

#[derive(Clone, Serialize)]
pub struct Epochs {
    /// Newest first.
    pub epochs: Vec<EpochSummary>,
}

impl Epochs {
    pub fn new(oldest_first: &[Epoch], seats: &SeatHistory, roster: &Roster) -> Self {
        Self {
            epochs: oldest_first
                .iter()
                .rev()
                .map(|epoch| EpochSummary::new(epoch, seats, roster))
                .collect(),
        }
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let (epochs, seats, roster) = tokio::join!(
        api.window(Span::Epochs(args.limit)),
        gather::seat_history(api),
        api.roster_if_available()
    );
    context.show_with_missing(&Epochs::new(&epochs?, &seats, roster))
}

impl View for Epochs {
    fn render(&self, page: &mut Page) {
        let (Some(newest), now) = (self.epochs.first(), page.now) else {
            return page.note("No epoch has ended yet.");
        };
        let comparable = self.epochs.iter().take_while(|row| row.spec == newest.spec);
        let point = |row: &EpochSummary| Point {
            value: row.score,
            line: row.bar.filter(|bar| *bar > 0.0),
            is_marked: row.outcome.as_deref() == Some("taken"),
        };
        let mut points: Vec<_> = comparable.map(point).collect();
        points.reverse();
        page.heading(format!("Scores up to epoch {}", newest.epoch));
        page.chart(points);
        page.note("● challenger  ◆ took the seat  ─ the bar, by the operators' published rule");
        page.gap();
        page.table(
            Table::of(&self.epochs)
                .right("Epoch", |row| row.epoch)
                .left("Challenger", |row| label(row.uid, &row.hotkey))
                .right("Score", |row| cell::score(row.score))
                .right("Bar", |row| cell::score(row.bar))
                .left("Outcome", |row| {
                    cell::status(
                        row.outcome
                            .as_ref()
                            .map(|outcome| outcome.replace('_', " ")),
                    )
                })
                .prose("Seat", |row| match row.burned {
                    Some(true) => cell::styled("nobody; burned", cell::CAUTION),
                    _ => row
                        .seat_hotkey
                        .as_ref()
                        .map(|hotkey| label(row.seat_uid, hotkey))
                        .into(),
                })
                .right("Ended", |row| cell::ago(row.ended_at, now))
                .optional()
                .left("Pack", |row| cell::hash(&row.pack_hash))
                .optional()
                .right("Spec", |row| row.spec)
                .optional(),
        );
    }
}
