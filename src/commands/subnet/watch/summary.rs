//! A snapshot on one page, as `--once` prints it.

use super::headlines;
use crate::analysis::votes::miner_label;
use crate::commands::subnet::views::{chain, contest, findings, standing, statement, tables};
use crate::reports::snapshot::{ApiParts, MinerCounts, Snapshot};
use crate::text::plural;
use crate::ui::{Cell, Page, View, cell};

impl View for Snapshot {
    fn render(&self, page: &mut Page) {
        let summary = self.chain.as_ref().map(|overview| &overview.summary);
        contest::opening(page, summary, Some(self.sources));
        contest::notice(page, &self.api().contest);
        if let Some(latest) = &self.statement {
            statement::latest(page, latest);
        }

        if let Some(overview) = &self.chain {
            page.section(
                "validators",
                chain::count_of_validators(&overview.validators),
            );
            page.table(chain::validators(&overview.validators, |_| cell::blank()));

            if let Some(own @ [_, ..]) = self.own_keys.as_deref() {
                page.section("yours", "Your hotkeys");
                page.table(chain::own_keys(own, overview.summary.block));
            }
        }
        match &self.api {
            Some(api) => api.render(page, self),
            None => {
                let audit = self.audit.as_ref();
                findings::one_line_each(page, audit.map(|it| &it.body.findings[..]));
            }
        }
    }
}

impl ApiParts {
    fn render(&self, page: &mut Page, snapshot: &Snapshot) {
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

        page.heading("TrajectoryRL");
        page.fields([
            ("Findings", count_of_findings(snapshot).into()),
            ("Epoch", running_epoch(snapshot).into()),
            (
                "Progress",
                tables::progress(progress, self.contest.is_halted()),
            ),
            ("Miners", self.miners.as_ref().map(miners).into()),
            ("Queue", queue.into()),
            ("Validators", validators(snapshot).into()),
            ("Backing", most_backed(snapshot).into()),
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

fn count_of_findings(snapshot: &Snapshot) -> Option<Cell> {
    let audit = snapshot.audit.as_deref()?;
    let count = headlines::findings(audit, &snapshot.api().contest);
    if audit.body.findings.is_empty() {
        return Some(count);
    }
    let words = format!("{count}; see `trajrl audit`");
    Some(count.shown_as(words))
}

fn running_epoch(snapshot: &Snapshot) -> Option<String> {
    let epoch = snapshot.api().epoch.as_ref()?;
    let Some(id) = epoch.id else {
        return Some("none in progress".to_owned());
    };

    let hotkey = epoch.challenger_hotkey.as_ref();
    let challenger = miner_label(
        hotkey,
        hotkey.and_then(|hotkey| snapshot.api().roster.uid(hotkey)),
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
    let count = snapshot.api().validators.as_ref()?.len();
    Some(match &snapshot.api().silent_validators {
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
