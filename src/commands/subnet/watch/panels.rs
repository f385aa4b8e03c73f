//! The dashboard's tabs. Most are another command's page.

use jiff::Timestamp;

use super::snapshot::Snapshot;
use crate::analysis::votes::label;
use crate::commands::subnet::epochs::Epochs;
use crate::commands::subnet::{position, submissions, tables, target, validators};
use crate::text::plural;
use crate::time;
use crate::ui::dashboard::Panels;
use crate::ui::{Cell, Page, View, cell};

impl Panels for Snapshot {
    const TABS: &[&str] = &[
        "Overview",
        "Leaders",
        "Backing",
        "Submissions",
        "Queue",
        "Epochs",
        "Validators",
        "Matrix",
    ];

    fn loaded_at(&self) -> Timestamp {
        self.at
    }

    fn caveat(&self) -> Option<String> {
        let first = self.missing.first()?;
        Some(match self.stale_since {
            Some(since) => format!(
                "Partial outage; some data is from {}. {}",
                time::to_minute(since),
                first.error
            ),
            None => format!(
                "{} missing, such as {}: {}",
                plural(self.missing.len(), "part"),
                first.what,
                first.error
            ),
        })
    }

    fn render(&self, tab: usize, is_expanded: bool, page: &mut Page) {
        let drawn = match Self::TABS[tab] {
            "Leaders" => self.leaderboard.as_ref().map(|reply| reply.render(page)),
            "Backing" => self.backing.as_ref().map(|backing| backing.render(page)),
            "Submissions" => self.submissions.as_ref().map(|rows| {
                page.note(if is_expanded {
                    "Enter cuts the reasons short."
                } else {
                    "Enter shows the reasons whole."
                });
                submissions::render(page, rows, Some(&self.roster), is_expanded);
            }),
            "Queue" => self.queue.as_ref().map(|reply| reply.render(page)),
            "Epochs" => self
                .epochs
                .clone()
                .map(|epochs| Epochs { epochs }.render(page)),
            "Validators" => self
                .validators
                .as_ref()
                .map(|rows| validators::render(page, rows, false)),
            "Matrix" => self.matrix.as_ref().map(|matrix| matrix.render(page)),
            _ => return View::render(self, page),
        };
        if drawn.is_none() {
            page.note("This could not be loaded, or the server has none.");
        }
    }
}

impl View for Snapshot {
    fn render(&self, page: &mut Page) {
        let epoch = self
            .epoch
            .as_ref()
            .map(|epoch| match (epoch.id, &epoch.challenger_hotkey) {
                (Some(id), Some(hotkey)) => format!(
                    "{id}: {} is the challenger, with {}",
                    label(self.roster.uid(hotkey), hotkey),
                    plural(epoch.votes, "vote")
                ),
                _ => "none in progress".to_owned(),
            });
        let miners = self.miners.as_ref().map(|miners| {
            format!(
                "{}: {} active, {} qualified, {} with a pack",
                miners.total,
                miners.active,
                Cell::from(miners.qualified),
                miners.with_pack
            )
        });
        let validators =
            self.validators
                .as_ref()
                .map(|all| match self.silent_validators.as_deref() {
                    Some(silent @ [_, ..]) => {
                        format!("{}; silent: {}", all.len(), tables::names(silent))
                    }
                    _ => all.len().to_string(),
                });
        let backed = self
            .backing
            .as_ref()
            .and_then(|backing| backing.backing.first())
            .map(|first| {
                format!(
                    "{} of stake is behind UID {}{}",
                    cell::percent(first.share),
                    first.uid,
                    if first.is_burn {
                        ", which burns it"
                    } else {
                        ""
                    }
                )
            });
        page.heading("TrajectoryRL");
        page.fields([
            ("Epoch", epoch.into()),
            (
                "Progress",
                tables::progress(self.epoch.as_ref().and_then(|epoch| epoch.progress)),
            ),
            ("Miners", miners.into()),
            (
                "Queue",
                self.queue
                    .as_ref()
                    .map(|queue| plural(queue.len(), "pack"))
                    .into(),
            ),
            ("Validators", validators.into()),
            ("Backing", backed.into()),
            (
                "Cost",
                format!(
                    "{} in the last day, {} in all",
                    cell::usd(self.window_cost_usd),
                    cell::usd(self.total_cost_usd)
                )
                .into(),
            ),
        ]);
        self.target
            .iter()
            .for_each(|target| target::render_bar(page, target));
        self.hotkeys
            .iter()
            .flatten()
            .for_each(|own| position::render(page, own));
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyCode;

    use super::*;
    use crate::api::Api;
    use crate::error::Error;
    use crate::http::{Http, Recording};
    use crate::ui::dashboard::Dashboard;

    #[tokio::test]
    async fn each_screen_at_80_by_24() {
        let demo = Recording::demo().unwrap();
        let base = demo.base_url().unwrap();
        let api = Api::new(Http::replay(demo).into(), base);
        let own = api.miner_hotkey(position::DEMO_MINER).await.unwrap();
        let snapshot = Snapshot::load(&api, &[own]).await.unwrap();
        let mut terminal =
            ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, 24)).unwrap();
        let tabs = [
            "overview",
            "leaders",
            "backing",
            "submissions",
            "queue",
            "epochs",
            "validators",
            "matrix",
        ];
        let digits = ('1'..).map(String::from).zip(tabs);
        for (keys, name) in digits.chain(
            [("4\n ", "expanded"), ("?", "help"), ("2G", "outage")]
                .map(|(keys, name)| (keys.into(), name)),
        ) {
            let mut dashboard = Dashboard::new(snapshot.clone());
            if name == "outage" {
                dashboard.take(Err(Error::unavailable("no answer")));
            }
            for key in keys.chars() {
                dashboard.press(
                    if key == '\n' {
                        KeyCode::Enter
                    } else {
                        KeyCode::Char(key)
                    }
                    .into(),
                );
                terminal.draw(|frame| dashboard.draw(frame)).unwrap();
            }
            insta::with_settings!({snapshot_path => "../../../../tests/cli/snapshots", prepend_module_to_snapshot => false}, {
                insta::assert_snapshot!(format!("dashboard_{name}"), terminal.backend());
            });
        }
    }
}
