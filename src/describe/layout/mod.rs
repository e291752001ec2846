//! Finds how standard input is laid out: which numbers count which lines, and where sets repeat.

mod block;
mod search;

use super::samples::{Aspect, Item, Place, Quantity, Samples, Sets};
use super::term::{Fact, Relation, Term};
use crate::value::Type;
use block::{Block, Count, Row, TextLine};

/// The examples as items, with the facts that tie their lengths to their numbers.
pub fn samples(examples: &[String]) -> Option<(Samples, Vec<Fact>)> {
    let inputs = Vec::from_iter(
        examples
            .iter()
            .map(|it| Vec::from_iter(it.lines().map(TextLine::of))),
    );
    let (layout, records) = search::simplest(&inputs)?;
    let (mut items, mut ties, mut start) = (Vec::new(), Vec::new(), None);
    for (index, block) in layout.blocks.iter().enumerate() {
        if layout
            .sets
            .as_ref()
            .is_some_and(|(first, _)| *first == index)
        {
            start = Some(items.len());
        }
        let (name, scalar, depth, place) = match *block {
            Block::Numbers(width) => {
                for at in 0..width {
                    items.push((
                        String::new(),
                        Type::Int,
                        if at == 0 { Place::Own } else { Place::SameLine },
                    ));
                }
                continue;
            }
            Block::List(_) => ("values", Type::Int, 1, Place::Own),
            Block::Words(count) => ("words", Type::String, 0, Place::WordsOf(count)),
            Block::Text(_) => ("line", Type::String, 0, Place::Own),
            Block::Lines(_, Row::One) => ("values", Type::Int, 1, Place::Downward),
            Block::Lines(_, Row::Numbers(Count::Of(..))) => ("board", Type::Int, 2, Place::Own),
            Block::Lines(_, Row::Numbers(_)) => ("table", Type::Int, 2, Place::Own),
            Block::Lines(_, Row::Cells(_)) => ("board", Type::String, 2, Place::Own),
            Block::Lines(_, Row::Text(Count::Free)) => ("lines", Type::String, 1, Place::Own),
            Block::Lines(_, Row::Text(_)) => ("board", Type::String, 1, Place::Own),
        };
        for (aspect, count) in [Aspect::Length, Aspect::Width]
            .into_iter()
            .zip(block.counts())
        {
            let term = match count {
                Count::Of(number, less) => Term::Of(Quantity(number, Aspect::Value)).plus(-less),
                Count::Fixed(count) => Term::Number(count as i64),
                Count::Free => continue,
            };
            ties.push(Fact::read(
                Term::Of(Quantity(items.len(), aspect)),
                Relation::Equal,
                term,
            ));
        }
        let ty = (0..depth).fold(scalar, |item, _| Type::List(Box::new(item)));
        items.push((name.to_owned(), ty, place));
    }
    let sets = layout.sets.map(|(_, sets)| sets);
    let is_size = |index| {
        ties.iter().any(|tie| {
            tie.right
                .quantities()
                .iter()
                .any(|size| size.0 >= index && (size.0 == index || index == 0))
        })
    };
    let (mut named, mut letters): (Vec<Item>, _) =
        (Vec::new(), ["NMKQ".chars(), "ABCDEFGH".chars()]);
    for (index, (name, ty, place)) in items.into_iter().enumerate() {
        let name = match name.as_str() {
            "" if sets == Some(Sets::CountedBy(index)) => "T".to_owned(),
            "" => letters[usize::from(!is_size(index))]
                .next()
                .unwrap_or('X')
                .to_string(),
            _ => name,
        };
        let is_taken = named.iter().any(|item| item.name == name);
        let name = if is_taken {
            format!("{name}{}", index + 1)
        } else {
            name
        };
        let values = records.iter().map(|record| record[index].clone()).collect();
        named.push(Item {
            name,
            ty,
            values,
            place,
        });
    }
    Some((
        Samples {
            items: named,
            is_function: false,
            sets: start.zip(sets),
        },
        ties,
    ))
}
