//! The node's runtime: what it says of itself, and its calls.

use serde_json::{Value, json};
use subxt::ext::codec::Encode;

use super::{State, TRANSACTION_FEE};
use crate::support::metadata::{BYTES, METADATA, encode};

pub(super) const SPEC: u32 = 400;

#[derive(Default)]
pub struct NodeRuntime {
    /// From each of these blocks on, the spec is one higher.
    pub upgrades: Vec<u64>,
    /// Its code's hash is made of this.
    pub build: u8,
    pub hides_code_hash: bool,
    /// Names that its metadata gives in place of others as long, though its replies stay the same.
    pub misnames: Vec<(&'static str, &'static str)>,
    /// Whether its metadata can be had only by asking first which versions there are.
    pub lacks_version_15: bool,
    /// Added to the result of each call, as by a field that the metadata does not have.
    pub surplus: Vec<u8>,
}

impl NodeRuntime {
    fn spec(&self, block: u64) -> u32 {
        SPEC + self.upgrades.iter().filter(|from| **from <= block).count() as u32
    }

    pub(super) fn version(&self, block: u64) -> Value {
        json!({
            "specName": "node", "implName": "node", "authoringVersion": 1,
            "specVersion": self.spec(block), "implVersion": 1, "transactionVersion": 1,
            "apis": [["0xdf6acb689907609b", 5]],
        })
    }

    fn metadata(&self) -> Vec<u8> {
        let mut bytes = BYTES.clone();
        for (right, wrong) in &self.misnames {
            for start in memchr::memmem::find_iter(&BYTES, &right.encode()) {
                bytes[start + 1..][..right.len()].copy_from_slice(wrong.as_bytes());
            }
        }
        bytes
    }
}

impl State {
    pub fn metadata_downloads(&self) -> usize {
        let functions = self.requests.iter().map(|(_, params)| &params[0]);
        functions
            .filter(|name| *name == "Metadata_metadata_at_version")
            .count()
    }

    pub(super) fn call(&self, function: &str, input: &[u8], block: u64) -> Vec<u8> {
        let runtime = &self.runtime;
        let (api, method) = function.split_once('_').unwrap();
        let result = match method {
            "version" => {
                let spec = runtime.spec(block);
                return ("node", "node", 1u32, spec, 1u32, Vec::<u8>::new(), 1u32).encode();
            }
            "metadata_versions" if runtime.lacks_version_15 => return vec![16u32].encode(),
            "metadata_versions" => return vec![u32::from(BYTES[4])].encode(),
            "metadata_at_version" if runtime.lacks_version_15 && input[0] == 15 => return vec![0],
            "metadata_at_version" => return Some(runtime.metadata()).encode(),
            "query_info" => return ([0u8; 3], TRANSACTION_FEE).encode(),
            "get_stake_info_for_hotkey_coldkey_netuid" => json!({"stake": self.stake}),
            "get_stake_availability_for_coldkeys" => {
                json!([[null, [[11, {"available": self.stake - self.locked}]]]])
            }
            "get_metagraph"
                if let Some((_, past)) = self.past_metagraphs.range(block + 1..).next() =>
            {
                past.clone()
            }
            _ => self.results.get(method).cloned().unwrap_or_default(),
        };

        let api = METADATA.runtime_api_trait_by_name(api).unwrap();
        let output = api.method_by_name(method).unwrap().output_ty();
        [encode(output, &result), runtime.surplus.clone()].concat()
    }
}
