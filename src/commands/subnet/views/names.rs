//! Validators' names, for pages whose reply has only their hotkeys.

use crate::analysis::votes::Names;
use crate::commands::Context;
use crate::error::Result;
use crate::ids::Hotkey;
use crate::ui::{Cell, cell};

/// The outcome of `reply`, and the names, unless only the reply is wanted.
pub async fn with_names<T>(
    context: &Context<'_>,
    reply: impl Future<Output = Result<T>>,
) -> Result<(T, Names)> {
    let sources = context.sources()?;
    let names = async {
        if context.ui.is_raw() {
            return Ok(Names::default());
        }
        Ok(Names::of(sources.optional_validators().await))
    };
    tokio::try_join!(reply, names)
}

pub fn validator(names: &Names, hotkey: &Option<Hotkey>) -> Cell {
    cell::named(&name_of(names, hotkey), hotkey)
}

pub fn name_of(names: &Names, hotkey: &Option<Hotkey>) -> Option<String> {
    Some(names.get(hotkey.as_ref()?)?.to_owned())
}
