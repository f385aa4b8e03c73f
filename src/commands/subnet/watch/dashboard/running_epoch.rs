//! The epoch in progress, with who has voted and who has yet to.

use jiff::Timestamp;

use crate::analysis::votes::{Identity, miner_label};
use crate::commands::subnet::views::tables;
use crate::reports::snapshot::{RunningEpoch, Snapshot};
use crate::subnet::challenge::LiveVote;
use crate::text::plural;
use crate::ui::{Cell, Link, Page, Table, cell};

/// A validator that has voted in the epoch in progress, or is expected to.
struct Voter<'a> {
    name: Cell,
    link: Option<Link>,
    vote: Option<&'a LiveVote>,
}

pub fn render(page: &mut Page, epoch: &RunningEpoch, snapshot: &Snapshot) {
    let is_halted = snapshot.api().contest.is_halted();
    let Some(id) = epoch.id else {
        page.heading(cell::styled("none in progress", cell::CAUTION));
        let ended = cell::moment(snapshot.api().contest.last_epoch_at, page.now);
        page.fields([("The last ended", ended)]);
        return;
    };

    let hotkey = epoch.challenger_hotkey.as_ref();
    let challenger = miner_label(hotkey, hotkey.and_then(|it| snapshot.api().roster.uid(it)));
    let voters = voters(epoch, snapshot);
    let count = match (&epoch.live_votes, &epoch.turnout) {
        (None, _) => "votes not known".to_owned(),
        (Some(votes), None) => plural(votes.len(), "vote"),
        (Some(votes), Some(_)) => format!("{} of {} voted", votes.len(), voters.len()),
    };
    let state = if is_halted { " is stuck" } else { "" };
    let headline = format!("{id}{state}: {challenger}, {count}");
    page.heading(Cell::from(headline).styled_if(is_halted, cell::BAD));

    let stake = epoch.turnout.as_ref().map(|turnout| {
        let (share, required) = (
            cell::percent(turnout.share),
            cell::percent(turnout.required),
        );
        format!("{share} has voted; quorum is {required}")
    });
    page.line(tables::progress(epoch.progress, is_halted));
    page.fields([("Stake", stake.into())]);
    if epoch.live_votes.is_some() {
        page.table(voters_table(&voters, page.now));
    }
}

fn voters<'a>(epoch: &'a RunningEpoch, snapshot: &Snapshot) -> Vec<Voter<'a>> {
    let listed = snapshot
        .api()
        .validators
        .as_ref()
        .map_or(&[][..], |it| &it.data);
    let mut voters = Vec::new();

    for vote in epoch.live_votes.iter().flatten() {
        let known = vote.validator_hotkey.as_ref();
        let known = known.and_then(|hotkey| Identity::of(hotkey, listed).name);
        let name = vote.validator_name.clone().or(known);
        voters.push(Voter {
            name: cell::named(&name, &vote.validator_hotkey),
            link: Link::validator(&vote.validator_hotkey),
            vote: Some(vote),
        });
    }
    for awaited in epoch.turnout.iter().flat_map(|turnout| &turnout.awaited) {
        voters.push(Voter {
            name: tables::validator(&awaited.validator),
            link: Link::validator(&awaited.validator.hotkey),
            vote: None,
        });
    }
    voters
}

fn voters_table<'a, 'b>(voters: &'a [Voter<'b>], now: Timestamp) -> Table<'a, Voter<'b>> {
    let voted = |voter: &Voter<'_>| match voter.vote {
        Some(vote) => cell::ago(vote.created_at, now),
        None => cell::styled("not yet", cell::CAUTION),
    };
    Table::of(voters)
        .prose("Validator", |voter| voter.name.clone())
        .right("Voted", voted)
        .right("Score", |voter| {
            cell::score(voter.vote.and_then(|vote| vote.challenger_score))
        })
        .left("Qualified", |voter| {
            cell::yes_no(voter.vote.and_then(|vote| vote.challenger_qualified))
        })
        .optional()
        .opens(|voter| voter.link.clone())
        .or_say("No validator has voted yet.")
}
