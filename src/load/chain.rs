//! Reading a subnet from the chain, all at one final block.

use std::sync::Arc;

use futures_util::future::OptionFuture;

use super::Sources;
use super::choice::{ChainChoice, IfNotMain};
use super::completion::KnownNames;
use crate::analysis::lineup::Lineup;
use crate::cache::{Cache, Shelf};
use crate::chain::state::{Acquaintance, ChainState};
use crate::chain::{Block, ChainLook, ChainReader, MAIN_GENESIS};
use crate::error::{Absent, Error, Result};
use crate::gaps::{Subject, WarningKind};
use crate::rules;
use crate::subnet::chain::{BlockStamp, Commitments, require_recent};
use crate::subnet::lookup::Who;
use crate::subnet::{Fact, Subnet};

impl Sources {
    /// The subnet on chain. It is read once.
    pub async fn chain(&self) -> Fact<Arc<ChainState>> {
        let Some(choice) = &self.choice.chain else {
            return Fact::NotOffered;
        };
        let read = || Box::pin(self.read_chain(choice));
        let state = match self.chain.get_or_init(read).await {
            Ok(state) => state.clone(),
            Err(error) => return Fact::of(Subject::Chain, Err(error.clone())),
        };

        if let IfNotMain::Chain(reason) = &choice.if_not_main
            && state.genesis != MAIN_GENESIS
        {
            self.warn(WarningKind::SourceLeftOut, reason);
            return Fact::NotOffered;
        }
        if !choice.takes_any_age
            && let Err(error) = require_recent(state.made_at, self.now())
        {
            return Fact::of(Subject::Chain, Err(error));
        }

        if !self.choice.is_patient {
            self.api.patience.shorten();
        }
        Fact::Known(state)
    }

    /// Why the API's data must not stand beside `state`, if it must not.
    pub(super) fn reason_to_drop_api(&self, state: &ChainState) -> Option<&str> {
        match &self.choice.chain.as_ref()?.if_not_main {
            IfNotMain::Api(reason) if state.genesis != MAIN_GENESIS => Some(reason),
            _ => None,
        }
    }

    async fn read_chain(&self, choice: &ChainChoice) -> Result<Arc<ChainState>> {
        let (http, netuid) = (&self.api.http, choice.netuid);
        let Some(reader) = &choice.reader else {
            let recording = http.replayed().expect("only a replay has no reader");
            return recording.chain(netuid).map(Arc::new);
        };

        let read = reader.read(async |look| read_state(&look.block, choice).await);
        let mut outcome = self.chain_patience.wait_for(read, &reader.pulse).await;
        if let (Ok(state), Some(cache)) = (&mut outcome, &choice.cache) {
            state.acquaintances = self.acquaintances(state, cache);
        }
        http.record_chain(netuid, outcome.as_ref());
        outcome.map(Arc::new)
    }

    /// Those that were seen on this chain, and then those that only the API has named.
    fn acquaintances(&self, state: &ChainState, cache: &Cache) -> Vec<Acquaintance> {
        let bytes = cache.read(Shelf::Names, &cache_key(state));
        let mut known: Vec<Acquaintance> =
            serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default();
        if state.netuid != rules::NETUID {
            return known;
        }

        for row in KnownNames::read(cache, &self.api.base).validators {
            let Ok(hotkey) = row.hotkey.as_str().parse() else {
                continue;
            };
            let mut same = known.iter_mut();
            match same.find(|it| it.hotkey == hotkey || it.former_hotkeys.contains(&hotkey)) {
                Some(seen) => seen.name = seen.name.take().or(row.name),
                // Its UID may be of another chain.
                None => known.push(Acquaintance {
                    hotkey,
                    uid: row.uid.filter(|_| state.genesis == MAIN_GENESIS),
                    name: row.name,
                    former_hotkeys: Vec::new(),
                    registered_at_block: None,
                    left_at_block: None,
                }),
            }
        }
        known
    }

    /// Keeps the subnet's validators for later runs, which can then name one that has left.
    pub(super) fn remember_validators(&self, subnet: &Subnet) {
        let choice = self.choice.chain.as_ref();
        let (Some(state), Some(cache)) = (subnet.chain(), choice.and_then(|it| it.cache.as_ref()))
        else {
            return;
        };

        let seen = Lineup::of(subnet).acquaintances();
        if seen != state.acquaintances
            && require_recent(state.made_at, subnet.now).is_ok()
            && let Ok(bytes) = serde_json::to_vec(&seen)
        {
            cache.write(Shelf::Names, &cache_key(state), &bytes);
        }
    }
}

/// The subnet at `block`, with whatever else `choice` wants.
pub async fn read_state(block: &Block, choice: &ChainChoice) -> Result<ChainState> {
    let hyperparameters = async {
        let is_wanted = choice.wants_hyperparameters;
        OptionFuture::from(is_wanted.then(|| block.hyperparameters(choice.netuid))).await
    };
    let (state, hyperparameters) = tokio::join!(block.state(choice.netuid), hyperparameters);
    let mut state = state?;
    match hyperparameters.transpose() {
        Ok(all) => state.hyperparameters = all,
        Err(error) => state.note_unread("the owner's settings", &error),
    }

    let hotkey_of = |who: &Who| match who {
        Who::Hotkey(hotkey) => Some(*hotkey),
        Who::Uid(uid) => state.neuron(*uid).map(|neuron| neuron.hotkey),
    };
    let hotkeys: Vec<_> = choice.holders.iter().filter_map(hotkey_of).collect();
    if !hotkeys.is_empty() {
        match block.holdings(&state, &hotkeys).await {
            Ok(holdings) => state.holdings = holdings,
            Err(error) => state.note_unread("your stakes", &error),
        }
    }
    Ok(state)
}

/// The subnet of `present` as it was at an earlier block.
pub async fn earlier_state(
    look: &ChainLook,
    number: u64,
    present: &ChainState,
    choice: &ChainChoice,
) -> Result<ChainState> {
    if number < present.registered_at_block {
        let (netuid, start) = (present.netuid, present.registered_at_block);
        let message = format!("subnet {netuid} was registered only at block {start}");
        return Err(Error::absent(Absent::OnChain, message).hint("choose a later start"));
    }
    Box::pin(read_state(&look.numbered(number).await?, choice)).await
}

fn cache_key(state: &ChainState) -> String {
    format!("validators of {} on {}", state.netuid, state.genesis)
}

/// It fails if `uid` is one that the subnet does not have.
pub async fn commitments(
    reader: &ChainReader,
    netuid: u16,
    uid: Option<u16>,
) -> Result<Commitments> {
    let read = async |ChainLook { block, .. }: &ChainLook| {
        let has_uid = async { Some(block.require_uid(netuid, uid?).await) };
        let (exists, has_uid, rows, block) = tokio::join!(
            block.require_subnet(netuid),
            has_uid,
            block.commitments(netuid),
            stamp(block)
        );
        exists?;
        has_uid.transpose()?;
        Ok(Commitments {
            netuid,
            block,
            rows: rows?,
        })
    };
    reader.read(read).await
}

pub(super) async fn stamp(block: &Block) -> BlockStamp {
    BlockStamp {
        number: block.number(),
        made_at: block.time().await,
    }
}
