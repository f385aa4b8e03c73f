//! Which parts of the subnet each report wants. A command asks only for what it shows.

use super::chain::{ChainAccess, ChainDetail};
use crate::rules;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::span::Span;

/// The facts to load into a [`Subnet`](crate::subnet::Subnet). The default is none.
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
    pub chain: Option<(&'a ChainAccess, ChainDetail)>,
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

    pub fn audit(span: Span, chain: Option<&'a ChainAccess>) -> Self {
        Self {
            validators: true,
            roster: true,
            winner: true,
            seat_history: true,
            window: Some((span, Scope::Epochs)),
            chain: chain.map(|chain| (chain, ChainDetail::Validators)),
            ..Self::contest()
        }
    }

    pub fn analysis(span: Span, validator: Option<&'a WhichValidator>) -> Self {
        Self {
            totals: true,
            window: Some((span, validator.map_or(Scope::Scores, Scope::ScoresOf))),
            ..Self::audit(span, None)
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

    /// The chain, and the API's names for its validators. The API knows only its own subnet.
    pub fn chain(chain: &'a ChainAccess, detail: ChainDetail) -> Self {
        Self {
            validators: chain.netuid == rules::NETUID,
            chain: Some((chain, detail)),
            ..Self::default()
        }
    }

    pub fn metrics(chain: Option<&'a ChainAccess>) -> Self {
        Self {
            queue: true,
            spec_samples: true,
            ..Self::audit(Span::Recent, chain)
        }
    }

    /// Everything that `watch` shows.
    pub fn snapshot(chain: Option<&'a ChainAccess>) -> Self {
        Self {
            leaderboard: true,
            submissions: true,
            totals: true,
            preceding_epochs: true,
            window: Some((Span::Recent, Scope::Scores)),
            ..Self::metrics(chain)
        }
    }
}
