//! The subnet at two blocks, from the history or from a node that keeps old state.

use jiff::Timestamp;

use super::Sources;
use super::chain::earlier_state;
use crate::analysis::outline::SubnetOutline;
use crate::chain::BLOCK_SECONDS;
use crate::chain::state::ChainState;
use crate::error::{Absent, Error, Result};
use crate::gaps::WarningKind;
use crate::history::History;
use crate::time;

/// How far from the moment that was asked for a block may be, as a share of its age.
const LEEWAY: f64 = 0.1;

/// One end of a period.
#[derive(Clone, Copy)]
pub enum Moment {
    Block(u64),
    Time(Timestamp),
}

/// The subnet at `moment`. `present` is its newest state.
pub async fn outline_at(
    sources: &Sources,
    present: &ChainState,
    moment: Moment,
) -> Result<SubnetOutline> {
    let block = match moment {
        Moment::Block(number) if number > present.block => {
            let message = format!("the newest final block is {}", present.block);
            return Err(Error::not_found(message).hint("give an earlier block"));
        }
        Moment::Block(number) => number,
        Moment::Time(at) => present.block_at(at).ok_or_else(|| {
            Error::unavailable("the node gives no time for its block").hint("give block numbers")
        })?,
    };
    if block == present.block {
        return Ok(SubnetOutline::of(present));
    }

    let leeway = (present.block - block) as f64 * LEEWAY;
    let within = |blocks: u64| {
        let near = |history: &History| history.outline_near(present, block, blocks);
        sources.read_history(near).flatten()
    };
    let near_enough = present.settings.tempo.min(leeway as u64);
    let is_exact = matches!(moment, Moment::Block(_));
    if let Some(stored) = within(if is_exact { 0 } else { near_enough }) {
        return Ok(stored);
    }

    let outline = match from_node(sources, present, block).await {
        Ok(state) => SubnetOutline::of(&state),
        Err(error) => within(near_enough).ok_or_else(|| lacks(block, error))?,
    };
    let is_off = match (moment, outline.made_at) {
        (Moment::Time(wanted), Some(at)) => {
            time::seconds_between(wanted, at).abs() > leeway * BLOCK_SECONDS
        }
        _ => outline.block != block,
    };
    if is_off {
        let at = outline
            .made_at
            .map(|at| format!(", of {}", time::to_minute(at)));
        let (block, at) = (outline.block, at.unwrap_or_default());
        let message = format!("the nearest available block is {block}{at}");
        sources.warn(WarningKind::OtherBlock, message);
    }
    Ok(outline)
}

async fn from_node(sources: &Sources, present: &ChainState, block: u64) -> Result<ChainState> {
    let choice = sources.choice.chain.as_ref();
    let Some((choice, reader)) = choice.and_then(|it| Some((it, it.reader.as_ref()?))) else {
        return Err(Error::unavailable("a recording holds only one block"));
    };
    let read = reader.read(async |look| earlier_state(look, block, present, choice).await);
    read.await
}

fn lacks(block: u64, error: Error) -> Error {
    if !error.is_absent(Absent::OldState) {
        return error;
    }
    Error::unavailable(format!(
        "neither this node nor the history has block {block}"
    ))
    .hint(
        "give an archive node as --network; to keep blocks from now on, run `trajrl history sync` \
         from cron",
    )
}
