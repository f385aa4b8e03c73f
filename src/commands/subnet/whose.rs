//! The flags that narrow a list to some miners.

use super::arguments::DEMO_MINER;
use crate::commands::Context;
use crate::commands::wallet::WalletArgs;
use crate::error::Result;
use crate::ids::Hotkey;
use crate::subnet::lookup::Who;

#[derive(clap::Args)]
pub struct WhoseArgs {
    /// Only this miner, by hotkey or UID; repeat it for several
    #[arg(long = "miner", value_name = "HOTKEY")]
    miners: Vec<Who>,
    /// Only your own hotkeys
    #[arg(long)]
    mine: bool,
    #[command(flatten)]
    wallet: WalletArgs,
}

impl WhoseArgs {
    /// `None` for everyone's. A flag that names a wallet means --mine.
    pub async fn hotkeys(&self, context: &Context<'_>) -> Result<Option<Vec<Hotkey>>> {
        let mut miners = self.miners.clone();
        if self.mine && context.global.demo {
            miners.push(DEMO_MINER);
        } else if self.mine || self.wallet.is_given() {
            let own = self.wallet.require_own_hotkeys(context)?;
            miners.extend(own.into_iter().map(Who::Hotkey));
        }

        let mut hotkeys = Vec::new();
        for who in miners {
            let hotkey = context.sources()?.miner_hotkey(who).await?;
            if !hotkeys.contains(&hotkey) {
                hotkeys.push(hotkey);
            }
        }
        Ok(Some(hotkeys).filter(|hotkeys| !hotkeys.is_empty()))
    }
}
