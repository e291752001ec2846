//! Count the students on each lesson, work out the rates in one pass, and sort.
//! Time: O(M + N log N) for M students and N lessons. Memory: O(N).

fn solution(n: usize, stages: Vec<usize>) -> Vec<usize> {
    // Index n + 1 counts those who have finished the course.
    let mut stuck = vec![0; n + 2];
    for &lesson in &stages {
        stuck[lesson] += 1;
    }
    let mut lessons: Vec<usize> = (1..=n).collect();
    let mut rates = vec![0.0; n + 1];
    let mut reached = stages.len();
    for &lesson in &lessons {
        if reached > 0 {
            rates[lesson] = stuck[lesson] as f64 / reached as f64;
        }
        reached -= stuck[lesson];
    }
    // The sort is stable, so equal rates keep the smaller lesson first.
    lessons.sort_by(|&a, &b| rates[b].total_cmp(&rates[a]));
    lessons
}
