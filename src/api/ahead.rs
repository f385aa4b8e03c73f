//! Asking at once for what the same command came to want last time.
//!
//! A report learns from one reply what to ask for next: a UID's hotkey, then its pack, then its
//! logs. Those seldom change between runs. Only the addresses are remembered, so every reply is
//! still this run's, and a wrong guess is a reply that nobody reads.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::future;
use std::rc::Rc;

use futures_util::future::join_all;
use url::Url;

use super::{Api, Once};
use crate::error::Result;

const MOST_GUESSES: usize = 48;

#[derive(Default)]
pub(super) struct Ahead {
    /// The guesses that the report has not yet come to.
    unclaimed: RefCell<HashMap<Url, Rc<Once<Vec<u8>>>>>,
    /// What the report has been answered, after the API's own address. `None` if nobody is guessing.
    answered: RefCell<Option<BTreeSet<String>>>,
}

impl Api {
    /// Runs `report`, which is the same whenever `topic` is. It must not wait for the user, or its
    /// replies would grow old.
    pub async fn asking_ahead<T>(&self, topic: &str, report: impl Future<Output = T>) -> T {
        let Some(hints) = self.http.hints() else {
            return report.await;
        };
        let topic = format!("the requests of {topic} to {}", self.base);
        let guesses = hints.read(&topic);

        let ahead = &self.look.ahead;
        ahead.answered.replace(Some(BTreeSet::new()));
        let guessing = self.guess(&guesses);
        let outcome = tokio::select! {
            // Where requests are few at a time, the sure ones go first.
            biased;
            outcome = report => outcome,
            never = guessing => never,
        };

        ahead.unclaimed.take();
        let answered = ahead.answered.take().into_iter().flatten();
        let answered: Vec<String> = answered.take(MOST_GUESSES).collect();
        if answered != guesses && !answered.is_empty() {
            hints.write(&topic, &answered);
        }
        outcome
    }

    /// The guesses can be claimed at once. The future asks for them, and never ends.
    fn guess<T>(&self, paths: &[String]) -> impl Future<Output = T> {
        let mut requests = Vec::new();
        for path in paths.iter().take(MOST_GUESSES) {
            let Ok(url) = Url::parse(&format!("{}{path}", self.root())) else {
                continue;
            };
            let once = Rc::new(Once::default());
            let mut unclaimed = self.look.ahead.unclaimed.borrow_mut();
            unclaimed.insert(url.clone(), once.clone());

            requests.push(async move {
                let _ = once.get(self.fetch_now(&url)).await;
            });
        }

        async {
            join_all(requests).await;
            future::pending().await
        }
    }

    /// It ends in a slash, so no guess can lead to another host.
    fn root(&self) -> Url {
        self.url(&[""], &[])
    }

    pub(super) async fn fetch(&self, url: &Url) -> Result<Vec<u8>> {
        let ahead = &self.look.ahead;
        let guess = ahead.unclaimed.borrow_mut().remove(url);
        let body = match guess {
            Some(once) => once.get(self.fetch_now(url)).await?.clone(),
            None => self.fetch_now(url).await?,
        };

        if let Some(answered) = &mut *ahead.answered.borrow_mut() {
            let path = url.as_str().strip_prefix(self.root().as_str());
            answered.extend(path.map(str::to_owned));
        }
        Ok(body)
    }
}
