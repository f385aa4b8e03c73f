//! Making something to install from each source.

use std::fs;
use std::path::Path;

use schemars::JsonSchema;

use super::front_matter::{self, Author, Completed};
use super::name::SkillName;
use super::record::{InstallRecord, Origin};
use super::shell_marks;
use crate::error::{Error, Result};
use crate::files;
use crate::load::{Sources, hub, pack_names, packs};
use crate::pack::source::PackSource;
use crate::pack::{self, Pack, SKILL};
use crate::subnet::lookup::{WhichPack, Who};
use crate::text::plural;

/// For a skill that does not describe itself, and is not from a pack.
const SOME_DESCRIPTION: &str = "A skill from TrajectoryRL.";

/// A skill, ready to be installed. A pack's version is its hash.
pub struct Release {
    pub name: SkillName,
    pub title: Option<String>,
    pub version: Option<String>,
    pub source_url: Option<String>,
    pub origin: Origin,
    pub content: String,
    /// Whether it keeps keys or commands that an agent may act on, as its user chose.
    pub is_trusted: bool,
    pub remarks: Remarks,
}

/// How what is installed differs from its source, and what else its user should know.
#[derive(Clone, Default, serde::Serialize, JsonSchema)]
pub struct Remarks {
    /// The keys that were dropped from the skill's front matter, since an agent may act on them.
    pub dropped_keys: Vec<String>,
    /// How many shell commands in the skill's text were disabled, so that no agent runs them.
    pub inert_commands: usize,
    /// The source's other files and folders, which are left out as only SKILL.md is installed.
    pub left_out: Vec<String>,
    /// Anything else to know, in words, such as what was mended or what `--trust` kept.
    pub notes: Vec<String>,
}

/// What the user has asked of a skill.
#[derive(Clone, Default)]
pub struct Wishes {
    pub name: Option<SkillName>,
    /// Whether a stranger's skill may keep every key and command.
    pub trust: bool,
}

impl Wishes {
    fn name_or(&self, usual: &str) -> Result<SkillName> {
        match &self.name {
            Some(name) => Ok(name.clone()),
            None => usual.parse().map_err(Error::usage),
        }
    }

    fn stranger(&self) -> Author {
        if self.trust {
            return Author::TrustedStranger;
        }
        Author::Stranger
    }
}

impl Release {
    /// `author` is the one that `completed` was made for.
    fn new(name: SkillName, origin: Origin, completed: Completed, author: Author) -> Self {
        let is_trusted = author != Author::Stranger && completed.had_powers();
        let mut remarks = Remarks {
            notes: completed.mends,
            ..Remarks::default()
        };
        if is_trusted {
            let notes = notes_of_kept(&completed.powers, completed.commands);
            remarks.notes.extend(notes);
        } else {
            remarks.dropped_keys = completed.powers;
            remarks.inert_commands = completed.commands;
        }

        Self {
            name,
            title: None,
            version: None,
            source_url: None,
            origin,
            content: completed.content,
            is_trusted,
            remarks,
        }
    }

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

    pub async fn from_hub(sources: &Sources, slug: &SkillName, wishes: &Wishes) -> Result<Self> {
        let skill = hub::skill(sources, slug.as_str()).await?.data;
        let is_same_skill = skill.slug.as_deref() == Some(slug.as_str());
        let Some(content) = skill.content.filter(|_| is_same_skill) else {
            let message =
                format!("the hub's reply for `{slug}` has no content, or names another skill");
            return Err(Error::invalid(message).hint("nothing was installed; try again later"));
        };

        let author = wishes.stranger();
        let completed = if wishes.trust || front_matter::is_harmless(&content) {
            Completed::verbatim(&content)
        } else {
            front_matter::complete(&content, slug, SOME_DESCRIPTION, author)?
        };
        Ok(Self {
            title: skill.name,
            version: skill.version,
            source_url: skill.download_url,
            ..Self::new(slug.clone(), Origin::Hub, completed, author)
        })
    }

    /// The installed `text` without the powers that nobody chose to keep, if it has any.
    pub(super) fn made_safe(
        name: &SkillName,
        record: &InstallRecord,
        text: &str,
    ) -> Result<Option<Self>> {
        if record.trusted || front_matter::is_harmless(text) {
            return Ok(None);
        }

        let completed = match record.origin {
            Origin::Hub | Origin::Winner | Origin::Miner => {
                front_matter::complete(text, name, SOME_DESCRIPTION, Author::Stranger)?
            }
            // Its record does not say whether it was a miner's pack or the user's own file.
            Origin::Local => Completed {
                content: shell_marks::make_inert(text),
                commands: shell_marks::count(text),
                ..Completed::default()
            },
            Origin::BuiltIn => return Ok(None),
        };
        Ok((completed.content != text).then(|| Self {
            title: record.name.clone(),
            version: record.version.clone(),
            source_url: record.source_url.clone(),
            ..Self::new(name.clone(), record.origin, completed, Author::Stranger)
        }))
    }

    /// Whether what is made of its source depends on `--trust`.
    pub(super) fn depends_on_trust(&self) -> bool {
        self.is_trusted || !self.remarks.dropped_keys.is_empty() || self.remarks.inert_commands > 0
    }

    pub async fn from_winner(sources: &Sources, wishes: &Wishes) -> Result<Self> {
        let Some(pack) = packs::of_winner(sources).await? else {
            return Err(pack::not_revealed("the winner's pack"));
        };
        let name = wishes.name_or("trajrl-winner")?;
        Self::from_pack(&pack, name, Origin::Winner, wishes.stranger())
    }

    pub async fn from_miner(sources: &Sources, uid: u16, wishes: &Wishes) -> Result<Self> {
        let id = pack_names::identify(sources, &WhichPack::Current(Who::Uid(uid))).await?;
        let Some(pack) = packs::by_id(sources, &id).await? else {
            return Err(pack::not_revealed(&format!("the pack of UID {uid}")));
        };
        let name = wishes.name_or(&format!("trajrl-uid-{uid}"))?;
        Self::from_pack(&pack, name, Origin::Miner, wishes.stranger())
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
        let author = if (is_skill_folder || is_markdown) && !is_in_a_download(path) {
            Author::User
        } else {
            wishes.stranger()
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

        let mut release = Self::new(name, origin, completed, author);
        release.version = Some(hash.to_string());
        let file_names = pack.files().into_iter().map(|(name, _)| name);
        release.remarks.left_out = file_names.filter(|name| name != SKILL).collect();
        Ok(release)
    }
}

fn pack_at(path: &Path) -> Result<Pack> {
    Ok(PackSource::read(path, None)?.pack()?.clone())
}

/// Whether `path` is in the `files` folder that `download` unpacks beside a pack.json.
fn is_in_a_download(path: &Path) -> bool {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    path.ancestors()
        .any(|folder| folder.ends_with("files") && folder.with_file_name("pack.json").exists())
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

fn notes_of_kept(powers: &[String], commands: usize) -> Vec<String> {
    let mut notes = Vec::new();
    if !powers.is_empty() {
        let keys = listed(powers);
        notes.push(format!(
            "its front matter keeps {keys}, which an agent may act on"
        ));
    }
    if commands > 0 {
        let commands = plural(commands, "command");
        notes.push(format!(
            "its text keeps {commands} marked with `!`, which an agent may run on loading it"
        ));
    }
    notes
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
