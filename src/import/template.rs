//! The commented folder that `kote new` makes.

use super::beside::{Beside, declared_in};
use super::draft::{Draft, function_table};
use super::function::is_identifier;
use crate::error::{Error, Result};
use crate::messages::Locale;
use crate::text;
use crate::value::{Param, Signature, Type};

/// A problem with no cases yet: for standard input, or for the function `signature`.
pub fn new_problem(id: &str, signature: Option<&str>) -> Result<Draft> {
    let signature = signature.map(read_signature).transpose()?;
    let mut draft = Draft {
        id: id.to_owned(),
        ..Draft::default()
    };
    draft.settings.title = id.to_owned();
    let (cases, description, outline) = match &signature {
        Some(signature) => (
            t!("new.function-cases", id = id),
            signature.params.iter().filter_map(described).collect(),
            t!("new.function-statement", signature = signature),
        ),
        None => (
            t!("new.cases", id = id),
            "#N: 1..1000\n#numbers: list N of 1..100\n".to_owned(),
            t!("new.statement"),
        ),
    };
    let section = |comment: String, keys: &str| {
        let lines = comment.lines().map(|line| format!("# {line}\n"));
        String::from_iter(lines) + keys
    };
    let input = format!("#input = \"\"\"\n{description}#\"\"\"\n");
    let sections = [
        section(cases, &format!("title = {}\n", toml::Value::from(id))),
        section(t!("new.aliases"), "#aliases = [\"baekjoon/1000\"]\n"),
        section(t!("new.limits"), "time_limit = 2.0\nmemory_limit = 256\n"),
        section(
            t!("new.compare"),
            "#compare = \"unordered\"\n#float_tolerance = 1e-6\n",
        ),
        section(t!("new.input"), &input),
    ];
    let function = signature.as_ref().map(function_table).unwrap_or_default();
    let settings = sections.join("\n") + &function;
    draft.files.insert("problem.toml".into(), settings.into());
    draft.add_statement(Locale::current() == Locale::Ko, &outline);
    draft.settings.function = signature;
    Ok(draft)
}

/// A line of an input description to start from.
fn described(Param { name, ty }: &Param) -> Option<String> {
    let (n, m) = (format!("{name}_n"), format!("{name}_m"));
    let (sizes, form) = match (ty.scalar(), ty.depth()) {
        (Type::Int | Type::Long, 0) => (String::new(), "1..100".to_owned()),
        (Type::Bool, 0) => (String::new(), "0..1".to_owned()),
        (Type::Int | Type::Long, 1) => (n.clone(), format!("list {n} of 1..100")),
        (Type::String, 0) | (Type::Char, 1) => (n.clone(), format!("word {n} of a..z")),
        (Type::String, 1) => (n.clone(), format!("words {n} x 1..10 of a..z")),
        (Type::Int | Type::Long | Type::Bool | Type::Char | Type::String, 2) => {
            (format!("{n} {m}"), format!("grid {n} x {m} of 0 1"))
        }
        _ => return None,
    };
    Some(match sizes.is_empty() {
        true => format!("#{name}: {form}\n"),
        false => format!("#{sizes}: 1..100\n#{name}: {form}\n"),
    })
}

/// Reads `name(a: int, b: string[]) -> int`, or the line that a site's starter declares it in.
fn read_signature(written: &str) -> Result<Signature> {
    let unreadable = || {
        let cause = t!("new.bad-signature", signature = text::clip(written, 80));
        Error::new(cause).help(t!("new.bad-signature-help"))
    };
    let own_form = pattern!(r"^\s*(\w*)\s*\(([^()]*)\)\s*->(.*)$");
    let signature = match own_form.captures(written) {
        Some(parts) => {
            let param = |param: &str| {
                let (name, ty) = param.split_once(':').ok_or_else(unreadable)?;
                Ok(Param {
                    name: name.trim().to_owned(),
                    ty: ty.trim().parse()?,
                })
            };
            let params = parts[2].split(',').filter(|param| !param.trim().is_empty());
            let name = Some(&parts[1]).filter(|name| !name.is_empty());
            Signature {
                name: name.unwrap_or("solution").to_owned(),
                params: params.map(param).collect::<Result<_>>()?,
                returns: parts[3].trim().parse()?,
            }
        }
        None => from_starter(written).ok_or_else(unreadable)?,
    };
    let names: Vec<&String> = signature.params.iter().map(|param| &param.name).collect();
    if !(is_identifier(&signature.name) && names.iter().all(|name| is_identifier(name))) {
        return Err(unreadable());
    }
    match (1..names.len()).find(|at| names[..*at].contains(&names[*at])) {
        Some(at) => Err(Error::new(t!("problem.named-twice", name = names[at]))
            .help(t!("problem.named-twice-help"))),
        None => Ok(signature),
    }
}

fn from_starter(line: &str) -> Option<Signature> {
    let name = pattern!(r"(\w+)\s*\(").captures(line)?[1].to_owned();
    let head = line.trim_end().trim_end_matches(['{', ';']);
    let sources = [
        ("a.java", format!("class Solution {{\n{head} {{\n}}\n}}")),
        ("a.cpp", format!("{head} {{\n}}")),
        ("a.kt", format!("class Solution {{\n{head} {{\n}}\n}}")),
        ("a.cs", format!("class Solution {{\n{head} {{\n}}\n}}")),
        ("a.go", format!("{head} {{\n}}")),
    ];
    let sources = sources.map(|(name, text)| Beside {
        name: name.to_owned(),
        bytes: text.into(),
    });
    declared_in(&sources, &name)
        .into_iter()
        .find_map(|declared| {
            let params = declared.params.into_iter().map(|param| {
                Some(Param {
                    name: param.name,
                    ty: param.ty?,
                })
            });
            Some(Signature {
                name: name.clone(),
                params: params.collect::<Option<_>>()?,
                returns: declared.returns?,
            })
        })
}
