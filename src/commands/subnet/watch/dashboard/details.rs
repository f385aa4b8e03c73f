//! What opening a row shows: the page of the command for its subject.

use crate::analysis::audit::FindingKind;
use crate::commands::subnet::epoch::OneEpoch;
use crate::commands::subnet::watch::watcher::Watcher;
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::load::{self, Sources, Wanted, pack_names, packs};
use crate::pack::{self, Pack};
use crate::reports::validator::{self, ValidatorChoice};
use crate::reports::{Report, explain, miner};
use crate::subnet::lookup::{PackId, WhichPack, WhichValidator, Who};
use crate::subnet::span::Span;
use crate::text::{self, plural};
use crate::ui::dashboard::{Loaded, Request};
use crate::ui::{Link, Page, View, cell};

/// Of one file. A pack that the platform takes has fewer.
const MOST_LINES: usize = 2000;

pub struct Reports<'a> {
    sources: &'a Sources,
    ignored: Vec<FindingKind>,
}

impl<'a> Reports<'a> {
    pub fn new(watcher: &Watcher<'a>) -> Result<Self> {
        Ok(Self {
            sources: watcher.context.sources()?,
            ignored: watcher.wanted.ignored.clone(),
        })
    }

    pub async fn load(&self, request: Request) -> Result<Loaded> {
        let sources = &self.sources.api_alone();
        match request {
            Request::Report(Link::Miner(hotkey)) => {
                let (subnet, dossier) = load::miners::dossier(sources, who(&hotkey)?).await?;
                let report = miner::profile(&subnet, dossier);
                let pack = Link::pack(&hotkey, &report.body.reply.pack_hash);
                Ok(loaded(sources, report, [pack]))
            }
            Request::Report(Link::Pack(hotkey, hash)) => {
                let prefix = hash.as_str().parse().map_err(unusable)?;
                let which = WhichPack::ByHash(prefix, Some(who(&hotkey)?));
                let (subnet, dossier) = load::explain::dossier(sources, &which).await?;
                let report = explain::explanation(&subnet, dossier);
                let links = [Link::miner(&hotkey), Link::epoch(report.body.epoch)];
                Ok(loaded(sources, report, links))
            }
            Request::Report(Link::Epoch(id)) => {
                let wanted = Wanted {
                    validators: true,
                    ..Wanted::default()
                };
                let (subnet, epoch) =
                    load::subnet_with(sources, wanted, sources.epochs().get(id)).await?;
                let challenger = &epoch.row.challenger_hotkey;
                let pack = Link::pack(challenger, &epoch.row.challenger_pack_hash);
                let report =
                    Report::with_gaps(OneEpoch::of(&epoch, subnet.validators())?, subnet.gaps());
                Ok(loaded(sources, report, [pack, Link::miner(challenger)]))
            }
            Request::Report(Link::Validator(hotkey)) => {
                self.validator(&self.sources.renewed(), &hotkey).await
            }
            Request::Files(link) => files(sources, link).await,
        }
    }

    async fn validator(&self, sources: &Sources, hotkey: &Hotkey) -> Result<Loaded> {
        let choice = ValidatorChoice::Named(WhichValidator::Exactly(who(hotkey)?));
        let subnet = load::subnet(sources, Wanted::audit(Span::Recent)).await;
        let report = validator::health(&subnet, &choice, &self.ignored)?;
        Ok(loaded(sources, report, []))
    }
}

fn who(hotkey: &Hotkey) -> Result<Who> {
    hotkey.as_str().parse().map(Who::Hotkey).map_err(unusable)
}

fn unusable(problem: String) -> Error {
    Error::unavailable("the server's name for it cannot be looked up").cause(problem)
}

fn loaded(
    sources: &Sources,
    report: Report<impl View>,
    links: impl IntoIterator<Item = Option<Link>>,
) -> Loaded {
    let mut page = Page::in_full(sources.now());
    report.body.render(&mut page);

    let gaps = report.gaps;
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

async fn files(sources: &Sources, link: Link) -> Result<Loaded> {
    let id = match link {
        Link::Pack(hotkey, hash) => PackId { hotkey, hash },
        Link::Miner(hotkey) => {
            pack_names::identify(sources, &WhichPack::Current(who(&hotkey)?)).await?
        }
        Link::Epoch(_) | Link::Validator(_) => return Err(Error::not_found("it has no pack")),
    };

    let mut page = Page::new(sources.now());
    let name = cell::hash(&id.hash);
    if let Some(pack) = packs::by_id(sources, &id).await? {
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
            page.note("The rest is not shown; `trajrl download` saves all of it.");
        }
    }
}
