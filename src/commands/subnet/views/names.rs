//! Validators' names, for pages whose reply has only their hotkeys.

use crate::analysis::votes::Names;
use crate::commands::Context;
use crate::error::Result;
use crate::ids::Hotkey;
use crate::ui::{Cell, cell};

/// The outcome of `reply`, and the names if a page will be shown. JSON is the reply alone.
pub async fn with_names<T>(
    context: &Context<'_>,
    reply: impl Future<Output = Result<T>>,
) -> Result<(T, Names)> {
    let sources = context.sources()?;
    let names = async {
        if context.ui.is_json() {
            return Ok(Names::default());
        }
        Ok(Names::of(sources.optional_validators().await))
    };
    tokio::try_join!(reply, names)
}

pub fn validator(names: &Names, hotkey: &Option<Hotkey>) -> Cell {
    let name = hotkey.as_ref().and_then(|hotkey| names.get(hotkey));
    name.map_or_else(|| cell::hotkey(hotkey), Cell::from)
}
