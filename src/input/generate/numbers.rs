//! Chooses sizes and plain values.

use std::iter;
use std::sync::LazyLock;

use super::dice::Dice;
use super::shape::InputShape;
use super::{Maker, STEPS, TRIES_PER_STEP, table};
use crate::input::Size;
use crate::input::check;
use crate::input::expr::{Expr, Range};
use crate::input::frame::{Data, Frame, Id};
use crate::input::plan::{FieldKind, Table};

/// The scale of sizes that have not given way.
const WHOLE: u128 = 1 << 60;

/// How one try at a section draws its numbers.
#[derive(Default)]
pub struct Attempt {
    step: usize,
    /// Whether earlier tries failed, so that this one strays from the shape.
    pub loose: bool,
    spread: Spread,
    /// The plain values of a small input so far, which later ones may echo.
    earlier: Vec<i64>,
    /// How many in a hundred do so.
    echoes: usize,
    /// How many values that are not sizes have been drawn.
    drawn: usize,
}

/// Where the values of a small input lie in their ranges.
#[derive(Clone, Copy, Default)]
enum Spread {
    Tiny,
    #[default]
    Small,
    Bounds,
    Top,
    Anywhere,
    /// With any number of digits.
    Magnitudes,
    /// At and beside squares and the powers of 2 and 10.
    Round,
}

impl Attempt {
    pub fn new(step: usize, retry: usize, dice: &mut Dice) -> Self {
        use Spread::{Anywhere, Bounds, Magnitudes, Round, Small, Tiny, Top};
        let spreads = [
            Tiny, Tiny, Tiny, Small, Small, Small, Small, Small, Bounds, Bounds, Top, Anywhere,
            Magnitudes, Magnitudes, Round,
        ];
        // One roll for both, since the pinned cases depend on how many rolls there are.
        let roll = dice.below(spreads.len() * 3);
        Self {
            step,
            loose: retry >= TRIES_PER_STEP / 2,
            spread: spreads[roll / 3],
            earlier: Vec::new(),
            echoes: [0, 20, 50][roll % 3],
            drawn: 0,
        }
    }

    /// Three parts in a hundred less at each step.
    fn scaled(&self, size: i64) -> i64 {
        static SCALES: LazyLock<Vec<u128>> = LazyLock::new(|| {
            let scales = iter::successors(Some(WHOLE), |scale| Some(scale * 97 / 100));
            scales.take(STEPS).collect()
        });
        (size.max(0) as u128 * SCALES[self.step] / WHOLE) as i64
    }
}

impl<'a> Maker<'a> {
    pub(super) fn draw_numbers(&mut self, frame: &mut Frame, in_set: bool) -> Option<()> {
        let plan = self.plan;
        // A count of edges waits for the number of nodes, even if that is written after it.
        for may_wait in [true, false] {
            for id in plan.section(in_set) {
                let Some(range) = plan.range(id).filter(|_| frame[id] == Data::Unknown) else {
                    continue;
                };
                let room = self.counted_by(id).map(|table| table::room(table, frame));
                if may_wait && (range.bounds(frame).is_none() || room == Some(None)) {
                    continue;
                }
                let (low, high) = range.bounds(frame)?;
                let (fewest, most) = room.flatten().unwrap_or((low, high));
                let (low, high) = (low.max(fewest), high.min(most));
                frame[id] = Data::Number(match self.fixed[id] {
                    Some(value) => value,
                    None if low > high => return None,
                    None if plan.is_size(id) => {
                        range.snap(self.draw_size(id, low, high, frame), low)
                    }
                    None if range.step > 1 => self.draw_multiple(range, (low, high)),
                    None => self.draw_value(low, high, plan.is_position(range)),
                });
                check::field(plan, frame, id)
                    .map_err(|breach| self.reject(breach.cause, 0))
                    .ok()?;
            }
        }
        Some(())
    }

    /// The edges or distinct rows whose number this is.
    fn counted_by(&self, id: Id) -> Option<&'a Table> {
        self.plan
            .kinds()
            .filter_map(FieldKind::table)
            .find(|table| {
                table.count == Expr::Number(id)
                    && !table.columns.iter().any(|range| range.high.mentions(id))
                    && (table.distinct || table.edges().is_some())
            })
    }

    /// Lets a shape say how many rows a table has, as far as the rules and the request allow.
    pub(super) fn recount(&self, table: &Table, wanted: usize, frame: &mut Frame) -> Option<usize> {
        let is_measured = |kind: &&FieldKind| kind.lengths().contains(&&table.count);
        if let Expr::Number(id) = table.count
            && self.fixed[id].is_none()
            && self.counted_by(id).is_some()
            && self.plan.kinds().filter(is_measured).count() == 1
        {
            let (low, high) = self.plan.range(id)?.bounds(frame)?;
            let (fewest, most) = table::room(table, frame)?;
            // Sizes that had to give way stay that small.
            let drawn = match self.attempt.step {
                0 => high,
                _ => frame[id].number()?,
            };
            let wanted = i64::try_from(wanted).unwrap_or(i64::MAX);
            frame[id] = Data::Number(wanted.min(drawn).min(most).max(low).max(fewest));
        }
        table.count.size(frame)
    }

    fn is_thin(&self, id: Id) -> bool {
        // The axis that stays long, counted from the last.
        let long = match self.shape {
            InputShape::OneRow => 0,
            InputShape::OneColumn => 1,
            _ => return false,
        };
        let boards = self.plan.kinds().filter_map(|kind| match kind {
            FieldKind::Grid(grid) => Some(Vec::from_iter(&grid.axes)),
            _ => self
                .plan
                .as_board(kind.table()?)
                .map(|cells| vec![&cells.rows, &cells.columns]),
        });
        let mut axes = boards.flat_map(|axes| axes.into_iter().rev().enumerate());
        axes.any(|(axis, size)| axis != long && size.mentions(id))
    }

    fn draw_size(&mut self, id: Id, low: i64, high: i64, frame: &Frame) -> i64 {
        let step = self.attempt.step as i64;
        let size = match self.size {
            _ if self.is_thin(id) => low,
            Size::Percent(percent) => self
                .attempt
                .scaled((i128::from(high) * i128::from(percent.min(100)) / 100) as i64),
            Size::UpTo(size) => {
                let limit = self.small_limit(id, size.into(), frame);
                let most = self.attempt.scaled(limit).min(high);
                self.dice
                    .between(low, most)
                    .max(self.dice.between(low, most))
            }
        };
        let stray = match self.attempt.loose {
            true => self.dice.between(0, 1 + step / 2),
            false => 0,
        };
        size.max(low).saturating_add(stray).min(high)
    }

    fn small_limit(&mut self, id: Id, size: i64, frame: &Frame) -> i64 {
        if self.plan.counts_sets(id) {
            return size.min(3);
        }
        let Some(table) = self.counted_by(id) else {
            return size;
        };
        match table::nodes(table, frame).and_then(|nodes| i64::try_from(nodes).ok()) {
            Some(nodes) => nodes.saturating_mul(self.dice.pick([2, 2, 3, 4, 8])) / 2,
            None if self.plan.as_board(table).is_some() => size.saturating_mul(size),
            None => size,
        }
    }

    pub(super) fn draw_multiple(&mut self, range: &Range, (low, high): (i64, i64)) -> i64 {
        let (least, most) = (
            range.snap(low, low) / range.step,
            high.div_euclid(range.step),
        );
        self.draw_value(least, most, false)
            .saturating_mul(range.step)
    }

    /// A number that is not a size, or an item of a table.
    pub(super) fn draw_value(&mut self, low: i64, high: i64, is_position: bool) -> i64 {
        let drawn = self.attempt.drawn;
        self.attempt.drawn += 1;
        let at_ends = is_position && self.shape.forms_a_graph();
        let shaped = match self.shape {
            InputShape::Low => Some(low),
            InputShape::High => Some(high),
            InputShape::Far => Some([low, high][drawn % 2]),
            _ if at_ends => [low, high].get(drawn).copied(),
            _ => None,
        };
        match shaped {
            Some(value) if !self.attempt.loose || self.dice.chance(50) => value,
            _ if is_position => self.dice.between(low, high),
            _ => self.draw_plain(low, high),
        }
    }

    pub(super) fn draw_plain(&mut self, low: i64, high: i64) -> i64 {
        let Some(size) = self.small().map(|size| size as i64) else {
            return self.dice.between(low, high);
        };
        let echo = self.echo().filter(|value| (low..=high).contains(value));
        let value = echo.unwrap_or_else(|| self.spread(low, high, size));
        self.attempt.earlier.push(value);
        value
    }

    /// Whether the next value of a small input comes from an earlier one.
    pub(super) fn echoes(&mut self) -> bool {
        self.small().is_some() && self.dice.chance(self.attempt.echoes)
    }

    /// A tie with an earlier value, its neighbour, or the sum or difference of two.
    fn echo(&mut self) -> Option<i64> {
        self.echoes().then_some(())?;
        let (earlier, dice) = (&self.attempt.earlier, &mut self.dice);
        let one = *earlier.get(dice.below(earlier.len()))?;
        let other = earlier[dice.below(earlier.len())];
        one.checked_add(dice.pick([0, 0, 0, 0, 1, -1, other, other.saturating_neg()]))
    }

    /// The length of a word, or of a run of fields.
    pub(super) fn draw_length(
        &mut self,
        length: &Range,
        frame: &Frame,
        is_alone: bool,
    ) -> Option<i64> {
        let (shortest, longest) = length.bounds(frame)?;
        Some(match self.small() {
            Some(size) => self.dice.between(shortest, longest.min(size as i64)),
            None if is_alone => longest,
            None => self.dice.between(shortest, longest),
        })
    }

    fn spread(&mut self, low: i64, high: i64, size: i64) -> i64 {
        let simplest = 0.min(high).max(low);
        let mut magnitude = || {
            let bits = high
                .abs_diff(simplest)
                .max(low.abs_diff(simplest))
                .max(1)
                .ilog2();
            2_i64.saturating_pow(1 + self.dice.below(bits as usize + 1) as u32)
        };
        let (centre, reach) = match self.attempt.spread {
            Spread::Tiny => (simplest, size + 1),
            Spread::Small => (simplest, 2 + 3 * size + size * size / 2),
            Spread::Bounds => (
                self.dice.pick([low, simplest, high, high]),
                self.dice.pick([0, 1, size]),
            ),
            Spread::Top => (high, size / 2),
            Spread::Magnitudes => (simplest, magnitude()),
            Spread::Round => {
                let power = magnitude();
                let root = self.dice.between(1, power).isqrt();
                let round = self
                    .dice
                    .pick([power, 10_i64.pow(power.ilog10()), root * root]);
                (round.min(high).max(low), self.dice.pick([0, 1]))
            }
            Spread::Anywhere => return self.dice.between(low, high),
        };
        self.dice.between(
            centre.saturating_sub(reach).max(low),
            centre.saturating_add(reach).min(high),
        )
    }
}
