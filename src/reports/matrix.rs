//! Each top miner's score from each validator.

use super::Report;
use crate::analysis::evidence::Evidence;
use crate::analysis::matrix::{self, Matrix};
use crate::error::Result;
use crate::subnet::Subnet;

pub fn matrix(subnet: &Subnet, top: usize) -> Result<Report<Matrix>> {
    let evidence = Evidence::of(subnet)?;
    let matrix = matrix::matrix(&evidence, subnet.validators(), subnet.roster(), top);
    Ok(Report::of(subnet, matrix))
}
