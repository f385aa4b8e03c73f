//! Python's rule that indentation must mean the same whether a tab is worth eight columns or one.
//! The parser checks it with another width, and so lets a tab pass beside eight spaces.

use ruff_python_ast::token::{Token, TokenKind};
use ruff_text_size::Ranged;

use super::Refusal;

#[derive(Clone, Copy, Default, PartialEq)]
struct Indent {
    columns: usize,
    characters: usize,
}

impl Indent {
    /// `None` for a line that a backslash has joined to another.
    fn of(blanks: &str) -> Option<Self> {
        let mut indent = Self::default();
        for blank in blanks.chars() {
            indent.characters += 1;
            match blank {
                ' ' => indent.columns += 1,
                '\t' => indent.columns = (indent.columns / 8 + 1) * 8,
                '\x0c' => indent = Self::default(),
                _ => return None,
            }
        }
        Some(indent)
    }
}

pub fn check(text: &str, tokens: &[Token]) -> Result<(), Refusal> {
    let mut blocks = vec![Indent::default()];
    let mut line_start = Some(0);

    for token in tokens {
        match (token.kind(), line_start) {
            (TokenKind::Newline, _) | (TokenKind::NonLogicalNewline, Some(_)) => {
                line_start = Some(token.end().to_usize());
            }
            (TokenKind::Comment | TokenKind::Indent | TokenKind::Dedent, _) | (_, None) => {}
            (_, Some(start)) => {
                line_start = None;
                let Some(indent) = text
                    .get(start..token.start().to_usize())
                    .and_then(Indent::of)
                else {
                    return Ok(());
                };
                if !enter(&mut blocks, indent) {
                    let message = "inconsistent use of tabs and spaces in indentation";
                    return Err(Refusal::new(token.start(), message));
                }
            }
        }
    }
    Ok(())
}

/// Whether a line with that indent is in the same block by both measures.
fn enter(blocks: &mut Vec<Indent>, indent: Indent) -> bool {
    let innermost = blocks.last().copied().unwrap_or_default();
    if indent.columns > innermost.columns {
        blocks.push(indent);
        return indent.characters > innermost.characters;
    }

    blocks.retain(|block| block.columns <= indent.columns);
    blocks.last() == Some(&indent)
}
