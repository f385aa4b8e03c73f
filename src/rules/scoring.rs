//! From the qualities of episodes to a pack's score. Scores of different specs cannot be compared.

/// Each spec that sums scenarios: its number, how many it has, and what its archived score adds to
/// the sum.
const SPECS: [(u64, usize, f64); 20] = [
    (8, 3, 0.0),
    (9, 8, 0.0),
    (10, 8, 0.0),
    (11, 9, 0.0),
    (12, 10, 0.0),
    (13, 11, 0.0),
    (14, 7, 4.0),
    (15, 9, 2.0),
    (16, 9, 0.0),
    (17, 11, 0.0),
    (18, 12, 0.0),
    (19, 14, 0.0),
    (20, 17, 0.0),
    (21, 20, 0.0),
    (22, 23, 0.0),
    (23, 26, 0.0),
    (24, 26, 0.0),
    (25, 26, 0.0),
    (26, 20, 0.0),
    (27, 20, 0.0),
];

fn row(spec: Option<u64>) -> Option<(u64, usize, f64)> {
    SPECS.into_iter().find(|(number, ..)| Some(*number) == spec)
}

/// The highest score of a spec that we know.
pub fn ceiling(spec: Option<u64>) -> Option<f64> {
    row(spec).map(|(_, scenarios, _)| summed(spec, &vec![1.0; scenarios]))
}

/// From spec 8, the score in a validator's archive.
pub fn summed(spec: Option<u64>, qualities: &[f64]) -> f64 {
    qualities.iter().sum::<f64>() + row(spec).map_or(0.0, |(.., offset)| offset)
}

/// From spec 8, the score that a validator posts as its vote. It has no offset.
pub fn posted(qualities: &[f64]) -> f64 {
    let round = |value: f64| (value * 1e4).round() / 1e4;
    round(qualities.iter().copied().map(round).sum())
}

/// Up to spec 7: the mean of four episodes, with a bonus for improving that a deliberately bad
/// start forfeits.
pub fn split_half(qualities: &[f64]) -> f64 {
    let mean = qualities.iter().sum::<f64>() / qualities.len().max(1) as f64;
    let [first, second, .., third, fourth] = qualities else {
        return mean;
    };
    let (early, late) = ((first + second) / 2.0, (third + fourth) / 2.0);
    let is_sandbagging = early < 0.3 && late - early > 0.4;
    mean * (1.0
        + if is_sandbagging {
            0.0
        } else {
            0.5 * (late - early).max(0.0)
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::round;

    #[test]
    fn split_half_examples() {
        for (qualities, score) in [
            (&[0.4, 0.5, 0.7, 0.8][..], 0.69),
            (&[0.8, 0.7, 0.5, 0.4], 0.6),
            (&[0.1, 0.2, 0.8, 0.9], 0.5),
            (&[0.3, 0.3, 0.9, 0.9], 0.78),
            (&[0.0, 0.0, 0.4, 0.4], 0.24),
            (&[0.2, 0.4, 0.9], 0.5),
        ] {
            assert_eq!(round(split_half(qualities)), score);
        }
    }

    #[test]
    fn summing_examples() {
        assert_eq!(
            round(summed(Some(23), &[1.0, 0.5, 2.0 / 3.0, 0.0])),
            2.166667
        );
        assert_eq!(
            [summed(Some(14), &[0.0; 7]), summed(Some(14), &[1.0; 7])],
            [4.0, 11.0]
        );
        assert_eq!(posted(&[1.0 / 3.0; 3]), 0.9999);
        assert_eq!(
            [15, 25, 26, 28].map(|spec| ceiling(Some(spec))),
            [Some(11.0), Some(26.0), Some(20.0), None]
        );
    }
}
