//! Simpler values at the same sizes: nearer to zero, or earlier in their alphabet.

use std::collections::BTreeSet;

use super::simplest::nearer;
use super::{Proposals, from_simplest, halvings, runs, texts};
use crate::input::alphabet::Alphabet;
use crate::input::frame::{Data, Frame, Id};
use crate::input::plan::{FieldKind, GridRules, Plan, Table, WordRules};

/// With more values than this, there are too many pairs to try.
const MOST_PAIRED: usize = 8;

/// New values for some fields.
type Change = Vec<(Id, Data)>;

pub fn changes<'a>(
    plan: &'a Plan,
    frame: &'a Frame,
    in_set: bool,
) -> impl Iterator<Item = Change> + Send + 'a {
    let each = plan.section(in_set).flat_map(move |id| {
        let data = &frame[id];
        let simpler: Proposals<Data> = match &plan.fields[id].kind {
            FieldKind::Number { range, .. } => {
                let start = data.number().zip(range.bounds(frame));
                let start = start.filter(|_| !plan.is_size(id)).into_iter();
                Box::new(start.flat_map(|(value, bounds)| nearer(value, bounds).map(Data::Number)))
            }
            FieldKind::Table(table) => {
                Box::new(table_values(table, data.values(), frame).map(Data::from))
            }
            FieldKind::Words(words) if !words.templates.is_empty() => {
                Box::new(texts::simpler(words, data.words(), frame).map(Data::from))
            }
            FieldKind::Words(words) => Box::new(word_letters(words, data.words()).map(Data::from)),
            FieldKind::Grid(grid) => Box::new(grid_cells(grid, data.values()).map(Data::from)),
        };
        simpler.map(move |data| vec![(id, data)])
    });
    numbers_together(plan, frame, in_set)
        .into_iter()
        .chain(letters_together(plan, frame, in_set))
        .chain(each)
        .chain(pairs_together(plan, frame, in_set))
}

/// A fault often needs one value to equal a sum of others, so two go down by the same amount.
fn pairs_together<'a>(
    plan: &'a Plan,
    frame: &'a Frame,
    in_set: bool,
) -> impl Iterator<Item = Change> + Send + 'a {
    let places = plan.section(in_set).flat_map(|id| {
        let count = match &plan.fields[id].kind {
            FieldKind::Number { range, .. } => {
                usize::from(!plan.is_size(id) && !plan.is_position(range))
            }
            FieldKind::Table(table) if table.edges().is_none() && table.cells().is_none() => {
                frame[id].values().len()
            }
            _ => 0,
        };
        (0..count).map(move |index| (id, index))
    });
    let mut places = Vec::from_iter(places.take(MOST_PAIRED + 1));
    if places.len() > MOST_PAIRED {
        places.clear();
    }
    let value = |(id, index): (Id, usize)| {
        frame[id]
            .number()
            .unwrap_or_else(|| frame[id].values()[index])
    };
    let pairs = Vec::from_iter(
        (1..places.len()).flat_map(|later| (0..later).map(move |earlier| [earlier, later])),
    );
    pairs.into_iter().flat_map(move |pair| {
        let pair = pair.map(|at| places[at]);
        let least = value(pair[0]).min(value(pair[1])).max(0);
        nearer(least, (0, least)).map(move |to| {
            let mut lowered = frame.to_vec();
            for place @ (id, index) in pair {
                let mut values = lowered[id].values().to_vec();
                let new = value(place) - (least - to);
                lowered[id] = match values.get_mut(index) {
                    Some(old) => {
                        *old = new;
                        values.into()
                    }
                    None => Data::Number(new),
                };
            }
            pair.map(|(id, _)| (id, lowered[id].clone())).to_vec()
        })
    })
}

/// A fault often needs a ratio or a difference, which no change of one number keeps.
fn numbers_together(plan: &Plan, frame: &Frame, in_set: bool) -> Vec<Change> {
    let plain = |id: Id| {
        let is_plain = !plan.is_position(plan.range(id)?) && !plan.is_size(id);
        is_plain.then_some((id, frame[id].number()?))
    };
    let numbers: Vec<(Id, i64)> = plan.section(in_set).filter_map(plain).collect();
    let all = |change: &dyn Fn(i64) -> i64| -> Change {
        let changed = |&(id, value): &(Id, i64)| (id, Data::Number(change(value)));
        numbers.iter().map(changed).collect()
    };
    let least = numbers.iter().map(|(_, value)| *value).min();
    let Some(least) = least.filter(|_| numbers.len() > 1) else {
        return Vec::new();
    };
    let mut changes = vec![all(&|value| value / 2)];
    for to in nearer(least.max(0), (0, least.max(0))) {
        changes.push(all(&|value| value - (least - to)));
    }
    changes
}

/// Swaps two letters at one position of every word, which keeps the words as alike as they were.
fn letters_together<'a>(
    plan: &'a Plan,
    frame: &'a Frame,
    in_set: bool,
) -> impl Iterator<Item = Change> + Send + 'a {
    let words_of = |id: Id| match &plan.fields[id].kind {
        FieldKind::Words(words) if words.templates.is_empty() => {
            Some((id, &words.alphabet, frame[id].words()))
        }
        _ => None,
    };
    let fields: Vec<_> = plan.section(in_set).filter_map(words_of).collect();
    let all = fields.iter().flat_map(|(_, _, words)| *words);
    let used = BTreeSet::from_iter(all.flat_map(|word| word.iter().copied().enumerate()));
    used.clone().into_iter().filter_map(move |(at, letter)| {
        let (_, alphabet, _) = fields.first()?;
        let unused = alphabet.codes().find(|code| !used.contains(&(at, *code)))?;
        let renamed = fields.iter().map(|(id, _, words)| {
            let mut words = words.to_vec();
            let letters = words.iter_mut().filter_map(|word| word.get_mut(at));
            for code in letters.filter(|code| **code == letter) {
                *code = unused;
            }
            (*id, words.into())
        });
        Some(renamed.collect())
    })
}

fn word_letters<'a>(
    words: &'a WordRules,
    all: &'a [Vec<i64>],
) -> impl Iterator<Item = Vec<Vec<i64>>> + Send + 'a {
    let with = move |index: usize, word: Vec<i64>| {
        let mut all = all.to_vec();
        all[index] = word;
        all
    };
    let pieces = move || {
        all.iter().enumerate().flat_map(|(index, word)| {
            halvings(word.len())
                .flat_map(|length| runs(word.len(), length))
                .map(move |run| (index, word, run))
        })
    };
    let may_shorten = words.length.low != words.length.high;
    let shorter = pieces().take_while(move |_| may_shorten);
    let shorter = shorter.map(move |(index, word, run)| {
        with(index, [&word[..run.start], &word[run.end..]].concat())
    });
    let numbers = pieces()
        .take_while(|_| words.alphabet.numeric)
        .filter(|(.., run)| run.len() == 1);
    let lowered = numbers.flat_map(move |(index, word, run)| {
        let codes = simpler_cells(&words.alphabet, word[run.start]).into_iter();
        codes.map(move |code| {
            with(
                index,
                [&word[..run.start], &[code], &word[run.end..]].concat(),
            )
        })
    });
    shorter
        .chain(pieces().map(move |(index, word, run)| {
            let mut word = word.clone();
            word[run].fill(words.alphabet.nth(0));
            with(index, word)
        }))
        .chain(lowered)
}

fn table_values<'a>(
    table: &'a Table,
    values: &'a [i64],
    frame: &'a Frame,
) -> impl Iterator<Item = Vec<i64>> + Send + 'a {
    let width = table.width();
    // Nodes get smaller by being cut, which keeps the shape of the graph.
    let has_nodes = table.edges().is_some() && table.columns[0].numbering().is_some();
    let steps = move |index: usize| {
        let column = index % width;
        let bounds = table.columns[column].bounds_in_row(frame, &values[index - column..]);
        let bounds = bounds.filter(|_| !(has_nodes && column < 2)).into_iter();
        bounds.flat_map(move |bounds| nearer(values[index], bounds))
    };
    let all = [0, 1].into_iter().map(move |step| {
        (0..values.len())
            .map(|index| steps(index).nth(step).unwrap_or(values[index]))
            .collect()
    });
    let mut each = Vec::new();
    for index in 0..values.len() {
        let numbered = steps(index).enumerate();
        each.extend(numbered.map(|(step, value)| (step, index, value)));
    }
    each.sort_unstable();
    all.chain(each.into_iter().map(move |(_, index, value)| {
        let mut values = values.to_vec();
        values[index] = value;
        values
    }))
}

/// Cells that are simpler than `code`, the simplest first.
fn simpler_cells(alphabet: &Alphabet, code: i64) -> Vec<i64> {
    let distance = |code: &i64| from_simplest(alphabet, [code]);
    let mut codes: Vec<i64> = if alphabet.numeric {
        let toward_zero = |run: &(i64, i64)| nearer(code, *run).chain([run.0, run.1]);
        alphabet.runs.iter().flat_map(toward_zero).collect()
    } else {
        let rank = alphabet.rank(code) as i64;
        let ranks = nearer(rank, (0, rank)).chain((rank > 1).then_some(1));
        ranks.map(|rank| alphabet.nth(rank as usize)).collect()
    };
    codes.retain(|other| alphabet.contains(*other) && distance(other) < distance(&code));
    codes.sort_by_key(distance);
    codes.dedup();
    codes
}

fn grid_cells<'a>(
    grid: &'a GridRules,
    cells: &'a [i64],
) -> impl Iterator<Item = Vec<i64>> + Send + 'a {
    let side = cells.len().isqrt();
    let with = move |indices: &[usize], code: i64| {
        let mut cells = cells.to_vec();
        for &index in indices {
            cells[index] = code;
            if grid.matrix.is_some_and(|matrix| matrix.symmetric) {
                cells[index % side * side + index / side] = code;
            }
        }
        cells
    };
    let kinds: BTreeSet<i64> = cells.iter().copied().collect();
    let swaps = kinds.into_iter().rev().flat_map(|code| {
        let simpler = simpler_cells(&grid.alphabet, code).into_iter().enumerate();
        simpler.map(move |(step, to)| (step, code, to))
    });
    let mut swaps: Vec<(usize, i64, i64)> = swaps.collect();
    swaps.sort_by_key(|(step, ..)| *step);
    swaps.into_iter().flat_map(move |(step, code, to)| {
        let on_diagonal = |index: &usize| {
            grid.matrix.is_some_and(|matrix| matrix.diagonal.is_some())
                && index.is_multiple_of(side + 1)
        };
        let such: Vec<usize> = (0..cells.len())
            .filter(|index| cells[*index] == code && !on_diagonal(index))
            .collect();
        let count = such.len();
        let lengths =
            halvings(count).filter(move |length| step == 0 || *length == count || *length == 1);
        lengths
            .flat_map(move |length| runs(count, length))
            .map(move |run| with(&such[run], to))
    })
}
