//! A signed statement and the one before it, from the provider or from files.

use std::path::Path;

use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject};
use crate::provider::{Provider, STATEMENT_LIMIT};
use crate::statement::envelope::Envelope;
use crate::statement::served::ServedStatement;
use crate::statement::trust::Trust;
use crate::subnet::Fact;
use crate::subnet::dossiers::{Predecessor, StatementDossier};
use crate::{files, pyjson};

/// How far back the statement before is looked for.
const LONGEST_GAP: u64 = 8;

/// `given` takes the place of the provider's own statement before.
pub async fn served(
    provider: &Provider<'_>,
    served: ServedStatement,
    given: Option<Envelope>,
) -> StatementDossier {
    let predecessor = match given {
        Some(earlier) => Predecessor::Given(earlier),
        None => {
            let earlier = last_before(provider, served.tempo).await;
            Predecessor::Served(Fact::of(Subject::StatementBefore(served.tempo), earlier))
        }
    };

    let mut gaps = Gaps::default();
    provider.remember_digests(&mut gaps);
    StatementDossier {
        envelope: served.envelope,
        predecessor,
        gaps,
    }
}

/// Asks no server: `provider` is only for the digests that it has served before.
pub fn saved(
    envelope: Envelope,
    given: Option<Envelope>,
    provider: Option<&Provider>,
) -> StatementDossier {
    let mut gaps = Gaps::default();
    if let Some(provider) = provider {
        provider.compare_digest(&envelope, &mut gaps);
    }
    let predecessor = given.map_or(Predecessor::NotGiven, Predecessor::Given);
    StatementDossier {
        envelope,
        predecessor,
        gaps,
    }
}

pub fn read_saved(path: &Path, trust: &Trust) -> Result<Envelope> {
    let text = files::read_text(path, STATEMENT_LIMIT.bytes)?;
    let not_one = || {
        Error::invalid(format!("{} is not a saved statement", path.display()))
            .hint("`trajrl statement TEMPO --save FILE` saves one as the provider sent it")
    };

    let envelope = pyjson::parse_value(text.as_bytes()).map_err(|error| not_one().cause(error))?;
    if !envelope["unchecked"].is_null() && envelope["result_json"].is_null() {
        return Err(not_one().cause("it is a report on a statement, which lacks the signed text"));
    }
    Ok(Envelope::open(&envelope, trust))
}

/// The newest statement before `tempo`. `None` if the few tempos before it have none.
pub async fn last_before(provider: &Provider<'_>, tempo: u64) -> Result<Option<Envelope>> {
    for earlier in (tempo.saturating_sub(LONGEST_GAP)..tempo).rev() {
        if let Some(envelope) = provider.statement(earlier).await? {
            return Ok(Some(envelope));
        }
    }
    Ok(None)
}
