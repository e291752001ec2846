//! Keep, for each resident, the set of those who complained about them.
//! Time and memory O(N + R) for N residents and R complaints.

use std::collections::{HashMap, HashSet};

fn solution(id_list: Vec<String>, report: Vec<String>, k: i32) -> Vec<i32> {
    let mut complainers_about: HashMap<&str, HashSet<&str>> = HashMap::new();
    for complaint in &report {
        let (complainer, accused) = complaint.split_once(' ').unwrap();
        // A set ignores a repeated complaint.
        let complainers = complainers_about.entry(accused).or_default();
        complainers.insert(complainer);
    }

    let mut notices: HashMap<&str, i32> = HashMap::new();
    for complainers in complainers_about.into_values() {
        if complainers.len() >= k as usize {
            for complainer in complainers {
                *notices.entry(complainer).or_default() += 1;
            }
        }
    }
    id_list
        .iter()
        .map(|name| notices.get(name.as_str()).copied().unwrap_or(0))
        .collect()
}
