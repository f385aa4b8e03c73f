//! The lines around the panes: tabs above, notices under them, and keys below. Each is painted
//! text, and says less where there is less room.

use anstyle::Style;
use console::measure_text_width;

use super::rows::cut;
use super::{Dashboard, Feed, Overlay, Panels, keys};
use crate::text::plural;
use crate::ui::cell::{self, Tone};
use crate::ui::terminal::paint::{self, painted};
use crate::ui::terminal::wrap;
use crate::ui::{Cell, Page, literal};

const SEPARATOR: &str = " · ";

pub fn toned(text: &str, tone: Tone) -> String {
    painted(text, paint::style(tone))
}

/// `left` and `right` at either end of a line. `left` gives way.
fn spread(left: &str, right: &str, width: usize) -> String {
    let right = cut(right, width);
    let room = width - measure_text_width(&right);
    let left = cut(left, room.saturating_sub(1));
    let gap = " ".repeat(room - measure_text_width(&left));
    format!("{left}{}{gap}{right}", anstyle::Reset)
}

impl Dashboard {
    pub(super) fn header<P: Panels>(&self, feed: &Feed<P>, width: usize) -> String {
        let verdict = match &feed.panels {
            Some(_) if feed.is_stale() => cell::styled("stale", cell::BAD),
            Some(panels) => panels.verdict(),
            None => cell::styled("no data", cell::CAUTION),
        };
        let verdict = painted(&format!("● {verdict} "), paint::style(verdict.tone).bold());

        if !self.overlays.is_empty() {
            let room = width.saturating_sub(measure_text_width(&verdict) + 1);
            return spread(&self.trail(room), &verdict, width);
        }

        let numbered = self.tab_bar(self.tabs, |tab, name| format!(" {} {name} ", tab + 1), "");
        let bare = self.tab_bar(self.tabs, |_, name| name.to_owned(), " ");
        let fits = |text: &str, taken| measure_text_width(text) + taken < width;
        if fits(&numbered, measure_text_width(&verdict)) {
            return spread(&numbered, &verdict, width);
        }
        if fits(&bare, measure_text_width(&verdict)) {
            return spread(&bare, &verdict, width);
        }
        // Any verdict but a good one has a notice too.
        if fits(&bare, 0) {
            return bare;
        }

        let alone = format!(
            " {}/{} {} ",
            self.tab + 1,
            self.tabs.len(),
            self.tabs[self.tab]
        );
        spread(&painted(&alone, Style::new().invert()), "", width)
    }

    fn tab_bar(&self, tabs: &[&str], label: impl Fn(usize, &str) -> String, gap: &str) -> String {
        let mut labels = Vec::new();
        for (tab, name) in tabs.iter().enumerate() {
            let mut style = Style::new();
            if tab == self.tab {
                style = paint::style(cell::ACCENT).invert().bold();
            }
            labels.push(painted(&label(tab, name), style));
        }
        labels.join(gap)
    }

    /// The way from the tab to what is on top, without its start if that does not fit.
    fn trail(&self, width: usize) -> String {
        let mut steps = vec![self.tabs[self.tab].to_owned()];
        steps.extend(self.overlays.iter().map(|(overlay, _)| match overlay {
            Overlay::Detail(link) => literal::line(&link.label()),
            Overlay::Problems => "problems".to_owned(),
            Overlay::Help => "keys".to_owned(),
        }));

        let last = steps.pop().unwrap_or_default();
        let mut trail = painted(&last, paint::style(cell::ACCENT).bold());
        for step in steps.iter().rev() {
            let longer = format!("{step} › {trail}");
            if measure_text_width(&longer) >= width {
                break;
            }
            trail = longer;
        }
        format!(" {trail}")
    }

    pub(super) fn footer<P: Panels>(&mut self, feed: &Feed<P>, width: usize) -> String {
        if self.is_typing_filter {
            let typed = format!(" /{}█", literal::line(&self.cursor().filter));
            let advice = toned("Enter keeps it · Esc clears it ", cell::DIM);
            let has_room = measure_text_width(&typed) + measure_text_width(&advice) < width;
            return spread(&typed, if has_room { &advice } else { "" }, width);
        }

        let status = status(feed, width);
        let mut room = width.saturating_sub(measure_text_width(&status) + 2);
        let mut hints = String::new();
        for (key, effect) in self.hints() {
            let hint = format!(
                " {} {} ",
                toned(&key, cell::ACCENT),
                toned(effect, cell::DIM)
            );
            let Some(rest) = room.checked_sub(measure_text_width(&hint)) else {
                break;
            };
            hints += &hint;
            room = rest;
        }
        spread(&hints, &status, width)
    }

    /// The keys that do something here, the most needed first.
    fn hints(&mut self) -> Vec<(String, &'static str)> {
        let mut hints = vec![("?".to_owned(), "help"), ("q".to_owned(), "quit")];
        let mut add = |key: &str, effect| hints.push((key.to_owned(), effect));

        if !self.cursor().filter.is_empty() {
            add("Esc", "clear");
        } else if self.place().is_zoomed || self.overlay().is_some() {
            add("Esc", "back");
        }
        let links = self.links();
        if let Some(first) = links.first() {
            add("Enter", first.noun());
        }
        if self.focused.pane_count > 1 {
            add("Tab", "pane");
        }

        let has_row = self.cursor().row.is_some();
        add("/", "filter");
        if has_row {
            add("s", "sort");
            add("Space", "expand");
        }
        for link in links.iter().skip(1) {
            add(&link.key().to_string(), link.noun());
        }
        if self.focused.pane_count > 1 {
            add("z", "zoom");
        }
        add("r", "refresh");
        hints
    }
}

fn status<P: Panels>(feed: &Feed<P>, width: usize) -> String {
    let mut parts = Vec::from_iter(feed.caveat.map(|caveat| toned(caveat, cell::CAUTION)));

    let warnings = feed
        .panels
        .as_ref()
        .map_or(0, |it| it.gaps().warnings.len());
    if warnings > 0 {
        let warnings = format!("! {}", plural(warnings, "warning"));
        parts.push(toned(&warnings, cell::CAUTION));
    }
    let tone = if feed.is_stale() {
        cell::BAD
    } else {
        cell::DIM
    };
    parts.extend(feed.status().iter().map(|part| toned(part, tone)));

    let separator = toned(SEPARATOR, cell::DIM);
    while parts.len() > 1 && measure_text_width(&parts.join(&separator)) > width * 3 / 5 {
        parts.pop();
    }
    parts.join(&separator) + " "
}

/// Bands across the screen, in `most_lines` or so. They are inverted, to show without colour too.
pub fn notices(notices: &[Cell], width: usize, most_lines: usize) -> Vec<String> {
    let lines_each = (most_lines / notices.len().max(1)).max(1);
    let room = width.saturating_sub(2).max(1);

    let mut bands = Vec::new();
    for notice in notices {
        let mut lines = wrap(notice.short_text(), room);
        if lines.len() > lines_each {
            let rest = lines.split_off(lines_each - 1).join(" ");
            lines.push(cut(&rest, room).into());
        }

        for line in lines {
            let band = console::pad_str(&line, room, console::Alignment::Left, None);
            let style = paint::style(notice.tone).invert().bold();
            bands.push(painted(&format!(" {band} "), style));
        }
    }
    bands
}

pub fn help<P: Panels>(feed: &Feed<P>) -> Page {
    let mut page = Page::new(feed.now());
    keys::help(&mut page);
    page
}

/// Every notice whole, and all that the last refresh lacked or doubted.
pub fn problems<P: Panels>(feed: &Feed<P>) -> Page {
    let mut page = Page::new(feed.now());
    for notice in feed.notices() {
        page.line(notice);
    }
    if let Some(outage) = &feed.outage {
        page.line(format!("Next: {}", outage.next_step()));
    }

    let Some(gaps) = feed.panels.as_ref().map(|panels| panels.gaps()) else {
        page.note("Nothing has loaded yet.");
        return page;
    };
    page.gap();
    page.heading("Missing from the last data that came");
    for gap in &gaps.missing {
        page.line(cell::styled(gap.what.to_string(), cell::CAUTION));
        page.indented(2, gap.error.to_string());
    }
    if gaps.missing.is_empty() {
        page.note("Nothing.");
    }

    page.heading("In doubt");
    for warning in &gaps.warnings {
        page.line(cell::styled(&warning.message, cell::CAUTION));
    }
    if gaps.warnings.is_empty() {
        page.note("Nothing.");
    }
    page
}
