//! Whether a pack may be refused as a copy: of a recent winner's, or of its author's own.

use crate::danger::{Danger, DangerKind};
use crate::error::{Absent, Error, Kind};
use crate::gaps::{Warning, WarningKind};
use crate::pack::Pack;
use crate::pack::copies::{CopyCheck, Resemblance};
use crate::subnet::dossiers::{Author, EarlierPack, EarlierPacks};

pub fn check(pack: &Pack, earlier: &EarlierPacks) -> CopyCheck {
    let mut check = CopyCheck::default();
    for (author, error) in &earlier.unlisted {
        note_unchecked(&mut check, *author, author.packs(), error);
    }
    compare(pack, &earlier.packs, &mut check);
    check
}

/// Of your own packs only the closest is named, since each version resembles all before it.
fn compare(pack: &Pack, earlier: &[EarlierPack], check: &mut CopyCheck) {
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
                note_unchecked(check, other.author, &other.name(), error);
                continue;
            }
        };
        if resemblance.copied_files.is_empty() {
            continue;
        }

        if other.author == Author::You {
            own_copies.push((other, resemblance));
        } else {
            check.copies.push(near_copy(other, &resemblance));
        }
    }

    let own_copies = own_copies.iter();
    let closest = own_copies.max_by(|(_, a), (_, b)| a.highest().total_cmp(&b.highest()));
    if let Some((other, resemblance)) = closest {
        let Danger {
            message, next_step, ..
        } = near_copy(other, resemblance);
        let warning = Warning::new(WarningKind::NearCopy, format!("{message}; {next_step}"));
        check.warnings.push(warning);
    }
}

fn near_copy(other: &EarlierPack, resemblance: &Resemblance) -> Danger {
    let copies = resemblance.copied_files.iter();
    let figures: Vec<_> = copies
        .map(|copy| format!("{:.2} in {}", copy.similarity, copy.file))
        .collect();
    let (name, argument) = match other.author {
        Author::SeatedWinner => ("the seated winner's".to_owned(), "--winner".to_owned()),
        _ => (other.name(), format!("{:.12}", other.hash)),
    };

    let figures = figures.join(" and ");
    Danger::new(
        DangerKind::Copy,
        format!("this pack's similarity to {name} is {figures}, so it may be refused as a copy"),
        format!("see what they share with `trajrl pack diff {argument} PACK`"),
    )
}

/// A pack that is hidden or gone cannot have been copied from, but one behind an outage can.
fn note_unchecked(check: &mut CopyCheck, author: Author, against: &str, error: &Error) {
    let message = format!("the copy check could not be made against {against}: {error}");
    let warning = Warning::new(WarningKind::CopyUnchecked, message);
    check.warnings.push(warning);

    if author != Author::You && error.kind == Kind::Unavailable {
        check.outage.get_or_insert(error.clone());
    }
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
