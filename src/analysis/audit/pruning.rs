//! Whether one of the user's own hotkeys is about to lose its UID.

use super::chain::OnChain;
use super::clearance::Clearances;
use super::figures::Figures;
use super::{Finding, FindingKind};
use crate::address::Address;
use crate::analysis::pruning::ranks;
use crate::subnet::source::Source;
use crate::text::plural;

/// The last pruning rank that is at risk. On a busy subnet, this many newcomers can come in a day.
const NEAR_THE_FRONT: usize = 10;

pub(super) fn check(on_chain: OnChain<'_>) -> Vec<Finding> {
    let ranks = ranks(on_chain.state);
    let risk = |hotkey: &Address| {
        let neuron = on_chain.state.neuron_of(*hotkey)?;
        let rank = ranks[usize::from(neuron.uid)].filter(|rank| *rank <= NEAR_THE_FRONT)?;

        let detail = match rank {
            1 => "the next registration will take its UID".to_owned(),
            _ => format!("{} would take its UID", plural(rank, "more registration")),
        };
        let figures = Figures::Rank { pruning_rank: rank };
        let finding = Finding::new(FindingKind::PruningRisk, detail, figures)
            .about(&on_chain.lineup.identity_of(neuron))
            .next_step(
                "see the order in `trajrl chain metagraph --sort pruning`; only earning more \
                 emission makes a UID safer",
            );
        Some(finding)
    };
    on_chain.own_hotkeys.iter().filter_map(risk).collect()
}

/// A risk ends only well clear of the front, so that a rank at the edge does not come and go.
pub(super) fn clear(on_chain: OnChain<'_>, cleared: &mut Clearances) {
    let chain = on_chain.state;
    if !chain.unread.is_empty() {
        return;
    }

    let ranks = ranks(chain);
    let (cause, seen) = (
        FindingKind::PruningRisk.as_str(),
        "is not about to lose its UID",
    );
    for neuron in on_chain
        .own_hotkeys
        .iter()
        .filter_map(|it| chain.neuron_of(*it))
    {
        if ranks[usize::from(neuron.uid)].is_none_or(|rank| rank > 2 * NEAR_THE_FRONT) {
            cleared.add(Source::Chain, cause, neuron.hotkey, seen);
        }
    }
}
