//! Settings: a flag, then the environment, then `config.toml`, then btcli's own, then a default.

mod btcli;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod keys;

use std::cell::OnceCell;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

use btcli::BtcliFiles;
use directories::ProjectDirs;
pub use keys::*;
use url::Url;

use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::files::{self, MIB, UserPath};

const FORMAT_VERSION: &str = "1";

/// Reads a setting's text, or says what was expected.
type ParseFn<T> = fn(&str) -> Result<T, String>;

/// Where a setting's value came from.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingSource {
    Flag(&'static str),
    Variable(&'static str),
    File(PathBuf),
    Default,
}

impl Display for SettingSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SettingSource::Flag(name) | SettingSource::Variable(name) => f.write_str(name),
            SettingSource::File(path) => write!(f, "{}", path.display()),
            SettingSource::Default => f.write_str("default"),
        }
    }
}

pub struct Setting<T = String> {
    pub value: T,
    pub source: SettingSource,
}

pub struct Settings {
    folders: Option<ProjectDirs>,
    /// Read on first use, so that a broken file cannot stop a command that needs nothing from it.
    file: OnceCell<Result<toml::Table>>,
    btcli: BtcliFiles,
}

/// An environment variable; an empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

/// An environment variable that holds a path.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    let text = variable(name)?;
    // With no home folder, whatever uses the path says that it does not exist.
    Some(text.parse::<UserPath>().map_or(text.into(), PathBuf::from))
}

impl Settings {
    pub fn new() -> Self {
        Self {
            folders: ProjectDirs::from("", "", "trajrl"),
            file: OnceCell::new(),
            btcli: BtcliFiles::new(),
        }
    }

    pub fn file_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.config_dir().join("config.toml"))
    }

    pub fn cache_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(ProjectDirs::cache_dir)
    }

    pub fn data_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(ProjectDirs::data_local_dir)
    }

    /// A setting's text, from the first place that gives it. `flag` is what was typed, if anything.
    pub fn lookup(&self, key: &SettingKey, flag: Option<&str>) -> Result<Option<Setting>> {
        if let Some(value) = flag {
            let source = SettingSource::Flag(key.flag);
            return Ok(Some(Setting::new(value.trim(), source)));
        }
        for &name in key.variables {
            if let Some(value) = variable(name) {
                return Ok(Some(Setting::new(value, SettingSource::Variable(name))));
            }
        }
        if let Some(setting) = self.in_file(key)? {
            return Ok(Some(setting));
        }
        if let Some(setting) = self.btcli.lookup(key)? {
            return Ok(Some(setting));
        }

        let default = |value| Setting::new(value, SettingSource::Default);
        Ok(key.default.map(default))
    }

    /// Whether btcli 9's file gave this hotkey's name for a wallet other than `wallet`. A script that
    /// names only its wallet must not start to pay from another hotkey of it.
    pub fn is_for_another_wallet(&self, hotkey: &Setting, wallet: &str) -> bool {
        let its_own = self.btcli.version_9_wallet_beside(&hotkey.source);
        its_own.is_some_and(|its_own| its_own != wallet)
    }

    /// A setting that has a default, read by `parse`. A bad value is reported with where it came
    /// from.
    pub fn get<T>(
        &self,
        key: &SettingKey,
        flag: Option<&str>,
        parse: ParseFn<T>,
    ) -> Result<Setting<T>> {
        self.optional(key, flag, parse)?
            .ok_or_else(|| Error::usage(format!("{} is needed", key.flag)))
    }

    /// As [`Settings::get`], for a setting that may be absent.
    pub fn optional<T>(
        &self,
        key: &SettingKey,
        flag: Option<&str>,
        parse: ParseFn<T>,
    ) -> Result<Option<Setting<T>>> {
        match self.lookup(key, flag)? {
            Some(setting) => Ok(Some(setting.parse(key, parse)?)),
            None => Ok(None),
        }
    }

    /// Names in the file that mean nothing to this release: typos, most likely.
    pub fn unknown_names(&self) -> Vec<String> {
        let Some(Ok(table)) = self.file.get() else {
            return Vec::new();
        };

        let mut names = Vec::new();
        for (name, value) in table {
            match value.as_table() {
                Some(inner) => names.extend(inner.keys().map(|inner| format!("{name}.{inner}"))),
                None => names.push(name.clone()),
            }
        }
        names.retain(|name| name != "version" && ALL.iter().all(|key| key.name != name));
        names
    }

    fn in_file(&self, key: &SettingKey) -> Result<Option<Setting>> {
        let Some(path) = self.file_path() else {
            return Ok(None);
        };
        let file = self.file.get_or_init(|| read_file(&path));
        let table = file.as_ref().map_err(Error::clone)?;

        let value = match key.name.split_once('.') {
            Some((outer, inner)) => table.get(outer).and_then(|outer| outer.get(inner)),
            None => table.get(key.name),
        };

        // As with a variable, an empty value counts as unset.
        let text = value.map(as_typed).unwrap_or_default();
        if text.is_empty() {
            return Ok(None);
        }
        Ok(Some(Setting::new(text, SettingSource::File(path))))
    }
}

impl Setting {
    pub fn new(value: impl Into<String>, source: SettingSource) -> Self {
        let value = value.into();
        Self { value, source }
    }

    pub fn parse<T>(self, key: &SettingKey, parse: ParseFn<T>) -> Result<Setting<T>> {
        let source = self.source;
        let problem = match parse(&self.value) {
            Ok(value) => return Ok(Setting { value, source }),
            Err(problem) => problem,
        };

        let kind = match source {
            SettingSource::Flag(_) => Kind::Usage,
            _ => Kind::InvalidInput,
        };
        // Only a default that starts with `~` can fail.
        if source == SettingSource::Default {
            let message = format!("the default {} cannot be used: {problem}", key.name);
            let other = key.variables.first().unwrap_or(&key.flag);
            return Err(Error::new(kind, message).hint(format!("set HOME, or {other}")));
        }

        let message = format!("{} from {source} is not valid: {problem}", key.name);
        Err(Error::new(kind, message).hint(format!("correct it in {source}")))
    }
}

/// A value of the file as it would be typed after a flag.
fn as_typed(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.trim().to_owned(),
        toml::Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// A file that does not exist reads as an empty one.
fn read_file(path: &Path) -> Result<toml::Table> {
    let text = files::read_text(path, MIB).or_none(Absent::LocalFile)?;
    let text = text.unwrap_or_default();
    let table: toml::Table = text
        .parse()
        .map_err(|error| syntax_error(path, &text, &error))?;

    if let Some(version) = table.get("version").map(as_typed)
        && version != FORMAT_VERSION
    {
        let message = format!("{} has format version {version}", path.display());
        let hint = format!("this release reads version {FORMAT_VERSION}; upgrade trajrl");
        return Err(Error::invalid(message).hint(hint));
    }
    Ok(table)
}

fn syntax_error(path: &Path, text: &str, error: &toml::de::Error) -> Error {
    let before = error.span().and_then(|span| text.get(..span.start));
    let line = before.unwrap_or_default().matches('\n').count() + 1;

    let message = format!("{}, line {line}: {}", path.display(), error.message());
    Error::invalid(message).hint(
        "correct that line; it needs plain spaces and straight quotes, and a Windows path needs \
         single ones",
    )
}

pub fn parse_http_url(text: &str) -> Result<Url, String> {
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        _ => Err("expected an address that starts with https:// or http://".to_owned()),
    }
}

pub fn parse_netuid(text: &str) -> Result<u16, String> {
    text.parse()
        .map_err(|_| "expected a number from 0 to 65535".to_owned())
}

pub fn parse_switch(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("expected true or false".to_owned()),
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("`{text}` is not a number of seconds, up to a day")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_home_folder_the_hint_says_what_to_set() {
        let default = Setting::new("~/.bittensor/wallets", SettingSource::Default);
        let parsed = default.parse::<PathBuf>(&WALLET_PATH, |_| Err("no home".to_owned()));
        assert_eq!(
            parsed.err().unwrap().next_step(),
            "set HOME, or BT_WALLET_PATH"
        );
    }
}
