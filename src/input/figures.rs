//! Picks out what can be drawn.

use super::board::Extent;
use super::frame::Id;
use super::instance::Instance;
use super::plan::{CellRules, Field, FieldKind};
use super::views::{Figure, Grid, Mark};

/// A few coordinates can lie on a board of any size, and a larger one is not drawn.
const MAX_BOARD_CELLS: usize = 1 << 20;

pub fn figures(instance: &Instance) -> Vec<Figure> {
    let plan = &instance.plan;
    let of = |part: &Instance, in_set: bool, suffix: &str| -> Vec<Figure> {
        let drawn = plan
            .section(in_set)
            .filter_map(|id| field_figures(part, id, suffix));
        drawn.flatten().collect()
    };
    let mut figures = of(instance, false, "");
    for (number, set) in (1..).zip(instance.sets()) {
        let suffix = match instance.sets.len() {
            0 | 1 => String::new(),
            _ => format!(", {}", t!("input.set", number = number)),
        };
        figures.extend(of(&set, true, &suffix));
    }
    figures
}

fn field_figures(instance: &Instance, id: Id, suffix: &str) -> Option<Vec<Figure>> {
    let (plan, field) = (&instance.plan, &instance.plan.fields[id]);
    let name = format!("{}{suffix}", field.name);
    if let Some(graph) = instance.graph(&field.name) {
        let marks = named_nodes(instance, &field.kind);
        return Some(vec![Figure::Graph { name, graph, marks }]);
    }
    let pointers = |on: &dyn Fn(&CellRules) -> bool| -> Vec<(&Field, &CellRules)> {
        let all = plan.fields.iter().filter_map(|field| {
            let table = field.kind.table()?;
            let cells = table.cells()?;
            (on(cells) && plan.as_board(table).is_none()).then_some((field, cells))
        });
        all.collect()
    };
    match &field.kind {
        FieldKind::Grid(_) => {
            let clicks = pointers(&|cells| plan.grid_under(cells).is_some_and(|(on, _)| on == id));
            let first = clicks.first().map_or(0, |(_, cells)| cells.first);
            let grid = instance.grid(&field.name)?;
            Some(layers(&name, &grid, &marks(instance, &clicks), first))
        }
        FieldKind::Table(table) => {
            let own = table.cells()?;
            Extent::under(own, &instance.outer).filter(|board| board.cells() <= MAX_BOARD_CELLS)?;
            let clicks = pointers(&|cells| cells.rows == own.rows && cells.columns == own.columns);
            let is_board = plan.as_board(table).is_some();
            let leads = matches!(clicks[..], [(first, _), ..] if first.name == field.name);
            if plan.grid_under(own).is_some() || !(is_board || leads) {
                return None;
            }
            let mut grid = instance.grid(&field.name)?;
            for cell in &mut grid.cells {
                *cell = if is_board && cell == "1" { "#" } else { "." }.to_owned();
            }
            let name = if is_board {
                name
            } else {
                t!("input.board") + suffix
            };
            Some(layers(&name, &grid, &marks(instance, &clicks), own.first))
        }
        _ => None,
    }
}

fn marks(instance: &Instance, pointers: &[(&Field, &CellRules)]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (field, _) in pointers {
        for (row, column) in instance.cells(&field.name).unwrap_or_default() {
            let name = field.name.clone();
            marks.push(Mark { name, row, column });
        }
    }
    marks
}

fn layers(name: &str, grid: &Grid, marks: &[Mark], first: i64) -> Vec<Figure> {
    let layers = grid.cells.chunks((grid.rows * grid.columns).max(1));
    let figure = |(number, layer): (usize, &[String])| Figure::Grid {
        name: match grid.layers {
            1 => name.to_owned(),
            _ => format!("{name}, {}", t!("input.layer", number = number)),
        },
        cells: layer.chunks(grid.columns).map(<[String]>::to_vec).collect(),
        marks: marks.to_vec(),
        first: first as usize,
    };
    layers.enumerate().map(figure).collect()
}

/// The numbers whose range is that of the graph's nodes.
fn named_nodes(instance: &Instance, graph: &FieldKind) -> Vec<(String, i64)> {
    let plan = &instance.plan;
    let numbering = match graph {
        FieldKind::Table(table) => table.columns[0].numbering(),
        FieldKind::Grid(grid) => grid.axes[0].as_offset(),
        _ => None,
    };
    let named = plan.fields.iter().enumerate().filter_map(|(id, field)| {
        let is_node = plan.range(id)?.numbering() == Some(numbering?) && !plan.is_size(id);
        is_node.then_some((field.name.clone(), instance.number(&field.name)?))
    });
    named.collect()
}
