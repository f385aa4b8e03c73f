//! An archive's files, as a tree.

use std::collections::HashSet;

use crate::archive::evaluation::ArchivedFile;
use crate::stats;
use crate::text::{self, plural};
use crate::ui::{Page, cell};

/// Beyond this a tree is no longer an overview.
const MOST_FOLDERS: usize = 60;

/// A folder's path, and the name and size of each file in it.
type Folder<'a> = (&'a str, Vec<(&'a str, u64)>);

/// A line for each folder, with its files. Folders under `episodes/` repeat the same few, so the
/// first stands for the rest.
pub fn render(page: &mut Page, members: &[ArchivedFile]) {
    let split = members.iter().map(|file| {
        let (folder, name) = parent_and_name(file.name.trim_start_matches("./"));
        (folder, (name, file.size))
    });
    let mut folders = stats::group(split);
    folders.sort_by_key(|(folder, _)| *folder);

    let mut parents = HashSet::new();
    let mut runs = folders.chunk_by(are_alike);
    for run in runs.by_ref().take(MOST_FOLDERS) {
        let (parent, _) = parent_and_name(run[0].0);
        if !parent.is_empty() && parents.insert(parent) {
            page.line(cell::styled(format!("{parent}/"), cell::BOLD));
        }

        let indent = if parent.is_empty() { 0 } else { 2 };
        render_folder(page, &run[0], indent);
        if let Some(remark) = describe_repeats(&run[1..]) {
            page.indented(indent, remark);
        }
    }

    let unshown = runs.flatten().count();
    if unshown > 0 {
        let more = plural(unshown, "more folder");
        page.note(format!("and {more}; --json lists every file"));
    }
}

fn parent_and_name(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// Whether they stand side by side, and hold files of the same names.
fn are_alike((a, a_files): &Folder<'_>, (b, b_files): &Folder<'_>) -> bool {
    let are_siblings = !a.is_empty() && parent_and_name(a).0 == parent_and_name(b).0;
    let a_names = a_files.iter().map(|(name, _)| name);
    are_siblings && a_names.eq(b_files.iter().map(|(name, _)| name))
}

fn render_folder(page: &mut Page, (path, files): &Folder<'_>, mut indent: usize) {
    if !path.is_empty() {
        let (_, name) = parent_and_name(path);
        page.indented(indent, cell::styled(format!("{name}/"), cell::BOLD));
        indent += 2;
    }
    for (name, size) in files {
        page.indented(indent, format!("{name} ({})", text::size(*size)));
    }
}

fn describe_repeats(folders: &[Folder<'_>]) -> Option<String> {
    let (_, first) = parent_and_name(folders.first()?.0);
    let others = match folders.len() - 1 {
        0 => String::new(),
        count => format!(" and {}", plural(count, "more folder")),
    };

    let files = folders.iter().flat_map(|(_, files)| files);
    let size = text::size(files.map(|(_, size)| size).sum());
    Some(format!("{first}/{others}: the same files ({size})"))
}
