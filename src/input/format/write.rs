//! Writes an input as lines, or as the arguments of a function.

use crate::input::alphabet::Alphabet;
use crate::input::frame::{Data, Frame};
use crate::input::instance::Instance;
use crate::input::plan::{FieldKind, GridRules, Plan, SetsEnd};
use crate::value::{self, Type, Value};

const INTEGERS: Alphabet = Alphabet {
    runs: Vec::new(),
    numeric: true,
};

pub fn write(instance: &Instance) -> String {
    let plan = &instance.plan;
    if let Some(signature) = &plan.signature {
        let arguments = signature.params.iter().filter_map(|param| {
            let id = plan.find(&param.name)?;
            let (kind, frame) = (&plan.fields[id].kind, &instance.outer);
            Some(argument(kind, &frame[id], frame, &param.ty))
        });
        return value::to_lines(&arguments.collect::<Vec<_>>());
    }
    let mut text = String::new();
    section(plan, &instance.outer, false, &mut text);
    for set in &instance.sets {
        section(plan, set, true, &mut text);
    }
    if let Some(SetsEnd::Line(last)) = plan.repeat.as_ref().map(|repeat| &repeat.ending) {
        text = text + last + "\n";
    }
    text
}

/// Exactly `count` pieces, which may be empty.
fn pieces(values: &[i64], count: usize) -> impl Iterator<Item = &[i64]> {
    let length = values.len() / count.max(1);
    (0..count).map(move |index| &values[index * length..][..length])
}

/// The grid's size along each axis, and what stands between the cells of a row.
fn layout(grid: &GridRules, frame: &Frame) -> (Vec<usize>, &'static str) {
    let sizes = grid.axes.iter().map(|axis| axis.size(frame).unwrap_or(0));
    (sizes.collect(), if grid.spaced { " " } else { "" })
}

fn section(plan: &Plan, frame: &Frame, in_set: bool, text: &mut String) {
    let mut line = |line: String| text.extend([line.as_str(), "\n"]);
    let mut numbers = Vec::new();
    for id in plan.section(in_set) {
        let (field, data) = (&plan.fields[id], &frame[id]);
        match &field.kind {
            FieldKind::Number { hidden: true, .. } => {}
            FieldKind::Number { .. } => {
                numbers.extend(data.number());
                let next = plan.fields.get(id + 1);
                if next.is_none_or(|next| next.line != field.line) {
                    line(INTEGERS.spell(&std::mem::take(&mut numbers), " "));
                }
            }
            FieldKind::Table(table) if table.is_flat() => line(INTEGERS.spell(data.values(), " ")),
            FieldKind::Table(table) => data
                .values()
                .chunks(table.width())
                .for_each(|row| line(INTEGERS.spell(row, " "))),
            FieldKind::Words(words) => {
                for row in data.words().chunks(words.width()) {
                    let spelled = row
                        .iter()
                        .map(|word| words.alphabet.spell(word, words.between()));
                    line(Vec::from_iter(spelled).join(" "));
                }
            }
            FieldKind::Grid(grid) => {
                let (sizes, between) = layout(grid, frame);
                for row in pieces(data.values(), sizes.iter().rev().skip(1).product()) {
                    line(grid.alphabet.spell(row, between));
                }
            }
        }
    }
}

fn argument(kind: &FieldKind, data: &Data, frame: &Frame, ty: &Type) -> Value {
    match kind {
        FieldKind::Number { .. } => nested(&INTEGERS, &Vec::from_iter(data.number()), &[], ty, ""),
        FieldKind::Table(table) => {
            let rows =
                Vec::from_iter((!table.is_flat()).then(|| data.values().len() / table.width()));
            nested(&INTEGERS, data.values(), &rows, ty, "")
        }
        FieldKind::Words(words) => {
            let spelled = match ty.scalar() {
                Type::String => Type::String,
                item => Type::List(Box::new(item.clone())),
            };
            let word = |word: &Vec<i64>| nested(&words.alphabet, word, &[], &spelled, "");
            let list = |row: &[Vec<i64>]| Value::List(row.iter().map(word).collect());
            match (words.depth(), data.words()) {
                (0, [only]) => word(only),
                (2, all) => Value::List(all.chunks(words.width()).map(list).collect()),
                (_, all) => list(all),
            }
        }
        FieldKind::Grid(grid) => {
            let (sizes, between) = layout(grid, frame);
            nested(&grid.alphabet, data.values(), &sizes, ty, between)
        }
    }
}

/// Splits the values by `sizes` for as long as the type is a list, and singly after those.
fn nested(alphabet: &Alphabet, values: &[i64], sizes: &[usize], ty: &Type, between: &str) -> Value {
    let first = values.first().copied().unwrap_or(0);
    match ty {
        Type::List(item) => {
            let count = sizes.first().copied().unwrap_or(values.len());
            let inner = sizes.get(1..).unwrap_or_default();
            let list = |piece| nested(alphabet, piece, inner, item, between);
            Value::List(pieces(values, count).map(list).collect())
        }
        Type::String | Type::Char => Value::Text(alphabet.spell(values, between)),
        Type::Bool => Value::Bool(first != 0),
        Type::Int | Type::Long | Type::Float => Value::Int(first.into()),
    }
}
