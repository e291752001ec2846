//! Inputs that are like a given one.

use super::tree::{Loose, Place};
use crate::input::generate::dice::Dice;
use crate::value::{Value, as_text, items};

/// No group grows longer than this.
const LONGEST: usize = 300;
/// A larger input is not made larger.
const MOST_LEAVES: usize = 1000;

/// What a problem's own texts offer to put into an input.
#[derive(Clone, Default)]
pub struct Stock {
    pub numbers: Vec<i64>,
    pub words: Vec<String>,
}

struct Varier<'a> {
    input: Loose,
    stock: &'a Stock,
    dice: Dice,
}

impl Loose {
    /// The input after a few edits, in the same bytes on every system.
    pub fn varied(&self, seed: u64, stock: &Stock) -> String {
        let (input, dice) = (self.clone(), Dice::new(seed));
        let mut varier = Varier { input, stock, dice };
        for _ in 0..varier.dice.pick([1, 1, 1, 2, 2, 3, 5]) {
            varier.edit();
        }
        varier.input.write()
    }
}

impl Varier<'_> {
    fn any<'i, T>(&mut self, choices: &'i [T]) -> Option<&'i T> {
        choices.get(self.dice.below(choices.len()))
    }

    fn edit(&mut self) -> Option<()> {
        let leaves = self.input.leaves();
        if self.dice.chance(35) {
            return self.rearrange(leaves.len() <= MOST_LEAVES);
        }
        let place = self.any(&leaves)?;
        let is_spelt = !self.input.is_function && self.dice.chance(15);
        match (self.input.number(place), self.input.at(place).clone()) {
            (Some(number), _) if !is_spelt => self.renumber(place, number, &leaves),
            (_, Value::Text(word)) => self.respell(place, &word, &leaves)?,
            (_, Value::Bool(truth)) => *self.input.at_mut(place) = Value::Bool(!truth),
            (_, Value::Float(number)) => {
                let (times, plus) =
                    self.dice
                        .pick([(0.5, 0.0), (2.0, 0.0), (1.0, 0.25), (1.0, 1.0)]);
                *self.input.at_mut(place) = Value::Float(number * times + plus);
            }
            _ => {}
        }
        Some(())
    }

    fn rearrange(&mut self, may_grow: bool) -> Option<()> {
        let groups = self.input.groups();
        // The likeliest groups come first.
        let group = groups.get(
            self.dice
                .below(groups.len())
                .min(self.dice.below(groups.len())),
        )?;
        let (count, dice) = (group.length(), &mut self.dice);
        let (mut order, one, other) = (
            Vec::from_iter(0..count),
            dice.below(count),
            dice.below(count),
        );
        match dice.below(8) {
            0 => _ = order.remove(one),
            1 => order = Vec::from_iter(one.min(other)..=one.max(other)),
            2 => order.insert(other, one),
            3 => order[other] = one,
            4 => order.swap(one, other),
            5 => order.reverse(),
            6 if may_grow && count < LONGEST => {
                let most = dice.pick([count, 4 * count, 30, LONGEST]).min(LONGEST);
                let most = most.min(MOST_LEAVES / group.stretches.len());
                order.extend(
                    (0..=dice.below(most))
                        .map(|_| dice.below(count))
                        .collect::<Vec<_>>(),
                );
            }
            _ => dice.shuffle(&mut order),
        }
        self.input = group.rearranged(&self.input, &order);
        Some(())
    }

    /// Changes one number, or all in its list, or all in its column.
    fn renumber(&mut self, place: &Place, number: i64, leaves: &[Place]) {
        let (depth, reach) = (place.len(), self.dice.below(10));
        let siblings = |input: &Loose, place: &Place| items(input.at(&place[..depth - 1])).len();
        let is_reached = |other: &&Place| match reach {
            _ if other.len() != depth || depth < 2 => *other == place,
            0 => other[..depth - 1] == place[..depth - 1],
            1 => {
                let is_data = self.input.is_function || other[0] > 0;
                (&other[..depth - 2], other[depth - 1]) == (&place[..depth - 2], place[depth - 1])
                    && is_data
                    && siblings(&self.input, other) == siblings(&self.input, place)
            }
            _ => *other == place,
        };
        let places = Vec::from_iter(leaves.iter().filter(is_reached));
        let other = self.any(leaves).and_then(|other| self.input.number(other));
        let (other, stocked) = (other.unwrap_or(1), self.any(&self.stock.numbers).copied());
        let stocked = stocked.unwrap_or(other);
        let near = [
            number,
            number,
            other,
            other,
            stocked,
            stocked,
            1,
            number / 2,
            number.saturating_mul(2),
        ];
        let (centre, spread) = (
            self.dice.pick(near),
            self.dice.pick([0, 0, 1, 1, 3, i64::MAX]),
        );
        for place in places {
            let new = match spread {
                i64::MAX => self.dice.between(centre.min(1), centre.max(1)),
                _ => centre.saturating_add(self.dice.between(-spread, spread)),
            };
            if self.input.number(place).is_some() {
                self.input.set_number(place, new);
            }
        }
    }

    fn respell(&mut self, place: &Place, word: &str, leaves: &[Place]) -> Option<()> {
        let other = match self.dice.chance(50) {
            true => self.any(&self.stock.words).cloned(),
            false => None,
        };
        let own = self
            .any(leaves)
            .and_then(|other| as_text(self.input.at(other)));
        let other = Vec::from_iter(other.as_deref().or(own).unwrap_or(word).chars());
        let mut letters = Vec::from_iter(word.chars());
        let (at, letter) = (self.dice.below(letters.len()), *self.any(&other)?);
        match self.dice.below(10) {
            0 | 1 => letters = other,
            2 => letters.extend(other),
            3 => _ = letters.splice(at..at, other),
            4 => letters.insert(at, letter),
            5 => {
                let shifted =
                    u32::from(*letters.get(at)?).saturating_add_signed(self.dice.pick([1, -1]));
                letters[at] = char::from_u32(shifted).filter(char::is_ascii_alphanumeric)?;
            }
            _ => *letters.get_mut(at)? = letter,
        }
        *self.input.at_mut(place) = Value::Text(String::from_iter(letters));
        Some(())
    }
}
