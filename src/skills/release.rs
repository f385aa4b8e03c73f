//! Making something to install from each source.

use std::fs;
use std::path::Path;

use super::front_matter::{self, Author};
use super::name::SkillName;
use super::record::Origin;
use crate::api::Api;
use crate::error::{Error, Result};
use crate::files;
use crate::pack::source::PackSource;
use crate::pack::{self, Pack, SKILL};

/// A skill, ready to be installed. A pack's version is its hash.
pub struct Release {
    pub name: SkillName,
    pub title: Option<String>,
    pub version: Option<String>,
    pub source_url: Option<String>,
    pub origin: Origin,
    pub content: String,
    /// Whether it keeps powers that a miner gave it.
    pub is_trusted: bool,
    pub remarks: Remarks,
}

/// How what is installed differs from its source, and what else its user should know.
#[derive(Clone, Default, serde::Serialize)]
pub struct Remarks {
    /// Of its front matter.
    pub dropped_keys: Vec<String>,
    /// The files and folders beside its SKILL.md.
    pub left_out: Vec<String>,
    pub notes: Vec<String>,
}

/// What the user has asked of a pack's skill.
#[derive(Clone, Default)]
pub struct Wishes {
    pub name: Option<SkillName>,
    /// Whether a miner's front matter may keep every key.
    pub trust: bool,
}

impl Wishes {
    fn name_or(&self, usual: &str) -> Result<SkillName> {
        match &self.name {
            Some(name) => Ok(name.clone()),
            None => usual.parse().map_err(Error::usage),
        }
    }

    fn miner(&self) -> Author {
        if self.trust {
            return Author::TrustedMiner;
        }
        Author::Miner
    }
}

impl Release {
    /// The skill that teaches an agent to use this program.
    pub fn built_in() -> Result<Self> {
        Ok(Self {
            name: "trajrl".parse().map_err(Error::usage)?,
            title: None,
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            source_url: None,
            origin: Origin::BuiltIn,
            content: include_str!("trajrl.md").to_owned(),
            is_trusted: false,
            remarks: Remarks::default(),
        })
    }

    pub async fn from_hub(api: &Api, slug: &SkillName) -> Result<Self> {
        let skill = api.hub_skill(slug.as_str()).await?.data;
        let is_same_skill = skill.slug.as_deref() == Some(slug.as_str());
        let Some(content) = skill.content.filter(|_| is_same_skill) else {
            let message =
                format!("the hub's reply for `{slug}` has no content, or names another skill");
            return Err(Error::invalid(message).hint("nothing was installed; try again later"));
        };

        let notes = note_of_kept(&front_matter::powers(&content));
        Ok(Self {
            name: slug.clone(),
            title: skill.name,
            version: skill.version,
            source_url: skill.download_url,
            origin: Origin::Hub,
            content,
            is_trusted: false,
            remarks: Remarks {
                notes: notes.into_iter().collect(),
                ..Remarks::default()
            },
        })
    }

    pub async fn from_winner(api: &Api, wishes: &Wishes) -> Result<Self> {
        let Some(pack) = api.winners_pack().await? else {
            return Err(pack::not_revealed("the winner's pack"));
        };
        let name = wishes.name_or("trajrl-winner")?;
        Self::from_pack(&pack, name, Origin::Winner, wishes.miner())
    }

    pub async fn from_miner(api: &Api, uid: u16, wishes: &Wishes) -> Result<Self> {
        let id = api.pack_of_uid(uid).await?;
        let Some(pack) = api.pack(&id).await? else {
            return Err(pack::not_revealed(&format!("the pack of UID {uid}")));
        };
        let name = wishes.name_or(&format!("trajrl-uid-{uid}"))?;
        Self::from_pack(&pack, name, Origin::Miner, wishes.miner())
    }

    /// Unless named, it takes the name in its front matter, and else one made from its hash.
    pub fn from_disk(path: &Path, wishes: &Wishes) -> Result<Self> {
        let is_skill_folder = path.join(SKILL).exists();
        let pack = match pack_at(path) {
            // A skill's folder may hold what no pack can, such as a picture.
            Err(_) if is_skill_folder => pack_at(&path.join(SKILL))?,
            pack => pack?,
        };

        let own_name = pack.skill().and_then(|text| front_matter::own_name(&text));
        let name = match own_name {
            Some(own) => wishes.name_or(own.as_str())?,
            None => wishes.name_or(&format!("trajrl-{:.8}", pack.hash()))?,
        };

        // A built pack is what `download` saves, so any miner may have written it.
        let is_markdown = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("md"));
        let author = if is_skill_folder || is_markdown {
            Author::User
        } else {
            wishes.miner()
        };

        let mut release = Self::from_pack(&pack, name, Origin::Local, author)?;
        if is_skill_folder {
            release.remarks.left_out = beside_the_skill(path);
        }
        Ok(release)
    }

    fn from_pack(pack: &Pack, name: SkillName, origin: Origin, author: Author) -> Result<Self> {
        let text = pack.skill().unwrap_or_default();
        if text.trim().is_empty() {
            let message = "that pack has no SKILL.md, or a blank one";
            return Err(Error::invalid(message).hint("choose another pack"));
        }

        let hash = pack.hash();
        let description = format!(
            "A working method for terminal and coding tasks, from TrajectoryRL pack {hash:.12}. \
             Use it for tasks of several steps in a shell or a repository."
        );
        let completed = front_matter::complete(&text, &name, &description, author)?;
        let is_trusted = author == Author::TrustedMiner && !completed.powers.is_empty();

        let file_names = pack.files().into_iter().map(|(name, _)| name);
        let mut remarks = Remarks {
            dropped_keys: Vec::new(),
            left_out: file_names.filter(|name| name != SKILL).collect(),
            notes: completed.mends,
        };
        if author == Author::Miner {
            remarks.dropped_keys = completed.powers;
        } else {
            remarks.notes.extend(note_of_kept(&completed.powers));
        }
        if author != Author::User && has_inline_command(&text) {
            let note =
                "its text has a command marked with `!`, which an agent may run on loading it";
            remarks.notes.push(note.to_owned());
        }

        Ok(Self {
            name,
            title: None,
            version: Some(hash.to_string()),
            source_url: None,
            origin,
            content: completed.content,
            is_trusted,
            remarks,
        })
    }
}

fn pack_at(path: &Path) -> Result<Pack> {
    Ok(PackSource::read(path, None)?.pack()?.clone())
}

fn beside_the_skill(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != SKILL && files::litter(&name).is_none() {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            names.push(format!("{name}{slash}"));
        }
    }
    names.sort();
    names
}

fn note_of_kept(powers: &[String]) -> Option<String> {
    if powers.is_empty() {
        return None;
    }
    let keys = listed(powers);
    Some(format!(
        "its front matter keeps {keys}, which an agent may act on"
    ))
}

/// Claude Code's two ways to put a command's output into a skill.
fn has_inline_command(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.any(|word| word.starts_with("!`") || word.starts_with("```!"))
}

/// Names from outside, of which there may be any number of any length.
pub fn listed(names: &[String]) -> String {
    const MOST: usize = 12;

    let first = names.iter().take(MOST);
    let mut shown: Vec<_> = first.map(|name| format!("`{name:.60}`")).collect();
    if names.len() > MOST {
        shown.push(format!("and {} more", names.len() - MOST));
    }
    shown.join(", ")
}
