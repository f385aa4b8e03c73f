//! What the platform's words say about a fee. It gives no codes, so its words have to do, and
//! words that we do not know are never a reason to pay.

use crate::api::uploads::Demand;
use crate::chain::Alpha;
use crate::error::Result;
use crate::rules::queue::Stage;
use crate::subnet::miners::Submission;

const USUAL_DEMANDS: [&str; 2] = [
    "recycle receipt missing, malformed, or already consumed",
    "recycle reference required",
];

impl Demand {
    /// Whether these are the words for a receipt that is spent, which cover a missing one too.
    pub(super) fn may_be_spent(&self) -> bool {
        self.words.contains("already consumed")
    }

    /// Fails if `amount` may not be what the platform wants. New words may announce a new fee, so
    /// after them only an amount that `--fee` names is paid, and only if they name no other.
    pub(super) fn require_met_by(&self, amount: Alpha, is_from_flag: bool) -> Result<()> {
        let words = self.words.to_lowercase();
        if USUAL_DEMANDS.contains(&words.trim().trim_end_matches('.')) {
            return Ok(());
        }

        let words: Vec<_> = words.split_whitespace().collect();
        let stated = words.windows(2).filter(|pair| pair[1].starts_with("alpha"));
        let stated = stated.filter_map(|pair| pair[0].trim_start_matches('(').parse().ok());
        let stated: Vec<Alpha> = stated.collect();

        let context = if !stated.is_empty() && !stated.contains(&amount) {
            format!("the platform asks for a fee other than {amount} alpha, so none was paid")
        } else if !is_from_flag {
            "the platform asks for a fee in a message that trajrl does not recognise, so none was \
             paid"
                .to_owned()
        } else {
            return Ok(());
        };
        let refusal = self.refusal.clone().context(context);
        Err(refusal.hint("read the platform's message, and give the amount to burn as --fee ALPHA"))
    }
}

/// Why a pack failed, if that was its receipt and not its content.
#[derive(Clone, Copy)]
pub(super) struct ReceiptFault<'a> {
    pub reason: &'a str,
    /// Whether the fee may have been too small.
    pub is_about_amount: bool,
}

impl Submission {
    /// A reviewer's prose may speak of recycling or of a receipt, but hardly of a fee.
    pub(super) fn fault_in_receipt(&self) -> Option<ReceiptFault<'_>> {
        let reason = self.eval_reason.as_deref()?;
        let text = reason.trim_start().to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphabetic());
        let is_about_amount = words.any(|word| word == "fee")
            || text.contains("recycled amount")
            || text.contains("alpha recycled");
        let is_about_receipt = ["recycle receipt", "recycle reference", "recycle_"]
            .iter()
            .any(|name| text.contains(name));

        let fault = ReceiptFault {
            reason,
            is_about_amount,
        };
        ((is_about_amount || is_about_receipt) && self.stage() == Stage::Failed).then_some(fault)
    }
}
