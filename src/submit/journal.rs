//! The record of fees paid, and of the packs that were sent with each. `docs/formats.md` describes
//! it.

use std::any::Any;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::ports::JournalStore;
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::{ChainPosition, Signed};
use crate::chain::stake::Recycling;
use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::files::{self, Existing, Lock, MIB};
use crate::ids::{Hotkey, PackHash};
use crate::rules::queue::RECEIPT_SECONDS;
use crate::time;

const VERSION: u32 = 1;

/// How long a receipt is used for. The platform looks at it some minutes after the upload, and one
/// that has expired by then ends the pack.
pub const USABLE_SECONDS: f64 = RECEIPT_SECONDS - 600.0;

/// Every member is required, and no other allowed: a journal that has lost one must not pass for a
/// shorter history.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    version: u32,
    genesis: String,
    pub(super) netuid: u16,
    pub(super) hotkey: Hotkey,
    pub(super) payments: Vec<Payment>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Payment {
    /// For one that was found on chain, the time of its block as near as can be told.
    pub signed_at: Timestamp,
    /// In billionths of an alpha, as is `burned`.
    pub amount: u64,
    /// One that was found on chain has no bytes.
    pub extrinsic: Signed,
    pub state: PaymentState,
    /// The packs that were uploaded with its receipt, each noted before it was sent.
    pub packs: Vec<PackHash>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PaymentState {
    /// It may or may not have been sent, or have landed.
    Signed,
    /// A final block has shown that it burned nothing, and never will.
    Void,
    Paid {
        position: ChainPosition,
        burned: u64,
        /// Known to be spent, or given up by the user. An open receipt is spent too if one of its
        /// packs was queued.
        is_closed: bool,
    },
}

impl PaymentState {
    pub fn of(burn: &Recycling) -> Self {
        Self::Paid {
            position: burn.position,
            burned: burn.amount.0,
            is_closed: false,
        }
    }
}

impl Payment {
    /// Counted from the signature, which is a little before the block.
    pub fn expires_at(&self) -> Timestamp {
        time::shift(self.signed_at, USABLE_SECONDS)
    }

    /// Where it landed and what it burned, if it did.
    pub fn receipt(&self) -> Option<(ChainPosition, Alpha)> {
        match self.state {
            PaymentState::Paid {
                position, burned, ..
            } => Some((position, Alpha(burned))),
            _ => None,
        }
    }

    pub fn position(&self) -> Option<ChainPosition> {
        self.receipt().map(|(position, _)| position)
    }

    /// Whether it has landed, and may still back a pack as far as the journal knows.
    pub fn is_open(&self, now: Timestamp) -> bool {
        let is_open = matches!(self.state, PaymentState::Paid { is_closed, .. } if !is_closed);
        is_open && now < self.expires_at()
    }

    /// Whether it was found on chain, so that the journal may not know all that it was used for.
    pub fn was_found(&self) -> bool {
        self.extrinsic.bytes.is_empty()
    }

    pub fn close(&mut self) {
        if let PaymentState::Paid { is_closed, .. } = &mut self.state {
            *is_closed = true;
        }
    }
}

impl Journal {
    pub fn new(genesis: &str, netuid: u16, hotkey: Hotkey) -> Self {
        Self {
            version: VERSION,
            genesis: genesis.to_owned(),
            netuid,
            hotkey,
            payments: Vec::new(),
        }
    }

    fn is_of_same_subnet(&self, other: &Self) -> bool {
        self.genesis == other.genesis && self.netuid == other.netuid
    }

    pub(super) fn payment_at(&mut self, position: ChainPosition) -> Option<&mut Payment> {
        let mut payments = self.payments.iter_mut();
        payments.rfind(|payment| payment.position() == Some(position))
    }

    /// Takes in a fee that the chain shows. The chain overrules an entry that says otherwise.
    pub(super) fn adopt(&mut self, burn: &Recycling, paid_at: Timestamp) {
        if self.payment_at(burn.position).is_some() {
            return;
        }

        let mut payments = self.payments.iter_mut();
        if let Some(own) = payments.find(|own| own.extrinsic.hash == burn.extrinsic_hash) {
            own.state = PaymentState::of(burn);
            return;
        }

        self.payments.push(Payment {
            signed_at: paid_at,
            amount: burn.amount.0,
            extrinsic: Signed {
                hash: burn.extrinsic_hash.clone(),
                first_block: burn.position.block,
                last_block: burn.position.block,
                bytes: Vec::new(),
            },
            state: PaymentState::of(burn),
            packs: Vec::new(),
        });
    }

    /// Notes that a receipt is about to back a pack, so that a later run can tell whether it was
    /// spent.
    pub(super) fn note_use(
        &mut self,
        position: ChainPosition,
        pack_hash: &PackHash,
        now: Timestamp,
    ) -> Result<()> {
        let Some(payment) = self.payment_at(position) else {
            return Ok(());
        };
        if payment.expires_at() < now {
            return Err(Error::refused(format!(
                "receipt {position} has expired, and would make this pack fail for good"
            ))
            .hint("run the command again, without --receipt; it pays a new fee"));
        }

        if payment.packs.iter().all(|known| known != pack_hash) {
            payment.packs.push(pack_hash.clone());
        }
        Ok(())
    }
}

/// The journals in the data folder, if there is one.
pub struct JournalFolder(Option<PathBuf>);

impl JournalFolder {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self(data_folder.map(|folder| folder.join("receipts")))
    }

    fn folder(&self) -> Result<&Path> {
        self.0.as_deref().ok_or_else(|| {
            Error::new(Kind::Io, "there is no home folder to keep records in").hint("set HOME")
        })
    }

    fn path_of(&self, journal: &Journal) -> Result<PathBuf> {
        let chain = journal.genesis.trim_start_matches("0x");
        let name = format!("{}-{}-{chain:.16}.json", journal.hotkey, journal.netuid);
        Ok(self.folder()?.join(name))
    }

    /// The journals of `hotkey` on every chain and subnet.
    pub(super) fn all_of(&self, hotkey: &Hotkey) -> Vec<Result<Journal>> {
        self.starting_with(&format!("{hotkey}-"))
    }

    fn starting_with(&self, prefix: &str) -> Vec<Result<Journal>> {
        let Some(Ok(entries)) = self.0.as_ref().map(fs::read_dir) else {
            return Vec::new();
        };

        let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".json");
        entries
            .flatten()
            .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
            .map(|entry| read(&entry.path()))
            .collect()
    }
}

impl JournalStore for JournalFolder {
    fn lock(&self, hotkey: Address) -> Result<Box<dyn Any>> {
        let path = self.folder()?.join(format!("{hotkey}.lock"));
        match Lock::try_take(&path) {
            Ok(Some(lock)) => Ok(Box::new(lock)),
            Err(error) => Err(error.context("no fee is paid without a journal")),
            Ok(None) => Err(
                Error::refused(format!("another run is submitting for {hotkey}"))
                    .hint("wait for it to finish; `trajrl position` then shows the result"),
            ),
        }
    }

    fn open(&self, empty: &Journal) -> Result<Journal> {
        let path = self.path_of(empty)?;
        let Some(stored) = read(&path).or_none(Absent::LocalFile)? else {
            return Ok(empty.clone());
        };

        if !stored.is_of_same_subnet(empty) || stored.hotkey != empty.hotkey {
            return Err(damaged(
                &path,
                "it belongs to another chain, subnet or hotkey",
            ));
        }
        Ok(stored)
    }

    fn others(&self, own: &Journal) -> Vec<Journal> {
        let readable = self.starting_with("").into_iter().flatten();
        let others = readable.filter(|it| it.is_of_same_subnet(own) && it.hotkey != own.hotkey);
        others.collect()
    }

    fn save(&self, journal: &Journal) -> Result<()> {
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, error))?;
        let json = files::pretty_json(journal)?;
        files::write(&self.path_of(journal)?, &json, Existing::Replace)?;

        // The new name, and the folders if they are new too, are on disk only when their parents
        // are.
        #[cfg(unix)]
        for folder in folder.ancestors().take(3) {
            fs::File::open(folder)
                .and_then(|folder| folder.sync_all())
                .map_err(|error| Error::io("flush", folder, error))?;
        }
        Ok(())
    }

    fn place_of(&self, journal: &Journal) -> String {
        let path = self.path_of(journal).unwrap_or_default();
        path.display().to_string()
    }
}

fn read(path: &Path) -> Result<Journal> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let bytes = files::read(path, 16 * MIB)?;
    let text = crate::text::decode(&bytes).map_err(|fault| damaged(path, fault))?;

    if let Ok(Versioned { version }) = serde_json::from_str(&text)
        && version != u64::from(VERSION)
    {
        let message = format!("{} has format version {version}", path.display());
        let hint = format!("this release reads version {VERSION}; upgrade trajrl");
        return Err(Error::refused(message).hint(hint));
    }
    serde_json::from_str(&text).map_err(|error| damaged(path, error))
}

fn damaged(path: &Path, cause: impl Display) -> Error {
    Error::refused(format!(
        "the journal of fees at {} is damaged, so no fee will be paid",
        path.display()
    ))
    .cause(cause)
    .hint(
        "move it away and run again, which searches the chain for an unspent fee; or give one as \
         --receipt BLOCK-INDEX",
    )
}
