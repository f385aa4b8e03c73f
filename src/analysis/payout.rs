//! Whom the chain pays, and what it burns, at the rate of the last tempo.
//!
//! A day's amount is an estimate: the last tempo's emission, times the tempos in a day.

use schemars::JsonSchema;
use serde::Serialize;

use super::lineup::Lineup;
use super::votes::Identity;
use crate::chain::state::{ChainState, Neuron};
use crate::chain::{Alpha, BLOCKS_A_DAY};
use crate::stats;
use crate::text::grouped;

/// A share that would be shown as 100.0%.
pub const ALL: f64 = 0.9995;
/// Scores have 16 bits, so a smaller share of the dividends says little of their sum.
const TELLING_SHARE: f64 = 0.01;

/// Whom the chain pays and what it burns, at the last tempo's rate.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Payout {
    /// The share of the miners' emission that reached nobody in the last tempo, from 0 to 1.
    pub burned_share: Option<f64>,
    /// The miners' emission that reaches nobody, in alpha a day at the last tempo's rate.
    pub burned_per_day: Option<Alpha>,
    /// Whether the chain recycles the emission that reaches nobody, instead of burning it.
    pub is_recycled: bool,
    /// The share of its TAO emission that the subnet keeps after the cut for burning, from 0 to 1.
    /// Null if unknown, or if the chain's runtime makes no such cut.
    pub tao_emission_kept: Option<f64>,
    /// The miners that the last tempo paid, largest share first, without the subnet's owner.
    /// Null if the node does not give every miner's incentive.
    pub paid: Option<Vec<Payee>>,
}

/// A miner that the last tempo paid.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Payee {
    #[serde(flatten)]
    pub miner: Identity,
    /// Its share of the miners' emission, from 0 to 1. The whole includes what is burned.
    pub share: f64,
    /// What it is paid as a miner, in alpha a day at the last tempo's rate.
    pub alpha_per_day: Option<Alpha>,
}

/// What one hotkey gets. For a validator it includes its stakers' part.
#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub struct Earnings {
    /// What it earns as a validator and a miner, in alpha a day at the last tempo's rate.
    /// It includes its stakers' part, but not what is burned or the owner's cut.
    pub alpha_per_day: Option<Alpha>,
    /// The part of `alpha_per_day` that it earns as a validator, in alpha a day.
    pub dividends_per_day: Option<Alpha>,
    /// Its miner's emission that is burned, in alpha a day. 0 unless it is the subnet owner's.
    pub burned_per_day: Option<Alpha>,
    /// The subnet owner's cut, in alpha a day. Null for any but the owner's own hotkey.
    pub owner_cut_per_day: Option<Alpha>,
}

/// How the last tempo's emission was shared out, before any was burned.
#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct EmissionSplit {
    /// The subnet owner's share of all emission, from 0 to 1.
    pub owner: f64,
    /// The miners' share of all emission, from 0 to 1, including what is burned.
    pub miners: f64,
    /// The share of all emission that goes to validators and their stakers, from 0 to 1.
    pub validators: f64,
}

/// How the last tempo's emission was shared between miners and validators. The chain stores only
/// each neuron's sum, and from spec 481 the owner chooses the split.
pub struct Emission<'a> {
    chain: &'a ChainState,
    /// In alpha, as is the miners' part of it.
    total: f64,
    to_miners: f64,
}

impl<'a> Emission<'a> {
    pub fn of(chain: &'a ChainState) -> Self {
        let neurons = || chain.neurons.iter();
        let alpha = |neuron: &Neuron| neuron.emission.map_or(0.0, Alpha::whole);
        let total: f64 = neurons().map(alpha).sum();

        // Neurons that have only one kind of score show what the whole of that kind is worth.
        let worth = |score: fn(&Neuron) -> Option<f64>, other: fn(&Neuron) -> Option<f64>| {
            let pure = || neurons().filter(|neuron| other(neuron) == Some(0.0));
            let share: f64 = pure().filter_map(score).sum();
            (share >= TELLING_SHARE).then(|| pure().map(alpha).sum::<f64>() / share)
        };
        let to_miners = worth(|it| it.incentive, |it| it.dividends);
        let to_validators = worth(|it| it.dividends, |it| it.incentive);

        let to_miners = to_miners.or(to_validators.map(|theirs| total - theirs));
        Self {
            chain,
            total,
            to_miners: to_miners.unwrap_or(total / 2.0).max(0.0),
        }
    }

    /// The part of its emission that it got as a miner, in alpha.
    fn incentive(&self, neuron: &Neuron) -> Option<f64> {
        let emission = neuron.emission?.whole();
        Some(match (neuron.incentive?, neuron.dividends?) {
            (0.0, _) => 0.0,
            (_, 0.0) => emission,
            (incentive, _) => emission.min(incentive * self.to_miners),
        })
    }

    /// What it was credited in the last tempo, in alpha: all but what was burned.
    fn earned(&self, neuron: &Neuron) -> Option<f64> {
        Some(neuron.emission?.whole() - self.burned(neuron)?)
    }

    /// What was staked to it in the last tempo, in alpha: what it earned, and the owner's cut.
    pub fn credited(&self, neuron: &Neuron) -> Option<f64> {
        let is_owner = neuron.hotkey == self.chain.owner_hotkey;
        Some(self.earned(neuron)? + if is_owner { self.owner_cut()? } else { 0.0 })
    }

    /// What miners were paid in the last tempo, and what validators were, in alpha.
    pub fn paid_to_each_side(&self) -> Option<(f64, f64)> {
        let (mut miners, mut validators) = (0.0, 0.0);
        for neuron in &self.chain.neurons {
            let incentive = self.incentive(neuron)?;
            miners += incentive - self.burned(neuron)?;
            validators += neuron.emission?.whole() - incentive;
        }
        Some((miners, validators))
    }

    /// How the last tempo's emission was shared out, before any was burned.
    pub fn split(&self) -> Option<EmissionSplit> {
        let owner = self.chain.settings.owner_cut?;
        let miners = (1.0 - owner) * (self.to_miners / self.total).min(1.0);
        (self.total > 0.0).then(|| EmissionSplit {
            owner: stats::round(owner),
            miners: stats::round(miners),
            validators: stats::round(1.0 - owner - miners),
        })
    }

    fn burned(&self, neuron: &Neuron) -> Option<f64> {
        if !self.chain.is_owners(neuron) {
            return Some(0.0);
        }
        self.incentive(neuron)
    }

    /// What the owner got in the last tempo, beside the neurons' emission.
    fn owner_cut(&self) -> Option<f64> {
        let (settings, made) = (&self.chain.settings, self.chain.alpha_per_block);
        let cut = settings.owner_cut?;
        if made == Alpha::ZERO {
            return (cut < 1.0).then(|| self.total * cut / (1.0 - cut));
        }
        Some(made.whole() * settings.tempo as f64 * cut)
    }

    fn per_day(&self, each_tempo: Option<f64>) -> Option<Alpha> {
        let tempo = Some(self.chain.settings.tempo).filter(|tempo| *tempo > 0)?;
        let alpha = each_tempo? * BLOCKS_A_DAY as f64 / tempo as f64;
        Some(Alpha::nearest(alpha))
    }

    pub fn earnings(&self, neuron: &Neuron) -> Earnings {
        let emission = neuron.emission.map(Alpha::whole);
        let dividends = emission.zip(self.incentive(neuron));
        let is_owner = neuron.hotkey == self.chain.owner_hotkey;
        Earnings {
            alpha_per_day: self.per_day(self.earned(neuron)),
            dividends_per_day: self.per_day(dividends.map(|(all, incentive)| all - incentive)),
            burned_per_day: self.per_day(self.burned(neuron)),
            owner_cut_per_day: self.per_day(self.owner_cut().filter(|_| is_owner)),
        }
    }

    /// Its part of the miners' emission, whether that is paid or burned.
    pub fn share(&self, neuron: &Neuron) -> Option<f64> {
        let all = self.chain.neurons.iter().map(|neuron| neuron.incentive);
        let total = all.sum::<Option<f64>>()?;
        Some(stats::round(
            neuron.incentive? / total.max(f64::MIN_POSITIVE),
        ))
    }

    /// What it is paid as a miner.
    pub fn paid_per_day(&self, neuron: &Neuron) -> Option<Alpha> {
        self.per_day(Some(self.incentive(neuron)? - self.burned(neuron)?))
    }
}

/// Those that the last tempo paid as miners, and any whose incentive is not known.
pub fn paid_miners(chain: &ChainState) -> impl Iterator<Item = &Neuron> {
    let neurons = chain.neurons.iter();
    neurons.filter(|it| it.incentive != Some(0.0) && !chain.is_owners(it))
}

/// The part of the miners' emission that reached nobody in the last tempo.
pub fn burned_share(chain: &ChainState) -> Option<f64> {
    let by_incentive = || {
        let (mut burned, mut total) = (0.0, f64::MIN_POSITIVE);
        for neuron in &chain.neurons {
            neuron.coldkey?;
            total += neuron.incentive?;
            burned += neuron
                .incentive
                .filter(|_| chain.is_owners(neuron))
                .unwrap_or(0.0);
        }
        Some(stats::round(burned / total))
    };
    chain.miner_burned.or_else(by_incentive)
}

impl Payout {
    pub fn of(chain: &ChainState, lineup: &Lineup<'_>) -> Self {
        let emission = Emission::of(chain);
        let burned_share = burned_share(chain);
        let burned = chain.neurons.iter().map(|neuron| emission.burned(neuron));

        let payee = |neuron| {
            Some(Payee {
                miner: lineup.identity_of(neuron),
                share: emission.share(neuron)?,
                alpha_per_day: emission.paid_per_day(neuron),
            })
        };
        let mut paid: Option<Vec<_>> = paid_miners(chain).map(payee).collect();
        if let Some(paid) = &mut paid {
            paid.sort_by(|a, b| b.share.total_cmp(&a.share));
        }

        Self {
            burned_share,
            burned_per_day: emission.per_day(burned.sum()),
            is_recycled: chain.settings.recycles,
            tao_emission_kept: match chain.settings.has_tao_emission {
                Some(true) => burned_share.map(|burned| stats::round(1.0 - burned)),
                Some(false) => Some(0.0),
                None => None,
            },
            paid,
        }
    }

    fn fate(&self) -> &'static str {
        if self.is_recycled {
            "recycled"
        } else {
            "burned"
        }
    }

    /// Who is paid and what is burned, in a sentence.
    pub fn summary(&self) -> String {
        let fate = self.fate();
        let (Some(paid), Some(burned)) = (&self.paid, self.burned_share) else {
            return format!("Who is paid, and what is {fate}, is not known.");
        };
        let total = paid.iter().map(|it| it.alpha_per_day.map(Alpha::whole));
        let rate = match total.sum::<Option<f64>>() {
            Some(alpha) => format!(", {} alpha a day", grouped(alpha, 0)),
            None => String::new(),
        };
        let label = |payee: &Payee| payee.miner.hotkey.label(payee.miner.uid);

        let who = match &paid[..] {
            [] if burned >= ALL => {
                return format!("No miner is paid: all of the miners' emission is {fate}.");
            }
            [] => return "No miner is paid: none had any incentive in the last tempo.".to_owned(),
            [only] => format!(
                "{} is paid {} of the miners' emission{rate}.",
                label(only),
                share_in_words(only.share)
            ),
            [first, ..] => format!(
                "{} miners are paid{rate}. {} gets the most, {}.",
                paid.len(),
                label(first),
                share_in_words(first.share)
            ),
        };
        match burned {
            0.0 => format!("{who} Nothing is {fate}."),
            _ => format!("{who} {} is {fate}.", share_in_words(burned)),
        }
    }

    /// What the burn means for those who stake. With nothing lost, there is nothing to say.
    pub fn effect_on_tao(&self) -> Option<String> {
        let burned = self.burned_share.unwrap_or(0.0);
        Some(match self.tao_emission_kept {
            Some(0.0) if burned < ALL => "The subnet's TAO emission is switched off.".to_owned(),
            _ if burned == 0.0 => return None,
            Some(_) if burned >= ALL => "As a result, the subnet gets no TAO emission.".to_owned(),
            Some(_) => format!(
                "As a result, the subnet's TAO emission is cut by {}.",
                share_in_words(burned)
            ),
            None => {
                "On this chain's runtime, that does not cut the subnet's TAO emission.".to_owned()
            }
        })
    }
}

fn share_in_words(share: f64) -> String {
    if share >= ALL {
        return "all".to_owned();
    }
    format!("{:.1}%", share * 100.0)
}
