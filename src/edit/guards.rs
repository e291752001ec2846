//! What goes with a test: a change to the thing tested, and a statement that should depend on one.

use std::collections::BTreeSet;

use super::dialect::{Role, Sort};
use super::reading::Reading;
use super::statements::{NEAR, bodies, can_stand};
use super::{Anchor, Edit, Id, Slip, constants};

pub fn edits(code: &Reading) -> Vec<Edit> {
    let tests = code.tests();
    let of = |statement| {
        [
            changes(code, statement),
            guarded(code, statement, &tests),
            narrowed_else(code, statement),
        ]
        .concat()
    };
    code.statements().flat_map(of).collect()
}

impl Reading<'_> {
    /// The conditions, taken apart at each `and` and `or`.
    pub(super) fn tests(&self) -> Vec<Id> {
        let joints = [&self.dialect.and, &self.dialect.or];
        let is_joint =
            |id| self.is(id, Role::Operation) && joints.iter().any(|it| *it == self.operator(id));
        let is_test = |id: &Id| {
            self.node(*id).is_named
                && !is_joint(*id)
                && (self.is_condition(*id) || is_joint(self.parent(*id)))
        };
        self.editable().filter(is_test).collect()
    }

    /// An `if` around one simple statement.
    fn conditional(&self, test: &str, statement: &str) -> String {
        match self.dialect.has_braces {
            true => format!("if ({test}) {{ {statement} }}"),
            false => format!("if {test}: {statement}"),
        }
    }
}

/// A branch asks about an item, such as `seen[next]`, and then forgets to change it.
fn changes(code: &Reading, branch: Id) -> Vec<Edit> {
    let (bodies, dialect) = (bodies(code, branch), code.dialect);
    let asked = code
        .field(branch, "condition")
        .filter(|_| code.is(branch, Role::Branch));
    let (Some(asked), Some(body)) = (asked, bodies.first()) else {
        return Vec::new();
    };
    let place = match body[..] {
        [only] if code.is(only, Role::Jump) && !code.is_bare(branch) => Anchor::After(branch),
        _ => Anchor::Before(body[0]),
    };
    let is_item = |id: &Id| {
        let parent = code.parent(*id);
        code.is(*id, Role::Subscript)
            && !(code.is(parent, Role::Subscript) && code.node(parent).children[0] == *id)
    };
    let ending = if dialect.has_braces { ";" } else { "" };
    let mut edits = Vec::new();
    for item in code.inward(asked).filter(is_item) {
        let is_flag = code.sort_of(item) == Some(Sort::Truth);
        let is_number = code
            .sort_of(item)
            .map_or(!dialect.is_typed, |it| it == Sort::Number);
        let flags = dialect.truths.iter().map(|it| (format!("= {it}"), 2.8));
        let numbers = [("= 1", 3.2), ("= 0", 3.2), ("+= 1", 4.4), ("-= 1", 4.4)];
        let numbers = numbers.into_iter().map(|(it, cost)| (it.to_owned(), cost));
        for (change, cost) in flags
            .filter(|_| is_flag)
            .chain(numbers.filter(|_| is_number))
        {
            let slip = if change.starts_with('=') {
                Slip::Mark
            } else {
                Slip::Missing
            };
            let patch = code.adding(place, &format!("{} {change}{ending}", code.text(item)));
            edits.push(Edit::new(slip, cost, code.line_beside(place), vec![patch]));
        }
    }
    edits
}

/// An `else` that takes every other value, where one was meant.
fn narrowed_else(code: &Reading, branch: Id) -> Vec<Edit> {
    let is_word = |it: &Id| code.text(*it) == "else" && code.statement_around(*it) == Some(branch);
    let asked = code
        .field(branch, "condition")
        .filter(|_| code.is(branch, Role::Branch));
    let compared = asked.and_then(|it| code.inward(it).find(|it| code.is_comparison(*it)));
    let (Some(word), Some(compared)) = (code.inward(branch).find(is_word), compared) else {
        return Vec::new();
    };
    let (sides, is_chain) = (
        Vec::from_iter(code.parts(compared).map(|it| code.text(it))),
        code.source[code.node(word).bytes.end..]
            .trim_start()
            .starts_with("if"),
    );
    let (&[left, right], false) = (&sides[..], is_chain) else {
        return Vec::new();
    };
    let mut tests = Vec::from_iter(["<", ">", "!="].map(|sign| format!("{left} {sign} {right}")));
    if constants::value(right).is_some() {
        tests.extend([0, 1, 2].map(|other| format!("{left} == {other}")));
    }
    let edit = |test: String| {
        let text = match code.dialect.has_braces {
            true => format!("else if ({test})"),
            false => format!("elif {test}"),
        };
        Edit::new(
            Slip::Condition,
            4.4,
            code.line(word),
            vec![code.replacing(word, text)],
        )
    };
    tests.into_iter().map(edit).collect()
}

/// A statement, or the rest of a loop's turn, that lacks a test which the source makes elsewhere.
fn guarded(code: &Reading, statement: Id, tests: &[Id]) -> Vec<Edit> {
    let (line, dialect) = (code.line(statement), code.dialect);
    if code.around(statement, Role::Loop).is_none()
        || !dialect.has_braces && code.margin(statement).is_none()
    {
        return Vec::new();
    }
    let is_fit = |it: &&Id| {
        let owner = code.statement_around(**it).unwrap_or(0);
        code.line(**it).abs_diff(line) <= NEAR
            && code.is(owner, Role::Branch)
            && !code.holds(owner, statement)
            && can_stand(code, **it, Anchor::Before(statement))
    };
    let is_first = code.siblings(statement).first() == Some(&statement);
    let skip = if dialect.has_braces {
        "continue;"
    } else {
        "continue"
    };
    let mut edits = Vec::new();
    for test in BTreeSet::from_iter(tests.iter().filter(is_fit).map(|it| code.text(*it))) {
        for test in [test.to_owned(), format!("{}({test})", dialect.not)] {
            let patch = match code.is_simple(statement) {
                true => code.replacing(statement, code.conditional(&test, code.text(statement))),
                false if is_first || code.is(statement, Role::Loop) => {
                    code.adding(Anchor::Before(statement), &code.conditional(&test, skip))
                }
                false => continue,
            };
            edits.push(Edit::new(Slip::Condition, 6.4, line, vec![patch]));
        }
    }
    edits
}
