//! A page's parts, by the names that `--section` takes.

use std::collections::HashSet;

use super::cell::Cell;
use super::page::{Element, Page};

/// Words that lead to a number, and mean nothing once it is dropped from a name.
const LEADING_WORDS: [&str; 8] = ["at", "for", "from", "in", "of", "on", "to", "up"];

/// A heading and all that stands under it. The first may have no heading.
#[derive(Clone)]
pub struct Part<'a> {
    pub name: String,
    /// The name without the number that tells it from others like it.
    pub stem: String,
    pub heading: Option<&'a Cell>,
    pub elements: &'a [Element],
}

/// The parts of a page. What stands under no heading is named after its table, or else the
/// `command`.
pub fn parts<'a>(page: &'a Page, command: &str) -> Vec<Part<'a>> {
    let command = command.rsplit(' ').next().unwrap_or(command);
    let mut taken = HashSet::new();

    let is_same_part = |_: &Element, next: &Element| !matches!(next, Element::Heading(_));
    let part = |elements: &'a [Element]| {
        let (heading, given, elements) = match elements {
            [Element::Heading(it), Element::Name(name), rest @ ..] => (Some(it), Some(*name), rest),
            [Element::Heading(heading), rest @ ..] => (Some(heading), None, rest),
            _ => (None, None, elements),
        };
        let stem = given
            .map(str::to_owned)
            .or_else(|| match heading {
                Some(heading) => name_from(heading.short_text()),
                None => elements
                    .iter()
                    .find_map(Element::table_name)
                    .map(Into::into),
            })
            .unwrap_or_else(|| command.to_owned());
        Part {
            name: unique(&stem, &mut taken),
            stem,
            heading,
            elements,
        }
    };
    page.elements().chunk_by(is_same_part).map(part).collect()
}

/// The parts that have this name, or else the tables that have it, after the page's opening words.
/// `None` if there are none.
pub fn section<'a>(parts: &[Part<'a>], name: &str) -> Option<Vec<Part<'a>>> {
    let mut wanted: Vec<_> = parts.iter().filter(|it| it.stem == name).cloned().collect();
    if wanted.is_empty() {
        wanted.extend(parts.iter().filter_map(|part| part.only_table(name)));
    }
    let opening = parts
        .iter()
        .filter(|it| it.is_preamble() && it.stem != name);
    (!wanted.is_empty()).then(|| opening.cloned().chain(wanted).collect())
}

impl Part<'_> {
    /// This part's heading, its table of that name, and the notes under the table.
    fn only_table(&self, name: &str) -> Option<Self> {
        let mut elements = self.elements.iter();
        let start = elements.position(|it| it.table_name() == Some(name))?;
        let notes = elements.take_while(|it| matches!(it, Element::Note(_)));
        Some(Self {
            elements: &self.elements[start..=start + notes.count()],
            ..self.clone()
        })
    }

    /// Words before the first heading, such as that the contest has stopped, bear on every section.
    fn is_preamble(&self) -> bool {
        self.heading.is_none() && self.elements.iter().all(Element::is_prose)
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
    fn a_part_is_named_by_its_heading_unless_its_view_names_it() {
        let table = || Table::of(&[1_u32]).right("N", |n| *n);
        let mut page = Page::in_full(Timestamp::UNIX_EPOCH);
        page.table(table());
        page.heading("The validator's scores at 1067, weakest first");
        page.table(table());
        page.table(table().named("votes"));
        page.section("leaderboard", "Top 15 packs");
        page.table(table());

        let parts = parts(&page, "trajrl subnet miner");
        let names: Vec<_> = parts.iter().map(|it| it.name.as_str()).collect();
        assert_eq!(names, ["miner", "validators-scores", "leaderboard"]);
        assert_eq!(section(&parts, "votes").unwrap()[0].elements.len(), 1);
        assert!(section(&parts, "scenarios").is_none());
    }
}
