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

pub fn seal(payload: Value, key: &Key) -> Result<Value> {
    let nonce = fresh_nonce()?;
    let signature = key.sign(signed_bytes(&payload, &nonce).as_bytes());
    Ok(json!({
        "payload": payload,
        "sig": {
            "signer_ss58": key.address(),
            "nonce": nonce,
            "signature": BASE64_STANDARD.encode(signature),
        },
    }))
}

/// Good for one request, within two minutes.
fn fresh_nonce() -> Result<String> {
    let mut random = [0; 16];
    getrandom::fill(&mut random)
        .map_err(|error| Error::new(Kind::Io, "the system gave no random bytes").cause(error))?;

    let now = Timestamp::now().strftime("%Y%m%dT%H%M%S%6fZ");
    Ok(format!("{now}.{}", hex::encode(random)))
}

/// Who signed an envelope; `None` unless the signature is good.
pub fn signer(envelope: &Value) -> Option<Address> {
    let part = |name: &str| envelope["sig"][name].as_str();
    let signer: Address = part("signer_ss58")?.parse().ok()?;
    let signature = BASE64_STANDARD.decode(part("signature")?).ok()?;
    let signature: [u8; 64] = signature.try_into().ok()?;

    let message = signed_bytes(&envelope["payload"], part("nonce")?);
    let is_good = sr25519::Pair::verify(&signature.into(), message, &signer.0.into());
    is_good.then_some(signer)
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
            let message = signed_bytes(&vector["payload"], vector["nonce"].as_str().unwrap());
            assert_eq!(hex::encode(message), vector["message_hex"]);

            let sig = json!({
                "signer_ss58": vector["signer_ss58"],
                "nonce": vector["nonce"],
                "signature": vector["example_signature_base64"],
            });
            let genuine = json!({"payload": vector["payload"], "sig": sig});
            assert_eq!(json!(signer(&genuine)), vector["signer_ss58"]);
            assert_eq!(signer(&json!({"payload": {}, "sig": sig})), None);
        }
    }
}
