//! Every tempo's signed statement. Only the envelope is checked here; `statements` audits them.

use super::Syncer;
use super::series::{Extent, Series};
use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject};
use crate::history::{GapKind, History, Mark, StatementRecord};
use crate::http::PackedBody;
use crate::provider::Provider;
use crate::statement::envelope::SignatureState;
use crate::statement::served::ServedStatement;
use crate::subnet::Fact;

struct StatementSeries<'a> {
    provider: &'a Provider<'a>,
    history: &'a History,
}

impl Syncer<'_> {
    /// Returns whether the provider could be read.
    pub(super) async fn sync_statements(&self) -> Result<Fact<()>> {
        let (Some(provider), history) = (&self.provider, self.history) else {
            return Ok(Fact::NotOffered);
        };
        let latest = match provider.latest().await {
            Ok(latest) => latest,
            Err(error) => return Ok(Fact::of(Subject::Statements, Err(error))),
        };

        let mut gaps = Gaps::default();
        latest.warn_if_older(&mut gaps);
        provider.remember_digests(&mut gaps);
        self.sources.add_caveats(gaps);

        // A provider that goes back does not take a stored statement's place as the newest.
        let stored = history.tempos()?;
        let newer = latest.newer_tempo_seen.filter(|seen| stored.contains(seen));
        let newest = newer.unwrap_or(latest.tempo);
        history.atomically(|| {
            history.set_mark(Mark::Provider, provider.address())?;
            history.set_mark(Mark::NewestTempo, newest)?;
            // One that fails is asked for again by its number, and then noted.
            record_of(latest).map_or(Ok(()), |record| history.add_statement(&record))
        })?;

        let extent = Extent {
            newest,
            stored: history.tempos()?,
            oldest_named: None,
            outdated: self.damaged.statements.clone(),
        };
        self.sync_series(&StatementSeries { provider, history }, extent)
            .await?;
        Ok(Fact::Known(()))
    }
}

impl Series for StatementSeries<'_> {
    type Item = StatementRecord;
    const KIND: GapKind = GapKind::Tempo;
    const PLURAL: &'static str = "statements";
    const FIRST: Mark = Mark::FirstTempo;
    /// Five days.
    const MOST_ABSENT: usize = 100;

    async fn fetch(&self, tempo: u64) -> Result<StatementRecord> {
        record_of(self.provider.afresh(tempo).await?)
    }

    fn store(&self, record: StatementRecord) -> Result<Option<Error>> {
        self.history.add_statement(&record)?;
        Ok(None)
    }
}

fn record_of(served: ServedStatement) -> Result<StatementRecord> {
    let envelope = served.envelope;
    if let Err(failure) = &envelope.content {
        return Err(Error::refused("its envelope is not sound").cause(&failure.detail));
    }

    Ok(StatementRecord {
        tempo: served.tempo,
        is_verified: envelope.signature == SignatureState::Verified,
        ended_at: envelope.ended_at(),
        digest: envelope.digest.unwrap_or_default(),
        reply: PackedBody::of(&served.body),
    })
}
