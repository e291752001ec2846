//! Sort the numbers as text, with a before b when a + b reads larger than b + a.
//! Time: O(N log N). Memory: O(N).

fn solution(numbers: Vec<i32>) -> String {
    let mut magnets: Vec<String> = numbers.iter().map(i32::to_string).collect();
    // Both joins have the same length, so they compare as text just as they do as numbers.
    magnets.sort_by(|a, b| b.bytes().chain(a.bytes()).cmp(a.bytes().chain(b.bytes())));
    // 0 sorts last, so it leads only if every magnet is 0.
    if magnets[0] == "0" {
        return "0".to_owned();
    }
    magnets.concat()
}
