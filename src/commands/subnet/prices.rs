use crate::api::Api;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::network::Prices;
use crate::ui::{Cell, Page, ReplyView, cell};

/// Show the prices of TAO and the subnet's alpha
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet prices"))]
#[command(add = Prints::json::<Reply<Prices>>())]
#[command(arg = raw_flag())]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    context.show(&sources.ask(Api::prices).await.verbatim(sources)?)
}

impl ReplyView for Prices {
    fn render(&self, page: &mut Page) {
        let price = |usd: Option<f64>| usd.map(|usd| cell::usd(usd).to_string());
        let market_cap = self.alpha.market_cap_usd;
        let market_cap = market_cap.map(|usd| format!("${}", cell::amount(usd, 0)));

        page.fields([
            ("TAO", moved(price(self.tao.usd), self.tao.change_24h_pct)),
            (
                "Alpha",
                moved(price(self.alpha.usd_per_alpha), self.alpha.change_24h_pct),
            ),
            (
                "Market cap",
                moved(market_cap, self.alpha.market_cap_change_24h_pct),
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

fn moved(amount: Option<String>, percent: Option<f64>) -> Cell {
    let change = percent
        .map(|percent| format!(" ({percent:+.1}% in 24 h)"))
        .unwrap_or_default();
    amount.map(|amount| amount + &change).into()
}
