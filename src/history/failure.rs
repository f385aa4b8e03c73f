//! SQLite's failures, each with a next step.

use std::fmt::Display;
use std::path::Path;

use rusqlite::ErrorCode;

use crate::error::{Error, Kind};

pub fn explain(path: &Path, error: rusqlite::Error) -> Error {
    let file = path.display();
    let (message, hint) = match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => (
            format!("the disk that holds {file} is full"),
            "what was stored is safe; make room, then run the same command again",
        ),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => (
            format!("another program is writing to {file}"),
            "close it, or commit its changes, then try again",
        ),
        Some(
            ErrorCode::SystemIoFailure
            | ErrorCode::CannotOpen
            | ErrorCode::ReadOnly
            | ErrorCode::PermissionDenied,
        ) => (
            format!("could not use {file}"),
            "what was stored is safe; check the free space on that disk, and the permissions of \
             the file and its folder",
        ),
        Some(ErrorCode::OutOfMemory) => (
            format!("there is too little memory to use {file}"),
            "what was stored is safe; free some memory, then run the same command again",
        ),
        // Our own statements are sound, so a table or a value is not as we left it.
        _ => return damaged(path, error),
    };
    Error::new(Kind::Io, message).cause(error).hint(hint)
}

pub fn damaged(path: &Path, cause: impl Display) -> Error {
    Error::invalid(format!("the history in {} is damaged", path.display()))
        .cause(cause)
        .hint(
            "it was left as it is; restore a backup, rescue it with sqlite3's `.recover`, or move \
             it away and run `trajrl history sync`",
        )
}
