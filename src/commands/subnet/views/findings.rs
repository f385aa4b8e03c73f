//! The audit's findings, in full and in brief.

use crate::analysis::audit::{Finding, Severity};
use crate::stats;
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Page, Table, cell};

fn toned(text: impl Into<Cell>, severity: Severity) -> Cell {
    match severity {
        Severity::Error => cell::styled(text, cell::BAD),
        Severity::Warning => cell::styled(text, cell::CAUTION),
    }
}

pub fn full(page: &mut Page, findings: &[Finding]) {
    let now = page.now;
    for finding in findings {
        let when = match finding.since {
            Some(at) if finding.is_of_one_epoch() => format!(", {}", time::relative(at, now)),
            Some(at) => format!(", for {}", time::length(time::seconds_between(at, now))),
            None => String::new(),
        };
        let title = format!(
            "{} {}: {}{when}",
            cell::word(finding.severity),
            finding.kind,
            finding.subject()
        );

        page.line(toned(title, finding.severity));
        page.indented(2, &finding.detail);
        page.indented(
            2,
            cell::styled(format!("Next: {}", finding.next_step), cell::DIM),
        );
    }
}

/// One row for each kind. With no audit there is nothing to say, and the gap is warned of.
pub fn brief(page: &mut Page, findings: Option<&[Finding]>) {
    let Some(findings) = findings else { return };
    if findings.is_empty() {
        page.gap();
        return page.note("The audit finds no fault in what could be loaded.");
    }

    let by_kind = stats::group(
        findings
            .iter()
            .map(|finding| ((finding.severity, &finding.kind), finding.subject())),
    );
    page.heading(format!(
        "{}; `trajrl audit` explains them",
        plural(findings.len(), "finding")
    ));
    page.table(
        Table::of(&by_kind)
            .left("Severity", |((severity, _), _)| {
                toned(cell::word(severity), *severity)
            })
            .left("Finding", |((_, kind), _)| kind.as_str())
            .prose("About", |(_, subjects)| subjects.join("; ")),
    );
}
