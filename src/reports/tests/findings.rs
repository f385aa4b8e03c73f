//! `audit` and `validator`: each fault is found once, on the validator that has it.

use serde_json::json;

use super::lacks;
use crate::analysis::audit::checks::{CheckStatus, Topic};
use crate::analysis::audit::{Finding, FindingKind};
use crate::error::{Absent, Kind};
use crate::gaps::Subject;
use crate::reports::audit::{self, WantedFindings};
use crate::reports::validator::{self, ValidatorChoice, ValidatorHealth};
use crate::subnet::example::{
    self, BIRCH, ENDED, ballot, hotkey, hours_ago, missing, qualities, with_birch,
};
use crate::subnet::{Fact, Subnet};

/// A small change of consensus is not what is being tested.
fn findings(subnet: &Subnet) -> Vec<Finding> {
    let wanted = WantedFindings {
        ignored: vec![FindingKind::ConsensusMismatch],
        ..WantedFindings::default()
    };
    audit::audit(subnet, &wanted).unwrap().body.findings
}

/// Each finding as `severity kind name`.
#[track_caller]
fn found(subnet: &Subnet) -> Vec<String> {
    let in_words = |finding: Finding| {
        assert!(!finding.next_step.is_empty());
        let name = finding.name.as_deref().unwrap_or("-");
        format!("{} {} {name}", finding.severity.word(), finding.kind)
    };
    findings(subnet).into_iter().map(in_words).collect()
}

fn health_of_birch(subnet: &Subnet) -> ValidatorHealth {
    let choice = ValidatorChoice::AmongOwn(vec![hotkey(1)]);
    validator::health(subnet, &choice, &[]).unwrap().body
}

#[test]
fn a_healthy_subnet_has_no_finding_and_no_gap() {
    let report = audit::audit(&example::subnet(), &WantedFindings::default()).unwrap();
    assert!(report.body.findings.is_empty());
    assert_eq!(lacks(&report), vec![]);
    assert_eq!(report.body.window.unwrap().epochs, 12);
}

#[test]
fn faults_that_the_list_of_validators_shows() {
    let long_ago = hours_ago(10.0);
    for (change, expected) in [
        (
            json!({"lastSeen": long_ago, "lastEvalAt": long_ago, "lastSetWeightsAt": long_ago}),
            "error offline_validator Birch",
        ),
        (
            json!({"lastSetWeightsAt": hours_ago(4.0)}),
            "warning stale_weights Birch",
        ),
        (
            json!({"lastSetWeightsAt": hours_ago(120.0), "weightTargets": [3]}),
            "error stale_weights Birch",
        ),
        (
            json!({"weightTargets": [7, 8, 9]}),
            "warning split_weights Birch",
        ),
        (
            json!({"version": "0.6.20"}),
            "warning outdated_validator Birch",
        ),
        (
            json!({"llmModel": "m-3"}),
            "warning outdated_validator Birch",
        ),
    ] {
        assert_eq!(found(&with_birch(change)), [expected]);
    }

    for harmless in [
        json!({"version": "0.7.10"}),
        json!({"weightTargets": [7, 74]}),
        json!({"lastSetWeightsAt": hours_ago(3.0)}),
    ] {
        assert!(found(&with_birch(harmless)).is_empty());
    }
}

#[test]
fn a_run_of_rejections_is_a_fault_unless_all_reject() {
    let mut subnet = example::subnet();
    subnet.edit_votes(30..32, |id, votes| {
        votes[BIRCH].challenger = ballot(id, None)
    });
    assert!(found(&subnet).is_empty());

    subnet.edit_votes([29], |id, votes| votes[BIRCH].challenger = ballot(id, None));
    assert_eq!(found(&subnet), ["error rejecting_validator Birch"]);

    subnet.edit_votes(29..32, |id, votes| {
        for vote in votes {
            vote.challenger = ballot(id, None);
        }
    });
    assert!(found(&subnet).is_empty());
}

#[test]
fn a_recent_fall_is_not_hidden_by_a_good_day() {
    let mut subnet = example::subnet();
    subnet.edit_votes(29..32, |id, votes| {
        votes[BIRCH].challenger = ballot(id, Some([id as f64 / 200.0; 2]));
    });

    assert_eq!(found(&subnet), ["error degraded_validator Birch"]);
    let finding = &findings(&subnet)[0];
    assert_eq!((finding.epoch, finding.uid), (Some(29), Some(1)));
    assert!(finding.since.is_some());
}

#[test]
fn a_scenario_that_one_validator_always_fails() {
    let failing_beta = |id, place| ballot(id, Some([qualities(id, place)[0], 0.0]));
    let mut subnet = example::subnet();
    subnet.edit_votes(ENDED, |id, votes| {
        votes[BIRCH].challenger = failing_beta(id, BIRCH)
    });
    assert_eq!(found(&subnet), ["error blind_scenario Birch"]);

    subnet.edit_votes(ENDED, |id, votes| {
        for (place, vote) in votes.iter_mut().enumerate() {
            vote.challenger = failing_beta(id, place);
        }
    });
    assert!(found(&subnet).is_empty());
}

#[test]
fn a_validator_that_misses_many_epochs() {
    let mut subnet = example::subnet();
    subnet.edit_votes([25], |_, votes| drop(votes.remove(BIRCH)));
    assert!(found(&subnet).is_empty());

    subnet.edit_votes([21, 22, 24, 27, 28, 30], |_, votes| {
        drop(votes.remove(BIRCH))
    });
    assert_eq!(found(&subnet), ["warning flaky_validator Birch"]);
}

#[test]
fn an_audit_needs_epochs_or_validators_and_lists_the_one_that_it_lacks() {
    let wanted = WantedFindings::default();
    let mut subnet = with_birch(json!({"version": "0.6.20"}));
    subnet.window = missing(Subject::RecentEpochs);

    let report = audit::audit(&subnet, &wanted).unwrap();
    assert_eq!(lacks(&report), [Subject::RecentEpochs]);
    assert_eq!(found(&subnet), ["warning outdated_validator Birch"]);

    let failure = |subnet: &Subnet| audit::audit(subnet, &wanted).err().unwrap().kind;
    subnet.validators = missing(Subject::Validators);
    assert_eq!(failure(&subnet), Kind::Unavailable);
    subnet.window = Fact::NotOffered;
    assert_eq!(failure(&subnet), Kind::NotFound(Absent::Endpoint));
}

#[test]
fn a_validator_is_healthy_only_if_every_check_could_be_made() {
    let health = health_of_birch(&example::subnet());
    assert_eq!(
        (health.healthy, health.stake_share),
        (Some(true), Some(0.285714))
    );
    assert_eq!(
        health_of_birch(&with_birch(json!({"version": "0.6.0"}))).healthy,
        Some(false)
    );

    let mut without_an_epoch = example::subnet();
    without_an_epoch
        .caveats
        .add_missing(Subject::Epochs(19, 19), "no answer");
    let without_winner = Subnet {
        winner: missing(Subject::Winner),
        ..example::subnet()
    };
    let without_chain = Subnet {
        chain: missing(Subject::Chain),
        ..example::subnet()
    };

    for (subnet, expected) in [
        (
            without_an_epoch,
            vec![Topic::Voting, Topic::Evaluations, Topic::Scores],
        ),
        (without_winner, vec![Topic::Weights]),
        (without_chain, vec![Topic::Chain]),
    ] {
        let health = health_of_birch(&subnet);
        let unknown = health
            .checks
            .iter()
            .filter(|check| check.status == CheckStatus::Unknown);
        assert_eq!(health.healthy, None);
        assert!(unknown.map(|check| check.name).eq(expected));
    }
}

#[test]
fn a_suffix_does_not_make_a_release_outdated() {
    for version in ["0.8.0-rc1", "0.7.4+local"] {
        assert_eq!(
            found(&example::with_birch(json!({"version": version}))),
            [""; 0]
        );
    }
}
