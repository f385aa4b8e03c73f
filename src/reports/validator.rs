//! Whether one validator is healthy.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Report, audit};
use crate::analysis::audit::checks::{self, Check, CheckInputs, CheckStatus};
use crate::analysis::audit::releases::Component;
use crate::analysis::audit::{Finding, FindingKind, Focus};
use crate::analysis::contest::Contest;
use crate::analysis::evidence::{Evidence, Window};
use crate::analysis::lineup::Lineup;
use crate::analysis::liveness::Liveness;
use crate::analysis::standing::Standing;
use crate::analysis::votes::Identity;
use crate::analysis::workload::{self, ScenarioAgreement, Spend};
use crate::chain::Alpha;
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::validators::Validator;

pub enum ValidatorChoice {
    Named(WhichValidator),
    /// The one of the user's own hotkeys that is a validator.
    AmongOwn(Vec<Hotkey>),
}

#[derive(Serialize, JsonSchema)]
pub struct ValidatorHealth {
    #[serde(flatten)]
    pub validator: Identity,
    /// Whether it passes every check; a warning counts as a failure. Null if none failed, but not
    /// all could be made.
    pub healthy: Option<bool>,
    /// Whether it is judged by a past period's epochs alone.
    #[serde(skip)]
    pub is_of_the_past: bool,
    /// Whether the chain was left out, so that the verdict is the API's alone.
    #[serde(skip)]
    pub is_without_chain: bool,
    /// Each check of the validator, with its result.
    pub checks: Vec<Check>,
    /// The audit's findings that concern it, errors first, without the kinds that you ignore.
    pub findings: Vec<Finding>,
    /// Its stake in alpha, by the chain if that was read, and else by the API.
    pub stake: Option<f64>,
    /// Its share of all validators' stake, from 0 to 1.
    pub stake_share: Option<f64>,
    /// How it stands on chain. Null if the chain was not read, or shows nothing of it.
    pub chain: Option<Standing>,
    /// `None` if the API was not read.
    #[serde(flatten)]
    pub work: Option<Work>,
}

/// What a validator does in the contest.
#[derive(Serialize, JsonSchema)]
pub struct Work {
    /// The release, the bench and the model that it runs, each beside what most validators run.
    pub versions: Vec<VersionInUse>,
    /// The epochs that `scenarios` and `spend` cover, all of one spec. Null if there are none.
    pub window: Option<Window>,
    /// How often it voted. Null if no window of epochs was loaded, or the API knows nothing of it.
    pub participation: Option<Participation>,
    /// Its scores beside the other validators' in each scenario, largest difference first.
    pub scenarios: Vec<ScenarioAgreement>,
    /// What its votes cost, beside what the other validators' did.
    pub spend: Spend,
}

#[derive(Serialize, JsonSchema)]
pub struct VersionInUse {
    /// What this is the version of: `release`, `bench` or `model`.
    pub name: &'static str,
    /// The version, or the model, that this validator reports.
    pub own: Option<String>,
    /// The version, or the model, that most validators report.
    pub usual: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Participation {
    /// How many epochs were looked at.
    pub epochs: usize,
    /// In how many of them it voted, rejections included.
    pub votes: usize,
    /// How many of its votes were rejections.
    pub rejected: usize,
}

/// Findings of the `ignored` kinds fail no check.
pub fn health(
    subnet: &Subnet,
    choice: &ValidatorChoice,
    ignored: &[FindingKind],
) -> Result<Report<ValidatorHealth>> {
    subnet.require_a_source()?;
    let mut lineup = Lineup::of(subnet);
    let asked = choose(subnet, &lineup, choice)?;
    let hotkey = lineup.ask_about(&asked);
    let full = audit::full(subnet, &lineup)?;
    let hotkey = hotkey?;

    let (validators, epochs) = (subnet.validators(), subnet.epochs());
    let listed = lineup.find(&hotkey).and_then(|member| member.listed);
    let mut conducts = full.audit.validators.iter();
    let conduct = conducts.find(|row| row.validator.hotkey == hotkey);

    let own = full.audit.findings.iter().filter(|it| it.concerns(&hotkey));
    let (ignored, findings): (Vec<_>, Vec<_>) =
        own.cloned().partition(|it| ignored.contains(&it.kind));
    let standings = full.audit.chain_validators.as_deref();
    let standing = standings.and_then(|all| all.iter().find(|it| it.validator.hotkey == hotkey));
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
        sources: subnet.sources(),
        standing,
        findings: &findings,
        ignored: &ignored,
        now: subnet.now,
    });

    let (stake, stakes): (_, Vec<_>) = match standings {
        Some(all) => {
            let stake = |standing: &Standing| standing.stake.map(Alpha::whole);
            (standing.and_then(stake), all.iter().map(stake).collect())
        }
        None => {
            let stake = |row: &Validator| row.stake;
            (
                listed.and_then(stake),
                validators.iter().map(stake).collect(),
            )
        }
    };
    let total_stake = stats::sum(stakes.into_iter().flatten()).filter(|total| *total > 0.0);
    let participation = subnet.window.known().and(conduct).map(|row| Participation {
        epochs: epochs.len(),
        votes: row.votes,
        rejected: row.rejected,
    });
    let evidence = Evidence::from_epochs(epochs);
    let verdicts = evidence.verdicts();

    let health = ValidatorHealth {
        validator: lineup.identity(&hotkey),
        healthy: verdict(&checks),
        is_of_the_past: full.focus == Focus::Past,
        is_without_chain: !subnet.chain.is_offered(),
        checks,
        findings,
        stake,
        stake_share: stake
            .zip(total_stake)
            .map(|(own, total)| stats::round(own / total)),
        chain: standing.cloned(),
        work: subnet.has_api().then(|| Work {
            versions: versions(listed, validators),
            window: evidence.window().cloned(),
            participation,
            scenarios: workload::by_scenario(&hotkey, &verdicts),
            spend: workload::spend(&hotkey, &verdicts),
        }),
    };
    Ok(Report::of_sources(subnet, health)
        .with_opening_in_json()
        .and(full.gaps))
}

/// Whether every epoch of the window was loaded, with every vote.
fn has_whole_window(subnet: &Subnet) -> bool {
    let mut gaps = subnet.caveats.missing.iter();
    subnet.window.known().is_some()
        && !gaps.any(|gap| matches!(gap.what, Subject::Epochs(..)))
        && subnet.epochs().iter().all(|epoch| epoch.has_whole_votes)
}

fn choose(subnet: &Subnet, lineup: &Lineup<'_>, choice: &ValidatorChoice) -> Result<Hotkey> {
    let own = match choice {
        ValidatorChoice::Named(which) => return lineup.hotkey_of(which),
        ValidatorChoice::AmongOwn(own) => own,
    };
    if let [only] = &own[..] {
        return Ok(only.clone());
    }

    if subnet.chain().is_none() {
        subnet.validators.require()?;
    }
    let members = own.iter().filter_map(|hotkey| lineup.find(hotkey));
    let listed = stats::distinct(members.map(|member| &member.identity.hotkey));
    let labels = listed.iter().map(|hotkey| lineup.identity(hotkey).label());
    let labels: Vec<_> = labels.collect();
    let hint = "name one by its name, UID or hotkey; `trajrl status` lists them";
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
