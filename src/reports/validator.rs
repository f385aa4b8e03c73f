//! Whether one validator is healthy.

use serde::Serialize;

use super::audit::{self, ChainAccess, FullAudit};
use super::{Report, gather};
use crate::analysis::audit::checks::{self, Check, CheckInputs, CheckStatus};
use crate::analysis::audit::releases::Component;
use crate::analysis::audit::{Finding, FindingKind, Focus};
use crate::analysis::evidence::{Evidence, Window};
use crate::analysis::liveness::Liveness;
use crate::analysis::votes::Identity;
use crate::analysis::workload::{self, ScenarioAgreement, Spend};
use crate::api::Api;
use crate::api::lookup::WhichValidator;
use crate::api::validators::{self, Validator};
use crate::api::window::Span;
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::stats;

pub enum ValidatorChoice {
    Named(WhichValidator),
    /// The one of the user's own hotkeys that is a validator.
    AmongOwn(Vec<Hotkey>),
}

pub struct HealthOptions<'a> {
    pub choice: ValidatorChoice,
    pub span: Span,
    pub ignored: &'a [FindingKind],
    pub chain: Option<&'a ChainAccess>,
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

pub async fn load(api: &Api, options: &HealthOptions<'_>) -> Result<Report<ValidatorHealth>> {
    let (full, hotkey) = tokio::try_join!(
        audit::full(api, options.span, options.chain),
        choose(api, &options.choice)
    )?;
    let epochs = full.epochs.as_deref().unwrap_or_default();
    let validators = api.validators_if_available().await;
    if !validators.is_empty() {
        gather::require_validator(api, &hotkey, epochs).await?;
    }

    let own = full
        .audit
        .findings
        .iter()
        .filter(|finding| finding.concerns(&hotkey))
        .cloned();
    let (ignored, findings): (Vec<_>, Vec<_>) =
        own.partition(|finding| options.ignored.contains(&finding.kind));
    let checks = run_checks(api, &hotkey, &full, options, &findings, &ignored).await;

    let listed = validators::find(validators, &hotkey);
    let stake = listed.and_then(|row| row.stake);
    let total_stake =
        stats::sum(validators.iter().filter_map(|row| row.stake)).filter(|total| *total > 0.0);
    let conduct = full
        .audit
        .validators
        .iter()
        .find(|row| row.validator.hotkey == hotkey);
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
        participation: conduct
            .filter(|_| full.epochs.is_some())
            .map(|row| Participation {
                epochs: epochs.len(),
                votes: row.votes,
                rejected: row.rejected,
            }),
        scenarios: workload::by_scenario(&hotkey, &verdicts),
        spend: workload::spend(&hotkey, &verdicts),
    };
    Ok(Report::new(api, health).during(full.contest))
}

async fn choose(api: &Api, choice: &ValidatorChoice) -> Result<Hotkey> {
    let own = match choice {
        ValidatorChoice::Named(which) => return api.validator_hotkey(which).await,
        ValidatorChoice::AmongOwn(own) => own,
    };
    if let [only] = &own[..] {
        return Ok(only.clone());
    }

    let validators = api.validators().await?;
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

async fn run_checks(
    api: &Api,
    hotkey: &Hotkey,
    full: &FullAudit,
    options: &HealthOptions<'_>,
    findings: &[Finding],
    ignored: &[Finding],
) -> Vec<Check> {
    let validators = api.validators_if_available().await;
    let listed = validators::find(validators, hotkey);
    let standing = full.chain.as_ref().and_then(|chain| chain.standing(hotkey));
    let has_whole_votes = full
        .epochs
        .as_ref()
        .is_some_and(|epochs| epochs.iter().all(|epoch| epoch.has_whole_votes));

    checks::checks(&CheckInputs {
        focus: full.focus,
        contest: &full.contest,
        listed,
        is_heard_from: listed.is_some_and(|row| Liveness::of(row, api.now()) != Liveness::Offline),
        conduct: full
            .audit
            .validators
            .iter()
            .find(|row| row.validator.hotkey == *hotkey),
        epochs: full.audit.epochs,
        has_whole_window: has_whole_votes && !api.has_missed_an_epoch(),
        is_seat_known: api
            .winner()
            .await
            .is_ok_and(|reply| reply.winner.as_ref().is_none_or(|seat| seat.uid.is_some())),
        usual_release: Component::Release.usual(validators),
        chain: options.chain.map(|_| standing),
        findings,
        ignored,
        now: api.now(),
    })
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
