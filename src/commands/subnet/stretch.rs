//! Streaming the provider's statements into an audit of them, from the latest backwards.

use futures_util::{StreamExt, stream};

use crate::error::Result;
use crate::gaps::Gaps;
use crate::http::MOST_STREAMS;
use crate::load::statements::last_before;
use crate::provider::Provider;
use crate::reports::Report;
use crate::reports::statement::earnings::MinerKey;
use crate::reports::statement::stretch::{Stretch, StretchAudit};
use crate::time;

pub const MAX_TEMPOS: u64 = 5000;

/// How far back an audit goes.
#[derive(Clone, Copy)]
pub enum Reach {
    Tempos(u64),
    /// The tempos that ended in this many seconds.
    Seconds(f64),
}

pub async fn audit(
    provider: &Provider<'_>,
    reach: Reach,
    miner: Option<MinerKey>,
) -> Result<Report<Stretch>> {
    let latest = provider.latest().await?;
    let now = provider.now();
    let (count, since) = match reach {
        Reach::Tempos(count) => (count, None),
        Reach::Seconds(seconds) => (MAX_TEMPOS, Some(time::shift(now, -seconds))),
    };
    let oldest = latest.tempo.saturating_sub(count - 1);

    let mut replies = stream::iter((oldest..latest.tempo).rev())
        .map(|tempo| async move { (tempo, provider.statement(tempo).await) })
        .buffered(MOST_STREAMS);
    let mut audit = StretchAudit::new(&provider.trust, latest, since, miner, now);
    while !audit.is_past_window() {
        let Some((tempo, reply)) = replies.next().await else {
            if audit.needs_earlier() {
                audit.take_earlier(oldest, last_before(provider, oldest).await);
            }
            break;
        };
        audit.take(tempo, reply);
        if audit.gives_up_at(tempo, oldest) {
            break;
        }
    }

    let mut digests = Gaps::default();
    provider.remember_digests(&mut digests);
    audit.finish(digests)
}
