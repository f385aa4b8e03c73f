//! The errors that Python finds only after parsing, such as `return` outside a function.
//!
//! ruff's checker knows most of them, but leaves walking the tree and tracking scopes to its
//! caller.
//!
//! It misses a few rare errors, such as format specifiers nested four deep.

use std::cell::RefCell;
use std::fmt::Display;
use std::mem;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{
    self as ast, Comprehension, ExceptHandler, Expr, Identifier, Parameters, Pattern,
    PythonVersion, Stmt,
};
use ruff_python_parser::semantic_errors::{
    LazyImportContext, SemanticSyntaxChecker, SemanticSyntaxContext, SemanticSyntaxError,
};
use ruff_text_size::{Ranged, TextRange};

use super::scopes::{Enclosure, ScopeKind, Scopes};
use super::{Refusal, VERSION, nodes};

/// CPython's limit on the blocks that are open at once in one scope.
const MOST_BLOCKS: usize = 21;

/// The first such error in the file.
pub fn check(text: &str, body: &[Stmt]) -> Result<(), Refusal> {
    let mut compiler = Compiler {
        text,
        checker: SemanticSyntaxChecker::new(),
        scopes: Scopes::new(),
        has_lazy_annotations: false,
        refusals: RefCell::default(),
    };
    compiler.visit_body(body);

    let mut refusals = compiler.refusals.into_inner();
    refusals.extend(compiler.scopes.unbound_nonlocals());
    refusals.extend(nodes::refusals(text, body));
    let first = refusals.into_iter().min_by_key(|refusal| refusal.at);
    first.map_or(Ok(()), Err)
}

struct Compiler<'a> {
    text: &'a str,
    checker: SemanticSyntaxChecker,
    scopes: Scopes<'a>,
    has_lazy_annotations: bool,
    refusals: RefCell<Vec<Refusal>>,
}

impl<'a> Compiler<'a> {
    fn refuse(&self, node: impl Ranged, message: impl Display) {
        let refusal = Refusal::new(node.start(), message);
        self.refusals.borrow_mut().push(refusal);
    }

    fn ask_ruff(&mut self, ask: impl FnOnce(&mut SemanticSyntaxChecker, &Self)) {
        let mut checker = mem::take(&mut self.checker);
        ask(&mut checker, self);
        self.checker = checker;
    }

    fn assign(&mut self, name: &'a Identifier) {
        self.scopes.current_mut().assign(name);
    }

    fn enter_function(&mut self, kind: ScopeKind, parameters: Option<&'a Parameters>) {
        self.scopes.enter(kind);
        let names = parameters.into_iter().flatten();
        self.scopes.current_mut().parameters = names.map(|each| each.name().as_str()).collect();
    }

    fn visit_function(&mut self, function: &'a ast::StmtFunctionDef) {
        for decorator in &function.decorator_list {
            self.visit_decorator(decorator);
        }
        self.visit_parameters(&function.parameters);
        if let Some(returns) = &function.returns {
            self.visit_annotation(returns);
        }
        self.assign(&function.name);

        let kind = if function.is_async {
            ScopeKind::AsyncFunction
        } else {
            ScopeKind::Function
        };
        self.enter_function(kind, Some(&function.parameters));
        self.visit_body(&function.body);
        self.scopes.leave();
    }

    fn visit_lambda(&mut self, lambda: &'a ast::ExprLambda) {
        if let Some(parameters) = &lambda.parameters {
            self.visit_parameters(parameters);
        }
        self.enter_function(ScopeKind::Function, lambda.parameters.as_deref());
        self.visit_expr(&lambda.body);
        self.scopes.leave();
    }

    fn visit_class(&mut self, class: &'a ast::StmtClassDef) {
        for decorator in &class.decorator_list {
            self.visit_decorator(decorator);
        }
        if let Some(arguments) = &class.arguments {
            self.visit_arguments(arguments);
        }
        self.assign(&class.name);

        self.scopes.enter(ScopeKind::Class);
        self.visit_body(&class.body);
        self.scopes.leave();
    }

    fn visit_within(&mut self, enclosure: Enclosure, body: &'a [Stmt]) {
        self.scopes.current_mut().enclosures.push(enclosure);
        self.visit_body(body);
        self.scopes.current_mut().enclosures.pop();
    }

    /// Calls `visit` with `count` more blocks open, which `opener` is blamed for.
    fn in_blocks(&mut self, count: usize, opener: impl Ranged, visit: impl FnOnce(&mut Self)) {
        self.scopes.current_mut().blocks += count;
        if self.scopes.current().blocks > MOST_BLOCKS {
            self.refuse(opener, "too many nested loops, `try` and `with` blocks");
        }
        visit(self);
        self.scopes.current_mut().blocks -= count;
    }

    /// A `finally` is one block around the whole statement.
    fn visit_try(&mut self, attempt: &'a ast::StmtTry) {
        let has_finally = !attempt.finalbody.is_empty();
        let has_handlers = !attempt.handlers.is_empty();

        self.in_blocks(has_finally.into(), attempt, |it| {
            it.in_blocks(has_handlers.into(), attempt, |it| {
                it.visit_body(&attempt.body)
            });
            it.visit_handlers(attempt);
            it.visit_body(&attempt.orelse);
            it.visit_body(&attempt.finalbody);
        });
    }

    fn visit_handlers(&mut self, attempt: &'a ast::StmtTry) {
        for (index, ExceptHandler::ExceptHandler(handler)) in attempt.handlers.iter().enumerate() {
            if let Some(caught) = &handler.type_ {
                self.visit_expr(caught);
            } else if index + 1 < attempt.handlers.len() {
                self.refuse(handler, "a bare `except:` must come last");
            }
            if let Some(name) = &handler.name {
                self.assign(name);
            }

            self.in_blocks(2, handler, |it| {
                if attempt.is_star {
                    it.visit_within(Enclosure::ExceptStar, &handler.body);
                } else {
                    it.visit_body(&handler.body);
                }
            });
        }
    }

    fn check_jump(&self, jump: &Stmt) {
        let enclosures = &self.scopes.current().enclosures;
        let leaves_handler = match jump {
            Stmt::Return(_) => enclosures.contains(&Enclosure::ExceptStar),
            _ => enclosures.last() == Some(&Enclosure::ExceptStar),
        };
        if leaves_handler {
            let message = "`break`, `continue` and `return` cannot leave an `except*` block";
            self.refuse(jump, message);
        }
    }

    fn require_unmentioned(&self, name: &Identifier, keyword: &str) {
        if self.scopes.current().mentioned.contains(name.as_str()) {
            let message = format!("`{name}` is used before its `{keyword}` declaration");
            self.refuse(name, message);
        }
    }

    fn require_not_nonlocal(&self, annotated: &Expr) {
        let nonlocals = &self.scopes.current().nonlocals;
        if let Expr::Name(name) = annotated
            && nonlocals.iter().any(|nonlocal| nonlocal.id == name.id)
        {
            let message = format!("annotated name `{}` cannot be nonlocal", name.id);
            self.refuse(name, message);
        }
    }

    /// Only the first iterable belongs to the scope around a comprehension.
    fn visit_inline(&mut self, kind: ScopeKind, clauses: &'a [Comprehension], parts: &[&'a Expr]) {
        for (index, clause) in clauses.iter().enumerate() {
            self.visit_expr(&clause.iter);
            if index == 0 {
                self.scopes.enter(kind);
            }
            self.visit_expr(&clause.target);
            for condition in &clause.ifs {
                self.visit_expr(condition);
            }
        }

        for part in parts {
            self.visit_expr(part);
        }
        self.scopes.leave();
    }
}

impl<'a> Visitor<'a> for Compiler<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        self.ask_ruff(|checker, context| checker.visit_stmt(stmt, context));

        match stmt {
            Stmt::FunctionDef(function) => return self.visit_function(function),
            Stmt::ClassDef(class) => return self.visit_class(class),
            Stmt::Try(attempt) => return self.visit_try(attempt),
            Stmt::For(each) => {
                self.visit_expr(&each.iter);
                self.visit_expr(&each.target);
                self.in_blocks(1, stmt, |it| it.visit_within(Enclosure::Loop, &each.body));
                return self.visit_body(&each.orelse);
            }
            Stmt::While(repeat) => {
                self.visit_expr(&repeat.test);
                self.in_blocks(1, stmt, |it| it.visit_within(Enclosure::Loop, &repeat.body));
                return self.visit_body(&repeat.orelse);
            }
            Stmt::With(with) => {
                return self.in_blocks(with.items.len(), stmt, |it| visitor::walk_stmt(it, stmt));
            }
            Stmt::Break(_) | Stmt::Continue(_) | Stmt::Return(_) => self.check_jump(stmt),
            Stmt::Global(declaration) => {
                for name in &declaration.names {
                    self.require_unmentioned(name, "global");
                    self.scopes.current_mut().globals.insert(name, name.range);
                }
            }
            Stmt::Nonlocal(declaration) => {
                for name in &declaration.names {
                    self.require_unmentioned(name, "nonlocal");
                    self.scopes.current_mut().nonlocals.push(name);
                }
            }
            Stmt::ImportFrom(import) if import.module.as_deref() == Some("__future__") => {
                let mut features = import.names.iter().map(|alias| alias.name.as_str());
                self.has_lazy_annotations |= features.any(|name| name == "annotations");
            }
            Stmt::AnnAssign(assignment) if assignment.simple => {
                self.require_not_nonlocal(&assignment.target);
            }
            _ => {}
        }
        visitor::walk_stmt(self, stmt);
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        self.ask_ruff(|checker, context| checker.visit_expr(expr, context));

        let eager = ScopeKind::Comprehension;
        match expr {
            Expr::Lambda(lambda) => self.visit_lambda(lambda),
            Expr::ListComp(list) => self.visit_inline(eager, &list.generators, &[&list.elt]),
            Expr::SetComp(set) => self.visit_inline(eager, &set.generators, &[&set.elt]),
            Expr::DictComp(dict) => {
                let parts: Vec<_> = dict.key.iter().chain([&dict.value]).map(|e| &**e).collect();
                self.visit_inline(eager, &dict.generators, &parts);
            }
            Expr::Generator(lazy) => {
                self.visit_inline(ScopeKind::Generator, &lazy.generators, &[&lazy.elt]);
            }
            Expr::Named(walrus) => {
                if let Expr::Name(name) = &*walrus.target {
                    self.scopes.host_mut().bound.insert(&name.id);
                }
                visitor::walk_expr(self, expr);
            }
            Expr::Name(name) if name.ctx.is_load() => {
                self.scopes.current_mut().mentioned.insert(&name.id);
            }
            Expr::Name(name) => self.scopes.current_mut().assign(&name.id),
            _ => visitor::walk_expr(self, expr),
        }
    }

    /// Python lets an import come before its name's `global`, so this is no mention.
    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        let package = name.split('.').next().unwrap_or_default();
        self.scopes.current_mut().bound.insert(package);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        let captured = match pattern {
            Pattern::MatchAs(capture) => capture.name.as_ref(),
            Pattern::MatchStar(star) => star.name.as_ref(),
            Pattern::MatchMapping(mapping) => mapping.rest.as_ref(),
            _ => None,
        };
        if let Some(name) = captured {
            self.assign(name);
        }
        visitor::walk_pattern(self, pattern);
    }
}

impl SemanticSyntaxContext for Compiler<'_> {
    fn report_semantic_error(&self, error: SemanticSyntaxError) {
        self.refuse(error.range, error);
    }

    fn source(&self) -> &str {
        self.text
    }

    fn python_version(&self) -> PythonVersion {
        VERSION
    }

    fn future_annotations_or_stub(&self) -> bool {
        self.has_lazy_annotations
    }

    fn global(&self, name: &str) -> Option<TextRange> {
        self.scopes.current().globals.get(name).copied()
    }

    /// That is known only at the end of the file, where [`Scopes::unbound_nonlocals`] tells.
    fn has_nonlocal_binding(&self, _: &str) -> bool {
        true
    }

    fn is_bound_parameter(&self, name: &str) -> bool {
        self.scopes.current().parameters.contains(name)
    }

    fn in_module_scope(&self) -> bool {
        self.scopes.current().kind == ScopeKind::Module
    }

    fn in_function_scope(&self) -> bool {
        self.scopes.current().kind.is_function()
    }

    fn in_loop_context(&self) -> bool {
        self.scopes.current().enclosures.contains(&Enclosure::Loop)
    }

    fn in_async_context(&self) -> bool {
        self.scopes.host().kind == ScopeKind::AsyncFunction
    }

    fn in_generator_context(&self) -> bool {
        self.scopes.is_in_generator()
    }

    fn in_await_allowed_context(&self) -> bool {
        self.scopes.host().kind.is_function() || self.scopes.is_in_generator()
    }

    fn in_yield_allowed_context(&self) -> bool {
        self.in_function_scope()
    }

    fn in_class_body_comprehension(&self) -> bool {
        self.scopes.host().kind == ScopeKind::Class
    }

    /// It matters only before Python 3.11.
    fn in_sync_comprehension(&self) -> bool {
        false
    }

    /// A lazy import needs Python 3.15, so the parser has refused it already.
    fn lazy_import_context(&self) -> Option<LazyImportContext> {
        None
    }

    fn in_notebook(&self) -> bool {
        false
    }
}
