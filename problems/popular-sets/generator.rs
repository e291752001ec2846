//! `generator SEED SIZE SHAPE` makes orders of which at least two share a kit of a wanted size.
//! Shapes: `random` and `crowded`, with few spices to choose from; `whole-alphabet`, the longest
//! orders out of 26 spices; `twins`, the same with each order placed twice.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(2, 20);
    let longest = request.scaled(3, 10);
    let twins = request.shape == "twins";
    let wide = twins || request.shape == "whole-alphabet";

    let mut spices: Vec<char> = ('A'..='Z').collect();
    random.shuffle(&mut spices);
    if !wide {
        spices.truncate(longest + 2);
    }
    let mut orders: Vec<Vec<char>> = Vec::new();
    for index in 0..count {
        let mut order = spices.clone();
        random.shuffle(&mut order);
        order.truncate(if wide {
            longest
        } else {
            2 + random.below(longest - 1)
        });
        if twins && index % 2 == 1 {
            order = orders[index - 1].clone();
            random.shuffle(&mut order);
        }
        orders.push(order);
    }

    // The second order takes over a part of the first, which guarantees a kit of that size.
    let common = 2 + random.below(orders[0].len().min(orders[1].len()).min(4) - 1);
    let mut second = orders[0][..common].to_vec();
    second.extend(
        orders[1]
            .iter()
            .filter(|spice| !orders[0][..common].contains(spice)),
    );
    second.truncate(orders[1].len());
    random.shuffle(&mut second);
    orders[1] = second;
    random.shuffle(&mut orders);

    let course: Vec<usize> = (2..=10)
        .filter(|&size| {
            size == common || request.size == 100 || (size <= longest && random.below(3) > 0)
        })
        .collect();
    let orders: Vec<String> = orders.iter().map(|order| order.iter().collect()).collect();
    println!("{orders:?}\n{course:?}");
}
