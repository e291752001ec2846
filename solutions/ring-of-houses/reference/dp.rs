//! Solve the straight row twice: without the first cabin, and without the last.
//! Time: O(n). Memory: O(1).

fn best_in_row(rents: &[i32]) -> i32 {
    // The most rent up to the cabin before the previous one, and up to the previous one.
    let (mut two_back, mut one_back) = (0, 0);
    for rent in rents {
        (two_back, one_back) = (one_back, i32::max(one_back, two_back + rent));
    }
    one_back
}

fn solution(money: Vec<i32>) -> i32 {
    best_in_row(&money[1..]).max(best_in_row(&money[..money.len() - 1]))
}
