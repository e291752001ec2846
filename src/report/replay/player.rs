//! A replay that is being played: where it stands, what a key does, and its picture.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::line::{Line, flow};
use super::moment::PLAIN;
use super::notes::{Note, notes};
use super::remarks;
use super::screen::{Screen, View};
use crate::messages::Locale;
use crate::report::style::{BOLD, DIM};
use crate::text::grouped;
use crate::trace::Recorded;

const MAX_SPEED: usize = 1 << 20;
/// The legend and the notes give way before the panes get fewer lines than this.
const LEAST_PANE_ROWS: usize = 12;
/// A smaller board hardly ever needs the close view, so its key is not listed.
const ZOOM_NODES: usize = 100;

pub struct Player<'a> {
    screen: Screen<'a>,
    last: usize,
    step: usize,
    page: usize,
    is_close: bool,
    notes: Vec<Note>,
    /// Steps in a second.
    speed: usize,
    /// While it plays: when, and from which step.
    playing: Option<(Instant, usize)>,
}

impl<'a> Player<'a> {
    pub fn new(replay: &'a Recorded) -> Self {
        Self {
            screen: Screen::new(replay),
            last: replay.steps(),
            step: 0,
            page: 0,
            is_close: false,
            notes: notes(Locale::current(), replay),
            speed: super::usual_speed(replay.steps()),
            playing: Some((Instant::now(), 0)),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Changes whenever the picture does.
    pub fn view(&self) -> (View, usize, bool) {
        let view = View {
            page: self.page,
            step: self.step,
            is_close: self.is_close,
        };
        (view, self.speed, self.is_playing())
    }

    pub fn frame(&self, (columns, rows): (usize, usize), colour: bool) -> Vec<String> {
        let lines = self.lines(columns, rows);
        lines.iter().map(|line| line.render(colour)).collect()
    }

    pub fn advance(&mut self) {
        if let Some((since, from)) = self.playing {
            let played = since.elapsed().as_secs_f64() * self.speed as f64;
            self.step = from.saturating_add(played as usize).min(self.last);
            self.playing = self.playing.filter(|_| self.step < self.last);
        }
    }

    fn stop_at(&mut self, step: usize) {
        self.step = step.min(self.last);
        self.playing = None;
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.clamp(1, MAX_SPEED);
        self.playing = self.playing.map(|_| (Instant::now(), self.step));
    }

    /// Says whether to go on. The Korean letters are the same keys with Hangul input on.
    pub fn obeys(&mut self, key: KeyEvent) -> bool {
        use KeyCode::{Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up};
        let leap = self.last.div_ceil(10);
        match key.code {
            Char(_) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return !matches!(key.code, Char('c' | 'd' | '\\' | '4'));
            }
            Char('q' | 'Q' | 'ㅂ') | Esc => return false,
            Char(' ') | Enter if self.playing.is_some() => self.playing = None,
            Char(' ') | Enter => self.playing = Some((Instant::now(), self.step % self.last)),
            Right | Char('l') => self.stop_at(self.step + 1),
            Left | Char('h') => self.stop_at(self.step.saturating_sub(1)),
            PageDown => self.stop_at(self.step + leap),
            PageUp => self.stop_at(self.step.saturating_sub(leap)),
            Home | Char('g') => self.stop_at(0),
            End | Char('G') => self.stop_at(self.last),
            Up | Char('+' | '=') => self.set_speed(self.speed * 2),
            Down | Char('-') => self.set_speed(self.speed / 2),
            Tab => self.page = (self.page + 1) % self.screen.pages(),
            Char('f' | 'ㄹ') => self.go_to_next_finding(),
            Char('z' | 'ㅋ') => self.is_close = !self.is_close,
            _ => {}
        }
        true
    }

    fn go_to_next_finding(&mut self) {
        let places = self
            .notes
            .iter()
            .filter_map(|it| Some((it.track, it.step?)));
        if let Some((page, step)) = places.min_by_key(|&it| (it <= (self.page, self.step), it)) {
            self.page = page;
            self.stop_at(step);
        }
    }

    fn lines(&self, columns: usize, rows: usize) -> Vec<Line> {
        let replay = self.screen.replay;
        let mut controls = Vec::new();
        if !replay.code.is_empty() {
            let line = replay.line_at(self.page, self.step);
            controls
                .push(line.map_or_else(Line::default, |(at, code)| remarks::code_line(at, code)));
        }
        controls.push(self.progress(columns));
        controls.extend(self.keys(columns).into_iter().take(1 + rows / 20));
        let mut room = rows.saturating_sub(1 + controls.len());
        let mut grant = |mut lines: Vec<Line>| {
            lines.truncate(room.saturating_sub(LEAST_PANE_ROWS));
            room -= lines.len();
            lines
        };
        let mut notes = remarks::answers(&replay.answers, columns, true);
        notes.extend(remarks::note_lines(&self.notes, columns));
        let notes = grant(notes);
        let legend = grant(self.screen.legend(columns));
        let mut panes = self.screen.panes(self.view().0, columns, room);
        panes.truncate(room);
        let mut spare = room - panes.len();
        let mut lines = vec![self.screen.title()];
        for part in [panes, legend, notes, controls] {
            if spare > 0 && !part.is_empty() {
                spare -= 1;
                lines.push(Line::default());
            }
            lines.extend(part);
        }
        lines.resize(rows, Line::default());
        lines
            .into_iter()
            .map(|line| line.clipped(columns))
            .collect()
    }

    fn progress(&self, columns: usize) -> Line {
        let state = match self.playing {
            Some(_) => t!("replay.playing"),
            None if self.step == self.last => t!("replay.ended"),
            None => t!("replay.paused"),
        };
        let (step, last) = (grouped(self.step as u64), grouped(self.last as u64));
        let length = columns.saturating_sub(2 * last.len() + 42).min(40);
        let done = length * self.step / self.last;
        let speed = t!("replay.speed", speed = grouped(self.speed as u64));
        Line::of(&"━".repeat(done), BOLD)
            .and(&"─".repeat(length - done), DIM)
            .and(&format!(" {step}/{last}  {state}"), PLAIN)
            .and(&format!("  {speed}"), DIM)
    }

    fn keys(&self, columns: usize) -> Vec<Line> {
        let has_findings = self.notes.iter().any(|note| note.step.is_some());
        let keys = [
            ("q", t!("replay.do-quit"), true),
            ("space", t!("replay.do-play"), true),
            ("← →", t!("replay.do-step"), true),
            ("↑ ↓", t!("replay.do-speed"), true),
            ("home end", t!("replay.do-ends"), true),
            ("f", t!("replay.do-finding"), has_findings),
            (
                "z",
                t!("replay.do-zoom"),
                self.screen.replay.world.size() > ZOOM_NODES,
            ),
            ("tab", t!("replay.do-page"), self.screen.pages() > 1),
        ];
        let offered = keys.into_iter().filter(|(.., offered)| *offered);
        let item = |(key, does, _)| Line::of(key, BOLD).and(&format!(" {does}"), DIM);
        flow(offered.map(item), columns)
    }
}
