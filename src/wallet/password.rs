//! Passwords that are given without a prompt, in each way that Bittensor's own tools take one.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use zeroize::Zeroizing;

use crate::error::{Error, Result};
use crate::files;
use crate::settings::path_variable;

pub const FILE_VARIABLE: &str = "BT_WALLET_PASSWORD_FILE";
const MAX_FILE_BYTES: u64 = 64 * 1024;

pub struct Password {
    pub text: Zeroizing<String>,
    /// The flag or variable that gave it.
    pub source: String,
}

/// The passwords to try on the key file at `key`, the most specific first.
pub fn configured(key: &Path, wallet: &str, password_file: Option<&Path>) -> Result<Vec<Password>> {
    let mut passwords = Vec::new();
    if let Some(path) = password_file {
        add(&mut passwords, "--password-file", &read_secret(path)?);
    }

    let key_name = key
        .to_string_lossy()
        .to_uppercase()
        .replace(['/', '.'], "_");
    let key_variable = format!("BT_PW_{key_name}");
    if let Some(masked) = variable(&key_variable)
        && let Some(text) = unmask(&masked, &key_variable)
    {
        add(&mut passwords, &key_variable, &text);
    }

    let wallet_variable = format!("BT_COLD_PW_{}", wallet.to_uppercase().replace('-', "_"));
    for name in [&wallet_variable, "BT_WALLET_PASSWORD"] {
        if let Some(text) = variable(name) {
            add(&mut passwords, name, &text);
        }
    }

    if password_file.is_none()
        && let Some(path) = path_variable(FILE_VARIABLE)
    {
        let text = read_secret(&path)?;
        add(&mut passwords, FILE_VARIABLE, &text);
    }
    Ok(passwords)
}

/// Editors and shells add white space, but a password may also begin or end with some, so both
/// readings are tried.
fn add(passwords: &mut Vec<Password>, source: &str, given: &str) {
    for text in [given.trim(), given.trim_end_matches('\n')] {
        if passwords.iter().all(|known| *known.text != text) {
            passwords.push(Password {
                text: text.to_owned().into(),
                source: source.to_owned(),
            });
        }
    }
}

pub fn read_secret(path: &Path) -> Result<Zeroizing<String>> {
    let bytes = Zeroizing::new(files::read(path, MAX_FILE_BYTES)?);
    let secret = Zeroizing::new(files::decode(path, &bytes)?);
    if secret.trim().is_empty() {
        return Err(Error::invalid(format!("{} is empty", path.display()))
            .hint("put the secret in it, alone on one line"));
    }
    Ok(secret)
}

/// Unlike a setting's variable, this is not trimmed.
fn variable(name: &str) -> Option<Zeroizing<String>> {
    let value = Zeroizing::new(std::env::var(name).ok()?);
    (!value.is_empty()).then_some(value)
}

/// bittensor-wallet stores base64 of the password XORed with the variable's name.
fn unmask(masked: &str, name: &str) -> Option<Zeroizing<String>> {
    let mut bytes = Zeroizing::new(BASE64_STANDARD.decode(masked.trim()).ok()?);
    for (byte, mask) in bytes.iter_mut().zip(name.bytes().cycle()) {
        *byte ^= mask;
    }

    let text = std::str::from_utf8(&bytes).ok()?;
    Some(text.to_owned().into())
}
