//! A snapshot on one page, as `--once` prints it.

use super::headlines;
use crate::analysis::votes::miner_label;
use crate::commands::subnet::views::{contest, standing, statement, tables};
use crate::reports::snapshot::{MinerCounts, Snapshot};
use crate::text::plural;
use crate::ui::{Cell, Page, View, cell};

impl View for Snapshot {
    fn render(&self, page: &mut Page) {
        let progress = self.epoch.as_ref().and_then(|epoch| epoch.progress);
        let queue = self.queue.as_ref().map(|queue| plural(queue.len(), "pack"));
        let day = if self.contest.has_stopped() {
            "the last active day"
        } else {
            "the last day"
        };
        let cost = format!(
            "{} in {day}, {} in all",
            cell::usd(self.window_cost_usd),
            cell::usd(self.total_cost_usd)
        );

        contest::notice(page, &self.contest);
        if let Some(latest) = &self.statement {
            statement::latest(page, latest);
        }
        page.heading("TrajectoryRL");
        page.fields([
            ("Findings", findings(self).into()),
            ("Epoch", running_epoch(self).into()),
            (
                "Progress",
                tables::progress(progress, self.contest.is_halted()),
            ),
            ("Miners", self.miners.as_ref().map(miners).into()),
            ("Queue", queue.into()),
            ("Validators", validators(self).into()),
            ("Backing", most_backed(self).into()),
            ("Cost", cost.into()),
        ]);

        if let Some(target) = &self.target {
            standing::bar(page, target);
        }
        for position in self.hotkeys.iter().flatten() {
            standing::position(page, position);
        }
    }
}

fn findings(snapshot: &Snapshot) -> Option<Cell> {
    let audit = snapshot.audit.as_deref()?;
    let count = headlines::findings(audit, &snapshot.contest);
    if audit.body.findings.is_empty() {
        return Some(count);
    }
    let words = format!("{count}; see `trajrl audit`");
    Some(count.shown_as(words))
}

fn running_epoch(snapshot: &Snapshot) -> Option<String> {
    let epoch = snapshot.epoch.as_ref()?;
    let Some(id) = epoch.id else {
        return Some("none in progress".to_owned());
    };

    let hotkey = epoch.challenger_hotkey.as_ref();
    let challenger = miner_label(
        hotkey,
        hotkey.and_then(|hotkey| snapshot.roster.uid(hotkey)),
    );
    let votes = plural(epoch.votes, "vote");
    Some(format!(
        "{id}: {challenger} is the challenger, with {votes}"
    ))
}

fn miners(counts: &MinerCounts) -> String {
    let MinerCounts {
        total, with_pack, ..
    } = counts;
    let active = Cell::from(counts.active);
    let qualified = Cell::from(counts.qualified);
    format!("{total}: {active} active, {qualified} qualified, {with_pack} with a pack")
}

fn validators(snapshot: &Snapshot) -> Option<String> {
    let count = snapshot.validators.as_ref()?.len();
    Some(match &snapshot.silent_validators {
        Some(silent) if !silent.is_empty() => format!("{count}; silent: {}", tables::names(silent)),
        _ => count.to_string(),
    })
}

fn most_backed(snapshot: &Snapshot) -> Option<String> {
    let first = snapshot.backing.as_ref()?.backing.first()?;
    let share = cell::percent(first.share);
    let burn = if first.is_burn {
        ", which burns it"
    } else {
        ""
    };
    Some(format!(
        "{share} of stake is behind UID {}{burn}",
        first.uid
    ))
}
