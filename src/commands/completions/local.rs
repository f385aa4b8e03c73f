//! The values that this machine knows of.

use std::collections::{BTreeMap, HashMap};

use super::line::Given;
use super::rule::Names;
use crate::cache::Cache;
use crate::chain::Network;
use crate::files::UserPath;
use crate::load::completion::{KnownNames, KnownValidator};
use crate::settings::{self, Settings};
use crate::skills::agents::{self, AGENTS, InstallScope};
use crate::skills::slot::Slot;
use crate::wallet::locate::{self, Wallet, WalletNames};
use crate::watch::kind::EventKind;
use crate::{address, stats};

/// Digits are taken for a UID until there are more of them than one has.
const LONGEST_UID: usize = 3;

pub struct Offer {
    pub value: String,
    pub description: Option<String>,
}

impl Offer {
    fn new(value: impl ToString, description: Option<String>) -> Self {
        let value = value.to_string();
        Self { value, description }
    }

    fn plain(value: impl ToString) -> Self {
        Self::new(value, None)
    }
}

/// Whether a shell can make nothing of `value` but a word, once its spaces are quoted. Others wrote
/// these names, so this does not rest on any shell's quoting.
fn is_inert(value: &str) -> bool {
    let is_harmless = |c: char| c.is_alphanumeric() || " ._-+/".contains(c);
    value.starts_with(char::is_alphanumeric) && value.chars().all(is_harmless)
}

/// Those of `names` that start with `word`, in any case.
pub fn offers(names: Names, word: &str, given: &Given) -> Vec<Offer> {
    let local = Local {
        settings: Settings::new(),
        given,
        word,
    };
    let start = word.to_lowercase();

    let mut offers = local.all(names);
    offers.retain(|it| is_inert(&it.value) && it.value.to_lowercase().starts_with(&start));
    offers
}

struct Local<'a> {
    settings: Settings,
    given: &'a Given,
    word: &'a str,
}

impl Local<'_> {
    fn all(&self, names: Names) -> Vec<Offer> {
        match names {
            Names::Validators => self.validators(&self.seen()),
            Names::Uids => uids(&self.seen()),
            Names::Miners => self.miners(&self.seen()),
            Names::Packs => self.packs(&self.seen()),
            Names::MinersOrPacks => self.miners_or_packs(&self.seen()),
            Names::Scenarios => self.seen().scenarios.iter().map(Offer::plain).collect(),
            Names::Epochs => self.seen().epochs.iter().map(Offer::plain).collect(),
            Names::Wallets => self.wallets().unwrap_or_default(),
            Names::WalletHotkeys => self.wallet_hotkeys().unwrap_or_default(),
            Names::Networks => Network::NAMES.iter().map(Offer::plain).collect(),
            Names::Events => EventKind::REAL
                .iter()
                .map(|kind| Offer::plain(kind.name()))
                .collect(),
            Names::Agents => AGENTS.map(|agent| Offer::plain(agent.name)).into(),
            Names::InstalledSkills => installed_skills(),
        }
    }

    /// Of the API that the command would read.
    fn seen(&self) -> KnownNames {
        let flag = self.given.value("base_url");
        let api = self
            .settings
            .get(&settings::BASE_URL, flag, settings::parse_http_url);
        match (self.settings.cache_folder(), api) {
            (Some(folder), Ok(api)) => KnownNames::read(&Cache::new(folder, false), &api.value),
            _ => KnownNames::default(),
        }
    }

    fn may_be_uid(&self) -> bool {
        self.word.len() <= LONGEST_UID && self.word.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn validators(&self, seen: &KnownNames) -> Vec<Offer> {
        let mut offers = Vec::new();
        for KnownValidator { hotkey, uid, name } in &seen.validators {
            // A name of digits would be taken for a UID, and a shared one is ambiguous.
            let mut others = seen.validators.iter().filter(|it| it.hotkey != *hotkey);
            let is_shared = others.any(|other| other.name == *name);
            let usable = name.as_deref().map(str::trim).filter(|name| {
                is_inert(name) && !is_shared && !name.bytes().all(|byte| byte.is_ascii_digit())
            });
            offers.extend(usable.map(|name| Offer::new(name, Some(hotkey.label(*uid)))));

            if usable.is_none() || !self.word.is_empty() {
                let by_uid = uid.filter(|_| self.may_be_uid());
                let value = by_uid.map_or_else(|| hotkey.to_string(), |uid| uid.to_string());
                offers.push(Offer::new(value, name.clone()));
            }
        }
        offers
    }

    fn miners(&self, seen: &KnownNames) -> Vec<Offer> {
        if self.may_be_uid() {
            return uids(seen);
        }
        let by_hotkey = |(uid, hotkey)| Offer::new(hotkey, Some(format!("UID {uid}")));
        seen.miners.iter().map(by_hotkey).collect()
    }

    fn miners_or_packs(&self, seen: &KnownNames) -> Vec<Offer> {
        if self.given.value("uid").is_some() {
            return self.packs(seen);
        }

        let mut offers = self.miners(seen);
        if !self.may_be_uid() {
            offers.extend(self.packs(seen));
        }
        offers
    }

    /// Only those of the miner that the line names, if it names one.
    fn packs(&self, seen: &KnownNames) -> Vec<Offer> {
        let fields = ["uid", "miner", "hotkey"];
        let named = fields.into_iter().find_map(|field| self.given.value(field));
        let uids: HashMap<_, _> = seen.miners.iter().map(|(uid, it)| (it, *uid)).collect();

        let mut offers = Vec::new();
        for (hash, miner) in &seen.packs {
            let uid = uids.get(miner).copied();
            let is_theirs = |named: &str| {
                named == miner.as_str() || named.parse().is_ok_and(|it| Some(it) == uid)
            };
            if named.is_none_or(is_theirs) {
                offers.push(Offer::new(hash, Some(miner.label(uid))));
            }
        }
        offers
    }

    fn wallet_root(&self) -> Option<UserPath> {
        let flag = self.given.value("wallet_path");
        let root = self.settings.get(&settings::WALLET_PATH, flag, str::parse);
        Some(root.ok()?.value)
    }

    fn wallets(&self) -> Option<Vec<Offer>> {
        let root = self.wallet_root()?;
        let Some((wallet, _)) = self.word.split_once('/') else {
            return Some(
                locate::wallet_names(&root)
                    .iter()
                    .map(Offer::plain)
                    .collect(),
            );
        };

        let hotkeys = Wallet::new(&root, wallet).hotkey_names();
        let joined = hotkeys.iter().map(|hotkey| format!("{wallet}/{hotkey}"));
        Some(joined.map(Offer::plain).collect())
    }

    /// Of the wallet that the command would use, or else of all.
    fn wallet_hotkeys(&self) -> Option<Vec<Offer>> {
        let flag = self.given.value("wallet_name");
        let wallet = self.settings.lookup(&settings::WALLET_NAME, flag).ok()?;
        let names = WalletNames {
            wallet: wallet.and_then(|it| it.value.split('/').next().map(str::to_owned)),
            hotkey: None,
        };

        let mut offers: Vec<Offer> = Vec::new();
        for (name, _) in names.hotkey_files(&self.wallet_root()?) {
            let (wallet, hotkey) = name.split_once('/')?;
            if offers.iter().all(|offer| offer.value != hotkey) {
                offers.push(Offer::new(hotkey, Some(wallet.to_owned())));
            }
        }
        Some(offers)
    }
}

fn uids(seen: &KnownNames) -> Vec<Offer> {
    let mut holders = BTreeMap::new();
    for (uid, hotkey) in &seen.miners {
        holders.insert(*uid, address::abbreviate(hotkey.as_str()));
    }
    for validator in &seen.validators {
        let name = validator.name.clone();
        let name = name.unwrap_or_else(|| validator.hotkey.label(None));
        holders.extend(validator.uid.map(|uid| (uid, name)));
    }

    let offer = |(uid, holder)| Offer::new(uid, Some(holder));
    holders.into_iter().map(offer).collect()
}

fn installed_skills() -> Vec<Offer> {
    let folders = agents::searched(InstallScope::User, &[]).unwrap_or_default();
    let slots = folders.iter().flat_map(Slot::all_in);
    let names = stats::distinct(slots.map(|slot| slot.name.as_str().to_owned()));
    names.iter().map(Offer::plain).collect()
}
