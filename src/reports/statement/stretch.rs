//! An audit of the newest statements. They are read from the latest backwards, and each is let go
//! once it has been checked against the one before it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::earnings::{ColdkeyEarnings, EarningsTally, MinerHistory, MinerKey};
use super::following::{Following, Prescription, RECENT_STATEMENTS};
use super::{Recency, none_earlier, recency, unloaded_earlier, warn_of_weak_pins};
use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::reports::Report;
use crate::statement::continuity::Earlier;
use crate::statement::derivation::Payout;
use crate::statement::envelope::Envelope;
use crate::statement::served::ServedStatement;
use crate::statement::trust::Trust;
use crate::statement::verdict::{self, CheckedStatement, StatementVerdict};

/// After this many tempos in a row could not be loaded, the provider is taken to be down.
const MOST_FAILURES: u64 = 16;
/// After this many in a row have no statement, which is five days, its history is taken to start.
const MOST_ABSENT: usize = 100;

#[derive(Serialize, JsonSchema)]
pub struct Stretch {
    /// Whether a master hotkey is pinned. Without one, no statement counts as valid.
    pub is_pinned: bool,
    /// The tempo of the statement that the provider gives as its latest.
    pub latest_tempo: u64,
    #[serde(flatten)]
    pub recency: Recency,
    /// The result of checking each statement, newest first.
    pub statements: Vec<AuditedTempo>,
    /// The tempos between statements that have no statement, newest first.
    pub gaps: Vec<u64>,
    /// What each coldkey was paid over the valid statements, most first. Empty if no master hotkey
    /// is pinned: see `unpinned_accounts`.
    pub accounts: Vec<ColdkeyEarnings>,
    /// What each coldkey was paid over the statements that do not fail, most first. Empty if a
    /// master hotkey is pinned: see `accounts`.
    pub unpinned_accounts: Vec<ColdkeyEarnings>,
    /// What one miner earned and was paid in the statements that do not fail. Null without
    /// `--miner`.
    pub miner: Option<MinerHistory>,
    /// Whether validators' weights on chain follow the recent statements. Null without `--chain`.
    pub chain: Option<Following>,
    /// Of the newest few that validators apply.
    #[serde(skip)]
    pub prescriptions: Vec<Prescription>,
}

#[derive(Serialize, JsonSchema)]
pub struct AuditedTempo {
    #[serde(flatten)]
    pub verdict: StatementVerdict,
    /// What the tempo's emission was worth, and how much of it miners are paid. Null if nothing can
    /// be derived from the statement.
    pub payout: Option<Payout>,
    /// The price of a unit-hour of each machine spec, in millionths of a US dollar. Empty if
    /// nothing can be derived.
    pub prices_uusd: BTreeMap<String, u64>,
}

impl Stretch {
    pub fn failed(&self) -> impl Iterator<Item = &StatementVerdict> {
        let verdicts = self.statements.iter().map(|row| &row.verdict);
        verdicts.filter(|verdict| verdict.has_failed())
    }
}

/// The audit so far. It is given each tempo's reply in turn, from the latest backwards.
pub struct StretchAudit<'a> {
    trust: &'a Trust,
    recency: Recency,
    latest_tempo: u64,
    since: Option<Timestamp>,
    /// The oldest statement so far, which waits for the one before it.
    waiting: Option<(u64, Envelope)>,
    /// The tempos since then that have none. They are gaps only if an older one has.
    absent: Vec<u64>,
    failures_in_a_row: u64,
    is_past_window: bool,

    statements: Vec<AuditedTempo>,
    gap_tempos: Vec<u64>,
    prescriptions: Vec<Prescription>,
    ledger: EarningsTally,
    miner: Option<MinerHistory>,
    /// Each doubt, with the tempos that raise it.
    doubts: BTreeMap<(WarningKind, String), Vec<u64>>,
    gaps: Gaps,
}

impl<'a> StretchAudit<'a> {
    /// Starts with the `latest` statement, and will cover those that ended `since`.
    pub fn new(
        trust: &'a Trust,
        latest: ServedStatement,
        since: Option<Timestamp>,
        miner: Option<MinerKey>,
        now: Timestamp,
    ) -> Self {
        let Report {
            body: recency,
            gaps,
            ..
        } = recency(&latest, now);
        let mut audit = Self {
            trust,
            recency,
            latest_tempo: latest.tempo,
            since,
            waiting: None,
            absent: Vec::new(),
            failures_in_a_row: 0,
            is_past_window: false,
            statements: Vec::new(),
            gap_tempos: Vec::new(),
            prescriptions: Vec::new(),
            ledger: EarningsTally::default(),
            miner: miner.map(MinerHistory::new),
            doubts: BTreeMap::new(),
            gaps,
        };
        audit.take(latest.tempo, Ok(Some(latest.envelope)));
        audit
    }

    /// Whether it has come to a statement that ended before the time that it covers.
    pub fn is_past_window(&self) -> bool {
        self.is_past_window
    }

    /// Whether to ask for no tempo before `tempo`: the provider is down, or has nothing so old.
    pub fn gives_up_at(&mut self, tempo: u64, oldest: u64) -> bool {
        if self.failures_in_a_row == MOST_FAILURES && tempo > oldest {
            let reason = format!("not asked for, after {MOST_FAILURES} failures in a row");
            self.gaps.add_missing(Subject::TemposBefore(tempo), reason);
            return true;
        }
        let is_at_start = self.absent.len() == MOST_ABSENT;
        if is_at_start {
            self.reach_start_of_history();
        }
        is_at_start
    }

    /// Takes the reply for the next older tempo, which is `None` if that has no statement.
    pub fn take(&mut self, tempo: u64, reply: Result<Option<Envelope>>) {
        let found = match reply {
            Ok(found) => found,
            Err(error) => {
                self.failures_in_a_row += 1;
                self.gaps.add_missing(Subject::Tempo(tempo), error);
                return self.check_waiting(&unloaded_earlier());
            }
        };
        self.failures_in_a_row = 0;
        let Some(envelope) = found else {
            return self.absent.push(tempo);
        };

        self.check_waiting(&Earlier::from_envelope(&envelope));
        let ended_at = envelope.ended_at();
        self.is_past_window = ended_at.is_some() && ended_at < self.since;
        if !self.is_past_window {
            self.waiting = Some((tempo, envelope));
        }
    }

    /// Whether the oldest statement of the stretch still needs one from outside it.
    pub fn needs_earlier(&self) -> bool {
        self.waiting.is_some() || !self.absent.is_empty()
    }

    /// Takes the last statement before the tempo `oldest`.
    pub fn take_earlier(&mut self, oldest: u64, reply: Result<Option<Envelope>>) {
        match reply {
            Ok(Some(envelope)) => self.check_waiting(&Earlier::from_envelope(&envelope)),
            Ok(None) => self.reach_start_of_history(),
            Err(error) => {
                self.gaps
                    .add_missing(Subject::StatementBefore(oldest), error);
                self.check_waiting(&unloaded_earlier());
            }
        }
    }

    fn reach_start_of_history(&mut self) {
        if let [newest, ..] = self.absent[..] {
            let message = format!(
                "the provider's history seems to start at tempo {}: none was found before it",
                newest + 1
            );
            self.gaps.add_warning(WarningKind::ShortHistory, message);
        }
        self.absent.clear();
        self.check_waiting(&none_earlier());
    }

    fn check_waiting(&mut self, earlier: &Earlier) {
        self.gap_tempos.append(&mut self.absent);
        let Some((tempo, envelope)) = self.waiting.take() else {
            return;
        };

        match verdict::check(&envelope, earlier, self.trust) {
            Ok(checked) => self.add(tempo, checked),
            Err(error) => self.gaps.add_missing(Subject::Tempo(tempo), error),
        }
    }

    fn add(&mut self, tempo: u64, checked: CheckedStatement) {
        for doubt in checked.doubts {
            let tempos = self.doubts.entry((doubt.kind, doubt.message)).or_default();
            tempos.push(tempo);
        }

        if self.prescriptions.len() < RECENT_STATEMENTS {
            let prescription = Prescription::of(&checked.verdict, checked.figures.as_ref());
            self.prescriptions.extend(prescription);
        }

        let mut row = AuditedTempo {
            verdict: checked.verdict,
            payout: None,
            prices_uusd: BTreeMap::new(),
        };
        // An envelope may be too broken to name its own.
        row.verdict.tempo = Some(tempo);

        if let Some(figures) = checked.figures {
            if !row.verdict.has_failed() {
                self.ledger.add(&figures.settlement);
                if let Some(miner) = &mut self.miner {
                    miner.add(tempo, &figures.settlement);
                }
            }
            row.payout = Some(figures.settlement.payout);
            for price in figures.prices {
                row.prices_uusd.insert(price.spec, price.price_uusd);
            }
        }
        self.statements.push(row);
    }

    /// `digests` has a warning for each that differs from one that the provider served before.
    pub fn finish(self, digests: Gaps) -> Result<Report<Stretch>> {
        let mut gaps = self.gaps;
        for ((kind, message), tempos) in self.doubts {
            gaps.add_warning(kind, format!("{}: {message}", name_tempos(&tempos)));
        }
        gaps.merge(digests);
        warn_of_weak_pins(self.trust, &mut gaps);
        if self.statements.is_empty() && gaps.missing.is_empty() {
            let reason = "the latest statement is older than that period; use --tempos 20 to audit \
                          the last ones";
            gaps.add_missing(Subject::StatementInPeriod, reason);
        }

        let mut stretch = Stretch {
            is_pinned: self.trust.master.is_some(),
            latest_tempo: self.latest_tempo,
            recency: self.recency,
            statements: self.statements,
            gaps: self.gap_tempos,
            accounts: self.ledger.largest_first(),
            unpinned_accounts: Vec::new(),
            miner: self.miner,
            chain: None,
            prescriptions: self.prescriptions,
        };
        if !stretch.is_pinned {
            stretch.unpinned_accounts = std::mem::take(&mut stretch.accounts);
        }

        // Otherwise it may be in one of those that were not counted.
        let is_complete = gaps.missing.is_empty() && stretch.failed().next().is_none();
        if is_complete
            && stretch
                .miner
                .as_ref()
                .is_some_and(|it| it.tempos.is_empty())
        {
            return Err(
                Error::not_found("none of these statements lists that miner").hint(
                    "leave out --miner to see who was paid, or look further back with --last",
                ),
            );
        }
        Ok(Report::with_gaps(stretch, gaps))
    }
}

/// `tempos` are newest first.
fn name_tempos(tempos: &[u64]) -> String {
    match tempos {
        [newest, .., oldest] => format!("{} tempos from {oldest} to {newest}", tempos.len()),
        [only] => format!("tempo {only}"),
        [] => String::new(),
    }
}
