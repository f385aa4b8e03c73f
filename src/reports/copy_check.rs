//! Whether a pack may be refused as a copy: of a recent winner's, or of its author's own.

use futures_util::future::join_all;

use super::own_packs;
use crate::api::Api;
use crate::api::lookup::{PackId, WhichPack};
use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::gaps::{Warning, WarningKind};
use crate::ids::{Hotkey, PackHash};
use crate::pack::Pack;
use crate::pack::copies::Resemblance;
use crate::pack::kept::KeptPacks;
use crate::{rules, time};

/// Of former winners, and again of your own.
const MOST_FETCHED: usize = 5;
const MOST_KEPT: usize = 20;

const WINNERS_PACK: &str = "the winner's pack, to compare with";

#[derive(Clone, Copy, PartialEq)]
enum Author {
    SeatedWinner,
    FormerWinner,
    You,
}

struct EarlierPack {
    author: Author,
    hash: PackHash,
    /// Or why it could not be had.
    pack: Result<Pack>,
}

/// A warning of each near copy, and of each part of the check that could not be made.
pub async fn warnings(api: &Api, kept: &KeptPacks, pack: &Pack, hotkey: &Hotkey) -> Vec<Warning> {
    let (seated, former, own) = tokio::join!(
        seated_winner(api),
        former_winners(api),
        own_submissions(api, hotkey)
    );

    let hash = pack.hash();
    let mut warnings = Vec::new();
    let mut ids: Vec<(Author, PackId)> = Vec::new();
    for (author, listing) in [
        (Author::SeatedWinner, seated),
        (Author::FormerWinner, former),
        (Author::You, own),
    ] {
        let listed = listing.unwrap_or_else(|error| {
            warnings.push(unchecked(author.packs(), &error));
            Vec::new()
        });
        let most = ids.len() + MOST_FETCHED;
        for id in listed {
            let is_new = id.hash != hash && ids.iter().all(|(_, old)| old.hash != id.hash);
            if is_new && ids.len() < most {
                ids.push((author, id));
            }
        }
    }

    let loads = ids.iter().map(|(author, id)| load(api, kept, *author, id));
    let mut earlier = join_all(loads).await;
    add_kept(api, kept, pack, &mut earlier);

    // An outage, unlike an embargo, is what --strict is for.
    if let Some(seated) = earlier.iter().find(|it| it.author == Author::SeatedWinner)
        && let Err(error) = &seated.pack
        && !matches!(error.kind, Kind::NotFound(_))
    {
        api.note_missing(WINNERS_PACK, error);
    }

    warnings.extend(compare(pack, &earlier));
    warnings
}

async fn seated_winner(api: &Api) -> Result<Vec<PackId>> {
    let id = api.pack_id(&WhichPack::Winners).await;
    let id = id.or_none(Absent::Record).or_none(Absent::Endpoint);
    if let Err(error) = &id {
        api.note_missing(WINNERS_PACK, error);
    }
    Ok(id?.flatten().into_iter().collect())
}

/// Newest first, with repeats.
async fn former_winners(api: &Api) -> Result<Vec<PackId>> {
    let history = api.history().await.or_none(Absent::Endpoint)?;
    let rows = history.unwrap_or_default().iter();
    Ok(rows
        .filter_map(|row| PackId::if_known(Some(&row.winner_hotkey), row.winner_pack_hash.as_ref()))
        .collect())
}

/// Those sent from another machine, or by another program, were never kept.
async fn own_submissions(api: &Api, hotkey: &Hotkey) -> Result<Vec<PackId>> {
    let miner = match api.miner(hotkey).await {
        Ok(miner) => miner,
        // Each is the server's answer for a miner that has never had a pack.
        Err(error) if error.is_absent(Absent::Record) || error.is_absent(Absent::Endpoint) => {
            return Ok(Vec::new());
        }
        Err(error) if error.http_status == Some(500) => return Ok(Vec::new()),
        Err(error) => return Err(error),
    };

    let recent = miner.recent_submissions.iter().map(|row| &row.pack_hash);
    let hashes = recent.chain([&miner.pack_hash]);
    Ok(hashes
        .filter_map(|hash| PackId::if_known(Some(hotkey), hash.as_ref()))
        .collect())
}

async fn load(api: &Api, kept: &KeptPacks, author: Author, id: &PackId) -> EarlierPack {
    let pack = match own_packs::copy_of(api, kept, id) {
        Some(own) => Ok(own.pack),
        None => fetch_if_public(api, id).await,
    };
    EarlierPack {
        author,
        hash: id.hash.clone(),
        pack,
    }
}

/// Only the pack's own record is asked for its address: other replies have shown it too early.
async fn fetch_if_public(api: &Api, id: &PackId) -> Result<Pack> {
    let hidden = || Error::not_found("it is not revealed yet");
    let record = api.pack_record(&id.hotkey, &id.hash).await?;

    if let Some(sent) = record.submitted_at
        && time::seconds_between(sent, api.now()) < rules::EMBARGO_HOURS * time::HOUR
    {
        return Err(hidden());
    }
    let pack = api.revealed_pack(&record, &id.hash).await?;
    pack.ok_or_else(hidden)
}

/// Of any of your hotkeys.
fn add_kept(api: &Api, kept: &KeptPacks, pack: &Pack, earlier: &mut Vec<EarlierPack>) {
    let readable = kept.starting_with("").into_iter();
    let readable = readable.filter_map(|own| api.tolerate("a kept pack", own));

    for own in readable.take(MOST_KEPT) {
        let hash = own.pack.hash();
        if hash != pack.hash() && earlier.iter().all(|known| known.hash != hash) {
            earlier.push(EarlierPack {
                author: Author::You,
                hash,
                pack: Ok(own.pack),
            });
        }
    }
}

/// Of your own packs only the closest is named, since each version resembles all before it.
fn compare(pack: &Pack, earlier: &[EarlierPack]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let mut own_copies = Vec::new();

    for other in earlier {
        let resemblance = match &other.pack {
            Ok(original) => Resemblance::of(pack, original),
            // A pack that the platform has no record of is not among the revealed ones.
            Err(error)
                if other.author == Author::FormerWinner && error.is_absent(Absent::Record) =>
            {
                continue;
            }
            Err(error) => {
                warnings.push(unchecked(&other.name(), error));
                continue;
            }
        };
        if resemblance.copied_files.is_empty() {
            continue;
        }

        if other.author == Author::You {
            own_copies.push((other, resemblance));
        } else {
            warnings.push(near_copy(other, &resemblance));
        }
    }

    let own_copies = own_copies.iter();
    let closest = own_copies.max_by(|(_, a), (_, b)| a.highest().total_cmp(&b.highest()));
    warnings.extend(closest.map(|(other, resemblance)| near_copy(other, resemblance)));
    warnings
}

fn near_copy(other: &EarlierPack, resemblance: &Resemblance) -> Warning {
    let copies = resemblance.copied_files.iter();
    let figures: Vec<_> = copies
        .map(|copy| format!("{:.2} in {}", copy.similarity, copy.file))
        .collect();
    let (name, argument) = match other.author {
        Author::SeatedWinner => ("the seated winner's".to_owned(), "--winner".to_owned()),
        _ => (other.name(), format!("{:.12}", other.hash)),
    };

    let message = format!(
        "this pack's similarity to {name} is {}, so it may be refused as a copy; see `trajrl pack \
         diff {argument} PACK`",
        figures.join(" and ")
    );
    Warning::new(WarningKind::NearCopy, message)
}

fn unchecked(against: &str, error: &Error) -> Warning {
    let message = format!("the copy check could not be made against {against}: {error}");
    Warning::new(WarningKind::CopyUnchecked, message)
}

impl Author {
    fn packs(self) -> &'static str {
        match self {
            Self::SeatedWinner => "the seated winner's pack",
            Self::FormerWinner => "former winners' packs",
            Self::You => "your packs that were sent from elsewhere",
        }
    }
}

impl EarlierPack {
    fn name(&self) -> String {
        match self.author {
            Author::SeatedWinner => self.author.packs().to_owned(),
            Author::FormerWinner => format!("a former winner's pack {:.12}", self.hash),
            Author::You => format!("your own earlier pack {:.12}", self.hash),
        }
    }
}
