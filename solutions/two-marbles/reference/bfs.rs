//! Breadth-first search over pairs of positions. In a tilt, the marble that is ahead rolls first.
//! Time: O((N × M)² × (N + M)). Memory: O((N × M)²).

use std::collections::{HashSet, VecDeque};
use std::io;

const MOST_TILTS: i32 = 10;

/// Where the marble stops, or `None` if it drops through the hole.
/// Cells are numbered row by row; the frame keeps a marble from running into the next row.
fn roll(board: &[u8], mut marble: usize, step: isize, other: Option<usize>) -> Option<usize> {
    loop {
        let next = marble.wrapping_add_signed(step);
        if board[next] == b'#' || Some(next) == other {
            return Some(marble);
        }
        if board[next] == b'O' {
            return None;
        }
        marble = next;
    }
}

fn fewest_tilts(board: &[u8], cols: isize) -> Option<i32> {
    let find = |letter| board.iter().position(|&cell| cell == letter).unwrap();
    let start = (find(b'R'), find(b'B'));
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((red, blue), tilts)) = queue.pop_front() {
        if tilts == MOST_TILTS {
            break;
        }
        for step in [-cols, cols, -1, 1] {
            let red_is_ahead = (red > blue) == (step > 0);
            let stops = if red_is_ahead {
                let new_red = roll(board, red, step, Some(blue));
                (new_red, roll(board, blue, step, new_red))
            } else {
                let new_blue = roll(board, blue, step, Some(red));
                (roll(board, red, step, new_blue), new_blue)
            };
            match stops {
                // This tilt loses, but another may still win.
                (_, None) => {}
                (None, Some(_)) => return Some(tilts + 1),
                (Some(red), Some(blue)) => {
                    if seen.insert((red, blue)) {
                        queue.push_back(((red, blue), tilts + 1));
                    }
                }
            }
        }
    }
    None
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let cols = words.nth(1).unwrap().parse().unwrap();
    let board: Vec<u8> = words.flat_map(str::bytes).collect();
    println!("{}", fewest_tilts(&board, cols).unwrap_or(-1));
}
