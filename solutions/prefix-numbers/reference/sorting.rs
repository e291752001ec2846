//! Sort the numbers as strings: a prefix then stands right before a number that has it.
//! Time O(L × N log N) for N numbers of up to L digits. Memory O(N).

fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort();
    let mut neighbours = phone_book.windows(2);
    !neighbours.any(|pair| pair[1].starts_with(&pair[0]))
}
