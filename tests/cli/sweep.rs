//! Every report of ours, with each endpoint that it reads spoilt in each way.
//!
//! The result must be unchanged, fail, say what is missing or doubtful, or differ only by values
//! that have become unknown. And the next run on a healthy server, with the same cache, is right.
//!
//! A few fields are nulled for each endpoint, chosen by a seed. `TRAJRL_SWEEP_ALL=1` nulls them
//! all.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::sync::{Arc, Mutex};

use sha2::{Digest, Sha256};

use crate::support::healthy;
use crate::support::*;

const SEED: &str = "11";
const FIELDS_NULLED: usize = 2;

/// Faults that cannot be told from the truth: part of a path, the fault, and why.
const EXCEPTIONS: &[(&str, &str, &str)] = &[
    ("eval-logs", "EmptyLists", "validators need not upload logs"),
    (
        "challenge/state",
        "EmptyLists",
        "every epoch starts with no vote",
    ),
    (
        "miners/",
        "EmptyLists",
        "a miner need not have submitted lately",
    ),
    ("miners/", "recentSubmissions", "the same"),
    (
        "epoch/",
        "cost_usd",
        "a scenario that crashed has no cost, and sums are of those known",
    ),
    ("epoch/", "judge", "it holds only the cost"),
    (
        "epoch/",
        "winner_score",
        "it is null against an empty seat, and stays unknown in the cache",
    ),
];

#[derive(Clone, Debug)]
enum Fault {
    Error,
    EmptyLists,
    Fallback,
    RepeatedRows,
    /// The keys that lead to it, through any lists.
    Null(Vec<String>),
}

impl Fault {
    fn name(&self) -> String {
        match self {
            Self::Null(keys) => keys.last().unwrap().clone(),
            other => format!("{other:?}"),
        }
    }

    fn spoil(&self, answer: Answer) -> Answer {
        let lists = |reply: &mut Value, change: fn(&mut Vec<Value>)| {
            let members = reply.as_object_mut().unwrap().values_mut();
            members.filter_map(Value::as_array_mut).for_each(change);
        };
        match self {
            Self::Error => Answer::new(403, ""),
            Self::EmptyLists => answer.edited(|reply| lists(reply, Vec::clear)),
            Self::RepeatedRows => {
                answer.edited(|reply| lists(reply, |rows| rows.extend(rows.clone())))
            }
            Self::Null(keys) => answer.edited(|reply| null(reply, keys)),
            Self::Fallback => answer.edited(|reply| {
                for member in reply.as_object_mut().unwrap().values_mut() {
                    *member = if member.is_array() {
                        json!([])
                    } else {
                        Value::Null
                    };
                }
                reply["message"] = json!("Database unavailable");
            }),
        }
    }
}

fn null(value: &mut Value, keys: &[String]) {
    match (value, keys) {
        (value, []) => *value = Value::Null,
        (Value::Array(rows), _) => rows.iter_mut().for_each(|row| null(row, keys)),
        (value, [key, rest @ ..]) => value
            .get_mut(key)
            .into_iter()
            .for_each(|member| null(member, rest)),
    }
}

fn collect_fields(value: &Value, above: &[String], fields: &mut BTreeSet<Vec<String>>) {
    match value {
        Value::Array(rows) => rows
            .iter()
            .for_each(|row| collect_fields(row, above, fields)),
        Value::Object(members) => {
            for (key, member) in members.iter().filter(|(_, member)| !member.is_null()) {
                let keys = [above, std::slice::from_ref(key)].concat();
                collect_fields(member, &keys, fields);
                fields.insert(keys);
            }
        }
        _ => {}
    }
}

fn faults_for(reply: Option<&Value>, context: &str) -> Vec<Fault> {
    let Some(reply) = reply else {
        return vec![Fault::Error];
    };

    let mut fields = BTreeSet::new();
    collect_fields(reply, &[], &mut fields);
    let mut fields = Vec::from_iter(fields);
    fields.sort_by_cached_key(|keys| Sha256::digest(format!("{SEED} {context} {keys:?}")));
    if std::env::var_os("TRAJRL_SWEEP_ALL").is_none() {
        fields.truncate(FIELDS_NULLED);
    }

    let kinds = [
        Fault::Error,
        Fault::EmptyLists,
        Fault::Fallback,
        Fault::RepeatedRows,
    ];
    kinds
        .into_iter()
        .chain(fields.into_iter().map(Fault::Null))
        .collect()
}

/// The document, without the times that are counted from the moment of the run.
fn outcome(user: &User, line: &str) -> Value {
    fn forget_clock(value: &mut Value) {
        match value {
            Value::Array(rows) => rows.iter_mut().for_each(forget_clock),
            Value::Object(members) => {
                members.retain(|key, _| key != "eta" && key != "at");
                members.values_mut().for_each(forget_clock);
            }
            _ => {}
        }
    }

    let run = user.run(line);
    let mut document = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:#?}"));
    forget_clock(&mut document);
    document
}

/// The name and content of every file in the user's home, where the cache is.
fn cached(user: &User) -> BTreeSet<(OsString, Vec<u8>)> {
    let mut files = BTreeSet::new();
    let mut folders = vec![user.path("")];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            if entry.path().is_dir() {
                folders.push(entry.path());
            } else {
                files.insert((entry.file_name(), fs::read(entry.path()).unwrap()));
            }
        }
    }
    files
}

/// Where `spoilt` first states something that `healthy` does not.
fn first_falsehood(healthy: &Value, spoilt: &Value) -> Option<String> {
    match (healthy, spoilt) {
        (_, Value::Null) => None,
        (Value::Object(truth), Value::Object(members)) => {
            members.iter().find_map(|(key, member)| {
                let place = first_falsehood(truth.get(key).unwrap_or(&Value::Null), member)?;
                Some(format!(".{key}{place}"))
            })
        }
        (Value::Array(truth), Value::Array(rows)) if truth.len() == rows.len() => truth
            .iter()
            .zip(rows)
            .find_map(|(truth, row)| first_falsehood(truth, row)),
        _ => (healthy != spoilt).then(|| {
            format!(
                ": {:.80} became {:.80}",
                healthy.to_string(),
                spoilt.to_string()
            )
        }),
    }
}

fn admits_doubt(document: &Value) -> bool {
    let has_some = |key: &str| {
        document[key]
            .as_array()
            .is_some_and(|rows| !rows.is_empty())
    };
    let has_unknown_check = document["checks"].to_string().contains(r#""unknown""#);
    document["error"].is_string()
        || has_some("missing")
        || has_some("warnings")
        || has_some("notes")
        || has_unknown_check
}

/// Each path that `line` reads, with its healthy reply. Of the epochs, the first and last will do.
fn endpoints(server: &Server, line: &str) -> Vec<(String, Option<Value>)> {
    let paths: BTreeSet<_> = server
        .requests("/")
        .iter()
        .map(|request| request.path().to_owned())
        .collect();
    let is_telling =
        |path: &String| !path.contains("/epoch/") || path.ends_with("/20") || path.ends_with("/31");

    let mut endpoints = Vec::new();
    for path in paths.into_iter().filter(is_telling) {
        let seen = Arc::new(Mutex::new(None));
        let keeper = seen.clone();
        server.tamper(&path, move |answer| {
            let mut seen = keeper.lock().unwrap();
            // Of several replies to one path, the longest has the most fields.
            let length =
                |reply: &Option<Value>| reply.as_ref().map(|reply| reply.to_string().len());
            if length(&answer.document()) > length(&seen) {
                *seen = answer.document();
            }
            answer
        });
        User::of(server).run(line);
        endpoints.push((path, seen.lock().unwrap().clone()));
    }
    server.stop_tampering();
    endpoints
}

fn sweep(line: &str) {
    let server = healthy::server();
    let first_user = User::of(&server);
    let healthy = outcome(&first_user, line);
    let soundly_cached = cached(&first_user);
    assert_eq!(outcome(&first_user, line), healthy);
    assert!(!admits_doubt(&healthy), "{healthy:#}");

    let mut falsehoods = Vec::new();
    for (path, reply) in endpoints(&server, line) {
        for fault in faults_for(reply.as_ref(), &format!("{line} {path}")) {
            let name = fault.name();
            let user = User::of(&server);
            server.tamper(&path, move |answer| fault.spoil(answer));
            let spoilt = outcome(&user, line);
            server.stop_tampering();

            if EXCEPTIONS
                .iter()
                .any(|(part, fault, _)| path.contains(part) && name == *fault)
            {
                continue;
            }
            if let Some(place) =
                first_falsehood(&healthy, &spoilt).filter(|_| !admits_doubt(&spoilt))
            {
                falsehoods.push(format!("{path:.24} {name}: {place}"));
            }
            // Only what a healthy run would not have kept can make the next run differ.
            let is_cache_sound = cached(&user).is_subset(&soundly_cached);
            if !is_cache_sound && outcome(&user, line) != healthy {
                falsehoods.push(format!("{path:.24} {name}: the next run is wrong too"));
            }
        }
    }
    assert!(
        falsehoods.is_empty(),
        "`{line}`:\n{}",
        falsehoods.join("\n")
    );
}

macro_rules! sweeps {
    ($($name:ident: $line:literal,)*) => {$(
        #[test]
        fn $name() {
            sweep($line);
        }
    )*};
}

sweeps! {
    status: "status",
    analyze: "analyze --deep --logs",
    analyze_a_validator: "analyze 0",
    audit: "audit",
    validator: "validator 0",
    target: "target 9",
    position: "position 8 9",
    explain: "explain 8",
    compare: "compare 8",
    epochs: "epochs --limit 12",
    trend: "trend",
    epochs_of_a_miner: "epochs --miner 7",
    matrix: "matrix",
    backing: "backing",
    scores: "scores 0",
    miner: "miner 8",
    challenge: "challenge",
    watch: "watch 9 --once",
}
