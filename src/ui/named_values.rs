//! Cells for the API's names and words.

use super::Cell;
use crate::ids::{Coldkey, Hotkey, PackHash};
use crate::subnet::statuses::{LogKind, SubmissionStatus};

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
