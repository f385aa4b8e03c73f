//! Evaluation logs: the archive, the files in it, and the search of them.

use std::io::Write;
use std::sync::LazyLock;

use crate::archive::pattern::{Excerpt, Pattern, PatternOptions};
use crate::archive::search::{self, GrepQuery};
use crate::archive::selection::FileSelection;
use crate::archive::{LogText, cycle, evaluation};

/// Between them they match nothing, words, and half of a character.
static QUERIES: LazyLock<[GrepQuery; 2]> = LazyLock::new(|| {
    [r"\w*|(?-u:\xa9)", r"(?-u:\xa9)|needle$"].map(|pattern| GrepQuery {
        pattern: Pattern::new(&[pattern.into()], PatternOptions::default()).unwrap(),
        selection: FileSelection::new(&["*.log"], None).unwrap(),
        context: 1,
        max_matches: 3,
    })
});

/// The input is an archive, and also each of the documents in one.
pub fn archive(bytes: &[u8]) {
    let holding_it = tar_of(&[
        ("metadata.json", bytes),
        ("episodes/scenario_a/evaluation.json", bytes),
        ("episodes/scenario_b/ctrf.json", bytes),
        ("episodes/scenario_c/error.txt", bytes),
    ]);
    evaluation::read(&holding_it[..]).unwrap();

    let Ok(evaluation) = evaluation::read(&with_right_checksums(bytes)[..]) else {
        return;
    };
    for member in evaluation.members {
        assert!(!member.name.starts_with('/'));
        assert!(member.name.split('/').all(|part| part != ".."));
    }
}

/// The input is a validator's log, and a verifier's output.
pub fn log(bytes: &[u8]) {
    let verifier = "episodes/scenario_a/verifier_stdout.txt";
    let archive = tar_of(&[("validator.log", bytes), (verifier, bytes)]);
    evaluation::read(&archive[..]).unwrap();

    let text = LogText::read(&archive[..]).unwrap();
    assert_eq!(text.to_string(), String::from_utf8_lossy(bytes));
    cycle::weights(&text);
    text.warnings().unwrap();

    for query in &*QUERIES {
        let found = search::search(&archive[..], query);
        assert!(found.failure.is_none());
        for line in found.files.iter().flat_map(|file| &file.lines) {
            let Excerpt { text, matches, .. } = &line.excerpt;
            for range in matches {
                assert!(text.get(range.clone()).is_some());
            }
        }
    }
}

fn tar_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, name, *content).unwrap();
    }
    builder.into_inner().unwrap()
}

/// A header with a wrong checksum is refused at once, which would hide whatever else is wrong with
/// it.
fn with_right_checksums(archive: &[u8]) -> Vec<u8> {
    let mut archive = archive.to_vec();
    for block in archive.chunks_exact_mut(512) {
        if block[257..262] == *b"ustar" {
            block[148..156].fill(b' ');
            let sum: u32 = block.iter().map(|&byte| u32::from(byte)).sum();
            write!(&mut block[148..156], "{sum:07o}\0").unwrap();
        }
    }
    archive
}
