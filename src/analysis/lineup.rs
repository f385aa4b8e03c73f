//! The subnet's validators, each once, from the chain, the API and what earlier runs have seen.

use jiff::Timestamp;

use super::liveness::Liveness;
use super::votes::Identity;
use crate::address::Address;
use crate::chain::state::{Acquaintance, ChainState, Neuron};
use crate::chain::{BLOCK_SECONDS, BLOCKS_A_DAY};
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::subnet::Subnet;
use crate::subnet::lookup::{WhichValidator, Who};
use crate::subnet::validators::Validator;
use crate::time;

/// How long a validator's leaving is news. After that it is judged only if it is asked about.
const NEWS_BLOCKS: u64 = BLOCKS_A_DAY;
/// How long one that has left can still be asked about by name.
const REMEMBERED_BLOCKS: u64 = 90 * BLOCKS_A_DAY;

pub struct Lineup<'a> {
    subnet: &'a Subnet,
    /// Largest stake first.
    members: Vec<Member<'a>>,
}

pub struct Member<'a> {
    /// Its present hotkey, and the UID that it holds or last held.
    pub identity: Identity,
    pub former_hotkeys: Vec<Hotkey>,
    /// Its row in the API's list.
    pub listed: Option<&'a Validator>,
    /// `None` if it holds no UID, or if the chain was not read.
    pub neuron: Option<&'a Neuron>,
    /// When another took its UID.
    pub left_at_block: Option<u64>,
    /// False for one that stopped validating a while ago.
    pub is_current: bool,
}

/// A validator that the API or an earlier run tells of.
struct Mention<'a> {
    identity: Identity,
    listed: Option<&'a Validator>,
    seen: Option<&'a Acquaintance>,
}

impl<'a> Lineup<'a> {
    pub fn of(subnet: &'a Subnet) -> Self {
        let mut lineup = Self {
            subnet,
            members: Vec::new(),
        };
        let Some(chain) = subnet.chain() else {
            lineup.add_listed();
            return lineup;
        };

        for neuron in chain.neurons.iter().filter(|it| is_at_work(chain, it)) {
            lineup.member_for(neuron).is_current = true;
        }

        let rows = subnet.validators().iter();
        for row in rows.chain(&subnet.replaced_validators) {
            let address = row.hotkey.as_str().parse().ok();
            let mut seen = chain.acquaintances.iter();
            let mention = Mention {
                identity: identity_of(row),
                listed: Some(row),
                seen: seen.find(|it| Some(it.hotkey) == address),
            };
            lineup.add(mention, chain);
        }
        for seen in &chain.acquaintances {
            let identity = Identity {
                hotkey: seen.hotkey.into(),
                uid: seen.uid,
                name: seen.name.clone(),
            };
            let mention = Mention {
                identity,
                listed: None,
                seen: Some(seen),
            };
            lineup.add(mention, chain);
        }

        let stake = |member: &Member<'_>| member.neuron.and_then(|neuron| neuron.stake);
        lineup
            .members
            .sort_by_key(|it| std::cmp::Reverse(stake(it)));
        lineup
    }

    /// With no chain to go by, they are the API's.
    fn add_listed(&mut self) {
        for row in self.subnet.validators() {
            let replaced = self.subnet.replaced_validators.iter();
            let former = replaced.filter(|old| old.uid == row.uid);
            self.members.push(Member {
                former_hotkeys: former.map(|old| old.hotkey.clone()).collect(),
                listed: Some(row),
                is_current: true,
                ..Member::unregistered(identity_of(row))
            });
        }
    }

    fn add(&mut self, mention: Mention<'a>, chain: &'a ChainState) {
        let now = self.subnet.now;
        let Mention {
            identity,
            listed,
            seen,
        } = &mention;

        let member = match mention.neuron(chain, now) {
            Some(neuron) => self.member_for(neuron),
            None => self.departed(&mention, chain),
        };
        let former = seen.iter().flat_map(|it| &it.former_hotkeys);
        for hotkey in former
            .map(|it| Hotkey::from(*it))
            .chain([identity.hotkey.clone()])
        {
            if !member.goes_by(&hotkey) {
                member.former_hotkeys.push(hotkey);
            }
        }

        // The API's name comes first, then the chain's, and then the last that was seen.
        let name = &mut member.identity.name;
        if let Some(row) = listed.filter(|_| member.listed.is_none()) {
            *name = row.name.clone().or(name.take());
            member.listed = Some(row);
            member.is_current |= Liveness::of(row, now) != Liveness::Offline;
        }
        *name = name.take().or(identity.name.clone());
    }

    fn member_for(&mut self, neuron: &'a Neuron) -> &mut Member<'a> {
        let identity = Identity {
            hotkey: neuron.hotkey.into(),
            uid: Some(neuron.uid),
            name: neuron.name.clone(),
        };
        let member = self.entry(identity);
        member.neuron = Some(neuron);
        member
    }

    fn departed(&mut self, mention: &Mention<'a>, chain: &ChainState) -> &mut Member<'a> {
        let holder = mention.identity.uid.and_then(|uid| chain.neuron(uid));
        let known = mention.seen.and_then(|seen| seen.left_at_block);
        let left_at = known.or(holder.and_then(|holder| holder.registered_at_block));

        let member = self.entry(mention.identity.clone());
        member.left_at_block = member.left_at_block.or(left_at);
        member.is_current |= left_at.is_some_and(|at| chain.block.saturating_sub(at) < NEWS_BLOCKS);
        member
    }

    fn entry(&mut self, identity: Identity) -> &mut Member<'a> {
        let is_same = |member: &Member<'_>| member.identity.hotkey == identity.hotkey;
        let place = self.members.iter().position(is_same).unwrap_or_else(|| {
            self.members.push(Member::unregistered(identity));
            self.members.len() - 1
        });
        &mut self.members[place]
    }

    /// Has `hotkey` judged, whether or not it is at work, and returns the hotkey that it has now.
    /// It fails for one that holds a UID and has never been a validator.
    pub fn ask_about(&mut self, hotkey: &Hotkey) -> Result<Hotkey> {
        if let Some(member) = self.members.iter_mut().find(|it| it.goes_by(hotkey)) {
            member.is_current = true;
            return Ok(member.identity.hotkey.clone());
        }
        let Some(chain) = self.subnet.chain() else {
            // A filter on a hotkey that no finding can be about would pass for ever.
            if self.subnet.validators.known().is_some() {
                self.subnet.require_validator(hotkey)?;
            }
            return Ok(hotkey.clone());
        };

        let mention = Mention {
            identity: Identity::of(hotkey, &[]),
            listed: None,
            seen: None,
        };
        if let Some(neuron) = mention.neuron(chain, self.subnet.now)
            && !chain.validates(neuron)
            && chain.weights.is_some()
        {
            return Err(no_validator(neuron));
        }
        self.add(mention, chain);
        self.ask_about(hotkey)
    }

    pub fn all(&self) -> &[Member<'a>] {
        &self.members
    }

    /// Those to list and to judge.
    pub fn current(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members.iter().filter(|member| member.is_current)
    }

    pub fn find(&self, hotkey: &Hotkey) -> Option<&Member<'a>> {
        self.members.iter().find(|member| member.goes_by(hotkey))
    }

    /// The names of any hotkey, be it a validator's or not.
    pub fn identity(&self, hotkey: &Hotkey) -> Identity {
        let member = self.find(hotkey).map(|member| member.identity.clone());
        member.unwrap_or_else(|| Identity::of(hotkey, &[]))
    }

    pub fn identity_of(&self, neuron: &Neuron) -> Identity {
        let mut known = self.members.iter();
        match known.find(|it| it.neuron.is_some_and(|own| own.uid == neuron.uid)) {
            Some(member) => member.identity.clone(),
            None => Identity {
                hotkey: neuron.hotkey.into(),
                uid: Some(neuron.uid),
                name: neuron.name.clone(),
            },
        }
    }

    /// The hotkey of the validator that a user means.
    pub fn hotkey_of(&self, which: &WhichValidator) -> Result<Hotkey> {
        let chain = self.subnet.chain();
        let uid = match which {
            WhichValidator::Exactly(Who::Hotkey(address)) => return Ok((*address).into()),
            _ if chain.is_none()
                && let Err(error) = self.subnet.validators.require() =>
            {
                return Err(error);
            }
            WhichValidator::Named(name) => return self.by_name(name),
            WhichValidator::Exactly(Who::Uid(uid)) => *uid,
        };

        let holders = self.members.iter();
        let holders = holders.filter(|member| member.identity.uid == Some(uid));
        let latest =
            holders.max_by_key(|it| (it.is_current, it.neuron.is_some(), it.left_at_block));
        let holder = chain.and_then(|chain| Some((chain, chain.neuron(uid)?)));
        match (latest, holder) {
            (Some(member), _) => Ok(member.identity.hotkey.clone()),
            (None, Some((chain, neuron))) if chain.validates(neuron) => Ok(neuron.hotkey.into()),
            (None, Some((_, neuron))) => Err(no_validator(neuron)),
            (None, None) => Err(Error::not_found(format!("no validator has UID {uid}"))
                .hint("`trajrl status` lists the validators")),
        }
    }

    /// Validators name themselves, so two can have one name, and neither is then taken for the other.
    fn by_name(&self, wanted: &str) -> Result<Hotkey> {
        let plain_wanted = plain(wanted);
        let named = self.members.iter();
        let named: Vec<_> = named
            .filter_map(|it| Some((plain(it.identity.name.as_ref()?), it)))
            .collect();

        let mut matches = named.clone();
        matches.retain(|(name, _)| name.contains(&plain_wanted));
        if matches.iter().any(|(name, _)| *name == plain_wanted) {
            matches.retain(|(name, _)| *name == plain_wanted);
        }
        if matches.iter().any(|(_, member)| member.is_current) {
            matches.retain(|(_, member)| member.is_current);
        }

        let list = |members: &[(String, &Member<'_>)]| {
            let described = members.iter().map(|(_, Member { identity, .. })| {
                let place = identity.hotkey.label(identity.uid);
                format!("{} ({place})", identity.label())
            });
            described.collect::<Vec<_>>().join(", ")
        };
        match &matches[..] {
            [(_, only)] => Ok(only.identity.hotkey.clone()),
            [] if named.is_empty() => Err(no_names()),
            [] => Err(
                Error::not_found(format!("no validator is called `{wanted}`"))
                    .hint(format!("there are: {}", list(&named))),
            ),
            _ => Err(
                Error::invalid(format!("`{wanted}` could be any of {}", list(&matches)))
                    .hint("give its UID or hotkey"),
            ),
        }
    }

    /// What a later run should know of them.
    pub fn acquaintances(&self) -> Vec<Acquaintance> {
        let block = self.subnet.chain().map_or(0, |chain| chain.block);
        let address = |hotkey: &Hotkey| hotkey.as_str().parse::<Address>().ok();
        let remember = |member: &Member<'_>| {
            let is_recent = |at: u64| block.saturating_sub(at) < REMEMBERED_BLOCKS;
            let is_worth_it =
                member.neuron.is_some() || member.left_at_block.is_some_and(is_recent);
            Some(Acquaintance {
                hotkey: address(&member.identity.hotkey).filter(|_| is_worth_it)?,
                uid: member.identity.uid,
                name: member.identity.name.clone(),
                former_hotkeys: member.former_hotkeys.iter().filter_map(address).collect(),
                registered_at_block: member.neuron.and_then(|it| it.registered_at_block),
                left_at_block: member.left_at_block,
            })
        };

        let mut seen: Vec<_> = self.members.iter().filter_map(remember).collect();
        seen.sort_by_key(|it| it.hotkey);
        seen
    }
}

impl Member<'_> {
    fn unregistered(identity: Identity) -> Self {
        Self {
            identity,
            former_hotkeys: Vec::new(),
            listed: None,
            neuron: None,
            left_at_block: None,
            is_current: false,
        }
    }

    pub fn goes_by(&self, hotkey: &Hotkey) -> bool {
        self.identity.hotkey == *hotkey || self.former_hotkeys.contains(hotkey)
    }
}

impl Mention<'_> {
    /// The neuron that has its hotkey, or that had it before a swap.
    fn neuron<'a>(&self, chain: &'a ChainState, now: Timestamp) -> Option<&'a Neuron> {
        let mut hotkey: Address = self.identity.hotkey.as_str().parse().ok()?;
        for _ in 0..=chain.swaps.len() {
            if let Some(neuron) = chain.neuron_of(hotkey) {
                return Some(neuron);
            }
            let heir = |seen: &&Acquaintance| seen.former_hotkeys.contains(&hotkey);
            if let Some(heir) = chain.acquaintances.iter().find(heir)
                && let Some(neuron) = chain.neuron_of(heir.hotkey)
            {
                return Some(neuron);
            }
            match chain.swaps.iter().find(|(old, _)| *old == hotkey) {
                Some((_, new)) => hotkey = *new,
                None => break,
            }
        }

        // A swap keeps the UID and its registration, where a newcomer registers anew.
        let holder = chain.neuron(self.identity.uid?)?;
        let registered = holder.registered_at_block?;
        if let Some(seen) = self
            .seen
            .filter(|it| it.registered_at_block.or(it.left_at_block).is_some())
        {
            return (seen.registered_at_block == Some(registered)).then_some(holder);
        }
        let age = chain.block.saturating_sub(registered) as f64 * BLOCK_SECONDS;
        let has_set_weights_since = self.listed?.last_set_weights_at? > time::shift(now, -age);
        (has_set_weights_since && chain.validates(holder)).then_some(holder)
    }
}

/// Weights stay in storage long after their setter has lost its permit and given up.
fn is_at_work(chain: &ChainState, neuron: &Neuron) -> bool {
    let has_given_up = neuron.validator_permit == Some(false)
        && chain.blocks_since_update(neuron) > Some(chain.settings.activity_cutoff);
    chain.validates(neuron) && !has_given_up
}

fn identity_of(row: &Validator) -> Identity {
    Identity {
        hotkey: row.hotkey.clone(),
        uid: row.uid,
        name: row.name.clone(),
    }
}

fn no_validator(neuron: &Neuron) -> Error {
    let uid = neuron.uid;
    Error::not_found(format!(
        "UID {uid} is not a validator: it has no weights and no dividends"
    ))
    .hint(format!("`trajrl chain metagraph --uid {uid}` shows it"))
}

fn no_names() -> Error {
    Error::not_found("no names are known, as they come from the API").hint("give its UID or hotkey")
}

/// A name as someone would type it: in lower case, with plain spaces, and without the characters
/// that only choose how another is drawn.
fn plain(name: &str) -> String {
    let is_unseen = |c: &char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
    let seen: String = name.chars().filter(|c| !is_unseen(c)).collect();
    let words: Vec<_> = seen.split_whitespace().collect();
    words.join(" ").to_lowercase()
}
