//! Try every group size, and measure the shorthand from the runs of equal groups.
//! Time: O(N²) for N letters. Memory: O(1).

fn shorthand_length(row: &[u8], size: usize) -> usize {
    let mut groups = row.chunks(size).peekable();
    let mut length = 0;
    while let Some(group) = groups.next() {
        let mut count = 1;
        while groups.next_if_eq(&group).is_some() {
            count += 1;
        }
        length += group.len();
        if count > 1 {
            length += count.to_string().len();
        }
    }
    length
}

fn solution(s: String) -> i32 {
    // Going up to the whole length leaves a size to try even for a single letter.
    let lengths = (1..=s.len()).map(|size| shorthand_length(s.as_bytes(), size));
    lengths.min().unwrap() as i32
}
