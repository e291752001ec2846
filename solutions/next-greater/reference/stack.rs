//! Keep the trees without an answer on a stack, with the shortest on top.
//! Each tree is pushed once and popped at most once. Time and memory: O(N).

fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut signs = vec![-1; numbers.len()];
    let mut unanswered: Vec<usize> = Vec::new();
    for (tree, &height) in numbers.iter().enumerate() {
        while let Some(&earlier) = unanswered.last() {
            if numbers[earlier] >= height {
                break;
            }
            signs[earlier] = height;
            unanswered.pop();
        }
        unanswered.push(tree);
    }
    signs
}
