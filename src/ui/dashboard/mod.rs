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

const FIRST_TAB: &str = "Overview";

/// The data of one refresh, and how it is shown.
pub trait Panels: Send + Sync + 'static {
    /// They may change from one refresh to the next, but the first is always [`FIRST_TAB`].
    fn tabs(&self) -> &'static [&'static str];
    /// When it was loaded, by the clock that its pages count from.
    fn loaded_at(&self) -> Timestamp;
    /// The state of the whole, in a word or two.
    fn verdict(&self) -> Cell;
    /// What changes how every tab reads.
    fn notices(&self, now: Timestamp) -> Vec<Cell>;
    fn gaps(&self) -> &Gaps;
    /// Rows of panes, as a large terminal shows them. A small one stacks them in the same order.
    fn tab(&self, name: &str, now: Timestamp) -> Vec<Vec<Pane>>;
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
    /// The tabs as they were last drawn, and which of them is shown.
    tabs: &'static [&'static str],
    tab: usize,
    /// One that was chosen by its number before the first data said which there are.
    early_tab: Option<usize>,
    /// By the name of their tab.
    places: HashMap<&'static str, Place>,
    /// The last is on top.
    overlays: Vec<(Overlay, Place)>,
    focused: Focused,
    is_typing_filter: bool,
    details: Details,
}

impl Dashboard {
    pub fn new(orders: UnboundedSender<Order>) -> Self {
        Self {
            tab: 0,
            early_tab: None,
            tabs: &[FIRST_TAB],
            places: HashMap::new(),
            overlays: Vec::new(),
            focused: Focused::default(),
            is_typing_filter: false,
            details: Details::new(orders),
        }
    }

    /// Stays on the tab that is shown, if it is still among `tabs`.
    fn set_tabs(&mut self, tabs: &'static [&'static str]) {
        let shown = self.tabs[self.tab];
        self.tab = tabs.iter().position(|name| *name == shown).unwrap_or(0);
        self.tabs = tabs;
        if let Some(tab) = self.early_tab.take_if(|_| tabs.len() > 1) {
            self.tab = tab.min(tabs.len() - 1);
        }
    }

    fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last().map(|(overlay, _)| overlay)
    }

    fn place(&mut self) -> &mut Place {
        match self.overlays.last_mut() {
            Some((_, place)) => place,
            None => self.places.entry(self.tabs[self.tab]).or_default(),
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
