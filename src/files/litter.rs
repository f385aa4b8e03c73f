//! Files that editors and operating systems leave in a folder, and that its owner never made.

/// Windows' own data about a file, which turns into a second file when it is copied into WSL.
const STREAM_ENDINGS: [&str; 5] = [
    "zone.identifier",
    ":com.dropbox.attrs",
    ":com.dropbox.attributes",
    ":sec.endpointdlp",
    ":mshield",
];
const WINDOWS_NAMES: [&str; 4] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin"];
const MACOS_NAMES: [&str; 2] = ["__macosx", "icon\r"];
const BACKUP_ENDINGS: [&str; 6] = ["~", ".bak", ".old", ".orig", ".rej", ".save"];
const SCRATCH_ENDINGS: [&str; 6] = [
    ".swp",
    ".swo",
    ".tmp",
    ".crswap",
    "___jb_tmp___",
    "___jb_old___",
];

/// What kind of litter a file or folder called `name` is, in words for its owner; `None` if it is
/// none. `name` is the last part of a path.
pub fn litter(name: &str) -> Option<&'static str> {
    // Seen from Windows, a colon in a name of WSL's is this private character.
    let name = name.to_ascii_lowercase().replace('\u{f03a}', ":");
    let name = name.as_str();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let is_autosave = name.len() > 2 && name.starts_with('#') && name.ends_with('#');

    if name.starts_with('.') {
        Some("hidden")
    } else if WINDOWS_NAMES.contains(&name) || ends_in(&STREAM_ENDINGS) {
        Some("made by Windows")
    } else if MACOS_NAMES.contains(&name) {
        Some("made by macOS")
    } else if ends_in(&BACKUP_ENDINGS) {
        Some("a backup")
    } else if ends_in(&SCRATCH_ENDINGS) || is_autosave || name.starts_with("~$") {
        Some("an editor's working file")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn litter_is_known_by_its_name_in_any_case() {
        for (name, kind) in [
            (".DS_Store", "hidden"),
            ("._SKILL.md", "hidden"),
            (".SKILL.md.swp", "hidden"),
            ("SKILL.md:Zone.Identifier", "made by Windows"),
            ("hk1\u{f03a}Zone.Identifier", "made by Windows"),
            ("SKILL.md\u{f03a}com.dropbox.attrs", "made by Windows"),
            ("Desktop.ini", "made by Windows"),
            ("__MACOSX", "made by macOS"),
            ("Icon\r", "made by macOS"),
            ("SKILL.md.BAK", "a backup"),
            ("policy.py~", "a backup"),
            ("policy.py.orig", "a backup"),
            ("#policy.py#", "an editor's working file"),
            ("~$notes.docx", "an editor's working file"),
        ] {
            assert_eq!(litter(name), Some(kind), "{name}");
        }
    }

    #[test]
    fn a_name_that_only_resembles_litter_is_none() {
        for name in [
            "SKILL.md", "default", "bak", "old", "tmp.py", "Icon", "#1", "a:b",
        ] {
            assert_eq!(litter(name), None, "{name}");
        }
    }
}
