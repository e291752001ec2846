//! Checks what the description cannot: that no marble has an empty place below it.

mod kote_tool;

fn main() {
    let input = kote_tool::input();
    let board = input.lines().next().unwrap_or_default();
    let size = board.matches('[').count().saturating_sub(1);
    let places = kote_tool::integers(board);
    for (&above, &below) in places.iter().zip(places.iter().skip(size)) {
        kote_tool::require(
            above == 0 || below != 0,
            "a marble has an empty place below it",
        );
    }
}
