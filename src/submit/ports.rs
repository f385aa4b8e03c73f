//! All that a submission can see or do. `live` and the command lead these to the world, and the
//! tests' simulation to a world of its own.

use std::any::Any;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use jiff::Timestamp;

use super::fee::{Fee, Funds};
use super::journal::Journal;
use crate::address::Address;
use crate::analysis::contest::Contest;
use crate::api::uploads::{Answer, Opinion};
use crate::chain::send::{Authorship, ChainPosition, Signed};
use crate::chain::stake::Recycling;
use crate::error::{Error, Result};
use crate::ids::{Hotkey, PackHash};
use crate::pack::copies::CopyCheck;
use crate::subnet::challenge::Challenge;
use crate::subnet::miners::{Roster, Submission};
use crate::subnet::submissions::Listings;
use crate::wallet::Key;

/// The chain comes apart from these, since it is connected to only if a fee is in play.
pub struct Ports<'a, P> {
    pub platform: &'a P,
    pub clock: &'a dyn Clock,
    pub user: &'a dyn User,
    pub journals: &'a dyn JournalStore,
}

/// The chain. Every block that is named is a final one, and a read of state that nobody keeps any
/// more fails as `Absent::OldState`.
pub trait Ledger {
    fn name(&self) -> String;

    fn genesis(&self) -> String;

    async fn final_number(&self) -> Result<u64>;

    /// Of the fee's hotkey; `None` if it is not registered on the fee's subnet.
    async fn owner(&self, fee: Fee, block: u64) -> Result<Option<Address>>;

    async fn funds(&self, fee: Fee, coldkey: Address, block: u64) -> Result<Funds>;

    /// Whether the last tempo burned all of the miners' emission. It is false on a chain that has
    /// none of the platform's `validators`, since that chain says nothing of their contest.
    async fn burns_everything(
        &self,
        netuid: u16,
        validators: &[Hotkey],
        block: u64,
    ) -> Result<bool>;

    /// How many extrinsics `account` had made by the end of `block`.
    async fn nonce(&self, account: Address, block: u64) -> Result<u64>;

    /// The same, but counting those that are not yet final.
    async fn next_nonce(&self, account: Address) -> Result<u64>;

    /// Out of any stake on the subnet.
    async fn burns(&self, netuid: u16, block: u64) -> Result<Vec<Recycling>>;

    /// Signs a payment that lives from `block` on.
    async fn sign(&self, fee: Fee, coldkey: &Key, block: u64, nonce: u64) -> Result<Signed>;

    /// Neither answer proves anything.
    async fn broadcast(&self, signed: &Signed) -> Result<()>;

    /// Hearsay, and good only for telling the user.
    fn has_news_of_a_block(&self) -> bool;

    async fn origin_of(&self, signed: &Signed) -> Result<Option<Authorship>>;

    async fn index_of(&self, hash: &str, block: u64) -> Result<Option<u32>>;

    async fn failure_at(&self, position: ChainPosition) -> Result<Option<Error>>;
}

/// The platform, as one hotkey with one pack meets it. Everything is asked afresh each time.
pub trait Platform {
    async fn survey(&self) -> Result<Survey>;

    async fn check_for_copies(&self) -> CopyCheck;

    /// The submissions of other hotkeys.
    async fn listings(&self, hotkeys: &[Hotkey]) -> Result<Listings>;

    /// The hotkey's submission of this pack, or of any other.
    async fn find(&self, pack_hash: &PackHash) -> Result<Option<Submission>>;

    /// Signs and sends the pack, once.
    async fn upload(&self, receipt: Option<ChainPosition>) -> Answer;
}

/// Everything that the platform tells for free. A part is `None` if the server does not offer it.
pub struct Survey {
    pub opinion: Opinion,
    pub listings: Listings,
    pub roster: Result<Option<Roster>>,
    pub challenge: Result<Option<Challenge>>,
    /// The hotkeys for which validators have evaluated this very pack.
    pub evaluated_for: Vec<Hotkey>,
    pub contest: Contest,
    /// By what the validators tell the platform.
    pub is_seat_unpaid: Result<bool>,
    pub validators: Vec<Hotkey>,
}

pub trait Clock {
    fn now(&self) -> Timestamp;

    fn sleep(&self, length: Duration) -> LocalBoxFuture<'_, ()>;
}

/// Whoever runs the command.
pub trait User {
    /// The address that the coldkey's file states, if it does. Nothing is asked. It fails if there
    /// is plainly no key to sign with.
    fn coldkey_address(&self) -> Result<Option<Address>>;

    /// May ask for a password, and so take any time.
    fn unlock_coldkey(&self) -> Result<Key>;

    fn progress(&self, doing: &str);

    fn note(&self, news: &str);
}

pub trait JournalStore {
    /// Keeps any other run on this machine from submitting for `hotkey`, while the result lives.
    fn lock(&self, hotkey: Address) -> Result<Box<dyn Any>>;

    /// The stored journal of the same chain, subnet and hotkey as `empty`, or else a copy of that.
    fn open(&self, empty: &Journal) -> Result<Journal>;

    /// The readable journals of other hotkeys on the same chain and subnet.
    fn others(&self, own: &Journal) -> Vec<Journal>;

    /// Returns only once the journal would survive a power cut.
    fn save(&self, journal: &Journal) -> Result<()>;

    /// Where the user can find it.
    fn place_of(&self, journal: &Journal) -> String;
}
