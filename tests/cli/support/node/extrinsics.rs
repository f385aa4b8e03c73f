//! What the node does with an extrinsic.

use serde_json::{Value, json};
use sp_core::{Pair, ed25519, sr25519};
use sp_crypto_hashing::blake2_256;
use subxt::ext::codec::{Compact, Decode, Encode};

use super::runtime::SPEC;
use super::{ALPHA, Key, State, block_hash};
use crate::support::metadata::{METADATA, encode};

/// What the node does with the next extrinsic. After that it includes them again.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Handling {
    #[default]
    Include,
    /// Puts it in a block, where it fails with this pallet's error.
    Fail(&'static str, &'static str),
    /// Answers with this RPC error code and data.
    TurnAway(i64, &'static str),
    /// Keeps it in the pool until it is sent again.
    Hold,
    /// Loses it, and answers nothing more until `is_silent` is cleared.
    LoseAndFallSilent,
    IncludeAndFallSilent,
    IncludeAndHangUp,
    /// As a gateway that delivers it twice, and relays the node's answer to the second time.
    IncludeAndCallOutdated,
    /// Includes it, and answers this many requests after that with a rate limit.
    IncludeAndLimit(usize),
    /// Includes it, but burns only this much.
    Lower(u64),
}

/// What a call is made inside of.
#[derive(Clone, Copy)]
pub enum Wrapper {
    None,
    Batch,
    Proxy,
    /// None, but the sender is named by raw bytes, as a hashed or post-quantum key does.
    RawSender,
}

impl State {
    /// The signer and call of an extrinsic that is signed rightly, for this chain, and is neither
    /// stale nor expired.
    fn verify<'a>(&self, extrinsic: &'a [u8]) -> Result<(Key, &'a [u8]), &'static str> {
        let mut rest = extrinsic;
        let (_, version, _, signer, scheme, signature) =
            <(Compact<u32>, u8, u8, Key, u8, [u8; 64])>::decode(&mut rest).unwrap();
        let extra = <(u16, Compact<u32>, Compact<u64>, u8)>::decode(&mut rest).unwrap();
        let (period, phase) = (2u64 << (extra.0 % 16), u64::from(extra.0 >> 4));
        let birth = (self.height + 1 - phase) / period * period + phase;
        let mut payload = [
            rest,
            &(extra, SPEC, 1u32, block_hash(0), block_hash(birth), 0u8).encode(),
        ]
        .concat();
        if payload.len() > 256 {
            payload = blake2_256(&payload).into();
        }
        let is_signed = match scheme {
            0 => ed25519::Pair::verify(&signature.into(), payload, &signer.into()),
            _ => sr25519::Pair::verify(&signature.into(), payload, &signer.into()),
        };
        match (
            version,
            is_signed,
            self.nonce(signer, self.height) == extra.1.0,
        ) {
            (0x84, true, true) => Ok((signer, rest)),
            (0x84, true, false) => Err("Transaction is outdated"),
            _ => Err("Transaction has a bad signature"),
        }
    }

    pub(super) fn submit(&mut self, extrinsic: Vec<u8>) -> Result<(), (i64, &'static str)> {
        self.received.push(extrinsic.clone());
        let (signer, call) = self.verify(&extrinsic).map_err(|reason| (1010, reason))?;
        let handling = std::mem::take(&mut self.handling);
        self.is_silent = matches!(
            handling,
            Handling::LoseAndFallSilent | Handling::IncludeAndFallSilent
        );
        match handling {
            Handling::TurnAway(code, data) => return Err((code, data)),
            Handling::Hold | Handling::LoseAndFallSilent => return Ok(()),
            _ => self.height += 1,
        }
        let success = json!({"System": {"ExtrinsicSuccess": null}});
        let events = match (handling, call) {
            (Handling::Fail(pallet, error), _) => {
                let pallet = METADATA.pallet_by_name(pallet).unwrap();
                let index = pallet
                    .error_variants()
                    .unwrap()
                    .iter()
                    .find(|variant| variant.name == error)
                    .unwrap()
                    .index;
                let module =
                    json!({"index": pallet.error_index(), "error": hex::encode([index, 0, 0, 0])});
                json!([{"System": {"ExtrinsicFailed": {"dispatch_error": {"Module": module}}}}])
            }
            (_, [18, 0, 11, 0, 4, tag, text @ ..]) if usize::from(*tag) == text.len() + 1 => {
                self.commit(
                    signer,
                    json!([{format!("Raw{}", text.len()): hex::encode(text)}]),
                );
                json!([success])
            }
            (_, [7, 101, arguments @ ..]) => {
                let (hotkey, asked, netuid) =
                    <(Key, u64, u16)>::decode(&mut &arguments[..]).unwrap();
                let amount = asked.min(if let Handling::Lower(most) = handling {
                    most
                } else {
                    self.stake
                });
                (self.stake, self.burned) = (self.stake - amount, self.burned + amount);
                let burn = json!([hex::encode(signer), hex::encode(hotkey), amount, netuid]);
                json!([{"SubtensorModule": {"AlphaRecycled": burn}}, success])
            }
            _ => panic!("an unknown call: {}", hex::encode(call)),
        };
        self.record(signer, extrinsic, events);

        match handling {
            Handling::IncludeAndCallOutdated => return Err((1010, "Transaction is outdated")),
            Handling::IncludeAndLimit(requests) => self.limited = requests,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn nonce(&self, account: Key, block: u64) -> u32 {
        let blocks = self.activity.get(&account).into_iter().flatten();
        blocks.filter(|own| **own <= block).count() as u32
    }

    fn record(&mut self, signer: Key, extrinsic: Vec<u8>, events: Value) {
        self.activity.entry(signer).or_default().push(self.height);
        self.blocks.insert(self.height, (extrinsic, events));
    }

    /// Adds a block in which `coldkey` has burned whole `alpha` by some other program.
    pub fn burn_elsewhere(&mut self, coldkey: Key, hotkey: Key, alpha: u64, wrapper: Wrapper) {
        let amount = alpha * ALPHA;
        let recycle = json!({"SubtensorModule": {"recycle_alpha": {
            "hotkey": hex::encode(hotkey), "amount": amount, "netuid": 11,
        }}});
        let call = match wrapper {
            Wrapper::None | Wrapper::RawSender => recycle,
            Wrapper::Batch => json!({"Utility": {"batch_all": {"calls": [recycle]}}}),
            Wrapper::Proxy => json!({"Proxy": {"proxy": {"call": recycle}}}),
        };

        let nonce = Compact(self.nonce(coldkey, self.height));
        let signature = match wrapper {
            Wrapper::RawSender => (0x84u8, 2u8, vec![9u8; 33], 1u8, [0u8; 64]).encode(),
            _ => (0x84u8, 0u8, coldkey, 1u8, [0u8; 64]).encode(),
        };
        let extra = (0u8, nonce, Compact(0u64), 0u8).encode();
        let call = encode(METADATA.outer_enums().call_enum_ty(), &call);
        let extrinsic = [signature, extra, call].concat().encode();

        let burn = json!([hex::encode(coldkey), hex::encode(hotkey), amount, 11]);
        let events = json!([
            {"SubtensorModule": {"AlphaRecycled": burn}},
            {"System": {"ExtrinsicSuccess": null}},
        ]);
        self.height += 1;
        self.burned += amount;
        self.record(coldkey, extrinsic, events);
    }
}
