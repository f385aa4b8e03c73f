//! Cells for the API's names and words.

use super::Cell;
use crate::api::statuses::{LogKind, SubmissionStatus};
use crate::ids::{Coldkey, Hotkey, PackHash};

macro_rules! cells_from_text {
    ($($type:ty),*) => {$(
        impl From<&$type> for Cell {
            fn from(value: &$type) -> Self {
                value.as_str().into()
            }
        }

        impl From<&Option<$type>> for Cell {
            fn from(value: &Option<$type>) -> Self {
                value.as_ref().into()
            }
        }
    )*};
}

cells_from_text!(Coldkey, Hotkey, PackHash, SubmissionStatus, LogKind);
