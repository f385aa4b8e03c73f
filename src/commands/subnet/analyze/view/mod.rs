//! The report, for people. A terminal gets what needs action first, and the rest in brief.

mod miners;
mod overview;
mod packs;
mod validators;

use crate::commands::subnet::views::{findings, tables};
use crate::reports::analyze::Analysis;
use crate::ui::{Page, View};

impl View for Analysis {
    fn render(&self, page: &mut Page) {
        opening(page, self);

        let has_verdicts = self.summary.evaluated > 0;
        if !page.is_brief() {
            overview::timeline(page, &self.timeline);
        }
        overview::summary(page, self);
        packs::distribution(page, &self.distribution);
        if has_verdicts || !page.is_brief() {
            packs::leaderboard(page, &self.leaderboard);
            packs::scenarios(page, &self.scenarios, &self.leaderboard);
        }

        if let Some(rows) = self.validator_sync.as_ref().filter(|_| has_verdicts) {
            validators::agreement(page, rows);
        }
        if let Some(found) = self.findings.as_ref().filter(|_| !page.is_brief()) {
            findings::warnings(page, found);
        }
        validators::weights(page, &self.weights);
        if has_verdicts {
            validators::rejections(page, &self.rejections);
        }

        if let Some(rows) = &self.winner_changes {
            miners::winner_changes(page, rows);
        }
        if let Some(rows) = self.miner_pool.as_ref().filter(|_| has_verdicts) {
            miners::most_active(page, rows);
        }

        for miner in &self.deep {
            miners::closer_look(page, miner);
        }
        if let Some(logs) = &self.logs {
            page.section("logs", "Newest logs");
            page.table(tables::logs(logs, &self.names, page.now));
        }
    }
}

fn opening(page: &mut Page, report: &Analysis) {
    let title = match &report.validator {
        Some(validator) => format!("Validator {}", validator.label()),
        None => "TrajectoryRL, the whole subnet".to_owned(),
    };
    page.section("headlines", title);
    match &report.window {
        Some(window) => tables::describe_window(page, window),
        None if report.throughput.is_none() => {
            page.note("From each validator's latest score for each miner")
        }
        None => {}
    }

    let findings = report.findings.as_deref();
    if page.is_brief() {
        findings::to_act_on(page, findings);
        page.gap();
        page.points(&report.headlines);
    } else {
        overview::figures(page, report);
        page.points(&report.headlines);
        findings::to_act_on(page, findings);
    }
}
