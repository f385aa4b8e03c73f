//! What is worth knowing before an upload, though it stops none.

use crate::analysis::backing::is_all_burned;
use crate::api::Api;
use crate::error::{Absent, OrNone};
use crate::gaps::{Warning, WarningKind};
use crate::pack::Pack;
use crate::pack::similarity::similarity;
use crate::reports::contest;
use crate::rules::{self, packs::COPY_SIMILARITY};
use crate::time::{self, DAY};

/// An idle day is not unusual.
const QUIET_TOO_LONG: f64 = 2.0 * DAY;

pub struct Advice {
    pub warnings: Vec<Warning>,
    pub usd_per_alpha: Option<f64>,
}

pub async fn gather(api: &Api, pack: &Pack) -> Advice {
    let (stop, burn, copy, prices) = tokio::join!(
        stop_warning(api),
        burn_warning(api),
        copy_warning(api, pack),
        api.prices()
    );

    let price = prices.ok().and_then(|prices| prices.alpha.usd_per_alpha);
    Advice {
        warnings: [stop, burn, copy].into_iter().flatten().collect(),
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

/// If the copy check would take `pack` for the seated winner's. A hidden pack cannot be compared.
async fn copy_warning(api: &Api, pack: &Pack) -> Option<Warning> {
    let winners = api.winners_pack().await;
    let winners = winners.or_none(Absent::Record).or_none(Absent::Endpoint);
    let winners = api.tolerate("the winner's pack, to compare with", winners)?;
    let winners = winners.flatten().flatten()?;

    let similarity = similarity(&pack.skill()?, &winners.skill()?);
    if similarity < COPY_SIMILARITY {
        return None;
    }

    let message = format!(
        "this pack's similarity to the seated winner's is {similarity:.2}, and the platform \
         refuses a copy from {COPY_SIMILARITY:.2}; see `trajrl pack diff --winner`"
    );
    Some(Warning::new(WarningKind::NearCopy, message))
}
