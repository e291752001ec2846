//! Lay the cables from cheapest to dearest, skipping those inside one group.
//! Time: O(E log E) for E cables. Memory: O(n + E).

fn root(parent: &mut [usize], building: usize) -> usize {
    if parent[building] != building {
        // Pointing straight at the root makes the next search short.
        parent[building] = root(parent, parent[building]);
    }
    parent[building]
}

fn solution(n: i32, mut costs: Vec<Vec<i32>>) -> i32 {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    costs.sort_by_key(|cable| cable[2]);
    let mut total = 0;
    for cable in costs {
        let root_a = root(&mut parent, cable[0] as usize);
        let root_b = root(&mut parent, cable[1] as usize);
        if root_a != root_b {
            parent[root_a] = root_b;
            total += cable[2];
        }
    }
    total
}
