//! In order of leaving, take a photo at the last moment of each guest who has none.
//! Time: O(n log n). Memory: O(n).

fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    routes.sort_by_key(|stay| stay[1]);
    let mut photos = 0;
    let mut last_photo = i32::MIN; // Earlier than any arrival.
    for stay in routes {
        let (arrive, leave) = (stay[0], stay[1]);
        if arrive > last_photo {
            last_photo = leave;
            photos += 1;
        }
    }
    photos
}
