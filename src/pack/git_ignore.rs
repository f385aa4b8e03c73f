//! Which files git would ignore, told without running git.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

pub struct GitRules {
    /// The repository's top, or the pack's folder if it is in none.
    top: PathBuf,
    /// The repository's own `exclude`, and then the user's.
    general: [Gitignore; 2],
    by_folder: HashMap<PathBuf, Gitignore>,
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
        })
    }

    /// As in git, nothing brings back a file whose folder is ignored.
    pub fn ignore(&mut self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else {
            return false;
        };

        let top = self.top.clone();
        let is_inside = |path: &&Path| path.starts_with(&top) && *path != top;
        let mut paths = file.ancestors().take_while(is_inside);
        paths.any(|path| self.match_itself(path, path != file))
    }

    /// The nearest rule decides.
    fn match_itself(&mut self, path: &Path, is_folder: bool) -> bool {
        let folders = path.ancestors().skip(1);
        for folder in folders.take_while(|folder| folder.starts_with(&self.top)) {
            let rules = self.by_folder.entry(folder.to_owned());
            let rules = rules.or_insert_with(|| rules_in(folder, ".gitignore"));
            let verdict = rules.matched(path, is_folder);
            if !verdict.is_none() {
                return verdict.is_ignore();
            }
        }

        let general = self.general.iter();
        let mut verdicts = general.map(|rules| rules.matched(path, is_folder));
        let verdict = verdicts.find(|verdict| !verdict.is_none());
        verdict.is_some_and(|verdict| verdict.is_ignore())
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
