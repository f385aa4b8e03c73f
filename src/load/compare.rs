//! What `compare` needs: each side's votes or local runs, and the epochs around those votes.

use std::collections::{BTreeMap, BTreeSet};

use super::{Scope, Sources, Wanted, pack_names};
use crate::analysis::soundness::LEAST_RUN;
use crate::error::{Error, Result};
use crate::gaps::WarningKind;
use crate::local_runs::LocalRuns;
use crate::subnet::Subnet;
use crate::subnet::dossiers::{ComparedSide, ComparisonDossier, Results};
use crate::subnet::epochs::Epoch;
use crate::subnet::lookup::{PackId, WhichPack};
use crate::subnet::span::Span;

/// How many epochs show the usual noise. This is about a day's worth, as in `audit`.
const RECENT_EPOCHS: u64 = 48;

/// One side of a comparison, as the user gives it.
pub struct NamedPack {
    /// What the user knows it by.
    pub name: String,
    pub origin: Origin,
}

pub enum Origin {
    Submitted(WhichPack),
    Local(LocalRuns),
}

pub async fn dossier(
    sources: &Sources,
    [a, b]: [NamedPack; 2],
) -> Result<(Subnet, ComparisonDossier)> {
    let wanted = Wanted {
        validators: true,
        window: Some((Span::Epochs(RECENT_EPOCHS), Scope::Epochs)),
        ..Wanted::target()
    };
    let sides = async { tokio::try_join!(Box::pin(side(sources, a)), Box::pin(side(sources, b))) };
    let (subnet, sides) = super::subnet_with(sources, wanted, sides).await?;
    let sides: [ComparedSide; 2] = sides.into();

    // Only the epochs around a vote show whether its validator was stuck.
    let recent = subnet.epochs().iter();
    let mut epochs: BTreeMap<_, _> = recent.map(|epoch| (epoch.id, epoch.clone())).collect();
    let newest = epochs.keys().max().copied().unwrap_or(u64::MAX);
    let reach = LEAST_RUN as u64 - 1;
    let mut lacking = BTreeSet::new();
    for side in &sides {
        if let Results::Votes(epoch) = &side.results {
            lacking.extend(epoch.id.saturating_sub(reach)..=newest.min(epoch.id + reach));
            epochs.insert(epoch.id, Epoch::clone(epoch));
        }
    }
    lacking.retain(|id| !epochs.contains_key(id));
    let neighbours = sources.epochs().ended_if_any(lacking).await;
    epochs.extend(neighbours.into_iter().map(|epoch| (epoch.id, epoch)));

    let epochs = epochs.into_values().collect();
    Ok((sources.finish(subnet), ComparisonDossier { sides, epochs }))
}

async fn side(sources: &Sources, NamedPack { name, origin }: NamedPack) -> Result<ComparedSide> {
    let results = match origin {
        Origin::Local(runs) => Results::Runs(runs),
        Origin::Submitted(which) => Results::Votes(Box::new(votes(sources, &name, &which).await?)),
    };
    Ok(ComparedSide { name, results })
}

/// The epoch in which a submitted pack was scored.
async fn votes(sources: &Sources, name: &str, which: &WhichPack) -> Result<Epoch> {
    let id = pack_names::identify(sources, which).await?;
    let hash = &id.hash;
    if let Some(epoch) = seating_epoch(sources, &id).await {
        return Ok(epoch);
    }

    // A miner's newest pack may still wait, and then its last scored one is meant.
    let wanted = Some(hash).filter(|_| !matches!(which, WhichPack::Current(_)));
    let Some(epoch) = sources.epochs().last_of_miner(&id.hotkey, wanted).await? else {
        let error = Error::not_found(format!("found no ended epoch with votes for {name}"));
        return Err(error.hint(format!(
            "`trajrl explain {hash:.12}` says why; you can also compare local results"
        )));
    };

    if let Some(scored) = &epoch.row.challenger_pack_hash
        && scored != hash
    {
        let message = format!(
            "for {name}, pack {scored:.12} from epoch {} is used, because no votes were found for \
             its current pack, {hash:.12}",
            epoch.id
        );
        sources.warn(WarningKind::EarlierPack, message);
    }
    Ok(epoch)
}

/// The epoch in which the pack took the seat, if it holds it. A winner can outlast its logs and the
/// winner history, but the seat still names that epoch.
async fn seating_epoch(sources: &Sources, id: &PackId) -> Option<Epoch> {
    let seat = sources.winner().await.believed().ok()?.winner.as_ref()?;
    let since = seat.since_epoch_id;
    let since = since.filter(|_| seat.pack_hash.as_ref() == Some(&id.hash))?;

    let epoch = sources.epochs().get(since).await.ok()?;
    (epoch.row.challenger_pack_hash.as_ref() == Some(&id.hash)).then_some(epoch)
}
