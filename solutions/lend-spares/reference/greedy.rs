//! Go from left to right; a dark tent borrows from the left first, then from the right.
//! Time and memory: O(n).

fn solution(n: i32, lost: Vec<i32>, reserve: Vec<i32>) -> i32 {
    let n = n as usize;
    // Places 0 and n + 1 never have a spare, so the ends need no special case.
    let mut batteries = vec![1; n + 2];
    for tent in lost {
        batteries[tent as usize] -= 1;
    }
    for tent in reserve {
        batteries[tent as usize] += 1;
    }
    for tent in 1..=n {
        // The left side comes first, since no later tent could use its spare.
        for neighbour in [tent - 1, tent + 1] {
            if batteries[tent] == 0 && batteries[neighbour] == 2 {
                batteries[neighbour] -= 1;
                batteries[tent] += 1;
            }
        }
    }
    batteries[1..=n].iter().filter(|&&count| count > 0).count() as i32
}
