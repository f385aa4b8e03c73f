//! A page as GitHub's Markdown, in which no text from outside becomes markup, a link or a mention.

use console::measure_text_width;
use jiff::Timestamp;

use super::cell::{Cell, ShortForm, Tone};
use super::datum::Datum;
use super::document::Document;
use super::literal::{self, Span};
use super::outline::{self, Part};
use super::output::Output;
use super::page::{Callout, Element, Figure, LabelledCell};
use super::table::{Alignment, Column, Grid, Table};
use super::terminal::{self, paint};
use crate::time;

/// For charts and bars, which are drawn in characters.
const WIDTH: usize = 80;
/// Columns are padded so that the source reads well too, but no further than this.
const WIDEST_PADDING: usize = 40;
const LINE_BREAK: &str = "  \n";

pub fn lay_out(parts: &[Part], document: &Document, output: &Output, now: Timestamp) -> String {
    let mut parts = parts.to_vec();
    let title = outline::take_title(&mut parts).map_or(output.command.clone(), inline);

    let mut blocks = vec![format!("# {title}")];
    blocks.extend(document.notices().iter().map(callout));
    for part in parts {
        blocks.extend(
            part.heading
                .map(|heading| format!("## {}", inline(heading))),
        );
        blocks.extend(part.elements.chunk_by(Element::runs_on).map(block));
    }

    let data = if output.is_demo {
        ", on the demo's made-up data"
    } else {
        ""
    };
    let time = time::to_minute(now);
    blocks.push(format!("*From `{}` at {time}{data}.*", output.command));

    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

/// `run` is one element, or several lines of one kind.
fn block(run: &[Element]) -> String {
    let lines = run.iter().filter_map(Element::line);
    match &run[0] {
        Element::Gap | Element::Heading(_) | Element::Name(_) => String::new(),
        Element::Text { .. } => lines.map(emphasised).collect::<Vec<_>>().join(LINE_BREAK),
        Element::Note(text) => inline(text),
        Element::Unbroken(_) => fenced(&lines.map(spelt_out).collect::<Vec<_>>().join("\n")),
        Element::Verbatim(text) => fenced(&literal::lines(text)),
        Element::Callout(it) => callout(it),
        Element::Points(points) => list(points.iter().map(emphasised)),
        Element::Figures(figures) => table(&side_by_side(figures)),
        Element::Fields(fields) => list(fields.iter().filter_map(field)),
        Element::Table(grid) | Element::Records(grid) => table(grid),
        Element::Histogram(histogram) => table(&histogram.to_bars()),
        Element::Chart(_) => {
            let drawing = terminal::lay_out_elements(run, WIDTH);
            fenced(&anstream::adapter::strip_str(&drawing).to_string())
        }
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.map(|item| format!("- {item}")).collect();
    items.join("\n")
}

fn field(field: &LabelledCell) -> Option<String> {
    let LabelledCell { label, value } = field;
    if value.says_nothing() {
        return None;
    }
    let value = escaped(&spelt_out(value));
    if label.says_nothing() {
        return Some(value);
    }
    Some(format!("**{}:** {value}", inline(label)))
}

/// A column for each figure, with its caption under its value.
fn side_by_side(figures: &[Figure]) -> Grid {
    let mut table = Table::of(&[0, 1]);
    for figure in figures {
        let rows = [&figure.value, &figure.caption];
        table = table.left(figure.label.short_text(), |row: &usize| rows[*row].clone());
    }
    table.into_grid()
}

fn callout(callout: &Callout) -> String {
    let mut lines = vec![format!("> **{}**", inline(&callout.title))];
    lines.extend(callout.lines.iter().map(|it| format!("> {}", inline(it))));
    lines.join(LINE_BREAK)
}

fn table(grid: &Grid) -> String {
    if grid.row_count == 0 {
        return inline(&grid.when_empty.as_str().into());
    }

    let columns: Vec<_> = grid.telling_columns().map(padded_column).collect();
    let row = |index: usize| {
        let cells: Vec<_> = columns.iter().map(|it| it[index].as_str()).collect();
        format!("| {} |", cells.join(" | "))
    };
    (0..grid.row_count + 2)
        .map(row)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The header, the rule under it, and each cell.
fn padded_column(column: &Column) -> Vec<String> {
    let mut texts = vec![escaped(&spelt_out(&column.header))];
    texts.extend(column.cells.iter().map(inline));
    let widest = texts.iter().map(|text| measure_text_width(text)).max();
    let width = widest.unwrap_or(0).clamp(3, WIDEST_PADDING);

    let (side, rule) = match column.alignment {
        Alignment::Right => (console::Alignment::Right, "-".repeat(width - 1) + ":"),
        Alignment::Left | Alignment::Prose => (console::Alignment::Left, "-".repeat(width)),
    };
    texts.insert(1, rule);
    let pad = |text: &String| console::pad_str(text, width, side, None).into_owned();
    texts.iter().map(pad).collect()
}

/// No run of backticks in the text is long enough to close it.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}text\n{}\n{fence}", text.trim_end_matches('\n'))
}

fn spelt_out(cell: &Cell) -> String {
    paint::long_text(cell, WIDTH).into_owned()
}

/// Markdown has no colour, so what would be red is bold.
fn emphasised(cell: &Cell) -> String {
    let text = escaped(&spelt_out(cell));
    match cell.tone {
        Tone::Bad | Tone::Caution | Tone::Strong if !text.is_empty() => format!("**{text}**"),
        _ => text,
    }
}

fn inline(cell: &Cell) -> String {
    match (&cell.whole, &cell.short) {
        (Datum::Text(_), _) => escaped(cell.short_text()),
        (_, ShortForm::Bar { .. }) => paint::short_text(cell, WIDTH / 2).into_owned(),
        // A figure's own signs are harmless, but its short form may quote something else.
        _ if cell.short_text().chars().all(is_of_a_figure) => cell.short_text().trim().to_owned(),
        _ => escaped(cell.short_text()),
    }
}

fn is_of_a_figure(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '.' | ',' | '-' | '+' | '%' | '$' | ' ')
}

fn escaped(text: &str) -> String {
    let mut written = String::new();
    for span in literal::spans(text.trim()) {
        match span {
            Span::Command(command) => written += &format!("`{command}`"),
            Span::Text(text) => {
                // These cannot stand in a code span in a table, so they end a word.
                let ends_a_word = |c: char| c.is_whitespace() || matches!(c, '`' | '|' | '\\');
                for piece in text.split_inclusive(ends_a_word) {
                    let word = piece.strip_suffix(ends_a_word).unwrap_or(piece);
                    write_word(&mut written, word);
                    write_escaped(&mut written, &piece[word.len()..]);
                }
            }
        }
    }
    without_list_marker(written)
}

fn write_word(written: &mut String, word: &str) {
    if !could_become_a_link(word) {
        return write_escaped(written, word);
    }
    // Two code spans must not touch.
    if written.ends_with('`') && !written.ends_with("\\`") {
        written.push(' ');
    }

    // GitHub finds addresses and mentions even through backslashes, but never in code.
    let bare = word.trim_end_matches(['.', ',', ':', ';']);
    *written += &format!("`{bare}`{}", &word[bare.len()..]);
}

fn could_become_a_link(word: &str) -> bool {
    let follows = |sign: char, is_next: fn(char) -> bool| {
        word.split(sign)
            .skip(1)
            .any(|rest| rest.starts_with(is_next))
    };
    let is_address =
        word.contains("://") || word.contains("www.") || follows('.', char::is_alphabetic);
    let is_emoji = word.matches(':').count() > 1 && follows(':', char::is_alphabetic);
    is_address || is_emoji || word.contains('@') || follows('#', char::is_numeric)
}

fn write_escaped(written: &mut String, word: &str) {
    let mut characters = word.chars().peekable();
    while let Some(c) = characters.next() {
        let is_inside_word = written.ends_with(char::is_alphanumeric)
            && characters.peek().is_some_and(|next| next.is_alphanumeric());
        if "\\`*[]<>|~&#$".contains(c) || (c == '_' && !is_inside_word) {
            written.push('\\');
        }
        written.push(c);
    }
}

/// Escapes what would start a list, a rule or a table, or underline a heading, at the start of a
/// line.
fn without_list_marker(mut text: String) -> String {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = text.len() - rest.len();

    let is_marker = if digits == 0 {
        rest.starts_with(['-', '+', '=', ':'])
    } else {
        let after = rest.strip_prefix(['.', ')']);
        after.is_some_and(|after| after.is_empty() || after.starts_with(' '))
    };
    if is_marker {
        text.insert(digits, '\\');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_stays_text() {
        let cases = [
            ("pending_eval, 18.3 (0.5%)", "pending_eval, 18.3 (0.5%)"),
            ("see `trajrl epoch 7`.", "see `trajrl epoch 7`."),
            (
                "**a** _b_ <i> [c](d) `e`",
                r"\*\*a\*\* \_b\_ \<i\> \[c\](d) \`e\`",
            ),
            (
                "at https://a.example, @all #1",
                "at `https://a.example`, `@all` `#1`",
            ),
            (r"a.example|b\|", r"`a.example`\|b\\\|"),
            ("    1. first", r"1\. first"),
            ("---", r"\---"),
        ];
        for (text, written) in cases {
            assert_eq!(escaped(text), written);
        }
        assert_eq!(fenced("````\n"), "`````text\n````\n`````");
    }
}
