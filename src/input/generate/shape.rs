//! The shapes, and which inputs they apply to.

use crate::input::plan::{FieldKind, Form, Plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputShape {
    Random,
    Empty,
    Full,
    Islands,
    Sparse,
    OneRow,
    OneColumn,
    Winding,
    Spiral,
    Maze,
    Checker,
    Blocked,
    Chain,
    ShuffledChain,
    Star,
    Cycle,
    Tree,
    BinaryTree,
    Layers,
    Bipartite,
    Low,
    High,
    Far,
    Ascending,
    Descending,
}

/// What a shape gives its form to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Grid,
    /// Any graph, even a forest.
    Tree,
    /// A graph that may have cycles.
    Graph,
    Words,
    Numbers,
    List,
}

use Material::{Graph, Grid, List, Numbers, Tree, Words};

const SHAPES: [(&str, InputShape, &[Material]); 25] = [
    ("random", InputShape::Random, &[]),
    ("empty", InputShape::Empty, &[Grid, Tree]),
    ("full", InputShape::Full, &[Grid, Tree]),
    ("islands", InputShape::Islands, &[Grid, Tree]),
    ("sparse", InputShape::Sparse, &[Grid, Tree]),
    ("one-row", InputShape::OneRow, &[Grid]),
    ("one-column", InputShape::OneColumn, &[Grid]),
    ("winding", InputShape::Winding, &[Grid]),
    ("spiral", InputShape::Spiral, &[Grid]),
    ("maze", InputShape::Maze, &[Grid]),
    ("checker", InputShape::Checker, &[Grid]),
    ("blocked", InputShape::Blocked, &[Grid]),
    ("chain", InputShape::Chain, &[Tree, Words]),
    ("shuffled-chain", InputShape::ShuffledChain, &[Tree]),
    ("star", InputShape::Star, &[Tree]),
    ("cycle", InputShape::Cycle, &[Graph]),
    ("tree", InputShape::Tree, &[Tree]),
    ("binary-tree", InputShape::BinaryTree, &[Tree]),
    ("layers", InputShape::Layers, &[Graph]),
    ("bipartite", InputShape::Bipartite, &[Graph]),
    ("low", InputShape::Low, &[Numbers]),
    ("high", InputShape::High, &[Numbers]),
    ("far", InputShape::Far, &[Numbers]),
    ("ascending", InputShape::Ascending, &[List]),
    ("descending", InputShape::Descending, &[List]),
];

impl InputShape {
    /// Whether it gives any such subject its form, as `random` never does.
    pub fn forms(self, subjects: &[Material]) -> bool {
        let own = SHAPES.iter().filter(|(_, shape, _)| *shape == self);
        own.flat_map(|(.., own)| *own)
            .any(|subject| subjects.contains(subject))
    }

    pub fn forms_a_graph(self) -> bool {
        self.forms(&[Tree, Graph])
    }
}

pub fn available(plan: &Plan) -> Vec<(&'static str, InputShape)> {
    let subjects_of = |(id, kind): (usize, &FieldKind)| -> &'static [Material] {
        match kind {
            FieldKind::Number { .. } if plan.is_size(id) => &[],
            FieldKind::Number { .. } => &[Numbers],
            FieldKind::Words(words) if words.alphabet.numeric || !words.templates.is_empty() => {
                &[Numbers]
            }
            FieldKind::Words(_) => &[Words],
            FieldKind::Grid(grid) if grid.matrix.is_some() => &[Tree, Graph],
            FieldKind::Grid(_) => &[Grid],
            FieldKind::Table(table) => match &table.form {
                Form::List | Form::Rows => &[Numbers, List],
                Form::Cells(_) if plan.as_board(table).is_some() => &[Grid],
                Form::Cells(cells) if plan.grid_under(cells).is_some() => &[],
                Form::Cells(_) => &[Numbers],
                Form::Edges(rules) if rules.forest => &[Tree],
                Form::Edges(_) => &[Tree, Graph],
            },
        }
    };
    let subjects = Vec::from_iter(plan.kinds().enumerate().flat_map(subjects_of).copied());
    let mut shapes = SHAPES.map(|(name, shape, _)| (name, shape)).to_vec();
    shapes.retain(|(_, shape)| *shape == InputShape::Random || shape.forms(&subjects));
    shapes
}
