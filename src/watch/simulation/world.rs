//! A subnet in which things go wrong, and two sources that show it imperfectly.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::address::Address;
use crate::analysis::lineup::Lineup;
use crate::chain::state::{Acquaintance, ChainState};
use crate::dice::Dice;
use crate::gaps::Subject;
use crate::subnet::example::{self, VALIDATORS, missing, reply};
use crate::subnet::{Fact, LastEpoch, Subnet};
use crate::time::{self, HOUR, MINUTE};

/// The validators that things happen to, by UID. The first swaps hotkeys, and the second leaves.
pub const UNLUCKY: [(u16, &str); 2] = [(5, "Dune"), (6, "Elm")];
const FIRST_BLOCK: u64 = 100_000;
/// A source that stays behind for longer is taken to have been reset.
const LONGEST_STALE: u64 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum OnChain {
    #[default]
    Sound,
    Silent,
    Stray,
    Unstaked,
    Evicted,
}

#[derive(Clone, Copy, Default)]
pub struct Validator {
    pub is_offline: bool,
    pub on_chain: OnChain,
    swaps: u8,
    registered_at: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Truth {
    look: u64,
    pub validators: [Validator; 2],
    /// Whether all weight is on the owner, and none on the winner.
    pub is_burning: bool,
}

/// What a source is doing.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Up,
    Down,
    Flapping,
    /// It gives an older state than it has given before.
    Stale,
    /// It lacks what no finding here depends on: models and the queue, or the price.
    LacksTrivia,
    /// It lacks what would show a fault: heartbeats, or weights and vtrust.
    LacksEvidence,
    /// The API does not list the unlucky validators.
    LacksRows,
}

pub struct World {
    dice: Dice,
    pub truth: Truth,
    /// Of the API and of the chain, each with the looks for which it has been so.
    health: [(Health, u64); 2],
    /// Each source's chance, at each look, that its health changes.
    unrest: [u64; 2],
    acquaintances: Vec<Acquaintance>,
}

impl World {
    pub fn new(mut dice: Dice) -> Self {
        Self {
            unrest: [dice.rate(40), dice.rate(40)],
            truth: Truth::default(),
            health: Default::default(),
            acquaintances: Vec::new(),
            dice,
        }
    }

    pub fn now(&self) -> Timestamp {
        time::shift(example::hours_ago(0.0), self.truth.look as f64 * MINUTE)
    }

    /// How the API and the chain are at this look.
    pub fn health(&self) -> [Health; 2] {
        self.health.map(|(health, looks)| match health {
            Health::Flapping if looks % 2 == 0 => Health::Down,
            Health::Flapping => Health::Up,
            health => health,
        })
    }

    /// `seen` is the last look, whose validators a real run would remember.
    pub fn advance(&mut self, seen: &Subnet) {
        if seen.chain().is_some() && self.health()[1] != Health::Stale {
            self.acquaintances = Lineup::of(seen).acquaintances();
        }

        let (dice, truth) = (&mut self.dice, &mut self.truth);
        truth.look += 1;
        truth.is_burning ^= dice.chance(4);
        for (place, validator) in truth.validators.iter_mut().enumerate() {
            validator.is_offline ^= dice.chance(15);
            validator.swaps += u8::from(place == 0 && dice.chance(5));
            if dice.chance(20) {
                use OnChain::*;
                let states = [Sound, Sound, Silent, Stray, Unstaked, Evicted];
                let next = states[dice.roll(0..5 + place as u64) as usize];
                if [validator.on_chain, next].contains(&Evicted) {
                    validator.registered_at = truth.look;
                }
                validator.on_chain = next;
            }
        }

        for ((health, looks), unrest) in self.health.iter_mut().zip(self.unrest) {
            use Health::*;
            *looks += 1;
            if *health == Stale && (*looks >= LONGEST_STALE || dice.chance(30)) {
                (*health, *looks) = (Up, 0);
            } else if *health != Stale && dice.chance(unrest) {
                let all = [
                    Up,
                    Up,
                    Down,
                    Flapping,
                    Stale,
                    LacksTrivia,
                    LacksEvidence,
                    LacksRows,
                ];
                (*health, *looks) = (all[dice.roll(0..8) as usize], 0);
            }
        }
    }

    /// The subnet as `load` would give it.
    pub fn subnet(&self) -> Subnet {
        let [api, chain] = self.health();
        let chain = match chain {
            Health::Down => missing(Subject::Chain),
            _ => Fact::Known(Arc::new(self.chain(chain))),
        };
        let from_api = match api {
            Health::Down => Subnet {
                api: missing(Subject::Api),
                ..Subnet::default()
            },
            _ => self.api(api),
        };
        Subnet {
            now: self.now(),
            chain,
            ..from_api
        }
    }

    /// What a source shows. A stale one is wrong in every way that could raise or end an alarm.
    fn shown(&self, health: Health) -> Truth {
        let mut shown = self.truth;
        if health == Health::Stale {
            shown.is_burning ^= true;
            for validator in &mut shown.validators {
                validator.is_offline ^= true;
                validator.on_chain = match validator.on_chain {
                    OnChain::Sound => OnChain::Silent,
                    _ => OnChain::Sound,
                };
            }
        }
        shown
    }

    fn api(&self, health: Health) -> Subnet {
        let (truth, now) = (self.shown(health), self.now());
        let row = |&(uid, name): &(u16, &str)| {
            let unlucky = truth.unlucky(uid);
            let silence = if unlucky.is_some_and(|it| it.is_offline) {
                2.0 * HOUR
            } else {
                MINUTE
            };
            let lacks = |what| health == what && unlucky.is_some();
            let row = json!({
                "hotkey": truth.hotkey(uid),
                "uid": uid,
                "name": name,
                "llmModel": (!lacks(Health::LacksTrivia)).then_some("m-2"),
                "lastSeen": (!lacks(Health::LacksEvidence)).then(|| time::shift(now, -silence)),
            });
            (!lacks(Health::LacksRows)).then_some(row)
        };

        let whole = example::subnet();
        Subnet {
            api: whole.api,
            challenge: whole.challenge,
            last_epoch: Fact::Known(LastEpoch {
                id: Some(if health == Health::Stale { 30 } else { 31 }),
                ended_at: Some(now),
            }),
            validators: Fact::Known(reply(VALIDATORS.iter().filter_map(row).collect())),
            queue: if health == Health::LacksTrivia {
                missing(Subject::Queue)
            } else {
                whole.queue
            },
            window: whole.window.map(|mut window| {
                window.epochs.clear();
                window
            }),
            ..Subnet::default()
        }
    }

    fn chain(&self, health: Health) -> ChainState {
        let truth = self.shown(health);
        let block = match health {
            Health::Stale => FIRST_BLOCK - 1,
            _ => FIRST_BLOCK + 5 * truth.look,
        };
        let payee = if truth.is_burning { 3 } else { 7 };
        let target = |uid| match truth.unlucky(uid).map(|it| it.on_chain) {
            Some(OnChain::Evicted) => None,
            Some(OnChain::Stray) => Some(9),
            _ => Some(payee),
        };
        let weights = VALIDATORS
            .iter()
            .filter_map(|(uid, _)| Some((uid.to_string(), json!([[target(*uid)?, 1]]))));

        let mut state: ChainState = serde_json::from_value(json!({
            "genesis": "", "netuid": 11, "block": block, "made_at": self.now(), "runtime": 461,
            "owner_hotkey": truth.hotkey(3), "owner_coldkey": truth.hotkey(3),
            "settings": {
                "tempo": 360, "activity_cutoff": 5000, "immunity_period": 0, "registration_cost": 1,
                "commit_reveal": {"enabled": false, "period": 1}, "max_uids": 10,
                "max_validators": 64, "stake_threshold": 1000, "recycles": false,
            },
            "last_tempo_block": block, "alpha_per_block": 1,
            "neurons": (0..10).map(|uid| truth.neuron(uid, block, payee)).collect::<Value>(),
            "weights": weights.collect::<Value>(),
            "pending_commits": [], "swaps": [], "acquaintances": [], "unread": {},
        }))
        .unwrap();

        state.acquaintances.clone_from(&self.acquaintances);
        match health {
            Health::LacksTrivia => state.note_unread("the price", "no answer"),
            Health::LacksEvidence => {
                state.note_unread("weights", "no answer");
                state.weights = None;
                state
                    .neurons
                    .iter_mut()
                    .for_each(|it| it.validator_trust = None);
            }
            _ => {}
        }
        state
    }
}

impl Truth {
    fn unlucky(&self, uid: u16) -> Option<Validator> {
        let place = UNLUCKY.iter().position(|it| it.0 == uid)?;
        Some(self.validators[place])
    }

    fn hotkey(&self, uid: u16) -> Address {
        let mut key = [uid as u8 + 1; 32];
        key[1] = self.unlucky(uid).map_or(0, |it| it.swaps);
        Address(key)
    }

    fn neuron(&self, uid: u16, block: u64, payee: u16) -> Value {
        let own = self.unlucky(uid).unwrap_or_default();
        let name = VALIDATORS.iter().find(|it| it.0 == uid).map(|it| it.1);
        let name = name.filter(|_| own.on_chain != OnChain::Evicted);
        let stake = match own.on_chain {
            OnChain::Unstaked => 10,
            _ => name.map_or(0, |_| 100_000 * (7 - u64::from(uid))),
        };

        // Early enough to be before its weights, and late enough to be news.
        let registered = match own.registered_at {
            0 => 0,
            look => FIRST_BLOCK - 6500 + look,
        };
        let last_update = match own.on_chain {
            OnChain::Silent => block - 6000,
            _ => name.map_or(registered, |_| block - 10),
        };
        json!({
            "uid": uid,
            "hotkey": if own.on_chain == OnChain::Evicted { Address([99; 32]) } else { self.hotkey(uid) },
            "coldkey": self.hotkey(uid),
            "name": name,
            "stake": stake,
            "incentive": u8::from(uid == payee),
            "dividends": if name.is_some() { 0.2 } else { 0.0 },
            "emission": 1,
            "validator_permit": stake >= 1000,
            "validator_trust": u8::from(own.on_chain == OnChain::Sound),
            "active": own.on_chain != OnChain::Silent,
            "last_update": last_update,
            "registered_at_block": registered,
        })
    }
}
