//! Which lists serve as a queue, a stack or a heap, as far as the calls on their names show.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::language::Family;
use crate::syntax::Outline;

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    Queue,
    Stack,
    /// A stack whose top is its first item, as with `push` on a deque of Java's.
    FrontStack,
    Heap,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Call {
    AddFirst,
    AddLast,
    TakeFirst,
    TakeLast,
    Other,
    Heap,
}

fn call(family: Family, method: &str, argument: &str) -> Option<Call> {
    Some(match (method, argument) {
        ("push", _) if family == Family::Java => Call::AddFirst,
        ("pop", ")") if family == Family::Java => Call::TakeFirst,
        ("appendleft" | "addFirst" | "offerFirst" | "unshift", _) => Call::AddFirst,
        ("push_front" | "emplace_front", _) => Call::AddFirst,
        ("append" | "extend" | "add" | "addLast" | "offer" | "offerLast", _) => Call::AddLast,
        ("push" | "push_back" | "emplace_back", _) => Call::AddLast,
        ("popleft" | "poll" | "pollFirst" | "removeFirst" | "shift", _) => Call::TakeFirst,
        ("pop_front", _) | ("pop", "0)") | ("remove", ")") => Call::TakeFirst,
        ("remove", "0)") if family == Family::Java => Call::TakeFirst,
        ("pop", ")" | "-1)") | ("pollLast" | "removeLast" | "pop_back", _) => Call::TakeLast,
        ("pop" | "remove" | "insert" | "erase" | "splice" | "rotate", _) => Call::Other,
        _ => return None,
    })
}

pub fn of(family: Family, source: &str) -> BTreeMap<String, Use> {
    let code = Outline::of(family, source).code;
    let mut calls: BTreeMap<&str, BTreeSet<Call>> = BTreeMap::new();
    for found in pattern!(r"(\w+)\.(\w+)\(((?:0|-1)?\))?").captures_iter(&code) {
        let [name, method, argument] =
            [1, 2, 3].map(|it| found.get(it).map_or("", |it| it.as_str()));
        (calls.entry(name).or_default()).extend(call(family, method, argument));
    }
    for found in pattern!(r"\bheap(?:push|pop|ify)\( *(?:\w+\.)*(\w+) *[,)]").captures_iter(&code) {
        let name = found.get(1).map_or("", |it| it.as_str());
        calls.entry(name).or_default().insert(Call::Heap);
    }
    let used = |(name, calls): (&str, BTreeSet<Call>)| {
        let used = match Vec::from_iter(calls)[..] {
            [Call::AddLast, Call::TakeFirst] | [Call::TakeFirst] => Use::Queue,
            [Call::AddLast, Call::TakeLast] | [Call::TakeLast] => Use::Stack,
            [Call::AddFirst, Call::TakeFirst] => Use::FrontStack,
            [.., Call::Heap] => Use::Heap,
            _ => return None,
        };
        Some((name.to_owned(), used))
    };
    calls.into_iter().filter_map(used).collect()
}
