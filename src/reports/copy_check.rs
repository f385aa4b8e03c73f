//! Whether a pack may be refused as a copy: of a recent winner's, or of its author's own.

use crate::error::{Absent, Error};
use crate::gaps::{Warning, WarningKind};
use crate::pack::Pack;
use crate::pack::copies::Resemblance;
use crate::subnet::dossiers::{Author, EarlierPack, EarlierPacks};

/// A warning of each near copy, and of each part of the check that could not be made.
pub fn warnings(pack: &Pack, earlier: &EarlierPacks) -> Vec<Warning> {
    let unlisted = earlier.unlisted.iter();
    let unlisted = unlisted.map(|(author, error)| unchecked(author.packs(), error));
    unlisted.chain(compare(pack, &earlier.packs)).collect()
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
