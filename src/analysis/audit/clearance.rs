//! What an audit has seen to be sound. A finding can be absent for want of data, so only this shows
//! that a fault is over.

use std::collections::HashMap;

use serde_json::Value;

use super::releases::{self, Component};
use super::{AuditInputs, Conduct, Finding, FindingKind, Focus, Severity, chain, weights};
use crate::analysis::liveness::Liveness;
use crate::analysis::sync::LEAST_VOTES;
use crate::subnet::source::Source;
use crate::time;

/// One thing about one validator, or about the subnet, that a source can show to be right or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matter {
    pub source: Source,
    /// A kind of finding. The chain's kinds that follow from one cause share a name.
    pub cause: &'static str,
    /// A hotkey, or empty for the subnet.
    pub subject: String,
}

pub(super) const SILENCE: &str = "silence";
pub(super) const STRAY_WEIGHTS: &str = "stray_weights";
pub(super) const PERMIT: &str = "permit";

/// Each matter that is sound, and what was seen of its subject, such as "backs UID 5".
#[derive(Clone, Default)]
pub struct Clearances(HashMap<Matter, String>);

impl Matter {
    /// What a finding is about, from its JSON, which is how `watch` remembers one.
    pub fn of(finding: &Value) -> Option<Self> {
        use FindingKind::*;

        let kind = FindingKind::named(finding["kind"].as_str()?)?;
        let source = match kind {
            // Version 1 of the deliveries names no source.
            InactiveOnChain | LowVtrust | WeightsMismatch => Source::Chain,
            _ if finding["source"] == "chain" => Source::Chain,
            _ => Source::Api,
        };
        let cause = match kind {
            InactiveOnChain if finding["evidence"]["validator_permit"] == false => PERMIT,
            PermitAtRisk => PERMIT,
            InactiveOnChain | StaleWeights => SILENCE,
            LowVtrust | WeightsMismatch | UnpaidWeights | UnrevealedCommit => STRAY_WEIGHTS,
            WeightsOffSeat | SplitWeights => STRAY_WEIGHTS,
            _ => kind.as_str(),
        };
        let subject = match kind {
            UnlistedValidator => &finding["evidence"]["asked_for"],
            SeatUidReassigned => &Value::Null,
            _ => &finding["hotkey"],
        };
        Some(Self {
            source,
            cause,
            subject: subject.as_str().unwrap_or_default().to_owned(),
        })
    }
}

impl Clearances {
    pub fn add(
        &mut self,
        source: Source,
        cause: &'static str,
        subject: impl ToString,
        seen: impl Into<String>,
    ) {
        let subject = subject.to_string();
        self.0.insert(
            Matter {
                source,
                cause,
                subject,
            },
            seen.into(),
        );
    }

    /// What shows that a finding, given as its JSON, is over. `None` if nothing does.
    pub fn end_of(&self, finding: &Value) -> Option<&str> {
        let matter = Matter::of(finding)?;
        if let Some(seen) = self.0.get(&matter) {
            return Some(seen);
        }

        // An outdated validator is cleared by the components that were behind, whatever the rest.
        let components = Component::ALL.into_iter().map(Component::name);
        let behind = components.filter(|name| finding["evidence"].get(name).is_some());
        let seen = behind.map(|cause| {
            self.0.get(&Matter {
                cause,
                ..matter.clone()
            })
        });
        seen.collect::<Option<Vec<_>>>()?.pop().map(String::as_str)
    }

    /// `findings` and `conduct` are all that the audit of `inputs` has.
    pub(super) fn of(inputs: &AuditInputs<'_>, findings: &[Finding], conduct: &[Conduct]) -> Self {
        let mut all = Self::default();
        if inputs.focus == Focus::Past {
            return all;
        }
        chain::clear(inputs, &mut all);
        weights::clear(inputs, &mut all);
        releases::clear(inputs, &mut all);
        all.clear_heartbeats(inputs, findings);
        all.clear_votes(inputs, findings, conduct);
        all.clear_what_is_no_longer_judged(inputs);
        all
    }

    fn clear_heartbeats(&mut self, inputs: &AuditInputs<'_>, findings: &[Finding]) {
        for validator in inputs.live_validators() {
            let at = validator.last_sign_of_life().unwrap_or(inputs.now);
            let seen = format!("sent a heartbeat {}", time::relative(at, inputs.now));
            let cause = FindingKind::OfflineValidator.as_str();
            self.add(Source::Api, cause, &validator.hotkey, seen);
        }

        let halt = FindingKind::SubnetHalted;
        if inputs.contest.state.is_some()
            && inputs.live_validators().count() * 2 >= inputs.validators.len().max(1)
            && findings.iter().all(|finding| finding.kind != halt)
        {
            self.add(Source::Api, halt.as_str(), "", "is no longer halted");
        }
    }

    fn clear_votes(&mut self, inputs: &AuditInputs<'_>, findings: &[Finding], conduct: &[Conduct]) {
        if !inputs.has_every_epoch {
            return;
        }
        for row in conduct {
            let hotkey = &row.validator.hotkey;
            let is_alive = row.state.is_some_and(|state| state != Liveness::Offline);
            let is_found = |kind| {
                let mut own = findings
                    .iter()
                    .filter(|it| it.hotkey.as_ref() == Some(hotkey));
                own.any(|it| it.kind == kind && !it.is_over())
            };

            for kind in FindingKind::of_votes().filter(|kind| !is_found(*kind)) {
                let is_judged = match kind {
                    FindingKind::SilentValidator => is_alive && row.votes > 0,
                    // A silence hides it.
                    FindingKind::FlakyValidator => {
                        is_alive && row.votes > 0 && !is_found(FindingKind::SilentValidator)
                    }
                    _ => row.votes >= LEAST_VOTES,
                };
                if is_judged {
                    self.add(
                        Source::Api,
                        kind.as_str(),
                        hotkey,
                        "is voting normally again",
                    );
                }
            }
        }
    }

    /// Once the contest is closed nobody votes, and with the chain read nobody need tell the API.
    fn clear_what_is_no_longer_judged(&mut self, inputs: &AuditInputs<'_>) {
        const SEEN: &str = "is no longer checked for this problem, as the contest is closed";
        if !inputs.contest.is_closed() {
            return;
        }

        let mut causes: Vec<_> = FindingKind::of_votes().map(FindingKind::as_str).collect();
        if inputs.is_left_to_chain() {
            self.add(Source::Api, FindingKind::SubnetHalted.as_str(), "", SEEN);
            causes.extend([SILENCE, STRAY_WEIGHTS]);
            causes.extend(
                [
                    FindingKind::OfflineValidator,
                    FindingKind::OutdatedValidator,
                ]
                .map(FindingKind::as_str),
            );
        }
        for validator in inputs.validators {
            for cause in &causes {
                self.add(Source::Api, cause, &validator.hotkey, SEEN);
            }
        }
    }
}

impl Finding {
    /// Whether it tells of a fault that has ended, and is listed only until it leaves the window.
    pub fn is_over(&self) -> bool {
        self.kind == FindingKind::StuckValidator && self.severity == Severity::Warning
    }
}
