//! `generator SEED SIZE SHAPE` makes a hall whose start and charger are dry.
//! Shapes: `random`; `scattered`, a square hall with as many puddles as allowed.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(2, 100);
    let scattered = request.shape == "scattered";
    let mut sides = [
        side,
        if scattered {
            side
        } else {
            1 + random.below(side)
        },
    ];
    random.shuffle(&mut sides);
    let [m, n] = sides;

    let mut puddles: Vec<[usize; 2]> = (1..m * n - 1)
        .map(|tile| [tile % m + 1, tile / m + 1])
        .collect();
    random.shuffle(&mut puddles);
    puddles.truncate(if scattered {
        10
    } else {
        random.below(side.min(11))
    });
    println!("{m}\n{n}\n{puddles:?}");
}
