//! The border fixes width + height, so try each height until the inside is right too.
//! Time: O(brown). Memory: O(1).

fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    // Adding up the four sides counts each corner twice: brown = 2 × (w + h) - 4.
    let width_plus_height = (brown + 4) / 2;
    for height in 3..=width_plus_height / 2 {
        let width = width_plus_height - height;
        if (width - 2) * (height - 2) == yellow {
            return vec![width, height];
        }
    }
    unreachable!("the counts always come from a real courtyard")
}
