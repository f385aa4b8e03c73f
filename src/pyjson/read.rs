//! `json.loads`.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::Range;

use super::{Json, Text};

/// Python gives up a little deeper than this, at its recursion limit.
const MAX_DEPTH: usize = 900;
/// Python refuses to convert a longer integer.
const MAX_DIGITS: usize = 4300;

const HIGH_SURROGATES: Range<u32> = 0xd800..0xdc00;
const LOW_SURROGATES: Range<u32> = 0xdc00..0xe000;
const SHORT_ESCAPES: [(&str, char); 8] = [
    ("\"", '"'),
    ("\\", '\\'),
    ("/", '/'),
    ("b", '\x08'),
    ("f", '\x0c'),
    ("n", '\n'),
    ("r", '\r'),
    ("t", '\t'),
];

#[derive(Debug)]
pub struct SyntaxError {
    pub line: usize,
    pub problem: &'static str,
}

impl Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on line {}", self.problem, self.line)
    }
}

/// A failure carries only its wording. Where it happened is what the parser has left to read.
type Parsed<T> = Result<T, &'static str>;

pub fn parse(text: &str) -> Result<Json, SyntaxError> {
    let mut parser = Parser { rest: text };
    parser.document().map_err(|problem| {
        let read = &text[..text.len() - parser.rest.len()];
        SyntaxError {
            line: read.matches('\n').count() + 1,
            problem: usual_slip(read, parser.rest).unwrap_or(problem),
        }
    })
}

/// What people who write JSON by hand, or paste it, most often get wrong.
fn usual_slip(read: &str, rest: &str) -> Option<&'static str> {
    if rest.starts_with(['}', ']']) && read.trim_end().ends_with(',') {
        Some("a comma before a closing bracket")
    } else if rest.starts_with("//") || rest.starts_with("/*") {
        Some("a comment")
    } else if rest.starts_with("```") {
        Some("a Markdown fence")
    } else if rest.starts_with('\u{feff}') {
        Some("a byte order mark")
    } else {
        None
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn document(&mut self) -> Parsed<Json> {
        let value = self.value(0)?;
        self.skip_space();
        if !self.rest.is_empty() {
            return Err("more text after the value");
        }
        Ok(value)
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    /// Moves past `token` if it comes next.
    fn eat(&mut self, token: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(token) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn eat_after_space(&mut self, token: &str) -> bool {
        self.skip_space();
        self.eat(token)
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        if depth > MAX_DEPTH {
            return Err("values nested too deeply");
        }

        if self.eat_after_space("\"") {
            self.text().map(Json::Text)
        } else if self.eat("[") {
            self.list(depth)
        } else if self.eat("{") {
            self.object(depth)
        } else if let Some(value) = self.word() {
            Ok(value)
        } else {
            self.number()
        }
    }

    fn word(&mut self) -> Option<Json> {
        let words = [
            ("null", Json::Null),
            ("true", Json::Bool(true)),
            ("false", Json::Bool(false)),
            ("NaN", Json::Float(f64::NAN)),
            ("Infinity", Json::Float(f64::INFINITY)),
            ("-Infinity", Json::Float(f64::NEG_INFINITY)),
        ];
        for (word, value) in words {
            if self.eat(word) {
                return Some(value);
            }
        }
        None
    }

    fn list(&mut self, depth: usize) -> Parsed<Json> {
        let mut items = Vec::new();
        while !self.eat_after_space("]") {
            if !items.is_empty() && !self.eat(",") {
                return Err("expected , or ]");
            }
            items.push(self.value(depth + 1)?);
        }
        Ok(Json::List(items))
    }

    fn object(&mut self, depth: usize) -> Parsed<Json> {
        let mut members = BTreeMap::new();
        while !self.eat_after_space("}") {
            if !members.is_empty() && !self.eat(",") {
                return Err("expected , or }");
            }

            if !self.eat_after_space("\"") {
                return Err("expected a key in double quotes");
            }
            let key = self.text()?;

            if !self.eat_after_space(":") {
                return Err("expected :");
            }
            members.insert(key, self.value(depth + 1)?);
        }
        Ok(Json::Object(members))
    }

    fn digits(&mut self) -> Parsed<()> {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        if count == 0 {
            return Err("expected a value");
        }
        self.rest = &self.rest[count..];
        Ok(())
    }

    fn number(&mut self) -> Parsed<Json> {
        let start = self.rest;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }

        let has_fraction = self.eat(".");
        if has_fraction {
            self.digits()?;
        }
        let has_exponent = self.eat("e") || self.eat("E");
        if has_exponent {
            if !self.eat("+") {
                self.eat("-");
            }
            self.digits()?;
        }

        let written = &start[..start.len() - self.rest.len()];
        if has_fraction || has_exponent {
            return written.parse().map(Json::Float).map_err(|_| "a bad number");
        }
        if written.trim_start_matches('-').len() > MAX_DIGITS {
            return Err("an integer too long for Python");
        }
        let digits = if written == "-0" { "0" } else { written };
        Ok(Json::Integer(digits.into()))
    }

    /// What follows an opening quote.
    fn text(&mut self) -> Parsed<Text> {
        let mut points = Vec::new();
        while let Some(next) = self.rest.chars().next() {
            if next < ' ' {
                return Err("a line break or control character inside a string");
            }
            self.rest = &self.rest[next.len_utf8()..];

            match next {
                '"' => return Ok(Text(points)),
                '\\' => points.push(self.escape()?),
                _ => points.push(next.into()),
            }
        }
        Err("a string that does not end")
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Parsed<u32> {
        for (letter, meaning) in SHORT_ESCAPES {
            if self.eat(letter) {
                return Ok(meaning.into());
            }
        }

        let (first, rest) = code_unit(self.rest, "u").ok_or("a bad escape")?;
        self.rest = rest;

        if HIGH_SURROGATES.contains(&first)
            && let Some((second, rest)) = code_unit(self.rest, "\\u")
            && LOW_SURROGATES.contains(&second)
        {
            self.rest = rest;
            let high = first - HIGH_SURROGATES.start;
            let low = second - LOW_SURROGATES.start;
            return Ok(0x1_0000 + (high << 10) + low);
        }
        Ok(first)
    }
}

/// The four hex digits after `prefix`, and the text after them.
fn code_unit<'a>(text: &'a str, prefix: &str) -> Option<(u32, &'a str)> {
    let (digits, rest) = text.strip_prefix(prefix)?.split_at_checked(4)?;

    // `from_str_radix` would also take a sign.
    let mut unit = 0;
    for digit in digits.chars() {
        unit = unit * 16 + digit.to_digit(16)?;
    }
    Some((unit, rest))
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn what_python_refuses_is_refused() {
        let deep = "[".repeat(100_000);
        for text in [
            "",
            "[1,]",
            "{\"a\":1,}",
            "[,1]",
            "01",
            "1.",
            "1e",
            "-",
            "+1",
            "'a'",
            "\"\n\"",
            "\"\\x\"",
            &deep,
        ] {
            assert!(parse(text).is_err(), "{text:.20}");
        }
        assert_eq!(
            parse("{\n\"a\": 1\n\"b\": 2}").unwrap_err().to_string(),
            "expected , or } on line 3"
        );
    }
}
