//! The test node's runtime metadata, and values encoded by it.
//!
//! It is described here, in as much as we use. `TRAJRL_TEST_METADATA` names a real runtime's to
//! use in its place.

use std::sync::LazyLock;

use scale_info::form::PortableForm;
use scale_info::{
    Field, Path, PortableRegistryBuilder, Type, TypeDef, TypeDefPrimitive as Primitive, Variant,
};
use serde_json::Value;
use subxt::ext::codec::{Compact, Decode, Encode};
use subxt::ext::frame_metadata::RuntimeMetadataPrefixed;
use subxt::ext::frame_metadata::v15::*;

pub static BYTES: LazyLock<Vec<u8>> =
    LazyLock::new(|| match std::env::var_os("TRAJRL_TEST_METADATA") {
        Some(path) => std::fs::read(path).unwrap(),
        None => RuntimeMetadataPrefixed::from(describe()).encode(),
    });

pub static METADATA: LazyLock<subxt::Metadata> =
    LazyLock::new(|| Decode::decode(&mut &BYTES[..]).unwrap());

/// Registers types written as `u16`, `Key`, `[T]`, `[T;32]`, `#T` (compact), `?T` (optional),
/// `(A B)`, `{a:A b:B}` and `<One(A) Two=7{b:B}>`.
struct Types(PortableRegistryBuilder);

/// Splits at the spaces that no bracket encloses.
fn parts(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut is_between = move |c: char| {
        depth += i32::from("([{<".contains(c)) - i32::from(")]}>".contains(c));
        c.is_whitespace() && depth == 0
    };
    text.split(&mut is_between)
        .filter(|part| !part.is_empty())
        .collect()
}

impl Types {
    fn named(&mut self, path: &[&str], definition: impl Into<TypeDef<PortableForm>>) -> u32 {
        let path = Path::from_segments_unchecked(path.iter().map(|part| part.to_string()));
        self.0
            .register_type(Type::new(path, [], definition, Vec::new()))
    }

    fn fields(&mut self, text: &str) -> Vec<Field<PortableForm>> {
        let field = |part: &str| {
            let (name, ty) = part
                .split_once(':')
                .filter(|_| text.starts_with('{'))
                .map_or((None, part), |(n, t)| (Some(n), t));
            Field::new(
                name.map(str::to_owned),
                self.id(ty).into(),
                None,
                Vec::new(),
            )
        };
        parts(text.get(1..text.len().max(1) - 1).unwrap_or(""))
            .into_iter()
            .map(field)
            .collect()
    }

    fn variants(&mut self, text: &str) -> scale_info::TypeDefVariant<PortableForm> {
        let variant = |(place, part): (usize, &str)| {
            let (head, fields) = part.split_at(part.find(['(', '{']).unwrap_or(part.len()));
            let (name, index) = head
                .split_once('=')
                .map_or((head, place as u8), |(name, i)| (name, i.parse().unwrap()));
            Variant::new(name.to_owned(), self.fields(fields), index, Vec::new())
        };
        scale_info::TypeDefVariant::new(
            parts(text)
                .into_iter()
                .enumerate()
                .map(variant)
                .collect::<Vec<_>>(),
        )
    }

    fn id(&mut self, text: &str) -> u32 {
        let inner = &text[1..text.len().max(2) - 1];
        let definition: TypeDef<PortableForm> = match (text, text.as_bytes()[0]) {
            ("Key", _) => return self.id("[u8;32]"),
            ("DispatchError", _) => {
                let variants =
                    self.variants("Other CannotLookup BadOrigin Module({index:u8 error:[u8;4]})");
                return self.named(&["sp_runtime", "DispatchError"], variants);
            }
            ("bool", _) => Primitive::Bool.into(),
            ("u8", _) => Primitive::U8.into(),
            ("u16", _) => Primitive::U16.into(),
            ("u32", _) => Primitive::U32.into(),
            ("u64", _) => Primitive::U64.into(),
            ("i64", _) => Primitive::I64.into(),
            ("u128", _) => Primitive::U128.into(),
            ("i128", _) => Primitive::I128.into(),
            (_, b'#') => scale_info::TypeDefCompact::new(self.id(&text[1..]).into()).into(),
            (_, b'?') => {
                let variants = self.variants(&format!("None Some({})", &text[1..]));
                return self.named(&["Option"], variants);
            }
            (_, b'[') => match inner.strip_prefix("u8;") {
                Some(length) => {
                    scale_info::TypeDefArray::new(length.parse().unwrap(), self.id("u8").into())
                        .into()
                }
                None => scale_info::TypeDefSequence::new(self.id(inner).into()).into(),
            },
            (_, b'(') => scale_info::TypeDefTuple::new_portable(
                self.fields(text).into_iter().map(|field| field.ty),
            )
            .into(),
            (_, b'{') => scale_info::TypeDefComposite::new(self.fields(text)).into(),
            (_, b'<') => self.variants(inner).into(),
            _ => panic!("no type {text}"),
        };
        self.named(&[], definition)
    }
}

fn describe() -> RuntimeMetadataV15 {
    use StorageHasher::{Blake2_128Concat as Blake, Identity as Same, Twox64Concat as Twox};
    let raw: String = (0..=128)
        .map(|length| format!("Raw{length}([u8;{length}]) "))
        .collect();
    let info = format!(
        "{{fields:[<None {raw}Sha256=131(Key) \
         TimelockEncrypted=134{{encrypted:[u8] reveal_round:u64}} ResetBondsFlag=135 \
         BigRaw=136([u8])>]}}"
    );
    let registration = format!("{{deposit:u64 block:u32 info:{info}}}");
    let set_commitment = format!("<set_commitment{{netuid:u16 info:{info}}}>");
    let recycle = "<recycle_alpha=101{hotkey:Key amount:u64 netuid:u16}>";
    let batch = format!("<batch_all=2{{calls:[<SubtensorModule=7({recycle})>]}}>");
    let proxy = format!("<proxy{{call:<SubtensorModule=7({recycle})>}}>");
    // Each pallet's name, index, calls, events and errors.
    let pallets = [
        (
            "System",
            0,
            "<>",
            "<ExtrinsicSuccess ExtrinsicFailed{dispatch_error:DispatchError}>",
            "<>",
        ),
        ("Timestamp", 2, "<>", "<>", "<>"),
        (
            "SubtensorModule",
            7,
            recycle,
            "<AlphaRecycled=90(Key Key u64 u16)>",
            "<NotEnoughStakeToWithdraw>",
        ),
        ("Utility", 11, &batch, "<>", "<>"),
        ("Proxy", 16, &proxy, "<>", "<>"),
        (
            "Commitments",
            18,
            &set_commitment,
            "<Commitment{netuid:u16 who:Key}>",
            "<TooManyFieldsInCommitmentInfo AccountNotAllowedCommit SpaceLimitExceeded>",
        ),
    ];
    let outer = |pick: fn(&(&str, u8, &str, &str, &str)) -> String| {
        format!("<{}>", pallets.iter().map(pick).collect::<String>())
    };
    let (calls, events) = (
        outer(|p| format!("{}={}({}) ", p.0, p.1, p.2)),
        outer(|p| format!("{}={}({}) ", p.0, p.1, p.3)),
    );
    let records =
        format!("[{{phase:<ApplyExtrinsic(u32) Finalization> event:{events} topics:[Key]}}]");
    // Each entry's pallet, name, hashers, key and value, and whether it reads as zeros when absent.
    let storage: &[(_, _, &[StorageHasher], _, &str, _)] = &[
        ("System", "Events", &[], "", &records, true),
        (
            "System",
            "Account",
            &[Blake],
            "Key",
            "{nonce:u32 data:{free:u64 frozen:u64}}",
            true,
        ),
        (
            "SubtensorModule",
            "NetworksAdded",
            &[Same],
            "u16",
            "bool",
            true,
        ),
        (
            "SubtensorModule",
            "Uids",
            &[Same, Blake],
            "(u16 Key)",
            "u16",
            false,
        ),
        (
            "SubtensorModule",
            "MinerCollateral",
            &[Same, Blake, Blake],
            "(u16 Key Key)",
            "{locked:u64}",
            false,
        ),
        ("SubtensorModule", "Owner", &[Blake], "Key", "Key", true),
        (
            "SubtensorModule",
            "Weights",
            &[Same, Same],
            "(u16 u16)",
            "[(u16 u16)]",
            true,
        ),
        (
            "SubtensorModule",
            "SubnetEpochIndex",
            &[Same],
            "u16",
            "u64",
            true,
        ),
        ("SubtensorModule", "SubnetTAO", &[Same], "u16", "u64", true),
        (
            "SubtensorModule",
            "SubnetEmaTaoFlow",
            &[Same],
            "u16",
            "(u64 {bits:i128})",
            false,
        ),
        (
            "SubtensorModule",
            "NetworkImmunityPeriod",
            &[],
            "",
            "u64",
            true,
        ),
        (
            "Commitments",
            "CommitmentOf",
            &[Same, Twox],
            "(u16 Key)",
            &registration,
            false,
        ),
        (
            "Commitments",
            "UsedSpaceOf",
            &[Same, Twox],
            "(u16 Key)",
            "{last_epoch:u64 used_space:u64}",
            false,
        ),
        ("Commitments", "MaxSpace", &[], "", "u32", true),
    ];
    let storage = [storage, super::neurons::STORAGE].concat();
    let metagraph = "?{name:[#u8] owner_hotkey:Key owner_coldkey:Key last_step:#u64 \
        network_registered_at:#u64 \
        max_uids:#u16 max_validators:#u16 alpha_out_emission:#u64 identities:[?{name:[u8]}] \
        tempo:#u16 activity_cutoff:#u64 immunity_period:#u16 \
        burn:#u64 commit_reveal_weights_enabled:bool commit_reveal_period:#u64 \
        block_at_registration:[#u64] \
        hotkeys:[Key] coldkeys:[Key] active:[bool] validator_permit:[bool] last_update:[#u64] \
        emission:[#u64] dividends:[#u16] incentives:[#u16] consensus:[#u16] \
        alpha_stake:[#u64] tao_stake:[#u64] total_stake:[#u64]}";
    let dynamic_info = "[?{netuid:#u16 subnet_name:[#u8] alpha_in:#u64 alpha_out:#u64 \
        tao_in:#u64 tao_in_emission:#u64 network_registered_at:#u64 moving_price:{bits:i128}}]";
    let hyperparameters =
        "?[{name:[u8] value:<Bool(bool) U16(#u16) TaoBalance(#u64) U64F64({bits:u128})>}]";
    let quote = "{tao_amount:u64 alpha_amount:u64 tao_fee:u64 alpha_fee:u64}";
    let apis: [(&str, &[_]); 3] = [
        (
            "StakeInfoRuntimeApi",
            &[
                (
                    "get_stake_info_for_hotkey_coldkey_netuid",
                    "Key Key u16",
                    "?{stake:#u64}",
                ),
                (
                    "get_stake_info_for_coldkey",
                    "Key",
                    "[{hotkey:Key netuid:#u16 stake:#u64}]",
                ),
                (
                    "get_stake_availability_for_coldkeys",
                    "[Key] ?[u16]",
                    "[(Key [(u16 {available:#u64})])]",
                ),
            ],
        ),
        (
            "SubnetInfoRuntimeApi",
            &[
                ("get_metagraph", "u16", metagraph),
                ("get_subnet_hyperparams_v3", "u16", hyperparameters),
                ("get_all_dynamic_info", "", dynamic_info),
                ("get_subnet_to_prune", "", "?u16"),
            ],
        ),
        (
            "SwapRuntimeApi",
            &[
                ("current_alpha_price", "u16", "u64"),
                ("sim_swap_tao_for_alpha", "u16 u64", quote),
                ("sim_swap_alpha_for_tao", "u16 u64", quote),
            ],
        ),
    ];
    let era = format!(
        "<Immortal {}>",
        (1..=255)
            .map(|first| format!("Mortal{first}(u8) "))
            .collect::<String>()
    );
    let extensions = [
        ("CheckSpecVersion", "()", "u32"),
        ("CheckTxVersion", "()", "u32"),
        ("CheckGenesis", "()", "Key"),
        ("CheckMortality", &era, "Key"),
        ("CheckNonce", "#u32", "()"),
        ("ChargeTransactionPayment", "#u64", "()"),
        ("SubtensorTransactionExtension", "()", "()"),
        ("CheckMetadataHash", "{mode:<Disabled Enabled>}", "?Key"),
    ];

    let mut types = Types(PortableRegistryBuilder::new());
    let mut id = |text: &str| types.id(text).into();
    let pallets = pallets.map(|(name, index, calls, events, errors)| {
        let own = storage.iter().filter(|entry| entry.0 == name);
        let entries =
            own.map(
                |&(_, name, hashers, key, value, has_default)| StorageEntryMetadata {
                    name: name.into(),
                    modifier: if has_default {
                        StorageEntryModifier::Default
                    } else {
                        StorageEntryModifier::Optional
                    },
                    ty: match hashers {
                        [] => StorageEntryType::Plain(id(value)),
                        _ => StorageEntryType::Map {
                            hashers: hashers.to_vec(),
                            key: id(key),
                            value: id(value),
                        },
                    },
                    default: vec![
                        0;
                        [
                            ("Key", 32),
                            ("u64", 8),
                            ("i64", 8),
                            ("u32", 4),
                            ("u16", 2),
                            ("{bits", 16),
                            ("{nonce", 20)
                        ]
                        .iter()
                        .find(|(start, _)| value.starts_with(start))
                        .map_or(1, |size| size.1)
                    ],
                    docs: Vec::new(),
                },
            );
        PalletMetadata {
            name: name.into(),
            storage: Some(PalletStorageMetadata {
                prefix: name.into(),
                entries: entries.collect(),
            }),
            calls: Some(PalletCallMetadata { ty: id(calls) }),
            event: Some(PalletEventMetadata { ty: id(events) }),
            error: Some(PalletErrorMetadata { ty: id(errors) }),
            constants: Vec::new(),
            index,
            docs: Vec::new(),
        }
    });
    let apis = apis.map(|(name, methods)| {
        let methods = methods
            .iter()
            .map(|&(name, inputs, output)| RuntimeApiMethodMetadata {
                name: name.into(),
                inputs: parts(inputs)
                    .into_iter()
                    .map(|ty| RuntimeApiMethodParamMetadata {
                        name: "_".into(),
                        ty: id(ty),
                    })
                    .collect(),
                output: id(output),
                docs: Vec::new(),
            });
        RuntimeApiMetadata {
            name: name.into(),
            methods: methods.collect(),
            docs: Vec::new(),
        }
    });
    let signed_extensions = extensions.map(|(name, ty, signed)| SignedExtensionMetadata {
        identifier: name.into(),
        ty: id(ty),
        additional_signed: id(signed),
    });
    RuntimeMetadataV15 {
        pallets: pallets.into(),
        extrinsic: ExtrinsicMetadata {
            version: 4,
            address_ty: id("<Id(Key) Raw=2([u8])>"),
            call_ty: id(&calls),
            signature_ty: id("<Ed25519([u8;64]) Sr25519([u8;64])>"),
            extra_ty: id("()"),
            signed_extensions: signed_extensions.into(),
        },
        ty: id("()"),
        apis: apis.into(),
        outer_enums: OuterEnums {
            call_enum_ty: id(&calls),
            event_enum_ty: id(&events),
            error_enum_ty: id("<>"),
        },
        custom: CustomMetadata {
            map: Default::default(),
        },
        types: types.0.finish(),
    }
}

/// Encodes `value` as type `id`. What it leaves out is zero, newtypes are seen through, bytes may
/// be hex, and a variant is `{"Name": fields}`.
pub fn encode(id: u32, value: &Value) -> Vec<u8> {
    let number = || {
        value
            .as_bool()
            .map(i128::from)
            .or_else(|| value.as_number()?.as_i128())
            .unwrap_or(0)
    };
    let fields = |fields: &[Field<PortableForm>], value: &Value| -> Vec<u8> {
        let part = |(place, field): (usize, &Field<PortableForm>)| match &field.name {
            Some(name) => encode(field.ty.id, &value[name]),
            None if fields.len() == 1 => encode(field.ty.id, value),
            None => encode(field.ty.id, &value[place]),
        };
        fields.iter().enumerate().flat_map(part).collect()
    };
    let ty = METADATA.types().resolve(id).unwrap();
    match &ty.type_def {
        TypeDef::Composite(composite) => fields(&composite.fields, value),
        TypeDef::Tuple(tuple) => tuple
            .fields
            .iter()
            .enumerate()
            .flat_map(|(place, ty)| encode(ty.id, &value[place]))
            .collect(),
        TypeDef::Variant(all) => {
            let (variant, inner) = match value.as_object().and_then(|object| object.iter().next()) {
                _ if value.is_null() => (&all.variants[0], value),
                _ if ty.path.segments == ["Option"] => (&all.variants[1], value),
                Some((name, inner)) => (
                    all.variants
                        .iter()
                        .find(|variant| variant.name == *name)
                        .unwrap(),
                    inner,
                ),
                None => panic!("{value} is no variant"),
            };
            [vec![variant.index], fields(&variant.fields, inner)].concat()
        }
        TypeDef::Sequence(_) if value.is_string() => {
            hex::decode(value.as_str().unwrap()).unwrap().encode()
        }
        TypeDef::Sequence(sequence) => {
            let items = value.as_array().cloned().unwrap_or_default();
            Compact(items.len() as u32)
                .encode()
                .into_iter()
                .chain(
                    items
                        .iter()
                        .flat_map(|item| encode(sequence.type_param.id, item)),
                )
                .collect()
        }
        TypeDef::Array(array) => value.as_str().map_or(vec![0; array.len as usize], |text| {
            hex::decode(text).unwrap()
        }),
        TypeDef::Compact(_) => Compact(number() as u128).encode(),
        TypeDef::Primitive(primitive) => {
            let width = format!("{primitive:?}")[1..]
                .parse()
                .map_or(1, |bits: usize| bits / 8);
            number().to_le_bytes()[..width].to_vec()
        }
        TypeDef::BitSequence(_) => panic!("no value here has bits"),
    }
}
