//! The fuzzer's targets, each a group of the parsers that we wrote. None may panic on any input,
//! and most must keep a promise as well.
//!
//! `.ci/fuzz/run` drives them with libFuzzer. `cargo test` gives each the files in its folder of
//! `tests/data/fuzz`, where an input that finds a fault belongs.

mod archives;
mod packs;
mod replies;
mod statements;
mod stored;
mod words;

use crate::{skills, ui};

type Target = fn(&[u8]);

const TARGETS: [(&str, Target); 13] = [
    ("archives", archives::archive),
    ("command_lines", words::command_line),
    ("key_files", stored::key_file),
    ("logs", archives::log),
    ("packs", packs::pack),
    ("python", packs::python),
    ("renderers", ui::fuzz::outside_text),
    ("replies", replies::api),
    ("soma", replies::soma_page),
    ("statements", statements::statement),
    ("stored", stored::any_file),
    ("words", words::word),
    ("yaml", skills::fuzz::yaml_and_front_matter),
];

pub fn target(name: &str) -> Option<Target> {
    let (_, target) = TARGETS.iter().find(|(known, _)| *known == name)?;
    Some(*target)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::panic::catch_unwind;
    use std::path::{Path, PathBuf};

    fn entries(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    #[test]
    fn every_target_keeps_its_promises_on_its_seeds() {
        let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/fuzz"));
        assert_eq!(folders.len(), super::TARGETS.len());

        let mut failed = Vec::new();
        for folder in folders {
            let target = super::target(&folder.file_name().unwrap().to_string_lossy()).unwrap();
            for seed in entries(&folder) {
                let input = fs::read(&seed).unwrap();
                if catch_unwind(|| target(&input)).is_err() {
                    failed.push(seed);
                }
            }
        }
        assert!(failed.is_empty(), "{failed:#?}");
    }
}
