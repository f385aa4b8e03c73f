//! Python's scopes, as far as its compiler needs them to refuse a file.

use std::collections::{HashMap, HashSet};

use ruff_python_ast::Identifier;
use ruff_text_size::TextRange;

use super::Refusal;

#[derive(Clone, Copy, PartialEq)]
pub enum ScopeKind {
    Module,
    Class,
    /// A lambda too.
    Function,
    AsyncFunction,
    Comprehension,
    Generator,
}

impl ScopeKind {
    pub fn is_function(self) -> bool {
        matches!(self, Self::Function | Self::AsyncFunction)
    }

    fn is_inline(self) -> bool {
        matches!(self, Self::Comprehension | Self::Generator)
    }
}

/// A statement that decides whether `break`, `continue` and `return` may stand inside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Enclosure {
    Loop,
    ExceptStar,
}

pub struct PythonScope<'a> {
    pub kind: ScopeKind,
    parent: Option<usize>,
    pub enclosures: Vec<Enclosure>,
    /// How many blocks are open, as the compiler counts them.
    pub blocks: usize,
    pub parameters: HashSet<&'a str>,
    /// Read or assigned so far, and so too late to be declared `global` or `nonlocal`.
    pub mentioned: HashSet<&'a str>,
    pub bound: HashSet<&'a str>,
    pub globals: HashMap<&'a str, TextRange>,
    pub nonlocals: Vec<&'a Identifier>,
}

/// Those that have ended are kept, since a `nonlocal` name may be bound further down the file.
pub struct Scopes<'a> {
    all: Vec<PythonScope<'a>>,
    current: usize,
}

impl<'a> PythonScope<'a> {
    fn new(kind: ScopeKind, parent: Option<usize>) -> Self {
        Self {
            kind,
            parent,
            enclosures: Vec::new(),
            blocks: usize::from(kind == ScopeKind::AsyncFunction),
            parameters: HashSet::new(),
            mentioned: HashSet::new(),
            bound: HashSet::new(),
            globals: HashMap::new(),
            nonlocals: Vec::new(),
        }
    }

    pub fn assign(&mut self, name: &'a str) {
        self.mentioned.insert(name);
        self.bound.insert(name);
    }
}

impl<'a> Scopes<'a> {
    pub fn new() -> Self {
        Self {
            all: vec![PythonScope::new(ScopeKind::Module, None)],
            current: 0,
        }
    }

    pub fn enter(&mut self, kind: ScopeKind) {
        self.all.push(PythonScope::new(kind, Some(self.current)));
        self.current = self.all.len() - 1;
    }

    pub fn leave(&mut self) {
        self.current = self.current().parent.unwrap_or_default();
    }

    pub fn current(&self) -> &PythonScope<'a> {
        &self.all[self.current]
    }

    pub fn current_mut(&mut self) -> &mut PythonScope<'a> {
        &mut self.all[self.current]
    }

    /// The nearest that is no comprehension or generator.
    pub fn host(&self) -> &PythonScope<'a> {
        &self.all[self.host_index()]
    }

    pub fn host_mut(&mut self) -> &mut PythonScope<'a> {
        let index = self.host_index();
        &mut self.all[index]
    }

    pub fn is_in_generator(&self) -> bool {
        self.outwards_from(self.current)
            .map(|index| self.all[index].kind)
            .take_while(|kind| kind.is_inline())
            .any(|kind| kind == ScopeKind::Generator)
    }

    /// Each `nonlocal` name that no function around it has.
    pub fn unbound_nonlocals(&self) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        for (index, scope) in self.all.iter().enumerate() {
            for name in &scope.nonlocals {
                if scope.globals.contains_key(name.as_str()) {
                    let message = format!("`{name}` is both nonlocal and global");
                    refusals.push(Refusal::new(name.range.start(), message));
                } else if !self.is_bound_around(index, name) {
                    let message = format!("no function around this one binds nonlocal `{name}`");
                    refusals.push(Refusal::new(name.range.start(), message));
                }
            }
        }
        refusals
    }

    fn is_bound_around(&self, inner: usize, name: &str) -> bool {
        for index in self.outwards_from(inner).skip(1) {
            let scope = &self.all[index];
            if scope.kind == ScopeKind::Class && matches!(name, "__class__" | "__classdict__") {
                return true;
            }
            if !scope.kind.is_function() {
                continue;
            }
            if scope.globals.contains_key(name) {
                return false;
            }
            if scope.bound.contains(name) || scope.parameters.contains(name) {
                return true;
            }
        }
        false
    }

    fn host_index(&self) -> usize {
        let mut outwards = self.outwards_from(self.current);
        let host = outwards.find(|&index| !self.all[index].kind.is_inline());
        host.unwrap_or_default()
    }

    fn outwards_from(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.all[index].parent)
    }
}
