//! Edits that borrow a piece from elsewhere in the source: a test, a value or a modulus.

use std::collections::BTreeSet;

use super::dialect::{Place, Role, Sort};
use super::reading::Reading;
use super::statements::{NEAR, can_stand};
use super::{Anchor, Edit, Id, Slip, Symptoms, constants};

/// A smaller number is seldom a modulus that only keeps an answer short.
const LARGE_MODULUS: i64 = 1000;
const MAX_VALUE_BYTES: usize = 40;

pub fn edits(code: &Reading, symptoms: Symptoms) -> Vec<Edit> {
    [
        borrowed_conditions(code),
        remainders(code, symptoms),
        values(code),
    ]
    .concat()
}

/// A result that is not taken modulo what the source, or the statement, takes others.
fn remainders(code: &Reading, symptoms: Symptoms) -> Vec<Edit> {
    let divisors = code
        .editable()
        .filter(|id| ["%", "%="].contains(&code.operator(*id)));
    let mut moduli = Vec::from_iter(divisors.filter_map(|id| code.parts(id).next_back()));
    let is_large = |id: Id| constants::value(code.text(id)).is_some_and(|it| it >= LARGE_MODULUS);
    let is_named_so = |name: &str| pattern!("(?i)^(mod|div|m$|p$)").is_match(name);
    moduli.extend(
        code.names
            .variables
            .iter()
            .filter(|it| it.uses.is_empty() && is_named_so(&it.name))
            .map(|it| it.definition),
    );
    let stated = constants::stated_numbers(symptoms).into_iter();
    let stated = Vec::from_iter(
        stated
            .filter(|it| {
                (LARGE_MODULUS..1 << 31).contains(it)
                    && it % 10 != 0
                    && symptoms.statement.contains(['%', '나'])
                    || *it == 1_000_000_007
            })
            .take(2),
    );
    let mut edits = Vec::new();
    for id in code.editable().filter(|id| {
        let may_be_number = code
            .sort_of(*id)
            .map_or(!code.dialect.is_typed, |it| it == Sort::Number);
        code.node(*id).is_named && !code.is(*id, Role::Arguments) && may_be_number
    }) {
        let parent = code.parent(id);
        let is_result = code.is_assigned(id)
            || code.is_at(id, Place::Returned)
            || code.is(parent, Role::Arguments) && code.parts(parent).count() == 1;
        if !is_result || code.is(id, Role::Number) || code.statement_around(id).is_none() {
            continue;
        }
        let fit = moduli.iter().filter(|it| {
            code.text(**it).len() <= MAX_VALUE_BYTES && can_stand_alone(code, **it, id)
        });
        let fit = fit.map(|it| {
            (
                code.text(*it).to_owned(),
                is_large(*it) || is_named_so(code.text(*it)),
            )
        });
        let own = code.text(id);
        let whole = if code.is(id, Role::Operation) {
            format!("({own})")
        } else {
            own.to_owned()
        };
        for (modulus, is_large) in
            BTreeSet::from_iter(fit.chain(stated.iter().map(|it| (it.to_string(), true))))
        {
            let patch = match (code.operator(parent), code.parts(parent).next()) {
                ("+=" | "*=" | "-=", Some(target)) if code.is_assigned(id) => {
                    let (target, sign) = (code.text(target), &code.operator(parent)[..1]);
                    code.replacing(
                        parent,
                        format!("{target} = ({target} {sign} {whole}) % {modulus}"),
                    )
                }
                _ => code.replacing(id, format!("{whole} % {modulus}")),
            };
            edits.push(Edit::new(
                Slip::Remainder,
                if is_large { 2.8 } else { 5.0 },
                code.line(id),
                vec![patch],
            ));
        }
    }
    edits
}

/// Whether a piece can stand at a node, even if it is where a variable gets its name.
fn can_stand_alone(code: &Reading, id: Id, at: Id) -> bool {
    let is_there = |it: &super::symbols::Variable| {
        code.visible(at)
            .iter()
            .any(|other| other.definition == it.definition)
    };
    code.variable(id)
        .map_or_else(|| can_stand(code, id, Anchor::Within(at)), is_there)
}

/// One value for another of its type that the source works out nearby, or that one of its functions gives.
fn values(code: &Reading) -> Vec<Edit> {
    let is_looked_up = |id: Id| {
        [Role::Subscript, Role::Call, Role::Member]
            .iter()
            .any(|it| code.is(id, *it))
    };
    let is_value = |id: &Id| {
        code.node(*id).is_named
            && code.is_at(*id, Place::Value)
            && code.text(*id).len() <= MAX_VALUE_BYTES
    };
    let all = Vec::from_iter(
        code.editable()
            .filter(is_value)
            .map(|id| (id, code.type_of(id))),
    );
    let mut edits = Vec::new();
    for (id, ty) in all
        .iter()
        .filter(|(id, ty)| !code.is(*id, Role::Number) && (ty.is_some() || !code.dialect.is_typed))
    {
        let (own, line) = (code.text(*id), code.line(*id));
        let is_fit = |(other, its): &&(Id, Option<String>)| {
            let is_worked_out = is_looked_up(*other) || code.is(*other, Role::Operation);
            is_worked_out
                && its == ty
                && code.line(*other).abs_diff(line) <= NEAR / 2
                && can_stand(code, *other, Anchor::Within(*id))
        };
        for other in BTreeSet::from_iter(
            all.iter()
                .filter(is_fit)
                .map(|(other, _)| code.text(*other)),
        ) {
            let likeness = strsim::normalized_levenshtein(own, other) as f32;
            edits.push(Edit::new(
                Slip::Variable,
                6.6 - 2.5 * likeness,
                line,
                vec![code.replacing(*id, other)],
            ));
        }
        if is_looked_up(*id) || code.is(*id, Role::Operation) {
            for variable in code.visible(*id).into_iter().filter(|it| it.ty == *ty) {
                edits.push(Edit::new(
                    Slip::Variable,
                    5.6,
                    line,
                    vec![code.replacing(*id, &variable.name)],
                ));
            }
        }
        // `parent[x]` for `find(x)`.
        let index = code
            .parts(*id)
            .next_back()
            .filter(|_| code.is(*id, Role::Subscript))
            .unwrap_or(*id);
        let index = if code.is(index, Role::Arguments) {
            code.parts(index).next().unwrap_or(index)
        } else {
            index
        };
        for (name, function) in code.names.functions.iter().filter(|(_, it)| {
            code.parameter_types(*it)
                == [code
                    .type_of(index)
                    .as_deref()
                    .filter(|_| code.dialect.is_typed)]
        }) {
            let gives = code.field(*function, "type").map(|it| code.text(it));
            if gives.is_none() || gives == ty.as_deref() {
                let cost = if index == *id { 4.8 } else { 3.8 };
                edits.push(Edit::new(
                    Slip::Call,
                    cost,
                    line,
                    vec![code.replacing(*id, format!("{name}({})", code.text(index)))],
                ));
            }
        }
    }
    edits
}

/// A condition that lacks a test which the source makes elsewhere.
fn borrowed_conditions(code: &Reading) -> Vec<Edit> {
    let dialect = code.dialect;
    let tests = code.tests();
    let mut edits = Vec::new();
    for condition in code.editable().filter(|id| code.is_condition(*id)) {
        let (own, place) = (code.text(condition), Anchor::Within(condition));
        let is_fit = |it: &&Id| {
            code.line(**it).abs_diff(code.line(condition)) <= NEAR
                && !own.contains(code.text(**it))
                && can_stand(code, **it, place)
        };
        let whole = if code.operator(condition) == dialect.or {
            format!("({own})")
        } else {
            own.to_owned()
        };
        for test in BTreeSet::from_iter(tests.iter().filter(is_fit).map(|it| code.text(*it))) {
            let denied = format!("{}({test})", dialect.not);
            for text in [
                format!("{test} {} {whole}", dialect.and),
                format!("{own} {} {test}", dialect.or),
                format!("{whole} {} {denied}", dialect.and),
            ] {
                edits.push(Edit::new(
                    Slip::Condition,
                    6.0,
                    code.line(condition),
                    vec![code.replacing(condition, text)],
                ));
            }
        }
    }
    edits
}
