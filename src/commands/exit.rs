//! How a command that printed its result ends.

/// None of these is an error: the report has been shown, and says all that there is to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Done,
    /// Some of what the report needed could not be loaded.
    Incomplete,
    /// The report found something wrong.
    Findings,
    /// Some of the work failed, and the report says which.
    PartlyFailed,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::PartlyFailed => 1,
            Self::Incomplete => 3,
            Self::Findings => 4,
        }
    }

    /// Findings outrank a gap, since they hold whatever else was missing.
    pub fn or_findings(self, has_findings: bool) -> Self {
        if has_findings && self != Self::PartlyFailed {
            return Self::Findings;
        }
        self
    }
}
