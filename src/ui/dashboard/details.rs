//! Reports that are loaded only when the user asks for them.

use std::collections::HashMap;
use std::rc::Rc;

use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot::{self, error::TryRecvError};

use super::feed::{self, Stopwatch};
use super::pane::{self, Content, Freshness, Pane};
use crate::error::{Error, Result};
use crate::text::plural;
use crate::ui::page::Element;
use crate::ui::{Cell, Link, Page, cell};

/// What the screen asks of the thread that makes requests.
pub enum Order {
    Refresh,
    /// The receiver is dropped if the user leaves before the answer comes.
    Load(Request, oneshot::Sender<Result<Loaded>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    /// What the command for its subject shows.
    Report(Link),
    /// The files of a pack, or of a miner's current one.
    Files(Link),
}

pub struct Loaded {
    pub page: Page,
    /// What else it is about.
    pub links: Vec<Link>,
    /// How many parts of it could not be loaded. The page names them.
    pub missing: usize,
}

impl Request {
    /// The panes that opening `link` shows.
    pub(super) fn for_link(link: &Link) -> Vec<Self> {
        let mut requests = vec![Self::Report(link.clone())];
        if matches!(link, Link::Miner(_) | Link::Pack(..)) {
            requests.push(Self::Files(link.clone()));
        }
        requests
    }

    fn pane_name(&self) -> &'static str {
        match self {
            Self::Report(_) => "Report",
            Self::Files(_) => "Files",
        }
    }
}

struct Detail {
    /// Since it was asked for, and then since it came.
    age: Stopwatch,
    awaited: Option<oneshot::Receiver<Result<Loaded>>>,
    headline: Option<Cell>,
    elements: Rc<[Element]>,
    links: Vec<Link>,
}

impl Detail {
    fn receive(&mut self) {
        let outcome = match self.awaited.as_mut().map(oneshot::Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Closed)) => Err(Error::unavailable("the request was dropped")),
            Some(Ok(outcome)) => outcome,
        };
        self.awaited = None;
        self.age = Stopwatch::start();

        let loaded = outcome.unwrap_or_else(failure);
        let (mut headline, elements) = pane::behead(loaded.page);
        if loaded.missing > 0 {
            let title = headline.map(|title| title.to_string()).unwrap_or_default();
            let warning = format!("{title} ({} missing)", plural(loaded.missing, "part"));
            headline = Some(cell::styled(warning, cell::CAUTION));
        }
        self.headline = headline;
        self.elements = elements.into();
        self.links = loaded.links;
    }
}

fn failure(error: Error) -> Loaded {
    let mut page = Page::new(jiff::Timestamp::now());
    page.heading(cell::styled("could not be loaded", cell::BAD));
    page.line(error.to_string());
    page.note("r tries again.");
    Loaded {
        page,
        links: Vec::new(),
        missing: 0,
    }
}

pub(super) struct Details {
    orders: UnboundedSender<Order>,
    known: HashMap<Request, Detail>,
}

impl Details {
    pub fn new(orders: UnboundedSender<Order>) -> Self {
        let known = HashMap::new();
        Self { orders, known }
    }

    pub fn order_refresh(&self) {
        // With nobody to take orders, the program is ending.
        let _ = self.orders.send(Order::Refresh);
    }

    /// Orders it, the first time.
    pub fn pane(&mut self, request: Request) -> Pane {
        let name = request.pane_name();
        let detail = self.known.entry(request).or_insert_with_key(|request| {
            let (sender, receiver) = oneshot::channel();
            let _ = self.orders.send(Order::Load(request.clone(), sender));
            Detail {
                age: Stopwatch::start(),
                awaited: Some(receiver),
                headline: None,
                elements: Rc::new([]),
                links: Vec::new(),
            }
        });
        detail.receive();

        let content = Content::Elements(detail.elements.clone());
        let mut pane = Pane::of(name, detail.headline.clone(), content);
        if detail.awaited.is_some() {
            let wait = feed::length(detail.age.elapsed());
            return pane.with_headline(cell::styled(format!("loading for {wait}"), cell::DIM));
        }
        pane.links.clone_from(&detail.links);
        pane.with_freshness(Freshness::Aged(detail.age.elapsed()))
    }

    /// Forgets the others, and gives up on those that have not come.
    pub fn keep(&mut self, is_wanted: impl Fn(&Request) -> bool) {
        self.known.retain(|request, _| is_wanted(request));
    }
}
