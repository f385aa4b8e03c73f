//! Cells as HTML. Every string on the page passes through [`escaped`].

use crate::ui::cell::{Cell, ShortForm, Tone};
use crate::ui::datum::Datum;
use crate::ui::literal::{self, Span};

/// The shades of the heat scale, which `style.css` numbers from 0.
const HEAT_SHADES: usize = 10;

/// Safe between tags, and inside a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' => safe += "&#39;",
            _ => safe.push(c),
        }
    }
    safe
}

pub fn prose(text: &str) -> String {
    let write = |span| match span {
        Span::Text(text) => escaped(text),
        Span::Command(command) => format!("<code>{}</code>", escaped(command)),
    };
    literal::spans(text).into_iter().map(write).collect()
}

/// For a place with room, where nothing is abbreviated.
pub fn spelt_out(cell: &Cell) -> String {
    let whole = literal::line(&cell.whole.to_string());
    if is_identifier(&whole) {
        return format!("<span class=\"id\">{whole}</span>");
    }
    match cell.short {
        ShortForm::Abbreviation(_) => escaped(&whole),
        _ => short(cell),
    }
}

pub fn short(cell: &Cell) -> String {
    let text = cell.short_text();
    match (&cell.whole, &cell.short) {
        (Datum::Number(fraction), ShortForm::Bar { .. }) => {
            let width = fraction.clamp(0.0, 1.0) * 100.0;
            format!("<span class=\"bar\" style=\"width:{width:.1}%\"></span>")
        }
        (Datum::Time(at), _) => format!("<time title=\"{at}\">{}</time>", escaped(text)),
        (Datum::Text(whole), _) if is_identifier(whole) => identifier(whole, text),
        _ => prose(text),
    }
}

/// A hotkey or a hash.
fn is_identifier(text: &str) -> bool {
    text.len() >= 40 && text.chars().all(|c| c.is_ascii_alphanumeric())
}

/// What the short form leaves out is there but takes no room, so that a click copies all of it and
/// a search finds it.
fn identifier(whole: &str, short: &str) -> String {
    let (head, tail) = short.split_once('…').unwrap_or((short, ""));
    let Some(rest) = whole
        .strip_prefix(head)
        .and_then(|it| it.strip_suffix(tail))
    else {
        return format!("<span title=\"{whole}\">{}</span>", escaped(short));
    };

    let class = if tail.is_empty() { "rest" } else { "rest cut" };
    format!(
        "<span class=\"id\" title=\"{whole}\">{head}<span class=\"{class}\">{rest}</span>{tail}\
         </span>"
    )
}

pub fn tone_class(tone: Tone) -> String {
    let name = match tone {
        Tone::Plain => "",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Caution => "caution",
        Tone::Accent => "accent",
        Tone::Quiet => "quiet",
        Tone::Strong => "strong",
        Tone::Heat(fraction) => {
            let shade = (fraction * HEAT_SHADES as f64) as usize;
            return format!("heat h{}", shade.min(HEAT_SHADES - 1));
        }
    };
    name.to_owned()
}

/// With a space before it, or nothing if no class is named.
pub fn class_attribute(classes: &[&str]) -> String {
    let classes = classes.join(" ");
    match classes.trim() {
        "" => String::new(),
        classes => format!(" class=\"{classes}\""),
    }
}
