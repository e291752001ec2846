//! Binary search for the fewest minutes in which the desks can serve n visitors.
//! Time: O(M log(n × T)) for M desks, the fastest taking T minutes. Memory: O(1).

fn solution(n: i64, times: Vec<i64>) -> i64 {
    // The fastest desk alone could serve everyone. Within that time no desk serves more than n,
    // so the sum below cannot overflow.
    let (mut low, mut high) = (1, times.iter().min().unwrap() * n);
    while low < high {
        let minutes = (low + high) / 2;
        let served: i64 = times.iter().map(|time| minutes / time).sum();
        if served >= n {
            high = minutes;
        } else {
            low = minutes + 1;
        }
    }
    low
}
