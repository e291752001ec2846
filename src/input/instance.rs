//! The values of one input.

use std::fmt;
use std::sync::Arc;

use super::board::Extent;
use super::frame::{Data, Frame, Id};
use super::plan::{FieldKind, Form, Plan, Table};
use super::views::{Edge, Graph, Grid};

/// One valid input.
#[derive(Clone, PartialEq, Eq)]
pub struct Instance {
    pub(super) plan: Arc<Plan>,
    /// The values outside the sets; a set's fields are unknown here.
    pub(super) outer: Vec<Data>,
    /// Each repeats the outer values, so that an expression needs one frame only.
    pub(super) sets: Vec<Vec<Data>>,
}

impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Instance")
            .field(&self.outer)
            .field(&self.sets)
            .finish()
    }
}

impl Instance {
    /// Every field with its frame, set after set.
    pub(super) fn parts(&self) -> impl Iterator<Item = (Id, &Frame)> {
        let sets = self.sets.iter().map(|frame| (frame, true));
        let frames = [(&self.outer, false)].into_iter().chain(sets);
        frames.flat_map(|(frame, in_set)| self.plan.section(in_set).map(move |id| (id, &frame[..])))
    }

    /// Cells, or nodes plus edges, or the items of lists. Clicks on a board are not counted.
    pub fn size(&self) -> u64 {
        let size = |(id, frame): (Id, &Frame)| match &self.plan.fields[id].kind {
            FieldKind::Number { .. } => 0,
            FieldKind::Words(words) if words.count.is_some() => frame[id].words().len(),
            FieldKind::Words(_) => frame[id].words().iter().map(Vec::len).sum(),
            FieldKind::Grid(_) => frame[id].values().len(),
            FieldKind::Table(table) => {
                let rows = frame[id].values().len() / table.width();
                let span = |column: usize| table.columns[column].count(frame).unwrap_or(0);
                match &table.form {
                    Form::Edges(_) => rows.saturating_add(span(0)),
                    Form::Cells(_) if self.plan.as_board(table).is_some() => {
                        span(0).saturating_mul(span(1))
                    }
                    Form::Cells(cells) if self.plan.grid_under(cells).is_some() => 0,
                    _ => rows,
                }
            }
        };
        self.parts().map(size).fold(0, usize::saturating_add) as u64
    }

    fn part(&self, name: &str) -> Option<(&FieldKind, &Data)> {
        let id = self.plan.find(name)?;
        let data = self.outer.get(id).filter(|data| **data != Data::Unknown)?;
        Some((&self.plan.fields[id].kind, data))
    }

    fn table(&self, name: &str) -> Option<(&Table, &[i64])> {
        let (kind, data) = self.part(name)?;
        Some((kind.table()?, data.values()))
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.part(name)?.1.number()
    }

    /// A grid or a matrix; or `cells`, as a grid of 1 where one is listed and 0 elsewhere.
    pub fn grid(&self, name: &str) -> Option<Grid> {
        let view = |extent: Extent, cells| Grid {
            layers: extent.layers,
            rows: extent.rows,
            columns: extent.columns,
            cells,
        };
        match self.part(name)? {
            (FieldKind::Grid(grid), data) => {
                let cells = data.values().iter().map(|code| grid.alphabet.text(*code));
                Some(view(Extent::of(&grid.axes, &self.outer)?, cells.collect()))
            }
            (kind, _) => {
                let extent = Extent::under(kind.table()?.cells()?, &self.outer)?;
                let mut board = vec!["0".to_owned(); extent.cells()];
                for (row, column) in self.cells(name)? {
                    *board.get_mut(row * extent.columns + column)? = "1".to_owned();
                }
                Some(view(extent, board))
            }
        }
    }

    /// Edges, a tree or a matrix. The diagonal of a matrix gives no edges.
    pub fn graph(&self, name: &str) -> Option<Graph> {
        match self.part(name)? {
            (FieldKind::Table(table), data) => {
                let directed = table.edges()?.directed;
                let (first, last) = table.columns[0].bounds(&self.outer)?;
                let edge = |row: &[i64]| Edge {
                    from: row[0],
                    to: row[1],
                    weight: row.get(2).copied(),
                };
                Some(Graph {
                    nodes: first..last.checked_add(1)?,
                    edges: data.values().chunks(table.width()).map(edge).collect(),
                    directed,
                })
            }
            (FieldKind::Grid(grid), data) => {
                let directed = !grid.matrix?.symmetric;
                let nodes = grid.axes[0].value(&self.outer)?;
                let weighted = grid.alphabet.numeric && grid.alphabet.count() > 2;
                let entry = |(index, value): (i64, &i64)| Edge {
                    from: index / nodes,
                    to: index % nodes,
                    weight: weighted.then_some(*value),
                };
                let entries = (0..).zip(data.values());
                let edges = entries
                    .filter(|(_, value)| **value != grid.alphabet.nth(0))
                    .map(entry)
                    .filter(|edge| edge.from < edge.to || (directed && edge.from > edge.to));
                Some(Graph {
                    nodes: 0..nodes,
                    edges: edges.collect(),
                    directed,
                })
            }
            _ => None,
        }
    }

    /// `cell` or `cells`, as row and column from 0, however they are written.
    pub fn cells(&self, name: &str) -> Option<Vec<(usize, usize)>> {
        let (table, values) = self.table(name)?;
        let cells = table.cells()?;
        Some(values.chunks(2).map(|line| cells.place(line)).collect())
    }

    pub fn list(&self, name: &str) -> Option<Vec<i64>> {
        let (table, values) = self.table(name)?;
        table.is_flat().then(|| values.to_vec())
    }

    pub fn rows(&self, name: &str) -> Option<Vec<Vec<i64>>> {
        let (table, values) = self.table(name)?;
        Some(values.chunks(table.width()).map(<[i64]>::to_vec).collect())
    }

    /// `words`, or a `word` as a list of one.
    pub fn words(&self, name: &str) -> Option<Vec<String>> {
        let (FieldKind::Words(words), data) = self.part(name)? else {
            return None;
        };
        let spelled = |word: &Vec<i64>| words.alphabet.spell(word, words.between());
        Some(data.words().iter().map(spelled).collect())
    }

    /// Each set of a `repeat` as an input of one set, in which its values can be looked up;
    /// without a `repeat`, the input itself.
    pub fn sets(&self) -> Vec<Self> {
        let Some(repeat) = &self.plan.repeat else {
            return vec![self.clone()];
        };
        let alone = |frame: &Vec<Data>| {
            let mut frame = frame.clone();
            repeat.count.solve(&mut frame, 1);
            Self {
                plan: Arc::clone(&self.plan),
                outer: frame.clone(),
                sets: vec![frame],
            }
        };
        self.sets.iter().map(alone).collect()
    }
}
