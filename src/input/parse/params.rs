//! Ties fields to the parameters of a function, and checks that each can be written.

use super::cursor::suggest;
use crate::error::{Error, Result};
use crate::input::alphabet::Alphabet;
use crate::input::expr::Range;
use crate::input::plan::{Field, FieldKind, GridRules, Plan};
use crate::value::Type;

pub fn bind(plan: &mut Plan) -> Result<()> {
    let Some(signature) = &plan.signature else {
        return plan.fields.iter().try_for_each(fits_lines);
    };
    let names = || signature.params.iter().map(|param| param.name.as_str());
    for Field { name, line, kind } in &mut plan.fields {
        let param = signature.params.iter().find(|param| param.name == *name);
        match (param, kind) {
            (None, FieldKind::Number { hidden, .. }) => *hidden = true,
            (None, _) => {
                let cause = t!("input.not-a-parameter", name = name, signature = signature);
                return Err(suggest(Error::new(cause), name, names()).at_line(*line));
            }
            (Some(param), kind) => {
                if !fit_type(kind, &param.ty) {
                    let cause = t!("input.wrong-type", name = name, kind = param.ty);
                    return Err(Error::new(cause).at_line(*line));
                }
            }
        }
    }
    match names().find(|name| plan.find(name).is_none()) {
        Some(name) => Err(Error::new(t!("input.parameter-missing", name = name))),
        None => Ok(()),
    }
}

fn fits_lines(field: &Field) -> Result<()> {
    match &field.kind {
        FieldKind::Grid(grid) if !grid.spaced && !has_narrow_cells(grid) => {
            Err(Error::new(t!("input.needs-spaces", name = field.name)).at_line(field.line))
        }
        _ => Ok(()),
    }
}

fn has_narrow_cells(grid: &GridRules) -> bool {
    !grid.alphabet.numeric || within(&grid.alphabet, (0, 9))
}

fn within(alphabet: &Alphabet, (low, high): (i64, i64)) -> bool {
    (alphabet.runs.iter()).all(|(first, last)| low <= *first && *last <= high)
}

/// Whether the type can hold the field. Its ranges are narrowed to what the type can hold.
fn fit_type(kind: &mut FieldKind, ty: &Type) -> bool {
    let limits = match ty.scalar() {
        Type::Int => Some((i32::MIN.into(), i32::MAX.into())),
        Type::Long => Some((i64::MIN, i64::MAX)),
        Type::Bool => Some((0, 1)),
        Type::Float | Type::Char | Type::String | Type::List(_) => None,
    };
    let narrow = |range: &mut Range| limits.map(|limits| range.limits = limits).is_some();
    let depth = ty.depth();
    match (kind, ty.scalar()) {
        (FieldKind::Number { range, hidden }, _) => {
            *hidden = false;
            depth == 0 && narrow(range)
        }
        (FieldKind::Table(table), _) => {
            depth == 2 - usize::from(table.is_flat()) && table.columns.iter_mut().all(narrow)
        }
        (FieldKind::Words(words), _) if words.alphabet.numeric => {
            depth == 2 && limits.is_some_and(|limits| within(&words.alphabet, limits))
        }
        (FieldKind::Words(words), Type::String) => depth == words.depth(),
        (FieldKind::Words(words), Type::Char) => depth == 1 + words.depth(),
        (FieldKind::Words(_), _) => false,
        (FieldKind::Grid(grid), Type::String) if depth + 1 == grid.axes.len() => {
            grid.spaced &= grid.matrix.is_none() || !has_narrow_cells(grid);
            grid.spaced || has_narrow_cells(grid)
        }
        (FieldKind::Grid(grid), _) if depth != grid.axes.len() => false,
        (FieldKind::Grid(_), Type::String) => true,
        (FieldKind::Grid(grid), Type::Char) => has_narrow_cells(grid),
        (FieldKind::Grid(grid), _) => {
            grid.alphabet.numeric && limits.is_some_and(|limits| within(&grid.alphabet, limits))
        }
    }
}
