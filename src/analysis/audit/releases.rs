//! Whether a validator runs what most of its peers do.

use std::collections::BTreeMap;

use super::clearance::Clearances;
use super::figures::{Difference, Figures};
use super::{AuditInputs, Finding, FindingKind};
use crate::stats;
use crate::subnet::source::Source;
use crate::subnet::validators::Validator;

#[derive(Clone, Copy, PartialEq)]
pub enum Component {
    Release,
    Bench,
    Model,
}

impl Component {
    pub const ALL: [Self; 3] = [Self::Release, Self::Bench, Self::Model];

    pub fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Bench => "bench",
            Self::Model => "model",
        }
    }

    pub fn of(self, validator: &Validator) -> Option<&str> {
        match self {
            Self::Release => validator.version.as_deref(),
            Self::Bench => validator.bench_version.as_deref(),
            Self::Model => validator.llm_model.as_deref(),
        }
    }

    /// What over half of the validators that name one have.
    pub fn usual(self, validators: &[Validator]) -> Option<&str> {
        let named: Vec<_> = validators
            .iter()
            .filter_map(|validator| self.of(validator))
            .collect();
        let &(commonest, count) = stats::tally(named.iter().copied()).first()?;
        (count * 2 > named.len()).then_some(commonest)
    }

    /// The first to upgrade is ahead of the rest, not behind. Models have no order.
    fn is_behind(self, own: &str, usual: &str) -> bool {
        match (version_numbers(own), version_numbers(usual)) {
            (Some(own), Some(usual)) if self != Self::Model => own < usual,
            _ => !own.eq_ignore_ascii_case(usual),
        }
    }
}

/// Without any suffix such as `-rc1` or `+local`.
fn version_numbers(version: &str) -> Option<Vec<u64>> {
    let release = version.split(['-', '+']).next()?;
    let parts = release.trim_start_matches('v').split('.');
    parts.map(|part| part.parse().ok()).collect()
}

pub fn check(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    let usual = Component::ALL.map(|component| component.usual(inputs.validators));
    inputs
        .live_validators()
        .filter_map(|validator| outdated(inputs, validator, usual))
        .collect()
}

pub(super) fn clear(inputs: &AuditInputs<'_>, cleared: &mut Clearances) {
    for component in Component::ALL {
        let Some(usual) = component.usual(inputs.validators) else {
            continue;
        };
        for validator in inputs.validators {
            if let Some(own) = component
                .of(validator)
                .filter(|own| !component.is_behind(own, usual))
            {
                let seen = format!("runs {} {own:.100}", component.name());
                cleared.add(Source::Api, component.name(), &validator.hotkey, seen);
            }
        }
    }
}

/// `usual` is what most validators have of each component.
fn outdated(
    inputs: &AuditInputs<'_>,
    validator: &Validator,
    usual: [Option<&str>; 3],
) -> Option<Finding> {
    let mut differences = Vec::new();
    let mut behind = BTreeMap::new();
    for (component, usual) in Component::ALL.into_iter().zip(usual) {
        // Only the release bears on setting weights.
        let matters = component == Component::Release || !inputs.contest.is_closed();
        if let (Some(own), Some(usual)) = (component.of(validator), usual)
            && matters
            && component.is_behind(own, usual)
        {
            differences.push(format!(
                "{} {own:.100}, while most validators have {usual:.100}",
                component.name()
            ));
            let (own, usual) = (own.to_owned(), usual.to_owned());
            behind.insert(component.name(), Difference { own, usual });
        }
    }
    if differences.is_empty() {
        return None;
    }

    let detail = format!("it runs {}", differences.join("; "));
    let finding = Finding::new(
        FindingKind::OutdatedValidator,
        detail,
        Figures::Outdated(behind),
    )
    .about(&inputs.identity(&validator.hotkey))
    .next_step(
        "run the same as most validators, since the server drops the votes of an outdated \
             validator",
    );
    Some(finding)
}
