//! What the extrinsics of a block did.

use scale_decode::DecodeAsFields;
use subxt::SubstrateConfig;
use subxt::error::DispatchError;
use subxt::events::{Event, Phase};

use super::connection::PRUNED;
use super::{AskedTo, Block, failure, undecodable};
use crate::error::{Error, Result};

pub struct Events {
    all: subxt::events::Events<SubstrateConfig>,
    metadata: subxt::ArcMetadata,
}

impl Block {
    pub(super) async fn events(&self) -> Result<Events> {
        let action = format!("read the events of block {}", self.number());
        let all = self.at.events().fetch().await.asked_to(&action)?;

        // Every block has some, so none means that they are gone.
        if all.is_empty() {
            return Err(PRUNED).asked_to(&action);
        }
        let metadata = self.at.metadata();
        Ok(Events { all, metadata })
    }
}

impl Events {
    /// Each with the index of the extrinsic that caused it.
    fn named(&self, pallet: &str, name: &str) -> Result<Vec<(u32, Event<'_, SubstrateConfig>)>> {
        let mut named = Vec::new();
        for event in self.all.iter() {
            let event = event.map_err(|error| undecodable("list of events", error))?;
            if let Phase::ApplyExtrinsic(index) = event.phase()
                && event.pallet_name() == pallet
                && event.event_name() == name
            {
                named.push((index, event));
            }
        }
        Ok(named)
    }

    /// The fields of each such event, with the index of the extrinsic that caused it.
    pub fn fields<T: DecodeAsFields>(&self, pallet: &str, name: &str) -> Result<Vec<(u32, T)>> {
        let mut decoded = Vec::new();
        for (index, event) in self.named(pallet, name)? {
            let fields = event.decode_fields_unchecked_as();
            decoded.push((index, fields.map_err(|error| undecodable(name, error))?));
        }
        Ok(decoded)
    }

    /// Why an extrinsic failed, if it did. Only an event that says so is success.
    pub fn failure_of(&self, index: u32) -> Result<Option<Error>> {
        let failures = self.named("System", "ExtrinsicFailed")?;
        if let Some((_, event)) = failures.iter().find(|(own, _)| *own == index) {
            let decoded = DispatchError::decode_from(event.field_bytes(), self.metadata.clone());
            return Ok(Some(match decoded {
                Ok(error) => failure::of_dispatch(&error),
                Err(error) => Error::refused("the chain refused the call").cause(error),
            }));
        }

        let successes = self.named("System", "ExtrinsicSuccess")?;
        if successes.iter().any(|(own, _)| *own == index) {
            return Ok(None);
        }
        Err(Error::unavailable(
            "the node has no events for that extrinsic",
        ))
    }
}
