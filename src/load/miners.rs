//! Miners' records and their submissions.

use std::slice;

use futures_util::future::join_all;
use serde_json::Value;

use super::claim::when_absent;
use super::{Claim, Sources, Wanted, history, logs};
use crate::api::Api;
use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::gaps::{Subject, WarningKind};
use crate::ids::{Hotkey, PackHash};
use crate::subnet::dossiers::MinerDossier;
use crate::subnet::epochs::{Epoch, EpochWindow};
use crate::subnet::lookup::Who;
use crate::subnet::miners::{Miner, PackRecord, Submission};
use crate::subnet::span::Span;
use crate::subnet::submissions::Listings;
use crate::subnet::{Fact, OwnMiner, Reply, Subnet};

const NO_MINER_HINT: &str = "check the hotkey; `trajrl submissions` lists recent miners";
/// How many of its epochs a miner's page shows.
const RECENT_EPOCHS: usize = 5;

/// A miner's record. An unknown miner may come as a 404, a 500 or a reply full of nulls, and each is
/// [`Absent::Record`] here.
pub async fn record(sources: &Sources, hotkey: &Hotkey) -> Claim<Reply<Miner>> {
    let absent = format!("the API knows no miner {hotkey}");
    let claim = sources.ask(|api| api.miner(hotkey)).await;

    let error = match &claim.outcome {
        Ok(miner) if miner.is_placeholder() && !claim.is_doubted() => {
            Error::absent(Absent::Record, absent).hint(NO_MINER_HINT)
        }
        Ok(miner) => {
            for row in &miner.recent_submissions {
                sources
                    .names
                    .borrow_mut()
                    .add_pack(&row.pack_hash, Some(hotkey));
            }
            return claim;
        }
        Err(error) if is_unknown_miner(sources, hotkey, error).await => {
            let error = error.clone().context(absent).hint(NO_MINER_HINT);
            error.with_kind(Kind::NotFound(Absent::Record))
        }
        Err(error) => when_absent(error.clone(), absent, NO_MINER_HINT),
    };
    Err(error).into()
}

/// Whether `failure` is how the server, or offline the history, says that it has no such miner. Any
/// other failure is an outage, which says nothing of the miner.
async fn is_unknown_miner(sources: &Sources, hotkey: &Hotkey, failure: &Error) -> bool {
    let may_be_unknown = failure.http_status == Some(500) || sources.is_offline();
    if failure.kind != Kind::Unavailable || !may_be_unknown {
        return false;
    }
    let roster = sources.roster().await.believed();
    roster.is_ok_and(|roster| roster.holds(hotkey) == Some(false))
}

/// The platform's record of a pack. One that it does not know is [`Absent::Record`].
pub async fn pack_record(
    sources: &Sources,
    miner: &Hotkey,
    hash: &PackHash,
) -> Claim<Reply<PackRecord>> {
    let absent = format!("{miner} has no pack {hash}");
    let hint = format!("`trajrl miner {miner}` lists its recent packs");

    let mut claim = sources.ask(|api| api.pack_record(miner, hash)).await;
    if claim.sound().is_some_and(|pack| pack.is_placeholder()) {
        return Err(Error::absent(Absent::Record, absent).hint(hint)).into();
    }
    claim.outcome = claim
        .outcome
        .map_err(|error| when_absent(error, absent, &hint));
    claim
}

/// For `trajrl miner`.
pub async fn dossier(sources: &Sources, who: Who) -> Result<(Subnet, MinerDossier)> {
    let hotkey = sources.miner_hotkey(who).await?;
    let record = async { record(sources, &hotkey).await.verbatim(sources) };
    let epochs = async {
        // Finding its epochs takes the last two, so asking now saves a round trip.
        let (logs, ..) = tokio::join!(
            logs::of_miner(sources, &hotkey),
            sources.challenge(),
            sources.leaderboard()
        );
        let epochs = sources
            .epochs()
            .of_miner(&hotkey, None, &logs, RECENT_EPOCHS)
            .await;
        Ok(sources
            .optional(Subject::MinersEpochs, epochs)
            .unwrap_or_default())
    };

    if sources.is_offline() {
        let why = "the local history has only its place on the roster, and its packs";
        sources.note_missing(Subject::RestOfMinerRecord, why);
    }
    let wanted = Wanted {
        validators: true,
        ..Wanted::default()
    };
    let both = async { tokio::try_join!(record, epochs) };
    let (subnet, (record, epochs)) = super::subnet_with(sources, wanted, both).await?;
    Ok((
        subnet,
        MinerDossier {
            hotkey,
            record,
            epochs,
        },
    ))
}

/// A subnet whose window has only the epochs of `span` in which one of `miners` was the challenger.
pub async fn with_their_epochs(sources: &Sources, span: Span, miners: &[Hotkey]) -> Result<Subnet> {
    let wanted = Wanted {
        window: None,
        ..Wanted::epochs(span)
    };
    let mut epochs = Vec::new();
    let keep_if_theirs = |epoch: Epoch| {
        if miners.iter().any(|miner| epoch.row.has_challenger(miner)) {
            epochs.push(epoch);
        }
    };
    let skim = sources.epochs().skim(span, keep_if_theirs);
    let (subnet, ()) = super::subnet_with(sources, wanted, skim).await?;

    let window = EpochWindow {
        epochs,
        other_specs: Vec::new(),
        reaches_newest: span.ends_now(),
    };
    Ok(Subnet {
        span,
        window: Fact::Known(window),
        ..subnet
    })
}

/// All that is `wanted`, with `hotkeys` as the subnet's own miners.
pub async fn with_own(sources: &Sources, wanted: Wanted<'_>, hotkeys: &[Hotkey]) -> Subnet {
    let (subnet, mut own_miners) =
        tokio::join!(super::subnet(sources, wanted), own(sources, hotkeys));
    if sources.is_without_api.get() {
        own_miners.clear();
    }
    let addresses = hotkeys.iter().filter_map(|it| it.as_str().parse().ok());
    sources.finish(Subnet {
        own_miners,
        own_hotkeys: addresses.collect(),
        ..subnet
    })
}

/// For `trajrl position`: the subnet with `miners` as its own, and the last epoch of each that has
/// had one.
pub async fn position(sources: &Sources, miners: &[Who]) -> Result<(Subnet, Vec<Epoch>)> {
    let theirs = async {
        let hotkeys = sources.miner_hotkeys(miners).await?;
        let last_epochs = async {
            let board = sources.leaderboard().await.believed().ok();
            let ids = hotkeys
                .iter()
                .filter_map(|own| board?.row_of(own)?.last_epoch_id);
            sources.epochs().ended(ids).await
        };
        Ok(tokio::join!(own(sources, &hotkeys), last_epochs))
    };
    let (subnet, (own_miners, last_epochs)) =
        super::subnet_with(sources, Wanted::position(), theirs).await?;
    Ok((
        Subnet {
            own_miners,
            ..subnet
        },
        last_epochs,
    ))
}

async fn own(sources: &Sources, hotkeys: &[Hotkey]) -> Vec<OwnMiner> {
    let load = async |hotkey: &Hotkey| {
        let rows = recent_submissions(sources, hotkey).await;
        OwnMiner {
            hotkey: hotkey.clone(),
            submissions: Fact::of(Subject::MinerRecord(hotkey.clone()), rows),
        }
    };
    join_all(hotkeys.iter().map(load)).await
}

/// The submissions in a miner's own record. A miner that the server does not know has none.
async fn recent_submissions(sources: &Sources, hotkey: &Hotkey) -> Result<Vec<Submission>> {
    let miner = record(sources, hotkey)
        .await
        .certain()
        .or_none(Absent::Record)?;
    let mut rows = miner.map_or(Vec::new(), |miner| miner.data.recent_submissions);
    for row in &mut rows {
        row.miner_hotkey = Some(hotkey.clone());
    }
    Ok(rows)
}

/// The queue, the newest submissions and some miners' own; with `hash`, their records of that pack
/// too, however old. Fees depend on these, so each is asked for anew and must be
/// [certain](Claim::certain).
pub async fn listings(
    sources: &Sources,
    miners: &[Hotkey],
    hash: Option<&PackHash>,
) -> Result<Listings> {
    let recent = async |miner: &Hotkey| {
        let rows = recent_submissions(sources, miner).await;
        rows.inspect_err(|error| sources.note_missing(Subject::MinerRecord(miner.clone()), error))
    };
    // For a pack that it does not know the server may answer 500, so this cannot be insisted on.
    let of_pack = async |miner: &Hotkey| {
        let record = pack_record(sources, miner, hash?).await;
        let record = record.certain().ok()?.data;
        Some(Submission {
            id: None,
            miner_hotkey: Some(miner.clone()),
            pack_hash: hash.cloned(),
            eval_status: record.eval_status,
            eval_reason: record.eval_reason,
            submitted_at: record.submitted_at,
        })
    };
    let (queue, newest, recent, of_pack) = tokio::join!(
        sources.ask(|api| api.queue(None)),
        sources.ask(Api::submissions),
        join_all(miners.iter().map(recent)),
        join_all(miners.iter().map(of_pack))
    );

    let queue = queue.certain().map(|reply| reply.data);
    let mut listings = Listings::of(queue, newest.certain().map(|reply| reply.data), recent)?;
    listings.listed.extend(of_pack.into_iter().flatten());
    Ok(listings)
}

/// One pack's submission, wherever it is listed. It is asked for anew each time.
pub async fn find_submission(
    sources: &Sources,
    miner: &Hotkey,
    hash: &PackHash,
) -> Result<Option<Submission>> {
    let listings = listings(sources, slice::from_ref(miner), Some(hash)).await?;
    Ok(listings.find(miner, hash))
}

/// For `trajrl submissions --miner`: rows as the API spells them, from every place that may list
/// those of `miners`. A submission can come again, and its most exact account is first.
pub async fn all_submissions(sources: &Sources, miners: &[Hotkey]) -> Result<(Subnet, Vec<Value>)> {
    let in_record = async |miner: &Hotkey| {
        let record = record(sources, miner)
            .await
            .believed()
            .or_none(Absent::Record);
        let record = sources.optional(Subject::MinerRecord(miner.clone()), record);
        record
            .flatten()
            .map_or(Vec::new(), |record| record.submissions_of(miner))
    };
    let rows = async {
        let records = join_all(miners.iter().map(in_record));
        let (newest, records) = tokio::join!(sources.submissions(), records);
        let newest = match newest.believed() {
            Err(error) if !sources.has_local_history() => return Err(error),
            newest => sources.optional(Subject::NewestSubmissions, newest),
        };

        let mut rows = newest.map_or(Vec::new(), |reply| reply.raw_rows("submissions"));
        for miner in miners {
            let stored = sources.read_history(|stored| history::submissions_of(stored, miner));
            rows.extend(stored.into_iter().flatten());
        }
        rows.extend(records.into_iter().flatten());
        Ok(rows)
    };

    if !sources.has_local_history() {
        let message = "the server lists only recent submissions; `trajrl history sync` finds the \
                       older ones that had an epoch, and keeps the rest from now on";
        sources.warn(WarningKind::PartialRecord, message);
    } else if !sources.epochs().is_history_whole() {
        let why = "the local history lacks some epochs; `trajrl history sync` fetches them";
        sources.note_missing(Subject::OlderSubmissions, why);
    }
    let wanted = Wanted {
        roster: true,
        ..Wanted::default()
    };
    super::subnet_with(sources, wanted, rows).await
}
