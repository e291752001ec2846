//! A replay as a player on the terminal, a still picture, or an HTML page.

mod cells;
mod data;
mod layout;
mod legend;
mod line;
mod links;
mod moment;
mod notes;
mod packed;
mod page;
mod player;
mod remarks;
mod screen;
mod words;

// Released under this name, though the terminal is the command line's.
pub use crate::cli::player::play;
pub(crate) use data::Framing;
pub(super) use layout::spread;
pub(crate) use page::{page_text, write_recorded};
pub use page::{write_input_page, write_page};
pub(crate) use player::Player;

use crate::trace::{Recorded, Replay};
use line::Line;
use screen::{Screen, View};

/// The most lines that the panes of a still picture take.
const STILL_ROWS: usize = 130;
/// A replay starts at a speed that gets through it in no more than this.
const USUAL_SECONDS: usize = 20;

/// The last step.
pub fn still(replay: &Replay, columns: usize) -> Vec<String> {
    last_step(&replay.clone().into(), columns)
}

/// What was found in the learner's run.
pub fn notes(replay: &Replay, columns: usize) -> Vec<String> {
    remarks(&replay.clone().into(), columns)
}

pub(crate) fn last_step(recorded: &Recorded, columns: usize) -> Vec<String> {
    let screen = Screen::new(recorded);
    let view = |page| View {
        page,
        step: recorded.steps(),
        is_close: false,
    };
    let panes = |page| screen.panes(view(page), columns, STILL_ROWS);
    let mut parts = vec![vec![screen.title()]];
    parts.extend((0..screen.pages()).map(panes));
    parts.push(screen.legend(columns));
    parts.push(remarks::all(recorded, columns));
    parts.retain(|part| !part.is_empty());
    text_of(parts.join(&Line::default()), columns)
}

/// The answers, and what was found in the learner's run.
pub(crate) fn remarks(recorded: &Recorded, columns: usize) -> Vec<String> {
    text_of(remarks::all(recorded, columns), columns)
}

fn text_of(lines: Vec<Line>, columns: usize) -> Vec<String> {
    let shown = |line: Line| line.clipped(columns).render(true);
    lines.into_iter().map(shown).collect()
}

/// Steps in a second; a power of two, so that halving and doubling keep it whole.
fn usual_speed(steps: usize) -> usize {
    steps.div_ceil(USUAL_SECONDS).next_power_of_two().max(2)
}
