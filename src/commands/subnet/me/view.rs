use jiff::Timestamp;

use crate::address::abbreviate;
use crate::chain::{Alpha, Tao, length_of};
use crate::commands::subnet::views::chain::{activity, alpha, immunity};
use crate::commands::subnet::views::{findings, standing, tempos};
use crate::reports::me::{EarningsPeriod, Me, MyHotkey, MyValidator};
use crate::reports::own_keys::Role;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

/// Each has charts of its own, so more would not be one screen.
const HOTKEYS_CHARTED: usize = 2;

impl View for Me {
    fn render(&self, page: &mut Page) {
        page.section("hotkeys", "Your hotkeys");
        page.table(self.table());
        self.render_unregistered(page);

        for row in &self.hotkeys {
            let fields = details(row, page.now);
            if !fields.is_empty() {
                page.section("details", label(row));
                page.fields(fields);
            }
        }

        let own = self.hotkeys.iter().map(|row| row.findings.clone());
        match own.collect::<Option<Vec<_>>>().map(|all| all.concat()) {
            Some(all) if all.is_empty() => findings::brief(page, Some(&all)),
            Some(all) => {
                page.section("findings", "Needs action");
                findings::full(page, &all);
            }
            None => page.line(cell::styled("Nothing could be audited.", cell::CAUTION)),
        }
        if let Some(period) = &self.period {
            self.render_earnings(page, period);
        }
    }
}

impl Me {
    fn table(&self) -> Table<'_, MyHotkey> {
        let block = self.chain.as_ref().map_or(0, |chain| chain.block);
        Table::of(&self.hotkeys)
            .right("UID", |row| row.key.uid)
            .left("Hotkey", name)
            .left("Role", |row| cell::word(row.key.role))
            .optional()
            .right("Stake", |row| alpha(row.key.stake, 0))
            .right("In TAO", |row| {
                cell::amount(row.stake_tao.map(Tao::whole), 1)
            })
            .optional()
            .right("Alpha a day", |row| {
                alpha(row.key.earnings.alpha_per_day, 1)
            })
            .right("Immune", |row| immunity(row.key.immune_until_block, block))
            .unless_empty()
            .right("Pruning rank", |row| row.key.pruning_rank)
    }

    fn render_unregistered(&self, page: &mut Page) {
        let is_unregistered = |row: &MyHotkey| row.key.role == Some(Role::Unregistered);
        let (Some(chain), Some(cost)) = (&self.chain, self.registration_cost) else {
            return;
        };
        if self.hotkeys.iter().any(is_unregistered) {
            let outlook = match chain.payout.paid.as_ref().map(Vec::len) {
                Some(0) => "but no miner is being paid".to_owned(),
                Some(count) => format!("and the last tempo paid {}", plural(count, "miner")),
                None => "and it is not known whether any miner is paid".to_owned(),
            };
            page.line(format!("Registering costs {cost} TAO, {outlook}."));
        }
    }

    fn render_earnings(&self, page: &mut Page, period: &EarningsPeriod) {
        let rows = self.hotkeys.iter();
        let rows: Vec<_> = rows
            .filter_map(|row| Some((row, row.past.as_ref()?)))
            .collect();
        let seen = rows
            .iter()
            .map(|(_, past)| past.tempos_seen)
            .max()
            .unwrap_or(0);

        page.section(
            "earned",
            format!("Earned since {}", cell::minute(period.from)),
        );
        page.table(
            Table::of(&rows)
                .right("UID", |(row, _)| row.key.uid)
                .left("Hotkey", |(row, _)| name(row))
                .right("Alpha", |(_, past)| cell::amount(past.earned, 2))
                .right("Tempos seen", |(_, past)| past.tempos_seen),
        );
        if let Some(all) = period.tempos.filter(|all| seen + 1 < *all) {
            let remark = format!(
                "The period had about {all} tempos, so this is only a part of what was earned. \
                 `trajrl history sync --from {}` stores the rest, if the node still has it.",
                period.from.strftime("%F")
            );
            page.line(cell::styled(remark, cell::CAUTION));
        }

        let most = if page.is_brief() {
            HOTKEYS_CHARTED
        } else {
            rows.len()
        };
        let earners = rows.iter().filter(|(_, past)| past.earned > Some(0.0));
        for (row, past) in earners.take(most) {
            tempos::earnings(page, &past.days, &label(row));
        }
        if let Some((_, past)) = rows.first() {
            tempos::price_and_burn(page, &past.days);
        }
    }
}

fn name(row: &MyHotkey) -> Cell {
    let name = row.wallet.clone().or(row.key.name.clone());
    cell::named(&name, row.key.hotkey.to_string())
}

fn label(row: &MyHotkey) -> String {
    let name = row.wallet.clone().or(row.key.name.clone());
    let name = name.unwrap_or_else(|| abbreviate(&row.key.hotkey.to_string()));
    match row.key.uid {
        Some(uid) => format!("{name}, UID {uid}"),
        None => name,
    }
}

type Field = (&'static str, Cell);

/// What only some roles have.
fn details(row: &MyHotkey, now: Timestamp) -> Vec<Field> {
    let mut fields = row.validator.as_ref().map_or(Vec::new(), as_validator);
    let earnings = &row.key.earnings;
    if row.key.role == Some(Role::Owner) {
        fields.extend([
            ("Dividends", a_day(earnings.dividends_per_day)),
            ("Owner's cut", a_day(earnings.owner_cut_per_day)),
            ("Burned", a_day(earnings.burned_per_day)),
        ]);
    }

    let position = row
        .position
        .as_ref()
        .filter(|it| it.submission.pack_hash.is_some());
    if let Some(position) = position {
        let seat = position
            .is_winner
            .map(|is_own| if is_own { "yours" } else { "not yours" });
        fields.extend([
            ("Pack", cell::status(&position.submission.status)),
            ("Queue", standing::place(position, now)),
            ("Last score", standing::last_score(position)),
            ("Seat", seat.into()),
        ]);
    }
    for fee in &row.unspent_fees {
        let expiry = cell::ago(fee.expires_at, now);
        fields.push((
            "Unspent fee",
            format!("{} alpha; it expires {expiry}", fee.amount).into(),
        ));
    }
    if let Some(it) = &row.allocation {
        let doubt = if it.is_verified {
            ""
        } else {
            ", whose signer is not pinned"
        };
        let (usd, alpha) = (cell::usd_to_the_cent(it.usd), alpha(Some(it.alpha), 2));
        let text = format!("{usd}, or {alpha} alpha, in the latest statement{doubt}");
        fields.push(("Allocation", text.into()));
    }
    if let Some(locked) = row.collateral.filter(|locked| *locked > Alpha::ZERO) {
        fields.push(("Collateral", format!("{locked} alpha").into()));
    }
    fields
}

fn as_validator(validator: &MyValidator) -> Vec<Field> {
    let left = validator.blocks_until_inactive.map(length_of);
    let left = left.map(|left| format!("in {left}, unless it sets weights"));
    let take = validator.take.zip(validator.take_per_day);
    let take =
        take.map(|(take, alpha)| format!("{}, at {}", a_day(Some(alpha)), cell::percent(take)));
    vec![
        ("State", activity(validator.state)),
        ("Vtrust", cell::decimal(validator.validator_trust, 2)),
        ("Turns inactive", left.into()),
        ("Your take", take.into()),
        ("Your stake earns", a_day(validator.own_stake_per_day)),
        ("Stakers earn", a_day(validator.stakers_per_day)),
    ]
}

fn a_day(amount: Option<Alpha>) -> Cell {
    amount
        .map(|it| format!("{} alpha a day", alpha(Some(it), 1)))
        .into()
}
