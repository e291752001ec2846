//! Plants each bed well, then spoils about half of the beds by changing a single cell.
//! Shapes: `random` and `near-misses`, which are the same. The size sets how full the beds are.

mod kote_tool;

use kote_tool::{Random, Request};

fn is_well_planted(bed: &[u8; 25]) -> bool {
    (0..25_usize).filter(|&at| bed[at] != b'X').all(|at| {
        let distance = |other: usize| (at / 5).abs_diff(other / 5) + (at % 5).abs_diff(other % 5);
        let near = (0..25).filter(|&other| bed[other] == b'P' && distance(other) <= 1);
        near.count() < 2
    })
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let mut beds: Vec<Vec<String>> = Vec::new();
    for _ in 0..5 {
        let mut bed = [b'O'; 25];
        let mut spoil = random.below(2) == 0;
        let changes = request.scaled(3, 80);
        for change in 0..changes + 100 {
            let mut changed = bed;
            changed[random.below(25)] = *random.pick(b"PPPOOXX");
            if change < changes && is_well_planted(&changed) {
                bed = changed;
            } else if change >= changes && spoil && !is_well_planted(&changed) {
                bed = changed;
                spoil = false;
            }
        }
        let rows = bed.chunks(5).map(|row| String::from_utf8_lossy(row).into());
        beds.push(rows.collect());
    }
    println!("{beds:?}");
}
