//! A small graph as nodes and lines; any other as a list of neighbours.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::Style;

use super::layout::{self, Room, Spot};
use super::{MARKED, note};
use crate::input::{Edge, Graph};
use crate::report::style::{BOLD, DIM, paint};
use crate::text;

const MAX_DRAWN_NODES: usize = 30;
const MAX_LISTED_NODES: usize = 30;

pub fn draw(name: &str, graph: &Graph, marks: &[(String, i64)], columns: usize) -> Vec<String> {
    let nodes = graph.nodes.end.abs_diff(graph.nodes.start);
    let edges = graph.edges.len();
    let title = t!(
        "input.graph-title",
        name = name,
        nodes = nodes,
        edges = edges
    );
    let mut lines = vec![note(BOLD, &title, columns)];
    let picture = (nodes <= MAX_DRAWN_NODES as u64).then(|| picture(graph, marks, columns));
    lines.extend(picture.flatten().unwrap_or_else(|| listing(graph, columns)));
    if !marks.is_empty() {
        let named = Vec::from_iter(marks.iter().map(|(name, node)| format!("{name} = {node}")));
        lines.push(note(MARKED, &named.join(", "), columns));
    }
    lines
}

fn link(graph: &Graph) -> &'static str {
    if graph.directed { "→" } else { "─" }
}

fn target(node: i64, edge: &Edge) -> String {
    edge.weight
        .map_or_else(|| node.to_string(), |weight| format!("{node} ({weight})"))
}

fn listing(graph: &Graph, columns: usize) -> Vec<String> {
    let line = |node: i64| {
        let leaving = |edge: &Edge| match edge.from == node {
            true => Some(target(edge.to, edge)),
            false => (edge.to == node && !graph.directed).then(|| target(edge.from, edge)),
        };
        let targets = graph.edges.iter().filter_map(leaving);
        let targets = Vec::from_iter(targets.take(columns)).join(", ");
        let link = if targets.is_empty() { "" } else { link(graph) };
        text::clip(format!("{node:>2} {link} {targets}").trim_end(), columns)
    };
    let mut nodes = graph.nodes.clone();
    let mut lines = Vec::from_iter(nodes.by_ref().take(MAX_LISTED_NODES).map(line));
    lines.extend(nodes.next().map(|_| "…".to_owned()));
    lines
}

fn picture(graph: &Graph, marks: &[(String, i64)], columns: usize) -> Option<Vec<String>> {
    // One line joins two nodes, with a head at each end if need be. The rest is told below.
    let mut seen = BTreeSet::new();
    let (lines, extra): (Vec<&Edge>, Vec<&Edge>) = graph.edges.iter().partition(|edge| {
        let own_head = graph.directed && edge.weight.is_none();
        let ends = match own_head || edge.from < edge.to {
            true => (edge.from, edge.to),
            false => (edge.to, edge.from),
        };
        edge.from != edge.to && seen.insert(ends)
    });
    let label = |number: i64| number.to_string().len() as i32;
    let node_width = graph.nodes.clone().map(label).max()?;
    let weight_width = lines.iter().filter_map(|edge| edge.weight).map(label).max();
    let step = match weight_width {
        Some(weight_width) => ((weight_width + 2 * node_width + 6) / 4 * 4, 4),
        None if graph.directed => (3 * (node_width + 3).div_euclid(2), 3),
        None => (2 * node_width + 2, 2),
    };
    let margin = node_width.max(weight_width.unwrap_or(0));
    let room = i32::try_from(columns).ok()? - margin;
    let limits = Room {
        width: (room / step.0 + 1).min(6),
        may_cross: step.1 < 4,
    };

    let mut spots = BTreeMap::new();
    let (mut left, mut top, mut bottom) = (0, 0, 0);
    for (members, neighbours) in components(graph, &lines) {
        let points = layout::place(&neighbours, limits)?;
        let width = points.iter().map(|point| point.0).max()? * step.0;
        if left + width > room {
            (left, top) = (0, bottom + 2);
        }
        for (node, (x, y)) in members.into_iter().zip(points) {
            spots.insert(node, (left + x * step.0, top + y * step.1));
            bottom = bottom.max(top + y * step.1);
        }
        left += width + margin + 3;
    }

    let mut canvas = Canvas::default();
    for edge in &lines {
        canvas.line(*spots.get(&edge.from)?, *spots.get(&edge.to)?, step);
    }
    for edge in &lines {
        let (from, to) = (*spots.get(&edge.from)?, *spots.get(&edge.to)?);
        if graph.directed {
            canvas.head(from, to, step, label(edge.to));
        }
        if let Some(weight) = edge.weight {
            let x = (from.0 + to.0) / 2 - (label(weight) - 1) / 2;
            let middle = (x.max(0), (from.1 + to.1) / 2);
            canvas.write(middle, &weight.to_string(), Style::new().italic());
        }
    }
    for (node, spot) in spots {
        let is_marked = marks.iter().any(|(_, marked)| *marked == node);
        let style = if is_marked { MARKED } else { BOLD };
        canvas.write(spot, &node.to_string(), style);
    }
    let mut drawn = canvas.lines();
    if !extra.is_empty() {
        let spelled = |it: &Edge| format!("{} {} {}", it.from, link(graph), target(it.to, it));
        let edges = Vec::from_iter(extra.into_iter().map(spelled)).join(", ");
        let more = t!("input.more-edges", edges = edges);
        drawn.push(note(Style::new(), &more, columns));
    }
    Some(drawn)
}

/// Each component's nodes in the order of a breadth-first search, and their neighbours by
/// place in that order.
fn components(graph: &Graph, edges: &[&Edge]) -> Vec<(Vec<i64>, Vec<Vec<usize>>)> {
    let mut links = BTreeSet::new();
    for edge in edges {
        links.extend([(edge.from, edge.to), (edge.to, edge.from)]);
    }
    let mut seen = BTreeSet::new();
    let mut all = Vec::new();
    for first in graph.nodes.clone() {
        let mut members = Vec::from_iter(seen.insert(first).then_some(first));
        let mut neighbours = Vec::new();
        while let Some(&node) = members.get(neighbours.len()) {
            let near = links.range((node, i64::MIN)..=(node, i64::MAX));
            members.extend(near.map(|(_, to)| *to).filter(|to| seen.insert(*to)));
            let is_near = |place: &usize| links.contains(&(node, members[*place]));
            neighbours.push((0..members.len()).filter(is_near).collect());
        }
        all.extend((!members.is_empty()).then_some((members, neighbours)));
    }
    all
}

/// Characters by row and column.
#[derive(Default)]
struct Canvas(BTreeMap<(i32, i32), (char, Style)>);

impl Canvas {
    fn write(&mut self, (x, y): Spot, text: &str, style: Style) {
        for (x, letter) in (x..).zip(text.chars()) {
            self.0.insert((y, x), (letter, style));
        }
    }

    /// From one character of a line to the next.
    fn stride(from: Spot, to: Spot, step: Spot) -> Spot {
        let (right, down) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        match down {
            0 => (right, 0),
            _ => (right * step.0 / step.1, down),
        }
    }

    fn line(&mut self, from: Spot, to: Spot, step: Spot) {
        let (right, down) = Self::stride(from, to, step);
        let stroke = match (right, down) {
            (_, 0) => '─',
            (0, _) => '│',
            _ if (right > 0) == (down > 0) => '╲',
            _ => '╱',
        };
        let points = (1..).map(|count| (from.0 + count * right, from.1 + count * down));
        for (x, y) in points.take_while(|point| *point != to) {
            let crosses = matches!(self.0.get(&(y, x)), Some((other, _)) if *other != stroke);
            let letter = if crosses { '╳' } else { stroke };
            self.0.insert((y, x), (letter, DIM));
        }
    }

    fn head(&mut self, from: Spot, to: Spot, step: Spot, label_width: i32) {
        let (right, down) = Self::stride(from, to, step);
        let heads = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
        let head = heads[(down + 1) as usize][(right.signum() + 1) as usize];
        let x = match (right, down) {
            (-1, 0) => to.0 + label_width,
            _ => to.0 - right,
        };
        self.write((x, to.1 - down), head, Style::new());
    }

    fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut column = 0;
        for (&(y, x), (letter, style)) in &self.0 {
            let row = y as usize;
            if row >= lines.len() {
                lines.resize(row + 1, String::new());
                column = 0;
            }
            lines[row] +=
                &(" ".repeat((x - column) as usize) + &paint(*style, &letter.to_string()));
            column = x + 1;
        }
        lines
    }
}
