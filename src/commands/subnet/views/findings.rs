//! The audit's findings, in full and in brief.

use jiff::Timestamp;

use crate::analysis::audit::{Finding, FindingKind, Severity};
use crate::stats;
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Link, Page, Table, cell};

fn toned(text: impl Into<Cell>, severity: Severity) -> Cell {
    match severity {
        Severity::Error => cell::styled(text, cell::BAD),
        Severity::Warning => cell::styled(text, cell::CAUTION),
    }
}

pub fn full(page: &mut Page, findings: &[Finding]) {
    for finding in findings {
        explain(page, finding);
    }
}

fn explain(page: &mut Page, finding: &Finding) {
    let now = page.now;
    let when = match finding.since {
        Some(at) if finding.is_of_one_epoch() => format!(", {}", time::relative(at, now)),
        Some(at) if finding.is_past => format!(", from {}", time::to_minute(at)),
        Some(at) => format!(", for {}", time::length(time::seconds_between(at, now))),
        None => String::new(),
    };
    let title = format!(
        "{} {}: {}{when}",
        cell::word(finding.severity),
        finding.kind,
        finding.subject()
    );

    let next_step = cell::styled(format!("Next: {}", finding.next_step), cell::DIM);
    page.callout(
        toned(title, finding.severity),
        [(&finding.detail).into(), next_step],
    );
}

/// The errors, each with its next step, and the warnings in short.
pub fn to_act_on(page: &mut Page, findings: Option<&[Finding]>) {
    const MOST_EXPLAINED: usize = 3;
    let Some(findings @ [_, ..]) = findings else {
        return brief(page, findings);
    };

    let (errors, warnings): (Vec<_>, Vec<_>) = findings
        .iter()
        .partition(|finding| finding.severity == Severity::Error);
    let warning_count = plural(warnings.len(), "warning");
    let title = match errors.len() {
        0 => format!("Nothing urgent: {warning_count}"),
        count if warnings.is_empty() => format!("Needs action: {}", plural(count, "error")),
        count => format!("Needs action: {}, {warning_count}", plural(count, "error")),
    };
    page.section("findings", title);

    let explained = if page.is_brief() {
        MOST_EXPLAINED
    } else {
        errors.len()
    };
    for finding in errors.iter().take(explained) {
        explain(page, finding);
    }

    let rest = errors.iter().skip(explained).chain(&warnings);
    let kinds = stats::distinct(rest.map(|finding| finding.kind.as_str()));
    if !kinds.is_empty() {
        let kinds = kinds.join(", ");
        let which = if errors.is_empty() {
            "each"
        } else {
            "the rest"
        };
        page.note(format!("`trajrl audit` explains {which}: {kinds}."));
    }
}

/// What [`to_act_on`] only names.
pub fn warnings(page: &mut Page, findings: &[Finding]) {
    let is_warning = |finding: &&Finding| finding.severity == Severity::Warning;
    let warnings: Vec<_> = findings.iter().filter(is_warning).collect();
    let table = Table::of(warnings.iter().copied())
        .left("Warning", |row| toned(row.kind.as_str(), row.severity))
        .prose("About", Finding::subject)
        .prose("Detail", |row| &row.detail)
        .named("audit");
    if warnings.is_empty() {
        return;
    }

    page.section("audit", "The audit's warnings");
    page.table(table);
}

/// One row for each kind. With no audit there is nothing to say, and the gap is warned of.
pub fn brief(page: &mut Page, findings: Option<&[Finding]>) {
    let Some(findings) = findings else { return };
    let by_kind = findings
        .iter()
        .map(|it| ((it.severity, it.kind), it.subject()));
    let by_kind = stats::group(by_kind);
    let kinds = Table::of(&by_kind)
        .left("Severity", |((severity, _), _)| {
            toned(cell::word(severity), *severity)
        })
        .left("Finding", |((_, kind), _)| kind.as_str())
        .prose("About", |(_, subjects)| subjects.join("; "))
        .named("finding-kinds");
    if findings.is_empty() {
        page.gap();
        return page.note("The audit found no problems in the data that it could read.");
    }

    let count = plural(findings.len(), "finding");
    let them = if findings.len() == 1 { "it" } else { "them" };
    page.section(
        "findings",
        format!("{count}; `trajrl audit` explains {them}"),
    );
    page.table(kinds);
}

/// A line for each of the first few, which on a quiet subnet is all.
pub fn one_line_each(page: &mut Page, findings: Option<&[Finding]>) {
    const MOST: usize = 5;
    let Some(findings @ [_, ..]) = findings.filter(|it| it.len() <= MOST) else {
        return brief(page, findings);
    };

    let count = plural(findings.len(), "finding");
    page.section(
        "findings",
        format!("{count}; `trajrl audit` has the next steps"),
    );
    for finding in findings {
        let (severity, subject) = (finding.severity.word(), finding.subject());
        let line = format!("{severity}: {subject}: {}", finding.detail);
        page.line(toned(line, finding.severity));
    }
}

/// One row for each finding.
pub fn rows(findings: &[Finding], now: Timestamp) -> Table<'_, Finding> {
    let culprit = |finding: &Finding| match finding.kind {
        FindingKind::SeatUidReassigned => Link::miner(&finding.hotkey),
        _ => Link::validator(&finding.hotkey),
    };
    Table::of(findings)
        .left("Severity", |row| {
            toned(cell::word(row.severity), row.severity)
        })
        .left("Finding", |row| row.kind.as_str())
        .left("About", Finding::subject)
        .right("Since", |row| cell::ago(row.since, now))
        .optional()
        .prose("Detail", |row| &row.detail)
        .optional()
        .prose("Next", |row| &row.next_step)
        .optional()
        .opens(culprit)
        .opens(|row| Link::epoch(row.epoch))
        .or_say("The audit found no problems in the data that it could read.")
}
