//! A fuzz target for what is private to settings. See [`crate::fuzz`].

use std::path::Path;

use super::{ALL, Settings, btcli, read_file};
use crate::files::{self, MIB};

/// As our own file, and as btcli's JSON. Its YAML has a target of its own.
pub fn read_every_key(path: &Path) {
    let settings = Settings::new();
    settings.file.get_or_init(|| read_file(path));
    for key in ALL {
        if let Ok(Some(setting)) = settings.in_file(key) {
            assert!(!setting.value.is_empty());
        }
    }
    settings.unknown_names();

    if let Ok(text) = files::read_text(path, MIB) {
        let _ = btcli::parse_json(&text);
    }
}
