// Compiles only with the flag that kote.toml adds.
#[cfg(LOCAL)]
fn solution(lamps: Vec<i32>, floor: i32) -> i32 {
    lamps.iter().filter(|&&lamp| lamp >= floor).count() as i32
}
