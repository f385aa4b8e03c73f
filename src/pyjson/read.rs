//! `json.loads`.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::{Json, Text};

/// Python gives up a little deeper than this, at its recursion limit.
const MAX_DEPTH: usize = 900;
/// Python refuses to convert a longer integer.
const MAX_DIGITS: usize = 4300;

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

type Step<T> = Result<T, &'static str>;

pub fn parse(text: &str) -> Result<Json, SyntaxError> {
    let mut reader = Reader { rest: text };
    reader.document().map_err(|problem| {
        let read = &text[..text.len() - reader.rest.len()];
        SyntaxError {
            line: read.matches('\n').count() + 1,
            problem,
        }
    })
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn document(&mut self) -> Step<Json> {
        let value = self.value(0)?;
        self.skip_space();
        if self.rest.is_empty() {
            Ok(value)
        } else {
            Err("more text after the value")
        }
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn eat_after_space(&mut self, token: &str) -> bool {
        self.skip_space();
        self.eat(token)
    }

    fn value(&mut self, depth: usize) -> Step<Json> {
        if depth > MAX_DEPTH {
            Err("values nested too deeply")
        } else if self.eat_after_space("\"") {
            self.text().map(Json::Text)
        } else if self.eat("[") {
            self.list(depth)
        } else if self.eat("{") {
            self.object(depth)
        } else {
            self.word().map_or_else(|| self.number(), Ok)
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
        words
            .into_iter()
            .find(|(word, _)| self.eat(word))
            .map(|(_, value)| value)
    }

    fn list(&mut self, depth: usize) -> Step<Json> {
        let mut items = Vec::new();
        while !self.eat_after_space("]") {
            if !items.is_empty() && !self.eat(",") {
                return Err("expected , or ]");
            }
            items.push(self.value(depth + 1)?);
        }
        Ok(Json::List(items))
    }

    fn object(&mut self, depth: usize) -> Step<Json> {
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

    fn digits(&mut self) -> Step<()> {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        self.rest = &self.rest[count..];
        if count == 0 {
            Err("expected a value")
        } else {
            Ok(())
        }
    }

    fn number(&mut self) -> Step<Json> {
        let start = self.rest;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        let after_integer = self.rest.len();
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            let _ = self.eat("+") || self.eat("-");
            self.digits()?;
        }
        match &start[..start.len() - self.rest.len()] {
            float if self.rest.len() < after_integer => {
                float.parse().map(Json::Float).map_err(|_| "a bad number")
            }
            "-0" => Ok(Json::Integer("0".into())),
            long if long.trim_start_matches('-').len() > MAX_DIGITS => {
                Err("an integer too long for Python")
            }
            integer => Ok(Json::Integer(integer.into())),
        }
    }

    fn text(&mut self) -> Step<Text> {
        let mut points = Vec::new();
        loop {
            let next = self
                .rest
                .chars()
                .next()
                .ok_or("a string that does not end")?;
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
    }

    fn escape(&mut self) -> Step<u32> {
        let short = [
            ("\"", 0x22),
            ("\\", 0x5c),
            ("/", 0x2f),
            ("b", 8),
            ("f", 12),
            ("n", 10),
            ("r", 13),
            ("t", 9),
        ];
        if let Some((_, point)) = short.into_iter().find(|(letter, _)| self.eat(letter)) {
            return Ok(point);
        }
        let first = code_unit(self.rest, "u").ok_or("a bad escape")?;
        self.rest = &self.rest[5..];
        match (first, code_unit(self.rest, "\\u")) {
            (0xd800..0xdc00, Some(second @ 0xdc00..0xe000)) => {
                self.rest = &self.rest[6..];
                Ok(0x1_0000 + ((first - 0xd800) << 10) + (second - 0xdc00))
            }
            _ => Ok(first),
        }
    }
}

fn code_unit(text: &str, prefix: &str) -> Option<u32> {
    text.strip_prefix(prefix)?
        .get(..4)?
        .chars()
        .try_fold(0, |unit, digit| Some(unit * 16 + digit.to_digit(16)?))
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
