//! `analyze --dump`: the replies behind a report, in a file.

use std::path::Path;

use futures_util::future::try_join_all;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::api::Api;
use crate::api::logs::LogFilter;
use crate::api::lookup::Who;
use crate::api::window::Span;
use crate::error::Result;
use crate::files::{self, Existing};
use crate::ui::{Page, View};

#[derive(Serialize)]
pub struct Dumped {
    dumped_to: String,
}

pub async fn write(api: &Api, who: Option<Who>, span: Span) -> Result<Dumped> {
    let validator = async { Some(api.validator_hotkey(who?).await) }
        .await
        .transpose()?;
    let filter = LogFilter {
        validator: validator.as_deref(),
        ..LogFilter::default()
    };
    let (validators, scores, logs, epochs) = tokio::try_join!(
        api.validators(),
        scores(api, filter.validator),
        api.logs(filter, 100),
        epochs(api, span)
    )?;
    let dump =
        json!({"validators": validators, "scores": scores, "eval_logs": logs, "epochs": epochs});
    let name = match validator {
        Some(hotkey) => {
            let letters: String = hotkey.chars().filter(char::is_ascii_alphanumeric).collect();
            format!(
                "dump_{letters:.8}_{}.json",
                &letters[letters.len().saturating_sub(4)..]
            )
        }
        None => "dump_subnet.json".to_owned(),
    };
    files::write(
        Path::new(&name),
        &files::pretty_json(&dump)?,
        Existing::Replace,
    )?;
    Ok(Dumped { dumped_to: name })
}

/// One validator's reply, or a list of every validator's.
async fn scores(api: &Api, validator: Option<&str>) -> Result<Value> {
    match validator {
        Some(hotkey) => Ok(api.scores(hotkey).await?.raw.into()),
        None => {
            let replies = try_join_all(
                api.validators()
                    .await?
                    .iter()
                    .map(|listed| api.scores(&listed.hotkey)),
            )
            .await?;
            Ok(replies.into_iter().map(|reply| reply.raw).collect())
        }
    }
}

async fn epochs(api: &Api, span: Span) -> Result<Vec<Map<String, Value>>> {
    if !api.has_epochs().await {
        return Ok(Vec::new());
    }
    // A window keeps only what it understands of each epoch. The replies are in the cache by now.
    let window = api.window(span).await?;
    try_join_all(
        window
            .iter()
            .map(async |epoch| Ok(api.epoch(epoch.id()).await?.raw)),
    )
    .await
}

impl View for Dumped {
    fn render(&self, page: &mut Page) {
        page.line(format!("Wrote {}", self.dumped_to));
    }
}
