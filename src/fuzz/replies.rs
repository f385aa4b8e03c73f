//! What servers answer. Every reply comes from a recording, so no request leaves the process.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Map, Value, json};

use crate::api::hub;
use crate::http::{Http, Recording};
use crate::lenient::FromJson;
use crate::load::{self, Scope, Sources, Wanted};
use crate::soma::page::PageData;
use crate::soma::standings;
use crate::subnet::lookup::Who;
use crate::subnet::span::Span;
use crate::subnet::{bench, logs, miners, network, validators};
use crate::{pyjson, reports};

const BASE: &str = "http://api.invalid/";

/// Each line of the input is a path, a space, and the reply to it.
pub fn api(bytes: &[u8]) {
    let mut replies = Map::new();
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some((path, body)) = line.split_once(' ') else {
            continue;
        };
        if path.starts_with("api/") {
            let reply = json!({"text": {"status": 200, "body": body}});
            replies.insert(format!("{BASE}{path}"), reply);
        } else if let Ok(value) = pyjson::parse_value(body.as_bytes()) {
            read_as_records(&value);
        }
    }

    let recording = json!({
        "format": "trajrl-recording",
        "version": 1,
        "base_url": BASE,
        "now": "2026-09-21T12:00:00Z",
        "replies": replies,
    });
    let recording = Recording::parse(Path::new("fuzzed"), recording.to_string().into()).unwrap();
    let sources = Sources::new(
        Rc::new(Http::replay(recording)),
        BASE.parse().unwrap(),
        Ok(None),
        Default::default(),
    );

    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_time().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, make_reports(&sources));
}

/// A value that has been read must also be safe to compute with.
async fn make_reports(sources: &Sources) {
    let miner = Who::Uid(1);
    let span = Span::Epochs(2);

    let wanted = Wanted {
        window: Some((span, Scope::Scores)),
        ..Wanted::snapshot()
    };
    let subnet = load::subnet(sources, wanted).await;
    let _ = reports::snapshot::snapshot(&subnet, &Default::default());
    let _ = load::winners::with_packs(sources).await;
    if let Ok((subnet, dossier)) = load::miners::dossier(sources, miner).await {
        reports::miner::profile(&subnet, dossier);
    }
    if let Ok((subnet, hotkey, reply)) = load::scores::given_by(sources, None, span).await {
        let _ = reports::scores::scores(&subnet, &hotkey, reply);
    }
}

/// Those that no report above asks for. A line whose path is not the API's holds one.
fn read_as_records(value: &Value) {
    let _ = bench::Bench::from_json(value);
    let _ = bench::MinerBench::from_json(value);
    let _ = hub::Skill::from_json(value);
    let _ = logs::LogEntry::from_json(value);
    let _ = miners::PackRecord::from_json(value);
    let _ = network::Nodes::from_json(value);
    let _ = network::Prices::from_json(value);
    let _ = network::Stats::from_json(value);
    let _ = validators::CycleProgress::from_json(value);
    let _ = validators::ScoreEntry::from_json(value);
    let _ = validators::ScoreEvent::from_json(value);
}

/// The input is a page, and also the data in one.
pub fn soma_page(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let holding_it = format!("<script>self.__next_f.push([1,{}])</script>", json!(text));

    for page in [PageData::new(&text), PageData::new(&holding_it)] {
        let _ = page.rounds();
        let entrants = page.entrants().unwrap_or_default();
        let summary = standings::summary(&entrants);
        assert_eq!(summary.miners, standings::rank(entrants).len());
    }
}
