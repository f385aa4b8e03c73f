//! Each pane. Most are another command's page, under a headline that can stand for all of it.

use jiff::Timestamp;

use super::running_epoch;
use crate::analysis::position::Position;
use crate::commands::subnet::queue::Queue;
use crate::commands::subnet::views::listings::{self, Detail};
use crate::commands::subnet::views::{chain, findings, standing, statement, tables};
use crate::commands::subnet::watch::headlines;
use crate::ids::PackHash;
use crate::reports::epochs::EpochList;
use crate::reports::snapshot::{Part, Snapshot};
use crate::subnet::seat::LeaderboardRow;
use crate::subnet::source::SourceState;
use crate::text::plural;
use crate::ui::dashboard::{Freshness, Pane};
use crate::ui::{Link, Page, Table, View, cell};

pub struct Panes<'a> {
    pub snapshot: &'a Snapshot,
    pub now: Timestamp,
}

impl Panes<'_> {
    /// A part that is absent is said to be, and one from an earlier refresh is marked as stale.
    fn of<T>(
        &self,
        name: &'static str,
        part: Part,
        data: Option<T>,
        build: impl FnOnce(Page, T) -> Pane,
    ) -> Pane {
        let mut page = Page::new(self.now);
        if let Some(data) = data {
            let since = self.snapshot.stale.get(&part);
            let freshness = since.map_or(Freshness::Fresh, |at| Freshness::StaleSince(*at));
            return build(page, data).with_freshness(freshness);
        }

        if self.snapshot.gaps.missing.is_empty() {
            page.heading(cell::styled("not offered", cell::DIM));
            page.note("This server has none.");
        } else {
            page.heading(cell::styled("not loaded", cell::BAD));
            page.note("This could not be loaded, or the server has none; press ! to see why.");
        }
        Pane::new(name, page)
    }

    /// A pane that is a page and no more.
    fn plain<T>(
        &self,
        name: &'static str,
        part: Part,
        data: Option<T>,
        render: impl FnOnce(&mut Page, T),
    ) -> Pane {
        self.of(name, part, data, |mut page, data| {
            render(&mut page, data);
            Pane::new(name, page)
        })
    }

    /// The block, the next tempo, and who is paid. `None` if the chain is not read.
    pub fn payout(&self) -> Option<Pane> {
        let summary = self.snapshot.chain.as_ref().map(|it| &it.summary);
        let pane = self.plain("Chain", Part::Chain, summary, |page, summary| {
            page.heading(headlines::payout(&summary.payout));
            chain::opening(page, summary);
        });
        (self.snapshot.sources.chain != SourceState::Off).then_some(pane)
    }

    pub fn payees(&self) -> Pane {
        let payout = self.snapshot.chain.as_ref().map(|it| &it.summary.payout);
        self.of("Paid", Part::Chain, payout, |_, payout| {
            let mut page = Page::in_full(self.now);
            page.heading(headlines::payout(payout));
            chain::payees(&mut page, payout);
            Pane::new("Paid", page)
        })
    }

    pub fn chain_validators(&self) -> Pane {
        let rows = self.snapshot.chain.as_ref().map(|it| &it.validators);
        self.plain("On chain", Part::Chain, rows, |page, rows| {
            page.heading(headlines::on_chain(rows));
            page.table(chain::validators(rows, |_| cell::blank()));
        })
    }

    /// `None` if the user follows none.
    pub fn own_keys(&self) -> Option<Pane> {
        let block = self.snapshot.chain.as_ref()?.summary.block;
        let rows = self
            .snapshot
            .own_keys
            .as_deref()
            .filter(|it| !it.is_empty())?;
        Some(
            self.plain("Your keys", Part::Chain, Some(rows), |page, rows| {
                let registered = rows.iter().filter(|row| row.uid.is_some()).count();
                page.heading(format!("{registered} of {} registered", rows.len()));
                page.table(chain::own_keys(rows, block));
            }),
        )
    }

    pub fn seat(&self) -> Pane {
        let snapshot = self.snapshot;
        let target = snapshot.api().target.as_ref();
        let seat = target.and_then(|target| target.seat.as_ref());

        let pane = self.plain("Seat", Part::Target, target, standing::bar);
        pane.opens(seat.and_then(|seat| Link::miner(&seat.hotkey)))
            .opens(seat.and_then(|seat| Link::pack(&seat.hotkey, &seat.pack_hash)))
    }

    /// `None` if the user follows none.
    pub fn own_hotkeys(&self) -> Option<Pane> {
        let followed = &self.snapshot.followed;
        let first = followed.first()?;
        let positions = self.snapshot.api().hotkeys.as_deref();

        let pane = self.of("Yours", Part::Hotkeys, positions, |mut page, positions| {
            own_hotkeys(&mut page, positions);
            Pane::new("Yours", page).with_headline(headlines::own_hotkeys(positions))
        });
        let pack = positions.and_then(|all| Link::pack(first, &all.first()?.submission.pack_hash));
        Some(pane.opens(Link::miner(first)).opens(pack).folding_first())
    }

    pub fn epoch(&self) -> Pane {
        let snapshot = self.snapshot;
        let epoch = snapshot.api().epoch.as_ref();
        let pane = self.plain("Epoch", Part::Epoch, epoch, |page, epoch| {
            running_epoch::render(page, epoch, snapshot);
        });

        let Some(epoch) = epoch else { return pane };
        pane.opens(Link::epoch(epoch.id))
            .opens(Link::miner(&epoch.challenger_hotkey))
            .opens(Link::pack(&epoch.challenger_hotkey, &epoch.pack_hash))
    }

    pub fn validators(&self) -> Pane {
        let snapshot = self.snapshot;
        let data = snapshot.api().validators.as_ref();
        let data = data.zip(snapshot.api().validator_states.as_deref());

        self.plain(
            "Validators",
            Part::Validators,
            data,
            |page, (list, states)| {
                page.heading(headlines::validators(states, snapshot));
                listings::validators(page, list, states, Detail::Brief);
            },
        )
    }

    pub fn findings(&self) -> Pane {
        let audit = self.snapshot.audit.as_deref();
        self.plain("Findings", Part::Audit, audit, |page, audit| {
            page.heading(headlines::findings(audit, &self.snapshot.api().contest));
            page.table(findings::rows(&audit.body.findings, page.now));
        })
    }

    pub fn audit(&self) -> Pane {
        let audit = self.snapshot.audit.as_deref();
        self.plain("Audit", Part::Audit, audit, |page, it| it.body.render(page))
    }

    pub fn chart(&self) -> Pane {
        let epochs = self.snapshot.api().epochs.clone();
        self.of("Chart", Part::Epochs, epochs, |mut page, epochs| {
            EpochList { epochs }.render(&mut page);
            Pane::chart("Chart", page)
        })
    }

    pub fn epochs(&self) -> Pane {
        let epochs = self.snapshot.api().epochs.clone();
        self.of("Epochs", Part::Epochs, epochs, |mut page, epochs| {
            let headline = format!("{} in {}", epochs.len(), self.day());
            EpochList { epochs }.render(&mut page);
            Pane::new("Epochs", page).with_headline(headline)
        })
    }

    fn day(&self) -> &'static str {
        if self.snapshot.api().contest.has_stopped() {
            return "the last active day";
        }
        "the last day"
    }

    pub fn queue(&self) -> Pane {
        let queue = self.snapshot.api().queue.as_ref();
        self.plain("Queue", Part::Queue, queue, |page, queue| {
            page.heading(plural(queue.len(), "pack"));
            Queue::of(queue.clone(), false).render(page);
        })
    }

    pub fn submissions(&self) -> Pane {
        let snapshot = self.snapshot;
        let rows = snapshot.api().submissions.as_ref();
        self.plain("Submissions", Part::Submissions, rows, |page, rows| {
            page.heading(format!("the newest {}", rows.len()));
            listings::submissions(page, rows, Some(&snapshot.api().roster), Detail::Full);
        })
    }

    pub fn backing(&self) -> Pane {
        let backing = self.snapshot.backing.as_ref();
        self.plain("Backing", Part::Backing, backing, |page, it| {
            it.render(page)
        })
    }

    pub fn matrix(&self) -> Pane {
        let matrix = self.snapshot.api().matrix.as_ref();
        self.plain("Matrix", Part::Matrix, matrix, |page, it| it.render(page))
    }

    pub fn statement(&self) -> Option<Pane> {
        let latest = self.snapshot.statement.as_ref()?;
        let pane = self.plain(
            "Statement",
            Part::Statement,
            Some(latest),
            statement::latest,
        );
        Some(pane.with_headline(statement::outcome(&latest.verdict)))
    }

    pub fn leaders(&self) -> Pane {
        let snapshot = self.snapshot;
        let board = snapshot.api().leaderboard.as_ref();
        self.plain("Leaders", Part::Leaderboard, board, |page, board| {
            let cost = cell::usd_to_the_cent(snapshot.api().window_cost_usd);
            let mut headline = plural(board.miners.len(), "miner");
            if snapshot.api().window_cost_usd.is_some() {
                headline += &format!("; scoring cost {cost} in {}", self.day());
            }
            page.heading(headline);

            if snapshot.api().incentives.is_empty() {
                page.note("The API gave no incentives; --chain reads them from the chain.");
            }
            let incentive =
                |row: &LeaderboardRow| snapshot.api().incentives.get(&row.hotkey).copied();
            let table = listings::leaderboard(&board.miners)
                .right("Incentive", |row| cell::decimal(incentive(row), 4))
                .unless_empty()
                .left("Current pack", |row| cell::hash(pack_of(row, snapshot)))
                .left("Yours", |row| {
                    cell::mark(
                        snapshot.followed.contains(&row.hotkey),
                        "yours",
                        cell::ACCENT,
                    )
                })
                .optional()
                .opens(|row| Link::pack(&row.hotkey, pack_of(row, snapshot)))
                .opens(|row| Link::epoch(row.last_epoch_id));
            page.table(table);
        })
    }
}

/// The winner's seated pack, and anyone else's latest.
fn pack_of<'a>(row: &LeaderboardRow, snapshot: &'a Snapshot) -> Option<&'a PackHash> {
    let seat = snapshot
        .api()
        .target
        .as_ref()
        .and_then(|it| it.seat.as_ref());
    if let Some(seat) = seat.filter(|seat| seat.hotkey.as_ref() == Some(&row.hotkey)) {
        return seat.pack_hash.as_ref();
    }
    let mut roster = snapshot.api().roster.rows.iter();
    roster
        .find(|it| it.hotkey == row.hotkey)?
        .pack_hash
        .as_ref()
}

fn own_hotkeys(page: &mut Page, positions: &[Position]) {
    if let [only] = positions {
        standing::position(page, only);
        return;
    }

    page.table(
        Table::of(positions)
            .left("Miner", |row| row.hotkey.label(row.uid))
            .left("Status", |row| cell::status(&row.submission.status))
            .right("Queue", |row| row.queue_position)
            .unless_empty()
            .right("Last score", |row| cell::score(row.last_score))
            .prose("Reason", |row| tables::reason(&row.submission.reason))
            .optional()
            .opens(|row| Link::miner(&row.hotkey))
            .opens(|row| Link::pack(&row.hotkey, &row.submission.pack_hash)),
    );
}
