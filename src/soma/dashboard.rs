//! Fetching SOMA's dashboard, and the reports that are made from it.

use std::collections::HashSet;

use futures_util::stream::{self, StreamExt};
use schemars::JsonSchema;
use serde::Serialize;
use url::Url;

use super::page::{Entrant, PageData, Round};
use super::standings::{self, RankedEntrant, RoundSummary};
use crate::error::{Error, Result};
use crate::http::{self, Http, Limit};
use crate::text;

/// Each round's page can be megabytes, and the dashboard's rate limit is not known.
const PAGES_AT_ONCE: usize = 3;

pub struct SomaDashboard<'a> {
    pub http: &'a Http,
    pub url: Url,
}

#[derive(Serialize, JsonSchema)]
pub struct RoundStandings {
    /// The round that is shown. Null if the dashboard does not list its rounds.
    pub round: Option<Round>,
    /// The round's headline figures.
    pub summary: RoundSummary,
    /// The round's entrants, best first: by final score, then score so far, then screener score.
    pub miners: Vec<RankedEntrant>,
}

#[derive(Serialize, JsonSchema)]
pub struct RoundHistory {
    /// Every round that the dashboard lists, newest first.
    pub rounds: Vec<SummarisedRound>,
    /// How many different hotkeys entered any round. Null if a round could not be read.
    pub distinct_miners: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct SummarisedRound {
    #[serde(flatten)]
    pub round: Round,
    /// The round's headline figures. Null if its page could not be read.
    pub summary: Option<RoundSummary>,
}

impl SomaDashboard<'_> {
    /// Of the round with this id, or of the current one.
    pub async fn standings(&self, id: Option<u64>) -> Result<RoundStandings> {
        let page = self.page(id).await?;
        let round = match id {
            Some(id) => Some(listed_round(&page, id)?),
            None => current_round(&page),
        };

        let entrants = page.entrants()?;
        Ok(RoundStandings {
            round,
            summary: standings::summary(&entrants),
            miners: standings::rank(entrants),
        })
    }

    /// `tolerate` is given each round's entrants, and takes note of those that could not be read.
    pub async fn history(
        &self,
        mut tolerate: impl FnMut(&Round, Result<Vec<Entrant>>) -> Option<Vec<Entrant>>,
    ) -> Result<RoundHistory> {
        let listed = self.page(None).await?.rounds()?;
        let mut loaded = stream::iter(listed)
            .map(async |round| (self.entrants(round.id).await, round))
            .buffered(PAGES_AT_ONCE);

        let mut rounds = Vec::new();
        let mut hotkeys = HashSet::new();
        while let Some((entrants, round)) = loaded.next().await {
            let entrants = tolerate(&round, entrants);
            let summary = entrants.as_deref().map(standings::summary);
            rounds.push(SummarisedRound { round, summary });
            for entrant in entrants.unwrap_or_default() {
                hotkeys.insert(entrant.hotkey);
            }
        }

        let is_complete = rounds.iter().all(|round| round.summary.is_some());
        Ok(RoundHistory {
            rounds,
            distinct_miners: is_complete.then_some(hotkeys.len()),
        })
    }

    async fn entrants(&self, round: u64) -> Result<Vec<Entrant>> {
        self.page(Some(round)).await?.entrants()
    }

    /// The page of a round, or of the one that the dashboard opens on.
    async fn page(&self, round: Option<u64>) -> Result<PageData> {
        let mut url = self.url.clone();
        if let Some(id) = round {
            url.query_pairs_mut().append_pair("comp", &id.to_string());
        }

        let mut response = self.http.get(&url, Limit::WEB_PAGE).await?;
        if !response.status.is_success() {
            let message = format!("could not read {}", http::public(&url));
            return Err(Error::unavailable(message)
                .cause(response.complaint())
                .hint("check --dashboard-url, or try again later"));
        }

        Ok(PageData::new(&text::lossy(&response.bytes()?)))
    }
}

/// For an id that it does not know the page may show another round, so the id must be listed.
fn listed_round(page: &PageData, id: u64) -> Result<Round> {
    let listed = page.rounds()?.into_iter().find(|round| round.id == id);
    listed.ok_or_else(|| {
        Error::not_found(format!("there is no round {id}"))
            .hint("`trajrl soma rounds` lists their ids")
    })
}

/// The active round, and else the newest.
fn current_round(page: &PageData) -> Option<Round> {
    let rounds = page.rounds().ok()?;
    let active = rounds.iter().find(|round| round.is_active == Some(true));
    active.or(rounds.first()).cloned()
}
