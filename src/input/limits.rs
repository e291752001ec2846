//! Refuses sizes that would take long to work through, though little or nothing is written for them.

use super::frame::{Frame, MAX_VALUES};
use super::plan::{FieldKind, Plan};
use crate::error::{Error, Result};
use crate::text;

/// The most rows, layers, words or sets with nothing in them that one line may describe.
const MAX_EMPTY: usize = 1 << 20;

pub fn check_values(count: usize) -> Result<()> {
    if count <= MAX_VALUES {
        return Ok(());
    }
    let limit = text::grouped(MAX_VALUES as u64);
    Err(Error::new(t!("input.too-many-values", limit = limit)).help(t!("input.smaller-help")))
}

fn check_empty(count: usize) -> Result<()> {
    if count <= MAX_EMPTY {
        return Ok(());
    }
    let limit = text::grouped(MAX_EMPTY as u64);
    Err(Error::new(t!("input.too-many-empty", limit = limit)).help(t!("input.smaller-help")))
}

/// How many empty rows, layers or words the field has. A size that is not known counts as 1.
pub fn empty_parts(kind: &FieldKind, frame: &Frame) -> usize {
    let mut parts: usize = match kind {
        FieldKind::Words(words) => words.width(),
        _ => 1,
    };
    for length in kind.lengths() {
        match length.size(frame).unwrap_or(1) {
            0 => return parts,
            size => parts = parts.saturating_mul(size),
        }
    }
    0
}

/// A field with nothing in it has no text to keep its other sizes in proportion.
pub fn check_field(kind: &FieldKind, frame: &Frame) -> Result<()> {
    let parts = empty_parts(kind, frame);
    check_empty(parts)?;
    match kind {
        FieldKind::Grid(grid) if parts > 0 => {
            let sizes = grid.axes.iter().filter_map(|axis| axis.size(frame));
            check_values(sizes.fold(1, |all, size| size.max(1).saturating_mul(all)))
        }
        _ => Ok(()),
    }
}

/// Whether the values outside the sets already show that no set holds anything.
pub fn are_sets_empty(plan: &Plan, outer: &Frame) -> bool {
    plan.section(true).all(|id| match &plan.fields[id].kind {
        FieldKind::Number { hidden, .. } => *hidden,
        kind => empty_parts(kind, outer) > 0,
    })
}

/// Each set has a place for every field.
pub fn check_sets(plan: &Plan, count: usize, are_empty: bool) -> Result<()> {
    check_empty(if are_empty { count } else { 0 })?;
    check_values(count.saturating_mul(plan.fields.len()))
}
