//! A fuzz target for the layouts, which are private to `ui`. See [`crate::fuzz`].

use jiff::Timestamp;
use serde_json::{Value, json};

use super::chart::{Chart, Scale};
use super::document::Document;
use super::json::{self, Spacing};
use super::{
    Cell, Format, Output, Page, Table, cell, html, markdown, outline, spreadsheet, terminal,
};
use crate::schema::Sheet;
use crate::text::is_hazard;
use crate::{lenient, time};

/// The input's length chooses the terminal's width, and `¦` parts its texts. In no format may they
/// become anything but text.
pub fn outside_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let texts: Vec<&str> = text.split('¦').take(6).collect();
    let page = page_of(&texts);

    let parts = outline::parts(&page, "trajrl fuzz");
    let output = Output::of(Format::Html);
    let mut document = Document::default();
    document.other_warnings.push(texts[0].to_owned());

    let painted = terminal::lay_out(&page, 20 + bytes.len() % 100);
    assert_harmless(&without_styles(&painted));
    assert_harmless(&markdown::lay_out(&parts, &document, &output, page.now));

    let html = html::lay_out(&parts, &document, &output, page.now);
    assert_harmless(&html);
    assert!(!html.contains("<script"));

    let sheet = Sheet {
        columns: vec![texts[0].to_owned()],
        rows: Some(texts.iter().map(|it| json!({ texts[0]: it })).collect()),
    };
    assert_no_formula(&spreadsheet::to_csv(&sheet).unwrap());

    let mut written = Vec::new();
    json::write(&mut written, &text, Spacing::OneLine).unwrap();
    assert_harmless(str::from_utf8(&written).unwrap());
    assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), *text);
}

/// Every kind of block, with each text also as the number and the time that it may spell.
fn page_of(texts: &[&str]) -> Page {
    let now = Timestamp::UNIX_EPOCH;
    let number = |text: &&str| lenient::number(&json!(text));
    let (first, last) = (texts[0], texts[texts.len() - 1]);

    let mut page = Page::in_full(now);
    page.heading(first);
    page.table(
        Table::of(texts)
            .left(last, |text| *text)
            .left("Hotkey", |text| cell::hotkey(*text))
            .left("Hash", |text| cell::hash(*text))
            .optional()
            .right("Amount", |text| cell::amount(number(text), 2))
            .right("Age", |text| cell::ago(time::parse(text), now))
            .left("Bar", |text| cell::bar(number(text), 10))
            .prose("Prose", |text| *text),
    );

    page.heading(last);
    page.line(first);
    page.unbroken(last);
    page.verbatim(&first);
    page.callout(cell::status(first), [Cell::from(last)]);
    page.fields([(first, Cell::from(last))]);
    page.figures([("Figure", cell::usd(number(&first)), last.to_owned())]);

    let chart = Chart::over("Step", Scale::Score, texts.iter().copied()).height(4);
    page.chart(chart.line(first, texts.iter().map(number)).mark(0, last));
    page
}

/// Only colours and weights are ours to send, so any other escape stays in.
fn without_styles(painted: &str) -> String {
    let mut pieces = painted.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_codes = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += after_codes.strip_prefix('m').unwrap_or("\x1b");
    }
    plain
}

fn assert_harmless(text: &str) {
    let is_obeyed = |c: char| is_hazard(c) && c != '\n' && c != '\t';
    assert!(!text.contains(is_obeyed), "{text:?}");
}

fn assert_no_formula(csv: &str) {
    assert_harmless(csv);

    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).from_reader(csv.as_bytes());
    for row in reader.records() {
        for field in &row.unwrap() {
            let is_figure = field.parse::<f64>().is_ok() || time::parse(field).is_some();
            let has_sign = field.trim_start().starts_with(['=', '+', '-', '@']);
            assert!(is_figure || !has_sign, "{field:?}");
        }
    }
}
