use crate::commands::output::raw_flag;
use crate::commands::subnet::arguments::PackSubject;
use crate::commands::subnet::views::listings;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{miners, pack_names};
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::miners::PackRecord;
use crate::ui::{Page, ReplyView};

/// Show the platform's record of a submitted pack
///
/// Before a hotkey, the word `show` can be left out.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl pack show 63 4bf2aa2b04e2", "trajrl pack show --uid 63"))]
#[command(add = Prints::json::<Reply<PackRecord>>().sections("values votes=validators"))]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let id = pack_names::identify(sources, &args.pack.which()?).await?;
    let record = miners::pack_record(sources, &id.hotkey, &id.hash).await;
    context.show(&record.verbatim(sources)?)
}

impl ReplyView for PackRecord {
    fn render(&self, page: &mut Page) {
        listings::pack_record(page, self);
    }
}
