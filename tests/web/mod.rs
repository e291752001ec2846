//! `kote web`, through the calls that its page makes. `tests/browser` tests the page itself.

mod exam;
mod files;
mod gate;
mod judging;
mod paste;

use crate::support::Sandbox;
use crate::support::web::Served;

const SUM: &str = "solutions/sum/a.py";
const RIGHT: &str = "a, b = map(int, input().split())\nprint(a + b)\n";

/// A workspace with the problem `sum`, which has one example and two other cases.
fn with_sum() -> (Sandbox, Served) {
    let sandbox = Sandbox::new();
    sandbox
        .pair("sum", "example-1", "2 2\n", "4\n")
        .pair("sum", "large", "30 4\n", "34\n")
        .pair("sum", "zero", "0 5\n", "5\n");
    let served = Served::new(&sandbox);
    (sandbox, served)
}
