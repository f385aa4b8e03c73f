//! Networks by name.

use std::fmt::{self, Display};
use std::str::FromStr;

use url::Url;

use crate::settings::variable;

/// Each with its endpoint, then those that Bittensor's own SDK falls back to.
const NAMED: [(&str, &[&str]); 5] = [
    (
        "finney",
        &[
            "wss://entrypoint-finney.opentensor.ai:443",
            "wss://lite.chain.opentensor.ai:443",
            "wss://lite.sub.latent.to:443",
        ],
    ),
    (
        "archive",
        &[
            "wss://archive.chain.opentensor.ai:443",
            "wss://archive.sub.latent.to:443",
        ],
    ),
    ("test", &["wss://test.finney.opentensor.ai:443"]),
    ("devnet", &["wss://dev.chain.opentensor.ai:443"]),
    ("local", &["ws://127.0.0.1:9944"]),
];

#[derive(Clone)]
pub struct Network {
    /// Never the whole URL: a provider's can hold an access key.
    label: String,
    pub(super) endpoints: Vec<String>,
}

impl Network {
    /// Whether its name alone says that it is the main network.
    pub fn is_named_main(&self) -> bool {
        matches!(self.label.as_str(), "finney" | "archive")
    }
}

fn of_url(text: &str) -> Option<Network> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "ws" | "wss"))?;
    Some(Network {
        label: url.origin().ascii_serialization(),
        endpoints: vec![url.into()],
    })
}

impl FromStr for Network {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let network = match (
            NAMED
                .iter()
                .find(|(name, _)| text.eq_ignore_ascii_case(name)),
            variable("BT_CHAIN_ENDPOINT"),
        ) {
            (Some(("local", _)), Some(endpoint)) => of_url(&endpoint),
            (Some((name, endpoints)), _) => Some(Self {
                label: (*name).to_owned(),
                endpoints: endpoints.iter().map(|&url| url.to_owned()).collect(),
            }),
            (None, _) => of_url(text),
        };
        network.ok_or_else(|| {
            "expected finney, archive, test, devnet, local, or a ws:// or wss:// address".to_owned()
        })
    }
}

impl Display for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)
    }
}
