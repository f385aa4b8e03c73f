//! Mutation fuzzing of every parser that we wrote. None may panic, and some must keep a promise as
//! well.
//!
//! Each runs a few thousand seeded cases; `TRAJRL_FUZZ_SECONDS=120 cargo test --lib fuzz` goes on
//! with fresh ones. An input that finds a fault belongs among the seeds.

use std::io::{Read, Write};
use std::panic::{RefUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{Config, TestRunner};

use crate::archive::pattern::{Excerpt, Pattern, PatternOptions};
use crate::archive::search::{self, GrepQuery};
use crate::archive::selection::FileSelection;
use crate::archive::{LogText, cycle, evaluation};
use crate::chain::commitments::{Content, PackCommitment};
use crate::http::{Http, Limit, Recording};
use crate::pack::{Pack, check};
use crate::soma::page::PageData;
use crate::wallet::KeyFile;
use crate::{soma, time, yaml};

const FEWEST_CASES: usize = 2000;

/// Text that means something to at least one of the parsers.
const WORDS: &[&str] = &[
    "\"",
    "\\",
    "\\ud800",
    "\\udc00",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "null",
    "NaN",
    "-",
    "0",
    "1e308",
    "-1",
    "99999999999999999999",
    "é",
    "🚀",
    "\0",
    "\n",
    "\r",
    "\u{feff}",
    " | ",
    "../",
    "/",
    "=",
    "$",
    ".",
    "9999",
    "-009999",
    "+23:59",
    "0x",
    "$D",
];

/// Runs `target` on each seed, and then on mutations of them.
fn fuzz(seeds: &[&[u8]], target: impl Fn(&[u8]) + RefUnwindSafe) {
    let (config, seconds) = match std::env::var("TRAJRL_FUZZ_SECONDS") {
        Ok(seconds) => (Config::default(), seconds.parse().unwrap()),
        Err(_) => (crate::seeded(), 0),
    };
    let deadline = Instant::now() + Duration::from_secs(seconds);
    let mut mutator = Mutator {
        runner: TestRunner::new(config),
        seeds,
    };

    let mut case = 0;
    while case < FEWEST_CASES || Instant::now() < deadline {
        let mut input = seeds[case % seeds.len()].to_vec();
        if case >= seeds.len() {
            mutator.mutate(&mut input);
        }

        let outcome = catch_unwind(|| target(&input));
        assert!(outcome.is_ok(), "on b\"{}\"", input.escape_ascii());
        case += 1;
    }
}

struct Mutator<'a> {
    runner: TestRunner,
    seeds: &'a [&'a [u8]],
}

impl Mutator<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.runner.rng().next_u32() as usize % limit
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Replaces one to four stretches of `input`.
    fn mutate(&mut self, input: &mut Vec<u8>) {
        for _ in 0..=self.below(4) {
            let start = self.below(input.len() + 1);
            let end = input.len().min(start + self.one_of(&[0, 1, 1, 8, 200]));
            input.splice(start..end, self.replacement());
        }
    }

    /// Nothing, any byte, a telling word, or a piece of a seed.
    fn replacement(&mut self) -> Vec<u8> {
        match self.below(4) {
            0 => Vec::new(),
            1 => vec![self.below(256) as u8],
            2 => self.one_of(WORDS).into(),
            _ => {
                let donor = self.one_of(self.seeds);
                let rest = &donor[self.below(donor.len())..];
                rest[..rest.len().min(self.below(64))].to_vec()
            }
        }
    }
}

fn tar_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, name, *content).unwrap();
    }
    builder.into_inner().unwrap()
}

#[test]
fn python_policies() {
    let program = b"import a.b\nfrom . import c as d\nasync def f(x, *y):\n  global z\n  \
        try: [await i for i in f'{x!r:{y}}']\n  except* E: r['model'] = lambda: (yield)\n";

    fuzz(&[program], |bytes| {
        let text = String::from_utf8_lossy(bytes).into_owned();
        let pack = Pack::of_files(&[("policy.py".to_owned(), text)].into());
        for problem in check::problems(&pack, &[]) {
            assert!(!problem.message.contains("the parser failed"));
        }
    });
}

#[test]
fn canonical_json() {
    let pack = br#"{"schema_version": 1, "files": {"SKILL.md": "a\ud83d\ude80 sk-x",
        "policy.json": "{\"kind\": \"advisers\", \"advisers\": [\"x\"]}"}}"#;
    let values = br#"[1.5e-7, -0, 12345678901234567890, NaN, -Infinity, {"\u00e9": [true, null]}]"#;

    fuzz(&[pack, values], |bytes| {
        let Ok(text) = crate::text::decode(bytes) else {
            return;
        };
        let Ok(pack) = Pack::parse(&text) else {
            return;
        };

        let again = Pack::parse(pack.canonical()).unwrap();
        assert_eq!(again.canonical(), pack.canonical());
        check::problems(&pack, &[]);
    });
}

#[test]
fn key_files() {
    let files = [
        "w4/hotkeys/uri",
        "w4/hotkeys/ed25519-uri",
        "w4/coldkey",
        "w4/hotkeys/ansible",
        "b6/hotkeys/fernet",
        "b6-bare/coldkeypub.txt",
    ];
    let wallets = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/wallets");
    let seeds = files.map(|file| std::fs::read(wallets.join(file)).unwrap());

    fuzz(&seeds.each_ref().map(Vec::as_slice), |bytes| {
        // Opening an encrypted file takes seconds, by design.
        if let Ok(file) = KeyFile::parse(Path::new("absent"), bytes)
            && !file.is_encrypted()
            && let Ok(Some(key)) = file.open("")
        {
            assert!(
                file.stated_address()
                    .is_none_or(|stated| stated == key.address())
            );
        }
    });
}

#[test]
fn yaml_files() {
    let seeds: [&[u8]; 2] = [
        b"a: &x [1, {b: ~}]\n<<: {c: *x}\n? d\n: !!str 2\n",
        b"a: >\n  b\n\n  c\nd:\n  - 'e''f' # g\n  - \"h\\u00e9\"\n",
    ];
    fuzz(&seeds, |bytes| {
        if let Ok(file) = yaml::read(&String::from_utf8_lossy(bytes)) {
            let again = yaml::read(&yaml::write(&file.mapping)).unwrap();
            assert!(again.is_ordinary && again.mapping == file.mapping);
        }
    });
}

#[test]
fn cycle_logs() {
    let lines = [
        "Window 1: CONSENSUS RESULTS — 2 miners",
        "Burn fraction: 50% to owner UID 74",
        "Winner: 5Fexampl (UID 12, score=0.7420, weight=0.5000)",
        "  Owner UID 74: weight=0.5000 (burn)",
        "  Miner 12 (5Fexampl): weight=0.5, cost=$0.03, gate=PASS, score=1.0 <- WINNER",
        "[winner=5Fexampl UID 12] set_weights OK — success=True",
    ];
    let log = lines
        .map(|line| format!("2026-03-26 06:14:02,118 | INFO | v | {line}\n"))
        .concat();

    fuzz(&[log.as_bytes()], |bytes| {
        let text = LogText::read(&tar_of(&[("validator.log", bytes)])[..]).unwrap();
        assert_eq!(text.to_string(), String::from_utf8_lossy(bytes));
        cycle::weights(&text);
        text.warnings().unwrap();
    });
}

#[test]
fn causes_and_searches() {
    let log = [
        "[e62f] session start (scenarios=['a', 'b'])",
        "[e62f] a starting (image=x)",
        "[e62f] a agent produced no output at /app/é",
        "Verifier verifier_e62f_ep0 timed out after 9s, killing",
    ];
    let log = log
        .map(|line| format!("2026 | WARNING | v | {line}\n"))
        .concat();
    let output = "E   File \"/app/é.py\", line 2\nE   SyntaxError: €\n";
    let query = GrepQuery {
        pattern: Pattern::new(&[r"\w*|(?-u:\xa9)".into()], PatternOptions::default()).unwrap(),
        selection: FileSelection::new(&["*"], None).unwrap(),
        context: 1,
        max_matches: 3,
    };

    fuzz(&[log.as_bytes(), output.as_bytes()], |bytes| {
        let verifier = "episodes/scenario_a/verifier_stdout.txt";
        let archive = tar_of(&[("validator.log", bytes), (verifier, bytes)]);
        evaluation::read(&archive[..]).unwrap();

        let found = search::search(&archive[..], &query);
        assert!(found.failure.is_none());
        for line in found.files.iter().flat_map(|file| &file.lines) {
            let Excerpt { text, matches, .. } = &line.excerpt;
            assert!(
                matches
                    .iter()
                    .all(|range| text.get(range.clone()).is_some())
            );
        }
    });
}

#[test]
fn archives() {
    let report = br#"{"quality": 1, "criteria": {"a": 1},
        "ctrf": {"results": {"tests": [{"status": "failed", "trace": "E x"}]}}}"#;
    let long_name = format!("episodes/scenario_{}/evaluation.json", "x".repeat(100));
    let plain = tar_of(&[
        ("metadata.json", b"{}"),
        (&long_name, report),
        ("a_calls.jsonl", b"{}\n"),
    ]);
    let mut packed = Vec::new();
    flate2::read::GzEncoder::new(&plain[..], flate2::Compression::fast())
        .read_to_end(&mut packed)
        .unwrap();

    fuzz(&[&plain, &packed, report], |bytes| {
        let holding_it = tar_of(&[("episodes/e/evaluation.json", bytes)]);
        for archive in [with_right_checksums(bytes), holding_it] {
            let Ok(evaluation) = evaluation::read(archive.as_slice()) else {
                continue;
            };
            for member in evaluation.members {
                assert!(!member.name.starts_with('/'));
                assert!(member.name.split('/').all(|part| part != ".."));
            }
        }
    });
}

/// A header with a wrong checksum is refused at once, which would hide whatever else is wrong with
/// it.
fn with_right_checksums(archive: &[u8]) -> Vec<u8> {
    let mut archive = archive.to_vec();
    for block in archive.chunks_exact_mut(512) {
        if block[257..262] == *b"ustar" {
            block[148..156].fill(b' ');
            let sum: u32 = block.iter().map(|&byte| u32::from(byte)).sum();
            write!(&mut block[148..156], "{sum:07o}\0").unwrap();
        }
    }
    archive
}

#[test]
fn commitments() {
    fuzz(
        &[
            format!("{}|https://a.example/p", "ab".repeat(32)).as_bytes(),
            b"consensus:1|2|x",
            format!("{}|http://", "a".repeat(128)).as_bytes(),
        ],
        |bytes| {
            let content = Content::of_fields(&[("Raw9".to_owned(), bytes.to_vec())]);
            let text = String::from_utf8_lossy(bytes);
            if let Some((hash, url)) = text
                .split_once('|')
                .filter(|(hash, url)| PackCommitment::new(hash, url).is_ok())
            {
                assert_eq!(
                    (content.pack_hash.as_deref(), content.pack_url.as_deref()),
                    (Some(hash), Some(url))
                );
            }
        },
    );
}

#[test]
fn timestamps() {
    let seeds: [&[u8]; 5] = [
        b"2026-07-21T06:53:14.510Z",
        b"2026-03-24 06:00:12.123456+00",
        b"9999-12-30 22:00",
        b"-009999-01-03",
        b"Tue, 01 Jan 2019 00:00:00 GMT",
    ];

    fuzz(&seeds, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        if let Some(at) = time::parse(&text).or(time::parse_http(&text)) {
            assert_eq!(time::parse(&at.to_string()), Some(at));
            assert!(
                !time::relative(time::shift(at, 1e12), at).is_empty()
                    && !time::to_minute(at).is_empty()
            );
        }
    });
}

#[test]
fn recordings() {
    fuzz(
        &[include_bytes!("../tests/data/recording-v1.json")],
        |bytes| {
            let Ok(recording) = Recording::parse(Path::new("fuzzed"), bytes.to_vec()) else {
                return;
            };
            let Ok(base) = recording.base_url() else {
                return;
            };
            let http = Http::replay(recording);
            for path in ["/api/validators", "/api/stats", "/storage/log"] {
                if let Ok(url) = base.join(path) {
                    let reply = http.get(&url, Limit::API_REPLY);
                    assert!(futures_util::FutureExt::now_or_never(reply).is_some());
                }
            }
        },
    );
}

#[test]
fn soma_pages() {
    let data = r#"5:{"competitions":[{"competition_id":1,"upload_end":"$D2026-07-01"}],
        "miners":[{"hotkey":"A","score":1,
        "screener":{"stage1":{"score":2}},"category_scores":{"a":1},
        "partial_scores":[{"compression_ratio":0.2,"score":1}]}]}"#;
    let push = |data: &str| {
        format!(
            "<script>self.__next_f.push([1,{}])</script>",
            serde_json::json!(data)
        )
    };

    fuzz(&[data.as_bytes(), push(data).as_bytes()], |bytes| {
        let text = String::from_utf8_lossy(bytes);
        for page in [PageData::new(&text), PageData::new(&push(&text))] {
            let entries = page.rounds().and(page.entrants()).unwrap_or_default();
            assert_eq!(
                soma::standings::summary(&entries).miners,
                soma::standings::rank(entries).len()
            );
        }
    });
}
