//! Which parts of the subnet each report wants. A command asks only for what it shows.

use crate::subnet::lookup::WhichValidator;
use crate::subnet::span::Span;

/// The API's facts to load into a [`Subnet`](crate::subnet::Subnet). The default is none. The chain
/// is read whole, if it is among the sources.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// What shows whether the contest is running: the epoch in progress and the last one, and if
    /// none is in progress, the queue and the validators' weights.
    pub contest: bool,
    pub validators: bool,
    pub roster: bool,
    pub winner: bool,
    /// The winner history and the takeovers.
    pub seat_history: bool,
    pub leaderboard: bool,
    pub queue: bool,
    pub submissions: bool,
    pub totals: bool,
    pub preceding_epochs: bool,
    pub spec_samples: bool,
    pub window: Option<(Span, Scope<'a>)>,
}

/// What a window is wanted for.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// All its epochs.
    Epochs,
    /// Scores that can be compared: the epochs of its newest spec, or on a server without epochs,
    /// every validator's latest scores.
    Scores,
    /// The same for one validator, whose latest scores are preferred if the server has any.
    ScoresOf(&'a WhichValidator),
}

impl<'a> Wanted<'a> {
    pub fn contest() -> Self {
        Self {
            contest: true,
            ..Self::default()
        }
    }

    pub fn audit(span: Span) -> Self {
        Self {
            validators: true,
            roster: true,
            winner: true,
            seat_history: true,
            window: Some((span, Scope::Epochs)),
            ..Self::contest()
        }
    }

    pub fn analysis(span: Span, validator: Option<&'a WhichValidator>) -> Self {
        Self {
            totals: true,
            window: Some((span, validator.map_or(Scope::Scores, Scope::ScoresOf))),
            ..Self::audit(span)
        }
    }

    pub fn target() -> Self {
        Self {
            winner: true,
            seat_history: true,
            queue: true,
            spec_samples: true,
            ..Self::contest()
        }
    }

    pub fn position() -> Self {
        Self {
            roster: true,
            seat_history: true,
            leaderboard: true,
            queue: true,
            submissions: true,
            ..Self::contest()
        }
    }

    pub fn me() -> Self {
        Self {
            leaderboard: true,
            queue: true,
            submissions: true,
            ..Self::audit(Span::Recent)
        }
    }

    pub fn challenge() -> Self {
        Self {
            validators: true,
            preceding_epochs: true,
            ..Self::contest()
        }
    }

    pub fn epochs(span: Span) -> Self {
        Self {
            roster: true,
            seat_history: true,
            window: Some((span, Scope::Epochs)),
            ..Self::contest()
        }
    }

    pub fn matrix(span: Span) -> Self {
        Self {
            validators: true,
            roster: true,
            window: Some((span, Scope::Scores)),
            ..Self::contest()
        }
    }

    /// The list of validators alone, for their names.
    pub fn validators() -> Self {
        Self {
            validators: true,
            ..Self::default()
        }
    }

    pub fn metrics() -> Self {
        Self {
            queue: true,
            spec_samples: true,
            ..Self::audit(Span::Recent)
        }
    }

    /// Everything that `watch` shows.
    pub fn snapshot() -> Self {
        Self {
            leaderboard: true,
            submissions: true,
            totals: true,
            preceding_epochs: true,
            window: Some((Span::Recent, Scope::Scores)),
            ..Self::metrics()
        }
    }
}
