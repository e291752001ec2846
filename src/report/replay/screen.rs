//! One step of a replay as lines that fit a window.

use super::cells::CellPicture;
use super::layout;
use super::line::{Line, flow};
use super::links::LinkPicture;
use super::moment::{Moment, PLAIN, Status};
use super::words::{self, Caption, Note};
use crate::messages::Locale;
use crate::report::style::{self, BOLD, DIM};
use crate::text::grouped;
use crate::trace::{Entry, Replay, Shape};

const GUTTER: usize = 3;
/// A pane's lines besides its picture.
const PANE_LINES: usize = 4;
const NARROWEST_PANE: usize = 26;
const MOST_LINKED_NODES: usize = 60;

enum Picture {
    Cells(CellPicture),
    Links(LinkPicture),
}

impl Picture {
    fn size(&self) -> (usize, usize) {
        match self {
            Self::Cells(cells) => cells.size(),
            Self::Links(links) => links.size(),
        }
    }

    fn detail(&self) -> (bool, isize) {
        match self {
            Self::Cells(cells) => cells.detail(),
            Self::Links(_) => (true, isize::MAX),
        }
    }
}

pub struct Screen<'a> {
    pub replay: &'a Replay,
    captions: Vec<Caption>,
    legend: Vec<Line>,
    notes: Vec<Note>,
    /// Empty unless it is a small graph.
    spots: Vec<[f64; 2]>,
}

impl<'a> Screen<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let locale = Locale::current();
        let caption = |track| words::caption(locale, replay, track);
        let key = |(state, mark, meaning): (Status, char, String)| {
            let style = match (state, mark) {
                (Status::Wall, '*' | 'F') => BOLD,
                _ => state.style(),
            };
            Line::of(&format!(" {mark} "), style).and(&format!(" {meaning}"), PLAIN)
        };
        Self {
            replay,
            captions: replay.tracks.iter().map(caption).collect(),
            legend: words::legend(locale, replay).into_iter().map(key).collect(),
            notes: words::notes(locale, replay),
            spots: match &replay.world.shape {
                Shape::Network(network) if network.links.len() <= MOST_LINKED_NODES => {
                    layout::spread(network)
                }
                _ => Vec::new(),
            },
        }
    }

    /// Tracks are shown two at a time.
    pub fn pages(&self) -> usize {
        self.replay.tracks.len().div_ceil(2)
    }

    pub fn title(&self) -> Line {
        let subtitle = words::subtitle(Locale::current(), self.replay);
        Line::of(self.replay.title.get(), BOLD).and(&format!("  {subtitle}"), DIM)
    }

    pub fn legend(&self, columns: usize) -> Vec<Line> {
        flow(self.legend.clone(), columns)
    }

    pub fn notes(&self, columns: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for note in &self.notes {
            let (mut lead, indent) = match note.step {
                Some(_) => (Line::of(" ! ", Status::Faulty.style()), 4),
                None => (Line::default(), 0),
            };
            for part in style::wrapped(&note.text, columns.saturating_sub(indent).max(1)) {
                lines.push(std::mem::take(&mut lead).beside(indent, Line::of(&part, PLAIN)));
            }
        }
        lines
    }

    /// The panes of a page, side by side unless one above the other shows more.
    pub fn panes(&self, page: usize, step: usize, columns: usize, rows: usize) -> Vec<Line> {
        let indices = (page * 2..self.replay.tracks.len()).take(2);
        let moments: Vec<_> = indices
            .map(|at| Moment::new(self.replay, at, step))
            .collect();
        let count = moments.len().max(1);
        let beside = columns.saturating_sub(GUTTER * (count - 1)) / count;
        let height = |panes: usize| ((rows + 1) / panes).saturating_sub(PANE_LINES + 1);
        let narrow = self.picture(&moments, beside, height(1));
        let wide = self.picture(&moments, columns, height(count));
        let is_better = beside < NARROWEST_PANE || wide.detail() > narrow.detail();
        let stacked = is_better && height(count) > 0;
        let (picture, width) = match stacked {
            true => (wide, columns),
            false => (narrow, beside),
        };
        let width = width.min(picture.size().0.max(46));
        let captions = self.captions.iter().skip(page * 2);
        let pane = |(moment, caption)| self.pane(moment, caption, &picture, width);
        let panes = moments.iter().zip(captions).map(pane);
        let join = |left: Vec<Line>, right: Vec<Line>| match stacked {
            true => [left, vec![Line::default()], right].concat(),
            false => {
                let pairs = left.into_iter().zip(right);
                pairs.map(|(a, b)| a.beside(width + GUTTER, b)).collect()
            }
        };
        let mut lines = panes.reduce(join).unwrap_or_default();
        if let Picture::Cells(CellPicture { shared, .. }) = picture
            && shared != (1, 1)
        {
            let scale = t!("replay.scaled", rows = shared.0, columns = shared.1);
            lines.push(Line::of(&scale, DIM));
        }
        lines
    }

    fn picture(&self, moments: &[Moment], columns: usize, rows: usize) -> Picture {
        let world = &self.replay.world;
        let width = |moment: &Moment| match world.board() {
            Some(_) => moment.value_width(),
            None => moment.label_width(),
        };
        let width = moments.iter().map(width).max().unwrap_or(1);
        if let Some(links) = LinkPicture::fit(&self.spots, width, columns, rows) {
            return Picture::Links(links);
        }
        let cells = CellPicture::fit(world, width, columns, rows);
        Picture::Cells(match cells.shared {
            (1, 1) => cells,
            // A line goes to saying what the scale is.
            _ => CellPicture::fit(world, width, columns, rows.saturating_sub(1)),
        })
    }

    fn pane(
        &self,
        moment: &Moment,
        caption: &Caption,
        picture: &Picture,
        width: usize,
    ) -> Vec<Line> {
        let mut lines = vec![
            Line::of(&caption.name, BOLD).and(&format!("  {}", caption.how), DIM),
            counts(moment, caption),
        ];
        lines.extend(match (picture, &moment.world.shape) {
            (Picture::Links(links), Shape::Network(network)) => links.draw(moment, network),
            (Picture::Cells(cells), _) => cells.draw(moment),
            (Picture::Links(_), Shape::Board(_)) => Vec::new(),
        });
        lines.push(frontier(moment, caption, width));
        lines.push(match moment.current {
            _ if moment.step > moment.track.visits => Line::of(&caption.outcome, BOLD),
            Some(entry) => whereabouts(moment, caption, entry),
            None => Line::default(),
        });
        lines.into_iter().map(|line| line.clipped(width)).collect()
    }
}

fn name(moment: &Moment, entry: &Entry) -> String {
    match entry.node == moment.world.outside() {
        true => t!("replay.outside"),
        false => moment.world.name(moment.world.point(entry.node)),
    }
}

fn counts(moment: &Moment, caption: &Caption) -> Line {
    let visits = moment.step.min(moment.track.visits);
    let line = Line::of(&format!("{} ", t!("replay.visits")), PLAIN);
    let line = line.and(&grouped(visits as u64), BOLD);
    and_count(line, &caption.frontier, moment.frontier.len())
}

/// Adds a number, unless the track has no word for it.
fn and_count(line: Line, label: &str, count: usize) -> Line {
    if label.is_empty() {
        return line;
    }
    line.and(&format!("   {label} "), PLAIN)
        .and(&grouped(count as u64), BOLD)
}

fn frontier(moment: &Moment, caption: &Caption, width: usize) -> Line {
    if caption.frontier.is_empty() {
        return Line::default();
    }
    let first = moment.frontier.iter().take(width);
    let names: Vec<String> = first.map(|entry| name(moment, entry)).collect();
    let line = Line::of(&format!("{}: ", caption.frontier), DIM);
    match names.is_empty() {
        true => line.and(&t!("replay.empty"), DIM),
        false => line.and(&names.join(" "), PLAIN),
    }
}

fn whereabouts(moment: &Moment, caption: &Caption, entry: &Entry) -> Line {
    let line = Line::of(&format!("{} ", t!("replay.at")), PLAIN).and(&name(moment, entry), BOLD);
    and_count(line, &caption.distance, entry.distance)
}
