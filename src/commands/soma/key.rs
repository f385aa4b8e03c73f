use std::path::PathBuf;

use serde::Serialize;
use zeroize::Zeroizing;

use super::Servers;
use crate::address::Address;
use crate::commands::wallet::SignerArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::settings::variable;
use crate::soma::platform::Request;
use crate::submit::hosted;
use crate::ui::{Page, View};
use crate::wallet::password::read_secret;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Store your OpenRouter key with the platform
    #[command(after_help = examples!("trajrl soma key add", "trajrl soma key add --key-file openrouter.txt"))]
    Add(WithKey),
    /// Replace the stored key
    #[command(after_help = examples!("trajrl soma key update"))]
    Update(WithKey),
    /// Delete the stored key
    #[command(after_help = examples!("trajrl soma key delete"))]
    Delete(SignerArgs),
}

#[derive(clap::Args)]
pub struct WithKey {
    /// A file that holds the key [default: OPENROUTER_API_KEY, or else ask]
    #[arg(long, value_name = "FILE")]
    key_file: Option<PathBuf>,
    #[command(flatten)]
    signer: SignerArgs,
}

#[derive(Serialize)]
struct Done {
    action: &'static str,
    hotkey: Address,
    ok: bool,
    signer: Address,
}

pub async fn run(command: Command, servers: &Servers, context: &Context<'_>) -> Result<Exit> {
    let platform = servers.platform(context)?;
    let (signer, secret) = match &command {
        Command::Add(args) | Command::Update(args) => {
            if platform.base.scheme() != "https" && !hosted::is_private(platform.base.as_str()) {
                return Err(
                    Error::refused("the key would cross the internet unencrypted")
                        .hint("give an https:// address as --platform-url"),
                );
            }
            (&args.signer, secret(args, context)?)
        }
        Command::Delete(signer) => (signer, Zeroizing::default()),
    };
    let (action, request) = match command {
        Command::Add(_) => ("added", Request::AddKey(&secret)),
        Command::Update(_) => ("updated", Request::UpdateKey(&secret)),
        Command::Delete(_) => ("deleted", Request::DeleteKey),
    };
    let (_, key) = signer.hotkey(context)?;
    let _busy = context.ui.busy("Sending");
    context.show(&Done {
        action,
        hotkey: key.address(),
        ok: true,
        signer: platform.send(request, &key).await?,
    })
}

fn secret(args: &WithKey, context: &Context) -> Result<Zeroizing<String>> {
    let given = match (&args.key_file, variable("OPENROUTER_API_KEY")) {
        (Some(path), _) => read_secret(path)?,
        (None, Some(secret)) => secret.into(),
        (None, None) if context.ui.can_prompt() => context.ui.ask_secret("OpenRouter key")?,
        (None, None) => {
            return Err(
                Error::usage("no key was given, and there is no terminal to ask on")
                    .hint("give --key-file FILE, or set OPENROUTER_API_KEY"),
            );
        }
    };
    match given.trim() {
        secret
            if !secret.is_empty()
                && secret
                    .bytes()
                    .all(|byte| byte.is_ascii_graphic() && !b"\"'=".contains(&byte)) =>
        {
            Ok(secret.to_owned().into())
        }
        _ => Err(Error::invalid("that is not an OpenRouter key")
            .hint("give the key alone, with no name, quotes or spaces")),
    }
}

impl View for Done {
    fn render(&self, page: &mut Page) {
        page.line(format!(
            "The OpenRouter key of {} was {}.",
            self.hotkey, self.action
        ));
    }
}
