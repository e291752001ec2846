//! `generator SEED SIZE SHAPE` makes episodes whose finishing days are close and slowly rise, so
//! that there are many batches and many ties. The shapes `random` and `slowing` are the same.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let (mut progresses, mut speeds) = (Vec::new(), Vec::new());
    for episode in 0..request.scaled(1, 100) as i64 {
        let day = (episode / 3 + random.between(-1, 3)).max(1);
        let speed = random.between(1, 99 / day);
        let work_on_last_day = random.between(1, speed);
        progresses.push(100 - speed * (day - 1) - work_on_last_day);
        speeds.push(speed);
    }
    println!("{progresses:?}\n{speeds:?}");
}
