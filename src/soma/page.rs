//! The data that SOMA's dashboard page carries for its own scripts. It is no API: any of it can
//! change without notice.

use std::cmp::Reverse;

use jiff::Timestamp;
use memchr::memmem;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::lenient::{FromJson, number};
use crate::schema::Time;

const PUSH: &str = "self.__next_f.push(";
/// A key also turns up in other places, such as counts. A page that is all such places is not
/// searched to its end.
const MOST_TRIES: usize = 32;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Round {
    /// The competition's id. It is not the number in the round's name.
    pub id: u64,
    /// The round's name, such as `CoT-Compression-4`.
    pub name: Option<String>,
    /// The kind of competition, such as `compression` or `swe`.
    pub kind: Option<String>,
    /// The round's phase, such as `upload`, `evaluation` or `finished`.
    pub state: Option<String>,
    /// Whether the dashboard marks the round as active.
    pub is_active: Option<bool>,
    /// When uploads open.
    #[schemars(with = "Option<Time>")]
    pub upload_start: Option<Timestamp>,
    /// When uploads close.
    #[schemars(with = "Option<Time>")]
    pub upload_end: Option<Timestamp>,
    /// When the evaluation ends.
    #[schemars(with = "Option<Time>")]
    pub evaluation_end: Option<Timestamp>,
}

/// One miner's entry in a round.
pub struct Entrant {
    pub hotkey: String,
    pub status: Option<String>,
    pub screener_score: Option<f64>,
    pub screener_passed: Option<bool>,
    /// Whether the screener's score is of a stage that has no verdict yet. Runs that are still
    /// ungraded count against such a score.
    pub screener_undecided: bool,
    pub score: Option<f64>,
    /// By compression ratio or by category.
    pub scores: Vec<(String, Option<f64>)>,
    pub last_submit: Option<Timestamp>,
}

/// The page's data: the strings that its scripts push, joined.
pub struct PageData(String);

impl PageData {
    pub fn new(html: &str) -> Self {
        let calls = memmem::find_iter(html.as_bytes(), PUSH);
        let pushed = calls.filter_map(|start| pushed_text(&html[start + PUSH.len()..]));
        Self(pushed.collect())
    }

    /// Newest first.
    pub fn rounds(&self) -> Result<Vec<Round>> {
        let mut rounds = self.list(&["competitions"], "rounds", Round::from_row)?;
        rounds.sort_by_key(|round| Reverse(round.id));
        Ok(rounds)
    }

    pub fn entrants(&self) -> Result<Vec<Entrant>> {
        // Other tables on the page have `rows` too, so an empty one of those says nothing.
        let october = self.list(&["rows"], "miners", Entrant::from_row_of_october);
        match october {
            Ok(entrants) if !entrants.is_empty() => Ok(entrants),
            _ => self.list(&["sweMiners", "miners"], "miners", Entrant::from_row),
        }
    }

    /// The first list after one of `keys` that has rows we understand; else an empty one, if there
    /// are only such.
    fn list<T>(
        &self,
        keys: &[&str],
        what: &str,
        understand: fn(&Value) -> Option<T>,
    ) -> Result<Vec<T>> {
        let mut has_empty = false;
        let mut has_strange = false;

        for text in keys.iter().flat_map(|key| self.lists_after(key)) {
            let (mut count, mut understood) = (0, Vec::new());
            let ending = each_row(text, |row| {
                count += 1;
                understood.extend(understand(row));
            });

            match ending {
                Some(()) if !understood.is_empty() => return Ok(understood),
                Some(()) if count == 0 => has_empty = true,
                _ => has_strange = true,
            }
        }

        if has_empty && !has_strange {
            return Ok(Vec::new());
        }
        let message = format!(
            "the layout of SOMA's dashboard is not recognised: it has no list of {what} that we \
             can read"
        );
        Err(Error::unavailable(message)
            .hint("open the dashboard in a browser; if it works there, trajrl needs an update"))
    }

    /// The data from each place where `key` has a list for its value.
    fn lists_after(&self, key: &str) -> Vec<&str> {
        let label = format!("\"{key}\":");
        memmem::find_iter(self.0.as_bytes(), &label)
            .map(|start| self.0[start + label.len()..].trim_start())
            .filter(|value| value.starts_with('['))
            .take(MOST_TRIES)
            .collect()
    }
}

impl Round {
    fn from_row(row: &Value) -> Option<Self> {
        Some(Self {
            id: read(&row["competition_id"])?,
            name: read(&row["competition_name"]),
            kind: read(&row["competition_type"]),
            state: read(&row["state"]),
            is_active: read(&row["is_active"]),
            upload_start: read(&row["upload_start"]),
            upload_end: read(&row["upload_end"]),
            evaluation_end: read(&row["evaluation_end"]),
        })
    }
}

impl Entrant {
    fn from_row(row: &Value) -> Option<Self> {
        // Some layouts nest the miner's own figures, and others are flat.
        let miner = if row["miner"].is_object() {
            &row["miner"]
        } else {
            row
        };

        let screening = Screening::of(miner);

        Some(Self {
            hotkey: read(&miner["hotkey"])?,
            status: read(&row["status"]),
            screener_score: screening.score,
            screener_passed: screening.passed,
            screener_undecided: screening.is_undecided,
            score: number(&miner["score"]).or(number(&miner["total_score"])),
            scores: partial_scores(miner),
            last_submit: read(&row["last_submit"]),
        })
    }

    /// In the layout of October 2026, a stage that is running has -1 or 0 for "no score yet".
    fn from_row_of_october(row: &Value) -> Option<Self> {
        row.get("overall").or(row.get("stage1"))?;
        let verdict = |stage: &str| read::<String>(&row[stage]["verdict"]);
        let is_running = verdict("stage2").as_deref() == Some("running");
        let score =
            |value: &Value| number(value).filter(|it| !is_running || ![-1.0, 0.0].contains(it));

        let has_begun =
            |stage: &&str| verdict(stage).is_some() || number(&row[*stage]["score"]).is_some();
        let passed = |stage: &str| match verdict(stage)?.as_str() {
            "pass" | "passed" => Some(true),
            "fail" | "failed" => Some(false),
            _ => None,
        };
        let stages = if passed("stage1") == Some(false) {
            &["stage1"][..]
        } else {
            &["stage2", "stage1"]
        };
        let stage = stages.iter().copied().find(has_begun);
        let categories = row["categories"].as_object().into_iter().flatten();

        Some(Self {
            hotkey: read(&row["hotkey"])?,
            status: read(&row["status"]),
            screener_score: stage.and_then(|stage| score(&row[stage]["score"])),
            screener_passed: stage.and_then(passed),
            screener_undecided: stage.is_some_and(|stage| passed(stage).is_none()),
            score: score(&row["overall"]),
            scores: categories
                .map(|(name, it)| (name.clone(), score(it)))
                .collect(),
            last_submit: read(&row["lastSubmit"]),
        })
    }
}

struct Screening {
    score: Option<f64>,
    passed: Option<bool>,
    is_undecided: bool,
}

impl Screening {
    /// From the last stage that the miner has reached, so that the verdict of one stage never
    /// stands beside the score of another. Older layouts have no stages.
    fn of(miner: &Value) -> Self {
        let mut screening = Self {
            score: number(&miner["screener_score"]),
            passed: read(&miner["screener_passed"]),
            is_undecided: false,
        };

        for name in ["stage1", "stage2"] {
            let stage = &miner["screener"][name];
            let score = number(&stage["score"]);
            let passed = read(&stage["screener_passed"]);
            if score.is_some() || passed.is_some() {
                screening.score = score;
                screening.passed = passed;
                screening.is_undecided = passed.is_none();
            }
            if passed == Some(false) {
                break;
            }
        }
        screening
    }
}

fn partial_scores(miner: &Value) -> Vec<(String, Option<f64>)> {
    let mut scores = Vec::new();
    if let Some(categories) = miner["category_scores"].as_object() {
        for (name, score) in categories {
            scores.push((name.clone(), number(score)));
        }
    }

    if let Some(parts) = miner["partial_scores"].as_array() {
        for part in parts {
            if let Some(ratio) = number(&part["compression_ratio"]) {
                scores.push((ratio.to_string(), number(&part["score"])));
            }
        }
    }
    scores
}

/// The string of a call whose `arguments` start `[1, "…"`.
fn pushed_text(arguments: &str) -> Option<String> {
    let mut rest = arguments;
    for token in ['[', '1', ','] {
        rest = rest.trim_start().strip_prefix(token)?;
    }
    leading_json(rest).map(|(text, _)| text)
}

/// Shows `visit` the rows of the list with which `text` starts, one at a time, as a parsed row
/// takes many times its size. A row that only JavaScript could hold is null. `None` if the list is
/// broken.
fn each_row(text: &str, mut visit: impl FnMut(&Value)) -> Option<()> {
    let mut rest = text.strip_prefix('[')?;
    if rest.trim_start().starts_with(']') {
        return Some(());
    }

    loop {
        let (row, after) = match leading_json(rest) {
            Some(parsed) => parsed,
            None => (Value::Null, leading_json::<IgnoredAny>(rest)?.1),
        };
        visit(&row);

        let after = after.trim_start();
        if after.starts_with(']') {
            return Some(());
        }
        rest = after.strip_prefix(',')?;
    }
}

/// The JSON value with which `text` starts, and what follows it.
fn leading_json<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Option<(T, &'a str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, text.get(values.byte_offset()..)?))
}

/// React marks a date with `$D`, and an absent value as `$undefined`.
fn read<T>(value: &Value) -> Option<T>
where
    Option<T>: FromJson,
{
    let text = value.as_str().unwrap_or_default();
    if text == "$undefined" {
        return None;
    }
    match text.strip_prefix("$D") {
        Some(date) => FromJson::from_json(&date.into()).ok()?,
        None => FromJson::from_json(value).ok()?,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    const AWKWARD_HOTKEY: &str = "5\\PC{0,12}|5\"miners\":\\[\\]\\\\</script>";

    /// A page that pushes `data` in scripts of `piece` characters each.
    fn html_of(data: &str, piece: usize) -> String {
        let characters: Vec<char> = data.chars().collect();
        let mut html = format!("<script>{PUSH}[0])</script>");
        for chunk in characters.chunks(piece) {
            let text = json!(String::from_iter(chunk));
            html += &format!("<script>{PUSH}[1,{text}])</script>");
        }
        html
    }

    #[test]
    fn a_row_with_half_a_character_does_not_hide_the_others() {
        let data = r#"{"miners": [ {"hotkey": "\ud800"} , 7, {"hotkey": "5B"} ]}"#;
        let entrants = PageData::new(&html_of(data, 100)).entrants().unwrap();
        assert_eq!(entrants.len(), 1);
        assert_eq!(entrants[0].hotkey, "5B");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn rows_survive_any_text_and_any_split_into_scripts(
            rows in prop::collection::vec((AWKWARD_HOTKEY, -400..400_i32), 0..8),
            piece in 1..90_usize,
        ) {
            let miners: Vec<_> = rows
                .iter()
                .map(|(hotkey, score)| json!({"hotkey": hotkey, "total_score": score}))
                .collect();
            let data = json!({"summary": {"miners": 3}, "miners": [], "sweMiners": miners});
            let html = html_of(&format!("1:I[\"x\"]\n5:{data}"), piece);

            let entrants = PageData::new(&html).entrants().unwrap();
            let read: Vec<_> = entrants
                .into_iter()
                .map(|entrant| (entrant.hotkey, entrant.score.unwrap() as i32))
                .collect();
            prop_assert_eq!(read, rows);
        }

        #[test]
        fn a_page_cut_anywhere_is_never_an_empty_round(length in 0..70_usize) {
            let data = json!({"sweMiners": [
                {"hotkey": "5A", "total_score": 1},
                {"hotkey": "5B", "total_score": 2},
            ]});
            let html = html_of(&data.to_string()[..length], 100);
            prop_assert!(PageData::new(&html).entrants().is_err());
        }
    }
}
