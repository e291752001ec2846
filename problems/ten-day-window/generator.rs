//! `generator SEED SIZE SHAPE` repeats the wanted ten lunches, with changes now and then.
//! Shapes: `random` and `rota`; `long-names`, with names of 12 letters that differ only at the
//! end; `ten-dishes`, with ten wanted dishes; `one-dish`, where every start is good.

mod kote_tool;

use kote_tool::{Random, Request};

const PASS_DAYS: usize = 10;

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let shape = request.shape.as_str();
    let days = request.scaled(PASS_DAYS, 100_000);
    let wanted = match shape {
        "one-dish" => 1,
        "ten-dishes" => 10,
        _ => 2 + random.below(1 + request.size.min(60) / 10),
    };
    let stem = if shape == "long-names" {
        "noodlesoups"
    } else {
        ""
    };
    let mut dishes: Vec<String> = ('a'..='z').map(|last| format!("{stem}{last}")).collect();
    random.shuffle(&mut dishes);

    let mut number = vec![1; wanted];
    for _ in wanted..PASS_DAYS {
        number[random.below(wanted)] += 1;
    }
    let mut rota: Vec<usize> = (0..wanted)
        .flat_map(|dish| vec![dish; number[dish]])
        .collect();
    random.shuffle(&mut rota);

    let mut menu = Vec::new();
    for day in 0..days {
        if random.below(40) == 0 {
            random.shuffle(&mut rota);
        }
        let dish = if shape != "one-dish" && random.below(16) == 0 {
            // This may be one of two dishes that are not wanted.
            random.below(wanted + 2)
        } else {
            rota[day % PASS_DAYS]
        };
        menu.push(&dishes[dish]);
    }
    println!("{:?}\n{number:?}\n{menu:?}", &dishes[..wanted]);
}
