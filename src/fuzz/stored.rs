//! Files on the user's machine.

use std::fs;
use std::path::Path;

use futures_util::FutureExt;
use serde_json::to_value;

use crate::address::Address;
use crate::http::{Http, Limit, Recording};
use crate::pack::kept::KeptPacks;
use crate::submit::journal::{Journal, JournalFolder};
use crate::submit::ports::JournalStore;
use crate::wallet::KeyFile;
use crate::watch::alerts;
use crate::{local_runs, settings, skills};

/// Those of `tests/data/journal-v1.json`.
const GENESIS: &str = "0x0000000000000000070707070707070707070707070707070707070707070707";
const HOTKEY: &str = "5DfhGyQdFobKM8NsWvEeAKk5EQQgYe9AydgJ7rMB6E1EqRzV";

pub fn key_file(bytes: &[u8]) {
    for name in ["absent/hotkey", "absent/coldkeypub.txt"] {
        // Opening an encrypted file takes seconds, by design.
        if let Ok(file) = KeyFile::parse(Path::new(name), bytes)
            && !file.is_encrypted()
            && let Ok(Some(key)) = file.open("")
            && let Some(stated) = file.stated_address()
        {
            assert_eq!(stated, key.address());
            return;
        }
    }
}

/// The input is each of the other files that we read.
pub fn any_file(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let path = folder.join("packs/metadata.json");
    fs::create_dir(folder.join("packs")).unwrap();
    fs::write(&path, bytes).unwrap();

    recording(bytes);
    journal(folder, bytes);
    local_results(&path);
    settings::fuzz::read_every_key(&path);
    skills::fuzz::install_record(&path);
    assert_eq!(KeptPacks::new(Some(folder)).starting_with("").len(), 1);

    // Last, as it writes the file.
    alerts::fuzz::outbox(&path);
}

fn recording(bytes: &[u8]) {
    let Ok(recording) = Recording::parse(Path::new("fuzzed"), bytes.to_vec()) else {
        return;
    };
    let Ok(base) = recording.base_url() else {
        return;
    };

    let http = Http::replay(recording);
    for path in ["/api/validators", "/api/stats", "/storage/log"] {
        if let Ok(url) = base.join(path) {
            assert!(http.get(&url, Limit::API_REPLY).now_or_never().is_some());
        }
    }
}

/// A journal that opens loses nothing by being written again.
fn journal(data_folder: &Path, bytes: &[u8]) {
    let hotkey: Address = HOTKEY.parse().unwrap();
    let journals = JournalFolder::new(Some(data_folder));
    let open = || journals.open(&Journal::new(GENESIS, 11, hotkey.into()));

    let path = journals.place_of(&open().unwrap());
    fs::create_dir(data_folder.join("receipts")).unwrap();
    fs::write(&path, bytes).unwrap();

    if let Ok(journal) = open() {
        let written = to_value(journal).unwrap();
        fs::write(&path, written.to_string()).unwrap();
        assert_eq!(to_value(open().unwrap()).unwrap(), written);
    }
}

fn local_results(path: &Path) {
    for run in local_runs::read(path).unwrap_or_default().runs {
        assert!(!run.qualities.is_empty());
        assert!(run.qualities.values().all(|it| (0.0..=1.0).contains(it)));
    }
}
