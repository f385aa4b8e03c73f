//! A chain with one coldkey on it, and the nodes and gateways in front of it.

use std::collections::BTreeMap;

use super::wire::Wire;
use super::world::{FEE, HOTKEYS, Happening, MINUTE, SECOND, World};
use crate::address::Address;
use crate::chain::send::{Authorship, ChainPosition, LIFETIME_BLOCKS, Signed};
use crate::chain::stake::{Recycling, Stake};
use crate::chain::{Alpha, Tao};
use crate::dice::Dice;
use crate::error::{Absent, Error, Result};
use crate::ids::Hotkey;
use crate::submit::fee::{Fee, Funds};
use crate::submit::ports::Ledger;
use crate::wallet::Key;

pub const BLOCK: u64 = 12 * SECOND;
const FIRST_HEIGHT: u64 = 100_000;
const KEPT_BLOCKS: u64 = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// One that trajrl signed.
    Payment,
    /// A fee from a Ledger or another program, by a user who knows that one is due.
    FeeByHand,
    /// The same inside a batch, which is no receipt.
    BatchedBurn,
    Unstake,
    Transfer,
}

#[derive(Clone)]
pub struct Extrinsic {
    pub hash: String,
    pub action: Action,
    pub hotkey: Address,
    /// What it asks to burn, if it burns.
    pub amount: Alpha,
    /// `None` for whichever is next.
    pub nonce: Option<u64>,
    pub last_block: u64,
    /// Where the plan said that its search stopped short, or else 0.
    pub searched_after: u64,
    /// What would be wrong if it landed.
    pub faults: Vec<&'static str>,
    pub was_called_refused: bool,
}

impl Extrinsic {
    /// One that another program makes with the coldkey.
    pub fn elsewhere(hash: String, action: Action, hotkey: Address, amount: Alpha) -> Self {
        Self {
            hash,
            action,
            hotkey,
            amount,
            nonce: None,
            last_block: u64::MAX,
            searched_after: 0,
            faults: Vec::new(),
            was_called_refused: false,
        }
    }
}

pub struct Burn {
    pub position: ChainPosition,
    pub hotkey: Address,
    pub amount: Alpha,
    pub is_direct: bool,
    /// Whether trajrl signed it.
    pub is_ours: bool,
}

struct Applied {
    extrinsic: Extrinsic,
    index: u32,
    /// `None` if the call failed.
    burned: Option<Alpha>,
    stake_after: Alpha,
}

pub struct ChainState {
    first_nonce: u64,
    first_stake: Alpha,
    /// Added outside any block, as by another coldkey's transfer of stake.
    pub gift: Alpha,
    finality_blocks: u64,
    pub is_pruned: bool,
    /// The percentage of payments that fail in their block.
    pub failure_rate: u64,
    /// At most one in a block.
    applied: BTreeMap<u64, Applied>,
    signed: Vec<Extrinsic>,
    in_pool: u64,
}

impl ChainState {
    pub fn new(dice: &mut Dice) -> Self {
        let fees_staked = if dice.chance(15) { dice.roll(0..3) } else { 20 };
        let mut chain = Self {
            first_nonce: if dice.chance(15) {
                0
            } else {
                dice.roll(1..500)
            },
            first_stake: Alpha(fees_staked * FEE.0 + FEE.0 / 2),
            gift: Alpha::ZERO,
            finality_blocks: dice.roll(1..5),
            is_pruned: dice.chance(25),
            failure_rate: dice.rate(15),
            applied: BTreeMap::new(),
            signed: Vec::new(),
            in_pool: 0,
        };
        if dice.chance(4) {
            chain.make_coldkey_busy(dice);
        }
        chain
    }

    /// Fills the last day with transfers, now and then too many to search. A fee may be among them.
    fn make_coldkey_busy(&mut self, dice: &mut Dice) {
        let count = if dice.chance(30) {
            400
        } else {
            dice.roll(12..30)
        };
        for number in 0..count {
            let is_fee = number == 0 && dice.chance(70);
            let action = if is_fee {
                Action::FeeByHand
            } else {
                Action::Transfer
            };
            let hash = format!("yesterday's {number}");
            let applied = Applied {
                extrinsic: Extrinsic::elsewhere(hash, action, HOTKEYS[0], FEE),
                index: 1,
                burned: is_fee.then_some(FEE),
                stake_after: self.first_stake,
            };
            let block = FIRST_HEIGHT - dice.roll(10..5000);
            self.applied.entry(block).or_insert(applied);
        }
    }

    /// Whether more than ten extrinsics have come since `block`.
    pub fn has_been_busy_since(&self, block: u64) -> bool {
        self.applied.range(block..).count() > 11
    }

    fn nonce(&self, block: u64) -> u64 {
        self.first_nonce + self.applied.range(..=block).count() as u64
    }

    fn stake(&self, block: u64) -> Alpha {
        let last = self.applied.range(..=block).next_back();
        Alpha(
            last.map_or(self.first_stake, |(_, applied)| applied.stake_after)
                .0
                + self.gift.0,
        )
    }

    pub fn burns(&self) -> impl Iterator<Item = Burn> {
        self.applied.iter().filter_map(|(&block, applied)| {
            let Extrinsic { action, hotkey, .. } = applied.extrinsic;
            let index = applied.index;
            Some(Burn {
                position: ChainPosition { block, index },
                hotkey,
                amount: applied.burned.filter(|amount| *amount > Alpha::ZERO)?,
                is_direct: action != Action::BatchedBurn,
                is_ours: action == Action::Payment,
            })
        })
    }

    pub fn has_burned(&self, hash: &str) -> bool {
        let mut applied = self.applied.values();
        applied.any(|applied| applied.extrinsic.hash == hash && applied.burned.is_some())
    }
}

impl World {
    pub fn height(&self) -> u64 {
        FIRST_HEIGHT + self.now / BLOCK
    }

    pub fn take_into_pool(&mut self, extrinsic: Extrinsic) {
        let blocks_missed = self.dice.roll(0..3);
        self.chain.in_pool += 1;
        let delay = BLOCK - self.now % BLOCK + blocks_missed * BLOCK;
        self.cause(delay, Happening::Apply(extrinsic));
    }

    pub fn apply(&mut self, extrinsic: Extrinsic) {
        let block = self.height();
        if self.chain.applied.contains_key(&block) {
            return self.cause(BLOCK, Happening::Apply(extrinsic));
        }
        self.chain.in_pool -= 1;
        if !self.is_valid(&extrinsic) {
            return;
        }

        // As today's runtime does, it lowers the amount to the stake and succeeds.
        let stake = self.chain.stake(block);
        let taken = match extrinsic.action {
            Action::Payment if self.dice.chance(self.chain.failure_rate) => None,
            Action::Payment | Action::FeeByHand | Action::BatchedBurn => {
                Some(extrinsic.amount.min(stake))
            }
            Action::Unstake => Some(Alpha(stake.0.saturating_sub(FEE.0 / 2))),
            Action::Transfer => None,
        };
        let burned = taken.filter(|_| extrinsic.action != Action::Unstake);

        self.tell(format_args!(
            "block {block}: {} burned {burned:?}",
            extrinsic.hash
        ));
        if let (Action::Payment, Some(burned)) = (extrinsic.action, burned) {
            self.audit_burn(&extrinsic, burned);
            if extrinsic.was_called_refused {
                self.note("a payment that was called refused landed");
            }
        }

        let applied = Applied {
            extrinsic,
            index: self.dice.roll(1..30) as u32,
            burned,
            stake_after: Alpha(stake.0 - taken.unwrap_or_default().0),
        };
        self.chain.gift = Alpha::ZERO;
        self.chain.applied.insert(block, applied);
    }

    fn is_valid(&mut self, extrinsic: &Extrinsic) -> bool {
        let nonce = self.chain.nonce(self.height());
        if extrinsic.action == Action::FeeByHand {
            let hotkey = extrinsic.hotkey;
            let is_paid = self.unspent_burns().iter().any(|it| it.hotkey == hotkey);
            let is_due = !is_paid && !self.platform.has_a_waiting_pack(hotkey);
            return is_due && self.platform.fee > Alpha::ZERO;
        }

        if self.height() >= extrinsic.last_block {
            self.note("a payment lapsed");
            return false;
        }
        if extrinsic.nonce.is_some_and(|own| own != nonce) {
            if !self.chain.has_burned(&extrinsic.hash) {
                self.note("a payment lost its nonce");
            }
            return false;
        }
        true
    }

    fn state_at(&mut self, block: u64) -> Result<()> {
        if self.chain.is_pruned && block + KEPT_BLOCKS < self.height() {
            self.note("a read was of pruned state");
            return Err(Error::absent(Absent::OldState, "pruned"));
        }
        Ok(())
    }

    /// What a node, or a gateway in front of it, does with a payment and says of it.
    fn relay(&mut self, mut payment: Extrinsic) -> Result<()> {
        let is_lying = self.dice.chance(self.faults.lying_gateway);
        let is_passed_on = !is_lying || self.dice.chance(65);
        payment.was_called_refused = is_lying && self.dice.chance(70);

        let is_stray = self.dice.chance(self.faults.stray_delivery);
        if is_stray {
            let delay = self.dice.roll(0..20 * MINUTE);
            self.cause(delay, Happening::ReachPool(payment.clone()));
        }
        if is_passed_on && (!is_stray || self.dice.chance(50)) {
            self.cause(0, Happening::ReachPool(payment.clone()));
        }

        if payment.was_called_refused {
            return Err(Error::refused("the node refused the extrinsic"));
        }
        Ok(())
    }
}

impl Ledger for &Wire {
    fn name(&self) -> String {
        "simulated".to_owned()
    }

    fn genesis(&self) -> String {
        "0x00".to_owned()
    }

    async fn final_number(&self) -> Result<u64> {
        self.ask_node(|world| {
            let mut behind = world.chain.finality_blocks;
            if world.dice.chance(world.faults.stale_head) {
                behind += world.dice.roll(1..20);
            }
            Ok(world.height() - behind)
        })
        .await
    }

    async fn owner(&self, _: Fee, block: u64) -> Result<Option<Address>> {
        self.ask_node(|world| world.state_at(block)).await?;
        Ok(Some(self.coldkey().address()))
    }

    async fn funds(&self, _: Fee, _: Address, block: u64) -> Result<Funds> {
        self.ask_node(|world| {
            world.state_at(block)?;
            let total = world.chain.stake(block);
            Ok(Funds {
                stake: Stake {
                    total,
                    available: total,
                },
                spendable: Tao(2),
                transaction_cost: Tao(1),
            })
        })
        .await
    }

    /// This world's contest stops on the platform alone.
    async fn burns_everything(&self, _: u16, _: &[Hotkey], _: u64) -> Result<bool> {
        Ok(false)
    }

    async fn nonce(&self, _: Address, block: u64) -> Result<u64> {
        self.ask_node(|world| {
            world.state_at(block)?;
            Ok(world.chain.nonce(block))
        })
        .await
    }

    async fn next_nonce(&self, _: Address) -> Result<u64> {
        self.ask_node(|world| {
            // Another node's pool may hold what this one's does not.
            if world.dice.chance(world.faults.lying_gateway) {
                return Ok(0);
            }
            Ok(world.chain.nonce(world.height()) + world.chain.in_pool.min(1))
        })
        .await
    }

    async fn burns(&self, _: u16, block: u64) -> Result<Vec<Recycling>> {
        self.ask_node(|world| {
            world.state_at(block)?;
            let Some(applied) = world.chain.applied.get(&block) else {
                return Ok(Vec::new());
            };

            let index = applied.index;
            let burn = applied.burned.map(|amount| Recycling {
                position: ChainPosition { block, index },
                extrinsic_hash: applied.extrinsic.hash.clone(),
                payer: self.coldkey().address(),
                hotkey: applied.extrinsic.hotkey,
                amount,
                is_direct: applied.extrinsic.action != Action::BatchedBurn,
            });
            Ok(burn.into_iter().collect())
        })
        .await
    }

    async fn sign(&self, fee: Fee, _: &Key, block: u64, nonce: u64) -> Result<Signed> {
        self.ask_node(|world| world.state_at(block)).await?;
        let mut world = self.world();
        if self.may_burn.replace(Alpha::ZERO) < fee.amount {
            world.violate("a run signed more than its plan said");
        }

        let number = world.chain.signed.len();
        let signed = Signed {
            hash: format!("payment {number}"),
            first_block: block,
            last_block: block + LIFETIME_BLOCKS,
            bytes: vec![number as u8],
        };
        world.tell(format_args!(
            "{} signed at {block}, nonce {nonce}",
            signed.hash
        ));
        world.audit_decision_to_pay(self);
        let faults = world.faults_in_new_payment(self, block);
        world.chain.signed.push(Extrinsic {
            hash: signed.hash.clone(),
            action: Action::Payment,
            hotkey: fee.hotkey,
            amount: fee.amount,
            faults,
            nonce: Some(nonce),
            last_block: signed.last_block,
            searched_after: self.searched_after.get(),
            was_called_refused: false,
        });
        self.has_signed.set(true);
        Ok(signed)
    }

    async fn broadcast(&self, signed: &Signed) -> Result<()> {
        let payment = {
            let mut world = self.world();
            if !world.audit.recorded.contains(&signed.hash) {
                world.violate("a payment was sent before it was recorded");
            }
            if self.has_seen_a_fallback.get() {
                world.violate("a payment was sent on the strength of a fallback");
            }
            if !self.has_signed.get() {
                world.note("a payment was sent again");
                world.audit_decision_to_pay(self);
            }
            world.chain.signed[usize::from(signed.bytes[0])].clone()
        };
        self.ask_node(|world| world.relay(payment)).await
    }

    fn has_news_of_a_block(&self) -> bool {
        false
    }

    async fn origin_of(&self, signed: &Signed) -> Result<Option<Authorship>> {
        let signer = self.coldkey().address();
        let nonce = self.world().chain.signed[usize::from(signed.bytes[0])].nonce;
        Ok(nonce.map(|nonce| Authorship { signer, nonce }))
    }

    async fn index_of(&self, hash: &str, block: u64) -> Result<Option<u32>> {
        self.ask_node(|world| {
            let applied = world.chain.applied.get(&block);
            let own = applied.filter(|applied| applied.extrinsic.hash == hash);
            Ok(own.map(|applied| applied.index))
        })
        .await
    }

    async fn failure_at(&self, position: ChainPosition) -> Result<Option<Error>> {
        self.ask_node(|world| {
            world.state_at(position.block)?;
            let has_failed = world.chain.applied[&position.block].burned.is_none();
            let failure = || Error::refused("the call failed").hint("run the same command again");
            Ok(has_failed.then(failure))
        })
        .await
    }
}
