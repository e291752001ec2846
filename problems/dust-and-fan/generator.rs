//! `generator SEED SIZE SHAPE` puts the fan where the rules allow and scatters dust.
//! Shapes: `random`; `thick`, with dust everywhere, for at most 200 seconds; `heaps`, a clean
//! floor with a few heaps.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(6, 50);
    let (mut rows, mut cols, mut seconds) = (side, side, request.scaled(1, 1000));
    let (most, one_in) = match request.shape.as_str() {
        "thick" => {
            seconds = seconds.min(200);
            (1000, 1)
        }
        "heaps" => (1000, 100),
        _ => {
            rows -= random.below(side - 5);
            cols -= random.below(side - 5);
            seconds += random.below(4.min(1001 - seconds));
            (*random.pick(&[9, 50, 1000]), *random.pick(&[1, 2, 4]))
        }
    };
    let upper = 2 + random.below(rows - 5);

    println!("{rows} {cols} {seconds}");
    for row in 0..rows {
        let amount = |col| {
            if col == 0 && (row == upper || row == upper + 1) {
                -1
            } else if random.below(one_in) == 0 {
                random.between(0, most)
            } else {
                0
            }
        };
        let line: Vec<String> = (0..cols).map(amount).map(|n| n.to_string()).collect();
        println!("{}", line.join(" "));
    }
}
