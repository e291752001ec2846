//! Scatters balloons. Shapes: `random`; `half-full`, a wide wall with bunches of many sizes;
//! `tangled`, a square wall on which one irregular bunch reaches every column.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(3, 500);
    let (rows, columns, percent) = match request.shape.as_str() {
        "half-full" => (side, side * 3 / 2, 50),
        "tangled" => (side, side, 70),
        _ => (
            1 + random.below(side),
            1 + random.below(side),
            30 + random.below(45),
        ),
    };
    let mut land = vec![vec![0; columns.min(500)]; rows];
    for cell in land.iter_mut().flatten() {
        *cell = u8::from(random.below(100) < percent);
    }
    println!("{land:?}");
}
