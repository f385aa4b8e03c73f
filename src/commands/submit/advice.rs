//! What is worth knowing before an upload, though it stops none.

use crate::analysis::backing::is_all_burned;
use crate::api::Api;
use crate::gaps::{Warning, WarningKind};
use crate::ids::Hotkey;
use crate::load::{self, Sources};
use crate::pack::Pack;
use crate::pack::kept::KeptPacks;
use crate::reports::copy_check;
use crate::rules;
use crate::time::{self, DAY};

/// An idle day is not unusual.
const QUIET_TOO_LONG: f64 = 2.0 * DAY;

pub struct Advice {
    pub warnings: Vec<Warning>,
    pub usd_per_alpha: Option<f64>,
}

pub async fn gather(sources: &Sources, kept: &KeptPacks, pack: &Pack, hotkey: Hotkey) -> Advice {
    let hash = pack.hash();
    let (stop, burn, earlier, prices) = tokio::join!(
        stop_warning(sources),
        burn_warning(sources),
        load::copies::earlier_packs(sources, kept, &hash, &hotkey),
        sources.ask(Api::prices)
    );

    let copies = copy_check::warnings(pack, &earlier);
    let price = prices
        .believed()
        .ok()
        .and_then(|prices| prices.alpha.usd_per_alpha);
    Advice {
        warnings: stop.into_iter().chain(burn).chain(copies).collect(),
        usd_per_alpha: price.filter(|price| *price > 0.0),
    }
}

/// Only an upload can tell whether submissions are closed, and a dry run makes none.
async fn stop_warning(sources: &Sources) -> Option<Warning> {
    let last_epoch_at = load::contest(sources).await.last_epoch_at?;
    let quiet = time::seconds_between(last_epoch_at, sources.now());
    if quiet < QUIET_TOO_LONG {
        return None;
    }

    let message = format!(
        "no epoch has ended for {}, so submissions may be closed, or a pack never scored",
        time::length(quiet)
    );
    Some(Warning::new(WarningKind::ContestStopped, message))
}

async fn burn_warning(sources: &Sources) -> Option<Warning> {
    if !is_all_burned(sources.optional_validators().await) {
        return None;
    }

    let message = format!(
        "all of the validators' weight goes to the burn UID {}, so even the winner earns nothing \
         now",
        rules::BURN_UID
    );
    Some(Warning::new(WarningKind::WeightBurned, message))
}
