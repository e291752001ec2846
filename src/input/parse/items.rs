//! What follows a name: a list, rows, cells, edges, words or a grid.

use super::cursor::Cursor;
use super::template;
use crate::error::{Error, Result};
use crate::input::alphabet::Alphabet;
use crate::input::expr::{Expr, Operator, Range};
use crate::input::plan::{
    CellRules, EdgeRules, FieldKind, Form, GridRules, Matrix, Plan, Table, WordRules,
};

/// `None` if no such item is next, which leaves a range.
pub fn item(cursor: &mut Cursor, plan: &Plan) -> Result<Option<FieldKind>> {
    if let Some(single) = cursor.one_of(&[("text ", true), ("texts ", false)]) {
        return texts(cursor, plan, single).map(Some);
    }
    type ItemReader = fn(&mut Cursor) -> Result<FieldKind>;
    let readers: [(&str, ItemReader); 14] = [
        ("list ", list),
        ("lists ", lists),
        ("permutation of ", permutation),
        ("rows ", rows),
        ("cell ", |cursor| cells(cursor, true)),
        ("cells ", |cursor| cells(cursor, false)),
        ("edges ", |cursor| edges(cursor, false)),
        ("tree ", |cursor| edges(cursor, true)),
        ("word ", |cursor| words(cursor, true)),
        ("words ", |cursor| words(cursor, false)),
        ("grid ", |cursor| grid(cursor, false)),
        ("spaced grid ", |cursor| grid(cursor, true)),
        ("matrix ", |cursor| matrix(cursor, true)),
        ("compact matrix ", |cursor| matrix(cursor, false)),
    ];
    let reader = cursor.one_of(&readers);
    reader.map(|read| read(cursor)).transpose()
}

fn table(count: Expr, columns: Vec<Range>, form: Form) -> FieldKind {
    FieldKind::Table(Table {
        count,
        columns,
        form,
        distinct: false,
        sorted: false,
        first: None,
        sum: None,
    })
}

fn list(cursor: &mut Cursor) -> Result<FieldKind> {
    let count = cursor.size("size")?;
    cursor.need("of")?;
    Ok(table(count, vec![cursor.range()?], Form::List))
}

fn permutation(cursor: &mut Cursor) -> Result<FieldKind> {
    let values = cursor.range()?;
    let count = match values.numbering() {
        Some((size, _)) => Expr::Number(size),
        None => (values
            .high
            .clone()
            .join(Operator::Subtract, values.low.clone()))
        .plus(1),
    };
    let mut kind = table(count, vec![values], Form::List);
    if let FieldKind::Table(table) = &mut kind {
        table.distinct = true;
    }
    Ok(kind)
}

fn lists(cursor: &mut Cursor) -> Result<FieldKind> {
    let count = Some(cursor.size("size")?);
    cursor.need("x")?;
    let length = cursor.length()?;
    cursor.need("of")?;
    let tokens = cursor.tokens();
    let numbers = cursor.alphabet(&tokens, true)?;
    Ok(FieldKind::Words(WordRules::new(count, length, numbers)))
}

fn texts(cursor: &mut Cursor, plan: &Plan, single: bool) -> Result<FieldKind> {
    let mut count = None;
    if !single {
        count = Some(cursor.size("size")?);
        cursor.need("of")?;
    }
    let too_many = cursor.expected(&t!("input.one-template"));
    let templates = template::columns(cursor, plan)?;
    if templates.len() > 1 && (single || plan.signature.is_none()) {
        return Err(too_many);
    }
    let any_length = Range::new(Expr::Constant(1), Expr::Constant(i64::MAX));
    Ok(FieldKind::Words(WordRules {
        per_row: Some(templates.len()).filter(|width| *width > 1),
        templates,
        ..WordRules::new(count, any_length, Alphabet::ANY)
    }))
}

fn rows(cursor: &mut Cursor) -> Result<FieldKind> {
    let count = cursor.size("size")?;
    cursor.need("of")?;
    let mut columns = Vec::new();
    while columns.is_empty() || cursor.take(",") {
        let (names, range) = (cursor.names()?, cursor.range()?);
        columns.extend(names.iter().map(|_| range.clone()));
        cursor.columns.extend(names);
    }
    Ok(table(count, columns, Form::Rows))
}

fn cells(cursor: &mut Cursor, single: bool) -> Result<FieldKind> {
    let count = match single {
        true => Expr::Constant(1),
        false => cursor.size("size")?,
    };
    cursor.need("in")?;
    let rows = cursor.expr()?;
    cursor.need("x")?;
    let cells = CellRules {
        rows,
        columns: cursor.expr()?,
        single,
        column_first: false,
        first: 0,
    };
    Ok(table(count, coordinates(&cells), Form::Cells(cells)))
}

/// The ranges of a cell's two numbers, in the order that they are written.
pub fn coordinates(cells: &CellRules) -> Vec<Range> {
    let first = cells.first;
    let along = |size: &Expr| Range::new(Expr::Constant(first), size.clone().plus(first - 1));
    let mut ranges = vec![along(&cells.rows), along(&cells.columns)];
    if cells.column_first {
        ranges.reverse();
    }
    ranges
}

fn edges(cursor: &mut Cursor, tree: bool) -> Result<FieldKind> {
    let count = if tree {
        None
    } else {
        Some(cursor.size("size")?)
    };
    cursor.need("on")?;
    let nodes = cursor.range()?;
    let (low, high) = (nodes.low.clone(), nodes.high.clone());
    let count = count.unwrap_or_else(|| high.join(Operator::Subtract, low));
    let rules = EdgeRules {
        connected: tree,
        forest: tree,
        ..EdgeRules::default()
    };
    Ok(table(count, vec![nodes.clone(), nodes], Form::Edges(rules)))
}

fn words(cursor: &mut Cursor, single: bool) -> Result<FieldKind> {
    let mut count = None;
    if !single {
        count = Some(cursor.size("size")?);
        cursor.need("x")?;
    }
    let not_constant = cursor.expected("1..100");
    let (mut shortest, mut per_row) = (cursor.expr()?, None);
    if !single && cursor.take("x") {
        let width = shortest.size(&[]).filter(|width| (1..=100).contains(width));
        per_row = Some(width.ok_or(not_constant)?);
        shortest = cursor.expr()?;
    }
    let length = match cursor.take("..") {
        true => cursor.range_from(shortest)?,
        false => Range::new(shortest.clone(), shortest),
    };
    cursor.need("of")?;
    let tokens = cursor.tokens();
    let alphabet = cursor.alphabet(&tokens, false)?;
    Ok(FieldKind::Words(WordRules {
        per_row,
        ..WordRules::new(count, length, alphabet)
    }))
}

fn grid(cursor: &mut Cursor, spaced: bool) -> Result<FieldKind> {
    let has_layers = cursor
        .rest()
        .split(" of ")
        .next()
        .is_some_and(|it| it.matches(" x ").count() > 1);
    let mut axes = vec![cursor.size(if has_layers { "layers" } else { "rows" })?];
    cursor.need("x")?;
    axes.push(cursor.size(if has_layers { "rows" } else { "columns" })?);
    if cursor.take("x") {
        axes.push(cursor.size("columns")?);
    }
    grid_of(cursor, axes, spaced).map(FieldKind::Grid)
}

fn matrix(cursor: &mut Cursor, spaced: bool) -> Result<FieldKind> {
    let nodes = cursor.size("size")?;
    let mut grid = grid_of(cursor, vec![nodes.clone(), nodes], spaced)?;
    grid.matrix = Some(Matrix::default());
    Ok(FieldKind::Grid(grid))
}

fn grid_of(cursor: &mut Cursor, axes: Vec<Expr>, spaced: bool) -> Result<GridRules> {
    cursor.need("of")?;
    let tokens = cursor.tokens();
    let alphabet = (cursor.alphabet(&tokens, true)).or_else(|_| cursor.alphabet(&tokens, false))?;
    let only = |run| Alphabet::of(vec![run], alphabet.numeric);
    let (open, wall) = match alphabet.runs[..] {
        [open, wall, ..] => (open, wall),
        [(first, last)] if last - first > 3 => ((first, first), (last, last)),
        [(first, last)] => ((first, first), (last.min(first + 1), last.min(first + 1))),
        [] => return Err(Error::new(t!("input.nothing"))),
    };
    Ok(GridRules {
        axes,
        spaced,
        open: only(open),
        wall: only(wall),
        alphabet,
        ends: [None; 2],
        counts: Vec::new(),
        fixed: Vec::new(),
        border: None,
        paths: Vec::new(),
        matrix: None,
    })
}
