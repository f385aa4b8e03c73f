//! Recognising secrets in text and addresses that are about to become public.
//!
//! Skills talk about keys and passwords all the time, so a mention is not enough: each rule wants
//! the secret itself. A result says what was found and where, and never repeats it.

use std::sync::LazyLock;

use bip39::{Language, Mnemonic};
use regex::bytes::{Regex, RegexBuilder};
use url::Url;

const API_KEY: &str = "an API key or a token";
const CLOUD_CREDENTIAL: &str = "a cloud credential";
const KEY_FILE: &str = "a key file";
const PRIVATE_KEY: &str = "a private key";

/// What each pattern finds. A group named `value` holds text that any program could have there,
/// which counts only if it looks random.
const RULES: [(&str, &str); 16] = [
    (
        KEY_FILE,
        r#""(?:secretPhrase|secretSeed|privateKey)\\?"\s*:\s*\\?"(?:0x[0-9a-f]{64}|(?:[a-z]+ ){11})"#,
    ),
    (
        KEY_FILE,
        r"\$ANSIBLE_VAULT;\S+\s+[0-9a-f]{32}|\bgAAAAA[\w-]{80}",
    ),
    (KEY_FILE, r#""encoded"\s*:\s*"[\w+/]{100}"#),
    // The body may follow some headers, and its line ends may be escaped or quoted.
    (
        PRIVATE_KEY,
        r#"PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[nr]|["'+,]|[\w-]+: .*\n)*[A-Za-z0-9+/]{16}"#,
    ),
    (PRIVATE_KEY, r"\b0x(?:[0-9a-fA-F]{64}){1,2}\b"),
    (CLOUD_CREDENTIAL, r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b"),
    (CLOUD_CREDENTIAL, r"\b(?:AIza|ya29\.|dop_v1_)[\w-]{30,}"),
    (API_KEY, r"\bsk-(?:[\w-]*[-_])?[A-Za-z0-9]{16,}"),
    (API_KEY, r"\b(?:gh[oprsu]_|github_pat_|glpat-)[\w-]{20,}"),
    (
        API_KEY,
        r"\b(?:hf_|gsk_|xai-|npm_|[rs]k_live_)[A-Za-z0-9]{24,}",
    ),
    (API_KEY, r"\b(?:cpk_[\w.]{30,}|xox[abprs]-[\w-]{20,})"),
    (API_KEY, r"\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{16,}"),
    (API_KEY, r"\bBearer (?<value>[\w+/=.-]{20,})"),
    (
        API_KEY,
        r#"(?i)(?:key|secret|token|password|passwd|seed)\\?["']?\]?\s*(?::\s*str\s*=|[:=,])\s*\\?["']?(?<value>[\w+/=-]{20,})"#,
    ),
    (
        "a webhook's secret address",
        r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/[\w/-]{40,}",
    ),
    (
        "a password in an address",
        r"://[\w.%-]+:(?<value>[\w%+=-]{12,})@",
    ),
];

/// What people write in a key's place.
const PLACEHOLDERS: [&str; 3] = ["xxxxxxxx", "your_", "your-"];
/// Parts of the names under which an address carries its own permission.
const SECRET_PARAMETERS: [&str; 9] = [
    "token",
    "sig",
    "key",
    "secret",
    "pass",
    "pwd",
    "auth",
    "credential",
    "jwt",
];
/// Enough to say that a file is full of them.
const MOST_FINDS: usize = 20;

static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
    // Keys are ASCII, and patterns for ASCII alone are much quicker to build.
    let compile = |pattern| {
        let regex = RegexBuilder::new(pattern).unicode(false).build();
        regex.expect("the patterns are tested")
    };
    RULES.map(|(what, pattern)| (what, compile(pattern))).into()
});

#[derive(Debug, PartialEq)]
pub struct Secret {
    /// In words, such as "a recovery phrase".
    pub what: &'static str,
    pub line: usize,
}

/// The secrets in `text`, in order, and one for a line at most.
pub fn in_text(text: &str) -> Vec<Secret> {
    let mut finds = Vec::new();
    for (what, pattern) in PATTERNS.iter() {
        let real = pattern.captures_iter(text.as_bytes()).filter(|found| {
            let whole = text[found.get_match().range()].to_lowercase();
            let is_placeholder = PLACEHOLDERS.iter().any(|it| whole.contains(it));
            let value = found.name("value");
            !is_placeholder && value.is_none_or(|value| looks_random(&text[value.range()]))
        });
        let starts = real.map(|found| found.get_match().start());
        finds.extend(starts.take(MOST_FINDS).map(|start| (start, *what)));
    }
    finds.extend(recovery_phrases(text).map(|start| (start, "a recovery phrase")));

    let secret = |(start, what): (usize, _)| Secret {
        what,
        line: 1 + text[..start].matches('\n').count(),
    };
    let mut secrets: Vec<_> = finds.into_iter().map(secret).collect();
    secrets.sort_by_key(|secret| secret.line);
    secrets.dedup_by_key(|secret| secret.line);
    secrets.truncate(MOST_FINDS);
    secrets
}

/// What `address` gives away, if anything.
pub fn in_address(address: &str) -> Option<&'static str> {
    let url = Url::parse(address).ok()?;
    if !url.username().is_empty() || url.password().is_some() {
        return Some("a user name or a password");
    }

    let fragment = url.fragment().unwrap_or_default().as_bytes();
    let mut parameters = url
        .query_pairs()
        .chain(url::form_urlencoded::parse(fragment));
    let has_permission = parameters.any(|(name, value)| {
        let name = name.to_lowercase();
        !value.is_empty() && SECRET_PARAMETERS.iter().any(|part| name.contains(part))
    });
    if has_permission {
        return Some("a token or a signature");
    }
    in_text(address).first().map(|secret| secret.what)
}

/// Whether `value` mixes capitals, small letters and digits as a key does, and as a name, a number
/// or a path does not.
fn looks_random(value: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let runs = value.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    runs.filter(|run| run.len() >= 12).any(|run| {
        let stretches = run.chunk_by(|a, b| class(a) == class(b)).count();
        let has_digit = run.iter().any(u8::is_ascii_digit);
        // CamelCase changes often too, so without a digit it takes more.
        stretches * 100 >= run.len() * if has_digit { 30 } else { 50 }
    })
}

/// Where each BIP-39 phrase starts. People number its words, or give each a line, so only the words
/// are looked at. The checksum must be right, which keeps a mere list of common words out.
fn recovery_phrases(text: &str) -> impl Iterator<Item = usize> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\[nt]|([A-Za-z]+)").expect("the pattern is tested"));

    let mut run: Vec<(usize, String)> = Vec::new();
    let words = WORD.captures_iter(text.as_bytes());
    let starts = words.filter_map(move |found| {
        let found = found.get(1)?;
        let word = text[found.range()].to_lowercase();
        if Language::English.find_word(&word).is_none() {
            run.clear();
            return None;
        }
        run.push((found.start(), word));

        let mut endings = [24, 21, 18, 15, 12]
            .iter()
            .filter_map(|length| Some(&run[run.len().checked_sub(*length)?..]));
        let phrase = endings.find(|ending| {
            let words: Vec<_> = ending.iter().map(|(_, word)| word.as_str()).collect();
            Mnemonic::parse_in_normalized(Language::English, &words.join(" ")).is_ok()
        })?;
        let start = phrase[0].0;
        run.clear();
        Some(start)
    });
    starts.take(MOST_FINDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Substrate's public development phrase.
    const PHRASE: &str = "bottom drive obey lake curtain smoke basket hold race lonely fit walk";
    /// Made up. Each key is put together from it, so that other scanners leave this file alone.
    const RANDOM: &str = "q7Zk29xLm4Pw8RtY3vBn6HsJ1cDf5GaE0uXo7KiT";

    #[test]
    fn real_secrets_are_found_on_their_line() {
        let numbered = PHRASE.split(' ').zip(1..);
        let numbered: String = numbered.map(|(word, n)| format!("{n}. {word}\n")).collect();
        let hex = "9f".repeat(32);
        let pem = |kind: &str, gap: &str| format!("-----BEGIN {kind}-----{gap}MIIE{RANDOM}");

        for (text, what) in [
            (format!("export KEY=sk-or-v1-{hex}"), API_KEY),
            (format!("Use `sk-ant-api03-Ab_{RANDOM}-x`."), API_KEY),
            (format!("ghp_{RANDOM}"), API_KEY),
            (format!("hf_{RANDOM}"), API_KEY),
            (format!("cpk_{hex}.{hex}.{RANDOM}"), API_KEY),
            (format!("eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"), API_KEY),
            (format!("Authorization: Bearer {RANDOM}"), API_KEY),
            (format!("API_KEY: str = '{RANDOM}'"), API_KEY),
            (format!("os.getenv(\"MY_TOKEN\", \"{hex}\")"), API_KEY),
            (format!("aws_secret_access_key = a/{RANDOM}"), API_KEY),
            (format!("AccountKey={RANDOM}==;"), API_KEY),
            (
                format!("AKIA{:.16}", RANDOM.to_uppercase()),
                CLOUD_CREDENTIAL,
            ),
            (format!("AIza{RANDOM}"), CLOUD_CREDENTIAL),
            (pem("OPENSSH PRIVATE KEY", "\n"), PRIVATE_KEY),
            (pem("PRIVATE KEY", "\\n"), PRIVATE_KEY),
            (pem("RSA PRIVATE KEY", "\nProc-Type: 4,X\n\n"), PRIVATE_KEY),
            (format!("seed 0x{hex}"), PRIVATE_KEY),
            (format!("my words are {PHRASE} again"), "a recovery phrase"),
            (
                PHRASE.to_uppercase().replace(' ', ", "),
                "a recovery phrase",
            ),
            (numbered, "a recovery phrase"),
            (
                format!("postgres://me:{RANDOM}@db"),
                "a password in an address",
            ),
        ] {
            let found = in_text(&format!("# Notes:\n{text}\n"));
            assert_eq!(found.first(), Some(&Secret { what, line: 2 }), "{text}");
        }
    }

    #[test]
    fn every_key_file_that_is_text_is_found() {
        let wallets = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/wallets");
        let mut read = 0;
        for wallet in ["b6", "b11", "w4"] {
            for entry in std::fs::read_dir(format!("{wallets}/{wallet}/hotkeys")).unwrap() {
                let path = entry.unwrap().path();
                let is_public = path.extension().is_some();
                if !is_public && let Ok(text) = std::fs::read_to_string(&path) {
                    assert_eq!(in_text(&text)[0].what, KEY_FILE, "{path:?}");
                    read += 1;
                }
            }
        }
        assert!(read > 15);
    }

    #[test]
    fn talk_of_secrets_is_none() {
        for text in [
            "Never print an API key such as sk-... or sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxx.",
            "OPENAI_API_KEY=sk-your-key-0000000000000000",
            "Prefer an sk-learn-style-estimator-interface for the task-specific-model",
            "grep -rE 'AKIA[0-9A-Z]{16}|ghp_[A-Za-z0-9]{36}' .",
            "The file starts with -----BEGIN PRIVATE KEY----- and has mode 600.",
            "api_key = os.environ['OPENROUTER_API_KEY']; max_token = 100000000000000000000",
            "token = base64_decode_utf8_sha256_value(x)",
            "ssl_certificate_key = /etc/nginx/ssl/server2048key1/x.pem",
            "psql postgres://postgres:password@localhost/db",
            "Authorization: Bearer $OPENROUTER_API_KEY_FROM_ENV",
            &format!("sha256: {}", "9f".repeat(32)),
            &PHRASE.replace("walk", "wall"),
        ] {
            assert_eq!(in_text(text), [], "{text}");
        }
    }

    #[test]
    fn an_address_may_have_parameters_but_no_permission() {
        for (address, is_secret) in [
            ("https://a.io/p.json", false),
            ("https://a.io/p.json?raw=1&dl=1&v=2", false),
            ("https://a.io/keys/token.json", false),
            ("https://a.io/p.json?token=abc", true),
            ("https://a.io/p.json?sv=1&sig=abc", true),
            ("https://a.io/p.json?X-Amz-Signature=abc", true),
            ("https://a.io/p.json?api%5Fkey=abc", true),
            ("https://a.io/p.json#access_token=abc", true),
            ("https://me:pw@a.io/p.json", true),
            ("https://abc@a.io/p.json", true),
        ] {
            assert_eq!(in_address(address).is_some(), is_secret, "{address}");
        }
    }
}
