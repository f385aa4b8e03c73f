//! Passwords that are given without a prompt, in each way that Bittensor's own tools take one.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use zeroize::Zeroizing;

use crate::error::{Error, Result};
use crate::files;

pub struct Password {
    pub text: Zeroizing<String>,
    /// The flag or variable that gave it.
    pub source: String,
}

/// The passwords to try on the key file at `key`, the most specific first.
pub fn configured(key: &Path, wallet: &str, password_file: Option<&Path>) -> Result<Vec<Password>> {
    let mut passwords: Vec<Password> = Vec::new();
    let mut add = |source: &str, text: &str| {
        // Editors and shells add white space, but a password may also begin or end with some.
        for text in [text.trim(), text.trim_end_matches('\n')] {
            if passwords.iter().all(|known| *known.text != text) {
                passwords.push(Password {
                    text: text.to_owned().into(),
                    source: source.to_owned(),
                });
            }
        }
    };
    if let Some(path) = password_file {
        add("--password-file", &read_secret(path)?);
    }
    let own_variable = format!("BT_PW_{}", key.display())
        .to_uppercase()
        .replace(['/', '.'], "_");
    if let Some(text) = variable(&own_variable).and_then(|masked| unmask(&masked, &own_variable)) {
        add(&own_variable, &text);
    }
    for name in [
        format!("BT_COLD_PW_{}", wallet.to_uppercase().replace('-', "_")),
        "BT_WALLET_PASSWORD".to_owned(),
    ] {
        if let Some(text) = variable(&name) {
            add(&name, &text);
        }
    }
    if let Some(path) = variable("BT_WALLET_PASSWORD_FILE").filter(|_| password_file.is_none()) {
        add("BT_WALLET_PASSWORD_FILE", &read_secret(Path::new(&*path))?);
    }
    Ok(passwords)
}

pub fn read_secret(path: &Path) -> Result<Zeroizing<String>> {
    let secret = Zeroizing::new(files::decode(
        path,
        &Zeroizing::new(files::read(path, 64 * 1024)?),
    )?);
    if secret.trim().is_empty() {
        return Err(Error::invalid(format!("{} is empty", path.display()))
            .hint("put the secret in it, alone on one line"));
    }
    Ok(secret)
}

fn variable(name: &str) -> Option<Zeroizing<String>> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.is_empty())
        .map(Zeroizing::new)
}

/// bittensor-wallet stores base64 of the password XORed with the variable's name.
fn unmask(masked: &str, name: &str) -> Option<Zeroizing<String>> {
    let bytes = Zeroizing::new(BASE64_STANDARD.decode(masked.trim()).ok()?);
    String::from_utf8(
        bytes
            .iter()
            .zip(name.bytes().cycle())
            .map(|(byte, mask)| byte ^ mask)
            .collect(),
    )
    .ok()
    .map(Zeroizing::new)
}
