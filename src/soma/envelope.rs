//! The signed envelope in which every request and every success travels.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde_json::{Value, json};
use sp_core::{Pair, sr25519};

use crate::address::Address;
use crate::error::{Error, Kind, Result};
use crate::wallet::Key;

/// Unlike a pack's, this canonical form has no spaces and leaves non-ASCII text as it is.
fn signed_bytes(payload: &Value, nonce: &str) -> String {
    let mut sorted = payload.clone();
    sorted.sort_all_objects();
    format!("payload:{sorted}::nonce:{nonce}")
}

/// The nonce is good for one request, within two minutes.
pub fn seal(payload: Value, key: &Key) -> Result<Value> {
    let mut random = [0; 16];
    getrandom::fill(&mut random)
        .map_err(|error| Error::new(Kind::Io, "the system gave no random bytes").cause(error))?;
    let nonce = format!(
        "{}.{}",
        Timestamp::now().strftime("%Y%m%dT%H%M%S%6fZ"),
        hex::encode(random)
    );
    let signature = BASE64_STANDARD.encode(key.sign(signed_bytes(&payload, &nonce).as_bytes()));
    Ok(
        json!({"payload": payload, "sig": {"signer_ss58": key.address(), "nonce": nonce, "signature": signature}}),
    )
}

/// Who signed an envelope; `None` unless the signature is good.
pub fn signer(envelope: &Value) -> Option<Address> {
    let part = |name: &str| envelope["sig"][name].as_str();
    let signer: Address = part("signer_ss58")?.parse().ok()?;
    let signature: [u8; 64] = BASE64_STANDARD
        .decode(part("signature")?)
        .ok()?
        .try_into()
        .ok()?;
    sr25519::Pair::verify(
        &signature.into(),
        signed_bytes(&envelope["payload"], part("nonce")?),
        &signer.0.into(),
    )
    .then_some(signer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signed_bytes_are_upstreams() {
        let file: Value =
            serde_json::from_str(include_str!("../../tests/data/soma-vectors.json")).unwrap();
        let vectors: Vec<_> = ["vectors", "extra_vectors"]
            .iter()
            .flat_map(|key| file[key].as_array().unwrap())
            .collect();
        assert_eq!(vectors.len(), 5);
        for vector in vectors {
            assert_eq!(
                hex::encode(signed_bytes(
                    &vector["payload"],
                    vector["nonce"].as_str().unwrap()
                )),
                vector["message_hex"]
            );
            let sig = json!({"signer_ss58": vector["signer_ss58"], "nonce": vector["nonce"], "signature": vector["example_signature_base64"]});
            assert_eq!(
                json!(signer(&json!({"payload": vector["payload"], "sig": sig}))),
                vector["signer_ss58"]
            );
            assert_eq!(signer(&json!({"payload": {}, "sig": sig})), None);
        }
    }
}
