//! One machine's disk, which outlives its runs.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::world::World;
use crate::address::Address;
use crate::error::{Error, Kind, Result};
use crate::submit::journal::{Journal, PaymentState};
use crate::submit::ports::JournalStore;

pub struct Machine {
    world: Rc<RefCell<World>>,
    pub journal: RefCell<Option<Journal>>,
    /// Held by whoever has a clone.
    lock: Rc<()>,
}

impl Machine {
    pub fn new(world: Rc<RefCell<World>>) -> Self {
        Self {
            world,
            journal: RefCell::default(),
            lock: Rc::default(),
        }
    }
}

impl JournalStore for Machine {
    fn lock(&self, _: Address) -> Result<Box<dyn Any>> {
        if Rc::strong_count(&self.lock) > 1 {
            return Err(Error::refused("another run is submitting").hint("wait for it to finish"));
        }
        Ok(Box::new(self.lock.clone()))
    }

    fn open(&self, genesis: &str, netuid: u16, hotkey: Address) -> Result<Journal> {
        let saved = self.journal.borrow().clone();
        Ok(saved.unwrap_or_else(|| Journal::new(genesis, netuid, hotkey)))
    }

    fn save(&self, journal: &Journal) -> Result<()> {
        let world = &mut *self.world.borrow_mut();
        if world.dice.chance(world.faults.full_disk) {
            return Err(Error::new(Kind::Io, "the disk is full"));
        }

        for payment in &journal.payments {
            let hash = &payment.extrinsic.hash;
            world.audit.recorded.insert(hash.clone());
            if payment.state == PaymentState::Void {
                world.audit.written_off.insert(hash.clone());
            }
        }
        self.journal.replace(Some(journal.clone()));
        Ok(())
    }

    fn place_of(&self, _: &Journal) -> String {
        "the journal".to_owned()
    }
}
