//! Making something to install from each source.

use crate::api::Api;
use crate::commands::Context;
use crate::commands::options::hidden_pack;
use crate::error::{Error, Result};
use crate::pack::Pack;
use crate::skills::install::{Origin, Release};
use crate::skills::{Name, front_matter};

pub async fn from_hub(api: &Api, slug: &Name) -> Result<Release> {
    let skill = api.hub_skill(&slug.to_string()).await?.data;
    let (Some(content), true) = (skill.content, skill.slug == slug.to_string()) else {
        return Err(Error::invalid(format!(
            "the hub's reply for `{slug}` has no content, or names another skill"
        ))
        .hint("nothing was installed; try again later"));
    };
    Ok(Release {
        name: slug.clone(),
        title: skill.name,
        version: skill.version,
        source_url: skill.download_url,
        origin: Origin::Hub,
        content,
    })
}

pub async fn from_winner(name: Name, context: &Context<'_>) -> Result<Release> {
    let pack = context
        .api()?
        .winners_pack()
        .await?
        .ok_or_else(|| hidden_pack("the winner's pack"))?;
    from_pack(&pack, name, Origin::Winner, context)
}

pub fn from_pack(pack: &Pack, name: Name, origin: Origin, context: &Context) -> Result<Release> {
    let text = pack.skill().filter(|text| !text.trim().is_empty());
    let text = text.ok_or_else(|| {
        Error::invalid("that pack has no SKILL.md, or a blank one").hint("choose another pack")
    })?;
    for key in front_matter::powers(&text)
        .iter()
        .filter(|_| origin != Origin::Local)
    {
        context.ui.warn(format_args!(
            "its front matter has `{key}`, which an agent will act on; a miner wrote it, so read it first"
        ));
    }
    let description = format!(
        "A working method for terminal and coding tasks, from TrajectoryRL pack {:.12}. Use it for tasks of several steps in a shell or a repository.",
        pack.hash()
    );
    Ok(Release {
        content: front_matter::complete(&text, &name, &description),
        name,
        title: None,
        version: Some(pack.hash()),
        source_url: None,
        origin,
    })
}
