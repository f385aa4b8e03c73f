//! The table of weights in a validator's cycle log, in each format that was ever uploaded.
//!
//! | Format | Header | A row after `Miner 12 (5Fexampl):` |
//! |---|---|---|
//! | E | `WEIGHT RESULTS` | `weight=0.5000, cost=$0.0312, gate=PASS, score=1.000 <- WINNER` |
//! | F | `ON-CHAIN WEIGHT SUBMISSION` | the same, with `<- ON-CHAIN WINNER` |
//! | G | `Window 1093: CONSENSUS RESULTS` | `cost=$0.0312, gate=PASS <- WINNER` |
//! | H | the same | `score=0.7420, status=OK <- WINNER` |
//!
//! G and H give only the winner's weight, on a line of its own. Logs of the v6 era hold no table.

use super::log_text::LogText;
use crate::time;

/// More rows than a subnet has UIDs are not a table.
const MAX_ROWS: usize = 65_536;

#[derive(Debug, Default, PartialEq)]
pub struct WeightTable {
    pub rows: Vec<LoggedWeight>,
    pub burn: Option<Burn>,
    /// Whether the chain took the weights, if the log says.
    pub was_set: Option<bool>,
    winner_weight: Option<f64>,
}

#[derive(Debug, PartialEq)]
pub struct Burn {
    pub uid: u16,
    pub weight: f64,
}

#[derive(Debug, Default, PartialEq)]
pub struct LoggedWeight {
    /// Unknown for a hotkey that is no longer registered.
    pub uid: Option<u16>,
    pub hotkey_start: Option<String>,
    pub weight: Option<f64>,
    pub score: Option<f64>,
    pub cost_usd: Option<f64>,
    pub passed_gate: Option<bool>,
    pub is_winner: bool,
}

/// The last table of the log.
pub fn weights(log: &LogText) -> Option<WeightTable> {
    let mut table = None;
    let _ = log.each_line(|line| {
        read_line(line, &mut table);
        Ok(())
    });
    table.filter(|table| !table.rows.is_empty() || table.burn.is_some())
}

/// A header starts `table` afresh, and any other message may add to it.
fn read_line(line: &str, table: &mut Option<WeightTable>) {
    let Some(message) = message_of(line) else {
        return;
    };

    if is_header(message) {
        *table = Some(WeightTable::default());
    } else if let Some(table) = table {
        table.read(message);
    }
}

/// What follows `time | level | logger | `. A line with no such prefix continues a traceback or a
/// transcript, which a miner can write.
fn message_of(line: &str) -> Option<&str> {
    let mut parts = line.trim_end().splitn(4, " | ");
    time::parse(&parts.next()?.replace(',', "."))?;
    Some(parts.nth(2)?.trim_start())
}

fn is_header(message: &str) -> bool {
    message.starts_with("WEIGHT RESULTS")
        || message.starts_with("ON-CHAIN WEIGHT SUBMISSION")
        || (message.starts_with("Window ") && message.contains(": CONSENSUS RESULTS"))
}

impl WeightTable {
    fn read(&mut self, message: &str) {
        if let Some(row) = self.row(message) {
            if self.rows.len() < MAX_ROWS {
                self.rows.push(row);
            }
        } else if let Some(burn) = burn_row(message).or_else(|| burn_fraction(message)) {
            self.burn = Some(burn);
        } else if let Some(rest) = message.strip_prefix("Winner: ") {
            self.winner_weight = number(rest, "weight");
        } else if let Some(was_set) = weights_were_set(message) {
            self.was_set = Some(was_set);
        }
    }

    fn row(&self, message: &str) -> Option<LoggedWeight> {
        let (uid, rest) = message.strip_prefix("Miner ")?.split_once(" (")?;
        let (hotkey, figures) = rest.split_once("): ")?;
        let uid: i64 = uid.parse().ok()?;
        let gate = value(figures, "gate").or_else(|| value(figures, "status"))?;
        let is_winner = figures.ends_with("<- WINNER") || figures.ends_with("<- ON-CHAIN WINNER");

        let implied_weight = self
            .winner_weight
            .map(|weight| if is_winner { weight } else { 0.0 });
        Some(LoggedWeight {
            uid: uid.try_into().ok(),
            hotkey_start: (hotkey != "?").then(|| format!("{hotkey:.48}")),
            weight: number(figures, "weight").or(implied_weight),
            score: number(figures, "score"),
            cost_usd: number(figures, "cost"),
            passed_gate: Some(matches!(gate, "PASS" | "OK")),
            is_winner,
        })
    }
}

/// What follows `name=`.
fn value<'a>(figures: &'a str, name: &str) -> Option<&'a str> {
    figures
        .split([' ', ',', ')'])
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn number(figures: &str, name: &str) -> Option<f64> {
    finite(value(figures, name)?.trim_start_matches('$'))
}

/// Formats E and F: `Owner UID 74: weight=0.5000 (burn)`.
fn burn_row(message: &str) -> Option<Burn> {
    let (uid, figures) = message.strip_prefix("Owner UID ")?.split_once(": ")?;
    Some(Burn {
        uid: uid.parse().ok()?,
        weight: number(figures, "weight")?,
    })
}

/// Formats G and H: `Burn fraction: 95% to owner UID 74`.
fn burn_fraction(message: &str) -> Option<Burn> {
    let rest = message.strip_prefix("Burn fraction: ")?;
    let (percent, uid) = rest.split_once("% to owner UID ")?;
    Some(Burn {
        uid: uid.parse().ok()?,
        weight: finite(percent)? / 100.0,
    })
}

/// Whether a line reports that weights were set, or that they were not.
fn weights_were_set(message: &str) -> Option<bool> {
    const SET: [&str; 7] = [
        "Weights set successfully",
        "On-chain set_weights committed",
        "On-chain set_weights replayed",
        "Mid-eval weights set",
        "Replayed last weights successfully",
        "Weight override applied successfully",
        "set_weights OK",
    ];
    const NOT_SET: [&str; 5] = [
        "Error setting weights",
        "set_weights FAILED",
        "set_weights attempt",
        "Replay set_weights FAILED",
        "Mid-eval set_weights FAILED",
    ];

    // Setting fallback or burn weights says nothing for the table's.
    let unlabelled = match message.strip_prefix("[winner=") {
        Some(labelled) => labelled.split_once("] ")?.1,
        None => message,
    };

    let is_any = |starts: &[&str]| starts.iter().any(|start| unlabelled.starts_with(start));
    if is_any(&SET) {
        Some(value(unlabelled, "success") != Some("False"))
    } else if is_any(&NOT_SET) {
        Some(false)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(messages: &[&str]) -> WeightTable {
        let mut table = None;
        for message in messages {
            read_line(
                &format!("2026-03-26 06:14:02,118 | INFO     | validator | {message}\r\n"),
                &mut table,
            );
        }

        // Lines that a miner could have written must change nothing.
        read_line(
            "Miner 9 (5Forged): weight=1.0, gate=PASS <- WINNER",
            &mut table,
        );
        read_line("a | b | c | WEIGHT RESULTS", &mut table);
        table.unwrap()
    }

    #[test]
    fn formats_e_and_f() {
        for (header, marker) in [
            ("WEIGHT RESULTS", "WINNER"),
            ("ON-CHAIN WEIGHT SUBMISSION (x)", "ON-CHAIN WINNER"),
        ] {
            let table = table(&[
                header,
                "  Owner UID 74: weight=0.5000 (burn)",
                &format!(
                    "  Miner 0 (5Fexampl): weight=0.5000, cost=n/a, gate=PASS, \
                     score=1.000 <- {marker}"
                ),
                "  Miner 40 (?): weight=0.0000, cost=$0.0312, gate=FAIL, score=0.000 <- TOP-2",
                "On-chain set_weights committed — success=None, message=a, b, uids=[0, 74]",
            ]);

            let [winner, other] = &table.rows[..] else {
                panic!("{table:?}")
            };
            assert_eq!(
                (winner.uid, winner.weight, winner.cost_usd, winner.is_winner),
                (Some(0), Some(0.5), None, true)
            );
            assert_eq!(
                (&other.hotkey_start, other.cost_usd, other.passed_gate),
                (&None, Some(0.0312), Some(false))
            );
            assert_eq!(
                (table.burn, table.was_set),
                (
                    Some(Burn {
                        uid: 74,
                        weight: 0.5
                    }),
                    Some(true)
                )
            );
        }
    }

    #[test]
    fn formats_g_and_h_and_the_last_table_counts() {
        let table = table(&[
            "Window 1093: CONSENSUS RESULTS — 1 miners (Filter: 6 in → 5 passed | protocol=0)",
            "  Miner 3 (5Fearlie): cost=$0.0312, gate=PASS <- WINNER",
            "Window 1120: CONSENSUS RESULTS — 2 miners",
            "Burn fraction: 95% to owner UID 74",
            "Winner: 5Fexampl (UID 12, score=0.7420, weight=0.0500)",
            "  Miner 12 (5Fexampl): score=0.7420, status=OK <- WINNER",
            "  Miner -1 (5Gexampl): score=0.6100, status=DISQ",
            "[winner=5Fexampl UID 12] set_weights FAILED after 3 attempts (uids=[12, 74])",
            "[fallback: x] set_weights OK — uids=[74], success=True, message=Success",
        ]);

        let figures: Vec<_> = table
            .rows
            .iter()
            .map(|row| (row.uid, row.weight, row.passed_gate))
            .collect();
        assert_eq!(
            figures,
            [
                (Some(12), Some(0.05), Some(true)),
                (None, Some(0.0), Some(false))
            ]
        );
        assert_eq!(
            (table.burn, table.was_set),
            (
                Some(Burn {
                    uid: 74,
                    weight: 0.95
                }),
                Some(false)
            )
        );
    }
}
