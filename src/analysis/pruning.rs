//! The order in which neurons lose their UIDs to newcomers.

use crate::chain::state::{ChainState, Neuron};

/// By UID. Rank 1 goes next, were nothing else to change. A neuron has none if it is one of the
/// owner's that are spared, or while the subnet has room, or if a figure is unknown.
pub fn ranks(chain: &ChainState) -> Vec<Option<usize>> {
    let mut ranks = vec![None; chain.neurons.len()];
    for (rank, neuron) in (1..).zip(order(chain).unwrap_or_default()) {
        ranks[usize::from(neuron.uid)] = Some(rank);
    }
    ranks
}

pub fn has_room(chain: &ChainState) -> bool {
    chain.neurons.len() < usize::from(chain.settings.max_uids)
}

fn order(chain: &ChainState) -> Option<Vec<&Neuron>> {
    let is_known = |it: &Neuron| it.emission.is_some() && it.registered_at_block.is_some();
    if has_room(chain) || !chain.neurons.iter().all(is_known) {
        return None;
    }

    let spared = spared(chain);
    let mut neurons: Vec<_> = chain.neurons.iter().collect();
    neurons.retain(|neuron| !spared.contains(&neuron.uid));
    neurons.sort_by_key(|neuron| (neuron.emission, neuron.registered_at_block, neuron.uid));

    // The next registration is in the next block at the earliest.
    let is_immune = |neuron: &&Neuron| chain.immune_until(neuron) > chain.block.checked_add(1);
    let (immune, mut exposed): (Vec<_>, Vec<_>) = neurons.into_iter().partition(is_immune);

    // The chain leaves a few that are past their immunity, and takes an immune one first.
    let floor = usize::from(chain.settings.min_non_immune_uids.unwrap_or(0));
    let last = exposed.split_off(exposed.len().saturating_sub(floor));
    Some([exposed, immune, last].concat())
}

/// The owner's hotkey, and its coldkey's oldest, up to the subnet's limit in all.
fn spared(chain: &ChainState) -> Vec<u16> {
    let mut own: Vec<_> = chain.neurons.iter().collect();
    let is_main = |neuron: &Neuron| neuron.hotkey == chain.owner_hotkey;
    let Some(limit) = chain.settings.immune_owner_uids else {
        own.retain(|neuron| is_main(neuron));
        return own.iter().map(|neuron| neuron.uid).collect();
    };

    own.retain(|neuron| chain.is_owners(neuron));
    own.sort_by_key(|neuron| (!is_main(neuron), neuron.registered_at_block, neuron.uid));
    let spared = own.iter().take(limit.into());
    spared.map(|neuron| neuron.uid).collect()
}
