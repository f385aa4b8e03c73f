//! Keeping a copy of a pack before it is sent.

use std::path;

use url::Url;

use super::Args;
use crate::address::Address;
use crate::commands::Context;
use crate::error::Result;
use crate::http;
use crate::pack::Pack;
use crate::pack::kept::KeptPack;

const LONGEST_NOTE: usize = 1000;

pub fn parse_note(text: &str) -> Result<String, String> {
    if text.chars().count() > LONGEST_NOTE {
        return Err(format!("a note is at most {LONGEST_NOTE} characters"));
    }
    Ok(text.trim().to_owned())
}

/// A full or read-only disk stops a submission only if a note would be lost: the pack itself is
/// still where it came from.
pub fn keep(args: &Args, pack: &Pack, hotkey: Address, context: &Context) -> Result<()> {
    if args.consent.dry_run {
        return Ok(());
    }

    let outcome = context.kept_packs().keep(KeptPack {
        pack: pack.clone(),
        hotkey: hotkey.into(),
        kept_at: context.now(),
        source: source_of(args),
        note: args.note.clone(),
    });
    let Err(error) = outcome else {
        return Ok(());
    };

    if args.note.is_some() {
        return Err(error.context("the note could not be kept, so nothing was sent"));
    }
    context
        .ui
        .warn(error.context("no copy of the pack is kept"));
    Ok(())
}

fn source_of(args: &Args) -> String {
    if args.is_hosted()
        && let Ok(url) = Url::parse(&args.pack)
    {
        return http::public(&url);
    }
    match path::absolute(&args.pack) {
        Ok(path) => path.display().to_string(),
        Err(_) => args.pack.clone(),
    }
}
