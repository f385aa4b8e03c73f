//! YAML from outside, read within bounds, and written in a form that every parser reads alike.

mod read;
mod write;

pub use read::read;
pub use write::write;

/// No real file comes near this, and a mapping is searched key by key.
pub const MOST_KEYS: usize = 256;
/// YAML 1.1, which PyYAML follows, takes these for something other than text.
const TYPED_WORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];

#[derive(Clone, Debug, PartialEq)]
pub enum Yaml {
    Text(String),
    /// An unquoted word that may be a number, a date, a truth value or null. Parsers disagree on
    /// which, so it is kept as it was written.
    Bare(String),
    List(Vec<Yaml>),
    Map(Mapping),
}

/// In the order in which its keys first came, each once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mapping(Vec<(String, Yaml)>);

impl Yaml {
    /// What a scalar says; nothing, if it is null.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Bare(word) if matches!(word.as_str(), "~" | "null" | "Null" | "NULL") => Some(""),
            Self::Text(text) | Self::Bare(text) => Some(text),
            Self::List(_) | Self::Map(_) => None,
        }
    }
}

impl Mapping {
    pub fn get(&self, key: &str) -> Option<&Yaml> {
        let (_, value) = self.0.iter().find(|(known, _)| known == key)?;
        Some(value)
    }

    /// The later of two values wins, as in PyYAML.
    pub fn set(&mut self, key: impl Into<String>, value: Yaml) {
        let key = key.into();
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => *old = value,
            None => self.0.push((key, value)),
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl IntoIterator for Mapping {
    type Item = (String, Yaml);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

fn is_typed_word(word: &str) -> bool {
    let is_it = |typed: &&str| typed.eq_ignore_ascii_case(word);
    TYPED_WORDS.iter().any(is_it)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn again(text: &str) -> String {
        write(&read(text).unwrap().mapping)
    }

    #[test]
    fn merges_aliases_and_repeats_are_worked_out() {
        for (text, expected) in [
            ("a: 1\n<<: {a: 2, b: 3}", "a: 1\nb: 3\n"),
            ("<<: [{a: 1}, {a: 2}]", "a: 1\n"),
            ("a: &x [b]\nc: *x", "a:\n  - b\nc:\n  - b\n"),
            ("a: 1\na: 2", "a: 2\n"),
            ("a: !!str 1", "a: \"1\"\n"),
        ] {
            assert_eq!(again(text), expected);
            assert!(!read(text).unwrap().is_ordinary, "{text}");
        }
    }

    #[test]
    fn a_word_keeps_whatever_type_it_had() {
        let text = "a: no\nb: \"no\"\nc: 1.10\nd:\ne: []\n\"<<\": x\n";
        assert_eq!(again(text), text);
    }

    #[test]
    fn what_would_not_end_is_refused() {
        let mut bomb = "a0: &a0 [x, x, x, x]\n".to_owned();
        for level in 1..30 {
            let below = format!("*a{}", level - 1);
            bomb += &format!("a{level}: &a{level} [{below}, {below}, {below}]\n");
        }

        let mut tower = "a0: &a0 x\n".to_owned();
        for level in 1..40 {
            tower += &format!("a{level}: &a{level} [*a{}]\n", level - 1);
        }

        for (text, words) in [
            (bomb, "aliases"),
            (tower, "deep"),
            (format!("a:\n{}x", "- ".repeat(100_000)), "deep"),
            ("a: &a [*a]".to_owned(), "alias"),
            ((0..999).map(|key| format!("{key}:\n")).collect(), "keys"),
        ] {
            let fault = read(&text).err().unwrap();
            assert!(fault.contains(words), "{fault}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_text_is_read_back(key in "(?s).{0,12}", text in "(?s)[-:# \"'\\\\a1]{0,9}.{0,9}") {
            let mut mapping = Mapping::default();
            mapping.set(key, Yaml::Text(text));

            let written = write(&mapping);
            prop_assert!(written.lines().count() == 1 && !written.contains("---"));
            prop_assert_eq!(read(&written).unwrap().mapping, mapping);
        }
    }
}
