//! The name and meaning of each metric that comes from the chain.

use super::gauges::Gauges;
use super::subnet::labels_of;
use crate::analysis::standing::{Activity, Standing};
use crate::chain::{Alpha, Tao};
use crate::reports::chain_overview::ChainOverview;

pub fn add(all: &mut Gauges, overview: &ChainOverview) {
    let (summary, payout) = (&overview.summary, &overview.summary.payout);

    all.named("trajrl_chain_block", "The newest final block.")
        .set(summary.block);
    all.named(
        "trajrl_burned_ratio",
        "The part of the miners' emission that reached nobody in the last tempo.",
    )
    .set(payout.burned_share);
    all.named("trajrl_paid_miners", "Miners that the last tempo paid.")
        .set(payout.paid.as_ref().map(Vec::len));
    all.named("trajrl_alpha_price_tao", "The price of one alpha.")
        .set(summary.price.map(Tao::whole));
    all.named(
        "trajrl_activity_cutoff_blocks",
        "How long a validator stays active without setting weights.",
    )
    .set(summary.activity_cutoff);

    for standing in &overview.validators {
        add_validator(all, standing);
    }
}

fn add_validator(all: &mut Gauges, standing: &Standing) {
    let labels = labels_of(&standing.validator);
    let blocks = |count: Option<u64>| count.map(|count| count as f64);
    let is_registered = standing.state != Some(Activity::Deregistered);

    for (name, help, value) in [
        (
            "trajrl_validator_registered",
            "Whether it holds a UID.",
            Some(f64::from(is_registered)),
        ),
        (
            "trajrl_validator_permit",
            "Whether it has a validator's permit.",
            standing.validator_permit.map(f64::from),
        ),
        (
            "trajrl_validator_stake",
            "Its stake, in alpha.",
            standing.stake.map(Alpha::whole),
        ),
        (
            "trajrl_validator_vtrust_ratio",
            "The part of its weight that consensus upheld in the last tempo.",
            standing.validator_trust,
        ),
        (
            "trajrl_validator_blocks_since_update",
            "How long ago it last set or committed weights.",
            blocks(standing.blocks_since_update),
        ),
        (
            "trajrl_validator_blocks_until_inactive",
            "How long it stays active, unless it sets weights.",
            blocks(standing.blocks_until_inactive),
        ),
        (
            "trajrl_validator_emission_alpha_per_day",
            "What it and its stakers earn, at the last tempo's rate.",
            standing.alpha_per_day.map(Alpha::whole),
        ),
    ] {
        all.named(name, help).set_for(&labels, value);
    }
}
