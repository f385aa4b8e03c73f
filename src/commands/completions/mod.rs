//! Completion scripts. Those for bash, zsh and fish ask the program itself, and so complete values
//! too.

mod answer;
mod line;
mod local;
mod rule;

pub use answer::answer_shell;
use clap_complete::Shell;

use super::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;

/// Print a shell's completion script
///
/// In bash, zsh and fish it also completes values: wallets, networks, and the validators, miners,
/// packs and scenarios that earlier commands have seen. It never uses the network.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl completions bash > ~/.local/share/bash-completion/completions/trajrl",
    "trajrl completions fish > ~/.config/fish/completions/trajrl.fish",
))]
#[command(add = Prints::text())]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    // clap_complete's own scripts for these three put a value on the line unquoted in bash, and
    // lose the first Tab when zsh loads them from a folder.
    let mut script = Vec::new();
    match args.shell {
        Shell::Bash => script.extend(include_bytes!("scripts/trajrl.bash")),
        Shell::Zsh => script.extend(include_bytes!("scripts/trajrl.zsh")),
        Shell::Fish => script.extend(include_bytes!("scripts/trajrl.fish")),
        shell => clap_complete::generate(shell, &mut super::command(), "trajrl", &mut script),
    }
    context.ui.print_raw(&script)?;
    Ok(Exit::Done)
}
