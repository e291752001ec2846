//! `generator SEED SIZE SHAPE` makes two belts.
//! Shapes: `random`, light parcels; `lopsided`, a first belt that is much heavier; `heavy`, large
//! weights with a balance planted at a random place; `most-moves`, whose answer is 3 × N - 3;
//! `never-equal`, even weights whose half total is odd.

mod kote_tool;

use kote_tool::{Random, Request};

/// JSON without spaces, which keeps the largest cases small.
fn print(belt: &[i64]) {
    println!("{}", format!("{belt:?}").replace(' ', ""));
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let n = request.scaled(2, 300_000);
    let mut parcels = |count: usize, low: i64, high: i64| -> Vec<i64> {
        (0..count).map(|_| random.between(low, high)).collect()
    };
    let ring = match request.shape.as_str() {
        "lopsided" => {
            let mut ring = [parcels(n, 1, 40), parcels(n, 1, 3)].concat();
            ring[0] += ring.iter().sum::<i64>() % 2;
            ring
        }
        "heavy" => {
            // Two runs of the same parcels weigh the same, wherever the belts cut them.
            let mut run = parcels(n, 500_000_000, 1_000_000_000);
            run.sort();
            let mut other = run.clone();
            random.shuffle(&mut other);
            run.extend(other);
            run.rotate_right(random.below(n));
            run
        }
        "most-moves" => {
            let mut ring = vec![1; 2 * n];
            ring[2 * n - 2] = 2 * n as i64 - 1;
            ring
        }
        "never-equal" => {
            let mut halves = parcels(2 * n, 1, 4);
            halves[0] += 1 - halves.iter().sum::<i64>() % 2;
            halves.iter().map(|half| 2 * half).collect()
        }
        _ => parcels(2 * n, 1, 9),
    };
    print(&ring[..n]);
    print(&ring[n..]);
}
