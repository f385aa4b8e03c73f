//! Whether one validator is healthy.

use serde::Serialize;

use super::{Report, audit};
use crate::analysis::audit::checks::{self, Check, CheckInputs, CheckStatus};
use crate::analysis::audit::releases::Component;
use crate::analysis::audit::{Finding, FindingKind, Focus};
use crate::analysis::contest::Contest;
use crate::analysis::evidence::{Evidence, Window};
use crate::analysis::liveness::Liveness;
use crate::analysis::votes::Identity;
use crate::analysis::workload::{self, ScenarioAgreement, Spend};
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::validators::{self, Validator};

pub enum ValidatorChoice {
    Named(WhichValidator),
    /// The one of the user's own hotkeys that is a validator.
    AmongOwn(Vec<Hotkey>),
}

#[derive(Serialize)]
pub struct ValidatorHealth {
    #[serde(flatten)]
    pub validator: Identity,
    /// `None` if no check failed, but not all could be made.
    pub healthy: Option<bool>,
    /// Whether it is judged by a past period's epochs alone.
    #[serde(skip)]
    pub is_of_the_past: bool,
    pub checks: Vec<Check>,
    pub findings: Vec<Finding>,
    pub stake: Option<f64>,
    /// Of all listed validators' stake.
    pub stake_share: Option<f64>,
    pub versions: Vec<VersionInUse>,
    pub window: Option<Window>,
    pub participation: Option<Participation>,
    pub scenarios: Vec<ScenarioAgreement>,
    pub spend: Spend,
}

#[derive(Serialize)]
pub struct VersionInUse {
    /// `release`, `bench` or `model`.
    pub name: &'static str,
    pub own: Option<String>,
    /// What most validators have.
    pub usual: Option<String>,
}

#[derive(Serialize)]
pub struct Participation {
    pub epochs: usize,
    pub votes: usize,
    pub rejected: usize,
}

/// Findings of the `ignored` kinds fail no check.
pub fn health(
    subnet: &Subnet,
    choice: &ValidatorChoice,
    ignored: &[FindingKind],
) -> Result<Report<ValidatorHealth>> {
    let hotkey = choose(subnet, choice)?;
    let full = audit::full(subnet)?;
    let (validators, epochs) = (subnet.validators(), subnet.epochs());
    if !validators.is_empty() {
        subnet.require_validator(&hotkey)?;
    }
    let listed = validators::find(validators, &hotkey);
    let mut conducts = full.audit.validators.iter();
    let conduct = conducts.find(|row| row.validator.hotkey == hotkey);

    let own = full.audit.findings.iter().filter(|it| it.concerns(&hotkey));
    let (ignored, findings): (Vec<_>, Vec<_>) =
        own.cloned().partition(|it| ignored.contains(&it.kind));
    let standing = full.chain.as_ref().and_then(|it| it.standing(&hotkey));
    let checks = checks::checks(&CheckInputs {
        focus: full.focus,
        contest: &Contest::of(subnet),
        listed,
        is_heard_from: listed.is_some_and(|row| Liveness::of(row, subnet.now) != Liveness::Offline),
        conduct,
        epochs: epochs.len(),
        has_whole_window: has_whole_window(subnet),
        is_seat_known: subnet.winner.known().is_some()
            && subnet.seat().is_none_or(|seat| seat.uid.is_some()),
        usual_release: Component::Release.usual(validators),
        chain: subnet.chain.is_offered().then_some(standing),
        findings: &findings,
        ignored: &ignored,
        now: subnet.now,
    });

    let stake = listed.and_then(|row| row.stake);
    let total_stake =
        stats::sum(validators.iter().filter_map(|row| row.stake)).filter(|total| *total > 0.0);
    let participation = subnet.window.known().and(conduct).map(|row| Participation {
        epochs: epochs.len(),
        votes: row.votes,
        rejected: row.rejected,
    });
    let evidence = Evidence::from_epochs(epochs);
    let verdicts = evidence.verdicts();

    let health = ValidatorHealth {
        validator: Identity::of(&hotkey, validators),
        healthy: verdict(&checks),
        is_of_the_past: full.focus == Focus::Past,
        checks,
        findings,
        stake,
        stake_share: stake
            .zip(total_stake)
            .map(|(own, total)| stats::round(own / total)),
        versions: versions(listed, validators),
        window: evidence.window().cloned(),
        participation,
        scenarios: workload::by_scenario(&hotkey, &verdicts),
        spend: workload::spend(&hotkey, &verdicts),
    };
    Ok(Report::of(subnet, health).and(full.gaps))
}

/// Whether every epoch of the window was loaded, with every vote.
fn has_whole_window(subnet: &Subnet) -> bool {
    let mut gaps = subnet.caveats.missing.iter();
    subnet.window.known().is_some()
        && !gaps.any(|gap| matches!(gap.what, Subject::Epochs(..)))
        && subnet.epochs().iter().all(|epoch| epoch.has_whole_votes)
}

fn choose(subnet: &Subnet, choice: &ValidatorChoice) -> Result<Hotkey> {
    let own = match choice {
        ValidatorChoice::Named(which) => return subnet.validator_hotkey(which),
        ValidatorChoice::AmongOwn(own) => own,
    };
    if let [only] = &own[..] {
        return Ok(only.clone());
    }

    let validators = subnet.validators.require()?;
    let listed: Vec<_> = own
        .iter()
        .filter(|hotkey| validators::find(validators, hotkey).is_some())
        .collect();
    let labels: Vec<_> = listed
        .iter()
        .map(|hotkey| Identity::of(hotkey, validators).label())
        .collect();
    let hint = "name one by its name, UID or hotkey; `trajrl validators` lists them";
    match listed[..] {
        [only] => Ok(only.clone()),
        [] => Err(Error::not_found("none of your hotkeys is a listed validator").hint(hint)),
        _ => Err(Error::usage(format!(
            "several of your hotkeys are validators: {}",
            labels.join(", ")
        ))
        .hint(hint)),
    }
}

fn verdict(checks: &[Check]) -> Option<bool> {
    let has = |status| checks.iter().any(|check| check.status == status);
    if has(CheckStatus::Error) || has(CheckStatus::Warning) {
        return Some(false);
    }
    (!has(CheckStatus::Unknown)).then_some(true)
}

fn versions(listed: Option<&Validator>, validators: &[Validator]) -> Vec<VersionInUse> {
    let in_use = |component: Component| VersionInUse {
        name: component.name(),
        own: listed.and_then(|row| component.of(row)).map(str::to_owned),
        usual: component.usual(validators).map(str::to_owned),
    };
    Component::ALL.map(in_use).into()
}
