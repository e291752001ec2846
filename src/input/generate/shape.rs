//! The shapes, and which inputs they apply to.

use crate::input::plan::{Form, Kind, Plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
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
pub enum Subject {
    Grid,
    /// Any graph, even a forest.
    Tree,
    /// A graph that may have cycles.
    Graph,
    Words,
    Numbers,
    List,
}

use Subject::{Graph, Grid, List, Numbers, Tree, Words};

const SHAPES: [(&str, Shape, &[Subject]); 25] = [
    ("random", Shape::Random, &[]),
    ("empty", Shape::Empty, &[Grid, Tree]),
    ("full", Shape::Full, &[Grid, Tree]),
    ("islands", Shape::Islands, &[Grid, Tree]),
    ("sparse", Shape::Sparse, &[Grid, Tree]),
    ("one-row", Shape::OneRow, &[Grid]),
    ("one-column", Shape::OneColumn, &[Grid]),
    ("winding", Shape::Winding, &[Grid]),
    ("spiral", Shape::Spiral, &[Grid]),
    ("maze", Shape::Maze, &[Grid]),
    ("checker", Shape::Checker, &[Grid]),
    ("blocked", Shape::Blocked, &[Grid]),
    ("chain", Shape::Chain, &[Tree, Words]),
    ("shuffled-chain", Shape::ShuffledChain, &[Tree]),
    ("star", Shape::Star, &[Tree]),
    ("cycle", Shape::Cycle, &[Graph]),
    ("tree", Shape::Tree, &[Tree]),
    ("binary-tree", Shape::BinaryTree, &[Tree]),
    ("layers", Shape::Layers, &[Graph]),
    ("bipartite", Shape::Bipartite, &[Graph]),
    ("low", Shape::Low, &[Numbers]),
    ("high", Shape::High, &[Numbers]),
    ("far", Shape::Far, &[Numbers]),
    ("ascending", Shape::Ascending, &[List]),
    ("descending", Shape::Descending, &[List]),
];

impl Shape {
    /// Whether it gives any such subject its form, as `random` never does.
    pub fn forms(self, subjects: &[Subject]) -> bool {
        let own = SHAPES.iter().filter(|(_, shape, _)| *shape == self);
        own.flat_map(|(.., own)| *own)
            .any(|subject| subjects.contains(subject))
    }

    pub fn forms_a_graph(self) -> bool {
        self.forms(&[Tree, Graph])
    }
}

pub fn available(plan: &Plan) -> Vec<(&'static str, Shape)> {
    let subjects_of = |(id, kind): (usize, &Kind)| -> &'static [Subject] {
        match kind {
            Kind::Number { .. } if plan.is_size(id) => &[],
            Kind::Number { .. } => &[Numbers],
            Kind::Words(_) => &[Words],
            Kind::Grid(grid) if grid.matrix.is_some() => &[Tree, Graph],
            Kind::Grid(_) => &[Grid],
            Kind::Table(table) => match &table.form {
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
    shapes.retain(|(_, shape)| *shape == Shape::Random || shape.forms(&subjects));
    shapes
}
