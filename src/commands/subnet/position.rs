use super::arguments::DEMO_MINER;
use super::views::standing;
use crate::api::lookup::Who;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::position::{self, Positions};
use crate::ui::{Page, Table, View, cell};

/// Show whether your packs got in, and when they run
///
/// Without hotkeys, those listed as `hotkeys` in config.toml, or else those in your wallet folder.
/// No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet position", "trajrl subnet position 63 104"))]
pub struct Args {
    /// Hotkeys or UIDs
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// A UID, in place of a hotkey
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    #[command(flatten)]
    wallet: WalletArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let mut miners = args.hotkeys;
    miners.extend(args.uid.into_iter().map(Who::Uid));
    if miners.is_empty() && context.global.demo {
        miners.push(DEMO_MINER);
    } else if miners.is_empty() {
        let own = args.wallet.require_own_hotkeys(context)?;
        miners.extend(own.into_iter().map(Who::Hotkey));
    }

    // This machine's journals say nothing of a recorded or made-up subnet.
    let data_folder = context.settings.data_folder().filter(|_| context.is_live());
    context.show_report(position::load(context.api()?, &miners, data_folder).await?)
}

impl View for Positions {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        for position in &self.hotkeys {
            standing::position(page, position);
        }

        if !self.receipts.is_empty() {
            page.heading("Unspent receipts");
            page.table(
                Table::of(&self.receipts)
                    .left("Hotkey", |row| cell::hotkey(&row.hotkey))
                    .prose("Receipt", |row| match row.block.zip(row.index) {
                        Some((block, index)) => format!("{block}-{index}"),
                        None => "not confirmed; submit again to settle it".to_owned(),
                    })
                    .right("Alpha", |row| row.amount.to_string())
                    .right("Expires", |row| cell::ago(row.expires_at, now)),
            );
        }
    }
}
