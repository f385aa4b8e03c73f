//! Which epochs a report covers.

use jiff::Timestamp;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Span {
    /// The last 24 hours; on a subnet idle for longer, the last 24 in which it ran.
    #[default]
    Recent,
    Hours(f64),
    /// The newest that have ended.
    Epochs(u64),
    Period(Period),
    /// A span whose ends have been found.
    Ids {
        first: u64,
        last: u64,
        ends_now: bool,
    },
}

/// The ended epochs that pass every one of these that is given. With none, all.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Period {
    /// An epoch is placed by its end, which may be at `from`, but must be before `to`.
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    /// Counted back from `to`, or else from now.
    pub hours: Option<f64>,
    pub spec: Option<u64>,
    /// Only so many, the newest.
    pub count: Option<u64>,
}

impl Span {
    pub const ALL: Self = Self::Period(Period {
        from: None,
        to: None,
        hours: None,
        spec: None,
        count: None,
    });

    /// Whether it takes in the newest epoch, whichever that is.
    pub fn ends_now(self) -> bool {
        match self {
            Self::Recent | Self::Hours(_) | Self::Epochs(_) => true,
            Self::Period(period) => period.to.is_none() && period.spec.is_none(),
            Self::Ids { ends_now, .. } => ends_now,
        }
    }
}
