use std::collections::{BTreeMap, BTreeSet};

use super::stretch::{self, MAX_TEMPOS, Reach};
use super::views::statement::{self as parts, MOST_ACCOUNTS, alpha, price, usd, usd_if_any};
use crate::commands::provider::{StatementArgs, followers};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::statement::earnings::{MinerHistory, MinerKey, Takings};
use crate::reports::statement::stretch::{AuditedTempo, Stretch};
use crate::schema::Prints;
use crate::statement::TEMPO_LENGTH;
use crate::statement::derivation::MUH_PER_HOUR;
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Page, Table, View, cell};

/// The most that a page spells out; JSON has all.
const MOST_FAILED: usize = 10;
const MOST_GAPS: usize = 10;
const MOST_SPECS: usize = 10;

/// Audit the newest signed statements, and add up who was paid (experimental)
///
/// It exits 4 if any statement fails its checks, and 3 if none fails but some could not be loaded.
/// Earnings are summed over the statements that do not fail.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet statements --demo",
    "trajrl subnet statements --last 7d --miner 63",
    "trajrl subnet statements --tempos 100 --jq .accounts",
))]
#[command(add = prints())]
pub struct Args {
    /// Cover the N newest tempos; 20 tempos make a day
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = tempo_count)]
    tempos: u64,
    /// Cover the tempos that ended within this length of time, such as 12h, 7d or 2w
    #[arg(long, value_name = "TIME", value_parser = seconds, conflicts_with = "tempos")]
    last: Option<f64>,
    /// Follow one hotkey, coldkey or UID: supply, penalties, debt, and what the caps cost it
    #[arg(short, long, value_name = "KEY")]
    miner: Option<MinerKey>,
    #[command(flatten)]
    shared: StatementArgs,
}

fn prints() -> Prints {
    Prints::json::<Stretch>().sections(
        "statements prices=statements.prices_uusd earnings=accounts \
         unpinned-earnings=unpinned_accounts failures=statements.failures",
    )
}

fn tempo_count(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(count @ 1..=MAX_TEMPOS) => Ok(count),
        _ => Err(format!(
            "expected a number from 1 up to the limit of {MAX_TEMPOS} tempos"
        )),
    }
}

fn seconds(text: &str) -> Result<f64, String> {
    let Some(seconds) = time::parse_length(text) else {
        return Err("expected a length of time such as 12h, 7d or 2w".to_owned());
    };
    if seconds > MAX_TEMPOS as f64 * TEMPO_LENGTH {
        return Err(format!("that is over the limit of {MAX_TEMPOS} tempos"));
    }
    Ok(seconds)
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let trust = args.shared.trust(context)?;
    let provider = args.shared.provider.required_provider(context, trust)?;
    let chain = args.shared.chain(&provider.trust, context)?;

    let reach = args.last.map_or(Reach::Tempos(args.tempos), Reach::Seconds);
    let mut report = stretch::audit(&provider, reach, args.miner).await?;
    if let Some(chain) = chain {
        let recent = &report.body.prescriptions;
        report.body.chain = Some(followers(chain, recent, &mut report.gaps).await?);
    }

    let has_failed = report.body.failed().next().is_some();
    let exit = if report.gaps.missing.is_empty() {
        Exit::Done
    } else {
        Exit::Incomplete
    };
    context.show_report(report)?;
    Ok(exit.or_findings(has_failed))
}

impl View for Stretch {
    fn render(&self, page: &mut Page) {
        page.section("statements", self.title());
        if !self.gaps.is_empty() {
            page.line(self.gap_line());
        }

        match &self.miner {
            Some(miner) => {
                render_miner(page, miner);
                self.render_failures(page);
            }
            None if self.statements.is_empty() => {}
            None => {
                self.render_tempos(page);
                self.render_failures(page);
                self.render_prices(page);
                self.render_earnings(page);
            }
        }
        if let Some(following) = &self.chain {
            parts::following(page, following);
        }
    }
}

/// How one price moved.
struct PriceRange {
    first: u64,
    low: u64,
    high: u64,
    last: u64,
}

impl Stretch {
    fn title(&self) -> String {
        let count = self.statements.len();
        if count == 0 {
            return "No statement was checked".to_owned();
        }

        let failed = self.failed().count();
        let passed = if self.is_pinned { "valid" } else { "unpinned" };
        format!(
            "{} up to tempo {}: {} {passed}, {failed} failed",
            plural(count, "statement"),
            self.latest_tempo,
            count - failed
        )
    }

    fn gap_line(&self) -> String {
        let shown = self.gaps.iter().take(MOST_GAPS);
        let tempos: Vec<_> = shown.map(u64::to_string).collect();
        let more = match self.gaps.len() - tempos.len() {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        let gaps = plural(self.gaps.len(), "tempo");
        format!("{gaps} had no statement: {}{more}.", tempos.join(", "))
    }

    fn render_tempos(&self, page: &mut Page) {
        let now = page.now;
        let paid_share = |row: &AuditedTempo| row.payout?.paid_share;

        let mut table = Table::of(&self.statements)
            .right("Tempo", |row| row.verdict.tempo)
            .left("Verdict", |row| parts::outcome(&row.verdict))
            .right("Ended", |row| cell::ago(row.verdict.ended_at, now))
            .optional()
            .right("Value", |row| row.payout.map(|it| usd(it.value_uusd)))
            .right("Paid", |row| cell::percent(paid_share(row)))
            .left("", |row| cell::bar(paid_share(row), 10))
            .optional()
            .left("Not checked", unchecked_continuity)
            .optional()
            .right("Alpha price", |row| {
                row.payout.map(|it| price(it.alpha_price_uusd))
            })
            .optional();

        let priced = self
            .statements
            .iter()
            .flat_map(|row| row.prices_uusd.keys());
        for spec in priced.collect::<BTreeSet<_>>().into_iter().take(MOST_SPECS) {
            table = table
                .right(spec, |row| row.prices_uusd.get(spec).copied().map(price))
                .optional();
        }
        page.gap();
        page.table(table);
    }

    fn render_prices(&self, page: &mut Page) {
        let mut ranges = BTreeMap::new();
        for row in self.statements.iter().rev() {
            let Some(payout) = row.payout.filter(|_| !row.verdict.has_failed()) else {
                continue;
            };
            let specs = row.prices_uusd.iter().map(|(spec, uusd)| (&**spec, *uusd));
            for (name, uusd) in specs.chain([("alpha", payout.alpha_price_uusd)]) {
                let range = ranges.entry(name).or_insert(PriceRange {
                    first: uusd,
                    low: uusd,
                    high: uusd,
                    last: uusd,
                });
                range.low = range.low.min(uusd);
                range.high = range.high.max(uusd);
                range.last = uusd;
            }
        }

        let ranges: Vec<_> = ranges.into_iter().collect();
        page.heading("Prices");
        page.table(
            Table::of(&ranges)
                .left("Of", |(name, _)| *name)
                .right("First", |(_, range)| price(range.first))
                .right("Last", |(_, range)| price(range.last))
                .right("Lowest", |(_, range)| price(range.low))
                .optional()
                .right("Highest", |(_, range)| price(range.high))
                .optional()
                .or_say("Unknown, as every statement failed."),
        );
    }

    fn render_earnings(&self, page: &mut Page) {
        let (name, accounts) = if self.is_pinned {
            page.heading("Earnings, in the valid statements");
            ("earnings", &self.accounts)
        } else {
            page.section("unpinned-earnings", "Earnings, in the unpinned statements");
            ("unpinned-earnings", &self.unpinned_accounts)
        };

        let total: u128 = accounts.iter().map(|row| row.alloc_uusd).sum();
        let share = |uusd: u128| (total > 0).then(|| uusd as f64 / total as f64);
        page.table(
            Table::of(accounts)
                .left("Coldkey", |row| cell::hotkey(&row.coldkey))
                .right("Paid", |row| usd(row.alloc_uusd))
                .right("Alpha", |row| alpha(row.alloc_rao))
                .right("Of all pay", |row| cell::percent(share(row.alloc_uusd)))
                .optional()
                .right("Penalties", |row| usd_if_any(row.penalties_uusd))
                .optional()
                .named(name)
                .at_most(MOST_ACCOUNTS),
        );
    }

    fn render_failures(&self, page: &mut Page) {
        for verdict in self.failed().take(MOST_FAILED) {
            page.heading(format!("Tempo {} failed", Cell::from(verdict.tempo)));
            for failure in &verdict.failures {
                parts::failure(page, failure);
            }
        }

        let hidden = self.failed().skip(MOST_FAILED).count();
        if hidden > 0 {
            page.note(format!("{hidden} more failed; --json lists all."));
        }
    }
}

/// The other rails that go unchecked do so in every tempo alike.
fn unchecked_continuity(row: &AuditedTempo) -> Cell {
    let is_unchecked = row.verdict.unchecked.contains(&"continuity");
    cell::mark(is_unchecked, "continuity", cell::DIM)
}

fn hours(muh: u128) -> Cell {
    cell::amount(muh as f64 / MUH_PER_HOUR as f64, 1)
}

fn render_miner(page: &mut Page, miner: &MinerHistory) {
    let Some(newest) = miner.tempos.first() else {
        page.gap();
        return page.line("None of the statements that could be counted lists that miner.");
    };

    let total = &miner.total;
    let paid = format!(
        "{}, as {} alpha",
        usd(total.alloc_uusd),
        alpha(total.alloc_rao)
    );
    let is_hotkey = miner.key.as_deref() != Some(newest.coldkey.as_str());
    page.section(
        "tempos",
        format!("One miner, in {}", plural(miner.tempos.len(), "tempo")),
    );
    page.fields([
        ("Hotkey", miner.key.as_ref().filter(|_| is_hotkey).into()),
        ("Coldkey", (&newest.coldkey).into()),
        ("Unit-hours", supply(total).into()),
        ("Earned", usd(total.gross_uusd)),
        ("Withheld for debt", usd(total.withheld_uusd)),
        ("Lost, unregistered", usd(total.lost_unregistered_uusd)),
        ("Lost to coldkey cap", usd(total.lost_to_concentration_uusd)),
        ("Lost to payout cap", usd(total.lost_to_payout_cap_uusd)),
        ("Paid", paid.into()),
        ("Penalties", usd(total.penalties_uusd)),
        ("Still owes", usd(newest.closing_uusd)),
    ]);
    if is_hotkey {
        page.note("Penalties and debt are for the whole coldkey, not only this hotkey.");
    }

    page.gap();
    page.table(
        Table::of(&miner.tempos)
            .right("Tempo", |row| row.tempo)
            .right("Hours", |row| hours(row.takings.supply_muh.values().sum()))
            .optional()
            .right("Earned", |row| usd(row.takings.gross_uusd))
            .right("Paid", |row| usd(row.takings.alloc_uusd))
            .right("Lost to caps", |row| {
                usd_if_any(row.takings.lost_to_caps_uusd())
            })
            .optional()
            .right("Penalties", |row| usd_if_any(row.takings.penalties_uusd))
            .optional()
            .right("Owes", |row| usd_if_any(row.closing_uusd))
            .optional(),
    );
}

fn supply(takings: &Takings) -> String {
    let describe = |(spec, muh): (&String, &u128)| format!("{} of {spec}", hours(*muh));
    let specs: Vec<_> = takings.supply_muh.iter().map(describe).collect();
    specs.join(", ")
}
