//! Lays a page out as lines of coloured text, for a terminal of a given width.

mod chart;
mod lines;
pub mod paint;
mod table;

pub use self::lines::wrap;
use self::lines::{GUTTER, Lines};
use super::literal;
use super::outline::Part;
use super::page::{Element, Page};
use crate::settings::variable;

/// No layout is attempted in fewer columns.
const NARROWEST: usize = 20;

pub fn lay_out(page: &Page, width: usize) -> String {
    lay_out_elements(page.elements(), width)
}

pub(super) fn lay_out_elements(elements: &[Element], width: usize) -> String {
    let part = Part {
        name: String::new(),
        stem: String::new(),
        heading: None,
        elements,
    };
    lay_out_parts(&[part], width)
}

pub(super) fn lay_out_parts(parts: &[Part], width: usize) -> String {
    let mut lines = Lines::new(width.max(NARROWEST));
    for part in parts {
        if let Some(title) = part.heading {
            lines.heading(title);
        }
        for element in part.elements {
            draw(&mut lines, element);
        }
    }

    let text = lines.finish();
    if locale_is_unicode() {
        text
    } else {
        text.chars().map(to_ascii).collect()
    }
}

fn draw(lines: &mut Lines, element: &Element) {
    match element {
        Element::Name(_) => {}
        Element::Gap => lines.gap(),
        Element::Heading(title) => lines.heading(title),
        Element::Text { indent, text } => lines.text(*indent, text),
        Element::Note(text) => lines.note(text.clone()),
        Element::Unbroken(text) => lines.unbroken(text),
        Element::Verbatim(text) => lines.push(literal::lines(text.trim_end())),
        Element::Callout(callout) => {
            lines.text(0, &callout.title);
            for line in &callout.lines {
                lines.text(GUTTER, line);
            }
        }
        Element::Points(points) => {
            for point in points {
                lines.text(0, point);
            }
        }
        Element::Figures(figures) => lines.fields(figures.iter().map(|it| (&it.label, &it.value))),
        Element::Fields(fields) => lines.fields(fields.iter().map(|it| (&it.label, &it.value))),
        Element::Table(grid) => table::draw(lines, grid),
        Element::Records(grid) => table::draw_as_records(lines, grid),
        Element::Chart(chart) => chart::draw(lines, chart),
        Element::Histogram(histogram) => table::draw(lines, &histogram.to_bars()),
    }
}

pub fn locale_is_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    !matches!(locale.as_deref(), Some("C" | "POSIX"))
}

/// Our own drawing characters, for a terminal that may lack them.
pub fn to_ascii(c: char) -> char {
    match c {
        '─' => '-',
        '█' => '#',
        '░' => '.',
        '│' | '┃' | '║' | '╎' => '|',
        '━' => '=',
        '═' => '_',
        '╌' => '.',
        '┊' => ':',
        // The rest of the box-drawing block: corners and ticks.
        '\u{2500}'..='\u{257f}' => '+',
        '●' => 'o',
        '○' => 'x',
        '▲' => '^',
        '◆' => '*',
        '…' => '~',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::ui::{Table, cell};

    const ALICE: &str = "5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY";

    fn plain(page: &Page, width: usize) -> String {
        anstream::adapter::strip_str(&lay_out(page, width)).to_string()
    }

    #[test]
    fn one_page_is_laid_out_for_any_width() {
        let mut page = Page::new(Timestamp::UNIX_EPOCH);
        page.table(
            Table::of(&[ALICE])
                .left("Miner", |hotkey| cell::hotkey(*hotkey))
                .right("Score", |_| cell::score(18.34449))
                .left("Remark", |_| "the first of many packs")
                .optional(),
        );

        let [wide, middling, narrow] = [100, 60, 30].map(|width| plain(&page, width));
        assert!(wide.contains(ALICE) && wide.contains("Remark"), "{wide}");
        assert!(!middling.contains(ALICE) && middling.contains("Remark"));
        assert!(narrow.contains("18.344") && !narrow.contains("the first"));
        assert!(
            narrow.contains("Left out") && narrow.contains("Remark"),
            "{narrow}"
        );
    }

    #[test]
    fn a_whole_value_is_as_harmless_as_its_short_form() {
        let mut page = Page::new(Timestamp::UNIX_EPOCH);
        page.line(cell::hotkey(format!("{ALICE}\x1b[2J")));
        assert_eq!(lay_out(&page, 80), format!("{ALICE}\\x1b[2J\n"));
    }

    #[test]
    fn a_histogram_grows_with_the_terminal() {
        let mut page = Page::new(Timestamp::UNIX_EPOCH);
        page.line(cell::histogram_bar(0.5));
        let lengths = [46, 200].map(|width| plain(&page, width).trim().chars().count());
        assert_eq!(lengths, [10, 25]);
    }
}
