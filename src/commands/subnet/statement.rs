use std::cmp::Reverse;

use super::stretch::{self, Reach};
use super::views::statement::{self as parts, MOST_ACCOUNTS, alpha, price, usd, usd_if_any};
use crate::commands::provider::{StatementArgs, followers};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::{self, Existing, UserPath};
use crate::load::statements;
use crate::provider::Provider;
use crate::reports::Report;
use crate::reports::statement::following::{Prescription, RECENT_STATEMENTS};
use crate::reports::statement::{self, StatementReport};
use crate::schema::{Effect, Prints};
use crate::statement::derivation::{Payout, Settlement};
use crate::statement::envelope::SignatureState;
use crate::statement::served::ServedStatement;
use crate::statement::stated::SpecPrice;
use crate::statement::trust::Trust;
use crate::statement::verdict::Layer;
use crate::ui::{Cell, Page, Table, View, cell};

/// Verify one tempo's signed allocation statement (experimental)
///
/// It checks the digest, the signature, every derived figure and every rail (safety limit), as a
/// validator does, and exits 4 if any fails. There is no default signer: without --master-hotkey
/// the result is "unpinned", never valid.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet statement --demo",
    "trajrl subnet statement 26204 --save 26204.json",
    "trajrl subnet statement 26204.json --prev 26203.json",
))]
#[command(add = prints())]
pub struct Args {
    /// A tempo's number, or a saved statement, which is checked offline
    #[arg(value_name = "TEMPO|FILE", default_value = "latest", value_parser = subject)]
    subject: Wanted,
    /// The saved statement of the previous tempo, to check that debts carry over
    #[arg(long, value_name = "FILE")]
    prev: Option<UserPath>,
    /// Save the statement to a new file, as the provider sent it
    #[arg(long, value_name = "FILE")]
    #[arg(add = Effect::Writes)]
    save: Option<UserPath>,
    #[command(flatten)]
    shared: StatementArgs,
}

fn prints() -> Prints {
    Prints::json::<StatementReport>().sections(
        "accounts=derived.accounts hotkeys=derived.accounts.hotkeys \
         prices=derived.prices failures \
         not-checked=unchecked_reasons",
    )
}

#[derive(Clone)]
enum Wanted {
    Latest,
    Tempo(u64),
    File(UserPath),
}

fn subject(text: &str) -> Result<Wanted, String> {
    if text == "latest" {
        return Ok(Wanted::Latest);
    }
    match text.parse() {
        Ok(tempo) => Ok(Wanted::Tempo(tempo)),
        Err(_) => text.parse().map(Wanted::File),
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let trust = args.shared.trust(context)?;
    let chain = args.shared.chain(&trust, context)?;
    let mut report = args.check(&trust, context).await?;

    if let Some(chain) = chain {
        let recent = args.prescriptions(&mut report, &trust, context).await?;
        report.body.chain = Some(followers(chain, &recent, &mut report.gaps).await?);
    }

    let has_failed = report.body.verdict.has_failed();
    Ok(context.show_report(report)?.or_findings(has_failed))
}

impl Args {
    fn provider<'a>(&self, trust: &Trust, context: &'a Context) -> Result<Provider<'a>> {
        self.shared
            .provider
            .required_provider(context, trust.clone())
    }

    async fn check(&self, trust: &Trust, context: &Context<'_>) -> Result<Report<StatementReport>> {
        let earlier = match &self.prev {
            Some(path) => Some(statements::read_saved(path, trust)?),
            None => None,
        };

        match &self.subject {
            Wanted::Latest => {
                let provider = self.provider(trust, context)?;
                let served = provider.latest().await?;
                self.save(&served, context)?;
                let recency = statement::recency(&served, provider.now());
                let dossier = statements::served(&provider, served, earlier).await;
                statement::check_latest(dossier, trust, recency)
            }
            Wanted::Tempo(tempo) => {
                let provider = self.provider(trust, context)?;
                let served = provider.afresh(*tempo).await?;
                self.save(&served, context)?;
                statement::check(statements::served(&provider, served, earlier).await, trust)
            }
            Wanted::File(_) if self.save.is_some() => {
                Err(Error::usage("--save is for a statement from the provider")
                    .hint("leave it out, or give a tempo in place of the file"))
            }
            Wanted::File(path) => {
                let envelope = statements::read_saved(path, trust)?;
                let provider = self.shared.provider.provider(context, trust.clone())?;
                statement::check(
                    statements::saved(envelope, earlier, provider.as_ref()),
                    trust,
                )
            }
        }
    }

    fn save(&self, served: &ServedStatement, context: &Context) -> Result<()> {
        if let Some(path) = &self.save {
            files::write(path, &served.body, Existing::Refuse)?;
            context.ui.note(format_args!("saved {}", path.display()));
        }
        Ok(())
    }

    /// Weights on chain lag, so for the latest statement the few before it count too.
    async fn prescriptions(
        &self,
        report: &mut Report<StatementReport>,
        trust: &Trust,
        context: &Context<'_>,
    ) -> Result<Vec<Prescription>> {
        if let Wanted::Latest = self.subject {
            let provider = self.provider(trust, context)?;
            // Enough to step over a few that fail.
            let reach = Reach::Tempos(2 * RECENT_STATEMENTS as u64);
            let recent = stretch::audit(&provider, reach, None).await?;
            report.gaps.missing.extend(recent.gaps.missing);
            return Ok(recent.body.prescriptions);
        }
        let own = Prescription::of(&report.body.verdict, report.body.derived.as_ref());
        Ok(own.into_iter().collect())
    }
}

impl View for StatementReport {
    fn render(&self, page: &mut Page) {
        let verdict = &self.verdict;
        page.heading(match verdict.tempo {
            Some(tempo) => format!("The statement of tempo {tempo}"),
            None => "A statement that names no tempo".to_owned(),
        });
        let ended = cell::moment(verdict.ended_at, page.now);
        page.fields([
            ("Verdict", parts::outcome(verdict)),
            ("Signature", signature(verdict.signature)),
            (
                "Ended",
                ended.styled_if(self.recency.is_stale == Some(true), cell::BAD),
            ),
            ("Digest", (&verdict.digest).into()),
            ("Exceptions", self.exceptions().into()),
            ("Weights", self.weights_in_force().into()),
        ]);

        if verdict.has_failed() {
            page.heading("Failures");
            for failure in &verdict.failures {
                parts::failure(page, failure);
            }
        }
        if !verdict.unchecked.is_empty() {
            page.heading("Not checked");
            let reasons = verdict.unchecked_reasons.iter().map(Cell::from);
            page.fields(verdict.unchecked.iter().zip(reasons));
        }

        if let Some(figures) = &self.derived {
            render_payout(page, &figures.settlement.payout);
            render_prices(page, &figures.prices);
            render_accounts(page, &figures.settlement);
        }
        if let Some(following) = &self.chain {
            parts::following(page, following);
        }
    }
}

impl StatementReport {
    fn exceptions(&self) -> Option<String> {
        let exceptions = self.result.as_ref()?["exceptions"].as_array()?;
        let names: Vec<_> = exceptions.iter().filter_map(|name| name.as_str()).collect();
        Some(names.join(", "))
    }

    /// Said only where it is not the usual case.
    fn weights_in_force(&self) -> Option<&'static str> {
        match self.verdict.applies {
            Some(Layer::Baseline) if !self.verdict.has_failed() => None,
            Some(Layer::Baseline) => {
                Some("the statement's own, because the weights in its `allocation` fail")
            }
            Some(Layer::Allocation) => Some("those of its `allocation`, as are the figures below"),
            None => Some("not used: a validator that checks as you do keeps its last good ones"),
        }
    }
}

fn signature(state: SignatureState) -> Cell {
    match state {
        SignatureState::Verified => cell::styled("by the master hotkey", cell::GOOD),
        SignatureState::Invalid => cell::styled("invalid", cell::BAD),
        SignatureState::Unpinned => cell::styled("anyone's: no signer is pinned", cell::CAUTION),
    }
}

fn render_payout(page: &mut Page, payout: &Payout) {
    let value = format!(
        "{}: {} alpha at {}",
        usd(payout.value_uusd),
        alpha(payout.alpha_budget_rao),
        price(payout.alpha_price_uusd)
    );
    let part = |uusd: u64, share: Option<f64>| match share {
        Some(share) => format!("{} ({})", usd(uusd), cell::percent(share)).into(),
        None => usd(uusd),
    };
    let recycled_share = payout.paid_share.map(|share| 1.0 - share);

    page.heading("Emission, as derived");
    page.fields([
        ("Value", value.into()),
        ("Paid", part(payout.paid_uusd, payout.paid_share)),
        ("Recycled", part(payout.recycled_uusd, recycled_share)),
    ]);
}

fn render_prices(page: &mut Page, prices: &[SpecPrice]) {
    page.section("prices", "Prices of a unit-hour");
    page.table(
        Table::of(prices)
            .left("Spec", |row| &row.spec)
            .left("Status", |row| &row.status)
            .right("Price", |row| price(row.price_uusd))
            .right("Before", |row| row.prev_price_uusd.map(price))
            .optional()
            .right("Median", |row| row.ref_median_uusd.map(price))
            .optional()
            .right("Sources", |row| row.sources.len())
            .optional(),
    );
}

fn render_accounts(page: &mut Page, settlement: &Settlement) {
    let payout = &settlement.payout;
    let share = |uusd: u64| (payout.value_uusd > 0).then(|| uusd as f64 / payout.value_uusd as f64);
    let mut accounts: Vec<_> = settlement.accounts.iter().collect();
    accounts.sort_by_key(|account| Reverse(account.alloc_uusd));

    page.heading("Accounts, best paid first");
    page.table(
        Table::of(accounts)
            .left("Coldkey", |row| cell::hotkey(&row.coldkey))
            .right("Paid", |row| usd(row.alloc_uusd))
            .right("Share", |row| cell::percent(share(row.alloc_uusd)))
            .right("Alpha", |row| alpha(row.alloc_rao))
            .optional()
            .right("Earned", |row| usd(row.gross_uusd))
            .optional()
            .right("Hotkeys", |row| row.hotkeys.len())
            .optional()
            .right("Penalties", |row| usd_if_any(row.penalties_uusd))
            .optional()
            .right("Owes", |row| usd_if_any(row.closing_uusd))
            .optional()
            .named("accounts")
            .at_most(MOST_ACCOUNTS),
    );
}
