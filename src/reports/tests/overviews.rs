//! `status`, `analyze`, `backing` and the snapshot of `watch`.

use serde_json::json;

use super::lacks;
use crate::analysis::evidence::EvidenceSource;
use crate::analysis::liveness::Liveness;
use crate::gaps::{Subject, WarningKind};
use crate::reports::analyze::{self, Analysis, AnalysisOptions};
use crate::reports::audit::WantedFindings;
use crate::reports::status::{self, Status};
use crate::reports::{Report, backing, snapshot};
use crate::subnet::dossiers::{AnalysisDossier, VerbatimLists};
use crate::subnet::example::{self, BIRCH, ballot, hotkey, missing, read, with_birch};
use crate::subnet::{Fact, Subnet};

fn status_of(subnet: &Subnet) -> Report<Status> {
    let lists = VerbatimLists {
        validators: subnet.validators.known().unwrap().clone(),
        submissions: subnet.submissions.known().unwrap().clone(),
    };
    status::status(subnet, Some(lists), &WantedFindings::default())
}

fn analysis_of(subnet: &Subnet) -> Report<Analysis> {
    let options = AnalysisOptions {
        findings: &WantedFindings::default(),
        with_comparison: true,
        scenario: None,
    };
    analyze::analysis(subnet, AnalysisDossier::default(), &options).unwrap()
}

#[test]
fn status_does_not_count_a_faulty_validator_as_scoring() {
    let mut subnet = example::subnet();
    assert_eq!(
        status_of(&subnet).body.listed.unwrap().summary.scoring,
        Some(5)
    );

    subnet.edit_votes(27..32, |id, votes| {
        votes[BIRCH].challenger = ballot(id, Some([0.125, 0.0]))
    });
    let summary = status_of(&subnet).body.listed.unwrap().summary;
    assert_eq!((summary.alive, summary.scoring), (Some(5), Some(4)));
    assert!(summary.states[BIRCH].state == Liveness::Faulty);
}

#[test]
fn status_tells_epochs_that_are_missing_from_an_era_without_any() {
    let subnet = Subnet {
        window: missing(Subject::RecentEpochs),
        ..example::subnet()
    };
    let report = status_of(&subnet);
    assert!(report.body.listed.as_ref().unwrap().are_scores_unaudited);
    assert_eq!(lacks(&report), [Subject::RecentEpochs]);

    let report = status_of(&Subnet {
        window: Fact::NotOffered,
        ..subnet
    });
    assert!(report.body.findings.is_none());
    assert_eq!(lacks(&report), []);
}

#[test]
fn an_analysis_ranks_packs_by_consensus_and_says_what_it_lacks() {
    let report = analysis_of(&Subnet {
        totals: missing(Subject::Totals),
        ..example::subnet()
    });
    let analysis = &report.body;

    assert_eq!(analysis.summary.evaluated, 60);
    let best: Vec<_> = analysis.leaderboard[..2]
        .iter()
        .map(|pack| (pack.uid, pack.score))
        .collect();
    assert_eq!(best, [(Some(7), 1.9), (Some(8), 1.34375)]);
    assert_eq!(
        analysis.headlines[0],
        "UID 7 holds the seat with 1.900, since epoch 20."
    );
    assert_eq!(
        analysis.headlines.last().unwrap(),
        "Incomplete: 1 part could not be loaded."
    );
    assert_eq!(lacks(&report), [Subject::Totals]);
}

#[test]
fn an_analysis_without_epochs_has_the_validators_latest_scores() {
    let entry = read(json!({"miner_hotkey": hotkey(8), "score": 0.5}));
    let subnet = Subnet {
        window: Fact::NotOffered,
        scores: Fact::Known(vec![(hotkey(0), vec![entry])]),
        ..example::subnet()
    };

    let analysis = analysis_of(&subnet).body;
    assert!(analysis.source == EvidenceSource::ValidatorScores);
    assert_eq!(analysis.leaderboard[0].score, 0.5);
    assert!(analysis.findings.is_none() && analysis.throughput.is_none());
}

#[test]
fn backing_shares_a_stake_among_its_targets_and_warns_of_one_with_none() {
    let stakes = |targets| {
        let report = backing::backing(&with_birch(json!({"weightTargets": targets}))).unwrap();
        let rows = report.body.backing.iter().map(|row| (row.uid, row.stake));
        let warnings = report.gaps.warnings.iter().map(|warning| warning.kind);
        (rows.collect::<Vec<_>>(), warnings.collect::<Vec<_>>())
    };

    assert_eq!(
        stakes(vec![7, 74]),
        (vec![(7, Some(1.8e6)), (74, Some(3e5))], vec![])
    );
    assert_eq!(
        stakes(vec![]),
        (vec![(7, Some(1.5e6))], vec![WarningKind::UnknownValue])
    );
}

#[test]
fn the_audit_in_a_snapshot_lacks_only_what_bears_on_it() {
    let subnet = Subnet {
        leaderboard: missing(Subject::Leaderboard),
        roster: missing(Subject::Roster),
        ..example::subnet()
    };

    let snapshot = snapshot::snapshot(&subnet, &WantedFindings::default()).unwrap();
    assert!(snapshot.gaps.lacks(&Subject::Leaderboard));
    assert_eq!(lacks(&snapshot.audit.unwrap()), [Subject::Roster]);
}
