//! Every setting, and each way in which it can be given.

pub struct SettingKey {
    /// Its name in `config.toml`; a dot leads into a table.
    pub name: &'static str,
    pub flag: &'static str,
    /// The first that is set wins.
    pub variables: &'static [&'static str],
    /// Its name in the settings of btcli 11, and in those of btcli 9.
    pub btcli: Option<[&'static str; 2]>,
    pub default: Option<&'static str>,
}

impl SettingKey {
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

    const fn or_btcli(self, in_11: &'static str, in_9: &'static str) -> Self {
        Self {
            btcli: Some([in_11, in_9]),
            ..self
        }
    }

    const fn or_default(self, default: &'static str) -> Self {
        Self {
            default: Some(default),
            ..self
        }
    }
}

// The API
pub const BASE_URL: SettingKey = SettingKey::new(
    "base_url",
    "--base-url",
    &["TRAJRL_BASE_URL", "TRAJECTORYRL_API_BASE_URL"],
)
.or_default("https://trajrl.com");
pub const TIMEOUT: SettingKey =
    SettingKey::new("timeout", "--timeout", &["TRAJRL_TIMEOUT"]).or_default("30");

// Which sources are read
pub const API: SettingKey =
    SettingKey::new("api", "--no-api", &["TRAJRL_READ_API"]).or_default("true");
pub const CHAIN: SettingKey = SettingKey::new("chain", "--chain", &["TRAJRL_READ_CHAIN"]);

// The chain
pub const NETWORK: SettingKey = SettingKey::new(
    "network",
    "--network",
    &[
        "BT_NETWORK",
        "BT_SUBTENSOR_CHAIN_ENDPOINT",
        "BT_SUBTENSOR_NETWORK",
        "NETWORK",
    ],
)
.or_btcli("network", "network")
.or_default("finney");
pub const NETUID: SettingKey = SettingKey::new("netuid", "--netuid", &["NETUID"]).or_default("11");
pub const FEE: SettingKey =
    SettingKey::new("fee", "--fee", &["SUBMISSION_FEE_ALPHA"]).or_default("50");

// Signed statements. The variables are the reference validator's.
pub const PROVIDER_URL: SettingKey =
    SettingKey::new("provider_url", "--provider-url", &["TRAJRL_API"])
        .or_default("https://provider.trajrl.com");
pub const MASTER_HOTKEY: SettingKey = SettingKey::new(
    "master_hotkey",
    "--master-hotkey",
    &["TRAJRL_MASTER_HOTKEY"],
);
pub const OWNER_HOTKEY: SettingKey =
    SettingKey::new("owner_hotkey", "--owner-hotkey", &["TRAJRL_OWNER_HOTKEY"]);
pub const TEAM_KEYS: SettingKey =
    SettingKey::new("team_keys", "TRAJRL_TEAM_KEYS", &["TRAJRL_TEAM_KEYS"]);
/// By default the design's first constitution, which leaves `bonus_enabled` unpinned.
pub const PINNED_RAILS: SettingKey = SettingKey::new(
    "pinned_rails",
    "TRAJRL_PINNED_RAILS",
    &["TRAJRL_PINNED_RAILS"],
)
.or_default(
    "{\"version\": 1, \"band_bps\": 2500, \"max_move_bps\": 1000, \"concentration_bps\": 2000, \
         \"bonus_cap_ppm\": 200000, \"bonus_budget_ppm\": 100000}",
);
/// Only statements heed the validator's two variables for the chain, so that they cannot redirect a
/// payment.
pub const STATEMENT_NETWORK: SettingKey = SettingKey {
    variables: &[
        "TRAJRL_NETWORK",
        "BT_NETWORK",
        "BT_SUBTENSOR_CHAIN_ENDPOINT",
        "BT_SUBTENSOR_NETWORK",
        "NETWORK",
    ],
    ..NETWORK
};
pub const STATEMENT_NETUID: SettingKey = SettingKey {
    variables: &["TRAJRL_NETUID", "NETUID"],
    ..NETUID
};

// Wallets
pub const WALLET_NAME: SettingKey = SettingKey::new(
    "wallet.name",
    "--wallet.name",
    &["BT_WALLET", "BT_WALLET_NAME", "WALLET_NAME"],
)
.or_btcli("wallet", "wallet_name");
pub const WALLET_HOTKEY: SettingKey = SettingKey::new(
    "wallet.hotkey",
    "--wallet.hotkey",
    &["BT_WALLET_HOTKEY", "WALLET_HOTKEY"],
)
.or_btcli("wallet_hotkey", "wallet_hotkey");
pub const WALLET_PATH: SettingKey =
    SettingKey::new("wallet.path", "--wallet.path", &["BT_WALLET_PATH"])
        .or_btcli("wallet_path", "wallet_path")
        .or_default("~/.bittensor/wallets");
pub const HOTKEYS: SettingKey = SettingKey::new("hotkeys", "HOTKEY", &["TRAJRL_HOTKEYS"]);

// Alerts
pub const WEBHOOK: SettingKey = SettingKey::new("watch.webhook", "--webhook", &["TRAJRL_WEBHOOK"]);
pub const PING: SettingKey = SettingKey::new("watch.ping", "--ping", &["TRAJRL_PING"]);
pub const EXEC: SettingKey = SettingKey::new("watch.exec", "--exec", &["TRAJRL_EXEC"]);
pub const ON: SettingKey = SettingKey::new("watch.on", "--on", &["TRAJRL_ON"]);

// Hosting a pack
pub const S3_BUCKET: SettingKey = SettingKey::new("s3.bucket", "--bucket", &["S3_BUCKET"]);
pub const S3_ENDPOINT_URL: SettingKey =
    SettingKey::new("s3.endpoint_url", "--endpoint-url", &["S3_ENDPOINT_URL"]);
pub const S3_REGION: SettingKey =
    SettingKey::new("s3.region", "--region", &["S3_REGION"]).or_default("us-east-1");
pub const S3_PUBLIC_URL: SettingKey =
    SettingKey::new("s3.public_url", "--public-url", &["S3_PUBLIC_URL"]);

// SOMA
pub const SOMA_PLATFORM_URL: SettingKey = SettingKey::new(
    "soma.platform_url",
    "--platform-url",
    &["SOMA_PLATFORM_URL"],
)
.or_default("https://platform.thesoma.ai");
pub const SOMA_DASHBOARD_URL: SettingKey = SettingKey::new(
    "soma.dashboard_url",
    "--dashboard-url",
    &["SOMA_DASHBOARD_URL"],
)
.or_default("https://thesoma.ai/dashboard");
pub const SOMA_SIGNER: SettingKey = SettingKey::new(
    "soma.signer",
    "PLATFORM_SIGNER_SS58",
    &["PLATFORM_SIGNER_SS58"],
);

// Which findings count
pub const AUDIT_VALIDATORS: SettingKey = SettingKey::new(
    "audit.validators",
    "--validator",
    &["TRAJRL_AUDIT_VALIDATORS"],
);
pub const AUDIT_IGNORE: SettingKey =
    SettingKey::new("audit.ignore", "--ignore", &["TRAJRL_AUDIT_IGNORE"]);
pub const AUDIT_FAIL_ON: SettingKey =
    SettingKey::new("audit.fail_on", "--fail-on", &["TRAJRL_AUDIT_FAIL_ON"]).or_default("warning");

pub const ALL: &[&SettingKey] = &[
    &BASE_URL,
    &TIMEOUT,
    &API,
    &CHAIN,
    &NETWORK,
    &NETUID,
    &FEE,
    &PROVIDER_URL,
    &MASTER_HOTKEY,
    &OWNER_HOTKEY,
    &TEAM_KEYS,
    &PINNED_RAILS,
    &WALLET_NAME,
    &WALLET_HOTKEY,
    &WALLET_PATH,
    &HOTKEYS,
    &WEBHOOK,
    &PING,
    &EXEC,
    &ON,
    &S3_BUCKET,
    &S3_ENDPOINT_URL,
    &S3_REGION,
    &S3_PUBLIC_URL,
    &SOMA_PLATFORM_URL,
    &SOMA_DASHBOARD_URL,
    &SOMA_SIGNER,
    &AUDIT_VALIDATORS,
    &AUDIT_IGNORE,
    &AUDIT_FAIL_ON,
];
