//! Where an upload's receipt comes from. Only [`Funding::pay`] can sign a payment, and only once in a run.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::Args;
use super::web::UsedReceipt;
use crate::address::Address;
use crate::chain::send::Position;
use crate::chain::{Alpha, Chain};
use crate::commands::Context;
use crate::error::{Error, Result};
use crate::ids::PackHash;
use crate::settings::{self, SettingSource};
use crate::submit::fee::{self, Credit, Fee};
use crate::submit::journal::{Journal, State};
use crate::submit::preflight;
use crate::wallet::KeyFile;
use crate::wallet::locate::Wallet;
use crate::{rules, submit};

/// A prompt can stay open for long, and another machine can submit meanwhile.
const CHECKS_LAST: Duration = Duration::from_secs(30);

#[derive(Serialize)]
pub struct Plan {
    pub network: Option<String>,
    pub coldkey: Option<Address>,
    /// What will be done about the fee, in words.
    pub payment: String,
    /// Why the fee could not be paid, should the platform ask for it.
    pub obstacle: Option<String>,
}

enum Means {
    /// `--fee 0`.
    Nothing,
    /// With its place in the journal, if it has one there.
    Receipt(UsedReceipt, Option<usize>),
    InFlight(usize),
    /// The hotkey's owner, or why it cannot pay.
    Payment(Result<Address>),
}

pub struct Funding<'a> {
    args: &'a Args,
    context: &'a Context<'a>,
    wallet: &'a Wallet,
    fee: Fee,
    means: Means,
    checked_at: Instant,
    books: Option<(Chain, Journal)>,
}

impl<'a> Funding<'a> {
    /// Reads the chain and the journal. Nothing is signed or written. `unchecked` is a free check that could not be made.
    pub async fn prepare(
        args: &'a Args,
        fee: Fee,
        unchecked: Option<Error>,
        wallet: &'a Wallet,
        context: &'a Context<'a>,
    ) -> Result<Self> {
        let mut funding = Self {
            checked_at: Instant::now(),
            args,
            context,
            wallet,
            fee,
            means: Means::Nothing,
            books: None,
        };
        if let Some(position) = args.platform.receipt {
            funding.take_given(position).await?;
        } else if fee.amount > Alpha::ZERO {
            let chain = funding.connect().await?;
            let block = chain.finalized().await?;
            block
                .uid(fee.netuid, fee.hotkey)
                .await?
                .ok_or_else(|| submit::unregistered(fee.hotkey, fee.netuid))?;
            let mut journal = funding.open_journal(&chain)?;
            funding.means = match fee
                .settle(
                    &mut journal,
                    &chain,
                    context.api()?,
                    args.platform.pay_again,
                )
                .await?
            {
                Credit::Receipt(place, position) => Means::Receipt(
                    UsedReceipt {
                        position,
                        reused: true,
                    },
                    Some(place),
                ),
                Credit::InFlight(place) => Means::InFlight(place),
                Credit::None => Means::Payment(match unchecked {
                    Some(error) => Err(error),
                    None => fee
                        .check_funds(&block)
                        .await
                        .and_then(|owner| funding.check_coldkey(owner)),
                }),
            };
            funding.books = Some((chain, journal));
        }
        // Not a refusal yet: the platform may have its fee switched off.
        if let Means::Payment(Err(obstacle)) = &funding.means {
            context
                .ui
                .warn(format_args!("a fee could not be paid: {obstacle}"));
        }
        Ok(funding)
    }

    async fn take_given(&mut self, position: Position) -> Result<()> {
        self.means = Means::Receipt(
            UsedReceipt {
                position,
                reused: true,
            },
            None,
        );
        if self.fee.amount.0 == 0 {
            return Ok(());
        }
        let doubt = match self.connect().await {
            Ok(chain) => {
                let doubt = self.fee.vet(position, &chain).await?;
                // A receipt is given by hand just when the journal cannot be read, so that must not stop it.
                if let Ok(journal) = self.open_journal(&chain) {
                    let is_it = |state| matches!(state, State::Paid { position: own, .. } if own == position);
                    let place = journal
                        .payments()
                        .iter()
                        .position(|payment| is_it(payment.state));
                    if let Some(State::Paid { burned, .. }) =
                        place.map(|place| journal.payments()[place].state)
                        && Alpha(burned) < self.fee.amount
                    {
                        return Err(self.fee.underpaid(position, Alpha(burned)));
                    }
                    (self.means, self.books) = (
                        Means::Receipt(
                            UsedReceipt {
                                position,
                                reused: true,
                            },
                            place,
                        ),
                        Some((chain, journal)),
                    );
                }
                doubt
            }
            Err(error) => Some(error),
        };
        if let Some(doubt) = doubt {
            self.context.ui.warn(format_args!(
                "receipt {position} could not be checked, and a wrong one ends this pack's hash: {doubt}"
            ));
        }
        Ok(())
    }

    /// Connects, unless the fee would go to a chain that the platform in use does not look at.
    async fn connect(&self) -> Result<Chain> {
        let network = self.args.chain.network(self.context)?;
        let usual = settings::BASE_URL
            .default
            .and_then(|url| url::Url::parse(url).ok());
        let is_real_platform = Some(self.context.base_url()?.value) == usual;
        let is_flag = matches!(network.source, SettingSource::Flag(_));
        let unnamed = || {
            Error::refused(
                "this is not the usual platform, so a fee would be paid only on a network that is named with --network",
            )
            .hint("add --network NAME|URL, or --fee 0 to pay nothing")
        };
        if !is_real_platform && !is_flag && network.value.is_named_main() {
            return Err(unnamed());
        }
        let chain = self.args.chain.connect(self.context).await?;
        if !is_real_platform && !is_flag && chain.is_main() {
            return Err(unnamed());
        }
        if is_real_platform && !(chain.is_main() && self.fee.netuid == rules::NETUID) {
            return Err(Error::refused(format!(
                "trajrl.com takes fees only on subnet {} of the main network",
                rules::NETUID
            ))
            .hint("check --network and --netuid; `trajrl config` shows where they are set"));
        }
        Ok(chain)
    }

    fn open_journal(&self, chain: &Chain) -> Result<Journal> {
        Journal::open(
            self.context.data_folder()?,
            &chain.genesis(),
            self.fee.netuid,
            self.fee.hotkey,
        )
    }

    fn check_coldkey(&self, owner: Address) -> Result<Address> {
        match KeyFile::read(&self.wallet.coldkey())?.stated_address() {
            Some(stated) if stated != owner => Err(fee::not_the_owner(stated, owner)),
            _ => Ok(owner),
        }
    }

    pub fn plan(&self) -> Plan {
        let payment = match (&self.means, &self.books) {
            (Means::Receipt(receipt, _), _) => {
                format!("none now: receipt {} is used", receipt.position)
            }
            (Means::InFlight(place), Some((_, journal))) => {
                let amount = Alpha(journal.payments()[*place].amount);
                format!(
                    "{amount} alpha, by an earlier run's payment that has not landed yet; it is sent again, and can burn only once"
                )
            }
            (Means::Payment(_), _) => {
                format!(
                    "{} alpha, burned for good if the platform asks for a fee",
                    self.fee.amount
                )
            }
            _ => "none".to_owned(),
        };
        let owner = if let Means::Payment(owner) = &self.means {
            Some(owner.as_ref())
        } else {
            None
        };
        Plan {
            network: self
                .books
                .as_ref()
                .map(|(chain, _)| format!("{}, subnet {}", chain.network, self.fee.netuid)),
            coldkey: owner.and_then(|owner| owner.ok().copied()),
            payment,
            obstacle: owner.and_then(|owner| Some(owner.err()?.to_string())),
        }
    }

    pub fn question(&self) -> String {
        match self.means {
            Means::Payment(Ok(_)) => format!("Submit, and burn {} alpha?", self.fee.amount),
            _ => "Submit?".to_owned(),
        }
    }

    pub fn receipt(&self) -> Option<UsedReceipt> {
        if let Means::Receipt(receipt, _) = self.means {
            Some(receipt)
        } else {
            None
        }
    }

    /// Whether there is no receipt yet, so that the platform must first be asked without one.
    pub fn needs_asking(&self) -> bool {
        self.receipt().is_none()
    }

    /// Pays, now that the platform has made its `demand` in answer to a request that carried no receipt.
    pub async fn pay(&mut self, demand: Error, pack_hash: &PackHash) -> Result<()> {
        let (ui, fee) = (self.context.ui, self.fee);
        let progress = |doing: &str| ui.progress(&format!("Paying the fee. {doing}"));
        let (place, position) = match (
            std::mem::replace(&mut self.means, Means::Nothing),
            &mut self.books,
        ) {
            (Means::Payment(Err(obstacle)), _) => return Err(obstacle),
            (Means::Payment(_), Some((chain, journal))) => {
                let coldkey = self.args.signer.unlock(
                    self.wallet,
                    &KeyFile::read(&self.wallet.coldkey())?,
                    self.context,
                )?;
                let _busy = ui.busy("Paying the fee");
                if self.checked_at.elapsed() > CHECKS_LAST {
                    preflight::confirm_still_clear(
                        &self.context.fresh_api()?,
                        fee.hotkey,
                        pack_hash,
                    )
                    .await?;
                }
                fee.pay(journal, &chain.reconnect().await?, &coldkey, &progress)
                    .await?
            }
            (Means::InFlight(place), Some((chain, journal))) => {
                fee.resume(journal, place, &chain.reconnect().await?, &progress)
                    .await?
            }
            _ => {
                return Err(demand
                    .context("the platform asks for a fee")
                    .hint("leave out --fee 0, or give --receipt BLOCK-INDEX"));
            }
        };
        ui.note(format_args!("the fee is paid; its receipt is {position}"));
        self.means = Means::Receipt(
            UsedReceipt {
                position,
                reused: false,
            },
            Some(place),
        );
        Ok(())
    }

    /// Notes that the receipt is about to back this pack, so that a later run can tell whether it was spent.
    pub fn commit_receipt(&mut self, pack_hash: &PackHash) -> Result<Position> {
        let Means::Receipt(receipt, place) = self.means else {
            return Err(Error::refused("there is no receipt to upload with"));
        };
        if let Some((place, (_, journal))) = place.zip(self.books.as_mut()) {
            let payment = &mut journal.payments_mut()[place];
            if payment.expires_at() < jiff::Timestamp::now() {
                return Err(Error::refused(format!(
                    "receipt {} has expired, and would end this pack's hash",
                    receipt.position
                ))
                .hint("run the command without --receipt, which pays a new fee"));
            }
            let packs = &mut payment.packs;
            if packs.iter().all(|known| known != pack_hash.as_str()) {
                packs.push(pack_hash.to_string());
            }
            journal.save()?;
        }
        Ok(receipt.position)
    }

    /// What to give to use the receipt again, if the journal does not have it.
    pub fn unsaved_receipt(&self) -> Option<Position> {
        if let Means::Receipt(receipt, None) = self.means {
            Some(receipt.position)
        } else {
            None
        }
    }

    pub fn receipt_refused(&self, position: Position, refusal: Error) -> Error {
        refusal.context(format!("receipt {position} was not accepted, and no new fee was paid")).hint(match self.unsaved_receipt() {
            Some(_) => "it is spent or mistyped; check it, or leave out --receipt".to_owned(),
            None => format!("run the same command to try it once more; if it really is spent, --pay-again {position} pays a new fee"),
        })
    }
}
