//! The report on a subnet, or on one validator, when the chain is all that there is to go by.

use schemars::JsonSchema;
use serde::Serialize;

use super::Coverage;
use crate::analysis::audit::Finding;
use crate::analysis::backing;
use crate::analysis::evidence::Evidence;
use crate::analysis::lineup::Lineup;
use crate::analysis::votes::Identity;
use crate::analysis::weights::{WeightSource, Weights};
use crate::chain::state::Neuron;
use crate::error::Result;
use crate::gaps::Gaps;
use crate::ids::Hotkey;
use crate::reports::Report;
use crate::reports::audit::{self, Followed, WantedFindings};
use crate::reports::chain_overview::ChainOverview;
use crate::subnet::Subnet;

#[derive(Serialize, JsonSchema)]
pub struct ChainAnalysis {
    /// Whether the report is on the whole subnet or on one validator.
    pub scope: Coverage,
    /// The validator that the report is on. Null if it is on the whole subnet.
    pub validator: Option<Identity>,
    /// The main points of the report, as plain sentences.
    pub headlines: Vec<String>,
    /// The subnet as the chain has it: whom it pays, and how its validators stand.
    pub chain: ChainOverview,
    /// The audit's findings, errors first. Null if there could be no audit.
    pub findings: Option<Vec<Finding>>,
    /// Which UIDs get the weight of all validators, or of the one that the report is on.
    pub weights: Weights,
}

/// `None` if the API gave scores, or the chain was not read.
pub fn analysis(
    subnet: &Subnet,
    validator: Option<&Hotkey>,
    wanted: &WantedFindings,
) -> Result<Option<Report<ChainAnalysis>>> {
    let mut followed = Followed::of(subnet, wanted);
    if subnet.chain().is_none() || Evidence::of(subnet).is_ok() {
        return Ok(None);
    }
    let validator = validator.map(|hotkey| followed.lineup.ask_about(hotkey));
    let (validator, lineup) = (validator.transpose()?, &followed.lineup);

    let mut gaps = Gaps::default();
    let full = audit::full(subnet, lineup)?;
    let mut findings = followed.findings(full.audit, &mut gaps);
    if let (Some(findings), Some(validator)) = (&mut findings, &validator) {
        findings.retain(|finding| finding.concerns(validator));
    }

    let analysis = ChainOverview::of(subnet, lineup).map(|chain| {
        let payout = &chain.summary.payout;
        ChainAnalysis {
            scope: validator
                .as_ref()
                .map_or(Coverage::Subnet, |_| Coverage::Validator),
            validator: validator.as_ref().map(|hotkey| lineup.identity(hotkey)),
            headlines: [payout.summary()]
                .into_iter()
                .chain(payout.effect_on_tao())
                .collect(),
            weights: weights(subnet, lineup, validator.as_ref()).unwrap_or_default(),
            chain,
            findings,
        }
    });
    Ok(analysis.map(|body| Report::of_sources(subnet, body).and(full.gaps).and(gaps)))
}

/// Those of one validator, or else of all. `None` if they were not read.
pub(super) fn weights(
    subnet: &Subnet,
    lineup: &Lineup<'_>,
    validator: Option<&Hotkey>,
) -> Option<Weights> {
    let chain = subnet.chain().filter(|chain| chain.weights.is_some())?;
    let own = validator.map(|hotkey| lineup.find(hotkey).and_then(|member| member.neuron));
    let is_wanted =
        |neuron: &Neuron| own.is_none_or(|own| own.is_some_and(|it| it.uid == neuron.uid));

    let backed = backing::on_chain(chain, lineup, is_wanted);
    Some(Weights::from_backing(WeightSource::Chain, backed))
}
