//! Which panes each tab has, and what is said above all of them.

use jiff::Timestamp;

use super::panes::Panes;
use crate::analysis::audit::{Finding, FindingKind};
use crate::analysis::contest::ContestState;
use crate::gaps::Gaps;
use crate::reports::snapshot::Snapshot;
use crate::text::plural;
use crate::ui::dashboard::{Pane, Panels};
use crate::ui::{Cell, cell};

impl Panels for Snapshot {
    const TABS: &[&str] = &[
        "Overview",
        "Leaders",
        "Backing",
        "Submissions",
        "Queue",
        "Epochs",
        "Validators",
        "Matrix",
        "Findings",
    ];

    fn loaded_at(&self) -> Timestamp {
        self.at
    }

    fn verdict(&self) -> Cell {
        match self.contest.state {
            Some(ContestState::Halted) => cell::styled("contest halted", cell::BAD),
            Some(ContestState::Closed) => cell::styled("contest closed", cell::BAD),
            _ if halt(self).is_some() => cell::styled("subnet halted", cell::BAD),
            _ if !self.gaps.missing.is_empty() => cell::styled("incomplete", cell::CAUTION),
            Some(ContestState::Idle) => cell::styled("contest idle", cell::CAUTION),
            Some(ContestState::Running) => cell::styled("contest running", cell::GOOD),
            None => cell::styled("contest unknown", cell::DIM),
        }
    }

    fn notices(&self, now: Timestamp) -> Vec<Cell> {
        let mut notices = Vec::new();

        if let Some(notice) = self.contest.notice(now) {
            let is_idle = self.contest.state == Some(ContestState::Idle);
            notices.push(cell::styled(notice, cell::BAD).styled_if(is_idle, cell::CAUTION));
        } else if let Some(halt) = halt(self) {
            let notice = format!("The subnet has halted: {}.", halt.detail);
            notices.push(cell::styled(notice, cell::BAD));
        }

        let missing = &self.gaps.missing;
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|gap| gap.what.to_string()).collect();
            let count = plural(missing.len(), "part");
            let notice = format!("{count} missing (! says why): {}", names.join(", "));
            notices.push(cell::styled(notice, cell::CAUTION));
        }
        notices
    }

    fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    fn tab(&self, tab: usize, now: Timestamp) -> Vec<Vec<Pane>> {
        let panes = Panes {
            snapshot: self,
            now,
        };
        match Self::TABS[tab] {
            "Leaders" => vec![vec![panes.leaders()]],
            "Backing" => vec![vec![panes.backing()], vec![panes.validators()]],
            "Submissions" => vec![vec![panes.submissions()]],
            "Queue" => vec![vec![panes.queue()], standing(&panes)],
            "Epochs" => vec![vec![panes.epochs()], vec![panes.chart()]],
            "Validators" => vec![
                vec![panes.validators()],
                vec![panes.epoch(), panes.findings()],
            ],
            "Matrix" => vec![vec![panes.matrix()]],
            "Findings" => vec![vec![panes.findings()], vec![panes.audit()]],
            _ => overview(&panes),
        }
    }
}

/// The audit sees validators fall silent before any epoch is overdue.
fn halt(snapshot: &Snapshot) -> Option<&Finding> {
    let mut findings = snapshot.audit.as_ref()?.body.findings.iter();
    findings.find(|finding| finding.kind == FindingKind::SubnetHalted)
}

fn overview(panes: &Panes<'_>) -> Vec<Vec<Pane>> {
    let mut rows = vec![
        standing(panes),
        vec![panes.findings().with_weight(130), panes.validators()],
        vec![panes.chart().with_weight(130), panes.queue()],
    ];
    // Once the contest has stopped, the statement is what pays.
    if let Some(statement) = panes.statement() {
        rows.insert(0, vec![statement]);
    }
    rows
}

fn standing(panes: &Panes<'_>) -> Vec<Pane> {
    let mut row = vec![panes.seat(), panes.epoch().with_weight(120)];
    row.extend(panes.own_hotkeys());
    row
}
