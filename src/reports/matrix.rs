//! Each top miner's score from each validator.

use super::{Report, contest, gather};
use crate::analysis::matrix::{self, Matrix};
use crate::api::Api;
use crate::api::window::Span;
use crate::error::Result;

pub async fn load(api: &Api, span: Span, top: usize) -> Result<Report<Matrix>> {
    let (contest, evidence, validators, roster) = tokio::join!(
        contest::load(api),
        gather::evidence_of_subnet(api, span),
        api.validators_if_available(),
        api.roster_if_available(),
    );

    let matrix = matrix::matrix(&evidence?, validators, roster, top);
    Ok(Report::new(api, matrix).during(contest))
}
