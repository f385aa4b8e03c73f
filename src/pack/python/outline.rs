//! What a sound Python file imports, names and says.

use std::collections::HashSet;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, CmpOp, ExceptHandler, Expr, Stmt};
use ruff_text_size::Ranged;

use super::LineStarts;

#[derive(Default)]
pub struct Outline {
    /// It holds nothing but comments, docstrings and `pass`.
    pub is_empty: bool,
    pub imports: Vec<Import>,
    pub mentions: HashSet<Mention>,
    pub literals: Vec<StringLiteral>,
}

pub struct Import {
    pub line: usize,
    /// The dots before the name.
    pub level: u32,
    /// Dotted, and empty in `from . import x`.
    pub module: String,
    /// After `from … import`. Each may be a module too.
    pub members: Vec<String>,
    pub setting: ImportSetting,
}

#[derive(Clone, Copy, Default)]
pub struct ImportSetting {
    /// It stands in a function, a branch or a loop, or where any error is caught.
    is_avoidable: bool,
    needs_main: bool,
    /// The code expects that the module may be absent.
    pub is_optional: bool,
}

impl ImportSetting {
    /// Whether a failure here surely stops the file from loading, as the program or as a module.
    pub fn is_fatal(self, is_main: bool) -> bool {
        !self.is_avoidable && (is_main || !self.needs_main)
    }
}

/// A name or an attribute that the code uses.
#[derive(PartialEq, Eq, Hash)]
pub struct Mention {
    pub name: String,
    /// The plain function, at the top of the file, that must be called for this to run.
    pub within: Option<String>,
}

pub struct StringLiteral {
    pub line: usize,
    pub text: String,
    /// It is assigned to a request's `model`, or asked for in `ctx.call`.
    pub stands_for_model: bool,
}

impl Outline {
    pub(super) fn of(body: &[Stmt], lines: &LineStarts) -> Self {
        let mut walker = Walker {
            lines,
            outline: Self::default(),
            setting: ImportSetting::default(),
            within: None,
            renamed: Vec::new(),
        };

        for stmt in body {
            walker.within = match stmt {
                Stmt::FunctionDef(plain) if plain.decorator_list.is_empty() => Some(&plain.name),
                _ => None,
            };
            walker.visit_stmt(stmt);
        }

        walker.outline.is_empty = body.iter().all(does_nothing);
        walker.outline
    }
}

struct Walker<'a> {
    lines: &'a LineStarts,
    outline: Outline,
    setting: ImportSetting,
    within: Option<&'a str>,
    /// From `import … as`: the new name, and the old.
    renamed: Vec<(&'a str, &'a str)>,
}

impl<'a> Walker<'a> {
    fn add_import(&mut self, stmt: &Stmt, level: u32, module: &str, members: &[ast::Alias]) {
        self.outline.imports.push(Import {
            line: self.lines.line_at(stmt.start()),
            level,
            module: module.to_owned(),
            members: members.iter().map(|each| each.name.to_string()).collect(),
            setting: self.setting,
        });
    }

    fn add_mention(&mut self, name: &str) {
        let renamed = self.renamed.iter().find(|(new, _)| *new == name);
        self.outline.mentions.insert(Mention {
            name: renamed.map_or(name, |(_, old)| old).to_owned(),
            within: self.within.map(str::to_owned),
        });
    }

    fn add_literal(&mut self, expr: &Expr, stands_for_model: bool) {
        if let Some(text) = text_of(expr) {
            self.outline.literals.push(StringLiteral {
                line: self.lines.line_at(expr.start()),
                text: text.to_owned(),
                stands_for_model,
            });
        }
    }

    fn visit_if(&mut self, branch: &'a ast::StmtIf) {
        let outer = self.setting;
        self.visit_expr(&branch.test);

        if is_main_test(&branch.test) {
            self.setting.needs_main = true;
        } else {
            self.setting.is_avoidable = true;
            self.setting.is_optional |= last_name(&branch.test) == Some("TYPE_CHECKING");
        }
        self.visit_body(&branch.body);

        self.setting = outer;
        self.setting.is_avoidable = true;
        for clause in &branch.elif_else_clauses {
            self.visit_elif_else_clause(clause);
        }
    }

    fn visit_try(&mut self, attempt: &'a ast::StmtTry) {
        let outer = self.setting;
        let catches_any = |names: &[&str]| attempt.handlers.iter().any(|each| catches(each, names));

        self.setting.is_avoidable |= catches_any(&["SyntaxError"]);
        self.setting.is_optional |= catches_any(&["ImportError", "ModuleNotFoundError"]);
        for stmt in &attempt.body {
            self.visit_stmt(stmt);
            // One that is absent skips the rest.
            self.setting.is_avoidable |= self.setting.is_optional;
        }

        self.setting = outer;
        self.visit_body(&attempt.finalbody);
        self.setting.is_avoidable = true;
        for handler in &attempt.handlers {
            self.visit_except_handler(handler);
        }
        self.visit_body(&attempt.orelse);
    }
}

impl<'a> Visitor<'a> for Walker<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let outer = self.setting;

        match stmt {
            Stmt::Import(import) => {
                for alias in &import.names {
                    self.add_import(stmt, 0, &alias.name, &[]);
                }
            }
            Stmt::ImportFrom(import) => {
                let module = import.module.as_deref().unwrap_or_default();
                self.add_import(stmt, import.level, module, &import.names);
                for alias in &import.names {
                    if let Some(new) = &alias.asname {
                        self.renamed.push((new, &alias.name));
                    }
                }
            }
            Stmt::If(branch) => self.visit_if(branch),
            Stmt::Try(attempt) => self.visit_try(attempt),
            Stmt::ClassDef(_) => visitor::walk_stmt(self, stmt),
            Stmt::Assign(assignment) if assignment.targets.iter().any(is_model_of_request) => {
                self.add_literal(&assignment.value, true);
                visitor::walk_stmt(self, stmt);
            }
            _ => {
                self.setting.is_avoidable = true;
                visitor::walk_stmt(self, stmt);
            }
        }
        self.setting = outer;
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        if let Some(name) = last_name(expr) {
            self.add_mention(name);
        }
        if let Expr::Call(call) = expr
            && last_name(&call.func) == Some("call")
            && let [model, _messages, ..] = &call.arguments.args[..]
        {
            self.add_literal(model, true);
        }

        self.add_literal(expr, false);
        visitor::walk_expr(self, expr);
    }
}

fn does_nothing(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Expr(alone) => alone.value.is_literal_expr(),
        _ => stmt.is_pass_stmt(),
    }
}

fn text_of(expr: &Expr) -> Option<&str> {
    Some(expr.as_string_literal_expr()?.value.to_str())
}

/// `serve`, of both `serve` and `trajrl_policy.serve`.
fn last_name(expr: &Expr) -> Option<&str> {
    match expr {
        Expr::Name(name) => Some(name.id.as_str()),
        Expr::Attribute(attribute) => Some(attribute.attr.as_str()),
        _ => None,
    }
}

fn is_model_of_request(target: &Expr) -> bool {
    let Expr::Subscript(item) = target else {
        return false;
    };
    text_of(&item.slice) == Some("model")
}

fn is_main_test(test: &Expr) -> bool {
    let Expr::Compare(comparison) = test else {
        return false;
    };
    last_name(&comparison.left) == Some("__name__")
        && comparison.ops[..] == [CmpOp::Eq]
        && comparison.comparators.first().and_then(text_of) == Some("__main__")
}

/// Whether `handler` catches one of these exceptions, by name or by catching everything.
fn catches(ExceptHandler::ExceptHandler(handler): &ExceptHandler, exceptions: &[&str]) -> bool {
    let caught = match handler.type_.as_deref() {
        None => return true,
        Some(Expr::Tuple(several)) => &several.elts[..],
        Some(one) => std::slice::from_ref(one),
    };

    let mut names = caught.iter().filter_map(last_name);
    names.any(|name| exceptions.contains(&name) || matches!(name, "Exception" | "BaseException"))
}
