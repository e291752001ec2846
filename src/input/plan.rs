//! A description once it is parsed.

use super::alphabet::Alphabet;
use super::expr::{Expr, Range, Relation};
use super::frame::{Frame, Id};
use super::template::{self, Part, Slot, Template};
use crate::value::Signature;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub fields: Vec<Field>,
    pub conditions: Vec<Condition>,
    pub repeat: Option<Repeat>,
    pub signature: Option<Signature>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    /// Its line in the description. Numbers from one line share a line of the input.
    pub line: usize,
    pub kind: FieldKind,
}

#[derive(Debug, PartialEq, Eq)]
pub enum FieldKind {
    Number { range: Range, hidden: bool },
    Table(Table),
    Words(WordRules),
    Grid(GridRules),
}

/// Rows of integers: a list, rows, cells or edges.
#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub count: Expr,
    /// Never empty.
    pub columns: Vec<Range>,
    pub form: Form,
    pub distinct: bool,
    pub sorted: bool,
    /// What the first item of a list may be.
    pub first: Option<Range>,
    /// What the items of a list may add up to, and the rule as it was written.
    pub sum: Option<(Range, String)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Form {
    List,
    Rows,
    Cells(CellRules),
    Edges(EdgeRules),
}

#[derive(Debug, PartialEq, Eq)]
pub struct CellRules {
    pub rows: Expr,
    pub columns: Expr,
    pub single: bool,
    pub column_first: bool,
    /// The number of the first row and column.
    pub first: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EdgeRules {
    pub directed: bool,
    pub multi: bool,
    pub loops: bool,
    pub connected: bool,
    pub acyclic: bool,
    pub forest: bool,
    pub ascending: bool,
    /// Whether the first node is the root of a directed tree.
    pub rooted: bool,
}

/// Words; lists of numbers, where the alphabet is numeric; or strings that fit templates.
#[derive(Debug, PartialEq, Eq)]
pub struct WordRules {
    /// `None` for a single word.
    pub count: Option<Expr>,
    /// How many words each of the `count` rows has, if they are in rows.
    pub per_row: Option<usize>,
    pub length: Range,
    pub alphabet: Alphabet,
    /// What the first letter of each word may be.
    pub first: Option<Alphabet>,
    /// For each string of a row, its possible forms. They take the place of length and alphabet.
    pub templates: Vec<Vec<Template>>,
    pub distinct: bool,
    pub distinct_keys: bool,
    pub sorted: bool,
    /// These two are about the parts of one row.
    pub ascending: bool,
    pub different: bool,
    /// Whether each list is one longer than the one before.
    pub triangle: bool,
    /// Whether no string of an earlier list is taken more often than it stands there.
    pub once: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct GridRules {
    /// Rows and columns, with layers before them if there are any.
    pub axes: Vec<Expr>,
    pub spaced: bool,
    pub alphabet: Alphabet,
    pub open: Alphabet,
    pub wall: Alphabet,
    /// The cells that a shape puts at its two ends.
    pub ends: [Option<i64>; 2],
    pub counts: Vec<Count>,
    pub fixed: Vec<(Vec<Expr>, i64)>,
    pub border: Option<i64>,
    pub paths: Vec<Path>,
    pub matrix: Option<Matrix>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Count {
    pub cells: Alphabet,
    pub range: Range,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Path {
    pub ends: [PathEnd; 2],
    pub through: Alphabet,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PathEnd {
    At(Vec<Expr>),
    Cell(i64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matrix {
    pub symmetric: bool,
    pub diagonal: Option<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Condition {
    pub sides: Operands,
    pub relation: Relation,
    pub text: String,
    pub in_set: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Operands {
    Numbers(Expr, Expr),
    /// Two words, or two cells.
    Fields(Id, Id),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Repeat {
    pub count: Expr,
    /// The fields from here on belong to a set.
    pub start: Id,
    pub ending: SetsEnd,
    pub totals: Vec<Total>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SetsEnd {
    Counted,
    Line(String),
    EndOfInput,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Total {
    pub each: Expr,
    pub cap: i64,
    pub text: String,
}

impl Plan {
    pub fn find(&self, name: &str) -> Option<Id> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// The fields of one set, or those outside the sets.
    pub fn section(&self, in_set: bool) -> std::ops::Range<Id> {
        let all = self.fields.len();
        let start = self.repeat.as_ref().map_or(all, |repeat| repeat.start);
        if in_set { start..all } else { 0..start }
    }

    pub fn kinds(&self) -> impl Iterator<Item = &FieldKind> {
        self.fields.iter().map(|field| &field.kind)
    }

    pub fn conditions(&self, in_set: bool) -> impl Iterator<Item = &Condition> {
        let all = self.conditions.iter();
        all.filter(move |condition| condition.in_set == in_set)
    }

    pub fn range(&self, id: Id) -> Option<&Range> {
        match &self.fields.get(id)?.kind {
            FieldKind::Number { range, .. } => Some(range),
            _ => None,
        }
    }

    pub fn counts_sets(&self, id: Id) -> bool {
        (self.repeat.as_ref()).is_some_and(|repeat| repeat.count.mentions(id))
    }

    /// Whether the number says how large something is.
    pub fn is_size(&self, id: Id) -> bool {
        let spans = |kind: &FieldKind| match kind {
            FieldKind::Table(table) if matches!(table.form, Form::Cells(_) | Form::Edges(_)) => {
                (table.columns.iter().take(2)).any(|range| range.high.mentions(id))
            }
            _ => false,
        };
        let measures = |kind: &FieldKind| kind.lengths().iter().any(|length| length.mentions(id));
        self.counts_sets(id) || self.kinds().any(|kind| spans(kind) || measures(kind))
    }

    /// Whether the values of the range are nodes, rows or columns.
    pub fn is_position(&self, range: &Range) -> bool {
        matches!(range.numbering(), Some((size, _)) if self.is_size(size))
    }

    /// The grid that these cells lie on.
    pub fn grid_under(&self, cells: &CellRules) -> Option<(Id, &GridRules)> {
        self.kinds().enumerate().find_map(|(id, kind)| match kind {
            FieldKind::Grid(grid) if grid.axes.iter().eq([&cells.rows, &cells.columns]) => {
                Some((id, grid))
            }
            _ => None,
        })
    }

    /// The cells, if they are a board of their own rather than clicks on one.
    pub fn as_board<'a>(&self, table: &'a Table) -> Option<&'a CellRules> {
        let cells = table.cells()?;
        (table.distinct && !cells.single && self.grid_under(cells).is_none()).then_some(cells)
    }
}

impl FieldKind {
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    /// The expressions that say how many values it holds.
    pub fn lengths(&self) -> Vec<&Expr> {
        match self {
            Self::Number { .. } => Vec::new(),
            Self::Table(table) => vec![&table.count],
            Self::Words(words) => {
                let letters = words.templates.is_empty().then_some(&words.length.high);
                words.count.iter().chain(letters).collect()
            }
            Self::Grid(grid) => grid.axes.iter().collect(),
        }
    }
}

impl Table {
    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn cells(&self) -> Option<&CellRules> {
        match &self.form {
            Form::Cells(cells) => Some(cells),
            _ => None,
        }
    }

    pub fn edges(&self) -> Option<EdgeRules> {
        match self.form {
            Form::Edges(rules) => Some(rules),
            _ => None,
        }
    }

    /// Whether it is written on one line.
    pub fn is_flat(&self) -> bool {
        self.form == Form::List || self.cells().is_some_and(|cells| cells.single)
    }
}

impl CellRules {
    /// The row and column, from 0, of a line of the table.
    pub fn place(&self, line: &[i64]) -> (usize, usize) {
        let from_zero = |index: usize| (line[index] - self.first) as usize;
        let row = usize::from(self.column_first);
        (from_zero(row), from_zero(1 - row))
    }

    pub fn line(&self, row: usize, column: usize) -> [i64; 2] {
        let (row, column) = (row as i64 + self.first, column as i64 + self.first);
        if self.column_first {
            [column, row]
        } else {
            [row, column]
        }
    }
}

impl WordRules {
    pub fn new(count: Option<Expr>, length: Range, alphabet: Alphabet) -> Self {
        Self {
            count,
            per_row: None,
            length,
            alphabet,
            first: None,
            templates: Vec::new(),
            distinct: false,
            distinct_keys: false,
            sorted: false,
            ascending: false,
            different: false,
            triangle: false,
            once: false,
        }
    }

    /// The strings that `once` lets the rows be: those of the earlier lists, where a row is one such.
    pub fn stock<'f>(&self, frame: &'f Frame) -> Vec<&'f [i64]> {
        let templates = self.templates.iter().flatten().filter(|_| self.once);
        let lists = templates.filter_map(|template| match template.parts[..] {
            [Part::Fields(_, Slot::From { list, width })] => {
                Some(frame[list].words().chunks(width).map(template::key))
            }
            _ => None,
        });
        lists.flatten().collect()
    }

    /// What stands between the letters of a word.
    pub fn between(&self) -> &'static str {
        if self.alphabet.numeric { " " } else { "" }
    }

    pub fn width(&self) -> usize {
        self.per_row.unwrap_or(1)
    }

    /// How many lists are around a word.
    pub fn depth(&self) -> usize {
        usize::from(self.count.is_some()) + usize::from(self.per_row.is_some())
    }
}

impl GridRules {
    /// Whether the cell is open or a wall, rather than a feature such as a key.
    pub fn is_plain(&self, code: i64) -> bool {
        self.open.contains(code) || self.wall.contains(code)
    }
}

impl EdgeRules {
    /// What is the same for two lines that give the same edge.
    pub fn key<T: Ord>(self, from: T, to: T) -> (T, T) {
        if self.directed || from < to {
            (from, to)
        } else {
            (to, from)
        }
    }

    /// The fewest and the most edges that a graph of these rules can have.
    pub fn room(self, nodes: usize) -> (usize, usize) {
        let in_a_tree = nodes.saturating_sub(1);
        let pairs = nodes.saturating_mul(in_a_tree) / 2;
        let ways = 1 + usize::from(self.directed && !self.acyclic && !self.ascending);
        let loops = if self.allows_loops() { nodes } else { 0 };
        let most = match pairs.saturating_mul(ways).saturating_add(loops) {
            _ if self.forest => in_a_tree,
            1.. if self.multi => usize::MAX,
            simple => simple,
        };
        (if self.connected { in_a_tree } else { 0 }, most)
    }

    pub fn allows_loops(self) -> bool {
        self.loops && !(self.acyclic || self.forest || self.ascending)
    }
}
