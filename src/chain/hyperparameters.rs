//! The owner's settings, read without knowing which there are, since each runtime adds some.

use scale_decode::DecodeAsType;
use serde_json::{Map, Value as Json, json};
use subxt::dynamic::Value;
use subxt::ext::scale_value::{Composite, Primitive, ValueDef};

use super::{Block, SUBTENSOR, Tao, no_subnet, undecodable};
use crate::error::Result;

const API: &str = "SubnetInfoRuntimeApi";
/// It gives a list of named values, each with its type. The others give a struct.
const LIST_METHOD: &str = "get_subnet_hyperparams_v3";
const STRUCT_METHODS: [&str; 2] = ["get_subnet_hyperparams_v2", "get_subnet_hyperparams"];
/// From spec 481, how emission is split between miners and validators.
const SPLIT: &str = "SubnetEmissionWeights";

#[derive(DecodeAsType)]
struct NamedValue {
    name: Vec<u8>,
    value: Value,
}

impl Block {
    /// By the runtime's names. Amounts are in whole TAO, and all else is as the runtime has it.
    pub async fn hyperparameters(&self, netuid: u16) -> Result<Map<String, Json>> {
        let mut all = match self.has_api(API, LIST_METHOD) {
            true => self.listed_hyperparameters(netuid).await?,
            false => self.hyperparameters_in_struct(netuid).await?,
        };
        if self.has_storage(SUBTENSOR, SPLIT) {
            let split: Option<Value> = self.storage(SUBTENSOR, SPLIT, (netuid,)).await?;
            all.extend(split.map(|it| ("emission_weights".to_owned(), as_json(&it))));
        }
        Ok(all)
    }

    async fn listed_hyperparameters(&self, netuid: u16) -> Result<Map<String, Json>> {
        let list: Option<Vec<NamedValue>> = self.call(API, LIST_METHOD, (netuid,)).await?;
        let entry = |it: NamedValue| (String::from_utf8_lossy(&it.name).into(), as_json(&it.value));
        Ok(list
            .ok_or(no_subnet(netuid))?
            .into_iter()
            .map(entry)
            .collect())
    }

    async fn hyperparameters_in_struct(&self, netuid: u16) -> Result<Map<String, Json>> {
        let [newer, older] = STRUCT_METHODS;
        let method = if self.has_api(API, newer) {
            newer
        } else {
            older
        };
        let value: Option<Value> = self.call(API, method, (netuid,)).await?;
        let Json::Object(mut all) = as_json(&value.ok_or(no_subnet(netuid))?) else {
            return Err(undecodable("list of settings", "it has no names"));
        };

        for (name, value) in &mut all {
            match name.as_str() {
                "min_burn" | "max_burn" => *value = in_tao(value),
                "alpha_sigmoid_steepness" if value.is_object() => *value = fixed_point(value, 32),
                _ => {}
            }
        }
        Ok(all)
    }
}

fn as_json(value: &Value) -> Json {
    match &value.value {
        ValueDef::Primitive(Primitive::Bool(flag)) => json!(flag),
        ValueDef::Primitive(Primitive::U128(number)) => json!(number),
        ValueDef::Primitive(Primitive::I128(number)) => json!(number),
        ValueDef::Composite(parts) => parts_as_json(parts),
        ValueDef::Variant(variant) if variant.values.is_empty() => json!(variant.name),
        ValueDef::Variant(variant) => {
            let inner = parts_as_json(&variant.values);
            match variant.name.as_str() {
                "TaoBalance" => in_tao(&inner),
                "I32F32" => fixed_point(&inner, 32),
                "U64F64" => fixed_point(&inner, 64),
                _ => inner,
            }
        }
        _ => json!(value.to_string()),
    }
}

fn parts_as_json(parts: &Composite<()>) -> Json {
    match parts {
        Composite::Named(fields) => {
            let field = |(name, value): &(String, Value)| (name.clone(), as_json(value));
            fields.iter().map(field).collect()
        }
        // A wrapper around one value, as newer runtimes have around integers.
        Composite::Unnamed(values) if values.len() == 1 => as_json(&values[0]),
        Composite::Unnamed(values) => values.iter().map(as_json).collect(),
    }
}

fn in_tao(billionths: &Json) -> Json {
    json!(billionths.as_u64().map(Tao))
}

fn fixed_point(number: &Json, places: i32) -> Json {
    let bits = number["bits"].as_f64();
    json!(bits.map(|bits| crate::stats::round(bits / 2_f64.powi(places))))
}
