//! `--allow`, and stopping a run at each danger that the user has not accepted.

use schemars::JsonSchema;
use serde::Serialize;

use crate::danger::{Accepted, Danger, DangerKind};
use crate::error::Result;
use crate::ui::{Page, Ui, cell};

#[derive(clap::Args)]
pub struct AllowArg {
    /// Go ahead despite this kind of danger, which --yes alone does not allow; repeat it for
    /// several
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    allow: Vec<DangerKind>,
}

impl AllowArg {
    pub fn names(&self, kind: DangerKind) -> bool {
        self.allow.contains(&kind)
    }

    pub fn gate<'a>(&self, ui: &'a Ui, is_dry_run: bool) -> Gate<'a> {
        Gate {
            ui,
            is_dry_run,
            accepted: Accepted {
                kinds: self.allow.clone(),
                answered: Vec::new(),
            },
            met: Dangers::default(),
        }
    }
}

/// What a run passes its dangers through before it signs or sends anything.
pub struct Gate<'a> {
    ui: &'a Ui,
    is_dry_run: bool,
    pub accepted: Accepted,
    pub met: Dangers,
}

impl Gate<'_> {
    /// Returns only if each danger is allowed by its flag, or is accepted when asked. A dry run
    /// sends nothing, so it only lists them.
    pub fn pass(&mut self, dangers: Vec<Danger>) -> Result<()> {
        if !self.is_dry_run && !self.ui.can_prompt() {
            self.accepted.require(&dangers)?;
        }

        for danger in dangers {
            if !self.is_dry_run {
                self.ui.danger(&danger.message);
                if !self.accepted.covers(&danger) {
                    self.ui.hint(&danger.next_step);
                    self.ui.ask("Go ahead all the same?")?;
                    self.accepted.answered.push(danger.clone());
                }
            }
            let accepted = self.accepted.covers(&danger);
            self.met.0.push(MetDanger { danger, accepted });
        }
        Ok(())
    }
}

/// The dangers that a run has met.
#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Dangers(Vec<MetDanger>);

#[derive(Clone, Serialize, JsonSchema)]
struct MetDanger {
    #[serde(flatten)]
    danger: Danger,
    /// Whether you accepted it, with `--allow` or when asked. If not, it stops a real run.
    accepted: bool,
}

impl Dangers {
    /// Whether one of them would stop a real run.
    pub fn would_stop(&self) -> bool {
        self.0.iter().any(|met| !met.accepted)
    }

    /// For a dry run's page. A real run has told of each already.
    pub fn render(&self, page: &mut Page) {
        for MetDanger { danger, accepted } in &self.0 {
            let kind = danger.kind;
            let (tone, outcome) = if *accepted {
                (cell::CAUTION, format!("--allow {kind} accepts it."))
            } else {
                let next_step = &danger.next_step;
                let outcome = format!("Next: {next_step}. Or accept it with --allow {kind}.");
                (cell::BAD, outcome)
            };

            page.gap();
            let title = cell::styled(format!("Danger: {kind}"), tone);
            page.callout(title, [(&danger.message).into(), outcome.into()]);
        }
    }
}
