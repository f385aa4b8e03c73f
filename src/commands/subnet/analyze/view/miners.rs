//! Who is competing, and a closer look at the best of them.

use crate::analysis::competition::{Contender, WinnerChange};
use crate::analysis::deep::{Drilldown, SubmissionRow};
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::VoteRow;
use crate::commands::subnet::views::tables;
use crate::ui::{Cell, Page, Table, cell};

const ROWS: usize = 5;

pub fn most_active(page: &mut Page, rows: &[Contender]) {
    page.section("miners", "Most active miners");
    page.table(
        Table::of(rows)
            .right("UID", |row| row.uid)
            .left("Miner", |row| cell::hotkey(&row.hotkey))
            .right("Epochs", |row| row.epochs)
            .right("Best", |row| cell::score(row.best_score))
            .right("Mean", |row| cell::score(row.mean_score))
            .optional()
            .right("Seats taken", |row| row.seats_taken)
            .optional()
            .named("miners")
            .at_most(ROWS),
    );
}

pub fn winner_changes(page: &mut Page, rows: &[WinnerChange]) {
    let now = page.now;
    page.section("winners", "Last changes of seat");
    page.table(
        Table::of(rows)
            .right("Epoch", |row| row.epoch)
            .right("UID", |row| row.uid)
            .left("Winner", |row| cell::hotkey(&row.hotkey))
            .right("Score", |row| cell::score(row.score))
            .right("Previous", |row| cell::score(row.defeated_score))
            .optional()
            .right("Spec", |row| row.spec)
            .optional()
            .right("When", |row| cell::ago(row.at, now))
            .optional()
            .left("Pack", |row| cell::hash(&row.pack_hash))
            .optional()
            .named("winners")
            .at_most(ROWS),
    );
}

pub fn closer_look(page: &mut Page, miner: &Drilldown) {
    let epoch = miner.epoch.map(|epoch| format!(" in epoch {epoch}"));
    let title = format!(
        "#{}: {} scored {:.3}{}",
        miner.rank,
        miner.hotkey.label(miner.uid),
        miner.score,
        epoch.unwrap_or_default()
    );
    page.section("deep", title);

    let mut fields = vec![
        ("Hotkey", (&miner.hotkey).into()),
        ("Pack", (&miner.pack_hash).into()),
        ("Strongest", scenario_list(&miner.strongest)),
        ("Weakest", scenario_list(&miner.weakest)),
        ("Logs", logs(miner).into()),
    ];
    if page.is_brief() {
        let newest = miner
            .recent_submissions
            .as_ref()
            .and_then(|rows| rows.first());
        let newer = newest.filter(|row| row.pack_hash != miner.pack_hash);
        fields.push(("Votes", vote_list(&miner.validators)));
        fields.push(("Newest pack", newer.map(|row| submission(row, page)).into()));
        return page.fields(fields);
    }

    page.fields(fields);
    page.gap();
    page.table(tables::votes(&miner.validators));
    if let Some(submissions) = &miner.recent_submissions {
        page.gap();
        page.table(tables::submissions(submissions, page.now));
    }
}

fn scenario_list(scenarios: &[ScenarioScore]) -> Cell {
    let describe = |row: &ScenarioScore| format!("{} {:.2}", row.name, row.score);
    let described: Vec<_> = scenarios.iter().map(describe).collect();
    described.join(", ").into()
}

fn vote_list(votes: &[VoteRow]) -> Cell {
    let describe = |vote: &VoteRow| {
        let name = vote.validator.label();
        match &vote.rejection {
            Some(reason) => format!("{name} rejected it ({reason})"),
            None if vote.qualified == Some(false) => {
                format!("{name} {} (unqualified)", cell::decimal(vote.score, 2))
            }
            None => format!("{name} {}", cell::decimal(vote.score, 2)),
        }
    };
    let described: Vec<_> = votes.iter().map(describe).collect();
    described.join(", ").into()
}

fn submission(row: &SubmissionRow, page: &Page) -> String {
    let reason = row.reason.as_ref().map(|reason| format!(": {reason}"));
    format!(
        "{}, {}, {}{}",
        cell::hash(&row.pack_hash),
        cell::ago(row.submitted_at, page.now),
        Cell::from(&row.status),
        reason.unwrap_or_default()
    )
}

fn logs(miner: &Drilldown) -> Option<String> {
    let logs = miner.eval_logs.as_ref().filter(|logs| !logs.is_empty())?;
    let hash = cell::hash(&miner.pack_hash);
    Some(format!(
        "{}; see `trajrl logs --pack-hash {hash} --show`",
        logs.len()
    ))
}
