//! Every setting, and each way in which it can be given.

pub struct Key {
    /// Its name in `config.toml`; a dot leads into a table.
    pub name: &'static str,
    pub flag: &'static str,
    /// The first that is set wins.
    pub variables: &'static [&'static str],
    /// Its name in btcli's settings.
    pub btcli: Option<&'static str>,
    pub default: Option<&'static str>,
}

impl Key {
    const fn new(
        name: &'static str,
        flag: &'static str,
        variables: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            flag,
            variables,
            btcli: None,
            default: None,
        }
    }

    const fn or_btcli(self, name: &'static str) -> Self {
        Self {
            btcli: Some(name),
            ..self
        }
    }

    const fn or(self, default: &'static str) -> Self {
        Self {
            default: Some(default),
            ..self
        }
    }
}

pub const BASE_URL: Key = Key::new(
    "base_url",
    "--base-url",
    &["TRAJRL_BASE_URL", "TRAJECTORYRL_API_BASE_URL"],
)
.or("https://trajrl.com");
pub const TIMEOUT: Key = Key::new("timeout", "--timeout", &["TRAJRL_TIMEOUT"]).or("30");
pub const NETWORK: Key = Key::new(
    "network",
    "--network",
    &[
        "BT_NETWORK",
        "BT_SUBTENSOR_CHAIN_ENDPOINT",
        "BT_SUBTENSOR_NETWORK",
        "NETWORK",
    ],
)
.or_btcli("network")
.or("finney");
pub const NETUID: Key = Key::new("netuid", "--netuid", &["NETUID"]).or("11");
pub const FEE: Key = Key::new("fee", "--fee", &["SUBMISSION_FEE_ALPHA"]).or("50");
pub const WALLET_NAME: Key = Key::new(
    "wallet.name",
    "--wallet.name",
    &["BT_WALLET", "BT_WALLET_NAME", "WALLET_NAME"],
)
.or_btcli("wallet");
pub const WALLET_HOTKEY: Key = Key::new(
    "wallet.hotkey",
    "--wallet.hotkey",
    &["BT_WALLET_HOTKEY", "WALLET_HOTKEY"],
)
.or_btcli("wallet_hotkey");
pub const WALLET_PATH: Key = Key::new("wallet.path", "--wallet.path", &["BT_WALLET_PATH"])
    .or_btcli("wallet_path")
    .or("~/.bittensor/wallets");
pub const HOTKEYS: Key = Key::new("hotkeys", "HOTKEY", &["TRAJRL_HOTKEYS"]);
pub const S3_BUCKET: Key = Key::new("s3.bucket", "--bucket", &["S3_BUCKET"]);
pub const S3_ENDPOINT_URL: Key =
    Key::new("s3.endpoint_url", "--endpoint-url", &["S3_ENDPOINT_URL"]);
pub const S3_REGION: Key = Key::new("s3.region", "--region", &["S3_REGION"]).or("us-east-1");
pub const S3_PUBLIC_URL: Key = Key::new("s3.public_url", "--public-url", &["S3_PUBLIC_URL"]);
pub const SOMA_PLATFORM_URL: Key = Key::new(
    "soma.platform_url",
    "--platform-url",
    &["SOMA_PLATFORM_URL"],
)
.or("https://platform.thesoma.ai");
pub const SOMA_DASHBOARD_URL: Key = Key::new(
    "soma.dashboard_url",
    "--dashboard-url",
    &["SOMA_DASHBOARD_URL"],
)
.or("https://thesoma.ai/dashboard");
pub const SOMA_SIGNER: Key = Key::new(
    "soma.signer",
    "PLATFORM_SIGNER_SS58",
    &["PLATFORM_SIGNER_SS58"],
);

pub const ALL: &[&Key] = &[
    &BASE_URL,
    &TIMEOUT,
    &NETWORK,
    &NETUID,
    &FEE,
    &WALLET_NAME,
    &WALLET_HOTKEY,
    &WALLET_PATH,
    &HOTKEYS,
    &S3_BUCKET,
    &S3_ENDPOINT_URL,
    &S3_REGION,
    &S3_PUBLIC_URL,
    &SOMA_PLATFORM_URL,
    &SOMA_DASHBOARD_URL,
    &SOMA_SIGNER,
];
