//! The three ways in which Bittensor's libraries have encrypted a key file. Every constant here is theirs.

use aes::cipher::block_padding::Pkcs7;
use aes::cipher::{BlockDecryptMut, KeyIvInit, StreamCipher};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use base64::prelude::{BASE64_URL_SAFE, Engine};
use crypto_secretbox::XSalsa20Poly1305;
use crypto_secretbox::aead::{Aead, KeyInit};
use hmac::{Hmac, Mac};
use sha2::Sha256;
use zeroize::Zeroizing;

use crate::error::{Error, Kind, Result};

pub type Secret = Zeroizing<Vec<u8>>;

const NACL_SALT: [u8; 16] = *b"\x13\x71\x83\xdf\xf1\x5a\x09\xbc\x9c\x90\xb5\x51\x87\x39\xe9\xb1";
const FERNET_SALT: &[u8] = b"Iguesscyborgslikemyselfhaveatendencytobeparanoidaboutourorigins";

pub enum Sealed {
    Nacl {
        nonce: [u8; 24],
        boxed: Vec<u8>,
    },
    Ansible {
        salt: Vec<u8>,
        mac: Vec<u8>,
        ciphertext: Vec<u8>,
    },
    /// `signed` is a version byte, a time of 8 bytes, an IV of 16, and the ciphertext.
    Fernet {
        signed: Vec<u8>,
        mac: [u8; 32],
    },
}

impl Sealed {
    /// What follows `$NACL`.
    pub fn nacl(bytes: &[u8]) -> Option<Self> {
        let (nonce, boxed) = bytes
            .split_first_chunk()
            .filter(|(_, boxed)| boxed.len() > 16)?;
        Some(Self::Nacl {
            nonce: *nonce,
            boxed: boxed.to_vec(),
        })
    }

    pub fn ansible(text: &str) -> Option<Self> {
        let joined: String = text.lines().skip(1).map(str::trim).collect();
        let lines = hex::decode(joined).ok()?;
        let parts: Option<Vec<_>> = lines
            .split(|&byte| byte == b'\n')
            .map(|line| hex::decode(line).ok())
            .collect();
        let [salt, mac, ciphertext] = parts?.try_into().ok()?;
        (mac.len() == 32 && ciphertext.len().is_multiple_of(16)).then_some(Self::Ansible {
            salt,
            mac,
            ciphertext,
        })
    }

    pub fn fernet(text: &str) -> Option<Self> {
        let token = BASE64_URL_SAFE.decode(text).ok()?;
        let (signed, mac) = token
            .split_last_chunk()
            .filter(|(signed, _)| signed.len() > 25 && signed.len() % 16 == 9)?;
        Some(Self::Fernet {
            signed: signed.to_vec(),
            mac: *mac,
        })
    }

    /// `None` if the password is not the one.
    pub fn open(&self, password: &[u8]) -> Result<Option<Secret>> {
        Ok(match self {
            Self::Nacl { nonce, boxed } => {
                let cipher = XSalsa20Poly1305::new((&*argon2i(password)?).into());
                cipher
                    .decrypt(nonce.into(), &boxed[..])
                    .ok()
                    .map(Secret::new)
            }
            Self::Ansible {
                salt,
                mac,
                ciphertext,
            } => {
                let keys = pbkdf2::<80>(password, salt, 10_000);
                is_authentic(&keys[32..64], ciphertext, mac).then(|| {
                    let mut plain = Secret::new(ciphertext.clone());
                    ctr::Ctr128BE::<aes::Aes256>::new(keys[..32].into(), keys[64..].into())
                        .apply_keystream(&mut plain);
                    let length = plain
                        .len()
                        .saturating_sub(plain.last().map_or(0, |&padding| padding.into()));
                    plain.truncate(length);
                    plain
                })
            }
            Self::Fernet { signed, mac } => {
                let keys = pbkdf2::<32>(password, FERNET_SALT, 10_000_000);
                is_authentic(&keys[..16], signed, mac).then(|| {
                    let mut plain = Secret::new(signed[25..].to_vec());
                    let cipher =
                        cbc::Decryptor::<aes::Aes128>::new(keys[16..].into(), signed[9..25].into());
                    let length = cipher
                        .decrypt_padded_mut::<Pkcs7>(&mut plain)
                        .map_or(0, <[u8]>::len);
                    plain.truncate(length);
                    plain
                })
            }
        })
    }
}

fn pbkdf2<const N: usize>(password: &[u8], salt: &[u8], rounds: u32) -> Zeroizing<[u8; N]> {
    let mut keys = Zeroizing::new([0; N]);
    pbkdf2::pbkdf2_hmac::<Sha256>(password, salt, rounds, &mut *keys);
    keys
}

fn is_authentic(key: &[u8], message: &[u8], mac: &[u8]) -> bool {
    <Hmac<Sha256> as Mac>::new_from_slice(key)
        .is_ok_and(|hmac| hmac.chain_update(message).verify_slice(mac).is_ok())
}

fn argon2i(password: &[u8]) -> Result<Zeroizing<[u8; 32]>> {
    let failed = |cause: &dyn std::fmt::Display| {
        Error::new(Kind::Io, "could not derive the key")
            .cause(cause)
            .hint("opening this key file takes 512 MiB of free memory")
    };
    let params = Params::new(512 * 1024, 8, 1, Some(32)).map_err(|error| failed(&error))?;
    // Left to the crate, a shortage of memory would abort the process.
    let mut memory = Zeroizing::new(Vec::new());
    memory
        .try_reserve_exact(params.block_count())
        .map_err(|error| failed(&error))?;
    memory.resize(params.block_count(), Block::default());
    let mut key = Zeroizing::new([0; 32]);
    Argon2::new(Algorithm::Argon2i, Version::V0x13, params)
        .hash_password_into_with_memory(password, &NACL_SALT, &mut *key, &mut *memory)
        .map_err(|error| failed(&error))?;
    Ok(key)
}
