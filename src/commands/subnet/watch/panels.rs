//! The dashboard's tabs. Most are another command's page.

use jiff::Timestamp;

use crate::analysis::votes::miner_label;
use crate::commands::subnet::views::listings::{self, Detail};
use crate::commands::subnet::views::{contest, standing, statement, tables};
use crate::reports::epochs::EpochList;
use crate::reports::watch::snapshot::{MinerCounts, Snapshot};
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
        if let Some(error) = &self.undelivered {
            return Some(format!("Alerts are failing: {error}"));
        }
        let first = self.gaps.missing.first()?;
        Some(match self.stale_since {
            Some(since) => format!(
                "Partial outage; some data is from {}. {}",
                time::to_minute(since),
                first.error
            ),
            None => format!(
                "{} missing, such as {}: {}",
                plural(self.gaps.missing.len(), "part"),
                first.what,
                first.error
            ),
        })
    }

    fn render(&self, tab: usize, is_expanded: bool, page: &mut Page) {
        if Self::TABS[tab] != "Overview" {
            contest::notice(page, &self.contest);
        }
        if render_tab(self, Self::TABS[tab], is_expanded, page).is_none() {
            page.note("This could not be loaded, or the server has none.");
        }
    }
}

/// `None` if the snapshot lacks the tab's part.
fn render_tab(snapshot: &Snapshot, tab: &str, is_expanded: bool, page: &mut Page) -> Option<()> {
    match tab {
        "Leaders" => snapshot.leaderboard.as_ref()?.render(page),
        "Backing" => snapshot.backing.as_ref()?.render(page),
        "Submissions" => {
            let rows = snapshot.submissions.as_ref()?;
            page.note(if is_expanded {
                "Enter cuts the reasons short."
            } else {
                "Enter shows the reasons whole."
            });
            listings::submissions(
                page,
                rows,
                Some(&snapshot.roster),
                Detail::full_if(is_expanded),
            );
        }
        "Queue" => snapshot.queue.as_ref()?.render(page),
        "Epochs" => EpochList {
            epochs: snapshot.epochs.clone()?,
        }
        .render(page),
        "Validators" => {
            let states = snapshot.validator_states.as_ref()?;
            listings::validators(page, snapshot.validators.as_ref()?, states, Detail::Brief);
        }
        "Matrix" => snapshot.matrix.as_ref()?.render(page),
        _ => View::render(snapshot, page),
    }
    Some(())
}

impl View for Snapshot {
    fn render(&self, page: &mut Page) {
        let progress = self.epoch.as_ref().and_then(|epoch| epoch.progress);
        let queue = self.queue.as_ref().map(|queue| plural(queue.len(), "pack"));
        let day = if self.contest.has_stopped() {
            "the last active day"
        } else {
            "the last day"
        };
        let cost = format!(
            "{} in {day}, {} in all",
            cell::usd(self.window_cost_usd),
            cell::usd(self.total_cost_usd)
        );

        contest::notice(page, &self.contest);
        if let Some(latest) = &self.statement {
            statement::latest(page, latest);
        }
        page.heading("TrajectoryRL");
        page.fields([
            ("Epoch", running_epoch(self).into()),
            (
                "Progress",
                tables::progress(progress, self.contest.is_halted()),
            ),
            ("Miners", self.miners.as_ref().map(miners).into()),
            ("Queue", queue.into()),
            ("Validators", validators(self).into()),
            ("Backing", most_backed(self).into()),
            ("Cost", cost.into()),
        ]);

        if let Some(target) = &self.target {
            standing::bar(page, target);
        }
        for position in self.hotkeys.iter().flatten() {
            standing::position(page, position);
        }
    }
}

fn running_epoch(snapshot: &Snapshot) -> Option<String> {
    let epoch = snapshot.epoch.as_ref()?;
    let Some(id) = epoch.id else {
        return Some("none in progress".to_owned());
    };

    let hotkey = epoch.challenger_hotkey.as_ref();
    let challenger = miner_label(
        hotkey,
        hotkey.and_then(|hotkey| snapshot.roster.uid(hotkey)),
    );
    let votes = plural(epoch.votes, "vote");
    Some(format!(
        "{id}: {challenger} is the challenger, with {votes}"
    ))
}

fn miners(counts: &MinerCounts) -> String {
    let MinerCounts {
        total, with_pack, ..
    } = counts;
    let active = Cell::from(counts.active);
    let qualified = Cell::from(counts.qualified);
    format!("{total}: {active} active, {qualified} qualified, {with_pack} with a pack")
}

fn validators(snapshot: &Snapshot) -> Option<String> {
    let count = snapshot.validators.as_ref()?.len();
    Some(match &snapshot.silent_validators {
        Some(silent) if !silent.is_empty() => format!("{count}; silent: {}", tables::names(silent)),
        _ => count.to_string(),
    })
}

fn most_backed(snapshot: &Snapshot) -> Option<String> {
    let first = snapshot.backing.as_ref()?.backing.first()?;
    let share = cell::percent(first.share);
    let burn = if first.is_burn {
        ", which burns it"
    } else {
        ""
    };
    Some(format!(
        "{share} of stake is behind UID {}{burn}",
        first.uid
    ))
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyCode;

    use crate::api::Api;
    use crate::commands::subnet::arguments::DEMO_MINER;
    use crate::error::Error;
    use crate::http::{Http, Recording};
    use crate::reports::watch::snapshot;
    use crate::ui::dashboard::Dashboard;

    #[tokio::test]
    async fn each_screen_at_80_by_24() {
        let demo = Recording::demo().unwrap();
        let base = demo.base_url().unwrap();
        let api = Api::new(Http::replay(demo).into(), base);
        let own = api.miner_hotkey(DEMO_MINER).await.unwrap();
        let snapshot = snapshot::load(&api, &[own], &Default::default(), None)
            .await
            .unwrap();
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
        let others = [("4\n ", "expanded"), ("?", "help"), ("2G", "outage")];

        for (keys, name) in digits.chain(others.map(|(keys, name)| (keys.into(), name))) {
            let mut dashboard = Dashboard::new(snapshot.clone());
            if name == "outage" {
                dashboard.take(Err(Error::unavailable("no answer")));
            }

            for key in keys.chars() {
                let code = match key {
                    '\n' => KeyCode::Enter,
                    _ => KeyCode::Char(key),
                };
                dashboard.press(code.into());
                terminal.draw(|frame| dashboard.draw(frame)).unwrap();
            }

            insta::with_settings!({
                snapshot_path => "../../../../tests/cli/snapshots",
                prepend_module_to_snapshot => false,
            }, {
                insta::assert_snapshot!(format!("dashboard_{name}"), terminal.backend());
            });
        }
    }
}
