//! Hooks a loop that takes items from a container that it also adds to.

use std::collections::BTreeSet;

use super::code::{Code, Id};
use super::sites::{Role, Search};
use super::uses::{self, Deed, Use};
use super::visit;
use super::writer::Writer;
use crate::language::Family;
use crate::trace::track::Method;

/// One container of one loop.
struct Lane<'a> {
    search_loop: Id,
    /// The body that holds the first removal.
    body: Id,
    removals: Vec<&'a Use<'a>>,
    peeks: Vec<&'a Use<'a>>,
    pushes: Vec<&'a Use<'a>>,
    /// The pushes in the loop, and its calls of functions that push.
    onward: Vec<Id>,
    goes_by_levels: bool,
}

pub fn hook_all(writer: &mut Writer) {
    let uses = uses::all(writer.code);
    let mut searches: Vec<Vec<Lane>> = Vec::new();
    let mut claimed = BTreeSet::new();
    // What a loop removes from, it does not also walk through by index.
    let (removals, others): (Vec<_>, Vec<_>) = uses.iter().partition(|it| it.deed == Deed::Remove);
    for take in removals.into_iter().chain(others) {
        let is_free = !claimed.contains(&take.node);
        let Some(lane) = is_free
            .then(|| Lane::of(writer.code, &uses, take))
            .flatten()
        else {
            continue;
        };
        let inside = writer.code.inward(lane.search_loop);
        let own = uses.iter().filter(|it| it.container == take.container);
        claimed.extend(own.map(|it| it.node).filter(|it| inside.contains(it)));
        match searches.iter_mut().find(|it| it[0].body == lane.body) {
            Some(lanes) => lanes.push(lane),
            None => searches.push(vec![lane]),
        }
    }
    for lanes in searches {
        hook(writer, &lanes);
    }
}

impl<'a> Lane<'a> {
    fn of(code: &Code, uses: &'a [Use<'a>], take: &'a Use<'a>) -> Option<Self> {
        let name = &take.container;
        let tests = |id: Id, name: &str| {
            (code.field(id, &["condition"])).is_some_and(|test| code.mentions(test, name))
        };
        let mut around = code.loops_around(take.node);
        let nearest = match take.deed {
            Deed::Remove => around.next()?,
            Deed::Iterate(_) => take.node,
            Deed::Index(index) => {
                let head = code.inward(index).find_map(|it| code.name(it))?;
                let moves = code.kind(index) == "update_expression";
                around.next().filter(|&it| moves || tests(it, &head))?
            }
            Deed::Push | Deed::Peek => return None,
        };
        let is_whole = |id: Id| {
            let test = code.field(id, &["condition"]);
            let is_endless =
                test.is_none_or(|it| pattern!(r"^[(\s]*(true|1|;)[)\s]*$").is_match(code.text(it)));
            tests(id, name) || is_endless && !code.is_each_loop(id)
        };
        // A loop that only counts the items of a level is part of the one around it.
        let outer = around
            .next()
            .filter(|&it| !is_whole(nearest) && tests(it, name));
        let search_loop = outer
            .filter(|_| take.deed == Deed::Remove)
            .unwrap_or(nearest);

        let feeders = feeders(code, uses, name, nearest);
        let is_transfer = |push: &Use| {
            push.container == *name
                && feeders
                    .iter()
                    .any(|it| it != name && code.mentions(push.node, it))
        };
        let feeds = |it: &&Use| {
            it.deed == Deed::Push && feeders.contains(&it.container) && !is_transfer(it)
        };
        let (pushes, onward) = reached(code, nearest, uses.iter().filter(feeds).collect());
        let goes_on = onward
            .iter()
            .any(|&it| it > take.node || code.holds_any(it, &[take.node]));
        (goes_on || take.deed == Deed::Remove && !onward.is_empty()).then_some(())?;

        let inside = code.inward(nearest);
        let own = uses
            .iter()
            .filter(|it| it.container == *name && inside.contains(&it.node));
        let is_removal = |it: &&Use| match (it.deed, take.deed) {
            (Deed::Index(index), Deed::Index(_)) => {
                it.node == take.node
                    || code.kind(index) == "update_expression" && is_moving(code, take)
            }
            _ => it.deed == take.deed,
        };
        let removals = Vec::from_iter(own.clone().filter(is_removal));
        let body = match take.deed {
            Deed::Iterate(_) => code.field(nearest, &["body"])?,
            _ => code.body_around(take.node),
        };
        // A look at the container after that is a look at the next item.
        let last = removals
            .iter()
            .rfind(|it| code.body_around(it.node) == body);
        let statements = code.inward(code.field(nearest, &["body"])?);
        let is_peek = |it: &&Use| {
            matches!(it.deed, Deed::Peek | Deed::Index(_))
                && take.deed == Deed::Remove
                && statements.contains(&it.node)
                && (last.is_some_and(|last| it.node < last.node)
                    || !statements.contains(&take.node))
        };
        let peeks = own.filter(is_peek).collect();
        Some(Self {
            search_loop,
            body: if inside.contains(&body) {
                body
            } else {
                statements.start
            },
            removals,
            peeks,
            pushes,
            onward,
            goes_by_levels: feeders.len() > 1 || !is_whole(search_loop),
        })
    }

    fn width(&self, code: &Code) -> usize {
        let beside = |it: &&&Use| code.body_around(it.node) == self.body;
        self.removals.iter().filter(beside).count().max(1)
    }

    fn method(&self, code: &Code) -> Method {
        let removal = self.removals[0];
        let is_elsewhere = |peek: &&Use| code.body_around(peek.node) != self.body;
        if !removal.is_at_the_back(code, &self.peeks) {
            Method::Queue
        } else if self.peeks.first().is_some_and(is_elsewhere)
            && !code.holds_any(self.body, &self.onward)
        {
            Method::Recursion
        } else {
            Method::Stack
        }
    }
}

fn is_moving(code: &Code, take: &Use) -> bool {
    matches!(take.deed, Deed::Index(index) if code.kind(index) == "update_expression")
}

/// The container itself, and those that the loop fills to become it, as in `level = next`.
fn feeders(code: &Code, uses: &[Use], name: &str, search_loop: Id) -> BTreeSet<String> {
    let inside = code.inward(search_loop);
    let is_it = |id: Id| code.name(id).is_some_and(|it| it == name);
    let refill = |id: Id| match (code.assignment(id), code.call(id)) {
        (Some((target, value)), _) => is_it(target).then_some(value),
        (_, Some(call)) if call.name.ends_with("swap") => code.mentions(id, name).then_some(id),
        (_, Some(call)) => {
            (call.receiver.is_some_and(is_it) && !inside.contains(&id)).then_some(id)
        }
        _ => None,
    };
    let refills = Vec::from_iter(code.inward(0).filter_map(refill));
    let filled = uses
        .iter()
        .filter(|it| it.deed == Deed::Push && inside.contains(&it.node));
    let feeding = filled.filter(|it| refills.iter().any(|&id| code.mentions(id, &it.container)));
    feeding
        .map(|it| it.container.clone())
        .chain([name.to_owned()])
        .collect()
}

/// The pushes that a loop comes to, itself or in a function that it calls, and where it does.
fn reached<'a>(
    code: &Code,
    search_loop: Id,
    mut pushes: Vec<&'a Use<'a>>,
) -> (Vec<&'a Use<'a>>, Vec<Id>) {
    let inside = code.inward(search_loop);
    let mut onward = Vec::new();
    pushes.retain(|push| {
        let named = |it: Id| {
            code.function_name(it)
                .filter(|_| code.is_function(it))
                .zip(Some(it))
        };
        let helper = code.outward(push.node).find_map(named);
        let helper = helper.filter(|(_, it)| !code.holds_any(*it, &[search_loop]));
        let calls_it = |&it: &Id| {
            code.call(it)
                .zip(helper)
                .is_some_and(|(call, (name, _))| call.name == name)
        };
        let known = onward.len();
        onward.extend(inside.clone().filter(calls_it));
        if onward.len() == known && inside.contains(&push.node) {
            onward.push(push.node);
        }
        onward.len() > known
    });
    (pushes, onward)
}

fn hook(writer: &mut Writer, lanes: &[Lane]) {
    let (code, first) = (writer.code, &lanes[0]);
    let (method, widths) = (
        first.method(code),
        Vec::from_iter(lanes.iter().map(|it| it.width(code))),
    );
    writer.groups.push(Vec::new());
    writer.around_loop(first.search_loop);
    let is_in_parts = widths.iter().sum::<usize>() > 1;
    let all_pushes = || lanes.iter().flat_map(|it| &it.pushes).map(|it| it.node);
    for (lane, own) in lanes.iter().enumerate() {
        for push in &own.pushes {
            let body = code.body_around(push.node);
            let is_part = |&it: &Id| {
                it == push.node || is_in_parts && it < push.node && code.body_around(it) == body
            };
            let known = all_pushes()
                .filter(is_part)
                .flat_map(|it| visit::plain_parts(code, it));
            let scope = code
                .outward(push.node)
                .find(|&it| it == own.search_loop || code.is_function(it) && it < own.search_loop);
            let scope = scope.or(code.outward(push.node).find(|&it| code.is_function(it)));
            let subscripts = visit::subscripts(code, scope.unwrap_or(0), &Vec::from_iter(known));
            writer.pushed(push.node, Role::Push { lane }, &subscripts);
        }
        for peek in &own.peeks {
            writer.value(peek.node, Role::Peek { lane }, &[]);
        }
        for removal in &own.removals {
            let role = Role::Remove { lane };
            match removal.deed {
                Deed::Iterate(list) => _ = writer.iterated(removal.node, list, role),
                _ if has_no_value(code, removal) => writer.without_value(removal.node, role),
                _ => writer.value(removal.node, role, &[]),
            }
        }
    }
    let onward = Vec::from_iter(lanes.iter().flat_map(|it| it.onward.clone()));
    let later = statements_after_take(code, lanes, &onward).filter(|_| method != Method::Recursion);
    if let Some(later) = &later {
        visit::mark(writer, later, &onward);
    }
    writer.table.searches.push(Search {
        method,
        widths,
        goes_by_levels: first.goes_by_levels,
        expands_at_once: later.is_none(),
    });
}

fn has_no_value(code: &Code, removal: &Use) -> bool {
    let unused = ["expression_statement", "comma_expression", "for_statement"];
    code.family == Family::Cpp
        && code
            .parent(removal.node)
            .is_some_and(|it| unused.contains(&code.kind(it)))
}

/// What follows the taking of an item, if all the onward code is there.
fn statements_after_take(code: &Code, lanes: &[Lane], onward: &[Id]) -> Option<Vec<Id>> {
    let first_take = |lane: &Lane| lane.peeks.first().unwrap_or(&lane.removals[0]).node;
    let take = lanes.iter().map(first_take).max()?;
    let inside = code.inward(lanes[0].search_loop);
    let around = code.outward(take).take_while(|it| inside.contains(it));
    let bodies = around
        .map(|it| code.body_around(it))
        .filter(|it| inside.contains(it));
    let after_take = |body: Id| {
        let mut later = code.statements(body);
        later.retain(|&it| it > take);
        let holds = |node: &Id| later.iter().any(|&it| code.holds_any(it, &[*node]));
        onward.iter().all(holds).then_some(later)
    };
    bodies.chain([lanes[0].body]).find_map(after_take)
}
