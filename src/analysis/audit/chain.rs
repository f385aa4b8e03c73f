//! Judging validators by the chain. Each gets one finding at most, the gravest, since the others
//! tend to follow from it.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::clearance::{Clearances, PERMIT, SILENCE, STRAY_WEIGHTS};
use super::figures::Figures;
use super::{AuditInputs, Finding, FindingKind, pruning};
use crate::address::Address;
use crate::analysis::backing;
use crate::analysis::lineup::{Lineup, Member};
use crate::analysis::standing::Activity;
use crate::chain::state::{ChainState, Neuron, Weight};
use crate::chain::{Alpha, BLOCK_SECONDS, length_of};
use crate::rules::BURN_UID;
use crate::subnet::source::Source;
use crate::text::grouped;

/// A validator in step with the rest has a vtrust of about 1, and loses dividends in proportion to
/// what it lacks.
pub const LOW_VTRUST: f64 = 0.9;
const MOST: f64 = 0.5;
const HARDLY_ANY: f64 = 0.1;
/// One tempo to learn of a new winner, and one to set weights and have consensus count them.
const TEMPOS_TO_CATCH_UP: u64 = 2;
/// A stake within this share of what a permit takes is one unstaking from losing it.
const STAKE_MARGIN: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct OnChain<'a> {
    pub state: &'a ChainState,
    pub lineup: &'a Lineup<'a>,
    pub own_hotkeys: &'a [Address],
}

struct Judge<'a> {
    inputs: &'a AuditInputs<'a>,
    chain: &'a ChainState,
    /// The UIDs that the chain pays, or will pay if no weight changes.
    upheld: HashSet<u16>,
    /// The winner before, while weights may rightly still be on it.
    recent_loser: Option<u16>,
    /// The stake that it takes to have a permit.
    permit_stake: Option<f64>,
}

pub fn check(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    let Some(on_chain) = inputs.chain else {
        return Vec::new();
    };
    let judge = Judge::new(inputs, on_chain.state);

    let mut findings = Vec::new();
    for member in on_chain.lineup.current() {
        findings.extend(judge.fault(member).map(|it| it.about(&member.identity)));
    }
    findings.extend(pruning::check(on_chain));
    for finding in &mut findings {
        finding.source = Source::Chain;
    }
    findings
}

/// A graver fault hides the others, so each is cleared only where it could have been seen.
pub(super) fn clear(inputs: &AuditInputs<'_>, cleared: &mut Clearances) {
    let Some(on_chain) = inputs.chain else {
        return;
    };
    let (chain, judge) = (on_chain.state, Judge::new(inputs, on_chain.state));
    for member in on_chain.lineup.all() {
        for (cause, seen) in member
            .neuron
            .map_or(Vec::new(), |it| judge.sound(member, it))
        {
            cleared.add(Source::Chain, cause, &member.identity.hotkey, seen);
        }
    }
    for neuron in &chain.neurons {
        let (cause, seen) = (
            FindingKind::Deregistered.as_str(),
            format!("is registered again, with UID {}", neuron.uid),
        );
        cleared.add(Source::Chain, cause, neuron.hotkey, seen);
    }
    pruning::clear(on_chain, cleared);
}

/// What to say if most of the stake has other weights on chain than the API says.
pub fn api_behind(inputs: &AuditInputs<'_>) -> Option<String> {
    let on_chain = inputs.chain?;
    let judge = Judge::new(inputs, on_chain.state);

    let (mut compared, mut differing) = (0.0, 0.0);
    for member in on_chain.lineup.current() {
        let Some((listed, neuron)) = member.listed.zip(member.neuron) else {
            continue;
        };
        let weights = judge.chain.counted_weights_of(neuron);
        if !listed.targets().is_empty() && !weights.is_empty() {
            let stake = neuron.stake.map_or(0.0, Alpha::whole);
            compared += stake;
            if judge.differs_from(&listed.targets(), neuron, &weights) {
                differing += stake;
            }
        }
    }
    if differing <= MOST * compared {
        return None;
    }

    let claimed = backing::by_targets(inputs.validators, inputs.roster);
    let actual = backing::on_chain(judge.chain, on_chain.lineup, |_| true);
    Some(format!(
        "the API is behind the chain: the validators back UID {}, and not UID {} as it says",
        actual.first()?.uid,
        claimed.first()?.uid
    ))
}

impl<'a> Judge<'a> {
    fn new(inputs: &'a AuditInputs<'a>, chain: &'a ChainState) -> Self {
        let settings = &chain.settings;
        let lag = blocks_to_catch_up(chain) as f64 * BLOCK_SECONDS;

        let mut stakes: Vec<_> = chain.neurons.iter().filter_map(|it| it.stake).collect();
        stakes.sort_by(|a, b| b.cmp(a));
        let runner_up = stakes.get(usize::from(settings.max_validators)).copied();

        Self {
            inputs,
            chain,
            upheld: upheld(chain),
            recent_loser: inputs.recent_loser(lag),
            permit_stake: runner_up.max(settings.stake_threshold).map(Alpha::whole),
        }
    }

    fn fault(&self, member: &Member<'_>) -> Option<Finding> {
        let Some(neuron) = member.neuron else {
            return Some(self.deregistered(member));
        };
        let activity = Activity::of(neuron, self.chain);
        match activity {
            Some(Activity::NoPermit) => return Some(self.without_permit(neuron)),
            Some(Activity::Inactive) => return self.inactive(neuron),
            _ => {}
        }

        let weights = self.chain.counted_weights_of(neuron);
        let faults = [
            self.low_vtrust(neuron, &weights),
            self.mismatch(member, neuron, &weights),
            self.late(neuron)
                .filter(|_| activity == Some(Activity::Late)),
            self.unrevealed(neuron),
            self.unpaid(neuron, &weights),
            self.permit_at_risk(neuron),
        ];
        faults.into_iter().flatten().min_by_key(|it| it.severity)
    }

    /// Each cause of faults that it is seen to be free of, and what shows that.
    fn sound(&self, member: &Member<'_>, neuron: &Neuron) -> Vec<(&'static str, String)> {
        let chain = self.chain;
        let activity = Activity::of(neuron, chain);
        let mut sound = Vec::new();

        if let (Some(true), Some(stake)) = (neuron.validator_permit, neuron.stake)
            && chain.has_whole_settings()
            && self.permit_at_risk(neuron).is_none()
        {
            let stake = grouped(stake.whole(), 0);
            sound.push((PERMIT, format!("has a permit, and a stake of {stake}")));
        }
        if let (Some(Activity::Active), Some(blocks)) =
            (activity, chain.blocks_since_update(neuron))
        {
            sound.push((SILENCE, format!("set weights {} ago", length_of(blocks))));
        }

        let weights = chain.counted_weights_of(neuron);
        if let Some(vtrust) = neuron.validator_trust.filter(|it| *it >= LOW_VTRUST)
            && activity.is_some_and(Activity::counts)
            && chain.weights.is_some()
            && chain.pending_commits.is_some()
            && self.mismatch(member, neuron, &weights).is_none()
            && self
                .unrevealed(neuron)
                .or(self.unpaid(neuron, &weights))
                .is_none()
        {
            sound.push((STRAY_WEIGHTS, format!("has a vtrust of {vtrust:.2}")));
        }
        sound
    }

    fn time_of(&self, block: u64) -> Timestamp {
        self.chain.time_of(block).unwrap_or(self.inputs.now)
    }

    fn deregistered(&self, member: &Member<'_>) -> Finding {
        let holder = member.identity.uid.and_then(|uid| self.chain.neuron(uid));
        let detail = match holder.zip(member.left_at_block) {
            Some((Neuron { uid, hotkey, .. }, block)) => {
                format!("it was deregistered at block {block}, and {hotkey} now holds UID {uid}")
            }
            None => format!(
                "it holds no UID on subnet {}: it was deregistered, or never registered",
                self.chain.netuid
            ),
        };
        let figures = Figures::Deregistration {
            block: member.left_at_block,
            holder: holder.map(|holder| holder.hotkey),
        };
        Finding::new(FindingKind::Deregistered, detail, figures)
            .since(member.left_at_block.map(|block| self.time_of(block)))
            .next_step("check the hotkey; it can set no weights until it is registered")
    }

    fn without_permit(&self, neuron: &Neuron) -> Finding {
        let mut detail = "it has no validator permit, so its weights count for nothing".to_owned();
        if let Some((stake, needed)) = neuron.stake.map(Alpha::whole).zip(self.permit_stake) {
            let (stake, needed) = (grouped(stake, 0), grouped(needed, 0));
            detail += &format!("; its stake is {stake}, and a permit takes {needed}");
        }
        let figures = Figures::NoPermit {
            validator_permit: false,
            stake: neuron.stake,
        };
        Finding::new(FindingKind::InactiveOnChain, detail, figures)
            .next_step("add stake to its hotkey; permits are reassigned when each tempo ends")
    }

    fn inactive(&self, neuron: &Neuron) -> Option<Finding> {
        let age = length_of(self.chain.blocks_since_update(neuron)?);
        let detail =
            format!("its last weights on chain are {age} old, so consensus ignores its stake");
        self.about_its_update(FindingKind::InactiveOnChain, detail, neuron)
    }

    fn late(&self, neuron: &Neuron) -> Option<Finding> {
        let blocks = self.chain.blocks_since_update(neuron)?;
        let detail = format!(
            "it last set weights {} ago, and will be inactive in {} unless it sets them",
            length_of(blocks),
            length_of(self.chain.settings.activity_cutoff.saturating_sub(blocks))
        );
        let finding = self.about_its_update(FindingKind::StaleWeights, detail, neuron)?;
        Some(finding.error_only_if(false))
    }

    fn about_its_update(
        &self,
        kind: FindingKind,
        detail: String,
        neuron: &Neuron,
    ) -> Option<Finding> {
        let figures = Figures::LastUpdate {
            blocks_since_update: self.chain.blocks_since_update(neuron),
            activity_cutoff: self.chain.settings.activity_cutoff,
        };
        let finding = Finding::new(kind, detail, figures)
            .since(Some(self.time_of(neuron.last_update?)))
            .next_step("look in its log for why setting weights fails");
        Some(finding)
    }

    /// Whether most of its weight is on UIDs that it has good reason to back.
    fn is_in_step(&self, weights: &[Weight], least: f64) -> bool {
        let seat = self.inputs.seat.and_then(|seat| seat.uid);
        let is_changing_seat = self.recent_loser.is_some();
        let is_sound = |uid| {
            self.upheld.contains(&uid)
                || (is_changing_seat && [self.recent_loser, seat].contains(&Some(uid)))
        };
        share_on(weights, is_sound) >= least
    }

    fn low_vtrust(&self, neuron: &Neuron, weights: &[Weight]) -> Option<Finding> {
        let vtrust = neuron.validator_trust.filter(|it| *it < LOW_VTRUST)?;

        // The last tempo did not count it, or came while the seat was changing hands.
        let was_out = neuron.active == Some(false) || self.recent_loser.is_some();
        if was_out && (self.chain.weights.is_none() || self.is_in_step(weights, LOW_VTRUST)) {
            return None;
        }

        let mut detail = format!(
            "its vtrust is {vtrust:.2}, so it stands to lose about {:.0}% of its dividends",
            (1.0 - vtrust) * 100.0
        );
        if let Some(first) = weights.first().filter(|it| !self.upheld.contains(&it.uid)) {
            detail += &format!("; {}, which is paid nothing", where_it_is(first));
        }
        let figures = Figures::Vtrust {
            validator_trust: vtrust,
        };
        let finding = Finding::new(FindingKind::LowVtrust, detail, figures)
            .error_only_if(vtrust < MOST)
            .next_step("compare its weights with the others' in `trajrl chain weights`");
        Some(finding)
    }

    /// Whether its weights on chain are not on the UIDs that it has `claimed` to the API.
    fn differs_from(&self, claimed: &[u16], neuron: &Neuron, weights: &[Weight]) -> bool {
        let mut allowed = claimed.to_vec();
        allowed.extend(self.recent_loser);

        // Nothing dates the start of a burn, so a commit on its way gets the benefit of the doubt.
        let has_commit = self
            .chain
            .commits_of(neuron)
            .is_some_and(|it| !it.is_empty());
        if has_commit && claimed == [BURN_UID] {
            allowed.extend(self.inputs.seat.and_then(|seat| seat.uid));
        }
        share_on(weights, |uid| allowed.contains(&uid)) <= MOST
    }

    /// One that is in step with the chain is not at fault for what the API says of it.
    fn mismatch(
        &self,
        member: &Member<'_>,
        neuron: &Neuron,
        weights: &[Weight],
    ) -> Option<Finding> {
        let claimed = member.listed?.targets();
        if claimed.is_empty()
            || self.chain.weights.is_none()
            || self.inputs.is_left_to_chain()
            || self.is_in_step(weights, MOST)
            || !self.differs_from(&claimed, neuron, weights)
        {
            return None;
        }

        let named: Vec<_> = claimed.iter().map(u16::to_string).collect();
        let detail = format!(
            "it tells the API that it backs UID {}, but on chain {}",
            named.join(", "),
            weights
                .first()
                .map_or("it has no weights".to_owned(), where_it_is)
        );
        let on_chain: Vec<_> = weights.iter().map(|it| (it.uid, it.share)).collect();
        let figures = Figures::Mismatch {
            targets: claimed,
            on_chain,
        };
        let finding = Finding::new(FindingKind::WeightsMismatch, detail, figures).next_step(
            "check that its commits are revealed, and that no other program uses its hotkey",
        );
        Some(finding)
    }

    fn unrevealed(&self, neuron: &Neuron) -> Option<Finding> {
        let oldest = *self.chain.commits_of(neuron)?.first()?;
        let age = self.chain.block.saturating_sub(oldest.block);
        if age <= blocks_to_catch_up(self.chain) {
            return None;
        }

        let detail = format!(
            "the weights that it committed {} ago have not been revealed, so its older weights \
             are still in force",
            length_of(age)
        );
        let finding = Finding::new(
            FindingKind::UnrevealedCommit,
            detail,
            Figures::Commit(oldest),
        )
        .since(Some(self.time_of(oldest.block)))
        .next_step("update its Bittensor library, and check its machine's clock");
        Some(finding)
    }

    /// What will be low vtrust once the tempo ends.
    fn unpaid(&self, neuron: &Neuron, weights: &[Weight]) -> Option<Finding> {
        let stored = self.chain.weights_of(neuron);
        let first = stored.first()?;
        if self.upheld.is_empty() || self.is_in_step(weights, HARDLY_ANY) {
            return None;
        }

        let why = match weights.iter().any(|weight| weight.uid == first.uid) {
            true => "which is paid nothing",
            false => {
                "but the chain ignores that weight, as happens once a UID passes to another hotkey"
            }
        };
        let detail = format!("{}, {why}", where_it_is(first));
        let figures = Figures::Unpaid {
            uid: first.uid,
            share: first.share,
        };
        let finding = Finding::new(FindingKind::UnpaidWeights, detail, figures)
            .next_step("compare its weights with the others' in `trajrl chain weights`");
        Some(finding)
    }

    fn permit_at_risk(&self, neuron: &Neuron) -> Option<Finding> {
        let (stake, needed) = (neuron.stake?.whole(), self.permit_stake?);
        if stake >= needed * (1.0 + STAKE_MARGIN) || neuron.hotkey == self.chain.owner_hotkey {
            return None;
        }

        let outlook = match stake < needed {
            true => "it will lose its permit when the tempo ends",
            false => "it is close to losing its permit",
        };
        let detail = format!(
            "{outlook}: its stake is {}, and a permit takes {}",
            grouped(stake, 0),
            grouped(needed, 0)
        );
        let figures = Figures::Margin {
            stake: neuron.stake,
            needed,
        };
        let finding = Finding::new(FindingKind::PermitAtRisk, detail, figures)
            .next_step("add stake to its hotkey");
        Some(finding)
    }
}

/// For how long the chain may rightly show weights that a validator has since replaced.
fn blocks_to_catch_up(chain: &ChainState) -> u64 {
    let commit_reveal = chain.settings.commit_reveal;
    let sealed = if commit_reveal.enabled {
        commit_reveal.period
    } else {
        0
    };
    let tempos = sealed.saturating_add(TEMPOS_TO_CATCH_UP);
    tempos.saturating_mul(chain.settings.tempo)
}

/// The UIDs that had incentive in the last tempo, and those that most of the stake backs now.
fn upheld(chain: &ChainState) -> HashSet<u16> {
    let mut total = 0.0;
    let mut behind = HashMap::<u16, f64>::new();
    for neuron in &chain.neurons {
        let weights = chain.counted_weights_of(neuron);
        if !weights.is_empty() && Activity::of(neuron, chain).is_some_and(Activity::counts) {
            let stake = neuron.stake.map_or(0.0, Alpha::whole);
            total += stake;
            for weight in weights {
                *behind.entry(weight.uid).or_default() += stake;
            }
        }
    }

    behind.retain(|_, stake| *stake > MOST * total);
    let paid = chain.neurons.iter().filter(|it| it.incentive > Some(0.0));
    paid.map(|it| it.uid).chain(behind.into_keys()).collect()
}

fn share_on(weights: &[Weight], is_wanted: impl Fn(u16) -> bool) -> f64 {
    let wanted = weights.iter().filter(|weight| is_wanted(weight.uid));
    wanted.map(|weight| weight.share).sum()
}

fn where_it_is(weight: &Weight) -> String {
    let percent = weight.share * 100.0;
    format!("{percent:.0}% of its weight is on UID {}", weight.uid)
}
