//! `json.dumps(value, sort_keys=True)`, byte for byte.

use std::fmt::{self, Display, Formatter, Write};

use super::{Json, Text};

impl Display for Json {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let separator = |index: usize| if index == 0 { "" } else { ", " };
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(value) => write!(f, "{value}"),
            Json::Integer(digits) => f.write_str(digits),
            Json::Float(value) => f.write_str(&float(*value)),
            Json::Text(text) => write_text(f, text),
            Json::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(separator(index))?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
            Json::Object(members) => {
                f.write_char('{')?;
                for (index, (key, value)) in members.iter().enumerate() {
                    f.write_str(separator(index))?;
                    write_text(f, key)?;
                    f.write_str(": ")?;
                    value.fmt(f)?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_text(f: &mut Formatter<'_>, text: &Text) -> fmt::Result {
    f.write_char('"')?;
    for &point in &text.0 {
        match char::from_u32(point) {
            Some(c) => write_character(f, c)?,
            None => write!(f, "\\u{point:04x}")?,
        }
    }
    f.write_char('"')
}

fn write_character(f: &mut Formatter<'_>, c: char) -> fmt::Result {
    match c {
        '"' => f.write_str("\\\""),
        '\\' => f.write_str("\\\\"),
        '\x08' => f.write_str("\\b"),
        '\t' => f.write_str("\\t"),
        '\n' => f.write_str("\\n"),
        '\x0c' => f.write_str("\\f"),
        '\r' => f.write_str("\\r"),
        ' '..='~' => f.write_char(c),
        _ => {
            for unit in c.encode_utf16(&mut [0; 2]) {
                write!(f, "\\u{unit:04x}")?;
            }
            Ok(())
        }
    }
}

/// Python's `repr` of a float.
fn float(value: f64) -> String {
    if value.is_nan() {
        return "NaN".to_owned();
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_infinite() {
        return format!("{sign}Infinity");
    }

    let scientific = shortest(value.abs());
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let digits = mantissa.replace('.', "");
    let exponent: i32 = exponent.parse().unwrap_or_default();

    // Python writes a number out from 0.0001 up to 1e16.
    match exponent {
        -4..0 => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..16 => {
            let whole = exponent as usize + 1;
            let padded = format!("{digits:0<width$}", width = whole + 1);
            format!("{sign}{}.{}", &padded[..whole], &padded[whole..])
        }
        _ => format!("{sign}{mantissa}e{exponent:+03}"),
    }
}

/// The fewest digits that read back as `value`. Where two such are equally near, Rust takes the
/// larger and Python the even one, which is also what Rust's fixed precision takes.
fn shortest(value: f64) -> String {
    let nearest = format!("{value:e}");
    let digits = nearest
        .bytes()
        .take_while(|&byte| byte != b'e')
        .filter(u8::is_ascii_digit)
        .count();

    let even = format!("{value:.*e}", digits - 1);
    if even.parse() == Ok(value) {
        even
    } else {
        nearest
    }
}

#[cfg(test)]
mod tests {
    use super::super::parse;

    #[test]
    fn output_is_pythons() {
        for (input, python) in [
            (
                "[1.0,1e16,1e15,0.0001,0.00001,-0.0,-0]",
                "[1.0, 1e+16, 1000000000000000.0, 0.0001, 1e-05, -0.0, 0]",
            ),
            (
                "[2.98023223876953125e-8,5e-324,1e999,NaN]",
                "[2.9802322387695312e-08, 5e-324, Infinity, NaN]",
            ),
            (
                r#"{"🚀":1,"\uD800":2,"～":3}"#,
                r#"{"\ud800": 2, "\uff5e": 3, "\ud83d\ude80": 1}"#,
            ),
        ] {
            assert_eq!(parse(input).unwrap().to_string(), python);
        }
    }
}
