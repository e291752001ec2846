//! The indented lines under an item.

use super::cursor::{Cursor, suggest};
use super::items::coordinates;
use crate::error::{Error, Result};
use crate::input::alphabet::Alphabet;
use crate::input::expr::{Expr, Range, Relation};
use crate::input::plan::{Count, FieldKind, Form, GridRules, Path, PathEnd, Table, WordRules};
use crate::text;

pub fn rule(cursor: &mut Cursor, kind: &mut FieldKind) -> Result<()> {
    let written = text::visible(cursor.rest());
    let known = known_rules(kind);
    let Some(rule) = known.iter().copied().find(|rule| cursor.take(rule)) else {
        let word = written.split_whitespace().next().unwrap_or_default();
        let cause = t!("input.unknown-rule", rule = word, known = known.join(", "));
        return Err(suggest(Error::new(cause), word, known.iter().copied()));
    };
    match kind {
        FieldKind::Table(table) if rule == "sum" => {
            table.sum = Some((amount(cursor, i64::MIN)?, written));
            Ok(())
        }
        FieldKind::Table(table) => table_rule(cursor, table, rule),
        FieldKind::Grid(grid) => grid_rule(cursor, grid, rule, written),
        FieldKind::Words(words) => word_rule(cursor, words, rule),
        FieldKind::Number { .. } => Ok(()),
    }
}

fn known_rules(kind: &FieldKind) -> &'static [&'static str] {
    match kind {
        FieldKind::Number { .. } => &[],
        FieldKind::Words(words) if !words.templates.is_empty() => &[
            "distinct keys",
            "distinct",
            "sorted",
            "ascending",
            "different",
            "once",
        ],
        FieldKind::Words(words) if words.alphabet.numeric => &[
            "distinct",
            "sorted",
            "ascending",
            "different",
            "first",
            "triangle",
        ],
        FieldKind::Words(_) => &["distinct", "sorted", "ascending", "different", "first"],
        FieldKind::Grid(grid) if grid.matrix.is_some() => &["symmetric", "diagonal"],
        FieldKind::Grid(_) => &[
            "count", "at", "border", "path", "open", "wall", "start", "goal",
        ],
        FieldKind::Table(table) => match table.form {
            Form::List => &["distinct", "sorted", "first", "sum"],
            Form::Rows => &["distinct", "sorted"],
            Form::Cells(_) => &["distinct", "column first", "from 1"],
            Form::Edges(_) => &[
                "directed",
                "multi",
                "loops",
                "connected",
                "acyclic",
                "forest",
                "rooted",
                "ascending",
                "weight",
            ],
        },
    }
}

fn table_rule(cursor: &mut Cursor, table: &mut Table, rule: &str) -> Result<()> {
    match (&mut table.form, rule) {
        (Form::Edges(rules), "directed") => rules.directed = true,
        (Form::Edges(rules), "multi") => rules.multi = true,
        (Form::Edges(rules), "loops") => rules.loops = true,
        (Form::Edges(rules), "connected") => rules.connected = true,
        (Form::Edges(rules), "acyclic") => (rules.directed, rules.acyclic) = (true, true),
        (Form::Edges(rules), "forest") => rules.forest = true,
        (Form::Edges(rules), "rooted") => {
            (rules.directed, rules.forest, rules.rooted) = (true, true, true)
        }
        (Form::Edges(rules), "ascending") => rules.ascending = true,
        (Form::Edges(_), _) => {
            table.columns.truncate(2);
            table.columns.push(cursor.range()?);
        }
        (_, "first") => table.first = Some(cursor.length()?),
        (_, "distinct") => table.distinct = true,
        (Form::Cells(cells), _) => {
            cells.column_first |= rule == "column first";
            cells.first |= i64::from(rule == "from 1");
            table.columns = coordinates(cells);
        }
        _ => table.sorted = true,
    }
    Ok(())
}

fn word_rule(cursor: &mut Cursor, words: &mut WordRules, rule: &str) -> Result<()> {
    match rule {
        "distinct keys" => words.distinct_keys = true,
        "distinct" => words.distinct = true,
        "sorted" => words.sorted = true,
        "ascending" => words.ascending = true,
        "different" => words.different = true,
        "once" => words.once = true,
        "triangle" => words.triangle = true,
        _ => {
            let tokens = cursor.tokens();
            words.first = Some(cursor.alphabet(&tokens, words.alphabet.numeric)?);
        }
    }
    Ok(())
}

fn grid_rule(cursor: &mut Cursor, grid: &mut GridRules, rule: &str, text: String) -> Result<()> {
    match rule {
        "count" => grid.counts.push(count(cursor, grid, text)?),
        "at" => {
            let place = position(cursor, grid)?;
            cursor.need("is")?;
            grid.fixed.push((place, cell(cursor, grid)?));
        }
        "path" => {
            let ends = [place(cursor, grid, "from")?, place(cursor, grid, "to")?];
            cursor.need("through")?;
            let through = rest_of_cells(cursor, grid)?;
            grid.paths.push(Path {
                ends,
                through,
                text,
            });
        }
        "border" => grid.border = Some(cell(cursor, grid)?),
        "open" => grid.open = rest_of_cells(cursor, grid)?,
        "wall" => grid.wall = rest_of_cells(cursor, grid)?,
        "start" => grid.ends[0] = Some(cell(cursor, grid)?),
        "goal" => grid.ends[1] = Some(cell(cursor, grid)?),
        "symmetric" => grid.matrix.get_or_insert_default().symmetric = true,
        _ => {
            let diagonal = Some(cell(cursor, grid)?);
            grid.matrix.get_or_insert_default().diagonal = diagonal;
        }
    }
    Ok(())
}

fn count(cursor: &mut Cursor, grid: &GridRules, text: String) -> Result<Count> {
    let mut tokens = Vec::from_iter(cursor.token());
    while !(cursor.rest().starts_with(['=', '<', '>', '!']) || cursor.rest().starts_with("in ")) {
        let token = cursor.token();
        tokens.push(token.ok_or_else(|| cursor.expected("= <= >= in"))?);
    }
    let cells = cells(cursor, grid, &tokens)?;
    let range = amount(cursor, 0)?;
    Ok(Count { cells, range, text })
}

/// `in 1..3` or `<= N`.
fn amount(cursor: &mut Cursor, least: i64) -> Result<Range> {
    if cursor.take("in") {
        return cursor.range();
    }
    let unequal = cursor.expected("= <= >= in");
    let (relation, bound) = (cursor.relation()?, cursor.expr()?);
    let (none, any) = (Expr::Constant(least), Expr::Constant(i64::MAX));
    let (low, high) = match relation {
        Relation::Equal => (bound.clone(), bound),
        Relation::Less => (none, bound.plus(-1)),
        Relation::AtMost => (none, bound),
        Relation::Greater => (bound.plus(1), any),
        Relation::AtLeast => (bound, any),
        Relation::Unequal => return Err(unequal),
    };
    Ok(Range::new(low, high))
}

fn cells(cursor: &Cursor, grid: &GridRules, tokens: &[&str]) -> Result<Alphabet> {
    let all = &grid.alphabet;
    let stranger = |cell: &str| {
        let cell = text::visible(cell);
        Error::new(t!("input.not-a-cell", cell = cell, known = all))
    };
    let cells = match cursor.alphabet(tokens, all.numeric) {
        Err(_) if !tokens.is_empty() => return Err(stranger(&tokens.join(" "))),
        read => read?,
    };
    let mut ends = cells.runs.iter().flat_map(|(first, last)| [*first, *last]);
    match ends.find(|code| !all.contains(*code)) {
        Some(code) => Err(stranger(&all.text(code))),
        None => Ok(cells),
    }
}

fn rest_of_cells(cursor: &mut Cursor, grid: &GridRules) -> Result<Alphabet> {
    let tokens = cursor.tokens();
    cells(cursor, grid, &tokens)
}

fn cell(cursor: &mut Cursor, grid: &GridRules) -> Result<i64> {
    let token = Vec::from_iter(cursor.token());
    Ok(cells(cursor, grid, &token)?.nth(0))
}

fn position(cursor: &mut Cursor, grid: &GridRules) -> Result<Vec<Expr>> {
    let mut coordinates = Vec::new();
    for sign in ["(", ",", ","].into_iter().take(grid.axes.len()) {
        cursor.need(sign)?;
        coordinates.push(cursor.expr()?);
    }
    cursor.need(")").map(|()| coordinates)
}

fn place(cursor: &mut Cursor, grid: &GridRules, word: &str) -> Result<PathEnd> {
    cursor.need(word)?;
    match cursor.rest().starts_with('(') {
        true => position(cursor, grid).map(PathEnd::At),
        false => cell(cursor, grid).map(PathEnd::Cell),
    }
}
