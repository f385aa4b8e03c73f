//! Signed statements, from the envelope to the weights.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::pyjson;
use crate::statement::continuity::Earlier;
use crate::statement::derivation::FULL_WEIGHT;
use crate::statement::envelope::Envelope;
use crate::statement::trust::{self, Trust};
use crate::statement::verdict;

/// The input is an envelope, and also the statement in one, since no mutation finds its digest.
pub fn statement(bytes: &[u8]) {
    let Ok(document) = pyjson::parse_value(bytes) else {
        return;
    };
    let text = String::from_utf8_lossy(bytes);
    let holding_it = json!({
        "v": 1,
        "netuid": 11,
        "tempo": document["tempo"],
        "digest": hex::encode(Sha256::digest(&*text)),
        "signature": "00".repeat(64),
        "result_json": text,
    });

    check(&document);
    check(&holding_it);
}

fn check(envelope: &Value) {
    let trust = Trust {
        netuid: 11,
        master: None,
        owner: Some("owner".to_owned()),
        team: vec!["team".to_owned()],
        rails: trust::parse_rails(r#"{"band_bps": 2500}"#).unwrap(),
    };
    let mut envelope = Envelope::open(envelope, &trust);

    // It follows itself, so that its debts and prices are handed on as well.
    let earlier = Earlier::from_envelope(&envelope);
    envelope.tempo = envelope.tempo.map(|tempo| tempo.saturating_add(1));
    let Ok(checked) = verdict::check(&envelope, &earlier, &trust) else {
        return;
    };
    assert_ne!(checked.verdict.valid, Some(true), "nobody signed it");

    if let Some(figures) = checked.figures {
        let weights = figures.settlement.weights.iter().map(|row| row.weight);
        assert_eq!(weights.sum::<u64>(), FULL_WEIGHT);

        let payout = figures.settlement.payout;
        assert_eq!(payout.paid_uusd + payout.recycled_uusd, payout.value_uusd);
    }
}
