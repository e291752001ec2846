//! Pairs rows of numbers that need only be within the tolerance of each other.

use super::matching::Matching;
use crate::compare::Comparison;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: f64,
    /// The hash of its exact form.
    pub form: u64,
    /// Whether only the same form will do. Always so for an actual number, which has no reach.
    pub is_exact: bool,
}

#[derive(Clone, Copy)]
struct Row {
    /// What it is being sorted by.
    key: u64,
    item: usize,
    /// Where its numbers are in the table.
    start: usize,
}

struct Table<'a> {
    rule: &'a Comparison,
    /// The items below this one are expected, and the others actual.
    expected: usize,
    width: usize,
    numbers: Vec<Number>,
}

/// Some of the items that have no partner, if any has none. Every item has as many numbers.
pub fn unpaired<'a>(
    rule: &Comparison,
    expected: usize,
    items: impl Iterator<Item = (usize, &'a [Number])>,
) -> Vec<usize> {
    let keyed =
        |(item, numbers): (usize, &'a [Number])| (sort_key(numbers[0].span(rule).0), item, numbers);
    let mut items = Vec::from_iter(items.map(keyed));
    items.sort_unstable_by_key(|(key, ..)| *key);
    // Likely partners are laid side by side, as jumping about in memory costs the most.
    let width = items.first().map_or(0, |(.., numbers)| numbers.len());
    let mut numbers = Vec::with_capacity(items.len() * width);
    let laid = |(key, item, own): (u64, usize, &[Number])| {
        let start = numbers.len();
        numbers.extend(own.iter().copied());
        Row { key, item, start }
    };
    let mut rows = Vec::from_iter(items.into_iter().map(laid));
    let table = Table {
        rule,
        expected,
        width,
        numbers,
    };

    let (mut groups, mut left) = (vec![(&mut rows[..], 0)], Vec::new());
    while let Some((group, column)) = groups.pop() {
        for part in table.split(group, column) {
            match *part {
                [one, other] if table.fits(&one, &other) || table.fits(&other, &one) => {}
                [_] | [_, _] => left.extend(part.iter().map(|row| row.item)),
                _ if column + 1 == width => table.sweep(part, &mut left),
                _ => groups.push((part, column + 1)),
            }
        }
    }
    left
}

impl Number {
    /// The least and the greatest value that could be its partner.
    fn span(self, rule: &Comparison) -> (f64, f64) {
        let Self {
            value, is_exact, ..
        } = self;
        if is_exact {
            return (value, value);
        }
        let relative = rule.relative.unwrap_or(0.0) * value.abs();
        let reach = relative.max(rule.absolute.unwrap_or(0.0));
        let rounding = (value.abs() + reach) * f64::EPSILON * 8.0;
        (value - reach - rounding, value + reach + rounding)
    }
}

impl Table<'_> {
    fn numbers(&self, row: &Row) -> &[Number] {
        &self.numbers[row.start..][..self.width]
    }

    fn span(&self, row: &Row, column: usize) -> (f64, f64) {
        self.numbers[row.start + column].span(self.rule)
    }

    fn fits(&self, wanted: &Row, got: &Row) -> bool {
        let is_close = |(wanted, got): (&Number, &Number)| {
            wanted.form == got.form
                || !wanted.is_exact && self.rule.is_close(wanted.value, got.value)
        };
        let mut pairs = self.numbers(wanted).iter().zip(self.numbers(got));
        wanted.item < self.expected && got.item >= self.expected && pairs.all(is_close)
    }

    /// Splits a group at the gaps in one column that no tolerance bridges.
    fn split<'g>(
        &self,
        group: &'g mut [Row],
        column: usize,
    ) -> impl Iterator<Item = &'g mut [Row]> + use<'g> {
        for row in group.iter_mut() {
            row.key = sort_key(self.span(row, column).0);
        }
        group.sort_unstable_by_key(|row| row.key);
        let (mut part, mut reached) = (0, f64::NEG_INFINITY);
        for row in group.iter_mut() {
            let (low, high) = self.span(row, column);
            part += u64::from(low > reached);
            (row.key, reached) = (part, reached.max(high));
        }
        group.chunk_by_mut(|a, b| a.key == b.key)
    }

    /// Goes along the column that is spread widest, finding each expected row a partner near it.
    /// It stops at one that has none, as every such row would search all the rest.
    fn sweep(&self, group: &mut [Row], left: &mut Vec<usize>) {
        let spread = |column: &usize| {
            let (mut least, mut most, mut reach) = (f64::MAX, f64::MIN, f64::MIN_POSITIVE);
            for (low, high) in group.iter().map(|row| self.span(row, *column)) {
                (least, most, reach) = (least.min(high), most.max(low), reach.max(high - low));
            }
            sort_key((most - least) / reach)
        };
        let column = (0..self.width).max_by_key(spread).unwrap_or(0);
        for row in group.iter_mut() {
            row.key = sort_key(self.span(row, column).1);
        }
        let rest = |row: &Row| {
            self.numbers(row)
                .iter()
                .map(|it| (sort_key(it.value), it.form))
        };
        group.sort_by(|a, b| a.key.cmp(&b.key).then_with(|| rest(a).cmp(rest(b))));
        let (wanted, got): (Vec<Row>, Vec<Row>) =
            group.iter().partition(|row| row.item < self.expected);
        let near = |at: usize| {
            let low = sort_key(self.span(&wanted[at], column).0);
            got.partition_point(|row| row.key < low)
                ..got.partition_point(|row| row.key <= wanted[at].key)
        };
        let fits = |at: usize, other: usize| self.fits(&wanted[at], &got[other]);
        let mut matching = Matching::new(got.len());
        let alone = (0..wanted.len()).find(|at| !matching.add(*at, near, fits));
        let passed = alone.map_or(got.len(), |at| near(at).start);
        left.extend(alone.map(|at| wanted[at].item));
        left.extend(matching.free.range(..passed).map(|other| got[*other].item));
    }
}

/// Integers that are in the order of the numbers.
fn sort_key(number: f64) -> u64 {
    let bits = (number + 0.0).to_bits();
    if bits >> 63 == 1 {
        !bits
    } else {
        bits | 1 << 63
    }
}
