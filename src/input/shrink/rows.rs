//! What a cut does to a table: rows go, and the positions in the others are renumbered.

use std::collections::{HashMap, HashSet, VecDeque};

use super::cut::{Cut, lost, moved};
use crate::input::expr::Expr;
use crate::input::frame::Frame;
use crate::input::plan::{Form, Plan, Table};

pub fn cut(
    cut: &Cut,
    plan: &Plan,
    table: &Table,
    values: &[i64],
    before: &Frame,
    after: &mut Frame,
) -> Option<Vec<i64>> {
    let mut rows: Vec<Vec<i64>> = values.chunks(table.width()).map(<[i64]>::to_vec).collect();
    let rules = table.edges();
    // The columns that hold positions along the size, each with its first number and lost run.
    let without_weight = if rules.is_some() { 2 } else { table.width() };
    let columns = table.columns[..without_weight].iter().enumerate();
    let positions = columns.filter_map(|(column, range)| {
        let (_, first) = range.numbering().filter(|(size, _)| *size == cut.size)?;
        let across =
            matches!(&table.form, Form::Cells(cells) if cells.column_first == (column == 0));
        Some((column, first, if across { &cut.across } else { &cut.run }))
    });
    let positions: Vec<_> = positions.collect();
    let renames_nodes = rules.is_some() && !positions.is_empty();
    // A permutation gets shorter by losing values, as a tree does by losing nodes.
    let is_permutation = table.distinct
        && table.width() == 1
        && !positions.is_empty()
        && table.count == Expr::Number(cut.size);
    if !(renames_nodes || is_permutation) {
        rows.drain(lost(&cut.run, &table.count, before, after)?);
    }
    if positions.is_empty() {
        return Some(rows.concat());
    }

    let touches = |row: &Vec<i64>| {
        positions
            .iter()
            .any(|(column, first, lost)| lost.contains(&((row[*column] - first) as usize)))
    };
    let fewest = match table.count {
        Expr::Number(id) if id != cut.size => plan.range(id)?.low.size(after),
        _ => None,
    };
    let left = rows.iter().filter(|row| !touches(row)).count();
    let must_merge =
        fewest.is_none_or(|fewest| left < fewest) || rules.is_some_and(|rules| rules.connected);
    if !(cut.merge || must_merge) {
        rows.retain(|row| !touches(row));
    }

    let heirs = renames_nodes.then(|| heirs(cut, table, values));
    let heirs = heirs.unwrap_or_default();
    let mut seen = HashSet::new();
    rows.retain_mut(|row| {
        let was_touched = touches(row);
        for (column, first, lost) in &positions {
            let position = (row[*column] - first) as usize;
            row[*column] = first + moved(*heirs.get(&position).unwrap_or(&position), lost) as i64;
        }
        let Some(rules) = rules else {
            return !table.distinct || seen.insert(row.clone());
        };
        if rules.ascending {
            row[..2].sort_unstable();
        }
        let (from, to) = rules.key(row[0], row[1]);
        !(was_touched && from == to) && (rules.multi || seen.insert(vec![from, to]))
    });
    if fewest.is_some() {
        table.count.solve(after, rows.len())?;
    }
    Some(rows.concat())
}

/// For each lost node that has one, the nearest node that stays.
fn heirs(cut: &Cut, table: &Table, values: &[i64]) -> HashMap<usize, usize> {
    let first = table.columns[0].numbering().map_or(0, |(_, first)| first);
    let (mut lost_neighbours, mut queue) = (HashMap::<usize, Vec<usize>>::new(), VecDeque::new());
    for row in values.chunks(table.width()) {
        let ends = [row[0], row[1]].map(|node| (node - first) as usize);
        for [from, to] in [ends, [ends[1], ends[0]]] {
            match (cut.run.contains(&from), cut.run.contains(&to)) {
                (true, true) => lost_neighbours.entry(from).or_default().push(to),
                (false, true) => queue.push_back((to, from)),
                (_, false) => {}
            }
        }
    }
    let mut heirs = HashMap::new();
    while let Some((node, heir)) = queue.pop_front() {
        heirs.entry(node).or_insert(heir);
        let onward = lost_neighbours.remove(&node).unwrap_or_default();
        queue.extend(onward.into_iter().map(|next| (next, heir)));
    }
    heirs
}

/// The node that takes the place of a lost one, such as the start.
pub fn heir(cut: &Cut, plan: &Plan, before: &Frame, position: usize) -> Option<usize> {
    plan.kinds().zip(before).find_map(|(kind, data)| {
        let table = kind.table().filter(|table| table.edges().is_some())?;
        let (size, _) = table.columns[0].numbering()?;
        (size == cut.size && cut.run.contains(&position)).then_some(())?;
        heirs(cut, table, data.values()).remove(&position)
    })
}
