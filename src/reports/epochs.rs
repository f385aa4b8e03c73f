//! Recent epochs, each with the bar that its challenger faced and who held the seat after it.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::seat::{EpochSummary, SeatHistory};
use crate::error::Result;
use crate::subnet::Subnet;

#[derive(Clone, Serialize, JsonSchema)]
pub struct EpochList {
    /// The ended epochs of the window, newest first.
    pub epochs: Vec<EpochSummary>,
}

pub fn list(subnet: &Subnet) -> Result<Report<EpochList>> {
    let seats = SeatHistory::of(subnet);
    let newest_first = subnet.window.require()?.epochs.iter().rev();
    let epochs = newest_first
        .map(|epoch| EpochSummary::new(epoch, &seats, subnet.roster()))
        .collect();
    Ok(Report::of(subnet, EpochList { epochs }))
}
