//! Paying the submission fee, and finding out what became of earlier payments.

use jiff::Timestamp;

use super::journal::{EXPIRY_MARGIN_SECONDS, Journal, Payment, State};
use super::outcome_unknown;
use crate::address::Address;
use crate::api::Api;
use crate::api::miners::Submission;
use crate::chain::send::{Fate, Position};
use crate::chain::{Alpha, BLOCK_SECONDS, Block, Chain, stake};
use crate::error::{Error, Result};
use crate::ids::{Hotkey, PackHash};
use crate::rules::queue::RECEIPT_SECONDS;
use crate::time;
use crate::wallet::Key;

/// What is burned, and from whose stake on which subnet.
#[derive(Clone, Copy)]
pub struct Fee {
    pub amount: Alpha,
    pub hotkey: Address,
    pub netuid: u16,
}

/// What the journal has to offer for a fee. The numbers are places in it.
pub enum Credit {
    None,
    Receipt(usize, Position),
    /// A signed payment that is in no block, and whose lifetime is not over.
    InFlight(usize),
}

const SETTLE: &str =
    "run the same command again; it finds out what happened, and does not pay twice";

impl Fee {
    /// Confirms that the chain would burn all of the fee, and returns the coldkey that must sign. It would not refuse
    /// otherwise, but burn less: what the stake holds, and after taking the transaction's cost from it if TAO is short.
    pub async fn check_funds(&self, block: &Block) -> Result<Address> {
        let Self {
            amount,
            hotkey,
            netuid,
        } = *self;
        let coldkey = block
            .owner(hotkey)
            .await?
            .ok_or_else(|| super::unregistered(hotkey, netuid))?;
        let call = stake::recycle_alpha(hotkey, amount, netuid);
        let (staked, tao, cost) = tokio::try_join!(
            block.available_stake(coldkey, hotkey, netuid),
            block.spendable_tao(coldkey),
            block.transaction_fee(&call, coldkey)
        )?;
        if staked < amount {
            return Err(Error::refused(format!(
                "the fee is {amount} alpha, but only {staked} is available on this hotkey"
            ))
            .hint(format!(
                "nothing was paid; stake more to it with `btcli stake add --netuid {netuid}`"
            )));
        }
        if tao < cost {
            return Err(Error::refused(format!(
                "the transaction costs {cost} TAO, but coldkey {coldkey} can spend {tao}"
            ))
            .hint("nothing was paid; send the coldkey a little TAO"));
        }
        Ok(coldkey)
    }

    /// Brings the journal up to date with the chain and the platform, in memory, and says what can be used.
    pub async fn settle(
        &self,
        journal: &mut Journal,
        chain: &Chain,
        api: &Api,
        given_up: Option<Position>,
    ) -> Result<Credit> {
        let now = Timestamp::now();
        let mut obstacle = None;
        for place in 0..journal.payments().len() {
            let path = journal.path.display().to_string();
            let payment = &mut journal.payments_mut()[place];
            if payment.state == State::Signed && !self.resolve(payment, chain, &path).await? {
                return if payment.amount == self.amount.0 {
                    Ok(Credit::InFlight(place))
                } else {
                    Err(other_amount(payment))
                };
            }
            let Some((position, burned)) = payment.live_receipt(now) else {
                continue;
            };
            let uses = uses(payment, &self.hotkey.into(), api).await;
            if given_up == Some(position) || is_spent(&uses) {
                payment.close();
            } else if let Some(reason) = uses.last().and_then(Submission::fault_in_receipt) {
                obstacle = Some(blamed(position, reason));
            } else if burned < self.amount {
                obstacle = Some(self.underpaid(position, burned));
            } else {
                return Ok(Credit::Receipt(place, position));
            }
        }
        obstacle.map_or(Ok(Credit::None), Err)
    }

    /// Finds out what became of a signed payment. Returns false if it may yet land.
    async fn resolve(&self, payment: &mut Payment, chain: &Chain, journal: &str) -> Result<bool> {
        let cannot_tell = |error: Error| {
            let hint = format!(
                "run again, with an archive node as --network if this one has pruned the block; or look the extrinsic up in a \
                 block explorer, and give --receipt BLOCK-INDEX if it succeeded or move {journal} away if it did not"
            );
            outcome_unknown(
                format!(
                    "cannot tell whether the earlier payment {} went through",
                    payment.extrinsic.hash
                ),
                &error,
                &hint,
            )
        };
        payment.state = match chain.look_for(&payment.extrinsic).await {
            Ok(None) => return Ok(false),
            Ok(Some(fate)) => self.state_after(&fate).map_err(cannot_tell)?,
            // Whether or not it landed, it can no longer land nor back a pack.
            Err(_) if time::seconds_between(payment.expires_at(), Timestamp::now()) > 3600.0 => {
                State::Signed
            }
            Err(error) => return Err(cannot_tell(error)),
        };
        Ok(true)
    }

    fn state_after(&self, fate: &Fate) -> Result<State> {
        match fate {
            Fate::Succeeded(position, events) => {
                match stake::recycled(events, self.hotkey, self.netuid)? {
                    Some((_, burned)) => Ok(State::Paid {
                        position: *position,
                        burned: burned.0,
                        is_closed: false,
                    }),
                    None => Err(Error::unavailable(format!(
                        "it succeeded at {position}, but no event says how much it burned"
                    ))),
                }
            }
            Fate::Failed(_) | Fate::Expired => Ok(State::Void),
            Fate::TurnedAway(error) | Fate::Unknown(error) => Err(error.clone()),
        }
    }

    pub fn underpaid(&self, position: Position, burned: Alpha) -> Error {
        Error::refused(format!("the payment at {position} burned {burned} alpha, less than the fee of {}", self.amount))
            .cause("the pack was not uploaded, since a receipt that is too small would end its hash for good")
            .hint(format!("if the platform's fee is no more than that, run with --fee {burned}; to pay a whole new fee, add --pay-again {position}"))
    }

    /// Signs the payment and records it; only then is it sent.
    pub async fn pay(
        &self,
        journal: &mut Journal,
        chain: &Chain,
        coldkey: &Key,
        progress: &dyn Fn(&str),
    ) -> Result<(usize, Position)> {
        let block = chain.finalized().await?;
        let owner = self.check_funds(&block).await?;
        if owner != coldkey.address() {
            return Err(not_the_owner(coldkey.address(), owner));
        }
        let signed_at = Timestamp::now();
        let extrinsic = block
            .sign(
                &stake::recycle_alpha(self.hotkey, self.amount, self.netuid),
                coldkey,
            )
            .await?;
        let payment = Payment {
            signed_at,
            amount: self.amount.0,
            extrinsic,
            state: State::Signed,
            packs: Vec::new(),
        };
        let (place, signed) = (journal.payments().len(), payment.extrinsic.clone());
        journal.payments_mut().push(payment);
        journal.save().map_err(|error| {
            error.context("nothing was paid, since the payment could not be recorded first")
        })?;
        match chain.send(&signed, progress).await {
            // This was its only sending, so no copy of it is out there.
            Fate::TurnedAway(refusal) => self.conclude(journal, place, Fate::Failed(refusal)),
            fate => self.conclude(journal, place, fate),
        }
    }

    /// Sends an earlier run's payment again, byte for byte. The chain can apply it only once.
    pub async fn resume(
        &self,
        journal: &mut Journal,
        place: usize,
        chain: &Chain,
        progress: &dyn Fn(&str),
    ) -> Result<(usize, Position)> {
        let Payment {
            extrinsic, amount, ..
        } = journal.payments()[place].clone();
        let funds = Self {
            amount: Alpha(amount),
            ..*self
        }
        .check_funds(&chain.finalized().await?)
        .await;
        // Looked for after the funds were read: had it just landed, they would seem short.
        let fate = match (chain.look_for(&extrinsic).await, funds) {
            (Ok(Some(fate)), _) => fate,
            (Err(error), _) | (_, Err(error)) => Fate::Unknown(error),
            (Ok(None), Ok(_)) => match chain.send(&extrinsic, progress).await {
                // A node also turns away what is already in a block that is not final yet.
                Fate::TurnedAway(refusal) => chain.wait_for(&extrinsic, refusal, progress).await,
                fate => fate,
            },
        };
        self.conclude(journal, place, fate)
    }

    fn conclude(
        &self,
        journal: &mut Journal,
        place: usize,
        fate: Fate,
    ) -> Result<(usize, Position)> {
        let payment = &mut journal.payments_mut()[place];
        let state = self.state_after(&fate).map_err(|error| {
            let (hash, last) = (&payment.extrinsic.hash, payment.extrinsic.last_block);
            outcome_unknown(
                format!("the payment {hash} was sent, and may take effect up to block {last}"),
                &error,
                SETTLE,
            )
        })?;
        payment.state = state;
        journal.save().map_err(|error| match state {
            State::Paid { position, .. } => outcome_unknown(
                format!("the fee was paid at {position}, but that could not be recorded"),
                &error,
                SETTLE,
            ),
            _ => error,
        })?;
        match (state, fate) {
            (
                State::Paid {
                    position, burned, ..
                },
                _,
            ) if burned < self.amount.0 => Err(self.underpaid(position, Alpha(burned))),
            (State::Paid { position, .. }, _) => Ok((place, position)),
            (_, Fate::Failed(error)) => Err(error.context("no alpha was burned")),
            _ => Err(Error::unavailable(
                "the payment expired without reaching a block, and no alpha was burned",
            )
            .hint("run the same command again")),
        }
    }

    /// Refuses a receipt that the platform would, since that would end the pack's hash for good. Returns a warning
    /// instead if the node cannot show it.
    pub async fn vet(&self, position: Position, chain: &Chain) -> Result<Option<Error>> {
        let refused = |problem: String| {
            Err(Error::refused(format!("receipt {position} {problem}"))
                .hint("check it in a block explorer"))
        };
        let newest = chain.finalized().await?;
        let Some(age) = newest.number().checked_sub(position.block) else {
            return refused("is not in a final block yet".to_owned());
        };
        if age as f64 * BLOCK_SECONDS > RECEIPT_SECONDS - EXPIRY_MARGIN_SECONDS {
            return refused(
                "is 24 hours old, or too nearly so for the platform to accept it".to_owned(),
            );
        }
        let events = match chain.events(position).await {
            Ok(events) if events.are_kept() => events,
            Ok(_) => {
                return Ok(Some(Error::unavailable(
                    "the node no longer has that block's events",
                )));
            }
            Err(error) => return Ok(Some(error)),
        };
        let owner = newest.owner(self.hotkey).await?;
        match stake::recycled(&events, self.hotkey, self.netuid)? {
            Some((payer, _)) if Some(payer) != owner => refused(format!(
                "was paid by {payer}, which does not own the hotkey"
            )),
            None => refused(format!(
                "is not a recycle_alpha on this hotkey and subnet {}",
                self.netuid
            )),
            Some((_, burned)) if burned < self.amount => refused(format!(
                "burned {burned} alpha, less than the fee of {}",
                self.amount
            )),
            Some(_) => Ok(None),
        }
    }
}

pub fn not_the_owner(coldkey: Address, owner: Address) -> Error {
    Error::refused(format!("the wallet's coldkey is {coldkey}, but the hotkey belongs to {owner}"))
        .hint("nothing was paid; the platform accepts a fee only from the hotkey's owner, so use that wallet")
}

fn other_amount(payment: &Payment) -> Error {
    let (amount, last) = (Alpha(payment.amount), payment.extrinsic.last_block);
    Error::refused(format!("an earlier run signed a payment of {amount} alpha, which may still land")).hint(format!(
        "run with --fee {amount} to finish it, or wait until it lapses after block {last}, within 15 minutes"
    ))
}

/// The same receipt would end the next pack's hash too.
fn blamed(position: Position, reason: &str) -> Error {
    Error::refused(format!("receipt {position} is why the last pack failed")).cause(reason).hint(format!(
        "find out the platform's fee, and pay it with --fee ALPHA --pay-again {position}; or insist with --receipt {position}"
    ))
}

/// What the platform has of the packs that were sent with a payment's receipt, oldest first.
pub async fn uses(payment: &Payment, hotkey: &Hotkey, api: &Api) -> Vec<Submission> {
    let rows = futures_util::future::join_all(
        payment
            .packs
            .iter()
            .map(async |hash| api.find_submission(hotkey, &PackHash::new(hash)).await),
    )
    .await;
    rows.into_iter().flatten().flatten().collect()
}

/// Only on evidence: to take a free receipt for spent costs a fee, while the reverse costs one refused upload.
pub fn is_spent(uses: &[Submission]) -> bool {
    uses.iter().any(|row| row.stage().has_spent_its_receipt())
}
