use std::collections::HashSet;

use super::views::chain;
use crate::analysis::backing::Backed;
use crate::analysis::concentration::Concentration;
use crate::analysis::votes::Identity;
use crate::commands::chain::view;
use crate::commands::sources::SourceArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::backing::{self, Backing};
use crate::schema::Prints;
use crate::ui::{Cell, Link, Page, Table, View, cell};

/// Rank UIDs by the validator stake behind them, beside what each is paid
///
/// Without the chain, it uses the API, which says which UIDs each validator backs but not how much
/// weight each gets. A validator's stake is then split evenly among those UIDs.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet backing", "trajrl subnet backing --netuid 114"))]
#[command(add = Prints::json::<Backing>().with_sources().sections("backing"))]
pub struct Args {
    #[command(flatten)]
    pub(super) sources: SourceArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let mut choice = args.sources.choice(context)?;
    if let Some(chain) = &mut choice.chain {
        chain.takes_any_age = args.sources.chain;
    }
    let wanted = Wanted {
        validators: true,
        roster: true,
        contest: choice.chain.is_none(),
        ..Wanted::default()
    };
    let subnet = load::subnet(context.choose_sources(choice)?, wanted).await;

    let mut report = backing::backing(&subnet)?;
    report.contest = report.contest.filter(|_| wanted.contest);
    context.show_report(report)
}

impl View for Backing {
    fn render(&self, page: &mut Page) {
        page.section("backing", "Stake behind each UID");
        if let (Some(block), Some(on_chain)) = (self.block, &self.on_chain)
            && on_chain.age.block_is_stale != Some(false)
        {
            view::block_age(page, block, &on_chain.age);
        }

        page.table(
            Table::of(&self.backing)
                .right("UID", |row| row.uid)
                .left("Role", |row| cell::mark(row.is_burn, "burn", cell::CAUTION))
                .unless_empty()
                .right("Share", |row| cell::percent(row.share))
                .left("", |row| cell::bar(row.share, 16))
                .optional()
                .right("Stake", |row| cell::amount(row.stake, 0))
                .right("Paid a day", paid)
                .unless_empty()
                .prose("Validators", |row| self.names(&row.validators))
                .left("Hotkey", |row| cell::hotkey(&row.hotkey))
                .optional()
                .opens(|row| Link::miner(&row.hotkey))
                .or_say("No validator is known to give weight to anyone."),
        );

        if let Some(Concentration {
            holders: holders @ 2..,
            top_1,
            ..
        }) = self.concentration
        {
            let share = cell::percent(top_1);
            page.line(format!(
                "The stake is split among {holders} UIDs; the first has {share}."
            ));
        }
        page.note(self.method());
    }
}

fn paid(row: &Backed) -> Cell {
    let pay = row.pay.as_ref();
    pay.map_or_else(cell::blank, |pay| chain::alpha(pay.alpha_per_day, 0))
}

impl Backing {
    fn inactive_validators(&self) -> &[Identity] {
        let on_chain = self.on_chain.as_ref();
        on_chain.map_or(&[], |on_chain| &on_chain.inactive_validators)
    }

    fn names(&self, validators: &[Identity]) -> String {
        let inactive = self.inactive_validators();
        let mut names = Vec::new();
        for validator in validators {
            let mut name = validator.label();
            if inactive.iter().any(|it| it.hotkey == validator.hotkey) {
                name.push_str(" (inactive)");
            }
            names.push(name);
        }
        names.join(", ")
    }

    fn has_split_validator(&self) -> bool {
        let mut seen = HashSet::new();
        let mut backers = self.backing.iter().flat_map(|row| &row.validators);
        backers.any(|validator| !seen.insert(&validator.hotkey))
    }

    fn method(&self) -> &'static str {
        if self.on_chain.is_none() && !self.has_split_validator() {
            return "From the UID that each validator reports to the API; --chain has the real \
                 weights.";
        }
        if self.on_chain.is_none() {
            return "The stake of a validator that backs several UIDs is shared evenly among them; \
                    --chain has the real weights.";
        }
        if self.inactive_validators().is_empty() {
            return "From the weights on chain. A UID that less than half of the stake backs is \
                    paid nothing.";
        }
        "From the weights on chain. An inactive validator's stake is counted here, but consensus \
         ignores it until that validator sets weights again."
    }
}
