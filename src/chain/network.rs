//! Networks by name.

use std::fmt::{self, Display};
use std::str::FromStr;

use url::Url;

use crate::settings::variable;

const LATENT_LITE: &str = "wss://lite.sub.latent.to:443";
const FINNEY: &[&str] = &[
    "wss://entrypoint-finney.opentensor.ai:443",
    "wss://lite.chain.opentensor.ai:443",
    LATENT_LITE,
];
const ARCHIVE: &[&str] = &[
    "wss://archive.chain.opentensor.ai:443",
    "wss://archive.sub.latent.to:443",
];

#[derive(Clone)]
pub struct Network {
    /// Never the whole URL: a provider's can hold an access key.
    label: String,
    /// The usual one, then those that Bittensor's own SDK falls back to.
    pub(super) endpoints: Vec<String>,
    /// Where to read what the endpoints have pruned. Someone who gives a node's address has chosen
    /// whom to trust and to tell, so such a network has none.
    pub(super) archives: Vec<String>,
}

impl Network {
    pub const NAMES: [&str; 6] = [
        "finney",
        "archive",
        "latent-lite",
        "test",
        "devnet",
        "local",
    ];

    /// Whether its name alone says that it is the main network.
    pub fn is_named_main(&self) -> bool {
        matches!(self.label.as_str(), "finney" | "archive" | "latent-lite")
    }

    /// Whether its name alone says that it is not. `local` may well be a node of the main network.
    pub fn is_named_other(&self) -> bool {
        matches!(self.label.as_str(), "test" | "devnet" | "dev")
    }

    /// The network through each of its endpoints alone, in their order.
    pub(super) fn by_endpoint(&self) -> impl Iterator<Item = Self> {
        self.endpoints.iter().map(|endpoint| Self {
            endpoints: vec![endpoint.clone()],
            ..self.clone()
        })
    }

    fn named(name: &str) -> Option<Self> {
        let (endpoints, archives): (&[&str], &[&str]) = match name {
            "finney" => (FINNEY, ARCHIVE),
            "archive" => (ARCHIVE, &[]),
            "latent-lite" => (&[LATENT_LITE], ARCHIVE),
            "test" => (&["wss://test.finney.opentensor.ai:443"], &[]),
            "devnet" | "dev" => (&["wss://dev.chain.opentensor.ai:443"], &[]),
            "local" => (&["ws://127.0.0.1:9944"], &[]),
            _ => return None,
        };

        let owned = |urls: &[&str]| urls.iter().map(|&url| url.to_owned()).collect();
        Some(Self {
            label: name.to_owned(),
            endpoints: owned(endpoints),
            archives: owned(archives),
        })
    }

    fn at(url: &str) -> Option<Self> {
        let url = Url::parse(url).ok()?;
        if !matches!(url.scheme(), "ws" | "wss") {
            return None;
        }

        Some(Self {
            label: url.origin().ascii_serialization(),
            endpoints: vec![url.into()],
            archives: Vec::new(),
        })
    }
}

/// No test may reach a public node, so in a debug build `finney` can be some nodes on this machine.
fn stand_ins() -> Option<Network> {
    let list = variable("TRAJRL_TEST_FINNEY").filter(|_| cfg!(debug_assertions))?;
    let endpoints = list.split(',').map(|port| format!("ws://127.0.0.1:{port}"));
    Some(Network {
        label: "finney".to_owned(),
        endpoints: endpoints.collect(),
        archives: Vec::new(),
    })
}

impl FromStr for Network {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.to_ascii_lowercase();
        let network = match variable("BT_CHAIN_ENDPOINT") {
            Some(endpoint) if name == "local" => Self::at(&endpoint),
            _ if name == "finney" && stand_ins().is_some() => stand_ins(),
            _ => Self::named(&name).or_else(|| Self::at(text)),
        };

        network.ok_or_else(|| {
            "expected finney, archive, latent-lite, test, devnet, local, or a ws:// or wss:// \
             address"
                .to_owned()
        })
    }
}

impl Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guard on a fee relies on this, before it connects.
    #[test]
    fn every_name_of_the_main_network_is_known_as_one() {
        let is_main = |name| Network::named(name).unwrap().is_named_main();
        assert_eq!(["finney", "archive", "latent-lite"].map(is_main), [true; 3]);
        assert_eq!(["test", "devnet", "dev", "local"].map(is_main), [false; 4]);
    }
}
