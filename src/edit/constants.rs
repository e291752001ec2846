//! Numbers, letters and strings that are not quite right.

use std::collections::{BTreeMap, BTreeSet};

use super::dialect::{Role, Sort};
use super::reading::Reading;
use super::{Edit, Id, Slip, Symptoms};
use crate::syntax;

/// The square of a larger number does not fit 32 bits.
const LARGE: u64 = 46_340;
/// How many of the source's own constants, and of the answer's, may stand for one.
const BORROWED: usize = 10;

fn numbers_in(text: &str) -> impl Iterator<Item = i64> {
    pattern!(r"-?\d+")
        .find_iter(text)
        .map(|it| it.as_str().parse().unwrap_or(i64::MAX))
}

/// The numbers of the problem's statement, which may group their digits.
pub fn stated_numbers(symptoms: Symptoms) -> Vec<i64> {
    let written = pattern!(r"\d+(,\d{3})*").find_iter(symptoms.statement);
    let numbers =
        BTreeSet::from_iter(written.filter_map(|it| value(&it.as_str().replace(',', ""))));
    numbers.into_iter().rev().take(3 * BORROWED).collect()
}

/// Whether the first wrong number should have had more than 32 bits, or has come out far below zero.
pub fn has_wrapped(symptoms: Symptoms) -> bool {
    let mut pairs = numbers_in(symptoms.expected).zip(numbers_in(symptoms.actual));
    let differing = pairs.find(|(right, given)| right != given);
    differing.is_some_and(|(right, given)| {
        i32::try_from(right).is_err() && i32::try_from(given).is_ok()
            || right >= 0 && given < -(LARGE as i64)
    })
}

pub fn has_large_number(symptoms: Symptoms) -> bool {
    let texts = [symptoms.input, symptoms.expected, symptoms.actual];
    texts
        .into_iter()
        .flat_map(numbers_in)
        .any(|it| it.unsigned_abs() > LARGE)
}

pub fn edits(code: &Reading, symptoms: Symptoms) -> Vec<Edit> {
    let with_role = |role| Vec::from_iter(code.editable().filter(|id| code.is(*id, role)));
    let (mut numbers, texts, letters) = (
        with_role(Role::Number),
        with_role(Role::Text),
        with_role(Role::Letter),
    );
    numbers.retain(|id| code.sort_of(*id) == Some(Sort::Number));
    let stated = stated_numbers(symptoms);
    let mut known = Vec::from_iter(numbers.iter().filter_map(|id| value(code.text(*id))));
    known.extend(numbers_in(symptoms.expected).take(2));
    let known = Vec::from_iter(BTreeSet::from_iter(known).into_iter().rev().take(BORROWED));
    let mut edits = Vec::new();
    for &id in &numbers {
        edits.extend(other_numbers(code, id, &known, &stated));
    }
    edits.extend(repeated_indices(code, &numbers));
    for group in [&texts, &letters] {
        group
            .iter()
            .for_each(|id| edits.extend(other_texts(code, *id, group, symptoms)));
    }
    edits.extend(respelt(code, &texts));
    edits.extend(unexpected_words(code, &texts, symptoms));
    with_role(Role::List)
        .into_iter()
        .for_each(|id| edits.extend(reordered(code, id)));
    edits
}

pub fn value(literal: &str) -> Option<i64> {
    let digits = literal
        .trim()
        .trim_end_matches(['l', 'L', 'n'])
        .replace(['_', '\''], "");
    digits
        .parse()
        .ok()
        .filter(|it: &i64| it.unsigned_abs() < 1 << 59)
}

fn other_numbers(code: &Reading, literal: Id, known: &[i64], stated: &[i64]) -> Vec<Edit> {
    let outer = code.parent(literal);
    let is_negated = code.is(outer, Role::Operation)
        && code.text(outer).strip_prefix('-') == Some(code.text(literal));
    let id = if is_negated { outer } else { literal };
    let (parent, line) = (code.parent(id), code.line(id));
    let is_listed = code.is(parent, Role::List);
    let is_initial = code.is_assigned(id) && code.operator(parent) == "="
        || is_listed && code.parts(parent).count() == 1;
    let is_size = code
        .outward(id)
        .take(3)
        .any(|it| code.is(it, Role::Dimension));
    let own = value(code.text(id));
    let slip = match own {
        _ if is_size => Slip::Size,
        _ if is_initial => Slip::InitialValue,
        Some(-2..=2)
            if is_listed
                && code
                    .parts(parent)
                    .all(|it| value(code.text(it)).is_some_and(|it| it.abs() <= 2)) =>
        {
            Slip::Direction
        }
        _ => Slip::Constant,
    };
    let mut others: Vec<(String, f32)> = Vec::new();
    if let Some(own) = own {
        let mut add = |number: i64, cost: f32| {
            let is_possible = number >= 0
                || !is_size
                    && !code.source[..code.node(id).bytes.start]
                        .trim_end()
                        .ends_with('-');
            let suffix = code
                .text(id)
                .trim()
                .trim_start_matches(|it: char| !it.is_alphabetic());
            let fits =
                i32::try_from(number).is_ok() || !suffix.is_empty() || !code.dialect.is_typed;
            others.extend((is_possible && fits).then(|| (format!("{number}{suffix}"), cost)));
        };
        add(own + 1, 1.8);
        add(own - 1, if is_size { 7.0 } else { 1.8 });
        add(-own, if is_listed { 1.8 } else { 3.5 });
        add(
            own * 10,
            if is_size {
                1.9
            } else if own >= 10 {
                2.8
            } else {
                5.5
            },
        );
        // A number of the statement's that was copied wrongly.
        let is_alike = |it: &&i64| {
            own >= 10
                && (strsim::damerau_levenshtein(&own.to_string(), &it.to_string()) == 1
                    || own >= 1000 && **it >= 1000)
        };
        stated.iter().filter(is_alike).for_each(|it| {
            add(
                *it + i64::from(is_size),
                if it % 10 == 0 { 3.0 } else { 1.7 },
            )
        });
        if !is_size {
            add(own + 2, 4.0);
            add(own * 2, 4.5);
            [(0, 3.0), (1, 3.2), (-1, 3.5), (own - 2, 4.0)]
                .into_iter()
                .for_each(|(it, cost)| add(it, cost));
            add(own / 10, if own >= 100 { 3.5 } else { 7.0 });
            known.iter().for_each(|it| {
                add(
                    *it,
                    if it.abs_diff(own) <= own.unsigned_abs() / 2 {
                        3.5
                    } else {
                        5.5
                    },
                )
            });
        }
        if (1000..1 << 30).contains(&own) {
            [
                (1_000_000_007, 4.0),
                (own - own % 10, 3.6),
                (own * 1000, 4.5),
                (own / 10 - own / 10 % 10 + own % 10, 3.6),
                (own * 10 - own % 10 * 9, 3.6),
            ]
            .into_iter()
            .for_each(|(it, cost)| add(it, cost));
        }
    }
    if !is_size && (is_initial || own.is_none_or(|it| it.abs() >= 99)) {
        for huge in &code.dialect.huge {
            others.extend([(huge.clone(), 2.6), (format!("-{huge}"), 2.8)]);
        }
    }
    let variables = code.visible(id).into_iter();
    for variable in variables.filter(|it| {
        !is_listed
            && !is_size
            && it
                .sort
                .map_or(!code.dialect.is_typed, |it| it == Sort::Number)
    }) {
        others.push((
            variable.name.clone(),
            if own.is_some_and(|it| it > 2) {
                4.0
            } else {
                5.2
            },
        ));
    }
    // The value of a macro starts with a blank.
    let blank = &code.text(id)[..code.text(id).len() - code.text(id).trim_start().len()];
    let edit = |(text, cost)| {
        Edit::new(
            slip,
            cost,
            line,
            vec![code.replacing(id, format!("{blank}{text}"))],
        )
    };
    others.into_iter().map(edit).collect()
}

/// The wrong one of an item's fields, at each place in a statement: `a[0] - b[0]` for `a[1] - b[1]`.
fn repeated_indices(code: &Reading, numbers: &[Id]) -> Vec<Edit> {
    let mut groups: BTreeMap<_, Vec<Id>> = BTreeMap::new();
    for &id in numbers
        .iter()
        .filter(|id| code.source[..code.node(**id).bytes.start].ends_with('['))
    {
        groups
            .entry((code.statement_around(id), code.text(id)))
            .or_default()
            .push(id);
    }
    let mut edits = Vec::new();
    for ids in groups.values().filter(|it| it.len() > 1) {
        for (other, cost) in [("0", 2.4), ("1", 2.4), ("2", 3.0)] {
            let patches = ids.iter().map(|id| code.replacing(*id, other));
            edits.push(Edit::new(
                Slip::Constant,
                cost,
                code.line(ids[0]),
                patches.collect(),
            ));
        }
    }
    edits
}

/// A literal's opening, its contents and its closing.
fn quoted(literal: &str) -> Option<(&str, &str, &str)> {
    let start = literal.find(['"', '\'', '`'])? + 1;
    let end = literal
        .len()
        .checked_sub(1)
        .filter(|end| *end >= start && literal.is_char_boundary(*end))?;
    Some((&literal[..start], &literal[start..end], &literal[end..]))
}

fn other_texts(code: &Reading, id: Id, group: &[Id], symptoms: Symptoms) -> Vec<Edit> {
    let Some((open, own, close)) = quoted(code.text(id)) else {
        return Vec::new();
    };
    let mut others = Vec::new();
    if let &[letter] = own.as_bytes() {
        let near = [letter.wrapping_sub(1), letter.wrapping_add(1)]
            .into_iter()
            .filter(u8::is_ascii_alphanumeric);
        others.extend(near.map(|it| (char::from(it).to_string(), 2.5)));
    }
    let beside = BTreeSet::from_iter(
        group
            .iter()
            .filter_map(|it| Some(quoted(code.text(*it))?.1)),
    );
    let beside = beside
        .into_iter()
        .filter(|it| it.len().abs_diff(own.len()) < 6 && !it.contains(close));
    others.extend(beside.take(BORROWED).map(|it| (it.to_owned(), 3.8)));
    // A word of the input, or of the statement, that was copied wrongly.
    let words = [symptoms.input, symptoms.statement]
        .map(|it| it.split(|letter: char| !letter.is_alphabetic()));
    let is_alike = |it: &&str| own.len() > 2 && strsim::damerau_levenshtein(own, it) == 1;
    let alike = BTreeSet::from_iter(words.into_iter().flatten().filter(is_alike));
    others.extend(
        alike
            .into_iter()
            .take(BORROWED)
            .map(|it| (it.to_owned(), 2.4)),
    );
    let answer = symptoms.expected.trim().trim_matches('"');
    let is_plain = answer.len() < 60 && !answer.contains(['\n', '\\', '"', '\'', '%']);
    let printed = own.trim_end_matches("\\n");
    if code.is(id, Role::Text)
        && is_plain
        && !printed.is_empty()
        && symptoms.actual.contains(printed)
    {
        let cost = if strsim::jaro(&answer.to_lowercase(), &printed.to_lowercase()) > 0.75 {
            1.2
        } else {
            4.5
        };
        others.push((own.replacen(printed, answer, 1), cost));
    }
    let edit = |(text, cost)| {
        let patch = code.replacing(id, format!("{open}{text}{close}"));
        Edit::new(Slip::Constant, cost, code.line(id), vec![patch])
    };
    others.into_iter().map(edit).collect()
}

/// The edit of each of these strings, and of all at once, since one slip is often repeated.
fn each_and_all(
    code: &Reading,
    texts: &[Id],
    (slip, cost): (Slip, f32),
    change: impl Fn(&str) -> String,
) -> Vec<Edit> {
    let changed = texts.iter().filter_map(|id| {
        let (open, own, close) = quoted(code.text(*id))?;
        let text = change(own);
        (text != own).then(|| (*id, code.replacing(*id, format!("{open}{text}{close}"))))
    });
    let (ids, patches): (Vec<Id>, Vec<_>) = changed.unzip();
    let each = ids.iter().zip(&patches);
    let mut edits = Vec::from_iter(
        each.map(|(id, patch)| Edit::new(slip, cost, code.line(*id), vec![patch.clone()])),
    );
    // Strings that go to one function, such as all that are printed.
    let callee = |id: Id| Some(code.text(code.called(code.around(id, Role::Call)?)?.0));
    for name in BTreeSet::from_iter(ids.iter().map(|id| callee(*id))) {
        let together = Vec::from_iter(
            ids.iter()
                .zip(&patches)
                .filter(|(id, _)| callee(**id) == name),
        );
        let patches = together.iter().map(|(_, patch)| (*patch).clone());
        edits.push(Edit::new(
            slip,
            cost + 0.4,
            code.line(*together[0].0),
            patches.collect(),
        ));
    }
    edits
}

fn respelt(code: &Reading, texts: &[Id]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rule in &code.dialect.rules {
        for (from, to) in rule
            .respell
            .iter()
            .flat_map(|(from, to)| to.iter().map(move |to| (from, to)))
        {
            let change = |own: &str| from.0.replace_all(own, to).into_owned();
            edits.extend(each_and_all(code, texts, (rule.slip, rule.cost), change));
        }
    }
    for change in [str::to_lowercase, str::to_uppercase] {
        let recased = |own: &str| change(own).replace("\\N", "\\n");
        edits.extend(each_and_all(code, texts, (Slip::Format, 2.5), recased));
    }
    edits
}

/// Prompts and labels, which no judge wants: words that were printed and are not in the answer.
fn unexpected_words(code: &Reading, texts: &[Id], symptoms: Symptoms) -> Vec<Edit> {
    let is_extra = |word: &str| {
        word.chars().any(char::is_alphabetic)
            && symptoms.actual.contains(word)
            && !symptoms
                .expected
                .to_lowercase()
                .contains(&word.to_lowercase())
    };
    let marks = pattern!(r"%[-+ #\d.]*l*[a-z]|\{[^}]*\}|\\.");
    let has_extra = |id: &Id| {
        syntax::words(&marks.replace_all(code.text(*id), " "))
            .any(|it| it.len() > 1 && is_extra(it))
    };
    let talkative = Vec::from_iter(texts.iter().copied().filter(has_extra));
    let mut edits = Vec::new();
    for gap in [" ", "\\n"] {
        let values_only = |own: &str| {
            let values = Vec::from_iter(
                marks
                    .find_iter(own)
                    .map(|it| it.as_str())
                    .filter(|it| !it.starts_with('\\')),
            );
            let ending = if own.trim_end().ends_with("\\n") && !values.is_empty() {
                "\\n"
            } else {
                ""
            };
            values.join(gap) + ending
        };
        edits.extend(each_and_all(
            code,
            &talkative,
            (Slip::Format, 1.5),
            values_only,
        ));
    }
    edits
}

/// Two neighbours in a short list that have changed places.
fn reordered(code: &Reading, list: Id) -> Vec<Edit> {
    let items = Vec::from_iter(code.parts(list));
    let swap = |pair: &[Id]| {
        let patches = vec![
            code.replacing(pair[0], code.text(pair[1])),
            code.replacing(pair[1], code.text(pair[0])),
        ];
        Edit::new(Slip::Order, 3.2, code.line(pair[0]), patches)
    };
    items
        .windows(2)
        .filter(|_| items.len() <= 26)
        .map(swap)
        .collect()
}
