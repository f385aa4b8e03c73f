//! The envelope around a statement: its digest, and the master hotkey's signature over that.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use sp_core::{Pair, sr25519};

use super::failure::Failure;
use super::read;
use super::trust::Trust;
use crate::address::Address;
use crate::pyjson;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignatureState {
    /// The pinned master hotkey signed it.
    Verified,
    /// The pinned master hotkey did not sign it, or the envelope fails before that can be checked.
    /// With none pinned, the signature is malformed or does not fit the envelope's own `signer`.
    Invalid,
    /// No master hotkey is pinned, so anyone may have written it.
    Unpinned,
}

pub struct Envelope {
    /// As claimed, like `digest`.
    pub tempo: Option<u64>,
    pub digest: Option<String>,
    pub signature: SignatureState,
    /// The statement, or the first check that the envelope fails.
    pub content: Result<Value, Failure>,
}

impl Envelope {
    pub fn open(envelope: &Value, trust: &Trust) -> Self {
        let signed = signed_text(envelope, trust);
        let signature = match (&signed, trust.master) {
            (Err(failure), _) if failure.rail == "signature" => SignatureState::Invalid,
            (_, None) => SignatureState::Unpinned,
            (Err(_), Some(_)) => SignatureState::Invalid,
            (Ok(_), Some(_)) => SignatureState::Verified,
        };

        Self {
            tempo: envelope["tempo"].as_u64(),
            digest: envelope["digest"].as_str().map(str::to_owned),
            signature,
            content: signed.and_then(|text| statement_in(text, envelope)),
        }
    }

    /// When its tempo ended, if the statement can be believed and says.
    pub fn ended_at(&self) -> Option<Timestamp> {
        let statement = self.content.as_ref().ok()?;
        Timestamp::from_second(statement["window"]["end_ts"].as_i64()?).ok()
    }
}

/// The order of these checks is the reference's, since the first to fail names the failure.
fn signed_text<'a>(envelope: &'a Value, trust: &Trust) -> Result<&'a str, Failure> {
    if read::whole(&envelope["v"]) != Some(VERSION) {
        let detail = format!(
            "this is not an envelope of version {VERSION}: its `v` is {}",
            read::shown(&envelope["v"])
        );
        return Err(Failure::new("version", detail));
    }
    let netuid = trust.netuid;
    if read::whole(&envelope["netuid"]) != Some(netuid.into()) {
        let stated = read::shown(&envelope["netuid"]);
        let detail = format!("its netuid is {stated}, not {netuid}");
        return Err(Failure::new("netuid", detail));
    }
    let Some(text) = envelope["result_json"].as_str() else {
        return Err(Failure::new("malformed", "`result_json` is not a string"));
    };

    let digest = hex::encode(Sha256::digest(text));
    if envelope["digest"] != digest {
        let stated = read::shown(&envelope["digest"]);
        let detail = format!("its digest is {stated}, but its text hashes to \"{digest}\"");
        return Err(Failure::new("digest", detail));
    }
    let Some(tempo) = envelope["tempo"].as_u64() else {
        return Err(Failure::new("malformed", "`tempo` is not a whole number"));
    };

    let Some(signature) = signature_of(envelope) else {
        let detail = "the signature is not 64 bytes of hex";
        return Err(Failure::new("signature", detail));
    };
    let message = format!("trajrl-sn11:tempo:v1:{netuid}:{tempo}:{digest}");
    if let Some((key, role)) = expected_signer(envelope, trust)
        && !sr25519::Pair::verify(&signature, message, &key.0.into())
    {
        let detail = format!("it was not signed by {role}, {key}");
        return Err(Failure::new("signature", detail));
    }
    Ok(text)
}

/// The key that the signature must fit, and what to call it. An envelope's own `signer` can show
/// that it is forged or damaged, but not who wrote it. The format lets that be any label.
fn expected_signer(envelope: &Value, trust: &Trust) -> Option<(Address, &'static str)> {
    if let Some(master) = trust.master {
        return Some((master, "the master hotkey"));
    }
    let named = envelope["signer"].as_str()?.parse().ok()?;
    Some((named, "the key that it names as its signer"))
}

fn signature_of(envelope: &Value) -> Option<sr25519::Signature> {
    let text = envelope["signature"].as_str()?;
    let mut bytes = [0; 64];
    hex::decode_to_slice(text.strip_prefix("0x").unwrap_or(text), &mut bytes).ok()?;
    Some(bytes.into())
}

fn statement_in(text: &str, envelope: &Value) -> Result<Value, Failure> {
    let statement = pyjson::parse_value(text.as_bytes()).map_err(|error| {
        Failure::new("malformed", format!("`result_json` is not JSON: {error}"))
    })?;

    for key in ["v", "netuid", "tempo"] {
        if read::whole(&statement[key]) != read::whole(&envelope[key]) {
            let detail = format!(
                "`{key}` is {} in the statement, and {} on its envelope",
                read::shown(&statement[key]),
                read::shown(&envelope[key])
            );
            return Err(Failure::new("malformed", detail));
        }
    }
    Ok(statement)
}
