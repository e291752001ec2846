//! Count the brackets that are still open: the height of a stack of '('.
//! Time: O(N). Memory: O(1).

fn solution(s: String) -> bool {
    let mut still_open = 0;
    for bracket in s.chars() {
        match bracket {
            '(' => still_open += 1,
            // A later '(' cannot be this bracket's partner.
            _ if still_open == 0 => return false,
            _ => still_open -= 1,
        }
    }
    still_open == 0
}
