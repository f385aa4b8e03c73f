use std::time::Duration;

use schemars::JsonSchema;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use crate::address::Address;
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::history::query::Answer;
use crate::reports::Report;
use crate::schema;
use crate::schema::Prints;
use crate::settings::SettingSource;
use crate::ui::{Cell, Page, Table, View, cell};

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);
const HASH_DIGITS: usize = 64;

/// Run SQL on the history
///
/// The query can only read. It is stopped after 10 seconds, or after --timeout.
/// Times are UTC text, which SQLite's date functions read. The main tables and columns:
///
///   tempos            block, at, price, burned_share, paid_to_miners, paid_to_validators
///   neurons           block, uid, hotkey, stake, emission, earned, validator_trust
///   epochs            id, spec, challenger, pack_hash, score, seat_score, outcome, ended_at
///   votes             epoch, validator, score, qualified, rejected, rejection, cost_usd
///   scenario_results  epoch, validator, scenario, score, cost_usd
///   validators        validator, uid, name, stake
///   heartbeats        synced_at, validator, uid, name, stake, version, model, last_seen
///   submissions       id, miner, pack_hash, status, reason, submitted_at
///   takeovers         epoch, winner, uid, score, defeated_score, spec, ended_at
///   logs              eval_id, epoch, type, validator, miner, pack_hash, created_at
///   packs             pack_hash, json
///   statements        tempo, digest, signature, ended_at, reply
#[derive(clap::Args)]
#[command(verbatim_doc_comment, after_help = examples!(
    "trajrl history query 'SELECT spec, count(*), max(score) FROM epochs GROUP BY spec'",
    "trajrl history query 'SELECT * FROM votes WHERE epoch = 1067'",
))]
#[command(add = Prints::json::<QueryResult>().sections("query=rows"))]
pub struct Args {
    /// One statement, in SQLite's dialect
    #[arg(value_name = "SQL")]
    sql: String,
    #[command(flatten)]
    chain: ChainArgs,
}

#[derive(serde::Serialize, JsonSchema)]
struct QueryResult<'a> {
    /// The names of the columns, in the query's order.
    columns: &'a [String],
    /// The rows in the query's order, each as an object whose keys are the columns' names.
    rows: Vec<NamedRow<'a>>,
}

struct NamedRow<'a> {
    columns: &'a [String],
    values: &'a [Value],
}

impl Serialize for NamedRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.columns.len()))?;
        for (column, value) in self.columns.iter().zip(self.values) {
            map.serialize_entry(column, value)?;
        }
        map.end()
    }
}

schema::same_as!(NamedRow<'_>, serde_json::Map<String, Value>);

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let timeout = context.timeout()?;
    let time_limit = match timeout.source {
        SettingSource::Default => USUAL_TIME_LIMIT,
        _ => timeout.value,
    };

    let _busy = context.ui.busy("Running the query");
    let history = context.required_history()?;
    let subnet = args.chain.stored_subnet(&history, context)?.map(|it| it.id);
    let Answer { columns, rows } = history.query(args.sql, subnet, time_limit).await?;
    let columns = &columns;
    let rows = rows
        .iter()
        .map(|values| NamedRow { columns, values })
        .collect();
    context.show_report(Report::with_gaps(
        QueryResult { columns, rows },
        context.gaps(),
    ))
}

impl View for QueryResult<'_> {
    fn render(&self, page: &mut Page) {
        let mut table = Table::of(&self.rows).or_say("No row matches.");
        for (place, name) in self.columns.iter().enumerate() {
            let values = || self.rows.iter().map(|row| &row.values[place]);
            let places = values().filter_map(Value::as_f64).map(decimal_places).max();
            let cell = |row: &NamedRow<'_>| cell_of(&row.values[place], places.unwrap_or(0));

            if values().any(Value::is_string) {
                table = table.prose(name, cell);
            } else {
                table = table.right(name, cell);
            }
            // A column that was asked for stays, even with nothing in it.
            if values().any(|value| !value.is_null()) && place > 0 {
                table = table.one_of_many();
            }
        }
        page.table(table);
    }
}

/// As many as the number has, up to four.
fn decimal_places(number: f64) -> usize {
    let text = format!("{number:.4}");
    let fraction = text.rsplit_once('.').map_or("", |(_, fraction)| fraction);
    fraction.trim_end_matches('0').len()
}

fn cell_of(value: &Value, places: usize) -> Cell {
    let Some(text) = value.as_str() else {
        return match value.as_u64() {
            Some(whole) if places == 0 => whole.into(),
            _ => cell::decimal(value.as_f64(), places),
        };
    };

    if text.len() == HASH_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        cell::hash(text)
    } else if text.parse::<Address>().is_ok() {
        cell::hotkey(text)
    } else {
        text.into()
    }
}
