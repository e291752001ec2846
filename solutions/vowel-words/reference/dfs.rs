//! List all the titles depth-first, which is dictionary order, and look the word up.
//! Time and memory: O(L × 5^L) for titles of up to L = 5 letters; there are 3,905.

const VOWELS: &str = "AEIOU";
const MAX_LENGTH: usize = 5;

fn list_titles_after(prefix: &str, titles: &mut Vec<String>) {
    if prefix.len() == MAX_LENGTH {
        return;
    }
    for vowel in VOWELS.chars() {
        // A title comes just before all the longer ones that begin with it.
        let title = format!("{prefix}{vowel}");
        titles.push(title.clone());
        list_titles_after(&title, titles);
    }
}

fn solution(word: String) -> i32 {
    let mut titles = Vec::new();
    list_titles_after("", &mut titles);
    let index = titles.iter().position(|title| *title == word).unwrap();
    index as i32 + 1
}
