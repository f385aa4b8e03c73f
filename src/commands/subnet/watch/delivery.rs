//! The flags that say where events go.

use schemars::JsonSchema;
use serde::Serialize;

use crate::commands::{Context, Exit};
use crate::error::{Error, Result};
use crate::schema::Effect;
use crate::settings;
use crate::ui::{Page, View};
use crate::watch::alerts::{Destination, Subscription, Webhook};
use crate::watch::events::Event;
use crate::watch::kind::EventKind;

// These are text until they are looked up, since clap would quote a bad one, secret and all.
#[derive(clap::Args)]
#[command(next_help_heading = "Alerts")]
pub struct DeliveryArgs {
    /// Post each event to this URL; Discord and Slack get a message, and others get the event's
    /// JSON
    ///
    /// Other users of this machine can see a command line, so prefer TRAJRL_WEBHOOK, or `webhook`
    /// under [watch] in config.toml.
    #[arg(long, value_name = "URL")]
    #[arg(add = Effect::Writes)]
    webhook: Option<String>,
    /// Run this program for each event, with the event's JSON on its stdin
    #[arg(long, value_name = "PROGRAM")]
    #[arg(add = Effect::Writes)]
    exec: Option<String>,
    /// Call this URL after each successful refresh, so that a monitor notices if `watch` has
    /// stopped
    ///
    /// This URL is as secret as a webhook, so prefer TRAJRL_PING, or `ping` under [watch] in
    /// config.toml.
    #[arg(long, value_name = "URL")]
    #[arg(add = Effect::Writes)]
    ping: Option<String>,
    /// Deliver these events, or `all` [default: those that are not routine]
    ///
    /// The default events are finding_opened, finding_closed, hotkey_deregistered, payee_changed,
    /// seat_changed, setting_changed, runtime_upgraded, statement_failed, statement_stale,
    /// statement_unavailable, outage and recovered. The others are validator_silent,
    /// weights_changed, submission_changed, spec_changed, epoch_ended and quorum_missed. Repeat the
    /// flag, or separate the names with commas.
    #[arg(long, value_name = "EVENT")]
    on: Vec<String>,
    /// Deliver one made-up event, and exit
    #[arg(long)]
    #[arg(add = Effect::Writes)]
    pub test_alert: bool,
}

impl DeliveryArgs {
    /// `scope` is whatever else decides which events a watch sees.
    pub fn subscriptions(&self, scope: &str, context: &Context) -> Result<Vec<Subscription>> {
        let has_flags = self.webhook.is_some() || self.exec.is_some() || !self.on.is_empty();
        if has_flags {
            context.require_live("the subnet when alerts are delivered")?;
        }
        if !context.is_live() {
            return Ok(Vec::new());
        }

        let destinations = self.destinations(context)?;
        if destinations.is_empty() && has_flags {
            return Err(nowhere_to_deliver());
        }
        let kinds = self.kinds(context)?;
        let scope = format!(
            "{}\n{scope}",
            crate::http::public(&context.base_url()?.value)
        );

        let mut subscriptions = Vec::new();
        for destination in destinations {
            let folder = context.settings.data_folder().ok_or_else(|| {
                Error::invalid("there is no home folder to record deliveries in").hint("set HOME")
            })?;
            let timeout = context.timeout()?.value;
            subscriptions.push(Subscription::new(
                destination,
                kinds.as_deref(),
                &scope,
                folder,
                timeout,
            ));
        }
        Ok(subscriptions)
    }

    pub fn ping(&self, context: &Context) -> Result<Option<Webhook>> {
        if self.ping.is_some() {
            context.require_live("the subnet when --ping is given")?;
        }
        let ping = context
            .settings
            .optional(&settings::PING, self.ping.as_deref(), str::parse)?;
        Ok(ping
            .map(|setting| setting.value)
            .filter(|_| context.is_live()))
    }

    fn destinations(&self, context: &Context) -> Result<Vec<Destination>> {
        let given = &context.settings;
        let webhook = given.optional(&settings::WEBHOOK, self.webhook.as_deref(), str::parse)?;
        let program = given.optional(&settings::EXEC, self.exec.as_deref(), str::parse)?;

        let mut destinations = Vec::new();
        destinations.extend(webhook.map(|setting| Destination::Webhook(setting.value)));
        destinations.extend(program.map(|setting| Destination::Program(setting.value)));
        Ok(destinations)
    }

    fn kinds(&self, context: &Context) -> Result<Option<Vec<EventKind>>> {
        let flag = (!self.on.is_empty()).then(|| self.on.join(","));
        let chosen =
            context
                .settings
                .optional(&settings::ON, flag.as_deref(), EventKind::parse_list)?;
        Ok(chosen.map(|setting| setting.value))
    }

    /// Tries every destination, though one fails.
    pub async fn send_test(&self, context: &Context<'_>) -> Result<Exit> {
        let destinations = self.destinations(context)?;
        if destinations.is_empty() {
            return Err(nowhere_to_deliver());
        }
        // A typo here would otherwise pass the test, and stop the watch.
        self.kinds(context)?;
        self.ping(context)?;

        let event = Event::test_alert().to_json(context.now());
        let timeout = context.timeout()?.value;
        let mut delivered_to = Vec::new();
        let mut failures = Vec::new();
        for destination in destinations {
            match destination.send(&event, timeout).await {
                Ok(()) => delivered_to.push(destination.to_string()),
                Err(error) => failures.push(error),
            }
        }

        let Some(last) = failures.pop() else {
            return context.show(&TestResult { delivered_to });
        };
        for error in failures {
            context.ui.warn(error);
        }
        Err(last)
    }
}

fn nowhere_to_deliver() -> Error {
    Error::usage("there is nowhere to deliver to")
        .hint("give --webhook URL or --exec PROGRAM, or set `webhook` under [watch] in config.toml")
}

#[derive(Serialize, JsonSchema)]
pub struct TestResult {
    /// Where the test alert went: words such as `the Slack webhook`, or a program's path.
    delivered_to: Vec<String>,
}

impl View for TestResult {
    fn render(&self, page: &mut Page) {
        page.fields([("Test alert sent to", self.delivered_to.join(", ").into())]);
    }
}
