//! The three ways in which Bittensor's libraries have encrypted a key file. Every constant here is
//! theirs.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::ops::Range;

use aes::cipher::block_padding::Pkcs7;
use aes::cipher::{BlockDecryptMut, KeyIvInit, StreamCipher};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use base64::prelude::{BASE64_URL_SAFE, Engine};
use crypto_secretbox::XSalsa20Poly1305;
use crypto_secretbox::aead::{Aead, KeyInit};
use hmac::{Hmac, Mac};
use ring::pbkdf2::PBKDF2_HMAC_SHA256;
use sha2::Sha256;
use zeroize::Zeroizing;

use crate::error::{Error, Kind, Result};

pub type Secret = Zeroizing<Vec<u8>>;

const AES_BLOCK_BYTES: usize = 16;
const HMAC_BYTES: usize = 32;

const NACL_SALT: [u8; 16] = *b"\x13\x71\x83\xdf\xf1\x5a\x09\xbc\x9c\x90\xb5\x51\x87\x39\xe9\xb1";
const NACL_TAG_BYTES: usize = 16;
const NACL_MEMORY_KIB: u32 = 512 * 1024;
const NACL_PASSES: u32 = 8;

const ANSIBLE_ROUNDS: NonZeroU32 = NonZeroU32::new(10_000).unwrap();

const FERNET_SALT: &[u8] = b"Iguesscyborgslikemyselfhaveatendencytobeparanoidaboutourorigins";
const FERNET_ROUNDS: NonZeroU32 = NonZeroU32::new(10_000_000).unwrap();
/// A token holds a version byte, a time of 8 bytes, this IV, the ciphertext and a MAC.
const FERNET_IV: Range<usize> = 9..25;

/// An encrypted key.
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
    Fernet {
        /// All of the token that comes before its MAC.
        signed: Vec<u8>,
        mac: [u8; HMAC_BYTES],
    },
}

impl Sealed {
    /// What follows `$NACL`.
    pub fn nacl(bytes: &[u8]) -> Option<Self> {
        let (nonce, boxed) = bytes.split_first_chunk()?;
        if boxed.len() <= NACL_TAG_BYTES {
            return None;
        }
        Some(Self::Nacl {
            nonce: *nonce,
            boxed: boxed.to_vec(),
        })
    }

    /// A header line, then the hex of three lines that are hex themselves.
    pub fn ansible(text: &str) -> Option<Self> {
        let body: String = text.lines().skip(1).map(str::trim).collect();
        let lines = hex::decode(body).ok()?;

        let mut parts = Vec::new();
        for line in lines.split(|&byte| byte == b'\n') {
            parts.push(hex::decode(line).ok()?);
        }
        let [salt, mac, ciphertext] = parts.try_into().ok()?;

        if mac.len() != HMAC_BYTES || !ciphertext.len().is_multiple_of(AES_BLOCK_BYTES) {
            return None;
        }
        Some(Self::Ansible {
            salt,
            mac,
            ciphertext,
        })
    }

    pub fn fernet(text: &str) -> Option<Self> {
        let token = BASE64_URL_SAFE.decode(text).ok()?;
        let (signed, mac) = token.split_last_chunk()?;

        let ciphertext = signed.get(FERNET_IV.end..)?;
        if ciphertext.is_empty() || !ciphertext.len().is_multiple_of(AES_BLOCK_BYTES) {
            return None;
        }
        Some(Self::Fernet {
            signed: signed.to_vec(),
            mac: *mac,
        })
    }

    /// `None` if the password is not the one.
    pub fn open(&self, password: &[u8]) -> Result<Option<Secret>> {
        match self {
            Self::Nacl { nonce, boxed } => open_nacl(nonce, boxed, password),
            Self::Ansible {
                salt,
                mac,
                ciphertext,
            } => Ok(open_ansible(salt, mac, ciphertext, password)),
            Self::Fernet { signed, mac } => Ok(open_fernet(signed, mac, password)),
        }
    }
}

fn open_nacl(nonce: &[u8; 24], boxed: &[u8], password: &[u8]) -> Result<Option<Secret>> {
    let key = argon2i(password)?;
    let cipher = XSalsa20Poly1305::new((&*key).into());
    Ok(cipher.decrypt(nonce.into(), boxed).ok().map(Secret::new))
}

fn open_ansible(salt: &[u8], mac: &[u8], ciphertext: &[u8], password: &[u8]) -> Option<Secret> {
    let keys = pbkdf2::<80>(password, salt, ANSIBLE_ROUNDS);
    let cipher_key = &keys[..32];
    let mac_key = &keys[32..64];
    let iv = &keys[64..];
    if !is_authentic(mac_key, ciphertext, mac) {
        return None;
    }

    let mut plain = Secret::new(ciphertext.to_vec());
    ctr::Ctr128BE::<aes::Aes256>::new(cipher_key.into(), iv.into()).apply_keystream(&mut plain);

    let padding = plain.last().copied().unwrap_or(0);
    let length = plain.len().saturating_sub(padding.into());
    plain.truncate(length);
    Some(plain)
}

fn open_fernet(signed: &[u8], mac: &[u8], password: &[u8]) -> Option<Secret> {
    let keys = pbkdf2::<32>(password, FERNET_SALT, FERNET_ROUNDS);
    let (mac_key, cipher_key) = keys.split_at(16);
    if !is_authentic(mac_key, signed, mac) {
        return None;
    }

    let mut plain = Secret::new(signed[FERNET_IV.end..].to_vec());
    let cipher = cbc::Decryptor::<aes::Aes128>::new(cipher_key.into(), signed[FERNET_IV].into());
    let unpadded = cipher.decrypt_padded_mut::<Pkcs7>(&mut plain);

    // The password was right, so bad padding must read as a damaged key: an empty one.
    let length = unpadded.map_or(0, <[u8]>::len);
    plain.truncate(length);
    Some(plain)
}

fn pbkdf2<const N: usize>(password: &[u8], salt: &[u8], rounds: NonZeroU32) -> Zeroizing<[u8; N]> {
    let mut keys = Zeroizing::new([0; N]);
    ring::pbkdf2::derive(PBKDF2_HMAC_SHA256, rounds, salt, password, &mut *keys);
    keys
}

fn is_authentic(key: &[u8], message: &[u8], mac: &[u8]) -> bool {
    let Ok(hmac) = <Hmac<Sha256> as Mac>::new_from_slice(key) else {
        return false;
    };
    hmac.chain_update(message).verify_slice(mac).is_ok()
}

fn argon2i(password: &[u8]) -> Result<Zeroizing<[u8; 32]>> {
    let params = Params::new(NACL_MEMORY_KIB, NACL_PASSES, 1, Some(32)).map_err(underivable)?;

    // Left to the crate, a shortage of memory would abort the process.
    let mut memory = Zeroizing::new(Vec::new());
    memory
        .try_reserve_exact(params.block_count())
        .map_err(underivable)?;
    memory.resize(params.block_count(), Block::default());

    let mut key = Zeroizing::new([0; 32]);
    Argon2::new(Algorithm::Argon2i, Version::V0x13, params)
        .hash_password_into_with_memory(password, &NACL_SALT, &mut *key, &mut *memory)
        .map_err(underivable)?;
    Ok(key)
}

fn underivable(cause: impl Display) -> Error {
    Error::new(Kind::Io, "could not derive the key")
        .cause(cause)
        .hint("opening this key file takes 512 MiB of free memory")
}
