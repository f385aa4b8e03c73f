//! Which files git would ignore, told without running git.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

pub struct GitRules {
    /// The repository's top, or the pack's folder if it is in none.
    top: PathBuf,
    /// The repository's own `exclude`, and then the user's.
    general: [Gitignore; 2],
    by_folder: HashMap<PathBuf, Gitignore>,
    /// The pack's folder.
    folder: PathBuf,
}

impl GitRules {
    pub fn around(folder: &Path) -> Option<Self> {
        let folder = folder.canonicalize().ok()?;
        let repository = folder.ancestors().find(|above| above.join(".git").exists());
        let top = repository.unwrap_or(&folder);

        let users = match repository {
            Some(top) => GitignoreBuilder::new(top).build_global().0,
            None => Gitignore::empty(),
        };
        Some(Self {
            general: [rules_in(top, ".git/info/exclude"), users],
            top: top.to_owned(),
            by_folder: HashMap::new(),
            folder: folder.clone(),
        })
    }

    /// Whether git ignores the file or folder that the pack calls `name`.
    ///
    /// Git would let nothing bring back a file whose folder is ignored. Here a `!name` does, as it
    /// is the only way to put a file in a pack that is kept out of git altogether.
    pub fn ignore(&mut self, name: &str, is_folder: bool) -> bool {
        let (top, path) = (self.top.clone(), self.folder.join(name));
        let is_inside = |above: &&Path| above.starts_with(&top) && *above != top;
        let mut paths = path.ancestors().take_while(is_inside);
        let verdict = paths.find_map(|above| self.verdict(above, is_folder || above != path));
        verdict.unwrap_or(false)
    }

    /// Whether the nearest rule that names `path` ignores it.
    fn verdict(&mut self, path: &Path, is_folder: bool) -> Option<bool> {
        let verdict_of = |rules: &Gitignore| match rules.matched(path, is_folder) {
            Match::None => None,
            matched => Some(matched.is_ignore()),
        };

        let folders = path.ancestors().skip(1);
        let mut folders = folders.take_while(|folder| folder.starts_with(&self.top));
        let nearest = folders.find_map(|folder| {
            let rules = self.by_folder.entry(folder.to_owned());
            verdict_of(rules.or_insert_with(|| rules_in(folder, ".gitignore")))
        });
        nearest.or_else(|| self.general.iter().find_map(verdict_of))
    }
}

/// A pattern that cannot be read is passed over, as git does.
fn rules_in(folder: &Path, name: &str) -> Gitignore {
    let mut builder = GitignoreBuilder::new(folder);
    let file = folder.join(name);
    if file.is_file() {
        builder.add(file);
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
