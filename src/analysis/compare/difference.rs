//! How much better B is than A, with a 95% interval.

use schemars::JsonSchema;
use serde::Serialize;

use super::sample::{Sample, Variance, t_quantile};

/// Of a two-sided 95% interval.
const UPPER_QUANTILE: f64 = 0.975;
/// Enough trials are those that would find the difference four times in five.
const POWER: f64 = 0.8;
const MOST_TRIALS: u64 = 1 << 20;
/// Beyond this Student's t is the normal distribution, for the purpose of planning.
const MOST_FREEDOM: f64 = 1000.0;

/// Which pack the trials show to be better, at 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Better {
    /// Pack A is better: the whole interval is below 0.
    #[serde(rename = "a_better")]
    A,
    /// Pack B is better: the whole interval is above 0.
    #[serde(rename = "b_better")]
    B,
    /// The interval includes 0, or the noise is not known.
    Inconclusive,
}

/// B less A.
pub struct Estimate {
    pub mean: f64,
    /// Half the interval's width, if anything tells how noisy a trial is.
    pub margin: Option<f64>,
    /// Whether the trials could not tell that themselves.
    pub is_borrowed: bool,
    terms: Vec<Term>,
}

/// One mean's part in the noise of the difference.
#[derive(Clone, Copy)]
struct Term {
    of_one_trial: Variance,
    count: f64,
}

impl Term {
    fn new(sample: Sample, of_one_trial: Variance) -> Self {
        Self {
            of_one_trial,
            count: sample.count,
        }
    }

    fn of_mean(&self) -> f64 {
        self.of_one_trial.value / self.count
    }
}

/// For scores that are in the same order of validators. `usual` is the noise of one trial.
pub fn paired(a: &[f64], b: &[f64], usual: Option<Variance>) -> Estimate {
    let differences: Vec<f64> = a.iter().zip(b).map(|(a, b)| b - a).collect();
    let sample = Sample::of(&differences);

    let of_two_trials = usual.map(|usual| Variance {
        value: 2.0 * usual.value,
        ..usual
    });
    let variance = sample.variance().or(of_two_trials);
    let terms = Vec::from_iter(variance.map(|variance| Term::new(sample, variance)));

    Estimate {
        mean: sample.mean,
        margin: welch_margin(&terms),
        is_borrowed: sample.variance().is_none() && usual.is_some(),
        terms,
    }
}

pub fn unpaired(a: &[f64], b: &[f64], usual: Option<Variance>) -> Estimate {
    let sides = [Sample::of(a), Sample::of(b)];
    let mean = sides[1].mean - sides[0].mean;

    let lacks_spread = sides.iter().any(|side| side.variance().is_none());
    if let Some(usual) = usual.filter(|_| lacks_spread) {
        let term = |side: Sample| {
            let own = side.variance().filter(|own| own.value > usual.value);
            Term::new(side, own.unwrap_or(usual))
        };
        let terms = sides.map(term).to_vec();
        return Estimate {
            mean,
            margin: welch_margin(&terms),
            is_borrowed: true,
            terms,
        };
    }

    // Student's interval is too narrow where the smaller side is the noisier, and Welch's where a
    // side of two or three happens to agree with itself. So the wider is taken.
    let own_term = |side: &Sample| Some(Term::new(*side, side.variance()?));
    let own_terms: Vec<_> = sides.iter().filter_map(own_term).collect();
    let pooled = Variance::new(
        sides[0].squares + sides[1].squares,
        sides[0].count + sides[1].count - 2.0,
    );
    let pooled_terms = pooled.map(|pooled| sides.map(|side| Term::new(side, pooled)));
    let students = pooled.zip(pooled_terms).map(|(pooled, terms)| {
        t_quantile(UPPER_QUANTILE, pooled.freedom) * variance_of(&terms).sqrt()
    });

    let (margin, terms) = match welch_margin(&own_terms) {
        welchs if welchs > students => (welchs, own_terms),
        _ => (students, pooled_terms.map(Vec::from).unwrap_or_default()),
    };
    Estimate {
        mean,
        margin,
        is_borrowed: false,
        terms,
    }
}

fn variance_of(terms: &[Term]) -> f64 {
    terms.iter().map(Term::of_mean).sum()
}

/// With Satterthwaite's degrees of freedom, which for one term are its own.
fn welch_margin(terms: &[Term]) -> Option<f64> {
    if terms.is_empty() {
        return None;
    }
    let variance = variance_of(terms);
    let doubt = |term: &Term| term.of_mean().powi(2) / term.of_one_trial.freedom;
    let freedom = variance.powi(2) / terms.iter().map(doubt).sum::<f64>();
    Some(t_quantile(UPPER_QUANTILE, freedom) * variance.sqrt())
}

impl Estimate {
    pub fn verdict(&self) -> Better {
        match self.margin {
            Some(margin) if self.mean > margin => Better::B,
            Some(margin) if self.mean < -margin => Better::A,
            _ => Better::Inconclusive,
        }
    }

    /// How many more trials of each side would settle it, if the difference and the noise are as
    /// they seem. `None` if there is no difference to find, or the noise is not known.
    pub fn trials_needed(&self) -> Option<u64> {
        self.margin?;
        if self.verdict() != Better::Inconclusive {
            return Some(0);
        }
        if !self.is_settled_by(MOST_TRIALS) {
            return None;
        }

        let mut too_few = 0;
        let mut enough = MOST_TRIALS;
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            if self.is_settled_by(middle) {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        Some(enough)
    }

    fn is_settled_by(&self, more: u64) -> bool {
        let grown = |term: &Term| Term {
            count: term.count + more as f64,
            ..*term
        };
        let terms: Vec<_> = self.terms.iter().map(grown).collect();

        let freedom: f64 = terms.iter().map(|term| term.count - 1.0).sum();
        let quantile = |probability| t_quantile(probability, freedom.min(MOST_FREEDOM));
        let errors_apart = quantile(UPPER_QUANTILE) + quantile(POWER);
        self.mean.abs() >= errors_apart * variance_of(&terms).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Option<Variance> = Some(Variance {
        value: 1.0,
        freedom: 100.0,
    });

    #[test]
    fn trials_that_agree_exactly_prove_nothing() {
        for estimate in [paired, unpaired] {
            let alone = estimate(&[15.0; 3], &[15.2; 3], None);
            assert_eq!(alone.margin, None);
            assert_eq!(alone.verdict(), Better::Inconclusive);
            assert_eq!(alone.trials_needed(), None);

            let borrowing = estimate(&[15.0; 3], &[15.2; 3], USUAL);
            assert!(borrowing.is_borrowed);
            assert!((1.6..1.63).contains(&borrowing.margin.unwrap()));
        }
    }

    /// The textbook's figure for a difference of one standard deviation is 17 on each side.
    #[test]
    fn the_trials_needed_are_those_still_to_run() {
        let needed = |b: &[f64]| unpaired(&[14.0, 15.0, 16.0], b, None).trials_needed();
        assert_eq!(needed(&[15.0, 16.0, 17.0]), Some(17 - 3));
        assert_eq!(needed(&[19.0, 20.0, 21.0]), Some(0));
        assert_eq!(needed(&[16.0, 15.0, 14.0]), None);
    }
}
