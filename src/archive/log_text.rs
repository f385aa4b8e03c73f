//! The text of an archive's files, which can be too large to hold in memory.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use tempfile::SpooledTempFile;

use super::records::{LogRecords, LogWarnings, VALIDATOR_LOG};
use super::selection::{FileSelection, PassedOver};
use super::source::Members;
use super::walk::{BLOCK, damaged};
use crate::error::{Error, Result};
use crate::schema;
use crate::text;

const MOST_IN_MEMORY: usize = 4 << 20;
const LONGEST_PIECE: u64 = 1 << 20;

/// A stretch of a spool that the files of one archive share.
pub struct LogText {
    spool: Rc<RefCell<SpooledTempFile>>,
    start: u64,
    length: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct FileText {
    /// The file's path within the log.
    pub name: String,
    /// Its size when unpacked, in bytes.
    pub size: u64,
    /// Its whole text. Bytes that are not UTF-8 are replaced.
    pub text: LogText,
}

impl FileText {
    /// By name. It is an error if no file is wanted.
    pub fn read_all(archive: impl Members, selection: &FileSelection) -> Result<Vec<Self>> {
        let mut files = Vec::new();
        let mut passed_over = PassedOver::default();
        let empty = LogText::empty();

        archive.walk(|member| {
            if let Some(content) = member.content
                && selection.wants(&member.path, &mut passed_over)
            {
                let last = files.last().map_or(&empty, |file: &Self| &file.text);
                files.push(Self {
                    name: member.name.trim_start_matches("./").to_owned(),
                    size: member.size,
                    text: last.followed_by(content)?,
                });
            }
            Ok(())
        })?;

        if files.is_empty() {
            return Err(Error::not_found("the log holds no such file").hint(passed_over.as_hint()));
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }
}

impl LogText {
    fn empty() -> Self {
        Self {
            spool: Rc::new(SpooledTempFile::new(MOST_IN_MEMORY).into()),
            start: 0,
            length: 0,
        }
    }

    /// For the last text in its spool, before any has been read back.
    fn followed_by(&self, content: &mut dyn Read) -> Result<Self> {
        let mut blocks = BufReader::with_capacity(BLOCK, content);
        Ok(Self {
            spool: self.spool.clone(),
            start: self.start + self.length,
            length: io::copy(&mut blocks, &mut *self.spool.borrow_mut()).map_err(damaged)?,
        })
    }

    /// The archive's `validator.log`; empty if it has none.
    pub fn read(archive: impl Members) -> Result<Self> {
        let mut text = None;
        archive.walk(|member| {
            if let Some(content) = member.content
                && text.is_none()
                && member.path.ends_with(VALIDATOR_LOG)
            {
                text = Some(Self::empty().followed_by(content)?);
            }
            Ok(())
        })?;
        Ok(text.unwrap_or_else(Self::empty))
    }

    /// In bytes.
    pub fn size(&self) -> u64 {
        self.length
    }

    /// A text that cannot be read back fails when it is printed, so here it only counts short.
    pub fn line_count(&self) -> usize {
        let mut count = 0;
        let _ = self.each_line(|_| {
            count += 1;
            Ok(())
        });
        count
    }

    /// For the text of a `validator.log`.
    pub fn warnings(&self) -> Result<LogWarnings> {
        let mut records = LogRecords::default();
        let mut spool = self.spool.borrow_mut();
        spool.seek(SeekFrom::Start(self.start)).map_err(damaged)?;

        let mut blocks = BufReader::with_capacity(BLOCK, (&mut *spool).take(self.length));
        records.read(VALIDATOR_LOG, &mut blocks)?;
        Ok(records.finish())
    }

    /// Gives `visit` each line with its ending, and a very long line in pieces.
    pub fn each_line(&self, mut visit: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        self.each_block(|block| block.split_inclusive('\n').try_for_each(&mut visit))
    }

    /// The same, many lines at a time.
    pub fn each_block(&self, mut visit: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        let mut spool = self.spool.borrow_mut();
        let moved = spool.seek(SeekFrom::Start(self.start));
        moved.map_err(|_| fmt::Error)?;
        let mut reader = BufReader::new((&mut *spool).take(self.length));

        let mut block = Vec::new();
        while read_block(&mut reader, &mut block).map_err(|_| fmt::Error)? > 0 {
            let carried = split_off_cut_character(&mut block);
            visit(&text::lossy(&block))?;
            block.clear();
            block.extend(carried);
        }
        Ok(())
    }
}

/// Adds a block to `bytes`, and the rest of the line in which it ends.
fn read_block(reader: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<usize> {
    let count = reader.by_ref().take(BLOCK as u64).read_to_end(bytes)?;
    Ok(count + reader.take(LONGEST_PIECE).read_until(b'\n', bytes)?)
}

/// A piece of a long line may end inside a character, whose start then goes with the next piece.
fn split_off_cut_character(piece: &mut Vec<u8>) -> Vec<u8> {
    if (piece.len() as u64) < LONGEST_PIECE {
        return Vec::new();
    }
    let last_chunk = piece.utf8_chunks().last();
    let cut = last_chunk.map_or(0, |chunk| chunk.invalid().len());
    piece.split_off(piece.len() - cut)
}

impl Display for LogText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.each_block(|block| f.write_str(block))
    }
}

impl Serialize for LogText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

schema::same_as!(LogText, String);
