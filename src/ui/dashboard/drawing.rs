//! One frame: the panes side by side in boxes where there is room, and else folded into a stack.

use ansi_to_tui::IntoText;
use console::measure_text_width;
use jiff::Timestamp;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::arrangement::{self, Need};
use super::chrome::{self, toned};
use super::cursor::Cursor;
use super::pane::{Content, Freshness, Pane};
use super::rows::cut;
use super::sheet::Sheet;
use super::{Dashboard, Feed, Focused, Overlay, Panels, Request, feed};
use crate::time;
use crate::ui::cell::{self, Tone};
use crate::ui::terminal::paint::{self, painted};
use crate::ui::{Page, literal};

const NARROWEST_FOR_BOXES: u16 = 120;
/// For each row of boxes.
const SHORTEST_FOR_BOXES: u16 = 9;

/// A pane on its way to the screen.
struct Slot {
    pane: Pane,
    area: Rect,
    /// A chart has none until its height is known.
    sheet: Option<Sheet>,
}

impl Slot {
    fn need(&self) -> Need {
        let lines = self.sheet.as_ref().map(|sheet| sheet.lines.len());
        let mut need = lines.map_or(Need::CHART, Need::text);
        need.is_minor = self.pane.folds_first;
        need
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Boxes,
    /// A rule above each pane, which holds its headline.
    Rules,
}

impl Framing {
    fn block(self) -> Block<'static> {
        match self {
            Self::Boxes => Block::bordered().border_type(BorderType::Rounded),
            Self::Rules => Block::new().borders(Borders::TOP),
        }
    }

    fn inside(self, area: Rect) -> Rect {
        let inside = self.block().inner(area);
        match self {
            Self::Boxes => inside.inner(Margin::new(1, 0)),
            Self::Rules => inside,
        }
    }
}

impl Dashboard {
    pub fn draw<P: Panels>(&mut self, frame: &mut Frame<'_>, feed: &Feed<P>) {
        let whole = frame.area();
        let buffer = frame.buffer_mut();
        let width = whole.width.into();

        if let Some(panels) = &feed.panels {
            self.set_tabs(panels.tabs());
        }

        let mut notices = Vec::new();
        if self.overlay() != Some(&Overlay::Problems) {
            notices = chrome::notices(&feed.notices(), width, usize::from(whole.height) / 6);
        }
        let [header, bands, body, footer] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(notices.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(whole);

        let rows = self.panes(feed);
        self.draw_panes(rows, feed.now(), body, buffer);
        for (notice, band) in notices.iter().zip(bands.rows()) {
            put(notice, band, buffer);
        }
        put(&self.header(feed, width), header, buffer);
        put(&self.footer(feed, width), footer, buffer);
    }

    fn panes<P: Panels>(&mut self, feed: &Feed<P>) -> Vec<Vec<Pane>> {
        let row = match self.overlay() {
            Some(Overlay::Help) => vec![Pane::new("Keys", chrome::help(feed))],
            Some(Overlay::Problems) => vec![Pane::new("Problems", chrome::problems(feed))],
            Some(Overlay::Detail(link)) => {
                let requests = Request::for_link(link).into_iter();
                requests.map(|request| self.details.pane(request)).collect()
            }
            None => return tab(self.tabs[self.tab], feed),
        };
        vec![row]
    }

    fn draw_panes(
        &mut self,
        mut rows: Vec<Vec<Pane>>,
        now: Timestamp,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let pane_count = rows.iter().map(Vec::len).sum();
        let place = self.place();
        place.focus = place.focus.min(pane_count - 1);

        let mut focus = place.focus;
        if place.is_zoomed || usize::from(area.height) <= pane_count + 1 {
            rows = vec![rows.into_iter().flatten().skip(focus).take(1).collect()];
            focus = 0;
        }

        let is_roomy = area.width >= NARROWEST_FOR_BOXES
            && area.height >= SHORTEST_FOR_BOXES * rows.len() as u16;
        let framing = if is_roomy {
            Framing::Boxes
        } else {
            Framing::Rules
        };
        let slots = match framing {
            Framing::Boxes => self.in_boxes(rows, area),
            Framing::Rules => self.in_stack(rows, focus, area),
        };
        self.forget_details_out_of_use(&slots);

        for (index, slot) in slots.into_iter().enumerate() {
            let cursor = self.place().cursors.entry(slot.pane.name).or_default();
            let drawn = draw_pane(slot, cursor, framing, index == focus, now, buffer);
            if index == focus {
                self.focused = Focused {
                    pane_count,
                    ..drawn
                };
            }
        }
    }

    fn slot(&mut self, pane: Pane, area: Rect, framing: Framing) -> Slot {
        let place = match self.overlays.last_mut() {
            Some((_, place)) => place,
            None => self.places.entry(self.tabs[self.tab]).or_default(),
        };
        let cursor = place.cursors.entry(pane.name).or_default();
        let width = framing.inside(area).width.into();

        let sheet = match &pane.content {
            Content::Elements(page) => Some(Sheet::of(page, cursor, &mut self.details, width)),
            Content::Chart(_) => None,
        };
        Slot { pane, area, sheet }
    }

    fn in_boxes(&mut self, rows: Vec<Vec<Pane>>, area: Rect) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut needs = Vec::new();
        for row in rows {
            let shares = row.iter().map(|pane| Constraint::Fill(pane.weight));
            let columns = Layout::horizontal(shares).split(area);

            let mut need = Need::text(0);
            for (pane, column) in row.into_iter().zip(columns.iter()) {
                let slot = self.slot(pane, *column, Framing::Boxes);
                need = need.beside(slot.need());
                slots.push((needs.len(), slot));
            }
            needs.push(need);
        }

        let room = usize::from(area.height) - 2 * needs.len();
        let strips = strips(area, &arrangement::of_rows(&needs, room), 2);
        let placed = slots.into_iter().map(|(row, slot)| Slot {
            area: slot.area.intersection(strips[row]),
            ..slot
        });
        placed.collect()
    }

    fn in_stack(&mut self, rows: Vec<Vec<Pane>>, focus: usize, area: Rect) -> Vec<Slot> {
        let panes = rows.into_iter().flatten();
        let mut slots: Vec<_> = panes
            .map(|pane| self.slot(pane, area, Framing::Rules))
            .collect();

        let needs: Vec<_> = slots.iter().map(Slot::need).collect();
        let room = usize::from(area.height).saturating_sub(slots.len());
        let heights = arrangement::of_stack(&needs, focus, room);
        for (slot, strip) in slots.iter_mut().zip(strips(area, &heights, 1)) {
            slot.area = strip;
        }
        slots
    }

    /// What lies under an overlay is kept, so that going back is instant.
    fn forget_details_out_of_use(&mut self, slots: &[Slot]) {
        let sheets = slots.iter().filter_map(|slot| slot.sheet.as_ref());
        let mut in_use: Vec<_> = sheets.filter_map(|it| it.preview.clone()).collect();
        for (overlay, _) in &self.overlays {
            if let Overlay::Detail(link) = overlay {
                in_use.extend(Request::for_link(link));
            }
        }
        self.details.keep(|request| in_use.contains(request));
    }
}

fn tab<P: Panels>(name: &'static str, feed: &Feed<P>) -> Vec<Vec<Pane>> {
    let Some(panels) = &feed.panels else {
        let mut page = Page::new(feed.now());
        page.note("Waiting for the first data.");
        return vec![vec![Pane::new(name, page)]];
    };

    let mut rows = panels.tab(name, feed.now());
    for pane in rows.iter_mut().flatten() {
        if feed.is_stale() && pane.freshness == Freshness::Fresh {
            pane.freshness = Freshness::StaleSince(panels.loaded_at());
        }
    }
    rows
}

/// Strips of `area` from the top down, each with `frame` lines more than its height.
fn strips(area: Rect, heights: &[usize], frame: u16) -> Vec<Rect> {
    let lengths = heights.iter().map(|height| *height as u16 + frame);
    Layout::vertical(lengths).split(area).to_vec()
}

fn draw_pane(
    slot: Slot,
    cursor: &mut Cursor,
    framing: Framing,
    has_focus: bool,
    now: Timestamp,
    buffer: &mut Buffer,
) -> Focused {
    let Slot { pane, area, sheet } = slot;
    let inside = framing.inside(area);
    let height = inside.height.into();
    let is_stale = matches!(pane.freshness, Freshness::StaleSince(_));
    let title = title(&pane, has_focus, is_stale);

    let sheet = match pane.content {
        Content::Chart(chart) if height > 0 => Sheet::of_chart(chart, inside.width.into(), height),
        _ => sheet.unwrap_or_default(),
    };
    cursor.settle(&sheet, height);

    let mut border = Style::new().add_modifier(Modifier::DIM);
    if has_focus {
        border = Style::new().fg(Color::Cyan);
    }
    framing.block().border_style(border).render(area, buffer);
    let labels = labels(pane.freshness, cursor, &sheet, height, now);
    draw_title(&title, &labels, area, buffer);

    draw_lines(&sheet, cursor, inside, buffer);
    if is_stale {
        // Old green must not pass for good news.
        let faded = Style::reset().add_modifier(Modifier::DIM);
        buffer.set_style(inside, faded);
    }
    if let Some(row) = cursor.row.filter(|_| has_focus && height > 0) {
        let line = inside.rows().nth(sheet.rows[row].line - cursor.top);
        let selected = Style::reset().add_modifier(Modifier::REVERSED);
        buffer.set_style(line.unwrap_or_default(), selected);
    }

    Focused {
        name: pane.name,
        sheet,
        height,
        links: pane.links,
        pane_count: 0,
    }
}

fn draw_lines(sheet: &Sheet, cursor: &Cursor, area: Rect, buffer: &mut Buffer) {
    let mut shown: Vec<_> = (cursor.top..sheet.lines.len())
        .take(area.height.into())
        .collect();
    if let Some(header) = cursor.pinned_header(sheet, area.height.into()) {
        shown[0] = header;
    }
    for (line, row) in shown.into_iter().zip(area.rows()) {
        put(&sheet.lines[line].text, row, buffer);
    }
}

fn title(pane: &Pane, has_focus: bool, is_stale: bool) -> String {
    let mut style = paint::style(cell::ACCENT).bold();
    if has_focus {
        style = style.invert();
    }
    let name = painted(&format!(" {} ", pane.name), style);

    let Some(headline) = &pane.headline else {
        return name;
    };
    let tone = match headline.tone {
        _ if is_stale => Tone::Quiet,
        Tone::Plain => Tone::Strong,
        tone => tone,
    };
    format!("{name}{}", toned(&format!(" {headline} "), tone))
}

/// What the top right of a pane says: its age, its filter, and how much of it is out of view.
fn labels(
    freshness: Freshness,
    cursor: &Cursor,
    sheet: &Sheet,
    height: usize,
    now: Timestamp,
) -> String {
    let mut labels = Vec::new();
    match freshness {
        Freshness::Fresh => {}
        Freshness::Aged(age) => labels.push((format!("{} old", feed::length(age)), cell::DIM)),
        Freshness::StaleSince(at) => {
            let age = time::length(time::seconds_between(at, now).floor());
            labels.push((format!("stale: {age} old"), cell::BAD));
        }
    }

    if !cursor.filter.is_empty() {
        let mut label = format!("/{}", cut(&literal::line(&cursor.filter), 16));
        if sheet.unfiltered > 0 {
            label += &format!(" {} of {}", sheet.rows.len(), sheet.unfiltered);
        }
        labels.push((label, cell::CAUTION));
    }

    let total = sheet.lines.len();
    if height > 0 && total > height {
        let position = match cursor.row {
            Some(row) if sheet.sorts.len() == 1 => format!("{}/{}", row + 1, sheet.rows.len()),
            _ => format!("{}%", (cursor.top + height) * 100 / total),
        };
        labels.push((position, cell::DIM));
    }

    let spaced = |(text, tone): &(String, Tone)| toned(&format!(" {text} "), *tone);
    labels.iter().map(spaced).collect()
}

fn draw_title(title: &str, labels: &str, area: Rect, buffer: &mut Buffer) {
    let rule = area.rows().next().unwrap_or_default();
    let [left, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(measure_text_width(labels) as u16),
    ])
    .areas(rule.inner(Margin::new(1, 0)));

    put(&cut(title, left.width.into()), left, buffer);
    put(labels, right, buffer);
}

/// Writes a line of painted text, and leaves the rest of `area` as it is.
fn put(text: &str, area: Rect, buffer: &mut Buffer) {
    let parsed = text.into_text().unwrap_or_default();
    if let Some(line) = parsed.lines.into_iter().next()
        && !area.is_empty()
    {
        buffer.set_line(area.x, area.y, &line.style(Style::reset()), area.width);
    }
}
