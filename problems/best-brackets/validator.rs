//! Checks what the description cannot: that numbers and signs take turns, with a number at each
//! end.

mod kote_tool;

use kote_tool::{input, require, strings};

fn main() {
    let text = input();
    let cards = strings(&text);
    require(cards.len() % 2 == 1, "the length of arr must be odd");
    for (index, card) in cards.into_iter().enumerate() {
        let is_sign = card == "+" || card == "-";
        require(
            is_sign == (index % 2 == 1),
            "numbers and signs must take turns, starting with a number",
        );
    }
}
