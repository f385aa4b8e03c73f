//! The platform's copy check: how well two SKILL.md files compress together.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::is_python_space;
use crate::rules::packs::MAX_BYTES;

/// `None` for a text that no valid pack could hold. Beyond zlib's window the measure means nothing,
/// and a repetitive megabyte takes many seconds.
pub fn similarity_if_valid(later: &str, earlier: &str) -> Option<f64> {
    let fits = |text: &str| text.len() <= MAX_BYTES || normalise(text).len() <= MAX_BYTES;
    (fits(later) && fits(earlier)).then(|| similarity(later, earlier))
}

/// The order matters slightly: the platform gives the later pack first.
fn similarity(first: &str, second: &str) -> f64 {
    let [first, second, both] = sizes(first, second).map(|size| size as f64);
    1.0 - (both - first.min(second)) / first.max(second)
}

/// Compressed: of each text alone, and of both together.
fn sizes(first: &str, second: &str) -> [usize; 3] {
    let first = normalise(first);
    let second = normalise(second);
    [
        compressed_size(&first),
        compressed_size(&second),
        compressed_size(&(first + &second)),
    ]
}

/// Lower case, with no `#` or the spaces after one, and with single spaces between words.
fn normalise(text: &str) -> String {
    let mut unmarked = String::with_capacity(text.len());
    for piece in text.to_lowercase().split('#') {
        unmarked += piece.trim_start_matches(' ');
    }

    let words = unmarked.split(is_python_space);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// As `len(zlib.compress(text, 9))`. A flush would add bytes, and writing to memory cannot fail.
fn compressed_size(text: &str) -> usize {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder
        .write_all(text.as_bytes())
        .and_then(|()| encoder.finish())
        .map_or(0, |bytes| bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::round;

    #[test]
    fn sizes_are_cpythons() {
        let vectors: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/data/pack-vectors.json")).unwrap();
        for vector in vectors["similarity"].as_array().unwrap() {
            let [a, b] = ["a", "b"].map(|key| vector[key].as_str().unwrap());
            assert_eq!(serde_json::json!(sizes(a, b)), vector["sizes"]);
            assert_eq!(Some(similarity(a, b)), vector["similarity"].as_f64());
        }
    }

    #[test]
    fn examples() {
        let plan = "# Plan\nRead the task. Write the file. Run the tests.\n";
        assert_eq!(
            (sizes(plan, plan), round(similarity(plan, plan))),
            ([50, 50, 54], 0.92)
        );

        assert_eq!(
            round(similarity(
                plan,
                "Bake bread at high heat until the crust is brown."
            )),
            0.444444
        );

        let steps: String = (0..100)
            .map(|i| format!("Step {i}: check item {}.\n", i * i))
            .collect();
        let longer = format!("{steps}Then stop.\n");
        assert_eq!(
            [similarity(&steps, &longer), similarity(&longer, &steps)].map(round),
            [0.918819, 0.920664]
        );

        assert_eq!(normalise("## Use  C#  Now\n#!/bin/sh"), "use cnow !/bin/sh");
    }

    #[test]
    fn a_text_longer_than_zlibs_window_does_not_resemble_itself() {
        let mut state = 11_u64;
        let mut letters = String::new();
        for _ in 0..32_700 {
            letters.push(char::from(b'a' + ((state >> 33) % 26) as u8));
            state = state.wrapping_mul(6_364_136_223_846_793_005);
            state = state.wrapping_add(1);
        }

        assert!((similarity(&letters[..32_500], &letters[..32_500]) - 0.9814).abs() < 0.005);
        assert!((similarity(&letters, &letters) + 0.0068).abs() < 0.005);
    }
}
