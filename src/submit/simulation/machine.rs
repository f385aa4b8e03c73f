//! One machine's disk, which outlives its runs.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::world::{HOTKEYS, World};
use crate::address::Address;
use crate::error::{Error, Kind, Result};
use crate::ids::Hotkey;
use crate::submit::journal::{Journal, PaymentState};
use crate::submit::ports::JournalStore;

pub struct Machine {
    world: Rc<RefCell<World>>,
    pub journals: RefCell<BTreeMap<Hotkey, Journal>>,
    /// One for each hotkey, held by whoever has a clone.
    locks: [Rc<()>; 2],
}

impl Machine {
    pub fn new(world: Rc<RefCell<World>>) -> Self {
        Self {
            world,
            journals: RefCell::default(),
            locks: Default::default(),
        }
    }
}

impl JournalStore for Machine {
    fn lock(&self, hotkey: Address) -> Result<Box<dyn Any>> {
        let world = &mut *self.world.borrow_mut();
        if world.dice.chance(world.faults.full_disk) {
            return Err(Error::new(Kind::Io, "the disk is full"));
        }

        let lock = &self.locks[usize::from(hotkey == HOTKEYS[1])];
        if Rc::strong_count(lock) > 1 {
            return Err(Error::refused("another run is submitting").hint("wait for it to finish"));
        }
        Ok(Box::new(lock.clone()))
    }

    fn open(&self, empty: &Journal) -> Result<Journal> {
        let journals = self.journals.borrow();
        Ok(journals.get(&empty.hotkey).unwrap_or(empty).clone())
    }

    fn others(&self, own: &Journal) -> Vec<Journal> {
        let mut journals = self.journals.borrow().clone();
        journals.remove(&own.hotkey);
        journals.into_values().collect()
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
        let mut journals = self.journals.borrow_mut();
        journals.insert(journal.hotkey.clone(), journal.clone());
        Ok(())
    }

    fn place_of(&self, _: &Journal) -> String {
        "the journal".to_owned()
    }
}
