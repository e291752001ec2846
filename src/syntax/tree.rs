//! A whole syntax tree as plain data, for code that looks up and sideways as well as down.

use std::ops::Range;

use crate::language::Family;

/// Readers of the tree recurse, and no solution that a person writes nests deeper.
const MAX_DEPTH: usize = 150;

/// One node. Nodes are numbered in reading order, from 0 for the root.
pub struct Branch {
    pub kind: &'static str,
    /// What its parent calls it, or nothing.
    pub field: &'static str,
    pub is_named: bool,
    pub bytes: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Its tokens, by their places in [`SyntaxTree::leaves`].
    pub leaves: Range<usize>,
}

/// Comments are left out, and a literal is one leaf.
pub struct SyntaxTree {
    pub nodes: Vec<Branch>,
    pub leaves: Vec<usize>,
}

impl SyntaxTree {
    /// Nothing if the source nests too deeply. What the grammar cannot read is an `ERROR` node.
    pub fn of(family: Family, source: &str) -> Option<Self> {
        let parsed = super::parse(family, source)?;
        let mut tree = Self {
            nodes: Vec::new(),
            leaves: Vec::new(),
        };
        tree.add(&mut parsed.walk(), None, 0)?;
        Some(tree)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, id, first) = (cursor.node(), self.nodes.len(), self.leaves.len());
        let is_blank = node.byte_range().is_empty() || node.kind().ends_with("comment");
        if is_blank && parent.is_some() || node.kind() == "line_continuation" {
            return Some(());
        }
        (depth < MAX_DEPTH).then_some(())?;
        self.nodes.push(Branch {
            kind: node.kind(),
            field: cursor.field_name().unwrap_or_default(),
            is_named: node.is_named(),
            bytes: node.byte_range(),
            parent,
            children: Vec::new(),
            leaves: first..first,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        if super::is_literal(node) || !cursor.goto_first_child() {
            self.leaves.push(id);
        } else {
            self.add(cursor, Some(id), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(id), depth + 1)?;
            }
            cursor.goto_parent();
        }
        self.nodes[id].leaves.end = self.leaves.len();
        // A block of Python's would otherwise end with the comments below it.
        if let Some(&last) = self.nodes[id].children.last() {
            self.nodes[id].bytes.end = self.nodes[last].bytes.end;
        }
        Some(())
    }
}
