//! Evaluation-log archives. Validators and miners write their contents, so nothing in them is trusted.

pub mod cycle;
pub mod evaluation;
mod log_text;

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
pub use log_text::LogText;
use tar::EntryType;

use crate::error::{Error, Result};
use crate::files::{self, Existing, MIB, Staging};
use crate::text;

const MAX_UNPACKED: u64 = 512 * MIB;
const MAX_MEMBERS: usize = 20_000;
/// The tar crate holds a member's long name in memory, so what it may read between two members is limited too.
const MAX_HEADERS: u64 = 64 * 1024;
const MAX_PADDING: u64 = 16 * MIB;
const MAX_NAME: usize = 1024;

pub struct Member<'a> {
    /// As the archive spells it.
    pub name: &'a str,
    /// Safe to join to a folder.
    pub path: PathBuf,
    pub size: u64,
    /// `None` for a folder.
    pub content: Option<&'a mut dyn Read>,
}

struct Rationed<'a> {
    inner: Box<dyn Read + 'a>,
    ration: &'a Cell<u64>,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let left = self.ration.get().checked_sub(count as u64);
        self.ration.set(left.ok_or_else(|| {
            io::Error::other("it holds far more headers or padding than a tar file needs")
        })?);
        Ok(count)
    }
}

fn damaged(cause: io::Error) -> Error {
    Error::unavailable("the archive is cut short or damaged")
        .cause(cause)
        .hint("try again, or choose another log")
}

fn refused(reason: String) -> Error {
    Error::refused(format!("the archive {reason}")).hint("nothing was written; choose another log")
}

/// Streams each member past `visit`, and fails unless the archive is whole, within the limits, and holds only
/// plain files and folders with names that stay inside it.
pub fn walk(source: impl Read, mut visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
    let mut source = BufReader::new(source);
    // Storage that labels the file `Content-Encoding: gzip` has it unzipped on the way.
    let inner: Box<dyn Read> = match source.fill_buf().map_err(damaged)? {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(source)),
        start if start.get(257..262) == Some(b"ustar") => Box::new(source),
        _ => return Err(damaged(io::Error::other("it is not a gzipped tar file"))),
    };
    let ration = Cell::new(MAX_HEADERS);
    let mut archive = tar::Archive::new(Rationed {
        inner,
        ration: &ration,
    });
    let mut unpacked: u64 = 0;
    for (index, entry) in archive.entries().map_err(damaged)?.enumerate() {
        let entry = entry.map_err(damaged)?;
        let (name, size) = (
            String::from_utf8_lossy(&entry.path_bytes()).into_owned(),
            entry.size(),
        );
        unpacked = unpacked.saturating_add(size);
        if index >= MAX_MEMBERS {
            return Err(refused(format!(
                "is over the limit of {MAX_MEMBERS} members"
            )));
        }
        if unpacked > MAX_UNPACKED {
            return Err(refused(format!(
                "is over the limit of {} unpacked",
                text::size(MAX_UNPACKED)
            )));
        }
        ration.set(size + MAX_HEADERS);
        let kind = entry.header().entry_type();
        let mut content = entry.take(size);
        if kind != EntryType::XGlobalHeader {
            let path = check(&name, kind)?;
            visit(Member {
                name: &name,
                path,
                size,
                content: (!kind.is_dir()).then_some(&mut content),
            })?;
        }
        io::copy(&mut content, &mut io::sink()).map_err(damaged)?;
        if content.limit() > 0 {
            return Err(damaged(io::ErrorKind::UnexpectedEof.into()));
        }
    }
    // gzip's checksum comes last.
    ration.set(MAX_PADDING);
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
    Ok(())
}

fn check(name: &str, kind: EntryType) -> Result<PathBuf> {
    let path = files::contained(name).filter(|path| kind.is_dir() || !path.as_os_str().is_empty());
    match (kind, path) {
        _ if name.len() > MAX_NAME => Err(refused(format!(
            "holds a name over the limit of {MAX_NAME} bytes"
        ))),
        (EntryType::Regular | EntryType::Continuous | EntryType::Directory, Some(path)) => Ok(path),
        (EntryType::Symlink | EntryType::Link, _) => Err(refused(format!("holds a link: {name}"))),
        (_, None) => Err(refused(format!("holds an unsafe path: {name}"))),
        _ => Err(refused(format!(
            "holds something that is neither file nor folder: {name}"
        ))),
    }
}

/// Unpacks the whole archive into `target`, or none of it. Returns the count of files.
pub fn extract(source: impl Read, target: &Path, existing: Existing) -> Result<usize> {
    let mut staging = Staging::new(target)?;
    let mut buffer = vec![0; 64 * 1024];
    walk(source, |member| {
        let Some(content) = member.content else {
            staging.add_folder(&member.path);
            return Ok(());
        };
        let mut file = staging.start_file(&member.path)?;
        loop {
            match content.read(&mut buffer).map_err(damaged)? {
                0 => return Ok(()),
                count => staging.append(&mut file, &member.path, &buffer[..count])?,
            }
        }
    })?;
    staging.commit(existing)
}
