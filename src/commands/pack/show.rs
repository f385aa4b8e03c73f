use crate::api::Reply;
use crate::api::miners::PackRecord;
use crate::commands::subnet::arguments::PackSubject;
use crate::commands::subnet::views::listings;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, View};

/// Show the platform's record of a submitted pack
///
/// Before a hotkey, the word `show` can be left out.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl pack show 63 4bf2aa2b04e2", "trajrl pack show --uid 63"))]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let id = api.pack_id(&args.pack.which()?).await?;
    context.show(&api.verbatim().pack_record(&id.hotkey, &id.hash).await?)
}

impl View for Reply<PackRecord> {
    fn render(&self, page: &mut Page) {
        listings::pack_record(page, self);
    }
}
