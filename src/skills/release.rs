//! Making something to install from each source.

use super::front_matter;
use super::name::SkillName;
use super::record::Origin;
use crate::api::Api;
use crate::error::{Error, Result};
use crate::pack::{self, Pack};

/// A skill, ready to be installed. A pack's version is its hash.
pub struct Release {
    pub name: SkillName,
    pub title: Option<String>,
    pub version: Option<String>,
    pub source_url: Option<String>,
    pub origin: Origin,
    pub content: String,
    /// Keys of its front matter that an agent will act on, if a miner wrote them.
    pub untrusted_powers: Vec<String>,
}

impl Release {
    pub async fn from_hub(api: &Api, slug: &SkillName) -> Result<Self> {
        let skill = api.hub_skill(slug.as_str()).await?.data;
        let is_same_skill = skill.slug.as_deref() == Some(slug.as_str());
        let Some(content) = skill.content.filter(|_| is_same_skill) else {
            let message =
                format!("the hub's reply for `{slug}` has no content, or names another skill");
            return Err(Error::invalid(message).hint("nothing was installed; try again later"));
        };

        Ok(Self {
            name: slug.clone(),
            title: skill.name,
            version: skill.version,
            source_url: skill.download_url,
            origin: Origin::Hub,
            content,
            untrusted_powers: Vec::new(),
        })
    }

    pub async fn from_winner(api: &Api, name: Option<SkillName>) -> Result<Self> {
        let Some(pack) = api.winners_pack().await? else {
            return Err(pack::not_revealed("the winner's pack"));
        };
        Self::from_pack(&pack, name_or(name, "trajrl-winner")?, Origin::Winner)
    }

    pub async fn from_miner(api: &Api, uid: u16, name: Option<SkillName>) -> Result<Self> {
        let id = api.pack_of_uid(uid).await?;
        let Some(pack) = api.pack(&id).await? else {
            return Err(pack::not_revealed(&format!("the pack of UID {uid}")));
        };
        let name = name_or(name, &format!("trajrl-uid-{uid}"))?;
        Self::from_pack(&pack, name, Origin::Miner)
    }

    /// With no `name` it takes the one in its front matter, and else one made from its hash.
    pub fn from_disk(pack: &Pack, name: Option<SkillName>) -> Result<Self> {
        let own_name = pack.skill().and_then(|text| front_matter::own_name(&text));
        let name = name_or(name.or(own_name), &format!("trajrl-{:.8}", pack.hash()))?;
        Self::from_pack(pack, name, Origin::Local)
    }

    fn from_pack(pack: &Pack, name: SkillName, origin: Origin) -> Result<Self> {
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
        let untrusted_powers = match origin {
            Origin::Local => Vec::new(),
            _ => front_matter::powers(&text),
        };

        Ok(Self {
            content: front_matter::complete(&text, &name, &description),
            name,
            title: None,
            version: Some(hash.to_string()),
            source_url: None,
            origin,
            untrusted_powers,
        })
    }
}

fn name_or(given: Option<SkillName>, usual: &str) -> Result<SkillName> {
    match given {
        Some(name) => Ok(name),
        None => usual.parse().map_err(Error::usage),
    }
}
