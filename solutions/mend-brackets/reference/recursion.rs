//! Follow the rules with a recursive function that appends to one result string.
//! Time and memory: O(N) for N brackets.

fn head_length(brackets: &str) -> usize {
    let mut balance = 0;
    for (index, bracket) in brackets.chars().enumerate() {
        balance += if bracket == '(' { 1 } else { -1 };
        if balance == 0 {
            return index + 1;
        }
    }
    brackets.len()
}

fn mend(brackets: &str, result: &mut String) {
    if brackets.is_empty() {
        return;
    }
    let (head, tail) = brackets.split_at(head_length(brackets));
    // The balance keeps one sign inside the head, so its first bracket decides.
    if head.starts_with('(') {
        result.push_str(head);
        mend(tail, result);
    } else {
        result.push('(');
        mend(tail, result);
        result.push(')');
        for bracket in head[1..head.len() - 1].chars() {
            result.push(if bracket == '(' { ')' } else { '(' });
        }
    }
}

fn solution(p: String) -> String {
    let mut result = String::new();
    mend(&p, &mut result);
    result
}
