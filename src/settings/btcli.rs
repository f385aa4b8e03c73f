//! btcli's own settings, so that a set-up that works there works here.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Setting, SettingKey, SettingSource, path_variable};
use crate::error::{Absent, Error, OrNone, Result};
use crate::files::{self, MIB};
use crate::yaml::{self, Mapping, Yaml};

/// Each is read only if nothing before it gives a setting.
pub struct BtcliFiles([BtcliFile; 2]);

struct BtcliFile {
    /// In the home folder.
    usual_path: &'static str,
    /// The variable that moves it.
    variable: &'static str,
    parse: fn(&str) -> Result<Mapping, String>,
    content: OnceCell<Result<Mapping>>,
}

impl BtcliFiles {
    pub fn new() -> Self {
        let version_11 = BtcliFile {
            usual_path: ".bittensor/btcli.json",
            variable: "BTCLI_CONFIG",
            parse: parse_json,
            content: OnceCell::new(),
        };
        let version_9 = BtcliFile {
            usual_path: ".bittensor/config.yml",
            variable: "BTCLI_CONFIG_PATH",
            parse: |text| Ok(yaml::read(text)?.mapping),
            content: OnceCell::new(),
        };
        Self([version_11, version_9])
    }

    /// A file that cannot be read is an error: passing over it could send a fee to another network,
    /// or take it from another wallet.
    pub fn lookup(&self, key: &SettingKey) -> Result<Option<Setting>> {
        let Some(names) = key.btcli else {
            return Ok(None);
        };

        for (file, name) in self.0.iter().zip(names) {
            let found = file.get(name).map_err(|error| {
                let flag = key.flag;
                error.hint(format!(
                    "correct that file, which is btcli's, or give {flag} so that it is not needed"
                ))
            })?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The wallet that btcli 9's file names, if `source` is that file.
    pub fn version_9_wallet_beside(&self, source: &SettingSource) -> Option<String> {
        let [_, file] = &self.0;
        let [_, name] = super::WALLET_NAME.btcli?;
        if *source != SettingSource::File(file.path()?) {
            return None;
        }
        Some(file.get(name).ok()??.value)
    }
}

impl BtcliFile {
    fn path(&self) -> Option<PathBuf> {
        let usual = || Some(std::env::home_dir()?.join(self.usual_path));
        path_variable(self.variable).or_else(usual)
    }

    fn get(&self, name: &str) -> Result<Option<Setting>> {
        let Some(path) = self.path() else {
            return Ok(None);
        };
        let content = self.content.get_or_init(|| self.read(&path));
        let Some(value) = content.as_ref().map_err(Error::clone)?.get(name) else {
            return Ok(None);
        };

        match value.as_text().map(str::trim) {
            Some("") => Ok(None),
            Some(text) => Ok(Some(Setting::new(text, SettingSource::File(path)))),
            None => {
                let message = format!("{}: `{name}` is not a single value", path.display());
                Err(Error::invalid(message))
            }
        }
    }

    fn read(&self, path: &Path) -> Result<Mapping> {
        let text = files::read_text(path, MIB).or_none(Absent::LocalFile)?;
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
            return Ok(Mapping::default());
        };

        let invalid = |fault| Error::invalid(format!("{}, {fault}", path.display()));
        let mapping = (self.parse)(&text).map_err(invalid)?;

        // YAML takes `network:test`, or a key in curly quotes, for part of some longer word.
        if let Some(key) = mapping
            .keys()
            .find(|key| !key.is_ascii() || key.contains(':'))
        {
            return Err(invalid(format!("key {key:.40?}: {SPELLING}")));
        }
        Ok(mapping)
    }
}

const SPELLING: &str = "it needs plain spaces and straight quotes";

pub(super) fn parse_json(text: &str) -> Result<Mapping, String> {
    let members: serde_json::Map<String, Value> =
        serde_json::from_str(text).map_err(|error| json_fault(text, &error))?;

    let mut mapping = Mapping::default();
    for (name, value) in members {
        let value = match value {
            Value::Null => continue,
            Value::String(text) => Yaml::Text(text),
            Value::Array(_) | Value::Object(_) => Yaml::List(Vec::new()),
            scalar => Yaml::Text(scalar.to_string()),
        };
        mapping.set(name, value);
    }
    Ok(mapping)
}

fn json_fault(text: &str, error: &serde_json::Error) -> String {
    let number = error.line();
    let line = text
        .lines()
        .nth(number.saturating_sub(1))
        .unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or(line);

    let account = error.to_string();
    let cause = if rest.starts_with(['/', '#']) {
        "JSON allows no comments"
    } else if !rest.is_ascii() {
        SPELLING
    } else {
        account.split(" at line ").next().unwrap_or_default()
    };
    format!("line {number}: {cause}")
}
