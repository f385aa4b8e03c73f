//! The replies behind a report, as they came.

use futures_util::future::try_join_all;
use serde::Serialize;
use serde_json::Value;

use super::{Sources, logs, scores};
use crate::error::Result;
use crate::ids::Hotkey;
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::LogFilter;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::span::Span;

const LOGS: usize = 100;

#[derive(Serialize)]
pub struct Dump {
    #[serde(skip)]
    validator: Option<Hotkey>,
    validators: Value,
    /// One validator's reply, or a list of every validator's.
    scores: Value,
    eval_logs: Value,
    epochs: Vec<Value>,
}

impl Dump {
    /// As Python's client named it. Of a hotkey only letters and digits reach the name.
    pub fn file_name(&self) -> String {
        let Some(hotkey) = &self.validator else {
            return "dump_subnet.json".to_owned();
        };
        let letters: String = hotkey
            .as_str()
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        let end = &letters[letters.len().saturating_sub(4)..];
        format!("dump_{letters:.8}_{end}.json")
    }
}

pub async fn load(
    sources: &Sources,
    validator: Option<&WhichValidator>,
    span: Span,
) -> Result<Dump> {
    let validator = sources.validator_hotkey_if_named(validator).await?;
    let filter = LogFilter {
        validator: validator.as_ref(),
        ..LogFilter::default()
    };

    let validators = async || sources.validators().await.verbatim(sources);
    let scores = async {
        if let Some(hotkey) = &validator {
            return Ok(scores::verbatim(sources, hotkey).await?.raw.into());
        }
        let listed = validators().await?.iter();
        let replies =
            try_join_all(listed.map(|row| scores::verbatim(sources, &row.hotkey))).await?;
        Ok(replies.into_iter().map(|reply| reply.raw).collect())
    };
    let logs = async { logs::list(sources, filter, LOGS).await.verbatim(sources) };
    let epochs = async {
        if !sources.has_epochs().await {
            return Ok(Vec::new());
        }
        sources
            .epochs()
            .window(span)
            .await?
            .iter()
            .map(Epoch::reply)
            .collect()
    };

    let (validators, scores, logs, epochs) = tokio::try_join!(validators(), scores, logs, epochs)?;
    Ok(Dump {
        validators: validators.raw.clone().into(),
        scores,
        eval_logs: logs.raw.into(),
        epochs,
        validator,
    })
}
