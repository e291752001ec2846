fn solution(n: i32, computers: Vec<Vec<i32>>) -> i32 {
    let answer = 0;
    answer
}
