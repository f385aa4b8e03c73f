//! Declaring the types of replies.

/// Declares structs that read themselves from JSON objects.
///
/// - Each field matches its key in snake_case or camelCase.
/// - `= expected` after a field's type makes a lack of value worth a warning.
/// - `one per (fields)` after the name makes a list keep only the first row with those values.
macro_rules! record {
    (@presence) => { $crate::lenient::Presence::Optional };
    (@presence expected) => { $crate::lenient::Presence::Expected };
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident $(one per ($($key:ident),+))? {
            $($(#[$doc:meta])* $field:ident: $type:ty $(= $presence:ident)?),* $(,)?
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $vis struct $name {
            $($(#[$doc])* pub $field: $type),*
        }

        impl $crate::lenient::Record for $name {
            const FIELDS: &[&str] = &[$(stringify!($field)),*];
        }

        impl $crate::lenient::FromJson for $name {
            const IDENTITY: &[&str] = &[$($(stringify!($key)),+)?];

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

        impl $crate::lenient::Scalar for $name {
            fn parse(value: &serde_json::Value) -> Option<Self> {
                $crate::lenient::text(value).map(Self::from)
            }
        }
    };
}
pub(crate) use open_enum;
