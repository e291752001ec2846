//! Makes connected roads, and sets K on or just below the time of some district.
//! Shapes: `random`; `short-roads`, with many equal times; `detours`, a line of fast roads with
//! slow ones that skip along it; `most-roads`, as many as allowed.

mod kote_tool;

use kote_tool::{Random, Request};

/// The least time to each district from district 0, in ascending order.
fn sorted_times(n: usize, roads: &[[usize; 3]]) -> Vec<usize> {
    let mut times = vec![usize::MAX / 2; n];
    times[0] = 0;
    for _ in 0..n {
        for &[a, b, time] in roads {
            times[a] = times[a].min(times[b] + time);
            times[b] = times[b].min(times[a] + time);
        }
    }
    times.sort();
    times
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let n = request.scaled(2, 50);
    let detours = request.shape == "detours";
    let (count, longest) = match request.shape.as_str() {
        "most-roads" => (n * 40, 10_000),
        "detours" => (n * 3, 2_000),
        "short-roads" => (n * 2, 6),
        _ => (n - 1 + random.below(2 * n), request.scaled(6, 10_000)),
    };
    let mut roads = Vec::new();
    while roads.len() < count {
        // The first n - 1 roads join each district to an earlier one.
        let joining = roads.len() + 1 < n;
        let b = if joining {
            roads.len() + 1
        } else {
            1 + random.below(n - 1)
        };
        let skip = match (detours, joining) {
            (true, true) => 1,
            (true, false) => 1 + random.below(b.min(5)),
            _ => 1 + random.below(b),
        };
        let least = if detours {
            (skip - 1) * longest * 3 / 4
        } else {
            0
        };
        let road = [b - skip, b, least + 1 + random.below(longest)];
        if !roads.contains(&road) {
            roads.push(road);
        }
    }

    let times = sorted_times(n, &roads);
    let limit = if request.shape == "random" {
        (times[1 + random.below(n - 1)] - random.below(2)).max(1)
    } else {
        times[n * 2 / 3]
    };
    let mut names: Vec<usize> = (1..=n).collect();
    random.shuffle(&mut names[1..]);
    for road in &mut roads {
        *road = [names[road[0]], names[road[1]], road[2]];
        random.shuffle(&mut road[..2]);
    }
    random.shuffle(&mut roads);
    println!("{n}\n{roads:?}\n{limit}");
}
