//! The rules of an edge list.

use super::{Checked, known, repeated};
use crate::input::frame::Frame;
use crate::input::groups::Groups;
use crate::input::limits;
use crate::input::plan::{EdgeRules, Table};

/// The nodes are in range already.
pub fn check(table: &Table, rules: EdgeRules, values: &[i64], frame: &Frame) -> Checked {
    let rows = || values.chunks_exact(table.width());
    let written = || rows().map(|row| (row[0], row[1]));
    for (row, (from, to)) in written().enumerate() {
        if from == to && !rules.allows_loops() {
            return Err((row, t!("input.loop", node = from)));
        }
        if rules.ascending && from > to {
            return Err((row, t!("input.descending", from = from, to = to)));
        }
    }
    if !rules.multi
        && let Some((row, earlier)) = repeated(written().map(|(from, to)| rules.key(from, to)))
    {
        let cause = t!("input.repeated-edge", item = row + 1, earlier = earlier + 1);
        return Err((row, cause));
    }
    if !(rules.forest || rules.connected || rules.acyclic) {
        return Ok(());
    }

    let (first, _) = known(table.columns[0].bounds(frame))?;
    let nodes = known(table.columns[0].count(frame))?;
    limits::check_values(nodes).map_err(|error| (0, error.cause))?;
    let name = |node: usize| node as i64 + first;
    let edges = written().map(|(from, to)| ((from - first) as usize, (to - first) as usize));
    let edges: Vec<(usize, usize)> = edges.collect();
    let mut groups = Groups::new(nodes);
    let mut parents = vec![0_usize; nodes];
    for (row, &(from, to)) in edges.iter().enumerate() {
        parents[to] += 1;
        if rules.forest && rules.directed && parents[to] > 1 {
            return Err((row, t!("input.two-parents", node = name(to))));
        }
        if rules.rooted && to == 0 {
            return Err((row, t!("input.root", node = first)));
        }
        if !groups.join(from, to) && rules.forest {
            let cause = t!("input.closes-cycle", from = name(from), to = name(to));
            return Err((row, cause));
        }
    }
    if rules.connected
        && let Some(apart) = (1..nodes).find(|node| !groups.together(0, *node))
    {
        return Err((0, t!("input.apart", first = first, node = name(apart))));
    }
    match rules.acyclic && has_cycle(&edges, parents) {
        true => Err((0, t!("input.cycle"))),
        false => Ok(()),
    }
}

/// Takes away nodes that nothing points at; a cycle is what stays.
fn has_cycle(edges: &[(usize, usize)], mut parents: Vec<usize>) -> bool {
    let mut children = vec![Vec::new(); parents.len()];
    for &(from, to) in edges {
        children[from].push(to);
    }
    let mut free = Vec::from_iter((0..parents.len()).filter(|node| parents[*node] == 0));
    while let Some(node) = free.pop() {
        for &child in &children[node] {
            parents[child] -= 1;
            if parents[child] == 0 {
                free.push(child);
            }
        }
    }
    parents.iter().any(|count| *count > 0)
}
