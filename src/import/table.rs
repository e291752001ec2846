//! Finds the example table of a Programmers page and tells its columns apart.

use super::draft::Draft;
use super::function::Examples;
use super::page::Block;
use crate::error::{Error, Result};

type Rows = Vec<Vec<String>>;

pub fn is_heading(line: &str) -> bool {
    pattern!(r"^[\[<#* ]*(입출력 ?예[시제]?|예제 ?입출력|예시)[\]>*: ]*$").is_match(line)
}

fn is_result(header: &str) -> bool {
    pattern!(r"(?i)^(results?|returns?|answer|output|return ?값|결과|정답|출력|반환 ?값)$")
        .is_match(header.trim())
}

pub fn read(draft: &mut Draft, blocks: &[Block], function: &str) -> Result<Option<Examples>> {
    let mut rows = find(blocks)?;
    for cell in rows.iter_mut().flatten() {
        *cell = cell.trim().to_owned();
    }
    if rows.first().is_some_and(|top| top == &["매개변수", "값"]) {
        rows = upright(&rows)?;
    }
    let Some((header, body)) = rows.split_first() else {
        return Ok(None);
    };
    let mut body: Rows = body.iter().filter(|row| *row != header).cloned().collect();
    let mut header = header.clone();
    if body.is_empty() {
        return Ok(None);
    }
    for column in (0..header.len()).rev() {
        if body.iter().all(|row| row.len() == header.len()) && is_aside(&header, &body, column) {
            draft.note(t!("import.column-left", name = header.remove(column)));
            body.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    let result = header.pop().unwrap_or_default();
    if !is_result(&result) {
        if header.is_empty() || header.iter().any(|name| is_result(name)) {
            return Err(ambiguous(t!("import.which-column")));
        }
        draft.note(t!("import.last-column", name = result));
    }
    // `도시이름(cities)`
    let name = |written: &String| match pattern!(r"\((\w+)\)$").captures(written) {
        Some(inner) => inner[1].to_owned(),
        None => written.clone(),
    };
    Ok(Some(Examples {
        function: function.to_owned(),
        names: header.iter().map(name).collect(),
        rows: body,
    }))
}

/// The rows of the tables under the heading, or else of the one table with a result column.
fn find(blocks: &[Block]) -> Result<Rows> {
    let rows_of = |block: &Block| match block {
        Block::Table(rows) => Some(rows.clone()),
        _ => None,
    };
    let has_result = |rows: &Rows| {
        let last_header = rows.first().and_then(|header| header.last());
        last_header.is_some_and(|header| is_result(header))
    };
    let headings = (0..blocks.len()).filter(|at| blocks[*at].line().is_some_and(is_heading));
    let under = |at: usize| -> Vec<Rows> {
        let is_written = |block: &&Block| block.line() != Some("");
        let below = blocks[at + 1..].iter().filter(is_written);
        below.map_while(rows_of).collect()
    };
    let mut groups: Vec<Vec<Rows>> = headings.map(under).filter(|g| !g.is_empty()).collect();
    if groups.len() > 1 {
        groups.retain(|tables| has_result(&tables[0]));
    }
    if groups.is_empty() {
        let tables = blocks.iter().filter_map(rows_of);
        groups.push(tables.filter(has_result).collect());
    }
    let tables = groups.concat();
    if tables.iter().any(|rows| rows.first() != tables[0].first()) {
        return Err(ambiguous(t!("import.which-table")));
    }
    Ok(tables.concat())
}

/// Turns tables with a row for each parameter, one table an example, the usual way.
fn upright(rows: &Rows) -> Result<Rows> {
    let mut turned = Rows::new();
    let examples = rows.split(|row| row == &rows[0]);
    for example in examples.filter(|rows| !rows.is_empty()) {
        let [names, values] = [0, 1].map(|at| {
            let cell = |row: &Vec<String>| row.get(at).cloned().unwrap_or_default();
            Vec::from_iter(example.iter().map(cell))
        });
        if turned.is_empty() {
            turned.push(names);
        } else if names != turned[0] {
            return Err(ambiguous(t!("import.which-table")));
        }
        turned.push(values);
    }
    Ok(turned)
}

/// Whether a column numbers or explains the examples.
fn is_aside(header: &[String], body: &Rows, column: usize) -> bool {
    let name = header[column].as_str();
    let counts = |(index, row): (usize, &Vec<String>)| {
        row[column].trim_start_matches(['예', '제', '#', ' ']) == (index + 1).to_string()
    };
    let numbers =
        column == 0 && header.len() > 2 && pattern!(r"(?i)^(|no\.?|#|예제?|번호)$").is_match(name);
    ["설명", "비고"].contains(&name) || (numbers && body.iter().enumerate().all(counts))
}

fn ambiguous(cause: String) -> Error {
    Error::new(cause).help(t!("import.by-hand"))
}
