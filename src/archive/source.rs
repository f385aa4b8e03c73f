//! Where an archive is read from: the subnet's storage, or a file or folder on this machine.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::walk::{MAX_MEMBERS, Member, walk};
use crate::error::{Absent, Error, Kind, Result};
use crate::http::StoredArchive;

/// Anything that holds an evaluation's files.
pub trait Members {
    /// Streams each member past `visit`, and fails unless all of them could be read.
    fn walk(self, visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()>;
}

impl<R: Read> Members for R {
    fn walk(self, visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
        walk(self, visit)
    }
}

impl Members for StoredArchive {
    fn walk(self, visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
        self.read_with(|packed| walk(packed, visit))
    }
}

pub enum LogArchive {
    Stored(StoredArchive),
    File(PathBuf),
    /// An unpacked archive, or what a local trial wrote.
    Folder(PathBuf),
}

impl LogArchive {
    pub fn at(path: &Path) -> Result<Self> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => Ok(Self::Folder(path.to_owned())),
            Ok(_) => Ok(Self::File(path.to_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let message = format!("{} does not exist", path.display());
                Err(Error::absent(Absent::LocalFile, message)
                    .hint("give an archive or a folder; for a miner's logs, use --miner"))
            }
            Err(error) => Err(Error::io("read", path, error)),
        }
    }
}

impl Members for LogArchive {
    fn walk(self, visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
        match self {
            Self::Stored(archive) => archive.walk(visit),
            Self::File(path) => {
                let file = File::open(&path).map_err(|error| Error::io("read", &path, error))?;
                walk(file, visit).map_err(|error| as_local(error, &path))
            }
            Self::Folder(path) => walk_folder(&path, visit).map_err(|error| as_local(error, &path)),
        }
    }
}

/// Trying again later mends no file on this machine.
fn as_local(error: Error, path: &Path) -> Error {
    if error.kind != Kind::Unavailable {
        return error;
    }
    error
        .context(format!("could not read {}", path.display()))
        .with_kind(Kind::InvalidInput)
        .hint("give a log's .tar.gz, or a folder that holds its files")
}

/// In order of name. Links are not followed, and a file that cannot be opened fails the walk only
/// once the others have been visited.
fn walk_folder(top: &Path, mut visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
    let mut failures = Vec::new();
    for relative in files_under(top, &mut failures)? {
        let path = top.join(&relative);
        let opened = File::open(&path).and_then(|file| Ok((file.metadata()?.len(), file)));
        let (size, file) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                failures.push(Error::io("read", &path, error));
                continue;
            }
        };

        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        let name = parts.join("/");
        visit(Member {
            name: &name,
            path: relative,
            size,
            content: Some(&mut file.take(size)),
        })?;
    }

    let count = failures.len();
    match failures.into_iter().next() {
        None => Ok(()),
        Some(only) if count == 1 => Err(only),
        Some(first) => Err(first.context(format!("{count} files or folders could not be read"))),
    }
}

/// The paths are relative to `top`.
fn files_under(top: &Path, failures: &mut Vec<Error>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::new()];

    while let Some(folder) = folders.pop() {
        let path = top.join(&folder);
        let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = entries.unwrap_or_else(|error| {
            failures.push(Error::io("read", &path, error));
            Vec::new()
        });

        for entry in entries {
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => folders.push(folder.join(entry.file_name())),
                Ok(kind) if kind.is_file() => files.push(folder.join(entry.file_name())),
                Ok(_) => {}
                Err(error) => failures.push(Error::io("read", &entry.path(), error)),
            }
        }
        if files.len() > MAX_MEMBERS {
            let message = format!("{} is over the limit of {MAX_MEMBERS} files", top.display());
            return Err(Error::refused(message).hint("name the folder of one evaluation"));
        }
    }

    files.sort();
    Ok(files)
}
