//! The list of problems, fitted to the terminal's width.

use super::style::{self, BAD, BOLD, DIM, GOOD, NOTE, paint};
use crate::practice::topics::topic_name;
use crate::practice::{Progress, Record};
use crate::problem::Problem;
use crate::text;

/// The width of the mark before a row, with its spaces.
const MARGIN: usize = 4;
const TITLE_WIDTH: usize = 32;

#[derive(Clone, Copy)]
enum Column {
    Id,
    Title,
    Level,
    ShortLevel,
    SiteNumber,
    SiteTitle,
    /// The site's title, or else kote's own.
    KnownTitle,
}

/// From the widest to the narrowest. The last column of each is cut to fit.
const LAYOUTS: [&[Column]; 4] = {
    use Column::*;
    [
        &[Id, Title, Level, SiteNumber, SiteTitle],
        &[Id, Title, ShortLevel, SiteNumber, SiteTitle],
        &[Id, ShortLevel, SiteNumber, KnownTitle],
        &[Id, ShortLevel, KnownTitle],
    ]
};
/// A layout must leave this much for its last column.
const LEAST_ROOM: usize = 16;

impl Column {
    fn of(self, problem: &Problem) -> String {
        let aliases = || problem.aliases.iter().map(String::as_str);
        let site_title = aliases().find(|alias| !alias.contains('/'));
        match self {
            Self::Id => problem.id.clone(),
            Self::Title => fitted(problem.title.get(), TITLE_WIDTH),
            Self::Level => {
                String::from_iter(problem.level.map(|it| t!("practice.level", level = it)))
            }
            Self::ShortLevel => String::from_iter(problem.level.map(|it| format!("Lv{it}"))),
            Self::SiteNumber => Vec::from_iter(aliases().filter(|it| it.contains('/'))).join(" "),
            Self::SiteTitle => site_title.unwrap_or_default().to_owned(),
            Self::KnownTitle => site_title.unwrap_or(problem.title.get()).to_owned(),
        }
    }

    fn style(self) -> anstyle::Style {
        match self {
            Self::Id => BOLD,
            Self::Title | Self::SiteTitle | Self::KnownTitle => anstyle::Style::new(),
            Self::Level | Self::ShortLevel | Self::SiteNumber => DIM,
        }
    }
}

/// Cut by width, since a Korean letter takes two columns.
fn fitted(cell: &str, width: usize) -> String {
    let mut cell = text::visible(cell);
    if text::width(&cell) > width {
        while text::width(&cell) >= width.max(1) {
            cell.pop();
        }
        cell.push('…');
    }
    cell
}

/// What is left for the last column, once the others have their width.
fn room(layout: &[Column], problems: &[&Problem], columns: usize) -> usize {
    let width = |column: &Column| {
        let cells = problems.iter().map(|it| text::visible(&column.of(it)));
        cells.map(|cell| text::width(&cell)).max().unwrap_or(0) + 2
    };
    let before: usize = layout[..layout.len() - 1].iter().map(width).sum();
    columns.saturating_sub(MARGIN + before)
}

fn rows(layout: &[Column], problems: &[&Problem], columns: usize) -> Vec<String> {
    let room = room(layout, problems, columns);
    let row = |problem: &&Problem| {
        let mut cells = Vec::from_iter(layout.iter().map(|column| column.of(problem)));
        let last = cells.pop().filter(|_| room > 1);
        cells.extend(last.map(|cell| fitted(&cell, room)));
        cells
    };
    let styles = Vec::from_iter(layout.iter().map(|column| column.style()));
    style::table(&Vec::from_iter(problems.iter().map(row)), &styles)
}

fn mark(record: &Record, now: u64) -> String {
    match record {
        _ if record.is_due(now) => paint(NOTE, "↻"),
        _ if record.is_solved() => paint(GOOD, "✓"),
        _ if record.attempts > 0 => paint(BAD, "✗"),
        _ => paint(DIM, "·"),
    }
}

/// The problems of each topic after its name, or all in one group if topics are hidden.
pub fn by_topic(problems: &[Problem], show_topics: bool) -> Vec<(String, Vec<&Problem>)> {
    let mut groups: Vec<(Option<&str>, Vec<&Problem>)> = Vec::new();
    for problem in problems {
        let topic = problem.topic.as_deref().filter(|_| show_topics);
        match groups.iter_mut().find(|(own, _)| *own == topic) {
            Some((_, members)) => members.push(problem),
            None => groups.push((topic, vec![problem])),
        }
    }
    let name = |topic| match topic {
        Some(topic) => topic_name(topic),
        None if show_topics => t!("practice.own-topic"),
        None => t!("practice.topics-hidden"),
    };
    groups
        .into_iter()
        .map(|(topic, members)| (name(topic), members))
        .collect()
}

/// The problems in their order, under a heading for each topic unless topics are hidden.
pub fn list(
    problems: &[Problem],
    progress: &Progress,
    show_topics: bool,
    now: u64,
    columns: usize,
) -> Vec<String> {
    let groups = by_topic(problems, show_topics);
    let all = Vec::from_iter(groups.iter().flat_map(|(_, members)| members).copied());
    let fits = |layout: &&[Column]| room(layout, &all, columns) >= LEAST_ROOM;
    let mut rows = match LAYOUTS.into_iter().find(fits) {
        Some(layout) => rows(layout, &all, columns),
        // Each topic is a table of its own, so that one long id does not cut every title.
        None => (groups.iter())
            .flat_map(|(_, members)| rows(LAYOUTS[LAYOUTS.len() - 1], members, columns))
            .collect(),
    }
    .into_iter();

    let mut lines = Vec::new();
    for (name, members) in groups {
        let records = Vec::from_iter(members.iter().map(|it| progress.record(&it.id)));
        let solved = records.iter().filter(|record| record.is_solved()).count();
        let share = format!("{solved}/{}", members.len());
        let name = fitted(&name, columns.saturating_sub(share.len() + 2));
        lines.extend((!lines.is_empty()).then(String::new));
        lines.push(format!("{}  {}", paint(BOLD, &name), paint(DIM, &share)));
        let marked = |(record, row)| format!("  {} {row}", mark(record, now));
        lines.extend(records.iter().zip(&mut rows).map(marked));
    }
    lines
}
