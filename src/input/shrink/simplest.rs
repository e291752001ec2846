//! The way from a number to the simplest of its range.

/// The simplest value of the range, then values ever closer to `value`.
pub fn nearer(value: i64, (low, high): (i64, i64)) -> impl Iterator<Item = i64> + Send {
    let simplest = 0.min(high).max(low);
    let distance = value.abs_diff(simplest);
    let distances = (0..u64::BITS).map(move |halvings| distance >> halvings);
    distances
        .take_while(|distance| *distance > 0)
        .map(move |distance| match value > simplest {
            true => value.saturating_sub_unsigned(distance),
            false => value.saturating_add_unsigned(distance),
        })
}
