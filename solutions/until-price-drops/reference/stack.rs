//! Keep the days that are still waiting on a stack, with the dearest on top.
//! Each day is pushed once and popped at most once. Time and memory: O(N).

fn solution(prices: Vec<i32>) -> Vec<i32> {
    let mut waits = vec![0; prices.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (today, &price) in prices.iter().enumerate() {
        while let Some(&day) = waiting.last() {
            if prices[day] <= price {
                break;
            }
            waits[day] = (today - day) as i32;
            waiting.pop();
        }
        waiting.push(today);
    }

    // These days never saw a cheaper fare.
    let last_day = prices.len() - 1;
    for day in waiting {
        waits[day] = (last_day - day) as i32;
    }
    waits
}
