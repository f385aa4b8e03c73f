//! One page in a frame.

use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;

use crate::ui::chart::Chart;
use crate::ui::page::Element;
use crate::ui::{Cell, Link, Page};

#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    Fresh,
    /// It could not be refreshed, and was last loaded then.
    StaleSince(Timestamp),
    /// It is loaded when it is opened and not refreshed, and is this old.
    Aged(Duration),
}

pub(super) enum Content {
    Elements(Rc<[Element]>),
    /// It takes whatever height there is.
    Chart(Chart),
}

pub struct Pane {
    pub(super) name: &'static str,
    /// All that shows of a pane that is folded, so it should say what matters most.
    pub(super) headline: Option<Cell>,
    pub(super) content: Content,
    pub(super) freshness: Freshness,
    /// What the pane as a whole is about.
    pub(super) links: Vec<Link>,
    /// Its share of a row's width, of which most have 100.
    pub(super) weight: u16,
    pub(super) folds_first: bool,
}

impl Pane {
    /// A heading at the top of the page becomes the headline. Charts are left to [`Pane::chart`].
    pub fn new(name: &'static str, page: Page) -> Self {
        let (headline, mut elements) = behead(page);
        elements.retain(|element| !matches!(element, Element::Chart(_)));
        Self::of(name, headline, Content::Elements(elements.into()))
    }

    /// The page's first chart alone, or the page if it has none.
    pub fn chart(name: &'static str, page: Page) -> Self {
        let (headline, elements) = behead(page);
        let mut others = Vec::new();
        for element in elements {
            match element {
                Element::Chart(chart) => return Self::of(name, headline, Content::Chart(chart)),
                other => others.push(other),
            }
        }
        Self::of(name, headline, Content::Elements(others.into()))
    }

    pub(super) fn of(name: &'static str, headline: Option<Cell>, content: Content) -> Self {
        Self {
            name,
            headline,
            content,
            freshness: Freshness::Fresh,
            links: Vec::new(),
            weight: 100,
            folds_first: false,
        }
    }

    pub fn with_headline(self, headline: impl Into<Cell>) -> Self {
        let headline = Some(headline.into());
        Self { headline, ..self }
    }

    pub fn with_freshness(self, freshness: Freshness) -> Self {
        Self { freshness, ..self }
    }

    pub fn with_weight(self, weight: u16) -> Self {
        Self { weight, ..self }
    }

    /// For a pane whose headline says most of it.
    pub fn folding_first(mut self) -> Self {
        self.folds_first = true;
        self
    }

    pub fn opens(mut self, link: Option<Link>) -> Self {
        self.links.extend(link);
        self
    }
}

/// Parts a page's opening heading, if it has one, from the rest.
pub(super) fn behead(page: Page) -> (Option<Cell>, Vec<Element>) {
    let mut elements = page.into_elements();
    let Some(Element::Heading(heading)) = elements.first() else {
        return (None, elements);
    };

    let heading = heading.clone();
    elements.remove(0);
    (Some(heading), elements)
}
