//! Questions about a syntax tree.

use std::ops::Range;

use crate::language::Family;
use crate::syntax::{self, SyntaxTree};

pub type Id = usize;

pub struct Code<'a> {
    pub family: Family,
    source: &'a str,
    tree: SyntaxTree,
    line_starts: Vec<usize>,
}

/// A macro such as `FAST_IO` that brings its own `;` would make the next statement unreadable.
pub fn without_statement_macros(source: &str) -> String {
    let defined = pattern!(r"(?m)^#define +(\w+) .*; *$").captures_iter(source);
    let names = Vec::from_iter(defined.filter_map(|it| Some(it.get(1)?.as_str())));
    let mut readable = source.to_owned();
    for found in pattern!(r"(?m)[{;]\s*(\w+) *$").captures_iter(source) {
        if let Some(word) = found.get(1).filter(|it| names.contains(&it.as_str())) {
            syntax::erase(&mut readable, word.range());
        }
    }
    readable
}

impl<'a> Code<'a> {
    pub fn of(family: Family, source: &'a str) -> Option<Self> {
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        Some(Self {
            family,
            source,
            tree: SyntaxTree::of(family, source)?,
            line_starts: [0].into_iter().chain(breaks).collect(),
        })
    }

    pub fn kind(&self, id: Id) -> &'static str {
        self.tree.nodes[id].kind
    }

    /// What its parent calls it.
    pub fn role(&self, id: Id) -> &'static str {
        self.tree.nodes[id].field
    }

    pub fn bytes(&self, id: Id) -> Range<usize> {
        self.tree.nodes[id].bytes.clone()
    }

    pub fn text(&self, id: Id) -> &'a str {
        self.source.get(self.bytes(id)).unwrap_or_default()
    }

    pub fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= byte)
    }

    pub fn line(&self, id: Id) -> usize {
        self.line_at(self.bytes(id).start)
    }

    pub fn children(&self, id: Id) -> &[Id] {
        &self.tree.nodes[id].children
    }

    /// Its children without keywords and punctuation.
    pub fn parts(&self, id: Id) -> impl Iterator<Item = Id> {
        let children = self.children(id).iter().copied();
        children.filter(|it| self.tree.nodes[*it].is_named)
    }

    pub fn fields(&self, id: Id, name: &str) -> impl Iterator<Item = Id> {
        let children = self.children(id).iter().copied();
        children.filter(move |it| self.role(*it) == name)
    }

    pub fn field(&self, id: Id, name: &str) -> Option<Id> {
        self.fields(id, name).next()
    }

    pub fn field_text(&self, id: Id, name: &str) -> &'a str {
        self.field(id, name).map_or("", |it| self.text(it))
    }

    pub fn parent(&self, id: Id) -> Id {
        self.tree.nodes[id].parent.unwrap_or(0)
    }

    /// The node and all that is inside it.
    pub fn within(&self, id: Id) -> Range<Id> {
        let mut last = id;
        while let Some(child) = self.children(last).last() {
            last = *child;
        }
        id..last + 1
    }

    /// Whether it has this modifier, such as `static`.
    pub fn is_marked(&self, id: Id, word: &str) -> bool {
        self.children(id).iter().any(|&it| match self.kind(it) {
            "modifiers" => self.is_marked(it, word),
            _ => self.text(it) == word,
        })
    }

    /// Whether a variable of this name is used inside it.
    pub fn mentions(&self, id: Id, name: &str) -> bool {
        self.within(id).any(|it| {
            self.kind(it) == "identifier"
                && self.text(it) == name
                && !["field", "name"].contains(&self.role(it))
        })
    }

    /// A macro of C++ may stand for the head of a loop, so that what follows it is its body.
    pub fn is_finished(&self, statement: Id) -> bool {
        self.family != Family::Cpp || self.text(statement).ends_with([';', '}'])
    }
}
