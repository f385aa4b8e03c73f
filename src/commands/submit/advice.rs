//! What is worth knowing before an upload, though it stops none.

use crate::analysis::backing::is_all_burned;
use crate::api::Api;
use crate::gaps::{Warning, WarningKind};
use crate::ids::Hotkey;
use crate::pack::Pack;
use crate::pack::kept::KeptPacks;
use crate::reports::{contest, copy_check};
use crate::rules;
use crate::time::{self, DAY};

/// An idle day is not unusual.
const QUIET_TOO_LONG: f64 = 2.0 * DAY;

pub struct Advice {
    pub warnings: Vec<Warning>,
    pub usd_per_alpha: Option<f64>,
}

pub async fn gather(api: &Api, kept: &KeptPacks, pack: &Pack, hotkey: Hotkey) -> Advice {
    let (stop, burn, copies, prices) = tokio::join!(
        stop_warning(api),
        burn_warning(api),
        copy_check::warnings(api, kept, pack, &hotkey),
        api.prices()
    );

    let price = prices.ok().and_then(|prices| prices.alpha.usd_per_alpha);
    Advice {
        warnings: stop.into_iter().chain(burn).chain(copies).collect(),
        usd_per_alpha: price.filter(|price| *price > 0.0),
    }
}

/// Only an upload can tell whether submissions are closed, and a dry run makes none.
async fn stop_warning(api: &Api) -> Option<Warning> {
    let last_epoch_at = contest::load(api).await.last_epoch_at?;
    let quiet = time::seconds_between(last_epoch_at, api.now());
    if quiet < QUIET_TOO_LONG {
        return None;
    }

    let message = format!(
        "no epoch has ended for {}, so submissions may be closed, or a pack never scored",
        time::length(quiet)
    );
    Some(Warning::new(WarningKind::ContestStopped, message))
}

async fn burn_warning(api: &Api) -> Option<Warning> {
    let validators = api.tolerate("the validator list", api.validators().await)?;
    if !is_all_burned(validators) {
        return None;
    }

    let message = format!(
        "all of the validators' weight goes to the burn UID {}, so even the winner earns nothing \
         now",
        rules::BURN_UID
    );
    Some(Warning::new(WarningKind::WeightBurned, message))
}
