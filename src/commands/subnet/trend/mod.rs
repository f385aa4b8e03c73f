mod contest;

use std::ops::Range;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::Timestamp;

use super::views::tempos;
use super::window::WindowArgs;
use crate::analysis::trend::{Grain, Trend};
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples, sources};
use crate::error::{Error, Kind, Result};
use crate::gaps::{Gaps, Subject};
use crate::reports::Report;
use crate::reports::trend::{ChainTrend, Trends};
use crate::schema::Prints;
use crate::subnet::span::Span;
use crate::text::plural;
use crate::time::{self, HOUR};
use crate::ui::{Page, Table, View, cell};
use crate::{load, rules, settings};

/// Show how earnings, the price, the burn and the contest have changed over time
///
/// The chain's figures come from the tempos that `history sync` has stored.
///
/// Scores are shown as a share of the highest score that their spec allows, so that different specs
/// fit on one chart. A period never mixes specs. By default it covers every epoch if there is a
/// local history, and otherwise the newest 1,500.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet trend",
    "trajrl subnet trend --by week --offline",
    "trajrl subnet trend --spec 26",
))]
#[command(add = prints())]
pub struct Args {
    /// How long a period is, in UTC; a week starts on Monday
    #[arg(long, value_name = "PERIOD", default_value = "day")]
    #[arg(value_parser = PossibleValuesParser::new(["day", "week", "spec"]).map(grain))]
    by: Grain,
    /// Do not read the API, and so leave out the contest's figures
    #[arg(long)]
    no_api: bool,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    chain: ChainArgs,
}

fn prints() -> Prints {
    Prints::json::<Trends>().with_contest().sections(
        "periods validators=periods.validators tempos=chain.periods scores=periods \
         epochs=periods participation=periods.validators bias=periods.validators \
         spend=periods.validators",
    )
}

fn grain(word: String) -> Grain {
    match word.as_str() {
        "week" => Grain::Week,
        "spec" => Grain::Spec,
        _ => Grain::Day,
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let span = args.window.given()?;
    let wants_contest = !args.no_api
        && (context.is_replay()
            || (args.chain.netuid(context)?.value == rules::NETUID
                && sources::switch(&settings::API, context)? != Some(false)));
    if !wants_contest {
        context.ui.make_main("tempos");
    }
    let contest = match wants_contest {
        true => async { load::trend(context.sources()?, span, args.by).await }.await,
        false => Err(Error::not_found("the history has no tempo of this subnet")
            .hint("run `trajrl history sync`, with the same --network and --netuid")),
    };

    let period = period(
        span,
        contest.as_ref().ok().map(|(_, trend)| trend),
        context.now(),
    );
    let chain = stored(&args, period, context)?;
    let error = match contest {
        Ok((subnet, contest)) => {
            return context.show_report(Report::of(&subnet, Trends { contest, chain }));
        }
        Err(error) if chain.is_none() || error.kind == Kind::Usage => return Err(error),
        Err(error) => error,
    };

    let mut gaps = Gaps::default();
    if wants_contest {
        gaps.add_missing(Subject::Api, error);
    }
    let contest = Trend {
        by: args.by,
        periods: Vec::new(),
        validators: Vec::new(),
    };
    context.show_report(Report::with_gaps(Trends { contest, chain }, gaps))
}

/// When the tempos of `span` ended. One that counts epochs or names a spec has the `contest`'s time.
fn period(span: Option<Span>, contest: Option<&Trend>, now: Timestamp) -> Option<Range<Timestamp>> {
    let before = |end, hours: f64| time::shift(end, -hours * HOUR);
    match span {
        None => Some(Timestamp::MIN..Timestamp::MAX),
        Some(Span::Hours(hours)) => Some(before(now, hours)..Timestamp::MAX),
        Some(Span::Period(it)) if it.spec.is_none() && it.count.is_none() => {
            let start = it.hours.map(|hours| before(it.to.unwrap_or(now), hours));
            Some(it.from.or(start).unwrap_or(Timestamp::MIN)..it.to.unwrap_or(Timestamp::MAX))
        }
        Some(_) => Some(contest?.periods.first()?.start?..contest?.periods.last()?.end?),
    }
}

fn stored(
    args: &Args,
    period: Option<Range<Timestamp>>,
    context: &Context,
) -> Result<Option<ChainTrend>> {
    // The contest's part has warned of a history that does not open.
    let (Ok(Some(history)), Some(period)) = (context.local_history(), period) else {
        return Ok(None);
    };
    let Some(subnet) = args.chain.stored_subnet(&history, context)? else {
        return Ok(None);
    };
    let tempos = history.subnet_figures(subnet.id, &period)?;
    Ok(Some(ChainTrend::new(
        subnet.netuid,
        subnet.network,
        &tempos,
        args.by,
    )))
}

impl View for Trends {
    fn render(&self, page: &mut Page) {
        let has_contest = !self.contest.periods.is_empty();
        if let Some(chain) = &self.chain {
            let seen = plural(chain.tempos_seen, "tempo");
            let title = format!("Subnet {} on {}: {seen} seen", chain.netuid, chain.network);
            let table = Table::of(&chain.periods).left("From", |row| cell::date(row.start));
            let table = tempos::columns(table, "To validators", |row| row)
                .right("To miners", |row| cell::amount(row.paid_to_miners, 1))
                .or_say("The history has no tempo of this period.");

            page.section("tempos", title);
            page.table(table);
            page.note(
                "Amounts are sums of alpha, over only the tempos that the local history has.",
            );
            tempos::earnings(page, &chain.periods, "All validators");
            tempos::price_and_burn(page, &chain.periods);
        }
        if has_contest || self.chain.is_none() {
            self.contest.render(page);
        }
    }
}
