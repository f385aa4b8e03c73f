//! Reading users' files within a limit, and writing files whole or not at all.

mod litter;
mod lock;
mod staging;
mod user_path;
mod versioned;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

pub use litter::litter;
pub use lock::Lock;
pub use staging::Staging;
pub use user_path::UserPath;
pub use versioned::StoredFormat;

use crate::error::{Absent, Error, Result};
use crate::text;

pub const MIB: u64 = 1024 * 1024;
/// Temporary files are private from birth, but most results should follow the umask like any other.
const USUAL_MODE: u32 = 0o666;

/// What to do when a file is already at the destination.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Refuse,
    Replace,
}

impl Existing {
    pub fn replace_if(force: bool) -> Self {
        if force { Self::Replace } else { Self::Refuse }
    }
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| read_error(path, error))?;

    if bytes.len() as u64 > limit {
        let limit = text::size(limit);
        let message = format!("{} is over the limit of {limit}", path.display());
        return Err(Error::invalid(message).hint("check that this is the file you meant"));
    }
    Ok(bytes)
}

fn read_error(path: &Path, error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            let message = format!("{} does not exist", path.display());
            Error::absent(Absent::LocalFile, message).hint("check the path")
        }
        _ => Error::io("read", path, error),
    }
}

/// Reads a file in any encoding that [`text::decode`] knows.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(path, &read(path, limit)?)
}

pub fn decode(path: &Path, bytes: &[u8]) -> Result<String> {
    text::decode(bytes).map_err(|fault| {
        Error::invalid(format!("{}: {fault}", path.display())).hint("save the file as UTF-8")
    })
}

/// Writes beside `path`, flushes to disk and renames, so that no reader or crash meets half a file.
/// A file that is replaced keeps its mode and its group.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    write_and_rename(path, bytes, existing, USUAL_MODE).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => already_exists(path),
        _ => Error::io("write", path, error),
    })
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn write_and_rename(path: &Path, bytes: &[u8], existing: Existing, mode: u32) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));

    let mut file = builder.prefix(".trajrl-").tempfile_in(folder_of(path))?;
    #[cfg(unix)]
    if let Some(old) = path.metadata().ok().filter(|_| mode == USUAL_MODE) {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root can keep another's file theirs, and only a member can keep its group.
        let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(&file, None, Some(old.gid())));
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;

    match existing {
        Existing::Refuse => file.persist_noclobber(path)?,
        Existing::Replace => file.persist(path)?,
    };
    Ok(())
}

pub fn already_exists(path: &Path) -> Error {
    Error::invalid(format!("{} already exists", path.display()))
        .hint("move it away, or choose another name")
}

/// Whether two paths lead to one existing file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// A name from outside as a path that stays inside whichever folder it is joined to, on any
/// platform.
pub fn contained(name: &str) -> Option<PathBuf> {
    let has_drive = name.as_bytes().get(1) == Some(&b':') || (cfg!(windows) && name.contains(':'));
    if has_drive || name.contains(|c: char| c == '\\' || c.is_control()) {
        return None;
    }

    let mut path = PathBuf::new();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(path)
}

pub fn pretty_json(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)
        .map_err(|error| Error::invalid("could not write JSON").cause(error))?;
    bytes.push(b'\n');
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_that_stay_inside_are_paths() {
        assert_eq!(contained("./a//b/./c.txt"), Some("a/b/c.txt".into()));
        for name in [
            "../x",
            "a/../../x",
            "a/..",
            "/etc/passwd",
            "..\\x",
            "C:/x",
            "a\nb",
            "a\x1b[2J",
        ] {
            assert_eq!(contained(name), None, "{name}");
        }
    }
}
