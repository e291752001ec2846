//! `generator SEED SIZE SHAPE` fills tubes from the bottom up.
//! Shapes: `random` and `few-colours`, with tubes of any height; `all-vanish`, with full tubes
//! and moves that drop half of the marbles into the jar before the other half clears it.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let size = 5 + (request.size - 1) * 25 / 99;
    let mut board = vec![vec![0; size]; size];
    let mut moves = Vec::new();
    if request.shape == "all-vanish" {
        moves.extend((0..size * size).map(|index| 1 + index % size));
        random.shuffle(&mut moves);
        let mut colours: Vec<usize> = (0..moves.len() / 2)
            .map(|_| 1 + random.below(100))
            .collect();
        colours.extend(colours.clone().into_iter().rev());
        // An odd number of places leaves one marble without a partner.
        colours.resize(moves.len(), 1);
        let mut next_row = vec![0; size];
        for (tube, colour) in moves.iter().zip(colours) {
            board[next_row[tube - 1]][tube - 1] = colour;
            next_row[tube - 1] += 1;
        }
    } else {
        for column in 0..size {
            let empty = random.below(size + 1);
            for row in &mut board[empty..] {
                row[column] = 1 + random.below(3);
            }
        }
        let count = 4 + request.size * request.size * 996 / 10_000;
        moves.extend((0..count).map(|_| 1 + random.below(size)));
    }
    println!("{board:?}\n{moves:?}");
}
