//! A subnet's settings, in plain words and real units.

use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use crate::chain::length_of;
use crate::chain::state::ChainState;
use crate::text::{grouped, plural};

/// These move by themselves as miners register, so a change is nobody's choice.
pub const SELF_ADJUSTING: [&str; 2] = ["registration_cost", "difficulty"];

#[derive(Clone, Copy)]
enum Unit {
    Blocks,
    Tempos,
    Tao,
    Alpha,
    Share,
    /// A share that the runtime writes as a part of this number.
    PartOf(f64),
    /// A count, a switch or a key.
    Plain,
}

const U16: Unit = Unit::PartOf(u16::MAX as f64);

/// The settings that we know, in the order in which they are shown. Any other keeps its own name.
#[rustfmt::skip]
const KNOWN: [(&str, &str, Unit); 36] = [
    ("tempo", "Emission is paid every", Unit::Blocks),
    ("owner_cut", "The owner's cut of it", Unit::Share),
    ("emission_weights", "Its split between miners and validators", Unit::Plain),
    ("recycles", "What no miner gets is recycled, not burned", Unit::Plain),
    ("has_tao_emission", "The subnet gets TAO emission", Unit::Plain),
    ("registration_allowed", "Registration is open", Unit::Plain),
    ("registration_cost", "Registering costs", Unit::Tao),
    ("min_burn", "It costs at least", Unit::Tao),
    ("max_burn", "It costs at most", Unit::Tao),
    ("burn_half_life", "The cost halves in", Unit::Blocks),
    ("max_regs_per_block", "Registrations in a block, at most", Unit::Plain),
    ("max_uids", "UIDs, at most", Unit::Plain),
    ("immunity_period", "A newcomer keeps its UID for", Unit::Blocks),
    ("min_non_immune_uids", "UIDs that are not immune, at least", Unit::Plain),
    ("immune_owner_uids", "The owner's UIDs that are never taken", Unit::Plain),
    ("max_validators", "Validators, at most", Unit::Plain),
    ("stake_threshold", "A permit takes a stake of", Unit::Alpha),
    ("activity_cutoff", "A silent validator is inactive after", Unit::Blocks),
    ("weights_rate_limit", "Weights can be set once in", Unit::Blocks),
    ("min_allowed_weights", "UIDs to weight, at least", Unit::Plain),
    ("max_weights_limit", "Weight on one UID, at most", U16),
    ("weights_version", "Weights must have version", Unit::Plain),
    ("commit_reveal_weights_enabled", "Commit-reveal is on", Unit::Plain),
    ("commit_reveal_period", "A commit is revealed after", Unit::Tempos),
    ("kappa", "Stake that makes a consensus", U16),
    ("bonds_moving_avg", "Bonds kept from tempo to tempo", Unit::PartOf(1e6)),
    ("liquid_alpha_enabled", "Bonds adapt to consensus", Unit::Plain),
    ("alpha_low", "They adapt by at least", U16),
    ("alpha_high", "They adapt by at most", U16),
    ("min_childkey_take", "A child key's take, at least", U16),
    ("transfers_enabled", "Stake can be transferred", Unit::Plain),
    ("serving_rate_limit", "A server can be announced once in", Unit::Blocks),
    ("adjustment_interval", "The cost is adjusted every", Unit::Blocks),
    ("adjustment_alpha", "Each adjustment keeps", Unit::PartOf(u64::MAX as f64)),
    ("owner_hotkey", "The owner's hotkey", Unit::Plain),
    ("owner_coldkey", "The owner's coldkey", Unit::Plain),
];

/// The schema of what [`of`] gives.
pub fn schema(_: &mut SchemaGenerator) -> Schema {
    let described = KNOWN.map(|(key, label, unit)| {
        let unit = match unit {
            Unit::Blocks => " (blocks)",
            Unit::Tempos => " (tempos)",
            Unit::Tao => " (TAO)",
            Unit::Alpha => " (alpha)",
            Unit::Share | Unit::PartOf(_) => " (from 0 to 1)",
            Unit::Plain => "",
        };
        (
            key.to_owned(),
            json!({"description": format!("{label}{unit}.")}),
        )
    });
    let properties = Map::from_iter(described);
    json_schema!({"type": "object", "properties": properties, "additionalProperties": true})
}

/// In blocks, whole tokens, and shares from 0 to 1. `None` unless all could be read.
pub fn of(chain: &ChainState) -> Option<Map<String, Value>> {
    let mut all = chain.hyperparameters.clone()?;
    if !chain.has_whole_settings() {
        return None;
    }
    for (key, _, unit) in KNOWN {
        if let (Unit::PartOf(whole), Some(value)) = (unit, all.get_mut(key)) {
            *value = json!(value.as_f64().map(|part| crate::stats::round(part / whole)));
        }
    }

    let own = &chain.settings;
    let from_state = [
        ("tempo", json!(own.tempo)),
        ("activity_cutoff", json!(own.activity_cutoff)),
        ("immunity_period", json!(own.immunity_period)),
        ("registration_cost", json!(own.registration_cost)),
        (
            "commit_reveal_weights_enabled",
            json!(own.commit_reveal.enabled),
        ),
        ("commit_reveal_period", json!(own.commit_reveal.period)),
        ("max_uids", json!(own.max_uids)),
        ("max_validators", json!(own.max_validators)),
        ("stake_threshold", json!(own.stake_threshold)),
        ("min_non_immune_uids", json!(own.min_non_immune_uids)),
        ("immune_owner_uids", json!(own.immune_owner_uids)),
        ("owner_cut", json!(own.owner_cut)),
        ("recycles", json!(own.recycles)),
        ("has_tao_emission", json!(own.has_tao_emission)),
        ("owner_hotkey", json!(chain.owner_hotkey)),
        ("owner_coldkey", json!(chain.owner_coldkey)),
    ];
    all.extend(from_state.map(|(key, value)| (key.to_owned(), value)));

    let mut rows: Vec<_> = all.into_iter().collect();
    rows.sort_by_key(|(key, _)| {
        KNOWN
            .iter()
            .position(|it| it.0 == key)
            .unwrap_or(KNOWN.len())
    });
    Some(rows.into_iter().collect())
}

/// What a setting means. `None` for one that we do not know.
pub fn meaning(key: &str) -> Option<&'static str> {
    KNOWN.iter().find(|it| it.0 == key).map(|it| it.1)
}

/// A setting's value, with its unit.
pub fn in_words(key: &str, value: &Value) -> String {
    let unit = KNOWN.iter().find(|it| it.0 == key).map(|it| it.2);
    let Some(number) = value.as_f64() else {
        return match value {
            Value::Bool(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
    };

    match unit.unwrap_or(Unit::Plain) {
        Unit::Blocks => format!(
            "{} blocks ({})",
            grouped(number, 0),
            length_of(number as u64)
        ),
        Unit::Tempos => plural(number as usize, "tempo"),
        Unit::Tao => format!("{value} TAO"),
        Unit::Alpha => format!("{} alpha", grouped(number, 0)),
        Unit::Share | Unit::PartOf(_) => format!("{:.1}%", number * 100.0),
        Unit::Plain => value.to_string(),
    }
}
