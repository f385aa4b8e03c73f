//! From an epoch's votes to its challenger's score.

/// The share of active stake that must vote, where the API does not say.
pub const QUORUM: f64 = 0.4;
/// The server drops the vote of a validator with less.
pub const LEAST_STAKE: f64 = 10_000.0;
/// A validator that misses this many epochs in a row is inactive.
pub const EPOCHS_TO_INACTIVE: usize = 3;
/// The usual length is 150. The operators can set any, and have used this one.
pub const LONGEST_KNOWN_EPOCH_BLOCKS: u64 = 540;
/// How far a validator's own cross-check lets the server's figure differ.
pub const TOLERANCE: f64 = 0.01;

const FIRST_WINSORIZED_SPEC: u64 = 16;

#[derive(Clone, Copy)]
pub struct CastVote {
    pub score: f64,
    pub qualified: bool,
    /// False for one that is rejected, late or without enough stake.
    pub is_counted: bool,
}

#[derive(Debug, PartialEq)]
pub struct Consensus {
    /// `None` without a qualified vote.
    pub score: Option<f64>,
    pub qualified: bool,
}

/// Every vote weighs the same, whatever its stake. An unknown spec is taken for a new one.
pub fn aggregate(votes: &[CastVote], spec: Option<u64>) -> Consensus {
    let counted = votes.iter().filter(|vote| vote.is_counted).count();
    let qualified = votes
        .iter()
        .filter(|vote| vote.is_counted && vote.qualified)
        .count();

    let weighted = votes
        .iter()
        .zip(weights(votes, spec))
        .map(|(vote, weight)| vote.score * weight);
    Consensus {
        score: (qualified > 0).then(|| weighted.sum()),
        qualified: qualified * 2 > counted,
    }
}

/// What each vote's score counts for in the consensus score.
///
/// To clip the lowest vote to the second lowest is to count the second lowest twice, and the same
/// at the top. Put as weights, the clipping can be applied to a vote's parts as well as its total.
pub fn weights(votes: &[CastVote], spec: Option<u64>) -> Vec<f64> {
    let mut used: Vec<usize> = (0..votes.len())
        .filter(|&place| votes[place].is_counted && votes[place].qualified)
        .collect();
    used.sort_by(|&a, &b| votes[a].score.total_cmp(&votes[b].score));

    if let [lowest, second_lowest, .., second_highest, highest] = &mut used[..]
        && spec.is_none_or(|spec| spec >= FIRST_WINSORIZED_SPEC)
    {
        *lowest = *second_lowest;
        *highest = *second_highest;
    }

    let mut weights = vec![0.0; votes.len()];
    for &place in &used {
        weights[place] += 1.0 / used.len() as f64;
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNQUALIFIED: CastVote = CastVote {
        score: 0.0,
        qualified: false,
        is_counted: true,
    };
    const DROPPED: CastVote = CastVote {
        score: 1.0,
        qualified: true,
        is_counted: false,
    };

    fn result(scores: &[f64], others: &[CastVote], spec: u64) -> (f64, bool) {
        let votes = scores.iter().map(|&score| CastVote {
            score,
            qualified: true,
            is_counted: true,
        });
        let consensus = aggregate(
            &votes.chain(others.iter().copied()).collect::<Vec<_>>(),
            Some(spec),
        );
        (
            crate::stats::round(consensus.score.unwrap()),
            consensus.qualified,
        )
    }

    #[test]
    fn winsorizing_examples() {
        assert_eq!(result(&[1.0, 2.0, 9.0], &[], 23).0, 4.0);
        assert_eq!(result(&[1.0, 2.0, 3.0, 10.0], &[], 16).0, 2.5);
        assert_eq!(result(&[26.0, 18.0, 19.0, 20.0, 2.0], &[], 23).0, 19.0);
        assert_eq!(result(&[1.0, 2.0, 3.0, 10.0], &[], 15).0, 4.0);
    }

    #[test]
    fn aggregating_examples() {
        assert_eq!(result(&[8.0, 9.0], &[UNQUALIFIED; 2], 23), (8.5, false));
        assert_eq!(result(&[8.0, 9.0], &[DROPPED; 2], 23), (8.5, true));
        assert_eq!(
            result(&[5.0, 8.0, 9.0], &[UNQUALIFIED], 23),
            (7.333333, true)
        );
        assert_eq!(result(&[8.0, 10.0], &[DROPPED], 23), (9.0, true));
        assert_eq!(
            aggregate(&[], None),
            Consensus {
                score: None,
                qualified: false
            }
        );
    }
}
