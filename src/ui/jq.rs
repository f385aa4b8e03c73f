//! `--jq`, as gh has it: a string is printed bare, null as an empty line, and the rest as JSON.

use std::io::{self, BufWriter, IsTerminal, Write};

use jaq_core::data::JustLut;
use jaq_core::load::lex::{StrPart, Tok, Token};
use jaq_core::load::{self, Arena, File, Lexer, Loader};
use jaq_core::{Compiler, Ctx, Exn, Vars};
use jaq_json::Val;
use serde::Serialize;
use serde_json::Value;

use super::json::{self, Spacing};
use super::{literal, written};
use crate::error::{Error, Result};

/// What jq has and jaq's library lacks, or does otherwise.
const DEFINITIONS: &str = r#"
    def _whole: if isnumber and fabs < 1e15 and . == floor then floor end;
    def _tostring: tostring;
    def tostring: _whole | _tostring;
    def from_entries:
        reduce .[] as $entry ({};
            .[$entry | .key // .k // .name // .Name // .K // .Key | tostring]
                = ($entry | if has("value") then .value elif has("v") then .v else .Value end));
    def _remove($path):
        if $path == [] or . == null then null
        elif ($path | length) > 1 then
            if .[$path[0]] == null then . else .[$path[0]] |= _remove($path[1:]) end
        elif isobject then with_entries(select(.key != $path[0]))
        elif ($path[0] | isnumber) then
            if $path[0] < 0 then . else .[:$path[0]] + .[$path[0] + 1:] end
        else .[$path[0].start:$path[0].end] |= [] end;
    def delpaths($paths):
        . as $whole
        | def counted_from_start:
            . as $path | ($whole | getpath($path[:-1]) | length) as $count
            | if (.[-1] | isnumber) and .[-1] < 0 then .[-1] += $count end;
        reduce ($paths | map(counted_from_start) | unique | reverse[]) as $path (.; _remove($path));
    def del(paths): delpaths([path(paths)]);
    def with_entries(change): to_entries | map(change) | from_entries;
    def _field(text):
        if . == null then "" elif isstring then text
        elif isarray or isobject then error("\(tojson) cannot be a field of a row")
        else tostring end;
    def _replace($old; $new): split($old) | join($new);
    def @csv: map(_field("\"" + _replace("\""; "\"\"") + "\"")) | join(",");
    def @tsv:
        map(_field(_replace("\\"; "\\\\") | _replace("\t"; "\\t")
            | _replace("\n"; "\\n") | _replace("\r"; "\\r")))
        | join("\t");
    def _join($separator): join($separator);
    def join($separator): map(if . == null then "" else _whole end) | _join($separator);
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

        let (code, arena) = (&*with_whole_numbers(code), Arena::default());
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

/// jaq writes `"\(7.5 + 0.5)"` as 8.0, and no definition can change that. So the filter is changed:
/// each `\(f)` becomes `\((f) | _whole)`.
fn with_whole_numbers(code: &str) -> String {
    fn find_terms<'a>(tokens: &[Token<&'a str>], terms: &mut Vec<&'a str>) {
        for Token(_, kind) in tokens {
            match kind {
                Tok::Block(inner) => find_terms(inner, terms),
                Tok::Str(parts) => {
                    for part in parts {
                        if let StrPart::Term(term) = part {
                            terms.push(term.0);
                            find_terms(std::slice::from_ref(term), terms);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    let mut terms = Vec::new();
    find_terms(&Lexer::new(code).lex().unwrap_or_default(), &mut terms);
    let mut insertions = Vec::new();
    for term in terms {
        let start = term.as_ptr().addr() - code.as_ptr().addr();
        insertions.extend([(start, "("), (start + term.len(), " | _whole)")]);
    }

    let mut code = code.to_owned();
    insertions.sort_unstable();
    for (place, text) in insertions.into_iter().rev() {
        code.insert_str(place, text);
    }
    code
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
