//! Reading a Python file as the sandbox's interpreter would, without running it.

mod compiler;
mod encoding;
mod indentation;
mod nodes;
mod outline;
mod scopes;

use std::fmt::Display;
use std::thread;

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::source_order::{SourceOrderVisitor, TraversalSignal};
use ruff_python_ast::{AnyNodeRef, PythonVersion, Stmt};
use ruff_python_parser::{Mode, ParseOptions, lexer, parse_unchecked};
use ruff_text_size::TextSize;

pub use outline::{Import, Outline};

use crate::rules::packs::MAX_BYTES;
use crate::rules::sandbox::PYTHON;

const VERSION: PythonVersion = PythonVersion {
    major: PYTHON.0,
    minor: PYTHON.1,
};

/// CPython's own limits.
const MOST_BRACKETS: i32 = 200;
const MOST_INDENTS: i32 = 99;

/// CPython gives up at some thousands of levels, and where depends on the machine.
const DEEPEST_TREE: usize = 1000;

/// The parser and the tree's destructor recurse, and each byte of a file can add a level.
const STACK_FOR_A_BYTE: usize = 4096;
const LEAST_STACK: usize = 4 << 20;

pub enum Reading {
    Sound(Outline),
    /// Python would refuse to compile it.
    Broken {
        line: usize,
        message: String,
    },
    /// With the reason.
    Unchecked(&'static str),
}

/// What is wrong, and at which byte.
struct Refusal {
    at: TextSize,
    message: String,
}

impl Refusal {
    fn new(at: TextSize, message: impl Display) -> Self {
        let message = message.to_string();
        Self { at, message }
    }
}

/// The bytes at which the lines of a text start.
struct LineStarts(Vec<usize>);

impl LineStarts {
    fn of(text: &str) -> Self {
        let ends = text.match_indices(['\n', '\r']).map(|(at, _)| at);
        let ends = ends.filter(|&at| !text[at..].starts_with("\r\n"));
        let later = ends.map(|at| at + 1).filter(|&start| start < text.len());
        Self([0].into_iter().chain(later).collect())
    }

    /// Counted from 1.
    fn line_at(&self, at: TextSize) -> usize {
        self.0.partition_point(|&start| start <= at.to_usize())
    }
}

pub fn read(text: &str) -> Reading {
    if text.len() > MAX_BYTES {
        return Reading::Unchecked("it is larger than a whole pack may be");
    }

    thread::scope(|scope| {
        let reader = thread::Builder::new()
            .stack_size(LEAST_STACK + STACK_FOR_A_BYTE * text.len())
            .spawn_scoped(scope, || read_on_a_deep_stack(text));
        let Ok(reader) = reader else {
            return Reading::Unchecked("there is too little memory to parse it");
        };
        reader
            .join()
            .unwrap_or(Reading::Unchecked("the parser failed on it"))
    })
}

fn read_on_a_deep_stack(text: &str) -> Reading {
    let lines = LineStarts::of(text);
    judge(text, &lines).unwrap_or_else(|refusal| Reading::Broken {
        line: lines.line_at(refusal.at),
        message: refusal.message,
    })
}

fn judge(text: &str, lines: &LineStarts) -> Result<Reading, Refusal> {
    if let Some(at) = text.find('\0') {
        return Err(Refusal::new(offset(at), "it holds a NUL character"));
    }
    if !encoding::is_read_as_written(text)? {
        return Ok(Reading::Unchecked(
            "it is UTF-8, but its `coding:` comment makes Python read it as something else",
        ));
    }
    require_shallow(text, lines)?;

    let options = ParseOptions::from(Mode::Module).with_target_version(VERSION);
    let parsed = parse_unchecked(text, options);
    if let Some(error) = parsed.errors().first() {
        let mut refusal = Refusal::new(error.location.start(), &error.error);
        // A pasted no-break space or curly quote looks like the real thing.
        let culprit = text.get(error.location.start().to_usize()..);
        if let Some(odd) = culprit.and_then(|rest| rest.chars().next())
            && !odd.is_ascii()
            && !odd.is_alphanumeric()
        {
            refusal.message += &format!(" (U+{:04X})", u32::from(odd));
        }
        return Err(refusal);
    }
    if let Some(error) = parsed.unsupported_syntax_errors().first() {
        return Err(Refusal::new(error.range.start(), error));
    }

    indentation::check(text, parsed.tokens())?;

    let module = parsed.syntax().as_module();
    let body: &[Stmt] = module.map_or(&[], |module| &module.body);
    if is_too_deep(body) {
        return Ok(Reading::Unchecked(
            "an expression in it is nested so deeply that Python may refuse it",
        ));
    }

    compiler::check(text, body)?;
    Ok(Reading::Sound(Outline::of(body, lines)))
}

fn offset(at: usize) -> TextSize {
    TextSize::try_from(at).unwrap_or_default()
}

/// The lexer tells no positions, so the line is found by lexing ever shorter starts of the text.
fn require_shallow(text: &str, lines: &LineStarts) -> Result<(), Refusal> {
    let Some(message) = excess_of_nesting(text) else {
        return Ok(());
    };

    let starts = &lines.0;
    let sound = starts.partition_point(|&start| excess_of_nesting(&text[..start]).is_none());
    Err(Refusal::new(offset(starts[sound - 1]), message))
}

fn excess_of_nesting(text: &str) -> Option<&'static str> {
    let mut lexer = lexer::lex(text, Mode::Module);
    let mut brackets = 0;
    let mut indents = 0;

    loop {
        match lexer.next_token() {
            TokenKind::EndOfFile => return None,
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => brackets += 1,
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace if brackets > 0 => brackets -= 1,
            TokenKind::Indent => indents += 1,
            TokenKind::Dedent => indents -= 1,
            _ => {}
        }

        if brackets > MOST_BRACKETS {
            return Some("too many nested brackets");
        }
        if indents > MOST_INDENTS {
            return Some("too many levels of indentation");
        }
    }
}

fn is_too_deep(body: &[Stmt]) -> bool {
    #[derive(Default)]
    struct Gauge {
        depth: usize,
        is_too_deep: bool,
    }

    impl SourceOrderVisitor<'_> for Gauge {
        fn enter_node(&mut self, _: AnyNodeRef) -> TraversalSignal {
            self.depth += 1;
            self.is_too_deep |= self.depth > DEEPEST_TREE;
            if self.is_too_deep {
                return TraversalSignal::Skip;
            }
            TraversalSignal::Traverse
        }

        fn leave_node(&mut self, _: AnyNodeRef) {
            self.depth -= 1;
        }
    }

    let mut gauge = Gauge::default();
    gauge.visit_body(body);
    gauge.is_too_deep
}
