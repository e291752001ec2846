//! A replay as a player on the terminal, a still picture, or an HTML page.

mod cells;
mod layout;
mod line;
mod links;
mod moment;
mod page;
mod player;
mod screen;
mod words;

// Released under this name, though the terminal is the command line's.
pub use crate::cli::player::play;
pub(super) use layout::spread;
pub(crate) use page::{Framing, page_text, write_recorded};
pub use page::{write_input_page, write_page};
pub(crate) use player::Player;

use crate::trace::Replay;
use line::Line;
use screen::Screen;

/// The most lines that the panes of a still picture take.
const STILL_ROWS: usize = 130;
/// A replay starts at a speed that gets through it in no more than this.
const USUAL_SECONDS: usize = 20;

/// The last step.
pub fn still(replay: &Replay, columns: usize) -> Vec<String> {
    let screen = Screen::new(replay);
    let panes = |page| screen.panes(page, replay.steps(), columns, STILL_ROWS);
    let mut parts = vec![vec![screen.title()]];
    parts.extend((0..screen.pages()).map(panes));
    parts.extend([screen.legend(columns), screen.notes(columns)]);
    parts.retain(|part| !part.is_empty());
    text_of(parts.join(&Line::default()), columns)
}

/// What was found in the learner's run.
pub fn notes(replay: &Replay, columns: usize) -> Vec<String> {
    text_of(Screen::new(replay).notes(columns), columns)
}

fn text_of(lines: Vec<Line>, columns: usize) -> Vec<String> {
    let shown = |line: Line| line.clipped(columns).render(true);
    lines.into_iter().map(shown).collect()
}

/// Steps in a second; a power of two, so that halving and doubling keep it whole.
fn usual_speed(steps: usize) -> usize {
    steps.div_ceil(USUAL_SECONDS).next_power_of_two().max(2)
}
