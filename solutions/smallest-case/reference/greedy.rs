//! Turn every print so that its longer side runs the same way, then take both maxima.
//! Time: O(N) for N prints. Memory: O(1).

fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    let mut case_length = 0;
    let mut case_width = 0;
    for sides in &sizes {
        let longer = sides[0].max(sides[1]);
        let shorter = sides[0].min(sides[1]);
        case_length = case_length.max(longer);
        case_width = case_width.max(shorter);
    }
    case_length * case_width
}
