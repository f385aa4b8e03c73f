//! The parser's events, gathered into a tree. saphyr's own loader would copy aliases without limit,
//! and knows no merge keys. serde-saphyr has limits, but gives each bare word a type, so a rewritten
//! `version: 1.10` would become `1.1`.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::{MOST_KEYS, Mapping, Yaml, is_typed_word};

const DEEPEST: usize = 32;
/// A value costs its text and this much, and each byte of the source pays for `ALLOWANCE`.
const NODE_COST: usize = 8;
const ALLOWANCE: usize = 32;

pub struct YamlFile {
    pub mapping: Mapping,
    /// False if it has an alias, a merge, a tag or a repeated key, on which parsers differ.
    pub is_ordinary: bool,
}

/// Reads one document that is a mapping, or empty. A fault names its line.
pub fn read(text: &str) -> Result<YamlFile, String> {
    let mut reader = TreeReader {
        parser: Parser::new_from_str(text),
        anchors: HashMap::new(),
        budget: (text.len() + NODE_COST) * ALLOWANCE,
        line: 1,
        is_ordinary: true,
    };

    match reader.document() {
        Ok(mapping) => Ok(YamlFile {
            mapping,
            is_ordinary: reader.is_ordinary,
        }),
        Err(fault) => Err(format!("line {}: {fault}", reader.line)),
    }
}

struct TreeReader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Yaml>,
    budget: usize,
    line: usize,
    is_ordinary: bool,
}

impl<'a> TreeReader<'a> {
    fn next(&mut self) -> Result<Event<'a>, String> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                self.line = span.start.line();
                Ok(event)
            }
            Some(Err(error)) => {
                self.line = error.marker().line();
                Err(error.info().to_owned())
            }
            None => Ok(Event::StreamEnd),
        }
    }

    fn document(&mut self) -> Result<Mapping, String> {
        let mut found = None;
        loop {
            let event = match self.next()? {
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => continue,
                Event::StreamEnd => return Ok(found.unwrap_or_default()),
                event => event,
            };

            match self.value(event, 0)? {
                empty if empty.as_text() == Some("") => {}
                Yaml::Map(mapping) if found.is_none() => found = Some(mapping),
                Yaml::Map(_) => return Err("a second document starts here".to_owned()),
                _ => return Err("expected lines such as `key: value`".to_owned()),
            }
        }
    }

    fn value(&mut self, event: Event<'a>, depth: usize) -> Result<Yaml, String> {
        self.spend(NODE_COST, depth)?;

        let (value, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, depth),
            Event::Scalar(text, style, anchor, tag) => {
                let is_plain = style == ScalarStyle::Plain && tag.is_none();
                (scalar(text.into_owned(), is_plain), anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => (self.list(depth)?, anchor, tag),
            Event::MappingStart(anchor, tag) => (self.mapping(depth)?, anchor, tag),
            _ => return Err("expected a value".to_owned()),
        };

        self.is_ordinary &= tag.is_none() && anchor == 0;
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(value)
    }

    fn alias(&mut self, anchor: usize, depth: usize) -> Result<Yaml, String> {
        let value = self.anchors.get(&anchor).cloned();
        let value = value.ok_or("an alias stands inside what it names")?;
        self.pay_for_copy(&value, depth)?;
        Ok(value)
    }

    fn pay_for_copy(&mut self, value: &Yaml, depth: usize) -> Result<(), String> {
        self.spend(NODE_COST, depth)?;
        match value {
            Yaml::Text(text) | Yaml::Bare(text) => self.spend(text.len(), depth)?,
            Yaml::List(items) => {
                for item in items {
                    self.pay_for_copy(item, depth + 1)?;
                }
            }
            Yaml::Map(mapping) => {
                for (key, item) in &mapping.0 {
                    self.spend(key.len(), depth)?;
                    self.pay_for_copy(item, depth + 1)?;
                }
            }
        }
        Ok(())
    }

    fn spend(&mut self, cost: usize, depth: usize) -> Result<(), String> {
        if depth > DEEPEST {
            return Err(format!("it is nested over {DEEPEST} deep"));
        }
        let left = self.budget.checked_sub(cost);
        self.budget = left.ok_or("its aliases repeat too much")?;
        Ok(())
    }

    fn list(&mut self, depth: usize) -> Result<Yaml, String> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Yaml::List(items)),
                event => items.push(self.value(event, depth + 1)?),
            }
        }
    }

    fn mapping(&mut self, depth: usize) -> Result<Yaml, String> {
        let mut mapping = Mapping::default();
        let mut merged = Vec::new();
        loop {
            let event = self.next()?;
            if event == Event::MappingEnd {
                break;
            }

            let is_merge =
                matches!(&event, Event::Scalar(key, ScalarStyle::Plain, ..) if key == "<<");
            let (Yaml::Text(key) | Yaml::Bare(key)) = self.value(event, depth + 1)? else {
                return Err("a key is not text".to_owned());
            };
            self.is_ordinary &= !is_merge && mapping.get(&key).is_none();

            let event = self.next()?;
            match self.value(event, depth + 1)? {
                Yaml::List(several) if is_merge => merged.extend(several),
                one if is_merge => merged.push(one),
                value => mapping.set(key, value),
            }
            require_few_keys(&mapping)?;
        }

        for other in merged {
            merge(&mut mapping, other)?;
            require_few_keys(&mapping)?;
        }
        Ok(Yaml::Map(mapping))
    }
}

fn require_few_keys(mapping: &Mapping) -> Result<(), String> {
    if mapping.0.len() > MOST_KEYS {
        return Err(format!("a mapping has over {MOST_KEYS} keys"));
    }
    Ok(())
}

/// What is there already wins.
fn merge(mapping: &mut Mapping, other: Yaml) -> Result<(), String> {
    let Yaml::Map(other) = other else {
        return Err("`<<` needs a mapping".to_owned());
    };
    for (key, value) in other {
        if mapping.get(&key).is_none() {
            mapping.set(key, value);
        }
    }
    Ok(())
}

fn scalar(text: String, is_plain: bool) -> Yaml {
    if is_plain && may_be_typed(&text) {
        return Yaml::Bare(text);
    }
    Yaml::Text(text)
}

fn may_be_typed(word: &str) -> bool {
    if matches!(word, "" | "~") || is_typed_word(word) {
        return true;
    }

    let is_in_number = |c: char| c.is_ascii_alphanumeric() || "_.+-".contains(c);
    let digits = word.trim_start_matches(['+', '-', '.']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && word.chars().all(is_in_number)
        && !word.contains("---")
}
