//! A page as one HTML file, which runs no script and asks for nothing else.

mod chart;
mod table;
mod text;

use jiff::Timestamp;

use self::text::{escaped, prose, spelt_out, tone_class};
use super::cell::Cell;
use super::document::Document;
use super::literal;
use super::outline::{self, Part};
use super::output::Output;
use super::page::{Callout, Element, Figure, LabelledCell};
use crate::time;

const STYLE: &str = include_str!("style.css");
/// A second guard: should markup ever get through, the browser still runs and fetches nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; \
                      form-action 'none'";
/// A shorter page needs no table of contents.
const FEWEST_PARTS_LISTED: usize = 6;
/// The characters of a table's row that fit in half the page.
const HALF_PAGE: usize = 66;

pub fn lay_out(parts: &[Part], document: &Document, output: &Output, now: Timestamp) -> String {
    let mut parts = parts.to_vec();
    let command = Cell::from(&output.command);
    let title = outline::take_title(&mut parts).unwrap_or(&command);

    let (opening, headed): (Vec<_>, Vec<_>) = parts.iter().partition(|it| it.heading.is_none());
    let notices: String = document.notices().iter().map(callout).collect();
    let opening: String = opening.iter().map(|part| blocks(part.elements)).collect();
    let groups: Vec<_> = headed.chunk_by(|a, b| a.stem == b.stem).collect();
    let sections: String = groups.iter().map(|parts| group(parts)).collect();

    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{plain_title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <header>\n{origin}<h1>{title}</h1>\n</header>\n<main>\n\
         <div class=\"opening\">\n{notices}{opening}</div>\n{contents}{sections}</main>\n\
         <footer>Made by trajrl {version}. Ages are counted from {time}.</footer>\n\
         </body>\n</html>\n",
        plain_title = escaped(title.short_text()),
        origin = origin(output, now),
        title = prose(title.short_text()),
        contents = contents(&groups),
        version = env!("CARGO_PKG_VERSION"),
        time = time::to_minute(now),
    )
}

fn origin(output: &Output, now: Timestamp) -> String {
    let command = escaped(&output.command);
    let time = time::to_minute(now);
    let demo = if output.is_demo {
        " <span class=\"pill caution\">Demo: made-up data</span>"
    } else {
        ""
    };
    format!("<p class=\"origin\"><code>{command}</code> <span>{time}</span>{demo}</p>\n")
}

fn contents(groups: &[&[&Part]]) -> String {
    if groups.len() < FEWEST_PARTS_LISTED {
        return String::new();
    }
    let link = |group: &&[&Part]| {
        let name = escaped(&group[0].name);
        format!("<a href=\"#{name}\">{}</a>\n", name.replace('-', " "))
    };
    let links: String = groups.iter().map(link).collect();
    format!("<nav aria-label=\"Sections\">\n{links}</nav>\n")
}

/// Parts of one kind share their rows with no others.
fn group(parts: &[&Part]) -> String {
    match parts {
        [part] => section(part),
        _ => wrapped("div", "group", parts.iter().map(|part| section(part))),
    }
}

fn section(part: &Part) -> String {
    let class = if part.elements.iter().all(fits_half_the_page) {
        "half"
    } else {
        "whole"
    };
    format!(
        "<section id=\"{}\" class=\"{class}\">\n<h2>{}</h2>\n{}</section>\n",
        escaped(&part.name),
        prose(part.heading.map_or("", Cell::short_text)),
        blocks(part.elements)
    )
}

fn fits_half_the_page(element: &Element) -> bool {
    match element {
        Element::Table(grid) | Element::Records(grid) => table::width(grid) <= HALF_PAGE,
        Element::Chart(_) | Element::Figures(_) | Element::Callout(_) => false,
        Element::Unbroken(_) | Element::Verbatim(_) => false,
        _ => true,
    }
}

fn blocks(elements: &[Element]) -> String {
    elements.chunk_by(Element::runs_on).map(block).collect()
}

/// `run` is one element, or several lines of one kind.
fn block(run: &[Element]) -> String {
    match &run[0] {
        Element::Gap | Element::Heading(_) | Element::Name(_) => String::new(),
        Element::Text { .. } => wrapped("div", "lines", run.iter().filter_map(line)),
        Element::Note(text) => format!("<p class=\"note\">{}</p>\n", spelt_out(text)),
        Element::Unbroken(_) => preformatted(run.iter().filter_map(Element::line)),
        Element::Verbatim(text) => {
            format!(
                "<pre tabindex=\"0\">\n{}</pre>\n",
                escaped(&literal::lines(text))
            )
        }
        Element::Callout(it) => callout(it),
        Element::Points(points) => wrapped("ul", "points", points.iter().map(|it| toned("li", it))),
        Element::Figures(figures) => wrapped("dl", "figures", figures.iter().map(figure)),
        Element::Fields(fields) => wrapped("dl", "fields", fields.iter().filter_map(field)),
        Element::Table(grid) | Element::Records(grid) => table::draw(grid),
        Element::Chart(it) => chart::draw(it),
        Element::Histogram(histogram) => chart::draw_histogram(histogram),
    }
}

fn wrapped(tag: &str, class: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.collect();
    if items.is_empty() {
        return items;
    }
    format!("<{tag} class=\"{class}\">\n{items}</{tag}>\n")
}

fn toned(tag: &str, cell: &Cell) -> String {
    let class = text::class_attribute(&[&tone_class(cell.tone)]);
    format!("<{tag}{class}>{}</{tag}>\n", spelt_out(cell))
}

fn line(element: &Element) -> Option<String> {
    let Element::Text { indent, text } = element else {
        return None;
    };
    if *indent == 0 {
        return Some(toned("p", text));
    }
    let indent = indent.min(&16);
    Some(format!(
        "<div style=\"margin-left:{indent}ch\">{}</div>",
        toned("p", text)
    ))
}

fn preformatted<'a>(lines: impl Iterator<Item = &'a Cell>) -> String {
    let line = |cell: &Cell| {
        let class = text::class_attribute(&[&tone_class(cell.tone)]);
        format!("<span{class}>{}</span>\n", escaped(cell.short_text()))
    };
    format!(
        "<pre tabindex=\"0\">\n{}</pre>\n",
        lines.map(line).collect::<String>()
    )
}

fn callout(callout: &Callout) -> String {
    let lines: String = callout.lines.iter().map(|it| toned("p", it)).collect();
    format!(
        "<div class=\"callout {}\">\n<p><strong>{}</strong></p>\n{lines}</div>\n",
        tone_class(callout.title.tone),
        spelt_out(&callout.title),
    )
}

fn figure(figure: &Figure) -> String {
    format!(
        "<div><dt>{}</dt>{}<dd>{}</dd></div>\n",
        spelt_out(&figure.label),
        toned("dd", &figure.value),
        spelt_out(&figure.caption)
    )
}

fn field(field: &LabelledCell) -> Option<String> {
    if field.value.says_nothing() {
        return None;
    }
    let label = if field.label.says_nothing() {
        String::new()
    } else {
        spelt_out(&field.label)
    };
    Some(format!("<dt>{label}</dt>{}", toned("dd", &field.value)))
}
