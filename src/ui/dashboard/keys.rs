//! What each key does.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Dashboard, Overlay, Place, Request};
use crate::ui::{Link, Page};

/// Links lead in circles, so the oldest steps of a long trail are forgotten.
const MOST_OVERLAYS: usize = 20;
const KEYS: [(&str, &str); 16] = [
    ("1 to 9, Left, Right", "choose a tab; also h and l"),
    ("Tab, Shift-Tab", "the next pane, or the one before"),
    ("z", "zoom in on the pane, and out again"),
    ("Down, Up", "a row; also j and k"),
    ("PgDn, PgUp", "a page; also Ctrl-F and Ctrl-B"),
    ("Home, End", "either end; also g and G"),
    ("Enter", "open the row"),
    ("m, p, e, v", "open its miner, pack, epoch or validator"),
    ("Space", "expand the row: all that is cut, and its pack"),
    ("/", "filter the pane; Enter keeps the filter"),
    ("s, S", "sort by the next column; reverse the order"),
    ("Esc", "clear the filter, zoom out, or go back"),
    ("r", "refresh now"),
    ("!", "list what is missing or in doubt"),
    ("?", "this help"),
    ("q, Ctrl-C", "leave"),
];

pub fn help(page: &mut Page) {
    page.fields(KEYS.map(|(keys, effect)| (keys, effect.into())));
}

/// What a key asks of the terminal.
#[derive(PartialEq)]
pub enum Response {
    Redraw,
    Suspend,
    Leave,
}

impl Dashboard {
    /// It acts on what was last drawn, so draw between one key and the next.
    pub fn press(&mut self, key: KeyEvent) -> Response {
        let mut code = key.code;
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            code = match code {
                KeyCode::Char('c') => return Response::Leave,
                KeyCode::Char('z') => return Response::Suspend,
                KeyCode::Char('f') => KeyCode::PageDown,
                KeyCode::Char('b') => KeyCode::PageUp,
                KeyCode::Char('h') => KeyCode::Backspace,
                KeyCode::Char(_) => return Response::Redraw,
                other => other,
            };
        }
        // Esc and a key that follows it closely arrive as one, with Alt.
        if key.modifiers.contains(KeyModifiers::ALT) {
            self.go_back();
        }

        if self.is_typing_filter && self.type_filter(code) {
            return Response::Redraw;
        }
        if code == KeyCode::Char('q') {
            return Response::Leave;
        }
        self.navigate(code);
        Response::Redraw
    }

    /// Returns whether the key was for the filter.
    fn type_filter(&mut self, code: KeyCode) -> bool {
        match code {
            KeyCode::Char(c) => self.cursor().filter.push(c),
            KeyCode::Backspace => self.is_typing_filter = self.cursor().filter.pop().is_some(),
            KeyCode::Enter => {
                self.is_typing_filter = false;
                return true;
            }
            KeyCode::Up | KeyCode::Down | KeyCode::Esc => return false,
            _ => return true,
        }
        self.cursor().go_to_top();
        true
    }

    fn navigate(&mut self, code: KeyCode) {
        match code {
            KeyCode::Esc | KeyCode::Backspace => self.go_back(),
            KeyCode::Right | KeyCode::Char('l') => self.show_tab(self.tab + 1),
            KeyCode::Left | KeyCode::Char('h') => self.show_tab(self.tab + self.tabs.len() - 1),
            KeyCode::Char(digit @ '1'..='9') => {
                let tab = digit as usize - '1' as usize;
                self.early_tab = (self.tabs.len() == 1).then_some(tab);
                self.show_tab(tab.min(self.tabs.len() - 1));
            }
            KeyCode::Tab => self.shift_focus(1),
            KeyCode::BackTab => self.shift_focus(-1),
            KeyCode::Char('z') => self.place().is_zoomed ^= true,
            KeyCode::Char('/') => self.is_typing_filter = true,
            KeyCode::Char('?') => self.toggle(Overlay::Help),
            KeyCode::Char('!') => self.toggle(Overlay::Problems),
            KeyCode::Char('r') => self.refresh(),
            KeyCode::Enter => self.open(|_| true),
            KeyCode::Char(key @ ('m' | 'p' | 'e' | 'v')) => self.open(|link| link.key() == key),
            _ => self.move_within_pane(code),
        }
    }

    fn move_within_pane(&mut self, code: KeyCode) {
        let sheet = std::mem::take(&mut self.focused.sheet);
        let height = self.focused.height;
        let page = height.saturating_sub(1).max(1) as isize;
        let cursor = self.cursor();

        match code {
            KeyCode::Down | KeyCode::Char('j') => cursor.step(1, &sheet, height),
            KeyCode::Up | KeyCode::Char('k') => cursor.step(-1, &sheet, height),
            KeyCode::PageDown => cursor.turn_page(page, &sheet, height),
            KeyCode::PageUp => cursor.turn_page(-page, &sheet, height),
            KeyCode::Home | KeyCode::Char('g') => cursor.go_to_top(),
            KeyCode::End | KeyCode::Char('G') => cursor.turn_page(isize::MAX, &sheet, height),
            KeyCode::Char(' ') if cursor.row.is_none() => cursor.turn_page(page, &sheet, height),
            KeyCode::Char(' ') => cursor.toggle_expansion(&sheet),
            KeyCode::Char('s') => cursor.sort_by_next_column(&sheet),
            KeyCode::Char('S') => cursor.reverse_sort(&sheet),
            _ => {}
        }
        self.focused.sheet = sheet;
    }

    /// Undoes one thing, and never leaves the program: Esc gets pressed once too often.
    fn go_back(&mut self) {
        let was_typing = std::mem::take(&mut self.is_typing_filter);
        let had_filter = !std::mem::take(&mut self.cursor().filter).is_empty();
        if was_typing || had_filter || std::mem::take(&mut self.place().is_zoomed) {
            return;
        }
        if self.overlays.pop().is_none() {
            self.cursor().expanded = None;
        }
    }

    fn show_tab(&mut self, tab: usize) {
        self.overlays.clear();
        self.tab = tab % self.tabs.len();
    }

    /// Past a tab's last pane comes the next tab.
    fn shift_focus(&mut self, step: isize) {
        let count = self.focused.pane_count.max(1) as isize;
        let wanted = self.place().focus as isize + step;
        if (0..count).contains(&wanted) || self.overlay().is_some() {
            self.place().focus = wanted.rem_euclid(count) as usize;
            return;
        }

        self.show_tab((self.tab + self.tabs.len()).saturating_add_signed(step));
        // Drawing brings this back to the last pane that there is.
        self.place().focus = if step < 0 { usize::MAX } else { 0 };
    }

    fn toggle(&mut self, overlay: Overlay) {
        if self.overlays.pop_if(|(top, _)| *top == overlay).is_none() {
            self.cover_with(overlay);
        }
    }

    fn open(&mut self, is_wanted: impl Fn(&Link) -> bool) {
        if let Some(link) = self.links().into_iter().find(is_wanted) {
            self.cover_with(Overlay::Detail(link));
        }
    }

    fn cover_with(&mut self, overlay: Overlay) {
        if self.overlays.len() == MOST_OVERLAYS {
            self.overlays.remove(0);
        }
        self.overlays.push((overlay, Place::default()));
    }

    fn refresh(&mut self) {
        if let Some(Overlay::Detail(link)) = self.overlay() {
            let shown = Request::for_link(link);
            return self.details.keep(|request| !shown.contains(request));
        }

        let preview = self.focused.sheet.preview.as_ref();
        self.details.keep(|request| Some(request) != preview);
        self.details.order_refresh();
    }
}
