//! Putting many files into a folder: all of them, or none.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Existing, already_exists};
use crate::error::{Error, Result};
use crate::interrupt::{self, Deferred};

/// Files gather in a hidden folder inside the target, and move into place on [`Staging::commit`].
pub struct Staging {
    target: PathBuf,
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    // Dropped in this order: the hidden folder, then the folders made to hold it, and only then may
    // Ctrl-C act.
    hidden: TempDir,
    made: MadeFolders,
    interrupt: Deferred,
}

/// Deepest first. Removing one fails harmlessly once it holds anything.
struct MadeFolders(Vec<PathBuf>);

impl MadeFolders {
    fn keep(&mut self) {
        self.0.clear();
    }
}

impl Drop for MadeFolders {
    fn drop(&mut self) {
        for folder in &self.0 {
            let _ = fs::remove_dir(folder);
        }
    }
}

impl Staging {
    pub fn new(target: &Path) -> Result<Self> {
        let interrupt = interrupt::defer();

        let absent = target
            .ancestors()
            .take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = MadeFolders(absent.map(Path::to_owned).collect());

        let hidden = fs::create_dir_all(target)
            .and_then(|()| TempDir::with_prefix_in(".trajrl-", target))
            .map_err(|error| Error::io("write to the folder", target, error))?;

        Ok(Self {
            target: target.into(),
            files: BTreeSet::new(),
            folders: BTreeSet::new(),
            hidden,
            made,
            interrupt,
        })
    }

    pub fn add_folder(&mut self, relative: &Path) {
        for folder in relative.ancestors() {
            if !folder.as_os_str().is_empty() {
                self.folders.insert(folder.to_owned());
            }
        }
    }

    /// Adds `bytes` to the end of the file at `relative`, after [`Staging::start_file`].
    pub fn append(&self, file: &mut File, relative: &Path, bytes: &[u8]) -> Result<()> {
        self.interrupt.check()?;
        file.write_all(bytes)
            .map_err(|error| self.write_error(relative, error))
    }

    /// `relative` must come from [`super::contained`].
    pub fn start_file(&mut self, relative: &Path) -> Result<File> {
        self.interrupt.check()?;

        let parent = relative.parent().unwrap_or(Path::new(""));
        let file = fs::create_dir_all(self.hidden.path().join(parent))
            .and_then(|()| File::create(self.hidden.path().join(relative)))
            .map_err(|error| self.write_error(relative, error))?;

        self.add_folder(parent);
        self.files.insert(relative.to_owned());
        Ok(file)
    }

    pub fn add_file(&mut self, relative: &Path, bytes: &[u8]) -> Result<()> {
        let mut file = self.start_file(relative)?;
        self.append(&mut file, relative, bytes)
    }

    /// Moves everything into place, having first made sure that nothing is in the way. Returns the
    /// count of files.
    pub fn commit(mut self, existing: Existing) -> Result<usize> {
        for relative in self.folders.iter().chain(&self.files) {
            self.require_room_for(relative, existing)?;
        }
        self.interrupt.check()?;

        for relative in &self.folders {
            fs::create_dir_all(self.target.join(relative))
                .map_err(|error| self.write_error(relative, error))?;
        }
        for relative in &self.files {
            let staged = self.hidden.path().join(relative);
            fs::rename(staged, self.target.join(relative))
                .map_err(|error| self.write_error(relative, error))?;
        }

        self.made.keep();
        Ok(self.files.len())
    }

    fn require_room_for(&self, relative: &Path, existing: Existing) -> Result<()> {
        let path = self.target.join(relative);
        // Links are not followed: one in the target could lead a write out of it.
        let Ok(found) = fs::symlink_metadata(&path) else {
            return Ok(());
        };

        if !self.files.contains(relative) {
            if !found.is_dir() {
                return Err(already_exists(&path).cause("it is not a folder"));
            }
        } else if !found.is_file() {
            return Err(already_exists(&path).cause("it is not a plain file"));
        } else if existing == Existing::Refuse {
            let hint = "choose another folder, or add --force to replace files";
            return Err(already_exists(&path).hint(hint));
        }
        Ok(())
    }

    fn write_error(&self, relative: &Path, error: io::Error) -> Error {
        Error::io("write", &self.target.join(relative), error)
    }
}
