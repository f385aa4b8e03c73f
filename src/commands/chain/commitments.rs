use super::view;
use crate::chain::commitments::{Commitment, Content};
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::subnet::arguments::Subject;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::chain_commitments::{self, ChainCommitments};
use crate::schema::Prints;
use crate::settings;
use crate::subnet::lookup::Who;
use crate::ui::{Page, Table, View, cell};

/// List what hotkeys have committed on a subnet
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain commitments",
    "trajrl chain commitments --mine --network test",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainCommitments>().sections("commitments"))]
pub struct Args {
    #[command(flatten)]
    subject: Subject,
    /// Only the commitments of your own hotkeys
    #[arg(long, conflicts_with_all = ["hotkey", "uid"])]
    mine: bool,
    #[command(flatten)]
    chain: ChainArgs,
    #[command(flatten)]
    wallet: WalletArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let own = if args.mine {
        Some(args.wallet.require_own_hotkeys(context)?)
    } else {
        None
    };

    let is_wanted = |commitment: &Commitment| match args.subject.who() {
        Some(Who::Uid(uid)) => commitment.uid == Some(uid),
        Some(Who::Hotkey(hotkey)) => commitment.hotkey == hotkey,
        None => own
            .as_ref()
            .is_none_or(|own| own.contains(&commitment.hotkey)),
    };

    let uid = match args.subject.who() {
        Some(Who::Uid(uid)) => Some(uid),
        _ => None,
    };
    let netuid = args.chain.netuid(context)?.value;
    let reader = args.chain.reader(context, &settings::NETWORK)?;
    let all = load::chain::commitments(&reader, netuid, uid).await?;
    context.show_report(chain_commitments::commitments(
        all,
        is_wanted,
        context.now(),
    ))
}

impl View for ChainCommitments {
    fn render(&self, page: &mut Page) {
        page.section(
            "commitments",
            format!("Commitments on subnet {}", self.netuid),
        );
        view::block_age(page, self.block, &self.age);

        page.table(
            Table::of(&self.commitments)
                .right("UID", |row| row.uid)
                .left("Hotkey", |row| cell::hotkey(row.hotkey.to_string()))
                .right("Block", |row| row.block)
                .left("Kind", |row| cell::word(row.content.kind))
                .left("Pack", |row| cell::hash(&row.content.pack_hash))
                .unless_empty()
                .prose("Content", |row| most_telling(&row.content)),
        );
    }
}

fn most_telling(content: &Content) -> Option<&String> {
    let forms = [&content.pack_url, &content.text, &content.hex];
    forms.into_iter().flatten().next()
}
