//! A full screen of panes, each of which shows a page as any command would build it.
//!
//! It is drawn on a thread of its own, so that no request can keep a key waiting. That thread reads
//! the latest [`Feed`], and sends an [`Order`] for whatever else it wants.

mod arrangement;
mod chrome;
mod cursor;
mod details;
mod drawing;
mod feed;
mod keys;
mod pane;
mod rows;
mod screen;
mod sheet;

use std::collections::HashMap;

use cursor::Cursor;
use details::Details;
pub use details::{Loaded, Order, Request};
pub use feed::{Activity, Feed};
use jiff::Timestamp;
pub use pane::{Freshness, Pane};
pub use screen::Screen;
use sheet::Sheet;
use tokio::sync::mpsc::UnboundedSender;

use super::{Cell, Link};
use crate::gaps::Gaps;

/// The data of one refresh, and how it is shown.
pub trait Panels: Send + Sync + 'static {
    const TABS: &[&str];

    /// When it was loaded, by the clock that its pages count from.
    fn loaded_at(&self) -> Timestamp;
    /// The state of the whole, in a word or two.
    fn verdict(&self) -> Cell;
    /// What changes how every tab reads.
    fn notices(&self, now: Timestamp) -> Vec<Cell>;
    fn gaps(&self) -> &Gaps;
    /// Rows of panes, as a large terminal shows them. A small one stacks them in the same order.
    fn tab(&self, tab: usize, now: Timestamp) -> Vec<Vec<Pane>>;
}

/// What lies over a tab until Esc is pressed.
#[derive(Clone, PartialEq)]
enum Overlay {
    Detail(Link),
    Problems,
    Help,
}

/// Where the user is within a tab or an overlay.
#[derive(Default)]
struct Place {
    /// Of the pane that takes the keys.
    focus: usize,
    is_zoomed: bool,
    /// By the name of their pane.
    cursors: HashMap<&'static str, Cursor>,
}

/// The focused pane as it was last drawn, which is what a key is aimed at.
#[derive(Default)]
struct Focused {
    name: &'static str,
    sheet: Sheet,
    height: usize,
    links: Vec<Link>,
    pane_count: usize,
}

pub struct Dashboard {
    tab: usize,
    tabs: Vec<Place>,
    /// The last is on top.
    overlays: Vec<(Overlay, Place)>,
    focused: Focused,
    is_typing_filter: bool,
    details: Details,
}

impl Dashboard {
    pub fn new(tab_count: usize, orders: UnboundedSender<Order>) -> Self {
        Self {
            tab: 0,
            tabs: (0..tab_count).map(|_| Place::default()).collect(),
            overlays: Vec::new(),
            focused: Focused::default(),
            is_typing_filter: false,
            details: Details::new(orders),
        }
    }

    fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last().map(|(overlay, _)| overlay)
    }

    fn place(&mut self) -> &mut Place {
        match self.overlays.last_mut() {
            Some((_, place)) => place,
            None => &mut self.tabs[self.tab],
        }
    }

    fn cursor(&mut self) -> &mut Cursor {
        let name = self.focused.name;
        self.place().cursors.entry(name).or_default()
    }

    /// What can be opened from here: the selected row's links, and then its pane's.
    fn links(&mut self) -> Vec<Link> {
        let selected = self.cursor().row;
        let row = selected.and_then(|row| self.focused.sheet.rows.get(row));

        let mut links = row.map_or_else(Vec::new, |row| row.identity.links.clone());
        for link in &self.focused.links {
            if links.iter().all(|known| known.key() != link.key()) {
                links.push(link.clone());
            }
        }
        links.retain(|link| self.overlay() != Some(&Overlay::Detail(link.clone())));
        links
    }
}
