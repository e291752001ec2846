//! The figures of an input, laid out for the page to draw.

use serde::Serialize;

use crate::input::{Figure, Graph};
use crate::report::replay::spread;
use crate::trace::Network;

/// More nodes than this make a tangle, and the input is then only written.
const MAX_NODES: usize = 60;
const MAX_CELLS: usize = 2500;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Drawing {
    Grid {
        title: String,
        cells: Vec<Vec<String>>,
        /// The number of the first row and column.
        first: usize,
        /// Each a name, a row and a column, counted from 0.
        marks: Vec<(String, usize, usize)>,
    },
    Graph {
        title: String,
        /// The number of the first node.
        first: i64,
        /// For each node, `[x, y]` from 0 to 1.
        spots: Vec<[f64; 2]>,
        /// Each two nodes, counted from 0, and a weight.
        edges: Vec<(usize, usize, Option<String>)>,
        directed: bool,
        marks: Vec<(String, i64)>,
    },
}

impl Drawing {
    pub fn of(figure: &Figure) -> Option<Self> {
        match figure {
            Figure::Grid {
                name,
                cells,
                marks,
                first,
            } => {
                let (height, width) = (cells.len(), cells.first()?.len());
                (height * width <= MAX_CELLS).then(|| Self::Grid {
                    title: format!("{name} ({height}×{width})"),
                    cells: cells.clone(),
                    first: *first,
                    marks: marks
                        .iter()
                        .map(|it| (it.name.clone(), it.row, it.column))
                        .collect(),
                })
            }
            Figure::Graph { name, graph, marks } => Self::graph(name, graph, marks),
        }
    }

    fn graph(name: &str, graph: &Graph, marks: &[(String, i64)]) -> Option<Self> {
        let (first, directed) = (graph.nodes.start, graph.directed);
        let count = usize::try_from(graph.nodes.end.checked_sub(first)?).ok();
        let count = count.filter(|count| (1..=MAX_NODES).contains(count))?;
        let index = |node: i64| graph.nodes.contains(&node).then(|| (node - first) as usize);
        let (mut links, mut edges) = (vec![Vec::new(); count], Vec::new());
        for edge in &graph.edges {
            let (from, to) = (index(edge.from)?, index(edge.to)?);
            links[from].push(to);
            // As text, since JavaScript's numbers end at 2^53.
            edges.push((from, to, edge.weight.map(|it| it.to_string())));
        }
        Some(Self::Graph {
            title: t!(
                "input.graph-title",
                name = name,
                nodes = count,
                edges = edges.len()
            ),
            spots: spread(&Network {
                first,
                directed,
                links,
            }),
            marks: marks.to_vec(),
            first,
            edges,
            directed,
        })
    }
}
