//! The name and meaning of each metric of the subnet. `docs/monitoring.md` lists them.

use super::chain;
use super::gauges::{Gauges, Labels};
use crate::analysis::audit::Audit;
use crate::analysis::contest::{Contest, ContestState};
use crate::analysis::liveness::{Liveness, ValidatorState};
use crate::analysis::target::Target;
use crate::analysis::votes::Identity;
use crate::reports::Report;
use crate::reports::metrics::Readings;
use crate::subnet::source::{Source, SourceState};
use crate::subnet::validators::Validator;

pub fn gauges(report: &Report<Readings>) -> Gauges {
    let readings = &report.body;
    let mut all = Gauges::default();

    all.named(
        "trajrl_missing_parts",
        "Parts that a source did not give, though it answered.",
    )
    .set(report.gaps.partial().count());
    all.named("trajrl_warnings", "Doubts about what was loaded.")
        .set(report.gaps.warnings.len());
    all.named("trajrl_queue_length", "Packs that wait for an epoch.")
        .set(readings.queue_length);

    if let Some(contest) = &report.contest {
        add_contest(&mut all, contest);
    }
    if let Some(target) = &readings.target {
        add_seat(&mut all, target);
    }
    for (validator, state) in &readings.validators {
        add_validator(&mut all, validator, state);
        if readings.chain.is_none() {
            all.named("trajrl_validator_stake", "Its stake, in alpha.")
                .set_for(&labels_of(&state.validator), validator.stake);
        }
    }
    if let Some(overview) = &readings.chain {
        chain::add(&mut all, overview);
    }

    if let Ok(Some(audit)) = &readings.audit {
        add_findings(&mut all, &audit.body);
        add_counts(&mut all, audit);
    }
    all
}

fn add_contest(all: &mut Gauges, contest: &Contest) {
    let states = all.named("trajrl_contest_state", "1 for the state it is in.");
    for (state, word) in [
        (ContestState::Running, "running"),
        (ContestState::Idle, "idle"),
        (ContestState::Halted, "halted"),
        (ContestState::Closed, "closed"),
    ] {
        let labels = Labels::default().with("state", word);
        states.set_for(&labels, contest.state.map(|actual| actual == state));
    }

    all.named(
        "trajrl_last_epoch_timestamp_seconds",
        "When the last epoch ended.",
    )
    .set(contest.last_epoch_at);
}

fn add_seat(all: &mut Gauges, target: &Target) {
    all.named("trajrl_epoch", "The epoch in progress, or else the next.")
        .set(target.epoch);
    all.named("trajrl_spec", "The spec that packs are scored by.")
        .set(target.spec);
    all.named("trajrl_seat_uid", "The UID that holds the seat.")
        .set(target.seat.as_ref().and_then(|seat| seat.uid));
    all.named("trajrl_seat_score", "The seated pack's score.")
        .set(target.seat_score);
    all.named("trajrl_takeover_bar", "The score that takes the seat.")
        .set(target.bar);
}

pub(super) fn labels_of(validator: &Identity) -> Labels {
    Labels::default()
        .with("hotkey", &validator.hotkey)
        .with_optional("uid", validator.uid)
        .with_optional("name", validator.name.as_ref())
}

fn add_validator(all: &mut Gauges, validator: &Validator, state: &ValidatorState) {
    let labels = labels_of(&state.validator);

    let software = labels
        .with_optional("version", validator.version.as_ref())
        .with_optional("bench", validator.bench_version.as_ref())
        .with_optional("model", validator.llm_model.as_ref());
    all.named("trajrl_validator_info", "What it says that it runs.")
        .set_for(&software, true);

    let was_ever_heard = validator.last_seen.is_some() || state.state != Liveness::Offline;
    all.named("trajrl_validator_alive", "Whether it was heard lately.")
        .set_for(
            &labels,
            was_ever_heard.then_some(state.state != Liveness::Offline),
        );

    for (name, help, at) in [
        (
            "trajrl_validator_last_seen_timestamp_seconds",
            "When it last sent a heartbeat.",
            validator.last_seen,
        ),
        (
            "trajrl_validator_last_scored_timestamp_seconds",
            "When it last evaluated a pack.",
            validator.last_scored(),
        ),
        (
            "trajrl_validator_last_weights_timestamp_seconds",
            "When it last set weights.",
            validator.last_set_weights_at,
        ),
    ] {
        all.named(name, help).set_for(&labels, at);
    }
}

fn add_findings(all: &mut Gauges, audit: &Audit) {
    let findings = all.named("trajrl_finding", "The audit's findings of this kind.");
    for finding in &audit.findings {
        let labels = Labels::default()
            .with("kind", finding.kind)
            .with("severity", finding.severity.word())
            .with("source", finding.source.key())
            .with_optional("uid", finding.uid)
            .with_optional("name", finding.name.as_ref())
            .with_optional("hotkey", finding.hotkey.as_ref());
        findings.increment(labels);
    }
}

/// What an audit with gaps found is there, but its counts would be too low.
fn add_counts(all: &mut Gauges, report: &Report<Audit>) {
    let (audit, missing) = (&report.body, &report.gaps.missing);
    let is_whole = |source| {
        let mut gaps = missing.iter();
        report
            .sources
            .is_some_and(|it| it.of(source) == SourceState::Ok)
            && !gaps.any(|gap| gap.what.is_of_chain() == (source == Source::Chain))
    };

    all.named("trajrl_audit_findings", "All findings of a whole audit.")
        .set(missing.is_empty().then_some(audit.findings.len()));
    for source in Source::BOTH.into_iter().filter(|source| is_whole(*source)) {
        let own = audit.findings.iter().filter(|it| it.source == source);
        all.named(
            "trajrl_source_findings",
            "All findings of a source that was read whole.",
        )
        .set_for(&Labels::default().with("source", source.key()), own.count());
    }

    let Some(window) = audit.window.as_ref().filter(|_| is_whole(Source::Api)) else {
        return;
    };
    let is_closed = report.contest.as_ref().is_some_and(Contest::is_closed);
    all.named("trajrl_audit_epochs", "The epochs in the audit's window.")
        .set(window.epochs);
    all.named(
        "trajrl_quorum_headroom_ratio",
        "The share of active stake that voted in the last epoch, less the quorum.",
    )
    .set(window.quorum.headroom.filter(|_| !is_closed));

    for conduct in &audit.validators {
        let labels = labels_of(&conduct.validator);
        let is_scoring = conduct.state.map(|state| state == Liveness::Scoring);
        all.named(
            "trajrl_validator_scoring",
            "Whether it is sending sound scores.",
        )
        .set_for(&labels, is_scoring);
        all.named("trajrl_validator_votes", "Its votes in the window.")
            .set_for(&labels, conduct.votes);
        all.named(
            "trajrl_validator_rejected_votes",
            "Those of its votes that were rejections.",
        )
        .set_for(&labels, conduct.rejected);
        all.named(
            "trajrl_validator_bias_ratio",
            "Its mean distance from its peers' median, as a share of the ceiling.",
        )
        .set_for(&labels, conduct.bias);
    }
}
