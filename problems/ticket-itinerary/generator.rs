//! `generator SEED SIZE SHAPE` makes up a trip from ICN and prints its tickets, shuffled.
//! Shapes: `random` or `detours`, with a few returns to an earlier airport; `no-return`;
//! `hubs`, a short trip of many returns.

mod kote_tool;

use kote_tool::{Random, Request};

/// The validator's limit on partial trips.
const MOST_TRIPS: usize = 20_000;

fn new_airport(random: &mut Random, trip: &[String]) -> String {
    loop {
        let code = (0..3)
            .map(|_| char::from(b'A' + random.below(26) as u8))
            .collect();
        if !trip.contains(&code) {
            return code;
        }
    }
}

fn main() {
    let Request { seed, size, shape } = Request::read();
    let (mut random, shape) = (Random(seed), shape.as_str());
    let count = if shape == "hubs" {
        16
    } else {
        2 + size * size * 498 / 10_000
    };
    let returns = match shape {
        "no-return" => 0,
        "hubs" => count,
        _ => 8,
    };

    // A trip is fixed by the order in which each airport's tickets are taken, so there are
    // at most `orders × count` partial trips.
    let mut orders = 1;
    let mut trip = vec![String::from("ICN")];
    while trip.len() <= count {
        let earlier = trip[random.below(trip.len())].clone();
        let visits = 1 + trip.iter().filter(|&code| *code == earlier).count();
        // The last flight goes somewhere new if that is needed to make three airports.
        let needs_third = trip.len() == count && trip.iter().all(|code| trip[..2].contains(code));
        let may_return = trip.last() != Some(&earlier) && orders * visits * count <= MOST_TRIPS;
        if may_return && !needs_third && random.below(count) < returns {
            orders *= visits;
            trip.push(earlier);
        } else {
            trip.push(new_airport(&mut random, &trip));
        }
    }
    let mut tickets: Vec<String> = trip.windows(2).map(|pair| format!("{pair:?}")).collect();
    random.shuffle(&mut tickets);
    println!("[{}]", tickets.join(", "));
}
