//! `target`, `position` and `explain`.

use serde_json::json;

use super::lacks;
use crate::analysis::audit::FindingKind;
use crate::gaps::{Subject, WarningKind};
use crate::reports::explain::{self, Explanation};
use crate::reports::position::{self, LocalRecord};
use crate::reports::target;
use crate::subnet::dossiers::{PackDossier, Scoring};
use crate::subnet::example::{
    self, BIRCH, ballot, epoch, hash, hotkey, hours_ago, missing, read, reply,
};
use crate::subnet::lookup::PackId;
use crate::subnet::{Fact, OwnMiner, Subnet};

fn with_own(uid: u16) -> Subnet {
    let miner = OwnMiner {
        hotkey: hotkey(uid),
        submissions: Fact::Known(Vec::new()),
    };
    Subnet {
        own_miners: vec![miner],
        ..example::subnet()
    }
}

fn explained(subnet: &Subnet, epoch: u64, status: &str, scoring: Option<Scoring>) -> Explanation {
    let pack = PackDossier {
        id: PackId {
            hotkey: hotkey(8),
            hash: hash(epoch),
        },
        record: read(json!({"eval_status": status})),
        logs: Vec::new(),
        scoring,
    };
    explain::explanation(subnet, pack).body
}

#[test]
fn the_target_has_the_turn_of_a_queued_pack_only_if_the_queue_is_known() {
    let turn = |subnet: &Subnet| {
        let report = target::target(subnet, &[hotkey(9)]).unwrap();
        assert_eq!(
            (report.body.epoch, report.body.seat_age),
            (Some(32), Some(12))
        );
        (json!(report.body.queued)["epoch"].as_u64(), lacks(&report))
    };

    assert_eq!(turn(&example::subnet()), (Some(33), vec![]));
    let without_queue = Subnet {
        queue: missing(Subject::Queue),
        ..example::subnet()
    };
    assert_eq!(turn(&without_queue), (None, vec![Subject::Queue]));
}

#[test]
fn there_is_no_target_without_the_seat() {
    let subnet = Subnet {
        winner: missing(Subject::Winner),
        ..example::subnet()
    };
    assert_eq!(
        target::target(&subnet, &[]).err().unwrap().message,
        "no answer"
    );
}

#[test]
fn a_queued_pack_starts_when_the_epoch_in_progress_should_end() {
    let position = &position::of_own_miners(&with_own(9)).unwrap()[0];
    assert_eq!(
        (position.queue_position, position.is_whole),
        (Some(1), true)
    );
    assert_eq!(position.eta, Some(hours_ago(-0.3)));
}

#[test]
fn a_position_is_not_whole_without_the_miners_own_record() {
    let mut subnet = with_own(9);
    subnet.own_miners[0].submissions = missing(Subject::MinerRecord(hotkey(9)));

    let report = position::positions(&subnet, &[], vec![LocalRecord::default()]).unwrap();
    assert!(!report.body.hotkeys[0].position.is_whole);
    assert_eq!(lacks(&report), [Subject::MinerRecord(hotkey(9))]);
}

#[test]
fn an_epochs_own_score_outranks_the_leaderboards() {
    let standing = json!({"hotkey": hotkey(8), "last_epoch_id": 31, "last_score": 9.0});
    let subnet = Subnet {
        leaderboard: Fact::Known(reply(json!({"miners": [standing]}))),
        ..with_own(8)
    };

    let report = position::positions(&subnet, &[epoch(31)], vec![LocalRecord::default()]).unwrap();
    assert_eq!(report.body.hotkeys[0].position.last_score, Some(1.34375));
    let warnings = report.gaps.warnings.iter().map(|warning| warning.kind);
    assert!(warnings.eq([WarningKind::RepliesDisagree]));
}

#[test]
fn a_loss_is_set_against_the_bar_and_names_the_voters_to_distrust() {
    let mut subnet = example::subnet();
    subnet.edit_votes(27..32, |id, votes| {
        votes[BIRCH].challenger = ballot(id, Some([0.125, 0.0]))
    });
    let scoring = Scoring {
        epoch: subnet.epochs().last().unwrap().clone(),
        winners_epoch: Some(epoch(20)),
        neighbours: Some(subnet.epochs().to_vec()),
    };

    let explanation = explained(&subnet, 31, "completed", Some(scoring));
    assert_eq!(
        explanation.summary,
        "It lost: it fell 0.594 short of the bar, the score needed to take the seat."
    );
    assert_eq!(
        (explanation.winner_uid, explanation.winner_score),
        (Some(7), Some(1.9))
    );
    let distrusted = explanation.distrusted.unwrap().into_iter();
    assert!(
        distrusted
            .map(|it| (it.kind, it.uid))
            .eq([(FindingKind::StuckValidator, Some(1))])
    );
}

#[test]
fn a_pack_with_no_epoch_is_placed_only_as_far_as_the_subnet_shows() {
    let summary = |subnet: &Subnet, epoch| explained(subnet, epoch, "pending_eval", None).summary;
    let subnet = example::subnet();
    assert_eq!(summary(&subnet, 32), "It is being scored now.");
    assert_eq!(
        summary(&subnet, 33),
        "The pack has not run yet: it is in the queue."
    );

    let subnet = Subnet {
        challenge: missing(Subject::RunningEpoch),
        ..subnet
    };
    assert_eq!(
        summary(&subnet, 32),
        "The pack has no score yet: it is in the queue, or being scored now."
    );
}
