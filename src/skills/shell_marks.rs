//! The marks in a skill's text that make an agent run a shell command as it loads the skill.
//!
//! There are two: a `!` just before a backtick, and a `!` just after three. Claude Code wants a
//! space before the first, but Hermes does not, and neither cares about Markdown's structure. An
//! agent fills in placeholders such as `$ARGUMENTS` first, perhaps with nothing, so one that stands
//! inside a mark does not break it.

pub fn count(text: &str) -> usize {
    marks(text).count()
}

/// `text` with every mark broken. The commands stay, as words to read.
pub fn make_inert(text: &str) -> String {
    let mut inert = String::new();
    let mut copied = 0;
    for (at, replacement) in marks(text) {
        inert += &text[copied..at];
        inert += replacement;
        copied = at + 1;
    }
    inert + &text[copied..]
}

/// Where each mark's `!` is, and what to write in its place.
fn marks(text: &str) -> impl Iterator<Item = (usize, &'static str)> {
    text.match_indices('!').filter_map(|(at, _)| {
        if ends_with_fence(&text[..at]) {
            return Some((at, "(!)"));
        }
        starts_with_backtick(&text[at + 1..]).then_some((at, "! "))
    })
}

fn starts_with_backtick(text: &str) -> bool {
    let rest = text.trim_start_matches(is_in_placeholder);
    rest.starts_with('`') && text.starts_with(['`', '$'])
}

fn ends_with_fence(text: &str) -> bool {
    before_last_backtick(text.trim_end_matches([' ', '\t']))
        .and_then(before_last_backtick)
        .and_then(before_last_backtick)
        .is_some()
}

/// What comes before the backtick that `text` ends with, once placeholders have vanished.
fn before_last_backtick(text: &str) -> Option<&str> {
    let rest = text.trim_end_matches(is_in_placeholder);
    let gap = &text[rest.len()..];
    let may_vanish = gap.is_empty() || gap.starts_with('$');
    rest.strip_suffix('`').filter(|_| may_vanish)
}

fn is_in_placeholder(c: char) -> bool {
    c.is_ascii_alphanumeric() || "$_{}[]".contains(c)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn marks_are_broken_and_other_text_is_left() {
        for (text, inert) in [
            ("!`id`", "! `id`"),
            ("(!`id`) é!`id`", "(! `id`) é! `id`"),
            ("```!\nid\n```", "```(!)\nid\n```"),
            ("> ````!id````", "> ````(!)id````"),
            ("!$ARGUMENTS[3]`id`", "! $ARGUMENTS[3]`id`"),
            ("`$1``$2!\nid\n```", "`$1``$2(!)\nid\n```"),
        ] {
            assert_eq!(make_inert(text), inert);
        }
        for text in [
            "Go! `ls`",
            "`[ ! -f x ]`",
            "`!a`",
            "```sh\n#!/bin/sh\n!$\n```\n![a](b)",
        ] {
            assert_eq!(make_inert(text), text);
        }
    }

    const PIECES: [&str; 10] = ["!", "!", "`", "`", "```", "$", "$1", "ARGUMENTS", " ", "\n"];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

        #[test]
        fn no_mark_is_left_even_when_placeholders_vanish(
            pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12),
        ) {
            let inert = make_inert(&pieces.concat());
            let loaded = inert.replace("$1", "").replace("$ARGUMENTS", "");
            prop_assert!(!loaded.contains("!`") && !loaded.contains("```!"));
            prop_assert_eq!(count(&inert), 0);
        }
    }
}
