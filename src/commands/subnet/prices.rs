use crate::api::Reply;
use crate::api::network::Prices;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Cell, Page, View, cell};

/// Show the prices of TAO and the subnet's alpha
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet prices"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    context.show(&context.verbatim_api()?.prices().await?)
}

impl View for Reply<Prices> {
    fn render(&self, page: &mut Page) {
        let moved = |usd: Option<f64>, percent: Option<f64>| {
            let change = percent
                .map(|percent| format!(" ({percent:+.1}% in 24 h)"))
                .unwrap_or_default();
            Cell::from(usd.map(|usd| format!("{}{change}", cell::usd(usd))))
        };
        page.fields([
            ("TAO", moved(self.tao.usd, self.tao.change_24h_pct)),
            (
                "Alpha",
                moved(self.alpha.usd_per_alpha, self.alpha.change_24h_pct),
            ),
            (
                "Market cap",
                moved(
                    self.alpha.market_cap_usd,
                    self.alpha.market_cap_change_24h_pct,
                ),
            ),
            ("Staking APY", cell::percent(self.stake.apy_pct)),
            (
                "Fetched",
                self.fetched_at
                    .map_or("at an unknown time".into(), |at| cell::moment(at, page.now)),
            ),
        ]);
    }
}
