//! Which panes each tab has, and what is said above all of them.

use jiff::Timestamp;

use super::panes::Panes;
use crate::analysis::audit::{Finding, FindingKind};
use crate::analysis::contest::ContestState;
use crate::gaps::Gaps;
use crate::reports::snapshot::Snapshot;
use crate::subnet::source::SourceState;
use crate::text::plural;
use crate::ui::dashboard::{Pane, Panels};
use crate::ui::{Cell, cell};

const CONTEST_TABS: &[&str] = &[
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
const CHAIN_TABS: &[&str] = &["Overview", "Validators", "Backing", "Findings"];

impl Panels for Snapshot {
    fn tabs(&self) -> &'static [&'static str] {
        match self.api {
            Some(_) => CONTEST_TABS,
            None => CHAIN_TABS,
        }
    }

    fn loaded_at(&self) -> Timestamp {
        self.at
    }

    fn verdict(&self) -> Cell {
        match self.api().contest.state {
            Some(ContestState::Halted) => cell::styled("contest halted", cell::BAD),
            Some(ContestState::Closed) => cell::styled("contest closed", cell::BAD),
            _ if halt(self).is_some() => cell::styled("subnet halted", cell::BAD),
            _ if self.api.is_none() && self.sources.api == SourceState::Unavailable => {
                cell::styled("chain only", cell::CAUTION)
            }
            _ if !self.gaps.missing.is_empty() => cell::styled("incomplete", cell::CAUTION),
            Some(ContestState::Idle) => cell::styled("contest idle", cell::CAUTION),
            Some(ContestState::Running) => cell::styled("contest running", cell::GOOD),
            None if self.api.is_none() => cell::styled("chain current", cell::GOOD),
            None => cell::styled("contest unknown", cell::DIM),
        }
    }

    fn notices(&self, now: Timestamp) -> Vec<Cell> {
        let mut notices = Vec::new();

        if let Some(notice) = self.api().contest.notice(now) {
            let is_idle = self.api().contest.state == Some(ContestState::Idle);
            notices.push(cell::styled(notice, cell::BAD).styled_if(is_idle, cell::CAUTION));
        } else if let Some(halt) = halt(self) {
            let notice = format!("The subnet has halted: {}.", halt.detail);
            notices.push(cell::styled(notice, cell::BAD));
        }

        let missing = &self.gaps.missing;
        if !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|gap| gap.what.to_string()).collect();
            let count = plural(missing.len(), "part");
            let notice = format!("{count} missing (press ! for why): {}", names.join(", "));
            notices.push(cell::styled(notice, cell::CAUTION));
        }
        notices
    }

    fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    fn tab(&self, name: &str, now: Timestamp) -> Vec<Vec<Pane>> {
        let panes = Panes {
            snapshot: self,
            now,
        };
        let (has_api, has_chain) = (self.api.is_some(), self.chain.is_some());

        match name {
            "Leaders" => vec![vec![panes.leaders()]],
            "Backing" if has_chain => vec![vec![panes.backing()], vec![panes.payees()]],
            "Backing" => vec![vec![panes.backing()], vec![panes.validators()]],
            "Submissions" => vec![vec![panes.submissions()]],
            "Queue" => vec![vec![panes.queue()], standing(&panes)],
            "Epochs" => vec![vec![panes.epochs()], vec![panes.chart()]],
            "Validators" if !has_api => {
                vec![vec![panes.chain_validators()], vec![panes.findings()]]
            }
            "Validators" => {
                let mut rows = vec![vec![panes.validators()]];
                rows.extend(has_chain.then(|| vec![panes.chain_validators()]));
                rows.push(vec![panes.epoch(), panes.findings()]);
                rows
            }
            "Matrix" => vec![vec![panes.matrix()]],
            "Findings" => vec![vec![panes.findings()], vec![panes.audit()]],
            _ if has_chain && (!has_api || self.api().contest.is_closed()) => {
                chain_overview(&panes)
            }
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
    let paying = panes.payout().map(Pane::folding_first).into_iter();
    let paying: Vec<_> = paying.chain(panes.statement()).collect();
    if !paying.is_empty() {
        rows.insert(0, paying);
    }
    rows
}

/// For a subnet with no contest to follow.
fn chain_overview(panes: &Panes<'_>) -> Vec<Vec<Pane>> {
    let paying = panes.payout().into_iter().chain(panes.statement());
    let mut rows = vec![paying.collect()];
    rows.extend(panes.own_keys().map(|pane| vec![pane]));
    rows.extend([vec![panes.chain_validators()], vec![panes.findings()]]);
    rows
}

fn standing(panes: &Panes<'_>) -> Vec<Pane> {
    let mut row = vec![panes.seat(), panes.epoch().with_weight(120)];
    row.extend(panes.own_hotkeys());
    row
}
