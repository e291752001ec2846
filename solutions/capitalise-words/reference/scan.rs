//! Go through the title once, remembering whether the next character starts a word.
//! Time and memory: O(N) for N characters.

fn solution(s: String) -> String {
    let mut styled = String::new();
    let mut starts_word = true;
    for character in s.chars() {
        // Digits and spaces have no case, so both methods leave them alone.
        if starts_word {
            styled.push(character.to_ascii_uppercase());
        } else {
            styled.push(character.to_ascii_lowercase());
        }
        starts_word = character == ' ';
    }
    styled
}
