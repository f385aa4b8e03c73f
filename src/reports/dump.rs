//! The replies behind a report, as they came.

use futures_util::future::try_join_all;
use serde::Serialize;
use serde_json::Value;

use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::logs::LogFilter;
use crate::api::lookup::WhichValidator;
use crate::api::window::Span;
use crate::error::Result;
use crate::ids::Hotkey;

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

pub async fn load(api: &Api, validator: Option<&WhichValidator>, span: Span) -> Result<Dump> {
    let validator = api.validator_hotkey_if_named(validator).await?;
    let filter = LogFilter {
        validator: validator.as_ref(),
        ..LogFilter::default()
    };

    let verbatim = api.verbatim();
    let (validators, scores, logs, epochs) = tokio::try_join!(
        verbatim.validators(),
        scores(&verbatim, filter.validator),
        verbatim.logs(filter, LOGS),
        epochs(api, span),
    )?;
    Ok(Dump {
        validators: validators.raw.clone().into(),
        scores,
        eval_logs: logs.raw.into(),
        epochs,
        validator,
    })
}

async fn scores(api: &Api, validator: Option<&Hotkey>) -> Result<Value> {
    if let Some(hotkey) = validator {
        return Ok(super::scores::entries(api, hotkey).await?.raw.into());
    }

    let listed = api.validators().await?;
    let replies = try_join_all(
        listed
            .iter()
            .map(|row| super::scores::entries(api, &row.hotkey)),
    )
    .await?;
    Ok(replies.into_iter().map(|reply| reply.raw).collect())
}

async fn epochs(api: &Api, span: Span) -> Result<Vec<Value>> {
    if !api.has_epochs().await {
        return Ok(Vec::new());
    }
    api.window(span).await?.iter().map(Epoch::reply).collect()
}
