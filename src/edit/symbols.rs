//! The variables and functions of a source.

use std::collections::HashMap;

use super::Id;
use super::dialect::Sort;

pub struct Variable {
    pub name: String,
    /// Where it gets its name.
    pub definition: Id,
    pub scope: Id,
    pub ty: Option<String>,
    pub sort: Option<Sort>,
    /// Where it is read or assigned, apart from its definition.
    pub uses: Vec<Id>,
}

#[derive(Default)]
pub struct Names {
    pub variables: Vec<Variable>,
    /// The variable that a node names, by its place among them.
    pub resolved: HashMap<Id, usize>,
    /// Names that are used as variables or functions are, but never defined.
    pub unknown: Vec<Id>,
    /// Each function's name and node.
    pub functions: Vec<(String, Id)>,
}
