//! What an operator should have been told. It knows the truth, and never sees a finding.

use std::collections::BTreeSet;

use super::world::{Health, OnChain, UNLUCKY, World};

#[derive(Default)]
pub struct Witness {
    pub expected: Vec<String>,
    /// The faults that have been told and have not ended: a validator's name, and which.
    open: BTreeSet<(&'static str, &'static str)>,
    /// For the API and the chain, whether each look got nothing, and whether each that got
    /// something lacked a part.
    failures: [[Vec<bool>; 2]; 2],
    was_burning: bool,
}

impl Witness {
    pub fn watch(&mut self, world: &World) {
        let mut news = Vec::new();
        let [api, chain] = world.health();
        let works = |health| !matches!(health, Health::Down | Health::Stale);

        for (place, (source, health)) in [("api", api), ("chain", chain)].into_iter().enumerate() {
            let lacks_part = health == Health::LacksTrivia
                || (source == "chain" && health == Health::LacksEvidence);
            let [total, partial] = &mut self.failures[place];
            let total = turn(total, !works(health));
            let partial = works(health).then(|| turn(partial, lacks_part)).flatten();

            news.extend((total == Some(true)).then(|| format!("outage {source} -")));
            news.extend((partial == Some(true)).then(|| format!("outage part of {source} -")));
            let has_ended = [total, partial].contains(&Some(false));
            news.extend(has_ended.then(|| format!("recovered {source} -")));
        }

        for ((_, name), validator) in UNLUCKY.into_iter().zip(world.truth.validators) {
            let mut seen = Vec::new();
            if matches!(api, Health::Up | Health::LacksTrivia) {
                seen.push(("api", "offline", validator.is_offline));
            }
            if works(chain) {
                let faults = visible(validator.on_chain, chain != Health::LacksEvidence);
                seen.extend(
                    faults
                        .into_iter()
                        .map(|(fault, has_it)| ("chain", fault, has_it)),
                );
            }

            for (source, fault, has_it) in seen {
                if has_it && self.open.insert((name, fault)) {
                    news.push(format!("finding_opened {source} {name}"));
                } else if !has_it && self.open.remove(&(name, fault)) {
                    news.push(format!("finding_closed {source} {name}"));
                }
            }
        }

        if works(chain) && self.was_burning != world.truth.is_burning {
            self.was_burning = world.truth.is_burning;
            news.push("payee_changed - -".to_owned());
        }
        let at = world.now();
        self.expected
            .extend(news.into_iter().map(|it| format!("{at} {it}")));
    }
}

/// The faults that the chain shows a validator to have or not to have. A graver one hides the rest.
fn visible(state: OnChain, has_weights: bool) -> Vec<(&'static str, bool)> {
    let by_gravity = [
        ("evicted", OnChain::Evicted),
        ("unstaked", OnChain::Unstaked),
        ("silent", OnChain::Silent),
        ("stray", OnChain::Stray),
    ];
    let mut seen = Vec::new();
    for (name, fault) in by_gravity {
        if fault != OnChain::Stray || has_weights {
            seen.push((name, state == fault));
        }
        if state == fault {
            break;
        }
    }
    seen
}

/// Adds a look to `looks`, and says whether an outage begins with it, or ends. One is on if two looks
/// have failed since two in a row last worked.
fn turn(looks: &mut Vec<bool>, has_failed: bool) -> Option<bool> {
    let is_on = |looks: &[bool]| {
        let calm = looks.windows(2).rposition(|pair| pair == [false, false]);
        looks[calm.unwrap_or(0)..].iter().filter(|it| **it).count() >= 2
    };
    let was_on = is_on(looks);
    looks.push(has_failed);
    (is_on(looks) != was_on).then_some(!was_on)
}
