//! The data that SOMA's dashboard page carries for its own scripts. It is no API: any of it can change without notice.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::{Error, Result};
use crate::lenient::{FromJson, number};

const PUSH: &str = "self.__next_f.push(";
/// A key also turns up in other places, such as counts. A page that is all such places is not searched to its end.
const MOST_TRIES: usize = 32;

#[derive(Clone, Serialize)]
pub struct Round {
    pub id: u64,
    pub name: Option<String>,
    pub kind: Option<String>,
    pub state: Option<String>,
    pub is_active: Option<bool>,
    pub upload_start: Option<Timestamp>,
    pub upload_end: Option<Timestamp>,
    pub evaluation_end: Option<Timestamp>,
}

pub struct Entry {
    pub hotkey: String,
    pub status: Option<String>,
    pub screener_score: Option<f64>,
    pub screener_passed: Option<bool>,
    pub score: Option<f64>,
    /// By compression ratio or by category.
    pub scores: Vec<(String, Option<f64>)>,
    pub last_submit: Option<Timestamp>,
}

/// The page's data: the strings that its scripts push, joined.
pub struct Page(String);

fn first<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::Deserializer::from_str(text)
        .into_iter()
        .next()?
        .ok()
}

fn read<T: FromJson + Default>(value: &Value) -> T {
    // React marks a date with `$D`, and an absent value as `$undefined`.
    match value.as_str() {
        Some("$undefined") => T::default(),
        Some(marked) if marked.starts_with("$D") => {
            T::from_json(&marked[2..].into()).unwrap_or_default()
        }
        _ => T::from_json(value).unwrap_or_default(),
    }
}

impl Page {
    pub fn new(html: &str) -> Self {
        let pushed = html.match_indices(PUSH).filter_map(|(start, _)| {
            let arguments = html[start + PUSH.len()..]
                .trim_start()
                .strip_prefix('[')?
                .trim_start()
                .strip_prefix('1')?;
            first::<String>(arguments.trim_start().strip_prefix(',')?)
        });
        Self(pushed.collect())
    }

    /// The first list after one of `keys` that has rows we understand; else an empty one, if there are only such.
    fn list<T>(
        &self,
        keys: &[&str],
        what: &str,
        understand: impl Fn(&Value) -> Option<T>,
    ) -> Result<Vec<T>> {
        let (mut has_empty, mut has_strange) = (false, false);
        for key in keys.iter().map(|key| format!("\"{key}\":")) {
            let values = self
                .0
                .match_indices(&key)
                .map(|(start, _)| self.0[start + key.len()..].trim_start());
            for rows in values
                .filter(|value| value.starts_with('['))
                .take(MOST_TRIES)
                .map(first::<Vec<&RawValue>>)
            {
                // One row at a time, as a parsed row takes many times its size.
                let understood: Vec<T> = rows
                    .iter()
                    .flatten()
                    .filter_map(|row| understand(&first(row.get())?))
                    .collect();
                match rows {
                    _ if !understood.is_empty() => return Ok(understood),
                    Some(rows) if rows.is_empty() => has_empty = true,
                    _ => has_strange = true,
                }
            }
        }
        if has_empty && !has_strange {
            return Ok(Vec::new());
        }
        Err(Error::unavailable(format!(
            "the layout of SOMA's dashboard is not recognised: it has no list of {what} that we can read"
        ))
        .hint("open the dashboard in a browser; if it works there, trajrl needs an update"))
    }

    /// Newest first.
    pub fn rounds(&self) -> Result<Vec<Round>> {
        let mut rounds = self.list(&["competitions"], "rounds", |row| {
            Some(Round {
                id: read::<Option<u64>>(&row["competition_id"])?,
                name: read(&row["competition_name"]),
                kind: read(&row["competition_type"]),
                state: read(&row["state"]),
                is_active: read(&row["is_active"]),
                upload_start: read(&row["upload_start"]),
                upload_end: read(&row["upload_end"]),
                evaluation_end: read(&row["evaluation_end"]),
            })
        })?;
        rounds.sort_by_key(|round| std::cmp::Reverse(round.id));
        Ok(rounds)
    }

    pub fn entries(&self) -> Result<Vec<Entry>> {
        self.list(&["sweMiners", "miners"], "miners", |row| {
            let own = if row["miner"].is_object() {
                &row["miner"]
            } else {
                row
            };
            let screener = &own["screener"];
            let stages = [&screener["stage2"], &screener["stage1"], own];
            let categories = own["category_scores"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, score)| (name.clone(), number(score)));
            let ratios = own["partial_scores"].as_array().into_iter().flatten();
            let ratios = ratios.filter_map(|part| {
                Some((
                    number(&part["compression_ratio"])?.to_string(),
                    number(&part["score"]),
                ))
            });
            Some(Entry {
                hotkey: read::<Option<String>>(&own["hotkey"])?,
                status: read(&row["status"]),
                screener_score: number(&own["screener_score"])
                    .or_else(|| stages[..2].iter().find_map(|stage| number(&stage["score"]))),
                screener_passed: stages
                    .iter()
                    .find_map(|stage| read(&stage["screener_passed"])),
                score: number(&own["score"]).or(number(&own["total_score"])),
                scores: categories.chain(ratios).collect(),
                last_submit: read(&row["last_submit"]),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn rows_survive_any_text_and_any_split_into_scripts(
            rows in prop::collection::vec(("5\\PC{0,12}|5\"miners\":\\[\\]\\\\</script>", -400..400_i32), 0..8),
            piece in 1..90_usize,
        ) {
            let miners: Vec<_> = rows.iter().map(|(hotkey, score)| json!({"hotkey": hotkey, "total_score": score})).collect();
            let data: Vec<char> = format!("1:I[\"x\"]\n5:{}", json!({"summary": {"miners": 3}, "miners": [], "sweMiners": miners})).chars().collect();
            let script = |chars: &[char]| format!("<script>{PUSH}[1,{}])</script>", json!(String::from_iter(chars)));
            let html = format!("<script>{PUSH}[0])</script>{}", data.chunks(piece).map(script).collect::<String>());
            let read: Vec<_> = Page::new(&html).entries().unwrap().into_iter().map(|entry| (entry.hotkey, entry.score.unwrap() as i32)).collect();
            prop_assert_eq!(read, rows);
        }

        #[test]
        fn a_page_cut_anywhere_is_never_an_empty_round(length in 0..70_usize) {
            let data = r#"{"sweMiners":[{"hotkey":"5A","total_score":1},{"hotkey":"5B","total_score":2}]}"#;
            let html = format!("{PUSH}[1,{}])", json!(data[..length]));
            prop_assert!(Page::new(&html).entries().is_err());
        }
    }
}
