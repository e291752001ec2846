//! A problem of which kote has only programs, example inputs and perhaps a page without samples.

use std::path::Path;

use super::beside::{self, Beside};
use super::cells::type_of;
use super::draft::Draft;
use super::recognise::read_path;
use super::{html, page};
use crate::error::{Error, Result};
use crate::harness::entry;
use crate::problem::Problem;
use crate::site::{Site, USUAL_FUNCTION};
use crate::syntax::Outline;
use crate::text;
use crate::value::{Param, Signature, Type, Value};
use crate::workspace::Code;
use crate::workspace::readme::page_of;

fn as_beside(code: &Code) -> Result<Beside> {
    let bytes = code.main.bytes(text::MAX_TEXT_BYTES)?.into_owned();
    Ok(Beside {
        name: text::file_name(&code.main.path),
        bytes,
    })
}

/// Whether a solution is written as a function, and so needs a signature.
pub fn is_function(code: &Code) -> Result<bool> {
    let source = as_beside(code)?;
    let site = source
        .family()
        .and_then(|family| entry::site_shown(family, &source.text()));
    Ok(matches!(site, Some(Site::Programmers | Site::LeetCode)))
}

/// The problem that `solution` solves, named after its file. It has no cases.
pub fn bare_problem(solution: &Path, function: Option<Signature>) -> Result<Problem> {
    let folder = beside::folder_of(solution);
    let readme = beside::readme_in(folder).and_then(|path| text::read_text(&path).ok());
    let page = readme.and_then(|source| Some((page_of(&source)?, source)));
    let stem = solution.file_stem().unwrap_or_default().to_string_lossy();
    let mut draft = match &page {
        Some(((site, Some(number)), _)) => Draft::on(*site, Some(&number.to_string()), &stem),
        _ => Draft::titled(&stem),
    };
    if let Some((_, source)) = &page {
        draft.add_statement(true, &page::markdown_of(&html::readme(source)?));
    }
    // The limits are not known, and a guess must not fail a solution that its site would accept.
    (draft.settings.time_limit, draft.settings.memory_limit) = (Some(5.0), Some(1024));
    draft.settings.function = function;
    draft.problem(folder)
}

/// The signature of the function, by what the programs declare or else by these calls of it.
/// Without a `result`, a return type that no program declares is a placeholder.
pub fn signature_of(
    programs: &[Code],
    calls: &[String],
    result: Option<&Value>,
) -> Result<Signature> {
    let sources = programs.iter().map(as_beside).collect::<Result<Vec<_>>>()?;
    let name = sources
        .iter()
        .find_map(entry_of)
        .unwrap_or_else(|| USUAL_FUNCTION.to_owned());
    let declared = beside::declared_in(&sources, &name);
    let unknown = || Error::new(t!("run.needs-problem")).help(t!("run.needs-problem-help"));
    let first = declared.first().ok_or_else(unknown)?;
    let calls = calls
        .iter()
        .map(|call| Value::parse_lines(call))
        .collect::<Result<Vec<_>>>()?;
    let param = |index: usize| {
        let name = first.params[index].name.clone();
        let values = Vec::from_iter(calls.iter().filter_map(|call| Some(&call.get(index)?.1)));
        let written = declared
            .iter()
            .find_map(|it| it.params.get(index)?.ty.clone());
        let ty = written.map_or_else(|| type_of(&name, &values)?.ok_or_else(unknown), Ok)?;
        Ok(Param { name, ty })
    };
    let seen = result
        .map(|it| type_of("return", &[it]))
        .transpose()?
        .flatten();
    let returns = declared
        .iter()
        .find_map(|it| it.returns.clone())
        .or(seen.map(widest));
    Ok(Signature {
        params: (0..first.params.len()).map(param).collect::<Result<_>>()?,
        returns: returns.unwrap_or(Type::List(Box::new(Type::Long))),
        name,
    })
}

/// `solution`, or else the first function that no other calls, as on LeetCode.
fn entry_of(source: &Beside) -> Option<String> {
    let text = source.text();
    let outline = Outline::of(source.family()?, &text);
    let names = || {
        outline
            .functions
            .iter()
            .filter(|it| !it.is_marked("private"))
            .map(|it| &it.name)
    };
    let is_uncalled = |name: &&String| !name.starts_with('_') && outline.uses(name).count() == 1;
    names()
        .find(|name| *name == USUAL_FUNCTION)
        .or_else(|| names().find(is_uncalled))
        .cloned()
}

/// The pairs that lie in the solution's own folder, or in its `test` or `tests`, as a problem.
pub fn pairs_beside(solution: &Path) -> Result<Option<Problem>> {
    let folder = beside::folder_of(solution);
    let is_input =
        |name: &str| pattern!(r"(?i)\.in(\.txt)?$|^input.*\.txt$|^tests?$").is_match(name);
    let mut entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let has_pairs = entries.any(|entry| is_input(&text::file_name(&entry.path())));
    has_pairs
        .then(|| read_path(folder)?.problem(folder))
        .transpose()
}

fn widest(ty: Type) -> Type {
    match ty {
        Type::Int => Type::Long,
        Type::List(item) => Type::List(Box::new(widest(*item))),
        other => other,
    }
}
