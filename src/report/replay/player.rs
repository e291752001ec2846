//! A replay that is being played: where it stands, what a key does, and its picture.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::line::{Line, flow};
use super::moment::PLAIN;
use super::screen::Screen;
use crate::report::style::{BOLD, DIM};
use crate::text::grouped;
use crate::trace::Replay;

const MAX_SPEED: usize = 1 << 20;
/// The legend and the notes give way before the panes get fewer lines than this.
const LEAST_PANE_ROWS: usize = 12;

pub struct Player<'a> {
    screen: Screen<'a>,
    last: usize,
    step: usize,
    page: usize,
    /// Steps in a second.
    speed: usize,
    /// While it plays: when, and from which step.
    playing: Option<(Instant, usize)>,
}

impl<'a> Player<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        Self {
            screen: Screen::new(replay),
            last: replay.steps(),
            step: 0,
            page: 0,
            speed: super::usual_speed(replay.steps()),
            playing: Some((Instant::now(), 0)),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Changes whenever the picture does.
    pub fn view(&self) -> (usize, usize, usize, bool) {
        (self.step, self.page, self.speed, self.is_playing())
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
            _ => {}
        }
        true
    }

    fn go_to_next_finding(&mut self) {
        let findings = self.screen.replay.findings().iter();
        if let Some(next) = findings.min_by_key(|found| (found.step <= self.step, found.step)) {
            self.page = next.track / 2;
            self.stop_at(next.step);
        }
    }

    fn lines(&self, columns: usize, rows: usize) -> Vec<Line> {
        let mut controls = vec![self.progress(columns)];
        controls.extend(self.keys(columns).into_iter().take(1 + rows / 20));
        let mut room = rows.saturating_sub(1 + controls.len());
        let mut grant = |mut lines: Vec<Line>| {
            lines.truncate(room.saturating_sub(LEAST_PANE_ROWS));
            room -= lines.len();
            lines
        };
        let notes = grant(self.screen.notes(columns));
        let legend = grant(self.screen.legend(columns));
        let mut panes = self.screen.panes(self.page, self.step, columns, room);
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
        let has_findings = !self.screen.replay.findings().is_empty();
        let keys = [
            ("q", t!("replay.do-quit"), true),
            ("space", t!("replay.do-play"), true),
            ("← →", t!("replay.do-step"), true),
            ("↑ ↓", t!("replay.do-speed"), true),
            ("home end", t!("replay.do-ends"), true),
            ("f", t!("replay.do-finding"), has_findings),
            ("tab", t!("replay.do-page"), self.screen.pages() > 1),
        ];
        let offered = keys.into_iter().filter(|(.., offered)| *offered);
        let item = |(key, does, _)| Line::of(key, BOLD).and(&format!(" {does}"), DIM);
        flow(offered.map(item), columns)
    }
}
