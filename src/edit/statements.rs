//! Statements that are extra, missing, or in the wrong block or order.

use super::dialect::{Role, Sort};
use super::reading::Reading;
use super::symbols::Variable;
use super::{Anchor, Edit, Id, Slip};

/// How many lines away a statement may have its twin.
pub const NEAR: usize = 25;

pub fn edits(code: &Reading) -> Vec<Edit> {
    let (all, mut edits) = (Vec::from_iter(code.statements()), Vec::new());
    for &statement in &all {
        if !code.is(statement, Role::Declaration) {
            let cost = if code.is_simple(statement) { 3.8 } else { 4.4 };
            edits.push(Edit::new(
                Slip::Extra,
                cost,
                code.line(statement),
                vec![code.removing(statement)],
            ));
            edits.extend(unguarded(code, statement));
            edits.extend(repeated(code, statement, &all));
        }
        edits.extend(moved(code, statement));
    }
    edits.extend(resets(code, &all));
    edits.extend(first_values(code));
    edits
}

/// The bodies of a loop or a branch, each as its statements.
pub fn bodies(code: &Reading, statement: Id) -> Vec<Vec<Id>> {
    let clauses = code.parts(statement).filter(|it| code.is(*it, Role::Else));
    let parts = code
        .parts(statement)
        .chain(clauses.flat_map(|it| code.parts(it)).collect::<Vec<_>>());
    let bodies = parts.filter(|it| code.is(*it, Role::Block) || code.is_statement(*it));
    bodies
        .map(|it| code.body(it))
        .filter(|it| !it.is_empty())
        .collect()
}

fn moved(code: &Reading, statement: Id) -> Vec<Edit> {
    let siblings = code.siblings(statement);
    let index = siblings.iter().position(|it| *it == statement).unwrap_or(0);
    let (before, after) = (&siblings[..index], &siblings[index + 1..]);
    let mut places = Vec::new();
    if let Some(outer) = code.statement_around(code.parent(statement)) {
        let edge = |is_at_edge: bool| if is_at_edge { 2.6 } else { 3.8 };
        places.push((Slip::Block, edge(before.is_empty()), Anchor::Before(outer)));
        if !code.is(statement, Role::Declaration) {
            places.push((Slip::Block, edge(after.is_empty()), Anchor::After(outer)));
            let farther = code
                .statement_around(code.parent(outer))
                .filter(|_| after.is_empty());
            places.extend(farther.map(|it| (Slip::Block, 4.0, Anchor::After(it))));
        }
    }
    let is_declaration = code.is(statement, Role::Declaration);
    for (step, other) in after
        .iter()
        .take(4)
        .enumerate()
        .filter(|_| !code.is(statement, Role::Jump))
    {
        let uses_it = code
            .inward(statement)
            .filter_map(|it| code.variable(it).filter(|own| own.definition == it))
            .any(|it| code.mentions(*other, it));
        if is_declaration && uses_it || code.is(*other, Role::Jump) {
            break;
        }
        places.push((Slip::Order, 3.0 + step as f32 * 0.6, Anchor::After(*other)));
    }
    if !is_declaration {
        let earlier = before
            .iter()
            .rev()
            .take(4)
            .enumerate()
            .filter(|_| !code.is(statement, Role::Jump));
        places.extend(
            earlier.map(|(step, it)| (Slip::Order, 3.1 + step as f32 * 0.6, Anchor::Before(*it))),
        );
        for body in before.last().iter().flat_map(|it| bodies(code, **it)) {
            let open = body.last().filter(|it| !code.is(**it, Role::Jump));
            places.extend(open.map(|it| (Slip::Block, 2.8, Anchor::After(*it))));
        }
        for body in after.first().iter().flat_map(|it| bodies(code, **it)) {
            places.push((Slip::Block, 3.0, Anchor::Before(body[0])));
        }
    }
    let (text, extra) = (
        code.flush_left(statement),
        if code.is_simple(statement) { 0.0 } else { 0.8 },
    );
    let edit = |(slip, cost, beside): (Slip, f32, Anchor)| {
        let is_inside = code.is_bare(beside.node()) && code.holds(beside.node(), statement);
        let patches = vec![code.removing(statement), code.adding(beside, &text)];
        (!is_inside && can_stand(code, statement, beside))
            .then(|| Edit::new(slip, cost + extra, code.line(statement), patches))
    };
    places.into_iter().filter_map(edit).collect()
}

/// Whether the variables of a piece of code are there at another place.
pub fn can_stand(code: &Reading, id: Id, place: Anchor) -> bool {
    let at = place.node();
    let is_after = matches!(place, Anchor::After(_));
    let mut used = code.inward(id).filter_map(|it| code.variable(it));
    let is_stray_jump = code.leaves_a_loop(id) && code.around(at, Role::Loop).is_none();
    let mut defined = code
        .names
        .variables
        .iter()
        .filter(|it| code.holds(id, it.definition));
    let is_taken = |own: &Variable| {
        code.visible(at).iter().any(|it| {
            it.name == own.name
                && it.definition != own.definition
                && !code.is(it.scope, Role::Class)
        })
    };
    let is_redefined = code.dialect.is_strict && defined.any(is_taken);
    !is_stray_jump
        && !is_redefined
        && used.all(|it| {
            let is_defined = it.definition < at
                || is_after && code.holds(at, it.definition)
                || code.is(it.scope, Role::Class);
            let is_in_scope = code.holds(it.scope, at) && it.scope != at;
            code.holds(id, it.definition) || is_in_scope && (is_defined || !code.dialect.is_typed)
        })
}

/// A branch that should always run, and an `else` that should not be there.
fn unguarded(code: &Reading, statement: Id) -> Vec<Edit> {
    if !code.is(statement, Role::Branch) {
        return Vec::new();
    }
    let (bodies, line) = (bodies(code, statement), code.line(statement));
    let mut edits = Vec::new();
    if let [body] = &bodies[..] {
        let texts = Vec::from_iter(body.iter().map(|it| code.flush_left(*it)));
        let text = texts.join("\n").replace(
            '\n',
            &format!("\n{}", code.margin(statement).unwrap_or_default()),
        );
        let text = if code.is_bare(statement) {
            format!("{{ {text} }}")
        } else {
            text
        };
        edits.push(Edit::new(
            Slip::Condition,
            4.2,
            line,
            vec![code.replacing(statement, text)],
        ));
    }
    if let [body] = &bodies[..] {
        edits.extend(lacking_else(code, statement, body));
    }
    // Two branches in a row that should exclude each other.
    let previous = code
        .siblings(statement)
        .into_iter()
        .rfind(|it| *it < statement);
    if let Some(previous) =
        previous.filter(|it| code.is(*it, Role::Branch) && code.dialect.has_braces)
    {
        let mut patch = code.replacing(statement, format!("else {}", code.text(statement)));
        patch.anchor = Anchor::Within(code.parent(previous));
        edits.push(Edit::new(Slip::Condition, 2.8, line, vec![patch]));
    }
    for word in code
        .inward(statement)
        .filter(|it| code.text(*it) == "else" && code.statement_around(*it) == Some(statement))
    {
        let clause = code.parent(word);
        let patch = match code.parts(clause).next() {
            _ if code.dialect.has_braces => code.replacing(word, ""),
            // The block goes back by one margin.
            Some(block) if code.margin(clause).is_some() => {
                let texts =
                    Vec::from_iter(code.body(block).into_iter().map(|it| code.flush_left(it)));
                code.replacing(
                    clause,
                    texts.join("\n").replace(
                        '\n',
                        &format!("\n{}", code.margin(clause).unwrap_or_default()),
                    ),
                )
            }
            _ => continue,
        };
        edits.push(Edit::new(
            Slip::Condition,
            3.0,
            code.line(word),
            vec![patch],
        ));
    }
    edits
}

/// A branch that says nothing of the other case.
fn lacking_else(code: &Reading, branch: Id, body: &[Id]) -> Vec<Edit> {
    let last = body[body.len() - 1];
    let Some((margin, inner)) = code.margin(branch).zip(
        code.margin(last)
            .or(Some(""))
            .filter(|_| code.parts(branch).all(|it| !code.is(it, Role::Else))),
    ) else {
        return Vec::new();
    };
    let ending = if code.dialect.has_braces { ";" } else { "" };
    let function = code.around(branch, Role::Function).unwrap_or(0);
    let is_fit = |it: &Id| {
        code.is_statement(*it)
            && code.is_simple(*it)
            && code.line(*it).abs_diff(code.line(branch)) <= NEAR / 2
            && can_stand(code, *it, Anchor::After(branch))
    };
    let mut texts = Vec::from_iter(code.inward(function).filter(is_fit).map(|it| {
        (
            code.flush_left(it),
            if code.is(it, Role::Jump) { 4.6 } else { 6.0 },
        )
    }));
    if code.around(branch, Role::Loop).is_some() {
        texts.extend(["break", "continue"].map(|it| (format!("{it}{ending}"), 4.4)));
    }
    // A run that the branch counts ends in the other case.
    let changed = body
        .iter()
        .flat_map(|it| code.inward(*it))
        .filter(|it| code.is_written(*it));
    let counters = changed.filter_map(|it| code.variable(it)).filter(|it| {
        it.sort
            .map_or(!code.dialect.is_typed, |it| it == Sort::Number)
            && !code.holds(branch, it.definition)
    });
    for counter in counters {
        texts.extend([0, 1].map(|it| (format!("{} = {it}{ending}", counter.name), 3.8)));
    }
    let edit = |(text, cost): (String, f32)| {
        let added = match code.dialect.has_braces {
            true => format!(" else {text}"),
            false => format!(
                "\n{margin}else:\n{}{text}",
                if inner.len() > margin.len() {
                    inner.to_owned()
                } else {
                    format!("{margin}    ")
                }
            ),
        };
        let patch = code.replacing(branch, code.text(branch).to_owned() + &added);
        Edit::new(Slip::Missing, cost, code.last_line(branch), vec![patch])
    };
    texts.into_iter().map(edit).collect()
}

/// Both ends of each block, and both sides of each loop.
fn edges(code: &Reading, statement: Id) -> Vec<Anchor> {
    let (siblings, is_loop) = (code.siblings(statement), code.is(statement, Role::Loop));
    let is_jump = code.is(statement, Role::Jump);
    let before = is_loop || is_jump || siblings.first() == Some(&statement);
    let after = is_loop || siblings.last() == Some(&statement) && !is_jump;
    let sides = [
        (before, Anchor::Before(statement)),
        (after, Anchor::After(statement)),
    ];
    sides
        .into_iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, it)| it)
        .collect()
}

/// A statement that is needed in a second place, such as once more after its loop.
fn repeated(code: &Reading, statement: Id, all: &[Id]) -> Vec<Edit> {
    if code.is(statement, Role::Loop)
        || code.text(statement).len() > 160
        || code.is(statement, Role::Jump)
    {
        return Vec::new();
    }
    let (text, function) = (
        code.flush_left(statement),
        code.around(statement, Role::Function),
    );
    let is_near = |it: &&Id| {
        code.around(**it, Role::Function) == function
            && code.line(**it).abs_diff(code.line(statement)) <= NEAR
            && !code.holds(statement, **it)
    };
    let places = all.iter().filter(is_near).flat_map(|it| edges(code, *it));
    let edit = |beside: Anchor| {
        let is_own_loop = code.holds(beside.node(), statement);
        let cost = if is_own_loop {
            4.2
        } else if code.is_simple(statement) {
            5.6
        } else {
            6.5
        };
        Edit::new(
            Slip::Missing,
            cost,
            code.line_beside(beside),
            vec![code.adding(beside, &text)],
        )
    };
    places
        .filter(|it| can_stand(code, statement, *it))
        .map(edit)
        .collect()
}

/// A variable's first value, given again inside a loop or a function that changes it.
fn resets(code: &Reading, all: &[Id]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for variable in &code.names.variables {
        let holder = code.parent(variable.definition);
        let given = code.parts(holder).find(|it| code.is_assigned(*it));
        let is_global = code.dialect.is_typed && code.around(holder, Role::Function).is_none();
        let (value, first) = match (given, variable.sort) {
            (Some(value), _) => (value, code.text(value)),
            (None, Some(Sort::Number)) if is_global => (variable.definition, "0"),
            (None, Some(Sort::Truth)) if is_global => (variable.definition, "false"),
            _ => continue,
        };
        let reads_input = pattern!(r"(?i)input|read|next|scan").is_match(first);
        if reads_input
            || code.is(value, Role::Arguments)
            || code.is_constant(variable)
            || code.dialect.is_typed && code.is(value, Role::List)
        {
            continue;
        }
        let ending = if code.dialect.has_braces { ";" } else { "" };
        let text = format!("{} = {first}{ending}", variable.name);
        for &statement in all
            .iter()
            .filter(|it| **it > value && code.holds(variable.scope, **it))
        {
            let is_outer = |it: &Id| !code.holds(*it, variable.definition);
            let repeated = code
                .outward(statement)
                .skip(1)
                .filter(is_outer)
                .find(|it| code.is(*it, Role::Loop) || code.is(*it, Role::Function));
            let is_between_uses = variable.uses.iter().any(|it| *it < statement)
                && code.mentions(statement, variable)
                && !code.is_simple(statement);
            if !repeated.is_some_and(|it| code.mentions(it, variable)) && !is_between_uses {
                continue;
            }
            let mut places = edges(code, statement);
            places.extend(is_between_uses.then_some(Anchor::Before(statement)));
            for beside in places.into_iter().filter(|it| can_stand(code, value, *it)) {
                let is_first = code.siblings(statement).first() == Some(&statement);
                let cost = match beside {
                    Anchor::Before(_) if code.is(statement, Role::Jump) => 4.0,
                    Anchor::Before(_) if is_first || code.is(statement, Role::Loop) => 2.6,
                    _ => 3.2,
                };
                edits.push(Edit::new(
                    Slip::Reset,
                    cost,
                    code.line_beside(beside),
                    vec![code.adding(beside, &text)],
                ));
            }
        }
    }
    edits
}

/// A local variable that is declared with no value, and may be read before it has one.
fn first_values(code: &Reading) -> Vec<Edit> {
    let mut edits = Vec::new();
    for variable in code
        .names
        .variables
        .iter()
        .filter(|it| it.sort == Some(Sort::Number))
    {
        let (id, declaration) = (variable.definition, code.parent(variable.definition));
        if !code.is(declaration, Role::Declaration) || !code.is_statement(declaration) {
            continue;
        }
        let (name, line) = (&variable.name, code.line(id));
        let huge = &code.dialect.huge[0];
        for (value, cost) in [
            ("0", 2.0),
            ("1", 2.6),
            (huge, 3.0),
            (&format!("-{huge}"), 3.0),
        ] {
            let patch = code.adding(Anchor::After(declaration), &format!("{name} = {value};"));
            edits.push(Edit::new(Slip::InitialValue, cost, line, vec![patch]));
        }
    }
    edits
}
