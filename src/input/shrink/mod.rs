//! Smaller inputs. Every edit is only a proposal: it is kept if the result is valid, lighter and
//! new.

mod apply;
mod cut;
mod rows;
pub mod simplest;
mod simplify;
mod texts;

use std::collections::HashSet;
use std::ops::Range;

use cut::Cut;

use super::alphabet::Alphabet;
use super::format;
use super::frame::{Data, Frame, Id};
use super::instance::Instance;
use super::limits;
use super::plan::{FieldKind, Plan};

type Proposals<'a, T> = Box<dyn Iterator<Item = T> + Send + 'a>;

/// How many values the proposals of one kind may hold between them. A small input gets every
/// proposal; a large one only the first few, as each takes long to make and most are alike.
const EFFORT: u128 = 1 << 18;

pub fn smaller(instance: &Instance) -> impl Iterator<Item = Instance> + Send + '_ {
    let before = weight(instance);
    // Empty rows weigh nothing, but each proposal writes and reads them.
    let empty = |(id, frame): (Id, &Frame)| {
        limits::empty_parts(&instance.plan.fields[id].kind, frame) as u128
    };
    let work = before.0.max(instance.parts().map(empty).sum());
    let most = (EFFORT / work.max(1)).clamp(8, 4096) as usize;
    let mut seen = HashSet::new();
    let proposals = fewer_sets(instance)
        .take(most)
        .chain(cuts(instance, most))
        .chain(simpler_values(instance).take(most));
    proposals.filter_map(move |proposal| {
        let text = format::write(&proposal);
        seen.insert(blake3::hash(text.as_bytes())).then_some(())?;
        format::read(&instance.plan, &text)
            .ok()
            .filter(|valid| weight(valid) < before)
    })
}

/// The sizes, then how far the values are from the simplest. It cannot fall for ever.
fn weight(instance: &Instance) -> (u128, u128) {
    let plan = &instance.plan;
    let (mut size, mut complexity) = (0, 0);
    for (id, frame) in instance.parts() {
        let data = &frame[id];
        let letters = || data.words().iter().flatten();
        size += (data.values().len() + data.words().len() + letters().count()) as u128;
        let (number, values) = (data.number().map_or(0, from_zero), data.values().iter());
        match &plan.fields[id].kind {
            FieldKind::Number { .. } if plan.is_size(id) => size += number,
            FieldKind::Number { .. } => complexity += number,
            FieldKind::Table(_) => complexity += values.copied().map(from_zero).sum::<u128>(),
            FieldKind::Words(words) => complexity += from_simplest(&words.alphabet, letters()),
            FieldKind::Grid(grid) => complexity += from_simplest(&grid.alphabet, values),
        }
    }
    (size, complexity)
}

fn from_zero(value: i64) -> u128 {
    2 * u128::from(value.unsigned_abs()) + u128::from(value < 0)
}

/// Numbers are simpler nearer to zero, and characters earlier in their alphabet.
fn from_simplest<'a>(alphabet: &Alphabet, codes: impl IntoIterator<Item = &'a i64>) -> u128 {
    let distance = |code: &i64| match alphabet.numeric {
        true => from_zero(*code),
        false if *alphabet == Alphabet::ANY => *code as u128,
        false => alphabet.rank(*code) as u128,
    };
    codes.into_iter().map(distance).sum()
}

/// `None` for the values outside the sets, then each set.
fn frames(instance: &Instance) -> impl Iterator<Item = Option<usize>> + use<> {
    [None].into_iter().chain((0..instance.sets.len()).map(Some))
}

fn frame(instance: &Instance, set: Option<usize>) -> &Frame {
    set.map_or(&instance.outer, |set| &instance.sets[set])
}

/// Edits one set; or the outer values, which every set has a copy of.
fn edited(
    instance: &Instance,
    set: Option<usize>,
    edit: impl Fn(&mut Frame) -> Option<()>,
) -> Option<Instance> {
    let mut copy = instance.clone();
    let frames = match set {
        Some(set) => vec![&mut copy.sets[set]],
        None => copy.sets.iter_mut().chain([&mut copy.outer]).collect(),
    };
    for frame in frames {
        edit(frame)?;
        settle(&instance.plan, frame);
    }
    Some(copy)
}

/// Pulls values back into ranges that have moved.
fn settle(plan: &Plan, frame: &mut Frame) {
    let clamp = |value: i64, range: &super::expr::Range, bounds: Option<(i64, i64)>| {
        bounds.map_or(value, |(low, high)| {
            range.snap(value.min(high).max(low), low)
        })
    };
    for (id, kind) in plan.kinds().enumerate() {
        frame[id] = match (kind, &frame[id]) {
            (FieldKind::Number { range, .. }, Data::Number(value)) if !plan.is_size(id) => {
                Data::Number(clamp(*value, range, range.bounds(frame)))
            }
            (FieldKind::Table(table), Data::Values(values)) => {
                let mut values = values.to_vec();
                for row in values.chunks_exact_mut(table.width()) {
                    for (column, range) in table.columns.iter().enumerate() {
                        row[column] = clamp(row[column], range, range.bounds_in_row(frame, row));
                    }
                }
                if table.sorted {
                    let mut rows: Vec<&[i64]> = values.chunks(table.width()).collect();
                    rows.sort();
                    values = rows.concat();
                }
                values.into()
            }
            _ => continue,
        };
    }
}

/// Runs of `length` that cover `0..count`, the last first.
pub fn runs(count: usize, length: usize) -> impl Iterator<Item = Range<usize>> + Clone + Send {
    let starts = (0..count.div_ceil(length.max(1))).rev();
    starts
        .map(move |index| (index * length).min(count - length))
        .map(move |start| start..start + length)
}

/// `count`, then half of it, and so on down to 1.
pub fn halvings(count: usize) -> impl Iterator<Item = usize> + Send {
    std::iter::successors(Some(count), |count| Some(count / 2)).take_while(|count| *count > 0)
}

fn fewer_sets(instance: &Instance) -> impl Iterator<Item = Instance> + Send + '_ {
    let count = instance.sets.len();
    halvings(count / 2)
        .flat_map(move |length| runs(count, length))
        .filter_map(move |run| {
            let mut copy = instance.clone();
            copy.sets.drain(run);
            let repeat = instance.plan.repeat.as_ref()?;
            let left = copy.sets.len();
            edited(&copy, None, |frame| repeat.count.solve(frame, left))
        })
}

/// A size that can be made smaller.
#[derive(Clone, Copy)]
struct Dimension {
    set: Option<usize>,
    id: Id,
    size: usize,
    /// How far it is above its lower bound.
    slack: usize,
}

impl Dimension {
    fn of(instance: &Instance, set: Option<usize>, id: Id) -> Option<Self> {
        let (plan, frame) = (&instance.plan, frame(instance, set));
        let size = usize::try_from(frame[id].number()?).ok()?;
        let slack = size.checked_sub(plan.range(id)?.low.size(frame).unwrap_or(0))?;
        (plan.is_size(id) && !plan.counts_sets(id) && slack > 0).then_some(Self {
            set,
            id,
            size,
            slack,
        })
    }

    /// How much is cut in a round: half, then a quarter, and so on; in the last round, 1.
    fn length(self, round: u32) -> usize {
        (self.size >> round).clamp(1, self.slack)
    }
}

/// Halves of every size come before quarters of any, and single rows come last.
fn cuts(instance: &Instance, most: usize) -> impl Iterator<Item = Instance> + Send + '_ {
    let plan = &*instance.plan;
    let ids = frames(instance).flat_map(|set| plan.section(set.is_some()).map(move |id| (set, id)));
    let dimensions = Vec::from_iter(ids.filter_map(|(set, id)| Dimension::of(instance, set, id)));
    let mut rounds = Vec::new();
    for round in 1..usize::BITS {
        for &one in &dimensions {
            let length = one.length(round);
            if length > 1 && (round == 1 || length < one.length(round - 1)) {
                rounds.push((one, length, false));
            }
        }
    }
    for merge in [false, true] {
        rounds.extend(dimensions.iter().map(|&one| (one, 1, merge)));
    }
    rounds.into_iter().flat_map(move |(one, length, merge)| {
        let cuts = Cut::all(plan, one.id, one.size, length, merge);
        cuts.take(most)
            .filter_map(move |cut| edited(instance, one.set, |frame| cut.apply(plan, frame)))
    })
}

fn simpler_values(instance: &Instance) -> impl Iterator<Item = Instance> + Send + '_ {
    frames(instance).flat_map(move |set| {
        let changes = simplify::changes(&instance.plan, frame(instance, set), set.is_some());
        changes.filter_map(move |change| {
            edited(instance, set, |frame| {
                change
                    .iter()
                    .for_each(|(id, data)| frame[*id] = data.clone());
                Some(())
            })
        })
    })
}
