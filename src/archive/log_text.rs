//! The text of a cycle log, which can be too large to hold in memory.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read, Seek};

use serde::{Serialize, Serializer};
use tempfile::SpooledTempFile;

use super::{damaged, walk};
use crate::error::Result;

const MOST_IN_MEMORY: usize = 4 << 20;
const LONGEST_PIECE: u64 = 1 << 20;

pub struct LogText(RefCell<SpooledTempFile>);

impl LogText {
    /// The archive's `validator.log`; empty if it has none.
    pub fn read(archive: impl Read) -> Result<Self> {
        let (mut text, mut found) = (SpooledTempFile::new(MOST_IN_MEMORY), false);
        walk(archive, |member| {
            if let Some(content) = member
                .content
                .filter(|_| !found && member.path.ends_with("validator.log"))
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
        let (mut reader, mut line) = (BufReader::new(&mut *file), Vec::new());
        while reader
            .by_ref()
            .take(LONGEST_PIECE)
            .read_until(b'\n', &mut line)
            .map_err(|_| fmt::Error)?
            > 0
        {
            // A piece may end inside a character; the rest of it comes with the next.
            let cut = line
                .utf8_chunks()
                .last()
                .map_or(0, |chunk| chunk.invalid().len());
            let carried = line.split_off(
                line.len()
                    - if line.len() as u64 >= LONGEST_PIECE {
                        cut
                    } else {
                        0
                    },
            );
            visit(&String::from_utf8_lossy(&line))?;
            line = carried;
        }
        Ok(())
    }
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
