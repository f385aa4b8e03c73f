use super::{Context, Exit, examples};
use crate::error::Result;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl completions bash > ~/.local/share/bash-completion/completions/trajrl",
    "trajrl completions fish > ~/.config/fish/completions/trajrl.fish",
))]
pub struct Args {
    /// The shell that will read it
    shell: clap_complete::Shell,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::command(), "trajrl", &mut script);
    context.ui.print_raw(&script)?;
    Ok(Exit::Done)
}
