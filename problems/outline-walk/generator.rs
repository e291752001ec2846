//! Draws pits until they form a valid pond, then picks two points of its outer bank.
//! Shapes: `random`; `crowded`, four pits on a 9 × 9 map; `spread`, four pits on the whole map.
//! In the last two the points are almost opposite each other, so that any shortcut shows.

mod kote_tool;

use kote_tool::{Random, Request};

type Pit = [i64; 4];
type Point = (i64, i64);

fn overlap(a: &Pit, b: &Pit) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn inside(a: &Pit, b: &Pit) -> bool {
    b[0] < a[0] && b[1] < a[1] && a[2] < b[2] && a[3] < b[3]
}

fn pond(random: &mut Random, count: usize, side: usize) -> Vec<Pit> {
    let mut xs: Vec<i64> = (1..=side as i64).collect();
    let mut ys = xs.clone();
    loop {
        random.shuffle(&mut xs);
        random.shuffle(&mut ys);
        let pairs = xs.chunks(2).zip(ys.chunks(2)).take(count);
        let pits: Vec<Pit> = pairs
            .map(|(x, y)| {
                [
                    x[0].min(x[1]),
                    y[0].min(y[1]),
                    x[0].max(x[1]),
                    y[0].max(y[1]),
                ]
            })
            .collect();
        let joined = (1..count).all(|at| pits[..at].iter().any(|pit| overlap(pit, &pits[at])));
        if joined && !pits.iter().any(|a| pits.iter().any(|b| inside(a, b))) {
            return pits;
        }
    }
}

/// The points of the outer bank in order, walked with the water on the left.
fn bank(pits: &[Pit]) -> Vec<Point> {
    let wet = |(x, y): Point, (dx, dy): Point| {
        let (x, y) = (x + dx.min(0), y + dy.min(0));
        pits.iter().any(|pit| overlap(pit, &[x, y, x + 1, y + 1]))
    };
    let start = pits.iter().map(|pit| (pit[0], pit[1])).min().unwrap();
    let (mut at, mut dx, mut dy) = (start, 1, 0);
    let mut points = Vec::new();
    while points.is_empty() || at != start {
        points.push(at);
        if wet(at, (dx + dy, dy - dx)) {
            (dx, dy) = (dy, -dx);
        } else if !wet(at, (dx - dy, dy + dx)) {
            (dx, dy) = (-dy, dx);
        }
        at = (at.0 + dx, at.1 + dy);
    }
    points
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let (count, side) = match request.shape.as_str() {
        "crowded" => (4, 9),
        "spread" => (4, 50),
        _ => {
            let side = request.scaled(4, 50);
            (1 + random.below(4.min(side / 2)), side)
        }
    };
    let mut pits = pond(&mut random, count, side);
    random.shuffle(&mut pits);
    let points = bank(&pits);
    let from = random.below(points.len());
    let apart = if request.shape == "random" {
        1 + random.below(points.len() - 1)
    } else {
        points.len() / 2 - 1 + 2 * random.below(2)
    };
    let (gardener, rake) = (points[from], points[(from + apart) % points.len()]);
    println!("{pits:?}");
    println!("{}\n{}\n{}\n{}", gardener.0, gardener.1, rake.0, rake.1);
}
