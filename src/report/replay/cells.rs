//! Nodes as cells on a terminal, as large as there is room for.

use super::layout::Sheet;
use super::line::Line;
use super::moment::{Moment, PLAIN, Status};
use crate::trace::{Ground, Node, World};

#[derive(Clone, Copy, Debug)]
pub struct CellPicture {
    sheet: Sheet,
    /// The columns that a cell takes.
    width: usize,
    margin: usize,
    with_values: bool,
    /// How many rows and columns of cells share a character.
    pub shared: (usize, usize),
}

impl CellPicture {
    /// `value_width` is that of the widest value, or of a graph's widest label.
    pub fn fit(world: &World, value_width: usize, columns: usize, rows: usize) -> Self {
        let (columns, rows) = (columns.max(1), rows.max(1));
        // A mark and a value, with a margin or without; then one character, likewise.
        let forms = [(value_width + 1, true), (1, false)];
        let forms = forms.into_iter().flat_map(|form| [(form, 1), (form, 0)]);
        for ((text_width, with_values), margin) in forms {
            let width = text_width + margin;
            let sheet = Sheet::new(world, columns / width);
            if sheet.columns * width <= columns && sheet.rows <= rows {
                return Self {
                    sheet,
                    width,
                    margin,
                    with_values,
                    shared: (1, 1),
                };
            }
        }
        let sheet = Sheet::compact(world);
        Self {
            sheet,
            width: 1,
            margin: 0,
            with_values: false,
            shared: (sheet.rows.div_ceil(rows), sheet.columns.div_ceil(columns)),
        }
    }

    /// Larger for a picture that shows more.
    pub fn detail(&self) -> (bool, isize) {
        let shared = (self.shared.0 * self.shared.1) as isize;
        (self.with_values, self.width as isize - shared)
    }

    pub fn size(&self) -> (usize, usize) {
        let columns = self.sheet.columns.div_ceil(self.shared.1) * self.width;
        (columns, self.sheet.rows.div_ceil(self.shared.0))
    }

    pub fn draw(&self, moment: &Moment) -> Vec<Line> {
        let (columns, rows) = self.size();
        let mut shown: Vec<Vec<Option<Node>>> = vec![vec![None; columns / self.width]; rows];
        // Of walls and open cells that share a character, the first stands for all.
        let rank = |node: Node| {
            let state = moment.looks[node].state.max(Status::Wall);
            let is_landmark = moment.world.landmark(node).is_some();
            (state >= Status::Faulty, is_landmark, state)
        };
        for node in 0..moment.world.size() {
            let (row, column) = self.sheet.place(node);
            let spot = &mut shown[row / self.shared.0][column / self.shared.1];
            if spot.is_none_or(|other| rank(node) > rank(other)) {
                *spot = Some(node);
            }
        }
        let line = |nodes: Vec<Option<Node>>| {
            let mut line = Line::default();
            for node in nodes {
                match node {
                    Some(node) => line.push(&self.text(moment, node), moment.style(node)),
                    None => line.push(&" ".repeat(self.width), PLAIN),
                }
            }
            line
        };
        shown.into_iter().map(line).collect()
    }

    fn text(&self, moment: &Moment, node: Node) -> String {
        let (width, state) = (self.width, moment.looks[node].state);
        let glyph = match moment.glyph(node) {
            // One arrow cannot speak for several cells.
            '^' | 'v' | '<' | '>' if state == Status::Route && self.shared != (1, 1) => {
                state.mark()
            }
            glyph => glyph,
        };
        if state == Status::Wall && moment.world.ground(node) == Ground::Wall {
            return glyph.to_string().repeat(width);
        }
        if self.with_values && moment.world.board().is_none() {
            return format!("{:^width$}", moment.label(node));
        }
        let is_plain = self.with_values && moment.world.landmark(node).is_none();
        let text = match (moment.value(node).filter(|_| is_plain), state) {
            (Some(value), Status::Visited) => value,
            (Some(value), _) => format!("{}{value}", state.mark()),
            (None, Status::Faulty) if self.with_values => {
                String::from_iter([glyph].into_iter().chain(moment.world.landmark(node)))
            }
            (None, _) => glyph.to_string(),
        };
        let margin = " ".repeat(self.margin);
        format!("{:>width$}", text + &margin)
    }
}
