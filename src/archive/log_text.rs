//! The text of a cycle log, which can be too large to hold in memory.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read, Seek};

use serde::{Serialize, Serializer};
use tempfile::SpooledTempFile;

use super::walk::{damaged, walk};
use crate::error::Result;

const MOST_IN_MEMORY: usize = 4 << 20;
const LONGEST_PIECE: u64 = 1 << 20;

pub struct LogText(RefCell<SpooledTempFile>);

impl LogText {
    /// The archive's `validator.log`; empty if it has none.
    pub fn read(archive: impl Read) -> Result<Self> {
        let mut text = SpooledTempFile::new(MOST_IN_MEMORY);
        let mut found = false;

        walk(archive, |member| {
            if let Some(content) = member.content
                && !found
                && member.path.ends_with("validator.log")
            {
                io::copy(content, &mut text).map_err(damaged)?;
                found = true;
            }
            Ok(())
        })?;
        Ok(Self(text.into()))
    }

    /// Gives `visit` each line with its ending, and a very long line in pieces.
    pub fn each_line(&self, mut visit: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        let mut file = self.0.borrow_mut();
        file.rewind().map_err(|_| fmt::Error)?;
        let mut reader = BufReader::new(&mut *file);

        let mut piece = Vec::new();
        loop {
            let mut limited = reader.by_ref().take(LONGEST_PIECE);
            let count = limited.read_until(b'\n', &mut piece);
            if count.map_err(|_| fmt::Error)? == 0 {
                return Ok(());
            }

            let carried = split_off_cut_character(&mut piece);
            visit(&String::from_utf8_lossy(&piece))?;
            piece = carried;
        }
    }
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
        self.each_line(|line| f.write_str(line))
    }
}

impl Serialize for LogText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
