//! `generator SEED SIZE SHAPE` makes a balanced string and starts it at a random bead.
//! Shapes: `groups`, of random depth; `side-by-side`, with no pair inside another; `nested`, with
//! each pair inside the one before; `random`, in which two beads may also change places.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let mut pairs = request.scaled(1, 500);
    let percent_deeper = match request.shape.as_str() {
        "side-by-side" => 0,
        "nested" => 100,
        _ => 40,
    };
    let (mut beads, mut due) = (Vec::new(), Vec::new());
    while pairs > 0 || !due.is_empty() {
        if pairs > 0 && (due.is_empty() || random.below(100) < percent_deeper) {
            let &(opening, closing) = random.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
            beads.push(opening);
            due.push(closing);
            pairs -= 1;
        } else {
            beads.extend(due.pop());
        }
    }
    let length = beads.len();
    if request.shape == "random" && random.below(2) == 0 {
        beads.swap(random.below(length), random.below(length));
    }
    beads.rotate_left(random.below(length));
    println!("{:?}", String::from_iter(beads));
}
