use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::gaps::Subject;
use crate::history::RowCounts;
use crate::reports::Report;
use crate::schema::Prints;
use crate::sync::status::{self, HistoryStatus};
use crate::text::{self, plural};
use crate::time;
use crate::ui::{Page, Table, View, cell};

/// Show the history's range, gaps, size and path
///
/// It reads the whole file, to be sure that it is not damaged.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl history status"))]
#[command(add = Prints::json::<HistoryStatus>().sections("values specs gaps subnets"))]
pub struct Args {}

pub fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let history = context.required_history()?;
    let _busy = context.ui.busy("Checking the history");
    if let Some(damage) = history.check()?.describe() {
        let error = history.damaged(damage);
        return Err(
            error.hint("`trajrl history sync` fetches the damaged part again; the rest is intact")
        );
    }

    let mut report = Report::with_gaps(status::status(&history)?, context.gaps());
    if let Some(gap) = report.body.gaps.iter().find(|gap| gap.is_amiss) {
        report.gaps.add_missing(
            Subject::PartsOfHistory,
            format_args!("{gap}: {}", gap.reason),
        );
    }
    context.show_report(report)
}

impl View for HistoryStatus {
    fn render(&self, page: &mut Page) {
        page.heading("The local history");
        page.fields([
            ("Of", (&self.api).into()),
            ("Synced", cell::moment(self.synced_at, page.now)),
            ("Epochs", self.range().into()),
            ("Size", text::size(self.size_bytes).into()),
        ]);
        page.unbroken(self.path.display().to_string());

        self.render_rows(page);
        if !self.subnets.is_empty() {
            page.heading("Tempos");
            page.table(
                Table::of(&self.subnets)
                    .right("Subnet", |row| row.netuid)
                    .left("Network", |row| &row.network)
                    .right("Tempos", |row| row.tempos)
                    .left("From", |row| cell::minute(row.from))
                    .left("To", |row| cell::minute(row.to)),
            );
        }
        if !self.specs.is_empty() {
            page.heading("Specs");
            page.table(
                Table::of(&self.specs)
                    .right("Spec", |row| row.spec)
                    .right("First epoch", |row| row.first_epoch)
                    .right("Last epoch", |row| row.last_epoch)
                    .left("From", |row| cell::minute(row.from))
                    .left("To", |row| cell::minute(row.to)),
            );
        }
        self.render_gaps(page);
    }
}

impl HistoryStatus {
    fn range(&self) -> String {
        let (Some(first), Some(last)) = (self.first_epoch, self.last_epoch) else {
            return "none".to_owned();
        };
        match self.from.zip(self.to) {
            Some((from, to)) => {
                let length = time::length(time::seconds_between(from, to));
                format!("{first} to {last}, over {length}")
            }
            None => format!("{first} to {last}"),
        }
    }

    fn render_rows(&self, page: &mut Page) {
        let added = self.added.as_ref().map(RowCounts::by_table);
        let rows: Vec<_> = self.rows.by_table().into_iter().enumerate().collect();

        page.heading("Rows");
        page.table(
            Table::of(&rows)
                .left("Table", |(_, (name, _))| *name)
                .right("Rows", |(_, (_, count))| *count)
                .right("Added", |(place, _)| Some(added?[*place].1))
                .unless_empty(),
        );
    }

    fn render_gaps(&self, page: &mut Page) {
        let may_lack_older = !self.reaches_start && self.synced_at.is_some();
        page.heading("Gaps");
        if !self.gaps.is_empty() || !may_lack_older {
            page.table(
                Table::of(&self.gaps)
                    .left("Of", |gap| gap.kind.noun())
                    .right("First", |gap| gap.first)
                    .right("Last", |gap| gap.last)
                    .prose("Why", |gap| &gap.reason),
            );
        }

        if may_lack_older {
            let remark = "The server may have epochs that no sync has reached.";
            page.line(cell::styled(remark, cell::CAUTION));
        }
        if self.packs_unavailable > 0 {
            let count = plural(self.packs_unavailable, "pack");
            page.note(format!(
                "{count} could not be fetched; the table `gaps` says why."
            ));
        }
    }
}
