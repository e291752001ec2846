//! The wrong one of two variables, and a variable whose type is too narrow.

use super::dialect::{Place, Role, Sort};
use super::reading::Reading;
use super::symbols::Variable;
use super::{Edit, Id, Slip};

pub fn edits(code: &Reading) -> Vec<Edit> {
    let mut edits = Vec::new();
    for id in code.editable().filter(|id| code.is(*id, Role::Name)) {
        match code.variable(id) {
            Some(variable)
                if variable.definition != id || code.is_written(id) && !code.dialect.has_braces =>
            {
                edits.extend(others(code, id, variable));
            }
            Some(_) => {}
            None => edits.extend(other_members(code, id)),
        }
    }
    for statement in code.statements() {
        edits.extend(in_several_places(code, statement));
    }
    edits.extend(for_unknown_names(code));
    edits
}

fn are_interchangeable(code: &Reading, one: &Variable, other: &Variable) -> bool {
    let is_number = |it: &Variable| it.sort == Some(Sort::Number);
    let is_strict = code.dialect.is_strict;
    let is_alike = match (one.sort, other.sort) {
        (Some(_), Some(_)) if code.dialect.is_typed => {
            one.ty == other.ty
                || is_number(one)
                    && is_number(other)
                    && (!is_strict || other.ty.as_deref() == Some("int"))
        }
        (Some(a), Some(b)) => a == b,
        (Some(sort), None) | (None, Some(sort)) if code.dialect.is_typed => {
            sort == Sort::Number && !is_strict
        }
        _ => true,
    };
    one.name != other.name && is_alike
}

/// From 0 for two that are easily confused, such as `n` and `m` or `nx` and `x`, to 2.5.
fn distance(code: &Reading, one: &Variable, other: &Variable) -> f32 {
    let (a, b) = (one.name.to_lowercase(), other.name.to_lowercase());
    let looks_alike = a.len() + b.len() == 2
        || a.len().min(b.len()) > 1 && strsim::sorensen_dice(&a, &b) > 0.4
        || strsim::levenshtein(&a, &b) == 1;
    let is_twin = code
        .line(one.definition)
        .abs_diff(code.line(other.definition))
        <= 1;
    let is_unused = other.uses.is_empty();
    let penalties = [
        (!looks_alike, 0.7),
        (!is_twin, 0.7),
        (one.ty != other.ty, 0.5),
        (!is_unused, 0.6),
    ];
    penalties
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, it)| it)
        .sum()
}

fn others(code: &Reading, id: Id, variable: &Variable) -> Vec<Edit> {
    // A slip seldom leaves the right variable unused, so its mending seldom leaves one so.
    let base = if variable.uses == [id] { 2.4 } else { 1.4 };
    // Nobody means to compare a variable with itself, or to take it from itself.
    let parent = code.parent(id);
    let cancels =
        code.is_comparison(parent) || ["-", "/", "%", "="].contains(&code.operator(parent));
    let is_senseless =
        |it: &Variable| cancels && code.parts(parent).any(|part| code.text(part) == it.name);
    let candidates = code.visible(id).into_iter().filter(|it| {
        are_interchangeable(code, variable, it)
            && !(code.is_written(id) && code.is_constant(it))
            && !is_senseless(it)
    });
    let edit = |other: &Variable| {
        let cost = base + distance(code, variable, other);
        Edit::new(
            Slip::Variable,
            cost,
            code.line(id),
            vec![code.replacing(id, &other.name)],
        )
    };
    let mut edits = Vec::from_iter(candidates.map(edit));
    if variable.sort.is_none_or(|it| it == Sort::Number)
        && (code.is_at(id, Place::Value) || code.is(code.parent(id), Role::Operation))
    {
        let constant = |it| {
            Edit::new(
                Slip::Constant,
                5.5,
                code.line(id),
                vec![code.replacing(id, it)],
            )
        };
        edits.extend(["0", "1"].map(constant));
    }
    edits
}

/// `point.x` for `point.y`, and one of the source's functions for another.
fn other_members(code: &Reading, id: Id) -> Vec<Edit> {
    let (name, parent) = (code.text(id), code.parent(id));
    let mut names = Vec::new();
    if let Some(own) = code
        .members()
        .find(|it| it.name == name && code.is(parent, Role::Member))
    {
        let alike = code
            .members()
            .filter(|it| it.scope == own.scope && it.ty == own.ty);
        names.extend(alike.map(|it| &it.name));
    }
    if let Some((_, own)) = code
        .names
        .functions
        .iter()
        .find(|(it, _)| it == name && code.is(parent, Role::Call))
    {
        let alike = code.names.functions.iter().filter(|(_, it)| {
            code.parameter_types(*it) == code.parameter_types(*own) && !code.holds(*it, id)
        });
        names.extend(alike.map(|(it, _)| it));
    }
    let edit = |name: &String| {
        Edit::new(
            Slip::Variable,
            2.2,
            code.line(id),
            vec![code.replacing(id, name)],
        )
    };
    names.into_iter().map(edit).collect()
}

/// The uses of variables in a statement's own line, without the statements inside it.
fn own_uses<'c>(code: &'c Reading, statement: Id) -> Vec<(Id, &'c Variable)> {
    let own = code
        .inward(statement)
        .filter(|id| code.statement_around(*id) == Some(statement));
    own.filter_map(|id| Some((id, code.variable(id).filter(|it| it.definition != id)?)))
        .collect()
}

/// One variable for another throughout a statement, and two that have changed places, in it or in
/// it and the next.
fn in_several_places(code: &Reading, statement: Id) -> Vec<Edit> {
    let (own, line) = (own_uses(code, statement), code.line(statement));
    let next = code.statements().find(|it| *it > statement);
    let both = [
        own.clone(),
        next.map_or(Vec::new(), |it| own_uses(code, it)),
    ]
    .concat();
    let renamed = |uses: &[(Id, &Variable)], from: &Variable, to: &Variable| {
        let wanted = uses.iter().filter(|(_, it)| it.name == from.name);
        Vec::from_iter(wanted.map(|(id, _)| code.replacing(*id, &to.name)))
    };
    let mut edits = Vec::new();
    for (index, &(id, one)) in own.iter().enumerate() {
        if own[..index].iter().any(|(_, it)| it.name == one.name) {
            continue;
        }
        for other in code
            .visible(id)
            .into_iter()
            .filter(|it| are_interchangeable(code, one, it))
            .filter(|it| !code.is_constant(it) || own.iter().all(|(id, _)| !code.is_written(*id)))
        {
            let distance = distance(code, one, other);
            let (forth, back) = (renamed(&own, one, other), renamed(&own, other, one));
            let mut add = |cost: f32, patches| {
                edits.push(Edit::new(Slip::Variable, cost + distance, line, patches))
            };
            if forth.len() > 1 {
                add(2.4, forth.clone());
            }
            if !back.is_empty() {
                add(1.8, [forth, back].concat());
            }
            let back = renamed(&both, other, one);
            if !back.is_empty() && distance < 1.5 {
                add(2.8, [renamed(&both, one, other), back].concat());
            }
        }
    }
    edits
}

fn for_unknown_names(code: &Reading) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &id in &code.names.unknown {
        let (name, function) = (code.text(id), code.around(id, Role::Function));
        let is_same =
            |it: &&Id| code.text(**it) == name && code.around(**it, Role::Function) == function;
        let everywhere = Vec::from_iter(code.names.unknown.iter().filter(is_same));
        let variables = code.visible(id).into_iter().map(|it| &it.name);
        let defined = variables.chain(code.names.functions.iter().map(|(it, _)| it));
        let misspelt = code
            .dialect
            .known
            .iter()
            .filter(|it| strsim::levenshtein(it, name) <= 1);
        for other in defined.chain(misspelt) {
            let cost = 1.5 - strsim::normalized_levenshtein(name, other) as f32;
            let patches = everywhere.iter().map(|it| code.replacing(**it, other));
            edits.push(Edit::new(
                Slip::UnknownName,
                cost,
                code.line(*everywhere[0]),
                patches.collect(),
            ));
        }
    }
    edits
}
