//! The compiler's errors that ruff does not report, and that show in one node of the tree.

use ruff_python_ast::visitor::source_order::{SourceOrderVisitor, TraversalSignal};
use ruff_python_ast::{self as ast, AnyNodeRef, Expr, ExprContext, Pattern, Stmt};
use ruff_text_size::Ranged;

use super::Refusal;

/// CPython's own limits.
const MOST_DIGITS: usize = 4300;
const MOST_BEFORE_A_STAR: usize = 255;

pub fn refusals(text: &str, body: &[Stmt]) -> Vec<Refusal> {
    let mut inspector = Inspector {
        text,
        refusals: Vec::new(),
    };
    inspector.visit_body(body);
    inspector.refusals
}

struct Inspector<'a> {
    text: &'a str,
    refusals: Vec<Refusal>,
}

impl SourceOrderVisitor<'_> for Inspector<'_> {
    fn enter_node(&mut self, node: AnyNodeRef) -> TraversalSignal {
        if let Some(message) = fault_of(node, self.text) {
            self.refusals.push(Refusal::new(node.start(), message));
        }
        TraversalSignal::Traverse
    }
}

fn fault_of(node: AnyNodeRef, text: &str) -> Option<&'static str> {
    if lone_part(node).is_some_and(Expr::is_starred_expr) {
        return Some("a starred expression cannot stand alone");
    }
    if assigned_name(node) == Some("__debug__") {
        return Some("cannot assign to `__debug__`");
    }
    if position_of_star(node).is_some_and(|position| position > MOST_BEFORE_A_STAR) {
        return Some("too many targets come before the starred one");
    }

    match node {
        AnyNodeRef::ExprNumberLiteral(number) if is_too_long(&text[number.range]) => {
            Some("an integer has more digits than Python will read")
        }
        AnyNodeRef::PatternMatchValue(pattern) if pattern.value.is_f_string_expr() => {
            Some("an f-string cannot be a pattern")
        }
        AnyNodeRef::PatternMatchOr(choice) => {
            let (_last, others) = choice.patterns.split_last()?;
            let hides_the_rest = others.iter().any(Pattern::is_irrefutable);
            hides_the_rest.then_some("an alternative that matches everything must come last")
        }
        _ => None,
    }
}

/// The part of `node` that the parser lets be `*x`, though nothing there could unpack it.
fn lone_part(node: AnyNodeRef<'_>) -> Option<&Expr> {
    match node {
        AnyNodeRef::StmtExpr(alone) => Some(&alone.value),
        AnyNodeRef::StmtAugAssign(assignment) => Some(&assignment.value),
        AnyNodeRef::StmtAnnAssign(assignment) => assignment.value.as_deref(),
        AnyNodeRef::WithItem(item) => item.optional_vars.as_deref(),
        AnyNodeRef::InterpolatedElement(field) => Some(&field.expression),
        _ => None,
    }
}

fn assigned_name(node: AnyNodeRef<'_>) -> Option<&str> {
    match node {
        AnyNodeRef::Keyword(keyword) => keyword.arg.as_deref(),
        AnyNodeRef::PatternKeyword(keyword) => Some(&keyword.attr),
        AnyNodeRef::StmtAssign(assignment) => assignment.targets.iter().find_map(attribute_of),
        AnyNodeRef::StmtAnnAssign(assignment) => attribute_of(&assignment.target),
        _ => None,
    }
}

fn attribute_of(target: &Expr) -> Option<&str> {
    Some(&target.as_attribute_expr()?.attr)
}

/// Where the starred one stands, if `node` is a list of targets.
fn position_of_star(node: AnyNodeRef) -> Option<usize> {
    match node {
        AnyNodeRef::ExprTuple(ast::ExprTuple { elts, ctx, .. })
        | AnyNodeRef::ExprList(ast::ExprList { elts, ctx, .. })
            if *ctx == ExprContext::Store =>
        {
            elts.iter().position(Expr::is_starred_expr)
        }
        _ => None,
    }
}

/// Only a decimal integer other than zero has a limit.
fn is_too_long(number: &str) -> bool {
    let digits = number.trim_start_matches(['0', '_']).replace('_', "");
    digits.len() > MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit())
}
