//! `--jq`, as gh has it: a string is printed bare, null as an empty line, and the rest as JSON.

use std::io::{self, BufWriter, IsTerminal, Write};

use jaq_core::data::JustLut;
use jaq_core::load::{self, Arena, File, Loader};
use jaq_core::{Compiler, Ctx, Exn, Vars};
use jaq_json::Val;
use serde::Serialize;
use serde_json::Value;

use super::json::{self, Spacing};
use super::{literal, written};
use crate::error::{Error, Result};

/// What jq has and jaq's library lacks, or does otherwise.
const DEFINITIONS: &str = r#"
    def _field(text):
        if . == null then "" elif isstring then text
        elif isarray or isobject then error("\(tojson) cannot be a field of a row")
        else tojson end;
    def _replace($old; $new): split($old) | join($new);
    def @csv: map(_field("\"" + _replace("\""; "\"\"") + "\"")) | join(",");
    def @tsv:
        map(_field(_replace("\\"; "\\\\") | _replace("\t"; "\\t")
            | _replace("\n"; "\\n") | _replace("\r"; "\\r")))
        | join("\t");
    def _join($separator): join($separator);
    def join($separator): map(if . == null then "" end) | _join($separator);
    def IN(values): . as $x | any(values; . == $x);
    def IN(source; values): any(source; IN(values));
    def INDEX(rows; key): reduce rows as $row ({}; .[$row | key | tostring] = $row);
    def INDEX(key): INDEX(.[]; key);
"#;

pub struct Filter(jaq_core::Filter<JustLut<Val>>);

impl Filter {
    pub fn compile(code: &str) -> Result<Self> {
        let own = load::parse(DEFINITIONS, |parser| parser.defs()).unwrap_or_default();
        let library = jaq_core::defs()
            .chain(jaq_std::defs())
            .chain(jaq_json::defs());
        let functions = jaq_core::funs()
            .chain(jaq_std::funs())
            .chain(jaq_json::funs());

        let arena = Arena::default();
        let loaded = Loader::new(library.chain(own)).load(&arena, File { code, path: () });
        let modules = loaded.map_err(|errors| {
            not_a_filter(errors.first().and_then(|(_, error)| syntax_problem(error)))
        })?;

        let compiled = Compiler::default().with_funs(functions).compile(modules);
        compiled.map(Self).map_err(|errors| {
            let first = errors.iter().flat_map(|(_, undefined)| undefined).next();
            not_a_filter(
                first.map(|(name, kind)| format!("there is no {} `{name}`", kind.as_str())),
            )
        })
    }

    /// A failure of the filter itself is `invalid_input`.
    pub(super) fn print(&self, input: &impl Serialize) -> Result<()> {
        let input = serde_json::to_vec(input).map_err(failed)?;
        let input = jaq_json::read::parse_single(&input).map_err(failed)?;
        let context = Ctx::<JustLut<Val>>::new(&self.0.lut, Vars::new([]));

        let spacing = if io::stdout().is_terminal() {
            Spacing::Indented
        } else {
            Spacing::OneLine
        };
        let mut out = BufWriter::new(io::stdout().lock());
        let mut outcome = Ok(());
        for result in self.0.id.run((context, input)) {
            match result {
                Ok(value) => written(write_value(&mut out, &to_json(&value), spacing))?,
                Err(exception) => {
                    outcome = ending(exception);
                    break;
                }
            }
        }
        written(out.flush()).and(outcome)
    }
}

fn syntax_problem(error: &load::Error<&str>) -> Option<String> {
    let (expected, found) = match error {
        load::Error::Io(_) => return Some("modules cannot be loaded".to_owned()),
        load::Error::Lex(errors) => errors.first().map(|(it, found)| (it.as_str(), *found))?,
        load::Error::Parse(errors) => errors.first().map(|(it, found)| (it.as_str(), *found))?,
    };
    if found.is_empty() {
        return Some(format!("expected {expected} at its end"));
    }
    Some(format!("expected {expected} at `{found:.20}`"))
}

fn not_a_filter(problem: Option<String>) -> Error {
    let problem = problem.unwrap_or_else(|| "it cannot be read".to_owned());
    Error::usage(format!("--jq was not given a valid filter: {problem}"))
        .hint("write it as for jq, in single quotes: --jq '.findings[].kind'")
}

fn failed(cause: impl ToString) -> Error {
    // A message quotes the value that it stumbled on, which may be the whole result.
    let cause = cause.to_string();
    Error::invalid("the --jq filter failed")
        .cause(console::truncate_str(&literal::line(&cause), 200, "…"))
        .hint("run the command with --json to see what the filter is given")
}

fn ending(exception: Exn<'_, Val>) -> Result<()> {
    match exception.get_err().map_err(Exn::get_halt) {
        Ok(error) => Err(failed(error)),
        Err(Ok(0)) => Ok(()),
        Err(_) => Err(failed("it halted with an error")),
    }
}

/// jaq's values go beyond JSON, with NaN and keys of any type.
fn to_json(value: &Val) -> Value {
    match value {
        Val::Null => Value::Null,
        Val::Bool(flag) => (*flag).into(),
        Val::Num(_) => number(&value.to_string()),
        Val::TStr(bytes) | Val::BStr(bytes) => String::from_utf8_lossy(bytes).into(),
        Val::Arr(items) => items.iter().map(to_json).collect(),
        Val::Obj(members) => {
            let name = |key| match to_json(key) {
                Value::String(text) => text,
                other => other.to_string(),
            };
            let members = members.iter();
            members.map(|(key, it)| (name(key), to_json(it))).collect()
        }
    }
}

/// jq writes a whole number without a point, which a shell's arithmetic needs.
fn number(text: &str) -> Value {
    let text = text.strip_suffix(".0").unwrap_or(text);
    text.parse().map_or(Value::Null, Value::Number)
}

fn write_value(out: &mut impl Write, value: &Value, spacing: Spacing) -> io::Result<()> {
    match value {
        Value::Null => writeln!(out),
        Value::String(text) => writeln!(out, "{}", literal::lines(text)),
        _ => json::write(out, value, spacing),
    }
}
