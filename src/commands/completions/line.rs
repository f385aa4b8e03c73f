//! A command line as far as it has been typed.

use clap::{ArgMatches, Command};

/// Marks the end of the line, so that a word that has not begun yet is a word too.
const CURSOR: char = '\u{1}';

pub struct TypedLine {
    /// From the program's name on, with their quoting taken off.
    pub finished: Vec<String>,
    pub current: String,
    /// Whether a quotation mark is still open.
    pub is_quoted: bool,
}

impl TypedLine {
    pub fn split(text: &str) -> Option<Self> {
        let closed_by = |quote| Some((shlex::split(&format!("{text}{CURSOR}{quote}"))?, quote));
        let (mut words, quote) = ["", "'", "\""].into_iter().find_map(closed_by)?;
        let current = words.pop()?.strip_suffix(CURSOR)?.to_owned();

        // Variables may be set before the program's name.
        let program = words.iter().position(|word| !word.contains('='))?;
        Some(Self {
            finished: words.split_off(program),
            current,
            is_quoted: !quote.is_empty(),
        })
    }

    /// Whatever clap can make of the finished words.
    pub fn given(&self, root: Command) -> Given {
        let matches = root
            .ignore_errors(true)
            .try_get_matches_from(&self.finished);
        let mut matches = matches.unwrap_or_default();

        let mut path = Vec::new();
        while let Some((name, inner)) = matches.remove_subcommand() {
            path.push(name);
            matches = inner;
        }
        Given { path, matches }
    }

    /// All the words, with each of `command`'s flags under its own name: the engine knows no hidden
    /// alias, such as `--wallet-name`.
    pub fn without_aliases(&self, command: &Command) -> Vec<String> {
        let own_name = |word: &str| {
            let typed = word.strip_prefix("--")?;
            let mut arguments = command.get_arguments();
            let flag =
                arguments.find(|it| it.get_all_aliases().is_some_and(|all| all.contains(&typed)));
            Some(format!("--{}", flag?.get_long()?))
        };

        let finished = self.finished.iter();
        let renamed = finished.map(|word| own_name(word).unwrap_or_else(|| word.clone()));
        renamed.chain([self.current.clone()]).collect()
    }
}

pub struct Given {
    /// The names of the subcommands that are chosen.
    pub path: Vec<String>,
    matches: ArgMatches,
}

impl Given {
    /// By the name of its field, whether or not this command has one.
    pub fn value(&self, id: &str) -> Option<&str> {
        self.matches.try_get_raw(id).ok()??.next_back()?.to_str()
    }
}
