//! Declaring the types of replies.

/// Declares structs that read themselves from JSON objects.
///
/// - Each field matches its key in snake_case or camelCase.
/// - `= expected` after a field's type makes a lack of value worth a warning.
/// - `as Type` after a field's type gives it that type in JSON output.
/// - `in camelCase` after the name says how the server usually spells the keys.
/// - `one per (fields)` after that makes a list keep only the first row with those values.
/// - `@unread { … }` after the fields lists the keys that only JSON output has.
///
/// A field's doc comment is its description in `trajrl schema`.
macro_rules! record {
    (@presence) => { $crate::lenient::Presence::Optional };
    (@presence expected) => { $crate::lenient::Presence::Expected };
    (@words doc = $words:literal) => { $words };
    (@words $($other_attribute:tt)*) => { "" };
    (@is_camel_case) => { false };
    (@is_camel_case camelCase) => { true };
    (@shape $type:ty) => { <$type as $crate::lenient::FromJson>::shape() };
    (@shape $type:ty, $shown:ty) => { $crate::lenient::record!(@shape $shown) };
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident $(in $case:ident)? $(one per ($($key:ident),+))? {
            $(
                $(#[$($field_meta:tt)*])*
                $field:ident: $type:ty $(as $shown:ty)? $(= $presence:ident)?,
            )*
            $(@unread { $($(#[doc = $unread_doc:literal])* $unread:ident: $unread_type:ty,)* })?
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $vis struct $name {
            $($(#[$($field_meta)*])* pub $field: $type),*
        }

        impl $crate::lenient::Record for $name {
            const FIELDS: &[&str] = &[$(stringify!($field)),*];
        }

        impl $crate::lenient::FromJson for $name {
            const IDENTITY: &[&str] = &[$($(stringify!($key)),+)?];

            fn shape() -> $crate::lenient::Shape {
                let is_camel_case = $crate::lenient::record!(@is_camel_case $($case)?);
                let member = |field, meaning: &'static [&str], shape| $crate::lenient::Member {
                    field,
                    is_camel_case,
                    meaning,
                    shape,
                };
                $crate::lenient::Shape::Record(vec![
                    $(member(
                        stringify!($field),
                        &[$($crate::lenient::record!(@words $($field_meta)*)),*],
                        $crate::lenient::record!(@shape $type $(, $shown)?),
                    ),)*
                    $($(member(
                        stringify!($unread),
                        &[$($unread_doc),*],
                        $crate::lenient::record!(@shape $unread_type),
                    ),)*)?
                ])
            }

            // A record may have only unread keys.
            #[allow(unused_variables)]
            fn read(
                value: &serde_json::Value,
                flaws: &mut $crate::lenient::Flaws,
            ) -> Result<Self, $crate::lenient::Mismatch> {
                let object = match value {
                    serde_json::Value::Object(object) => object,
                    serde_json::Value::Null => &serde_json::Map::new(),
                    _ => return Err($crate::lenient::Mismatch::expected("an object")),
                };
                Ok(Self {$(
                    $field: $crate::lenient::field(
                        object,
                        stringify!($field),
                        $crate::lenient::record!(@presence $($presence)?),
                        flaws,
                    )?,
                )*})
            }
        }

        impl $crate::lenient::FromJson for Option<$name> {
            fn shape() -> $crate::lenient::Shape {
                $name::shape()
            }

            fn read(
                value: &serde_json::Value,
                flaws: &mut $crate::lenient::Flaws,
            ) -> Result<Self, $crate::lenient::Mismatch> {
                if value.is_null() { Ok(None) } else { $name::read(value, flaws).map(Some) }
            }
        }
    )*};
}
pub(crate) use record;

/// Declares an enum of words to which others may be added. One that we do not know is kept as it
/// came, in `Other`.
macro_rules! open_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal),* $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant,)*
            Other(String),
        }

        impl $name {
            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$variant => $word,)*
                    Self::Other(word) => word,
                }
            }
        }

        impl From<&str> for $name {
            fn from(word: &str) -> Self {
                match word {
                    $($word => Self::$variant,)*
                    other => Self::Other(other.to_owned()),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", "examples": [$($word),*]})
            }
        }

        impl $crate::lenient::Scalar for $name {
            fn parse(value: &serde_json::Value) -> Option<Self> {
                $crate::lenient::text(value).map(Self::from)
            }
        }
    };
}
pub(crate) use open_enum;
