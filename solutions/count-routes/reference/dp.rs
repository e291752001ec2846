//! The routes to a dry tile are the routes to the tile above plus those to its left.
//! Time and memory: O(m × n).

const MODULUS: i32 = 1_000_000_007;

fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let (columns, rows) = (m as usize, n as usize);
    let mut wet = vec![vec![false; columns + 1]; rows + 1];
    for puddle in puddles {
        wet[puddle[1] as usize][puddle[0] as usize] = true; // A puddle names its column first.
    }

    // Row 0 and column 0 stay 0, so the edges need no special case.
    let mut routes = vec![vec![0; columns + 1]; rows + 1];
    for y in 1..=rows {
        for x in 1..=columns {
            if (x, y) == (1, 1) {
                routes[y][x] = 1;
            } else if !wet[y][x] {
                routes[y][x] = (routes[y - 1][x] + routes[y][x - 1]) % MODULUS;
            }
        }
    }
    routes[rows][columns]
}
