use schemars::JsonSchema;
use serde::Serialize;
use zeroize::Zeroizing;

use super::ServerArgs;
use crate::address::Address;
use crate::commands::wallet::SignerArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::schema::{Effect, Prints};
use crate::settings::variable;
use crate::soma::platform::{SomaPlatform, SomaRequest};
use crate::submit::hosted;
use crate::ui::{Page, View, cell};
use crate::wallet::password::read_secret;

#[derive(clap::Subcommand)]
pub enum KeyCommand {
    /// Store your OpenRouter key with the platform
    #[command(after_help = examples!(
        "trajrl soma key add",
        "trajrl soma key add --key-file openrouter.txt",
    ))]
    #[command(add = Prints::json::<KeyChange>().and(Effect::Writes))]
    Add(KeyArgs),
    /// Replace the stored key
    #[command(after_help = examples!("trajrl soma key update"))]
    #[command(add = Prints::json::<KeyChange>().and(Effect::Writes))]
    Update(KeyArgs),
    /// Delete the stored key
    #[command(after_help = examples!("trajrl soma key delete"))]
    #[command(add = Prints::json::<KeyChange>().and(Effect::Writes))]
    Delete(SignerArgs),
}

#[derive(clap::Args)]
pub struct KeyArgs {
    /// A file that holds the key [default: OPENROUTER_API_KEY, or else ask]
    #[arg(long, value_name = "FILE")]
    key_file: Option<UserPath>,
    #[command(flatten)]
    signer: SignerArgs,
}

#[derive(Serialize, JsonSchema)]
struct KeyChange {
    /// What was done to the OpenRouter key that the platform stores.
    action: KeyAction,
    /// The hotkey that the OpenRouter key belongs to.
    hotkey: Address,
    /// Whether the platform accepted the change. Always true, since a refusal is an error.
    ok: bool,
    /// The address of the key that signed the platform's reply.
    signer: Address,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum KeyAction {
    Added,
    Updated,
    Deleted,
}

pub async fn run(command: KeyCommand, servers: &ServerArgs, context: &Context<'_>) -> Result<Exit> {
    let platform = servers.platform(context)?;

    let secret;
    let (action, request, signer) = match &command {
        KeyCommand::Add(args) => {
            secret = args.secret_for(&platform, context)?;
            (KeyAction::Added, SomaRequest::AddKey(&secret), &args.signer)
        }
        KeyCommand::Update(args) => {
            secret = args.secret_for(&platform, context)?;
            (
                KeyAction::Updated,
                SomaRequest::UpdateKey(&secret),
                &args.signer,
            )
        }
        KeyCommand::Delete(signer) => (KeyAction::Deleted, SomaRequest::DeleteKey, signer),
    };

    let (_, key) = signer.hotkey(context)?;
    let _busy = context.ui.busy("Sending");
    context.show(&KeyChange {
        action,
        hotkey: key.address(),
        ok: true,
        signer: platform.send(request, &key).await?,
    })
}

impl KeyArgs {
    /// The OpenRouter key, which is not even asked for unless it can reach `platform` safely.
    fn secret_for(&self, platform: &SomaPlatform, context: &Context) -> Result<Zeroizing<String>> {
        if platform.base.scheme() != "https" && !hosted::is_private(platform.base.as_str()) {
            let message = "the key would cross the internet unencrypted";
            return Err(Error::refused(message).hint("give an https:// address as --platform-url"));
        }

        let given = self.given_secret(context)?;
        let secret = given.trim();
        let is_key_character = |c: char| c.is_ascii_graphic() && !matches!(c, '"' | '\'' | '=');
        if secret.is_empty() || !secret.chars().all(is_key_character) {
            return Err(Error::invalid("that is not an OpenRouter key")
                .hint("give the key alone, with no name, quotes or spaces"));
        }
        Ok(secret.to_owned().into())
    }

    fn given_secret(&self, context: &Context) -> Result<Zeroizing<String>> {
        if let Some(path) = &self.key_file {
            return read_secret(path);
        }
        if let Some(secret) = variable("OPENROUTER_API_KEY") {
            return Ok(secret.into());
        }
        if context.ui.can_prompt() {
            return context.ui.ask_secret("OpenRouter key");
        }

        let message = "no key was given, and there is no terminal to ask on";
        Err(Error::usage(message).hint("give --key-file FILE, or set OPENROUTER_API_KEY"))
    }
}

impl View for KeyChange {
    fn render(&self, page: &mut Page) {
        let action = cell::word(self.action);
        page.line(format!(
            "The OpenRouter key of {} was {action}.",
            self.hotkey
        ));
    }
}
