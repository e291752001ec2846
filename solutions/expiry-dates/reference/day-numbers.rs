//! Turn every date into a count of days, so that dates add and compare as plain numbers.
//! Time and memory: O(T + N) for T kinds and N jars.

use std::collections::HashMap;

const DAYS_IN_MONTH: i32 = 28;

fn day_number(date: &str) -> i32 {
    let parts: Vec<i32> = date.split('.').map(|part| part.parse().unwrap()).collect();
    let (year, month, day) = (parts[0], parts[1], parts[2]);
    (year * 12 + month) * DAYS_IN_MONTH + day
}

fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<i32> {
    let mut days_kept = HashMap::new();
    for term in &terms {
        let (kind, months) = term.split_once(' ').unwrap();
        days_kept.insert(kind, months.parse::<i32>().unwrap() * DAYS_IN_MONTH);
    }

    let now = day_number(&today);
    let mut expired = Vec::new();
    for (number, jar) in (1..).zip(&privacies) {
        let (sealed, kind) = jar.split_once(' ').unwrap();
        // The sum is the first day on which the jar is no longer good.
        if day_number(sealed) + days_kept[kind] <= now {
            expired.push(number);
        }
    }
    expired
}
