//! An archive's files, as a tree.

use std::collections::HashSet;

use crate::archive::evaluation::ArchivedFile;
use crate::stats;
use crate::text::{self, plural};
use crate::ui::{Page, cell};

/// Beyond this a tree is no longer an overview.
const MOST_FOLDERS: usize = 60;

/// A line for each folder, with its files. Folders under `episodes/` repeat the same few, which are
/// named once.
pub fn render(page: &mut Page, members: &[ArchivedFile]) {
    let split = members.iter().map(|file| {
        let path = file.name.trim_start_matches("./");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        (folder, (name, file.size))
    });
    let mut folders = stats::group(split);
    folders.sort_by_key(|(folder, _)| *folder);

    let mut parents = HashSet::new();
    let mut previous = Vec::new();
    for (folder, files) in folders.iter().take(MOST_FOLDERS) {
        let (parent, own) = folder.rsplit_once('/').unwrap_or(("", folder));
        if !parent.is_empty() && parents.insert(parent) {
            page.line(cell::styled(format!("{parent}/"), cell::BOLD));
        }

        let indent = if parent.is_empty() { 0 } else { 2 };
        let names: Vec<_> = files.iter().map(|(name, _)| *name).collect();
        let size = text::size(files.iter().map(|(_, size)| size).sum());
        if names == previous {
            page.indented(indent, format!("{own}/  the same files, {size}"));
            continue;
        }

        if !folder.is_empty() {
            page.indented(indent, cell::styled(format!("{own}/"), cell::BOLD));
        }
        for (name, size) in files {
            page.indented(
                indent + if folder.is_empty() { 0 } else { 2 },
                format!("{name}  {}", text::size(*size)),
            );
        }
        previous = names;
    }

    if folders.len() > MOST_FOLDERS {
        page.note(format!(
            "and {}; --json lists every file",
            plural(folders.len() - MOST_FOLDERS, "more folder")
        ));
    }
}
