//! What every view of the chain shows.

use crate::reports::chain_block::BlockAge;
use crate::ui::{Page, cell};

/// Goes under the heading, so that an old block is noticed before its figures are believed.
pub fn block_age(page: &mut Page, block: u64, age: &BlockAge) {
    let Some(made_at) = age.block_time else {
        let text = format!("As of block {block}, whose time is unknown.");
        return page.line(cell::styled(text, cell::CAUTION));
    };

    let when = cell::moment(made_at, page.now);
    let text = format!("As of block {block}, made {when}.");
    page.line(match age.block_is_stale {
        Some(false) => cell::styled(text, cell::DIM),
        Some(true) => cell::styled(format!("{text} The node is behind."), cell::BAD),
        None => cell::styled(text, cell::CAUTION),
    });
}
