//! The mean and spread of some scores, and Student's t. Nothing here rounds.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// Votes are rounded to four places, so scores that vary by less are the same score.
const LEAST_VARIANCE: f64 = 1e-8;

/// A variance, and the degrees of freedom with which it is known.
#[derive(Clone, Copy, Debug)]
pub struct Variance {
    pub value: f64,
    pub freedom: f64,
}

impl Variance {
    /// `None` for scores that are all alike. A scenario has few tests, so that happens by chance,
    /// and does not show that there is no noise.
    pub fn new(squares: f64, freedom: f64) -> Option<Self> {
        let value = squares / freedom;
        (freedom > 0.0 && value > LEAST_VARIANCE).then_some(Self { value, freedom })
    }
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub count: f64,
    pub mean: f64,
    /// The sum of squared distances from the mean.
    pub squares: f64,
}

impl Sample {
    /// Of at least one score.
    pub fn of(scores: &[f64]) -> Self {
        let count = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / count;
        Self {
            count,
            mean,
            squares: scores.iter().map(|score| (score - mean).powi(2)).sum(),
        }
    }

    pub fn variance(&self) -> Option<Variance> {
        Variance::new(self.squares, self.count - 1.0)
    }
}

pub fn t_quantile(probability: f64, freedom: f64) -> f64 {
    student(freedom).inverse_cdf(probability)
}

pub fn t_probability_below(t: f64, freedom: f64) -> f64 {
    student(freedom).cdf(t)
}

fn student(freedom: f64) -> StudentsT {
    StudentsT::new(0.0, 1.0, freedom.max(1.0)).expect("the degrees of freedom are positive")
}
