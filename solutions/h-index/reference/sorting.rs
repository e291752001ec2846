//! Rank the songs from most covered to least, and go on while a song has at least as many covers
//! as its rank. Time: O(N log N). Memory: O(1).

fn solution(mut citations: Vec<i32>) -> i32 {
    citations.sort_unstable_by(|a, b| b.cmp(a));
    let ranked = citations.into_iter().zip(1..);
    ranked.take_while(|&(covers, rank)| covers >= rank).count() as i32
}
