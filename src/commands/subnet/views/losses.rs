//! The causes of a pack's lost points, as `explain` and `logs --show` give them.

use crate::analysis::losses::{Loss, ScenarioLoss};
use crate::archive::causes::{Cause, CauseKind};
use crate::stats;
use crate::text::plural;
use crate::ui::{Cell, Page, cell};

/// Of one cause: its different details, and the scenarios that share one of them.
const DETAILS_SHOWN: usize = 4;
const SCENARIOS_NAMED: usize = 8;

fn title(kind: CauseKind) -> &'static str {
    match kind {
        CauseKind::Crash => "Crash",
        CauseKind::SyntaxError => "Syntax error",
        CauseKind::Timeout => "Timeout",
        CauseKind::NoOutput => "No output",
        CauseKind::NoTestResults => "No test results",
        CauseKind::SpendingCap => "Spending cap",
        CauseKind::Stall => "Stall",
        CauseKind::Rejected => "Rejected",
        CauseKind::FailedTests => "Failed tests",
        CauseKind::Unknown => "Unknown",
    }
}

pub fn titles(causes: &[Cause]) -> Cell {
    let titles: Vec<_> = causes.iter().map(|cause| title(cause.kind)).collect();
    cell::mark(
        !titles.is_empty(),
        &titles.join(", ").to_lowercase(),
        cell::BAD,
    )
}

/// `voters` is how many validators the losses are drawn from.
pub fn render(page: &mut Page, losses: &[Loss], voters: usize) {
    if losses.is_empty() {
        return;
    }

    page.heading("Causes, by points short of full marks");
    for loss in losses {
        page.line(cell::styled(headline(loss, voters), cell::BOLD));
        match loss.kind {
            // Those have a section of their own.
            CauseKind::FailedTests => {}
            CauseKind::Rejected | CauseKind::Unknown => page.indented(2, &loss.detail),
            _ => render_details(page, &loss.scenarios),
        }
    }
    page.gap();
}

fn headline(loss: &Loss, voters: usize) -> String {
    let mut headline = title(loss.kind).to_owned();
    if let Some(points) = loss.points_missed {
        headline += &format!(": {points:.2} points");
    }
    if !loss.scenarios.is_empty() {
        headline += &format!(" in {}", plural(loss.scenarios.len(), "scenario"));
    }
    if voters > 1 {
        headline += &format!(" ({})", plural(loss.validators, "validator"));
    }
    headline
}

fn render_details(page: &mut Page, scenarios: &[ScenarioLoss]) {
    let by_detail = stats::group(scenarios.iter().map(|it| (&it.detail, it.name.as_str())));
    for (detail, names) in by_detail.iter().take(DETAILS_SHOWN) {
        let mut listed = names[..names.len().min(SCENARIOS_NAMED)].join(", ");
        if names.len() > SCENARIOS_NAMED {
            listed += &format!(" and {} more", names.len() - SCENARIOS_NAMED);
        }
        page.indented(2, listed);
        page.indented(4, cell::styled(*detail, cell::BAD));
    }

    let unshown = by_detail.iter().skip(DETAILS_SHOWN);
    let rest: usize = unshown.map(|(_, names)| names.len()).sum();
    if rest > 0 {
        let more = format!("and {}; --json has all", plural(rest, "more scenario"));
        page.indented(2, cell::styled(more, cell::DIM));
    }
}
