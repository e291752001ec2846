//! A function's header, read from its node. The grammars name their parts nearly alike.

use std::iter;

use tree_sitter::Node;

use crate::language::Family::{self, *};

const DEFINITIONS: [&str; 6] = [
    "function_definition",
    "function_declaration",
    "function_item",
    "method_declaration",
    "method_definition",
    "local_function_statement",
];
/// These define a function if their value is one of `VALUES`.
const BINDINGS: [&str; 3] = ["assignment", "assignment_expression", "variable_declarator"];
const VALUES: [&str; 3] = ["lambda", "arrow_function", "function_expression"];

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub params: Vec<Parameter>,
    /// As written, like a parameter's type; empty if it is not.
    pub returns: String,
    /// Whether it stands inside a class, a namespace or another function.
    pub nested: bool,
    /// What is written before its name, such as `public static int`.
    head: String,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// Empty if it has none.
    pub name: String,
    /// As written, with the name left out: `int a[][2]` gives `int [][2]`.
    pub ty: String,
    pub optional: bool,
}

pub fn may_define(kind: &str) -> bool {
    DEFINITIONS.contains(&kind) || BINDINGS.contains(&kind)
}

impl Function {
    pub(super) fn read(family: Family, code: &str, node: Node, is_in_braces: bool) -> Option<Self> {
        let name = name_of(node).filter(|_| field(node, &["receiver"]).is_none())?;
        let function = match BINDINGS.contains(&node.kind()) {
            true => field(node, &["right", "value"]).filter(|it| VALUES.contains(&it.kind()))?,
            false => node,
        };
        let list = toward_name(function).find_map(|part| field(part, &["parameters"]));
        let list = list.or_else(|| child(function, "function_value_parameters"));
        let written = match list {
            Some(list) => list.named_children(&mut list.walk()).collect(),
            None => Vec::from_iter(field(function, &["parameter"])),
        };
        let returns = match family {
            Java | Cpp | C | CSharp => field(node, &["type", "returns"])
                .and_then(|ty| code.get(ty.start_byte()..name.start_byte())),
            Kotlin => child(node, ":").and_then(|colon| text(code, colon.next_named_sibling()?)),
            _ => field(node, &["return_type", "result"]).and_then(|ty| text(code, ty)),
        };
        let params = written.into_iter().flat_map(|it| params(family, code, it));
        Some(Self {
            name: text(code, name)?.to_owned(),
            params: params.flatten().collect(),
            returns: one_line(returns.unwrap_or_default()),
            nested: is_in_braces || family == Python && node.start_position().column > 0,
            head: code.get(node.start_byte()..name.start_byte())?.to_owned(),
        })
    }

    pub fn is_marked(&self, modifier: &str) -> bool {
        super::words(&self.head).any(|word| word == modifier)
    }
}

/// What one item of a list of parameters declares: in Go's `a, b int`, two.
fn params(family: Family, code: &str, node: Node) -> Option<Vec<Parameter>> {
    let default = child(node, "=");
    let end = default.map_or(node.end_byte(), |sign| sign.start_byte());
    let whole = code.get(node.start_byte()..end)?.trim();
    let names: Vec<Node> = match family {
        Go => Vec::from_iter(node.children_by_field_name("name", &mut node.walk())),
        _ => Vec::from_iter(name_of(node)),
    };
    let is_receiver = matches!(family, Python | Rust) && super::words(whole).any(|w| w == "self");
    // In Kotlin a default value and a modifier are items of the list too.
    let is_other_item = family == Kotlin && node.kind() != "parameter";
    if is_receiver || is_other_item || ["", "void", "*", "/"].contains(&whole) {
        return None;
    }
    let ty = match (names.last(), family) {
        (None, _) => whole.to_owned(),
        (Some(name), Java | Cpp | C | CSharp) => {
            let before = code.get(node.start_byte()..name.start_byte())?;
            format!("{before}{}", code.get(name.end_byte()..end)?)
        }
        (Some(name), _) => code.get(name.end_byte()..end)?.replacen(':', "", 1),
    };
    let has_default = default.is_some() || node.next_sibling().is_some_and(|it| it.kind() == "=");
    let named = |name: Option<&Node>| Parameter {
        name: String::from_iter(name.and_then(|name| text(code, *name))),
        ty: one_line(&ty),
        optional: has_default || whole.starts_with(['*', '.']),
    };
    Some(Vec::from_iter(
        (0..names.len().max(1)).map(|at| named(names.get(at))),
    ))
}

/// A declaration, and each part of it that holds its name: `*f(int a)`, `f(int a)`, `f`.
fn toward_name(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(Some(node), |outer| {
        let wraps = |kind: &str| kind.ends_with("declarator") || kind.ends_with("parameter");
        let holds_name = |part: &Node| part.kind() == "identifier" || wraps(part.kind());
        field(*outer, &["name", "declarator", "pattern", "left"]).or_else(|| {
            let inner = outer.named_children(&mut outer.walk()).find(holds_name);
            inner.filter(|_| wraps(outer.kind()))
        })
    })
}

fn name_of(node: Node) -> Option<Node> {
    let innermost = toward_name(node).last();
    innermost.filter(|name| name.kind().ends_with("identifier"))
}

fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk()).find(|it| it.kind() == kind)
}

fn text<'c>(code: &'c str, node: Node) -> Option<&'c str> {
    code.get(node.byte_range())
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
