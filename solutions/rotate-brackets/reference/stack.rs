//! Try every start, and check its reading with a stack of the closing brackets that are due.
//! Time: O(N²). Memory: O(N).

fn is_balanced(reading: &str) -> bool {
    let mut due = Vec::new();
    for bracket in reading.chars() {
        match bracket {
            '(' => due.push(')'),
            '[' => due.push(']'),
            '{' => due.push('}'),
            closing => {
                if due.pop() != Some(closing) {
                    return false;
                }
            }
        }
    }
    due.is_empty()
}

fn solution(s: String) -> i32 {
    // Every reading is a slice of the string written twice.
    let twice = s.repeat(2);
    (0..s.len())
        .filter(|&start| is_balanced(&twice[start..start + s.len()]))
        .count() as i32
}
