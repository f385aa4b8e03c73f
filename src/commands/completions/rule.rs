//! What each argument completes to. It goes by the name of the value, so a new flag that calls its
//! value a `VALIDATOR` or a `FILE` needs nothing here. A test names any argument that has no rule.

use clap::{Arg, Command};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Completion {
    /// It lists its possible values, or takes none.
    ByClap,
    /// Such as a number, an address or free text.
    Nothing,
    Files,
    Folders,
    Local(Names),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Names {
    Validators,
    Uids,
    /// By UID or by hotkey.
    Miners,
    Packs,
    MinersOrPacks,
    Scenarios,
    Epochs,
    Wallets,
    WalletHotkeys,
    Networks,
    Events,
    Agents,
    InstalledSkills,
}

/// `None` if nobody has decided.
pub fn completion(command: &Command, argument: &Arg) -> Option<Completion> {
    let takes_value = argument.get_action().takes_values();
    if !takes_value || argument.get_value_parser().possible_values().is_some() {
        return Some(Completion::ByClap);
    }

    let field = argument.get_id().as_str();
    let value_name = argument.get_value_names().and_then(<[_]>::first);
    let value_name = value_name.map_or_else(|| field.to_uppercase(), ToString::to_string);
    let is_before_hash = argument.is_positional()
        && command
            .get_positionals()
            .any(|it| it.get_id() == "pack_hash");

    let names = match (value_name.as_str(), field) {
        ("VALIDATOR", _) | ("HOTKEY", "validator") => Names::Validators,
        ("UID", _) | ("N", "uid") => Names::Uids,
        ("HOTKEY", "master_hotkey" | "owner_hotkey") => return Some(Completion::Nothing),
        ("HOTKEY", _) if is_before_hash => Names::MinersOrPacks,
        ("HOTKEY" | "MINER", _) => Names::Miners,
        ("HASH" | "PACK_HASH", _) => Names::Packs,
        ("SCENARIO", _) | ("NAME", "scenario") => Names::Scenarios,
        ("EPOCH", _) | ("N", "epoch") | ("ID", "id") => Names::Epochs,
        ("NAME", "wallet_name") => Names::Wallets,
        ("NAME", "wallet_hotkey") => Names::WalletHotkeys,
        ("NAME|URL", _) => Names::Networks,
        ("EVENT", _) => Names::Events,
        ("AGENT", _) => Names::Agents,
        ("SLUG", _) => Names::InstalledSkills,
        (value_name, field) => return without_names(value_name, field),
    };
    Some(Completion::Local(names))
}

fn without_names(value_name: &str, field: &str) -> Option<Completion> {
    const PATHS: &[&str] = &["FILE", "PATH", "PACK", "PROGRAM", "A", "B"];
    const QUANTITIES: &[&str] = &["N", "SECONDS", "HOURS", "DURATION", "TIME", "ALPHA", "TAO"];
    const ADDRESSES: &[&str] = &["URL", "ADDR", "KEY", "ID", "BLOCK-INDEX"];
    const FREE_TEXT: &[&str] = &[
        "TEXT", "QUERY", "TAG", "PATTERN", "GLOB", "EXPR", "SQL", "COMMAND",
    ];
    const FREE_NAMES: &[&str] = &["name", "bucket", "region", "section"];

    if value_name == "DIR" {
        return Some(Completion::Folders);
    }
    if value_name.split('|').any(|form| PATHS.contains(&form)) {
        return Some(Completion::Files);
    }

    let is_free = [QUANTITIES, ADDRESSES, FREE_TEXT]
        .concat()
        .contains(&value_name)
        || (value_name == "NAME" && FREE_NAMES.contains(&field));
    is_free.then_some(Completion::Nothing)
}

#[cfg(test)]
mod tests {
    use std::any::TypeId;

    use super::*;
    use crate::files::UserPath;

    #[test]
    fn every_argument_has_a_completion_and_every_path_gets_paths() {
        let mut root = crate::command().disable_help_subcommand(true);
        root.build();

        let mut undecided = Vec::new();
        let mut commands = vec![&root];
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands());

            for argument in command.get_arguments() {
                let is_path = argument.get_value_parser().type_id() == TypeId::of::<UserPath>();
                let is_decided = match completion(command, argument) {
                    Some(Completion::Files | Completion::Folders) => true,
                    other => other.is_some() && !is_path,
                };
                if !is_decided {
                    undecided.push(format!("{} {argument}", command.get_name()));
                }
            }
        }
        assert!(undecided.is_empty(), "add to `completion`: {undecided:#?}");
    }
}
