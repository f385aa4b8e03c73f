//! One miner: the API's record, and its recent epochs.

use serde::Serialize;

use super::{Report, gather};
use crate::analysis::votes::Attempt;
use crate::api::logs::{LogFilter, PAGE};
use crate::api::lookup::Who;
use crate::api::miners::Miner;
use crate::api::{Api, Reply};
use crate::error::Result;
use crate::ids::Hotkey;

const RECENT_EPOCHS: usize = 5;

#[derive(Serialize)]
pub struct Profile {
    #[serde(skip)]
    pub hotkey: Hotkey,
    #[serde(flatten)]
    pub reply: Reply<Miner>,
    /// Newest first. Under v6 the reply's own scores are empty or stale.
    pub recent_epochs: Vec<Attempt>,
}

pub async fn load(api: &Api, who: Who) -> Result<Report<Profile>> {
    let hotkey = api.miner_hotkey(who).await?;

    let verbatim = api.verbatim();
    let attempts = async { Ok(attempts(api, &hotkey).await) };
    let (reply, recent_epochs) = tokio::try_join!(verbatim.miner(&hotkey), attempts)?;
    Ok(Report::new(
        api,
        Profile {
            hotkey,
            reply,
            recent_epochs,
        },
    ))
}

async fn attempts(api: &Api, hotkey: &Hotkey) -> Vec<Attempt> {
    let filter = LogFilter {
        miner: Some(hotkey),
        ..LogFilter::default()
    };
    // The last two are wanted next, and asking now saves a round trip.
    let (logs, validators, ..) = tokio::join!(
        api.logs_if_available("the miner's logs", filter, PAGE),
        api.validators_if_available(),
        api.challenge(),
        api.leaderboard(),
    );

    let logs = logs.unwrap_or_default();
    let epochs = gather::epochs_of_miner(api, hotkey, None, &logs, RECENT_EPOCHS).await;
    let epochs = api
        .tolerate("the miner's epochs", epochs)
        .unwrap_or_default();
    epochs
        .iter()
        .map(|epoch| Attempt::of(epoch, validators))
        .collect()
}
