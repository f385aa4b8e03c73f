//! The report, for people. A terminal gets what needs action first, and the rest in brief.

mod miners;
mod overview;
mod packs;
mod validators;

use crate::commands::subnet::views::{chain, findings, tables};
use crate::reports::analyze::Analysis;
use crate::reports::analyze::on_chain::ChainAnalysis;
use crate::reports::chain_overview::ChainOverview;
use crate::ui::{Page, View, cell};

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
        if let Some(overview) = &self.chain {
            on_chain(page, overview);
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

impl View for ChainAnalysis {
    fn render(&self, page: &mut Page) {
        let summary = &self.chain.summary;
        if !page.is_brief() {
            let title = match &self.validator {
                Some(validator) => format!("Validator {}", validator.label()),
                None => chain::title(summary),
            };
            page.section("headlines", title);
            page.figures(chain::figures(summary));
        }

        findings::to_act_on(page, self.findings.as_deref());
        findings::warnings(page, self.findings.as_deref().unwrap_or_default());
        on_chain(page, &self.chain);
        validators::weights(page, &self.weights);
    }
}

fn on_chain(page: &mut Page, overview: &ChainOverview) {
    let rows = &overview.validators;
    let count = chain::count_of_validators(rows);
    page.section("chain-validators", format!("On chain, {count}"));
    page.table(chain::validators(rows, |_| cell::blank()));

    page.section("paid", "Miners that are paid");
    chain::payees(page, &overview.summary.payout);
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
