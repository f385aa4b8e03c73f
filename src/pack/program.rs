//! A pack's Python files, judged by what would happen when the sandbox runs policy.py.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::POLICY_PROGRAM;
use super::problem::Problem;
use super::python::{self, Import, Outline, Reading};
use crate::danger::DangerKind;
use crate::rules::packs::{MAX_BYTES, MODEL_FAMILIES, MODELS, unknown_name};
use crate::rules::sandbox::{self, PYTHON};

/// What a program calls to serve HTTP, with the runtime, aiohttp or the standard library.
const WAYS_TO_SERVE: [&str; 9] = [
    "serve",
    "run_app",
    "TCPSite",
    "SockSite",
    "serve_forever",
    "handle_request",
    "start_server",
    "create_server",
    "listen",
];
const WAYS_TO_RUN_UNSEEN_CODE: [&str; 4] = ["import_module", "__import__", "run_path", "exec"];

/// With more, the pack is refused for its size anyway, and following its imports could take long.
const MOST_PYTHON: usize = 2 * MAX_BYTES;

/// How surely Python loads a file when the policy starts.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Loading {
    Perhaps,
    Surely,
}

pub struct PolicyProgram<'a> {
    files: BTreeMap<&'a str, Reading>,
    /// The files that policy.py leads to, and itself.
    reached: BTreeMap<&'a str, Loading>,
}

impl<'a> PolicyProgram<'a> {
    pub fn of(files: &'a [(String, String)]) -> Self {
        let python_files = files.iter().filter(|(name, _)| name.ends_with(".py"));
        let size = |(name, text): &(String, String)| name.len() + text.len();
        let bytes: usize = python_files.clone().map(size).sum();
        let readings = python_files
            .filter(|_| bytes <= MOST_PYTHON)
            .map(|(name, text)| (name.as_str(), python::read(text)));

        let mut program = Self {
            files: readings.collect(),
            reached: BTreeMap::new(),
        };
        if program.files.contains_key(POLICY_PROGRAM) {
            program.follow_imports();
        }
        program
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (&name, reading) in &self.files {
            match reading {
                Reading::Broken { line, message } => {
                    problems.push(self.broken(name, message).at(name, *line));
                }
                Reading::Unchecked(reason) => {
                    let message = format!("its Python was not checked: {reason}");
                    problems.push(Problem::warning(message).at(name, None));
                }
                Reading::Sound(outline) if self.reached.contains_key(name) => {
                    let imports = outline.imports.iter();
                    problems.extend(imports.filter_map(|import| self.bad_import(name, import)));
                    problems.extend(unknown_models(name, outline));
                }
                Reading::Sound(_) => {}
            }
        }

        problems.extend(self.failure_to_serve());
        problems
    }

    fn follow_imports(&mut self) {
        let mut pending = vec![(POLICY_PROGRAM, Loading::Surely)];
        while let Some((file, loading)) = pending.pop() {
            if self.reached.get(file) >= Some(&loading) {
                continue;
            }
            self.reached.insert(file, loading);

            let Some(Reading::Sound(outline)) = self.files.get(file) else {
                continue;
            };
            for import in &outline.imports {
                // The runtime has loaded much of what the sandbox has, and those modules then win.
                let is_shadowed = import.level == 0 && sandbox::has_module(&import.module);
                let loading = if self.is_fatal(file, import) && !is_shadowed {
                    Loading::Surely
                } else {
                    Loading::Perhaps
                };

                let loaded = self.files_loaded_by(file, import);
                pending.extend(loaded.into_iter().map(|name| (name, loading)));
                let elsewhere = self.file_off_the_path(import);
                pending.extend(elsewhere.map(|name| (name, Loading::Perhaps)));
            }
        }
    }

    fn is_fatal(&self, file: &str, import: &Import) -> bool {
        self.reached.get(file) == Some(&Loading::Surely)
            && import.setting.is_fatal(file == POLICY_PROGRAM)
    }

    /// The module, each package above it, and each member that is a module.
    fn files_loaded_by(&self, importer: &str, import: &Import) -> Vec<&'a str> {
        let Some(path) = module_path(importer, import) else {
            return Vec::new();
        };

        let packages = path.match_indices('/').map(|(at, _)| path[..at].to_owned());
        let members = import.members.iter().map(|name| format!("{path}/{name}"));
        let paths = packages.chain([path.clone()]).chain(members);
        paths.filter_map(|path| self.file_of(&path)).collect()
    }

    /// A package comes before a module of its name.
    fn file_of(&self, path: &str) -> Option<&'a str> {
        let package = self.files.get_key_value(&*format!("{path}/__init__.py"));
        let file = package.or_else(|| self.files.get_key_value(&*format!("{path}.py")));
        file.map(|(name, _)| *name)
    }

    /// A folder is a package even with no `__init__.py`.
    fn has_module_at(&self, path: &str) -> bool {
        let folder = format!("{path}/");
        self.file_of(path).is_some() || self.files.keys().any(|name| name.starts_with(&folder))
    }

    /// A file in a subfolder that `import` finds if the program adds that folder to `sys.path`.
    fn file_off_the_path(&self, import: &Import) -> Option<&'a str> {
        let path = import.module.replace('.', "/");
        let endings = [format!("/{path}.py"), format!("/{path}/__init__.py")];
        let mut names = self.files.keys().copied();
        let file = names.find(|name| endings.iter().any(|ending| name.ends_with(ending)))?;

        let may_change_path = self.outlines().any(|outline| {
            let mentions = |name| outline.mentions.iter().any(|each| each.name == name);
            mentions("sys") && mentions("path")
        });
        may_change_path.then_some(file)
    }

    /// Of the sound files that the policy reaches.
    fn outlines(&self) -> impl Iterator<Item = &Outline> {
        let readings = self.reached.keys().map(|name| &self.files[name]);
        readings.filter_map(|reading| match reading {
            Reading::Sound(outline) => Some(outline),
            _ => None,
        })
    }

    fn broken(&self, file: &str, message: &str) -> Problem {
        let (major, minor) = PYTHON;
        let fault = format!("not valid Python {major}.{minor}: {message}");
        match self.reached.get(file) {
            Some(Loading::Surely) => Problem::error(fault),
            Some(Loading::Perhaps) => {
                Problem::warning(format!("{fault}; the policy may import this file"))
            }
            None => Problem::warning(format!("{fault}; no import leads to this file")),
        }
    }

    fn bad_import(&self, file: &str, import: &Import) -> Option<Problem> {
        if import.setting.is_optional {
            return None;
        }

        let Some(path) = module_path(file, import) else {
            let message = "this relative import fails, as the top of a pack is no package; leave \
                           out the dots";
            let problem = if self.is_fatal(file, import) {
                Problem::error(message)
            } else {
                Problem::warning(message)
            };
            return Some(problem.at(file, import.line));
        };

        let is_provided = import.level == 0 && sandbox::has_module(&import.module);
        if is_provided || self.has_module_at(&path) || self.file_off_the_path(import).is_some() {
            return None;
        }
        let message = format!(
            "imports `{}`, which is neither in the pack nor known to be in the sandbox",
            path.replace('/', ".")
        );
        let problem = Problem::warning(message).at(file, import.line);
        if !self.is_fatal(file, import) {
            return Some(problem);
        }
        let next_step = "use only the standard library, aiohttp, httpx and trajrl_policy";
        Some(problem.dangerous(DangerKind::BrokenPolicy, next_step))
    }

    fn failure_to_serve(&self) -> Option<Problem> {
        let Reading::Sound(outline) = self.files.get(POLICY_PROGRAM)? else {
            return None;
        };
        if outline.is_empty {
            let message = "it has no code, so the policy exits at once and every scenario scores 0";
            return Some(Problem::error(message).at(POLICY_PROGRAM, 1));
        }

        let is_all_read = self.outlines().count() == self.reached.len();
        let used = self.names_in_use();
        let mut ways = WAYS_TO_SERVE.iter().chain(&WAYS_TO_RUN_UNSEEN_CODE);
        if !is_all_read || ways.any(|way| used.contains(way)) {
            return None;
        }
        let message =
            "it does not seem to start serving requests, and a policy that exits scores 0";
        let problem = Problem::warning(message).at(POLICY_PROGRAM, None);
        let next_step = "end it with `serve(YourPolicy())`";
        Some(problem.dangerous(DangerKind::BrokenPolicy, next_step))
    }

    /// Without those that only an unused function mentions.
    fn names_in_use(&self) -> HashSet<&str> {
        let mut by_function = BTreeMap::<_, Vec<_>>::new();
        for mention in self.outlines().flat_map(|outline| &outline.mentions) {
            let names = by_function.entry(mention.within.as_deref()).or_default();
            names.push(mention.name.as_str());
        }

        let mut used = HashSet::new();
        let mut pending = by_function.remove(&None).unwrap_or_default();
        while let Some(name) = pending.pop() {
            used.insert(name);
            pending.extend(by_function.remove(&Some(name)).unwrap_or_default());
        }
        used
    }
}

/// Where in the pack the module would be, without `.py`. `None` if dots lead out of all packages.
fn module_path(importer: &str, import: &Import) -> Option<String> {
    let mut parts = Vec::new();
    if import.level > 0 {
        let mut package = importer;
        for _ in 0..import.level {
            package = package.rsplit_once('/')?.0;
        }
        parts.push(package);
    }

    parts.extend(import.module.split('.').filter(|part| !part.is_empty()));
    Some(parts.join("/"))
}

/// Each name once, where it first stands.
fn unknown_models(file: &str, outline: &Outline) -> Vec<Problem> {
    let mut told = BTreeSet::new();
    let mut problems = Vec::new();
    for literal in &outline.literals {
        let name = literal.text.as_str();
        let is_model = (literal.stands_for_model && name != "auto") || looks_like_model(name);
        if is_model && !MODELS.contains(&name) && told.insert(name) {
            let message = unknown_name("model", name, MODELS);
            problems.push(Problem::warning(message).at(file, literal.line));
        }
    }
    problems
}

/// The start of a known name is more likely a test for its family.
fn looks_like_model(text: &str) -> bool {
    let is_one_word = text
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.' | '/'));
    let name = text.rsplit('/').next().unwrap_or_default().to_lowercase();

    is_one_word
        && name.contains(|c: char| c.is_ascii_digit())
        && MODEL_FAMILIES.iter().any(|family| name.starts_with(family))
        && !MODELS.iter().any(|known| known.starts_with(text))
}
