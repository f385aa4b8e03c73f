//! Reading an archive member by member, within limits.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use flate2::bufread::MultiGzDecoder;
use tar::EntryType;

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::text;

const MAX_UNPACKED: u64 = 512 * MIB;
pub const MAX_MEMBERS: usize = 20_000;
/// The tar crate holds a member's long name in memory, so what it may read between two members is
/// limited too.
const MAX_HEADERS: u64 = 64 * 1024;
const MAX_PADDING: u64 = 16 * MIB;
const MAX_NAME: usize = 1024;
/// zlib copies its last 32 KiB of output after every read, which large reads make a small share.
pub(super) const BLOCK: usize = 128 * 1024;

pub struct Member<'a> {
    /// As the archive spells it.
    pub name: &'a str,
    /// Safe to join to a folder.
    pub path: PathBuf,
    pub size: u64,
    /// `None` for a folder.
    pub content: Option<&'a mut dyn Read>,
}

/// Streams each member past `visit`, and fails unless the archive is whole, within the limits, and
/// holds only plain files and folders with names that stay inside it.
pub fn walk(source: impl Read, mut visit: impl FnMut(Member<'_>) -> Result<()>) -> Result<()> {
    let allowance = Cell::new(MAX_HEADERS);
    let mut archive = tar::Archive::new(LimitedReader {
        inner: unzipped(source)?,
        allowance: &allowance,
    });

    let mut unpacked: u64 = 0;
    for (index, entry) in archive.entries().map_err(damaged)?.enumerate() {
        let entry = entry.map_err(damaged)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let size = entry.size();
        let entry_type = entry.header().entry_type();

        unpacked = unpacked.saturating_add(size);
        require_within_limits(index + 1, unpacked)?;
        allowance.set(size + MAX_HEADERS);

        let mut content = entry.take(size);
        if entry_type != EntryType::XGlobalHeader {
            visit(Member {
                name: &name,
                path: safe_path(&name, entry_type)?,
                size,
                content: (!entry_type.is_dir()).then_some(&mut content),
            })?;
        }

        skip_rest(&mut content)?;
        if content.limit() > 0 {
            return Err(damaged(io::ErrorKind::UnexpectedEof.into()));
        }
    }

    // gzip's checksum comes last.
    allowance.set(MAX_PADDING);
    skip_rest(&mut archive.into_inner())
}

/// Storage that labels the file `Content-Encoding: gzip` has it unzipped on the way already.
fn unzipped<'a>(source: impl Read + 'a) -> Result<Box<dyn Read + 'a>> {
    let mut source = BufReader::with_capacity(BLOCK, source);
    match source.fill_buf().map_err(damaged)? {
        [0x1f, 0x8b, ..] => {
            let unzipping = MultiGzDecoder::new(source);
            Ok(Box::new(BufReader::with_capacity(BLOCK, unzipping)))
        }
        start if start.get(257..262) == Some(b"ustar") => Ok(Box::new(source)),
        _ => Err(damaged(io::Error::other("it is not a gzipped tar file"))),
    }
}

/// Gives `visit` each line's number, and as much of its start as can be worth reading.
pub fn each_line_start(content: &mut dyn Read, mut visit: impl FnMut(usize, &str)) -> Result<()> {
    const LONGEST: u64 = 64 * 1024;

    let mut reader = BufReader::new(content);
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let count = reader.by_ref().take(LONGEST).read_until(b'\n', &mut line);
        if count.map_err(damaged)? == 0 {
            break;
        }
        if !line.ends_with(b"\n") {
            reader.skip_until(b'\n').map_err(damaged)?;
        }
        visit(number, &text::lossy(&line));
    }
    Ok(())
}

fn skip_rest(reader: &mut impl Read) -> Result<()> {
    io::copy(reader, &mut io::sink()).map_err(damaged)?;
    Ok(())
}

fn require_within_limits(members: usize, unpacked: u64) -> Result<()> {
    if members > MAX_MEMBERS {
        let reason = format!("is over the limit of {MAX_MEMBERS} members");
        return Err(refused(reason));
    }
    if unpacked > MAX_UNPACKED {
        let limit = text::size(MAX_UNPACKED);
        return Err(refused(format!("is over the limit of {limit} unpacked")));
    }
    Ok(())
}

fn safe_path(name: &str, entry_type: EntryType) -> Result<PathBuf> {
    if name.len() > MAX_NAME {
        let reason = format!("holds a name over the limit of {MAX_NAME} bytes");
        return Err(refused(reason));
    }
    if matches!(entry_type, EntryType::Symlink | EntryType::Link) {
        return Err(refused(format!("holds a link: {name}")));
    }

    // Only a folder can be the archive's own top, which has an empty path.
    let path = match files::contained(name) {
        Some(path) if entry_type.is_dir() || !path.as_os_str().is_empty() => path,
        _ => return Err(refused(format!("holds an unsafe path: {name}"))),
    };

    match entry_type {
        EntryType::Regular | EntryType::Continuous | EntryType::Directory => Ok(path),
        _ => Err(refused(format!(
            "holds something that is neither file nor folder: {name}"
        ))),
    }
}

/// Fails once its allowance is spent. The allowance is shared, since the tar crate owns the reader.
struct LimitedReader<'a> {
    inner: Box<dyn Read + 'a>,
    allowance: &'a Cell<u64>,
}

impl Read for LimitedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let Some(left) = self.allowance.get().checked_sub(count as u64) else {
            let problem = "it holds far more headers or padding than a tar file needs";
            return Err(io::Error::other(problem));
        };
        self.allowance.set(left);
        Ok(count)
    }
}

pub fn damaged(cause: io::Error) -> Error {
    Error::unavailable("the archive is cut short or damaged")
        .cause(cause)
        .hint("try again, or choose another log")
}

fn refused(reason: String) -> Error {
    Error::refused(format!("the archive {reason}")).hint("nothing was written; choose another log")
}
