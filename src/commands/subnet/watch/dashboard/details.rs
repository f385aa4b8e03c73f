//! What opening a row shows: the page of the command for its subject.

use crate::analysis::audit::FindingKind;
use crate::api::Api;
use crate::api::lookup::{PackId, WhichPack, WhichValidator, Who};
use crate::api::window::Span;
use crate::commands::Context;
use crate::commands::subnet::arguments::ChainCheckArgs;
use crate::commands::subnet::epoch::OneEpoch;
use crate::commands::subnet::watch::watcher::Watcher;
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::pack::{self, Pack};
use crate::reports::validator::{self, HealthOptions, ValidatorChoice};
use crate::reports::{explain, miner};
use crate::text::{self, plural};
use crate::ui::dashboard::{Loaded, Request};
use crate::ui::{Link, Page, View, cell};

/// Of one file. A pack that the platform takes has fewer.
const MOST_LINES: usize = 2000;

pub struct Reports<'a> {
    context: &'a Context<'a>,
    api: &'a Api,
    chain: &'a ChainCheckArgs,
    ignored: Vec<FindingKind>,
}

impl<'a> Reports<'a> {
    pub fn new(watcher: &Watcher<'a>) -> Result<Self> {
        Ok(Self {
            context: watcher.context,
            api: watcher.context.api()?,
            chain: &watcher.args.chain,
            ignored: watcher.wanted.ignored.clone(),
        })
    }

    pub async fn load(&self, request: Request) -> Result<Loaded> {
        let api = &self.api.afresh();
        match request {
            Request::Report(Link::Miner(hotkey)) => {
                let report = miner::load(api, who(&hotkey)?).await?;
                let pack = Link::pack(&hotkey, &report.body.reply.pack_hash);
                Ok(loaded(api, &report.body, [pack]))
            }
            Request::Report(Link::Pack(hotkey, hash)) => {
                let prefix = hash.as_str().parse().map_err(unusable)?;
                let which = WhichPack::ByHash(prefix, Some(who(&hotkey)?));
                let report = explain::load(api, &which).await?;
                let links = [Link::miner(&hotkey), Link::epoch(report.body.epoch)];
                Ok(loaded(api, &report.body, links))
            }
            Request::Report(Link::Epoch(id)) => {
                let (epoch, validators) =
                    tokio::join!(api.epoch(id), api.validators_if_available());
                let epoch = epoch?;
                let challenger = &epoch.row.challenger_hotkey;
                let pack = Link::pack(challenger, &epoch.row.challenger_pack_hash);
                let view = OneEpoch::of(&epoch, validators)?;
                Ok(loaded(api, &view, [pack, Link::miner(challenger)]))
            }
            Request::Report(Link::Validator(hotkey)) => self.validator(api, &hotkey).await,
            Request::Files(link) => files(api, link).await,
        }
    }

    async fn validator(&self, api: &Api, hotkey: &Hotkey) -> Result<Loaded> {
        let chain = self.chain.access(self.context)?;
        let options = HealthOptions {
            choice: ValidatorChoice::Named(WhichValidator::Exactly(who(hotkey)?)),
            span: Span::Recent,
            ignored: &self.ignored,
            chain: chain.as_ref(),
        };
        let report = validator::load(api, &options).await?;
        Ok(loaded(api, &report.body, []))
    }
}

fn who(hotkey: &Hotkey) -> Result<Who> {
    hotkey.as_str().parse().map(Who::Hotkey).map_err(unusable)
}

fn unusable(problem: String) -> Error {
    Error::unavailable("the server's name for it cannot be looked up").cause(problem)
}

fn loaded(api: &Api, view: &impl View, links: impl IntoIterator<Item = Option<Link>>) -> Loaded {
    let mut page = Page::in_full(api.now());
    view.render(&mut page);

    let gaps = api.gaps();
    page.gap();
    for gap in &gaps.missing {
        let lack = format!("Missing {}: {}", gap.what, gap.error);
        page.line(cell::styled(lack, cell::CAUTION));
    }
    for warning in &gaps.warnings {
        page.line(cell::styled(&warning.message, cell::CAUTION));
    }

    Loaded {
        page,
        links: links.into_iter().flatten().collect(),
        missing: gaps.missing.len(),
    }
}

async fn files(api: &Api, link: Link) -> Result<Loaded> {
    let id = match link {
        Link::Pack(hotkey, hash) => PackId { hotkey, hash },
        Link::Miner(hotkey) => api.pack_id(&WhichPack::Current(who(&hotkey)?)).await?,
        Link::Epoch(_) | Link::Validator(_) => return Err(Error::not_found("it has no pack")),
    };

    let mut page = Page::new(api.now());
    let name = cell::hash(&id.hash);
    if let Some(pack) = api.pack(&id).await? {
        let count = plural(pack.files().len(), "file");
        page.heading(format!("{count} in pack {name}, whose hash matches"));
        contents(&mut page, &pack);
    } else {
        page.heading(format!("pack {name} is not revealed yet"));
        page.note("Packs become public 24 to 48 hours after they are submitted.");
    }

    Ok(Loaded {
        page,
        links: vec![
            Link::Pack(id.hotkey.clone(), id.hash),
            Link::Miner(id.hotkey),
        ],
        missing: 0,
    })
}

fn contents(page: &mut Page, pack: &Pack) {
    let mut files = pack.files();
    files.sort_by_key(|(name, _)| name != pack::SKILL);

    for (name, content) in files {
        page.heading(format!("{name}, {}", text::size(content.len() as u64)));
        for line in content.lines().take(MOST_LINES) {
            let line = line.replace('\t', "    ");
            let words = line.trim_start_matches(' ');
            if words.is_empty() {
                page.gap();
            } else {
                page.indented(line.len() - words.len(), words);
            }
        }
        if content.lines().count() > MOST_LINES {
            page.note("It goes on; `trajrl download` saves all of it.");
        }
    }
}
