//! Every check of one statement, and what they come to.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::continuity::Earlier;
use super::derivation::{self, Settlement};
use super::envelope::{Envelope, SignatureState};
use super::failure::{Failure, Failures, Underivable};
use super::stated::{SpecPrice, Statement};
use super::trust::Trust;
use super::{doubts, integrity, rails};
use crate::error::{Error, Result};
use crate::gaps::Warning;
use crate::schema::Time;

#[derive(Clone, Serialize, JsonSchema)]
pub struct StatementVerdict {
    /// The number of the tempo that the statement settles. It is an index, not a block.
    pub tempo: Option<u64>,
    /// The SHA-256 of the statement's text, in hex, as its envelope gives it.
    pub digest: Option<String>,
    /// When its tempo ended. Null if the envelope fails, or the statement does not say.
    #[schemars(with = "Option<Time>")]
    pub ended_at: Option<Timestamp>,
    /// Whether the pinned master hotkey signed it.
    pub signature: SignatureState,
    /// Whether it is signed by the master hotkey and fails no check. Null if nothing fails, but no
    /// master hotkey is pinned.
    pub valid: Option<bool>,
    /// The checks that it fails, in order of name.
    pub failures: Vec<Failure>,
    /// The checks that could not be made: `signature`, `rails`, `owner:recycle`, `constitution` or
    /// `continuity`.
    pub unchecked: Vec<&'static str>,
    /// Why each check in `unchecked` could not be made, in the same order.
    pub unchecked_reasons: Vec<String>,
    /// Which of its sets of weights a validator would use. Null if none passes, so that a validator
    /// would fall back on older weights.
    pub applies: Option<Layer>,
}

/// A statement may hold a second one, by a pricing agent, which is preferred if it passes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    /// The statement's own weights.
    Baseline,
    /// The weights of the second statement inside it, by a pricing agent.
    Allocation,
}

pub struct CheckedStatement {
    pub verdict: StatementVerdict,
    pub doubts: Vec<Warning>,
    /// Of the layer that applies, or else the baseline. `None` if nothing could be derived.
    pub figures: Option<Figures>,
}

#[derive(Serialize, JsonSchema)]
pub struct Figures {
    /// The price of each machine spec, as the statement gives it and in its order.
    pub prices: Vec<SpecPrice>,
    #[serde(flatten)]
    pub settlement: Settlement,
}

impl StatementVerdict {
    pub fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }

    /// The failures' names, for a sentence.
    pub fn failed_rails(&self) -> String {
        const MOST: usize = 3;

        let shown = self.failures.iter().take(MOST);
        let names: Vec<_> = shown.map(|failure| failure.rail.as_str()).collect();
        match self.failures.len() - names.len() {
            0 => names.join(", "),
            more => format!("{} and {more} more", names.join(", ")),
        }
    }

    fn leave_unchecked(&mut self, rail: &'static str, reason: impl Into<String>) {
        self.unchecked.push(rail);
        self.unchecked_reasons.push(reason.into());
    }

    fn list_unchecked(&mut self, earlier: &Earlier, trust: &Trust) {
        if trust.owner.is_none() {
            self.leave_unchecked("owner:recycle", "no --owner-hotkey was given");
        }
        if trust.rails.is_none() {
            self.leave_unchecked("constitution", "the pinned rails are set to `off`");
        }

        let tempo = self.tempo.unwrap_or_default();
        match earlier {
            Earlier::Known(handover) if handover.is_just_before(tempo) => {}
            Earlier::Known(handover) => {
                let reason = format!("a gap lies between it and tempo {}", handover.tempo);
                self.leave_unchecked("continuity", reason);
            }
            Earlier::Unknown(reason) => self.leave_unchecked("continuity", reason),
        }
    }
}

/// A statement that fails is a result. The only error is one whose figures are too large to check.
pub fn check(envelope: &Envelope, earlier: &Earlier, trust: &Trust) -> Result<CheckedStatement> {
    let mut verdict = StatementVerdict {
        tempo: envelope.tempo,
        digest: envelope.digest.clone(),
        ended_at: envelope.ended_at(),
        signature: envelope.signature,
        valid: Some(false),
        failures: Vec::new(),
        unchecked: Vec::new(),
        unchecked_reasons: Vec::new(),
        applies: None,
    };
    if envelope.signature == SignatureState::Unpinned {
        verdict.leave_unchecked("signature", "no --master-hotkey was given");
    }

    let raw = match &envelope.content {
        Ok(raw) => raw,
        Err(failure) => {
            verdict.failures.push(failure.clone());
            verdict.leave_unchecked("rails", "nothing inside a failed envelope is read");
            return Ok(CheckedStatement {
                verdict,
                doubts: Vec::new(),
                figures: None,
            });
        }
    };

    let tempo = envelope.tempo.unwrap_or_default();
    let mut shown = check_layer(raw, tempo, earlier, trust)?;
    if shown.figures.is_some() {
        verdict.list_unchecked(earlier, trust);
    } else {
        verdict.leave_unchecked("rails", "nothing can be derived from its inputs");
    }
    verdict.applies = shown.failures.is_empty().then_some(Layer::Baseline);
    verdict.failures.append(&mut shown.failures);

    if !raw["allocation"].is_null() {
        let allocation = check_layer(&raw["allocation"], tempo, earlier, trust)?;
        if allocation.failures.is_empty() {
            verdict.applies = Some(Layer::Allocation);
            shown.figures = allocation.figures;
        }
        for mut failure in allocation.failures {
            failure.rail.insert_str(0, "allocation:");
            verdict.failures.push(failure);
        }
        for mut doubt in allocation.doubts {
            doubt.message.insert_str(0, "in `allocation`, ");
            shown.doubts.push(doubt);
        }
        verdict.failures.sort_by(|a, b| a.rail.cmp(&b.rail));
    }

    if !verdict.has_failed() {
        verdict.valid = (envelope.signature == SignatureState::Verified).then_some(true);
    }
    Ok(CheckedStatement {
        verdict,
        doubts: shown.doubts,
        figures: shown.figures,
    })
}

#[derive(Default)]
struct CheckedLayer {
    failures: Vec<Failure>,
    doubts: Vec<Warning>,
    figures: Option<Figures>,
}

fn check_layer(raw: &Value, tempo: u64, earlier: &Earlier, trust: &Trust) -> Result<CheckedLayer> {
    match derive_and_check(raw, tempo, earlier, trust) {
        Ok(layer) => Ok(layer),
        Err(Underivable::BadInput { place, problem }) => {
            let rail = format!("integrity:derive:{place} {problem}");
            let detail = "nothing can be derived from such an input";
            Ok(CheckedLayer {
                failures: vec![Failure::new(rail, detail)],
                ..CheckedLayer::default()
            })
        }
        Err(Underivable::Overflow) => {
            let message = format!(
                "the statement of tempo {tempo} is too large to check: a figure overflows the \
                 limit of 2^64"
            );
            let hint = "no real tempo is worth that much; do not trust it, and tell the operators";
            Err(Error::refused(message).hint(hint))
        }
    }
}

fn derive_and_check(
    raw: &Value,
    tempo: u64,
    earlier: &Earlier,
    trust: &Trust,
) -> Result<CheckedLayer, Underivable> {
    let statement = Statement::read(raw)?;
    let settlement = derivation::derive(&statement)?;

    let mut failures = Failures::default();
    integrity::check(&statement, &settlement, &mut failures);
    rails::check(raw, &statement, trust, &mut failures);

    let mut doubts = doubts::of(raw, &statement, &settlement);
    if let Earlier::Known(handover) = earlier {
        doubts.extend(handover.doubts_of_prices(&statement));
        if handover.is_just_before(tempo) {
            handover.check(&statement, &mut failures);
        } else {
            doubts.extend(handover.doubts_across_gap(&statement));
        }
    }

    Ok(CheckedLayer {
        failures: failures.into_list(),
        doubts,
        figures: Some(Figures {
            prices: statement.prices,
            settlement,
        }),
    })
}
