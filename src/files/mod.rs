//! Reading users' files within a limit, and writing files whole or not at all.

mod staging;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

pub use staging::Staging;

use crate::error::{Absent, Error, Result};
use crate::text;

pub const MIB: u64 = 1024 * 1024;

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
    match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > limit => Err(Error::invalid(format!(
            "{} is over the limit of {}",
            path.display(),
            text::size(limit)
        ))
        .hint("check that this is the file you meant")),
        Ok(_) => Ok(bytes),
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Err(Error::absent(
                Absent::LocalFile,
                format!("{} does not exist", path.display()),
            )
            .hint("check the path"))
        }
        Err(error) => Err(Error::io("read", path, error)),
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
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    let attempt = || -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        // Temporary files are private from birth; the result should follow the umask like any other file.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.prefix(".trajrl-").tempfile_in(folder_of(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        match existing {
            Existing::Refuse => file.persist_noclobber(path)?,
            Existing::Replace => file.persist(path)?,
        };
        Ok(())
    };
    attempt().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => already_exists(path),
        _ => Error::io("write", path, error),
    })
}

pub fn already_exists(path: &Path) -> Error {
    Error::invalid(format!("{} already exists", path.display()))
        .hint("move it away, or choose another name")
}

/// Whether two paths lead to one existing file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize()
        .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A name from outside as a path that stays inside whichever folder it is joined to, on any platform.
pub fn contained(name: &str) -> Option<PathBuf> {
    let has_drive = name.as_bytes().get(1) == Some(&b':') || (cfg!(windows) && name.contains(':'));
    if has_drive || name.contains(|c: char| c == '\\' || c.is_control()) {
        return None;
    }
    let parts = Path::new(name)
        .components()
        .filter(|part| *part != Component::CurDir);
    parts
        .map(|part| matches!(part, Component::Normal(_)).then_some(part))
        .collect()
}

pub fn pretty_json(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(value)
        .map_err(|e| Error::invalid("could not write JSON").cause(e))?;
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
