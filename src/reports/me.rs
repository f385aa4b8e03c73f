//! The user's hotkeys: how each stands, what it earns, and what needs action.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::chain_overview::ChainSummary;
use super::own_keys::{self, OwnKey};
use super::statement::latest::LatestStatement;
use super::{Report, audit, position};
use crate::address::Address;
use crate::analysis::audit::{Finding, FindingKind};
use crate::analysis::lineup::Lineup;
use crate::analysis::payout::Emission;
use crate::analysis::position::Position;
use crate::analysis::standing::{Activity, Standing};
use crate::analysis::tempos::{self, TempoFigures, TempoTotals};
use crate::analysis::trend::Grain;
use crate::chain::state::{ChainState, Holding};
use crate::chain::{Alpha, BLOCK_SECONDS, Tao};
use crate::error::Result;
use crate::gaps::{Gaps, Subject};
use crate::ids::Hotkey;
use crate::schema::Time;
use crate::submit::unspent::Unspent;
use crate::subnet::{Fact, Subnet};
use crate::{stats, time};

#[derive(Serialize, JsonSchema)]
pub struct Me {
    /// The subnet as the chain has it, and whom it pays. Null if the chain was not read.
    pub chain: Option<ChainSummary>,
    /// What it costs to register a hotkey now, in TAO. Null if the chain was not read.
    pub registration_cost: Option<Tao>,
    /// The period that `earned` and `days` cover. Only with `--last`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<EarningsPeriod>,
    /// How each of your hotkeys stands, and what it earns.
    pub hotkeys: Vec<MyHotkey>,
}

#[derive(Serialize, JsonSchema)]
pub struct EarningsPeriod {
    /// When the period starts.
    #[schemars(with = "Time")]
    pub from: Timestamp,
    /// When the period ends, which is the time of this report.
    #[schemars(with = "Time")]
    pub to: Timestamp,
    /// About how many tempos the period had, stored or not. Null if the chain was not read.
    pub tempos: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct MyHotkey {
    #[serde(flatten)]
    pub key: OwnKey,
    /// Its name as `WALLET/HOTKEY`. Null if it was not found in a wallet on this machine.
    pub wallet: Option<String>,
    /// What the alpha staked to it is worth at the present price, in TAO, before any slippage.
    pub stake_tao: Option<Tao>,
    /// The alpha that its own coldkey has staked to it.
    pub own_stake: Option<Alpha>,
    /// The part of its own stake that its registration keeps locked, in alpha.
    pub collateral: Option<Alpha>,
    /// How it does as a validator. Null if it is not a registered one, or the chain was not read.
    pub validator: Option<MyValidator>,
    /// Where its pack stands in the contest. Null if that could not be read from the API.
    pub position: Option<Position>,
    /// The fees in this machine's journals that it has paid, and that could still back a pack.
    pub unspent_fees: Vec<Unspent>,
    /// What the latest statement pays it. Null if none was read, or that statement fails its checks
    /// or does not list the hotkey.
    pub allocation: Option<Allocation>,
    /// The audit's findings about this hotkey, errors first. Null if nothing could be audited.
    pub findings: Option<Vec<Finding>>,
    #[serde(flatten)]
    pub past: Option<PastEarnings>,
}

#[derive(Serialize, JsonSchema)]
pub struct MyValidator {
    /// Whether its weights count on chain, and if not, why.
    pub state: Option<Activity>,
    /// Its vtrust: the share of its weight that consensus upheld in the last tempo, from 0 to 1.
    pub validator_trust: Option<f64>,
    /// The blocks left until it turns inactive, unless it sets weights first. Null if its weights
    /// already do not count.
    pub blocks_until_inactive: Option<u64>,
    /// The share of its dividends that it keeps before stakers share the rest, from 0 to 1.
    pub take: Option<f64>,
    /// The part of its dividends that it keeps as its take, in alpha a day.
    pub take_per_day: Option<Alpha>,
    /// The part of its dividends that its own coldkey's stake earns after the take, in alpha a day.
    pub own_stake_per_day: Option<Alpha>,
    /// The part of its dividends that goes to all other stakers, in alpha a day.
    pub stakers_per_day: Option<Alpha>,
}

#[derive(Serialize, JsonSchema)]
pub struct Allocation {
    /// The number of the statement's tempo.
    pub tempo: Option<u64>,
    /// What the hotkey is paid for that tempo, in US dollars.
    pub usd: f64,
    /// What the hotkey is paid for that tempo, in alpha at the statement's price.
    pub alpha: Alpha,
    /// Whether the pinned master hotkey signed the statement. False if none is pinned.
    pub is_verified: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct PastEarnings {
    /// What it earned in the period's stored tempos, in alpha, with its stakers' part and any
    /// owner's cut. Null if no tempo was seen.
    pub earned: Option<f64>,
    /// How many of the period's tempos `earned` covers.
    pub tempos_seen: usize,
    /// What it earned on each day (UTC) from the first stored tempo to the last, oldest first.
    pub days: Vec<TempoTotals>,
}

/// What this machine knows of one of the subnet's own hotkeys.
pub struct LocalKey {
    pub hotkey: Address,
    pub wallet: Option<String>,
    pub unspent_fees: Vec<Unspent>,
    /// Those of the period that the history holds.
    pub tempos: Vec<TempoFigures>,
}

/// `since` is when the period of earnings starts, if they are wanted.
pub fn me(
    subnet: &Subnet,
    keys: Vec<LocalKey>,
    since: Option<Timestamp>,
    ignored: &[FindingKind],
) -> Result<Report<Me>> {
    subnet.require_a_source()?;
    let chain = subnet.chain();
    if chain.is_none() {
        subnet.api.require()?;
    }

    let mut gaps = Gaps::default();
    let mut lineup = Lineup::of(subnet);
    for key in &keys {
        // One that has long stopped validating is judged too, since it is the user's.
        if lineup.find(&key.hotkey.into()).is_some() {
            lineup.ask_about(&key.hotkey.into())?;
        }
    }
    let findings = audit::optional(subnet, &lineup, &mut gaps).map(|audit| audit.findings);
    let positions = subnet.has_api().then(|| position::of_own_miners(subnet));
    let positions =
        positions.and_then(|it| Fact::if_offered(Subject::Positions, it).or_note(&mut gaps));

    if since.is_some() && keys.iter().all(|key| key.tempos.is_empty()) {
        let why = "your history has none; `trajrl history sync --from TIME` stores them";
        gaps.add_missing(Subject::StoredTempos, why);
    }
    let row = |local: LocalKey| {
        let hotkey = Hotkey::from(local.hotkey);
        let present = lineup.identity(&hotkey).hotkey;
        let is_own =
            |it: &&Finding| it.hotkey.as_ref() == Some(&present) && !ignored.contains(&it.kind);
        let mut positions = positions.iter().flatten();
        MyHotkey {
            position: positions.find(|it| it.hotkey == hotkey).cloned(),
            findings: findings
                .as_ref()
                .map(|all| all.iter().filter(is_own).cloned().collect()),
            past: since.map(|_| PastEarnings::of(&local.tempos)),
            ..MyHotkey::new(subnet, &lineup, local)
        }
    };

    let tempos_since = |from| {
        let length = chain?.settings.tempo.max(1) as f64 * BLOCK_SECONDS;
        Some((time::seconds_between(from, subnet.now) / length).round() as usize)
    };
    let me = Me {
        chain: ChainSummary::of(subnet),
        registration_cost: chain.map(|chain| chain.settings.registration_cost),
        period: since.map(|from| EarningsPeriod {
            from,
            to: subnet.now,
            tempos: tempos_since(from),
        }),
        hotkeys: keys.into_iter().map(row).collect(),
    };
    Ok(Report::of_sources(subnet, me).and(gaps))
}

impl MyHotkey {
    fn new(subnet: &Subnet, lineup: &Lineup<'_>, local: LocalKey) -> Self {
        let (chain, hotkey) = (subnet.chain(), local.hotkey);
        let key = chain.and_then(|chain| own_keys::of(chain, lineup, &[hotkey]).pop());
        let mut key = key.unwrap_or_else(|| own_keys::by_api(subnet, hotkey));
        let mut holdings = chain.iter().flat_map(|chain| &chain.holdings);
        let holding = holdings.find(|holding| holding.hotkey == hotkey);

        // Alpha stays staked to a hotkey that has lost its UID.
        let alpha = holding.and_then(|holding| holding.alpha);
        key.stake = key.stake.or(alpha);
        let price = chain.and_then(|chain| chain.price);
        Self {
            wallet: local.wallet,
            stake_tao: alpha
                .zip(price)
                .map(|(a, price)| Tao::nearest(a.whole() * price.whole())),
            own_stake: holding.and_then(|holding| holding.own_alpha),
            collateral: holding.and_then(|holding| holding.collateral),
            validator: chain.and_then(|chain| MyValidator::of(chain, lineup, &key, holding)),
            position: None,
            unspent_fees: local.unspent_fees,
            allocation: None,
            findings: None,
            past: None,
            key,
        }
    }
}

impl MyValidator {
    fn of(
        chain: &ChainState,
        lineup: &Lineup<'_>,
        key: &OwnKey,
        holding: Option<&Holding>,
    ) -> Option<Self> {
        let member = lineup
            .find(&key.hotkey.into())
            .filter(|_| key.uid.is_some())?;
        let standing = Standing::of(member, chain, &Emission::of(chain));
        let parts = holding.and_then(|holding| {
            let dividends = key.earnings.dividends_per_day?.whole();
            let taken = dividends * holding.take?;
            let own_share =
                holding.own_alpha?.whole() / holding.alpha?.whole().max(f64::MIN_POSITIVE);
            let own = (dividends - taken) * own_share.min(1.0);
            Some([taken, own, dividends - taken - own].map(Alpha::nearest))
        });

        Some(Self {
            state: standing.state,
            validator_trust: standing.validator_trust,
            blocks_until_inactive: standing.blocks_until_inactive,
            take: holding.and_then(|holding| holding.take),
            take_per_day: parts.map(|it| it[0]),
            own_stake_per_day: parts.map(|it| it[1]),
            stakers_per_day: parts.map(|it| it[2]),
        })
    }
}

impl PastEarnings {
    fn of(tempos: &[TempoFigures]) -> Self {
        let seen = || tempos.iter().filter_map(|tempo| tempo.earned);
        Self {
            earned: stats::sum(seen()),
            tempos_seen: seen().count(),
            days: tempos::totals(tempos, Grain::Day),
        }
    }
}

impl Me {
    /// Gives each hotkey that `latest` lists its allocation.
    pub fn add_allocations(&mut self, latest: &LatestStatement) {
        let Some(payout) = latest.payout.filter(|_| !latest.verdict.has_failed()) else {
            return;
        };
        for row in &mut self.hotkeys {
            let uusd = latest.allocations.get(&row.key.hotkey.into());
            row.allocation = uusd.map(|&uusd| Allocation {
                tempo: latest.verdict.tempo,
                usd: uusd as f64 / 1e6,
                alpha: Alpha(payout.rao(uusd).try_into().unwrap_or(u64::MAX)),
                is_verified: latest.verdict.valid == Some(true),
            });
        }
    }
}
