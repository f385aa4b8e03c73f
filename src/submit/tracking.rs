//! What became of a signed extrinsic.
//!
//! That is read from final blocks and never taken from a node's word, so the same code serves a
//! normal run, a dropped socket, a gateway that misreports, and a run after a crash.

use std::time::Duration;

use super::ports::{Clock, Ledger};
use crate::chain::send::{Authorship, ChainPosition, Signed};
use crate::error::{Error, Result};
use crate::time;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
/// A look takes two or three requests, and a public node allows about one a second.
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

pub enum Fate {
    Succeeded(ChainPosition),
    /// It changed nothing and never can, for this reason.
    Void(Error),
}

pub struct Tracker<'a, L> {
    ledger: &'a L,
    signed: &'a Signed,
    /// No earlier block holds it.
    next_block: u64,
}

impl<'a, L: Ledger> Tracker<'a, L> {
    pub fn new(ledger: &'a L, signed: &'a Signed) -> Self {
        Self {
            ledger,
            signed,
            next_block: signed.first_block + 1,
        }
    }

    /// `None` if no final block holds it yet, but one still may.
    pub async fn look(&mut self) -> Result<Option<Fate>> {
        let head = self.ledger.final_number().await?;
        if head < self.next_block {
            return Ok(None);
        }
        let end = head.min(self.signed.last_block);

        let mut is_nonce_spent = false;
        if let Some(Authorship { signer, nonce }) = self.ledger.origin_of(self.signed).await? {
            let current = self.ledger.nonce(signer, head).await?;
            is_nonce_spent = current > nonce;

            // An unspent nonce saves reading any block. But an emptied account starts again at 0.
            if current == nonce && nonce > 0 {
                self.next_block = end + 1;
            }
        }

        while self.next_block <= end {
            let block = self.next_block;
            if let Some(index) = self.ledger.index_of(&self.signed.hash, block).await? {
                return self
                    .result_at(ChainPosition { block, index })
                    .await
                    .map(Some);
            }
            self.next_block += 1;
        }

        if is_nonce_spent {
            let reason = Error::refused("another extrinsic of the same key took its place")
                .hint("wait a minute, then run the same command again");
            return Ok(Some(Fate::Void(reason)));
        }
        if head >= self.signed.last_block {
            let reason = Error::unavailable("the extrinsic expired without reaching a block")
                .hint("run the same command again");
            return Ok(Some(Fate::Void(reason)));
        }
        Ok(None)
    }

    async fn result_at(&self, position: ChainPosition) -> Result<Fate> {
        match self.ledger.failure_at(position).await {
            Ok(None) => Ok(Fate::Succeeded(position)),
            Ok(Some(failure)) => Ok(Fate::Void(failure)),
            Err(error) => Err(error.context(format!(
                "the extrinsic is at {position}, but its result could not be read"
            ))),
        }
    }

    /// Looks until its fate is known. An error says why it is still open after `patience`, and
    /// names the node's `objection` to it, if there was one.
    pub async fn follow(
        &mut self,
        objection: Option<Error>,
        patience: Duration,
        clock: &dyn Clock,
        progress: &dyn Fn(&str),
    ) -> Result<Fate> {
        let deadline = time::shift(clock.now(), patience.as_secs_f64());
        let mut pause = FIRST_PAUSE;
        progress("Waiting for a block");

        let last_trouble = loop {
            let trouble = match self.look().await {
                Ok(Some(fate)) => return Ok(fate),
                Ok(None) => None,
                Err(trouble) => Some(trouble),
            };
            if clock.now() >= deadline {
                break trouble;
            }

            if trouble.is_some() {
                progress("The node does not answer; still looking");
            } else if self.ledger.has_news_of_a_block() {
                progress("In a block; waiting for it to be final");
            }
            clock.sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        };

        let seconds = patience.as_secs_f64();
        let late = Error::unavailable(format!(
            "it was not seen in a final block within {seconds} s"
        ));
        Err(match objection.or(last_trouble) {
            Some(cause) => late.cause(cause),
            None => late,
        })
    }
}
