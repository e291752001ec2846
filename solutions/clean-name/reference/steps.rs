//! Carry out the seven steps in order; the first three fit in one pass over the title.
//! Time and memory: O(N) for N characters.

fn solution(new_id: String) -> String {
    let mut kept = String::new();
    for character in new_id.to_ascii_lowercase().chars() {
        let allowed = character.is_ascii_alphanumeric() || "-_.".contains(character);
        // Look at what was kept, since deleting a sign can bring two dots together.
        let repeated_dot = character == '.' && kept.ends_with('.');
        if allowed && !repeated_dot {
            kept.push(character);
        }
    }

    let mut name = kept.trim_matches('.').to_string();
    if name.is_empty() {
        name.push('a');
    }
    name.truncate(15);
    if name.ends_with('.') {
        name.pop();
    }
    let last = name.chars().last().unwrap();
    while name.len() < 3 {
        name.push(last);
    }
    name
}
