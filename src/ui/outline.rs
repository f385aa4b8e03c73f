//! A page's parts and tables, by the names that `--section` takes.

use std::borrow::Cow;
use std::collections::HashSet;

use super::cell::Cell;
use super::page::{Element, Page};
use super::table::{Grid, TableRank};
use crate::error::{Error, Result};

/// Words that lead to a number, and mean nothing once it is dropped from a name.
const LEADING_WORDS: [&str; 8] = ["at", "for", "from", "in", "of", "on", "to", "up"];

pub struct Outline<'a> {
    parts: Vec<Part<'a>>,
    pub tables: Vec<NamedTable<'a>>,
}

/// A heading and all that stands under it. The first may have no heading.
#[derive(Clone)]
pub struct Part<'a> {
    pub name: String,
    /// The name without the number that tells it from others like it.
    pub stem: String,
    pub heading: Option<&'a Cell>,
    pub elements: &'a [Element],
}

pub struct NamedTable<'a> {
    pub name: String,
    element: &'a Element,
    part: usize,
}

impl<'a> Outline<'a> {
    /// What stands under no heading is named after the `command`.
    pub fn of(page: &'a Page, command: &str) -> Self {
        let command = command.rsplit(' ').next().unwrap_or(command);
        let mut outline = Self {
            parts: Vec::new(),
            tables: Vec::new(),
        };
        let mut part_names = HashSet::new();
        let mut table_names = HashSet::new();

        let is_same_part = |_: &Element, next: &Element| !matches!(next, Element::Heading(_));
        for elements in page.elements().chunk_by(is_same_part) {
            let (heading, given, elements) = match elements {
                [Element::Heading(it), Element::Name(name), rest @ ..] => {
                    (Some(it), Some(*name), rest)
                }
                [Element::Heading(heading), rest @ ..] => (Some(heading), None, rest),
                _ => (None, None, elements),
            };
            let stem = given
                .map(str::to_owned)
                .or_else(|| name_from(heading?.short_text()));
            let stem = stem.unwrap_or_else(|| command.to_owned());
            let name = unique(&stem, &mut part_names);

            for element in elements {
                let wanted = match element {
                    Element::Table(grid) | Element::Records(grid) | Element::Data(grid) => {
                        grid.role.name.unwrap_or(&name)
                    }
                    Element::Histogram(_) => &name,
                    Element::Chart(_) if !has_table(elements) => &name,
                    Element::Chart(_) => "chart",
                    Element::Verbatim(_) => "text",
                    _ => continue,
                };
                outline.tables.push(NamedTable {
                    name: unique(wanted, &mut table_names),
                    element,
                    part: outline.parts.len(),
                });
            }
            outline.parts.push(Part {
                name,
                stem,
                heading,
                elements,
            });
        }
        outline
    }

    /// Every part, or those that have this name or hold a table of this name.
    pub fn parts(&self, section: Option<&str>) -> Result<Vec<Part<'a>>> {
        let Some(section) = section else {
            return Ok(self.parts.clone());
        };

        let parts = self.parts.iter().map(|part| (part.name.as_str(), part));
        let tables = self.tables.iter();
        let tables = tables.map(|table| (table.name.as_str(), &self.parts[table.part]));
        let part = choose(section, parts.chain(tables).collect())?;
        let is_first_of_its_kind = part.name == part.stem;
        let is_wanted = |other: &&Part| {
            other.is_preamble()
                || other.name == part.name
                || (is_first_of_its_kind && other.stem == part.stem)
        };
        Ok(self.parts.iter().filter(is_wanted).cloned().collect())
    }

    /// The one that its view says, or else the first that is no chart.
    pub fn main_table(&self) -> Option<&NamedTable<'a>> {
        let first_of = |rank| {
            let mut tables = self.tables.iter();
            tables.find(|it| it.element.grid().is_some_and(|grid| grid.role.rank == rank))
        };
        first_of(TableRank::Main).or_else(|| first_of(TableRank::Usual))
    }
}

impl Part<'_> {
    /// Words before the first heading, such as that the contest has stopped, bear on every section.
    fn is_preamble(&self) -> bool {
        self.heading.is_none() && self.elements.iter().all(Element::is_prose)
    }
}

impl<'a> NamedTable<'a> {
    pub fn grid(&self) -> Option<Cow<'a, Grid>> {
        match self.element {
            Element::Chart(chart) => Some(Cow::Owned(chart.to_grid())),
            Element::Histogram(histogram) => Some(Cow::Owned(histogram.to_grid())),
            Element::Verbatim(text) => Some(Cow::Owned(Grid::of_lines(text))),
            other => other.grid().map(Cow::Borrowed),
        }
    }
}

/// Takes the page's title out of its first heading, unless something of substance comes before it.
pub fn take_title<'a>(parts: &mut [Part<'a>]) -> Option<&'a Cell> {
    for part in parts {
        if part.heading.is_some() {
            return part.heading.take();
        }
        if !part.elements.iter().all(Element::is_prose) {
            break;
        }
    }
    None
}

/// The first of the `choices` that has this name, whatever its case and separators.
pub fn choose<T>(section: &str, choices: Vec<(&str, T)>) -> Result<T> {
    let wanted = section.to_lowercase().replace([' ', '_'], "-");
    let mut names = Vec::new();

    for (name, choice) in choices {
        if name == wanted {
            return Ok(choice);
        }
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let error = Error::usage(format!("this result has no section called `{section}`"));
    Err(error.hint(format!("it has: {}", names.join(", "))))
}

fn has_table(elements: &[Element]) -> bool {
    elements.iter().any(|element| element.grid().is_some())
}

/// The words of a heading's first clause, less its numbers, so that the name outlasts the data.
fn name_from(heading: &str) -> Option<String> {
    let clause = heading.split([',', ':', ';', '(']).next()?;
    let clause = clause.to_lowercase().replace('\'', "");

    let words = clause.split(|c: char| !c.is_alphanumeric());
    let is_lasting = |word: &&str| !word.is_empty() && !word.contains(|c: char| c.is_numeric());
    let mut words: Vec<_> = words.filter(is_lasting).collect();
    while words.pop_if(|word| LEADING_WORDS.contains(word)).is_some() {}

    let words = words.strip_prefix(&["the"]).unwrap_or(&words);
    (!words.is_empty()).then(|| words.join("-"))
}

fn unique(wanted: &str, taken: &mut HashSet<String>) -> String {
    let mut name = wanted.to_owned();
    let mut count = 1;
    while !taken.insert(name.clone()) {
        count += 1;
        name = format!("{wanted}-{count}");
    }
    name
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::ui::Table;

    #[test]
    fn a_table_is_named_by_its_heading_unless_its_view_names_it() {
        let table = || Table::of(&[1_u32]).right("N", |n| *n);
        let mut page = Page::in_full(Timestamp::UNIX_EPOCH);
        page.table(table());
        page.heading("The validator's scores at 1067, weakest first");
        page.table(table());
        page.table(table());
        page.table(table().named("votes").main());
        page.section("leaderboard", "Top 15 packs");
        page.table(table());

        let outline = Outline::of(&page, "trajrl subnet miner");
        let names: Vec<_> = outline.tables.iter().map(|it| it.name.as_str()).collect();
        let expected = "miner validators-scores validators-scores-2 votes leaderboard";
        assert_eq!(names.join(" "), expected);
        assert_eq!(outline.main_table().unwrap().name, "votes");
        assert_eq!(outline.parts(Some("Votes")).unwrap()[0].elements.len(), 3);
    }
}
