//! What topics are called. The names are in `messages/<locale>/topic.toml`.

/// The topics that are all about BFS and DFS.
const SEARCHES: [&str; 8] = [
    "visiting",
    "components",
    "flood-fill",
    "shortest-path",
    "many-sources",
    "states",
    "backtracking",
    "beyond-bfs",
];

/// The catalog's topics have translated names; any other is shown as it is written.
pub fn topic_name(topic: &str) -> String {
    translated(topic).unwrap_or_else(|| topic.to_owned())
}

pub fn is_named(topic: &str) -> bool {
    translated(topic).is_some()
}

fn translated(topic: &str) -> Option<String> {
    let key = format!("topic.{topic}");
    Some(t!(&key)).filter(|name| *name != key)
}

pub fn is_search(topic: &str) -> bool {
    SEARCHES.contains(&topic)
}

/// Topics of one kind would not both be on a real paper.
pub fn kind(topic: &str) -> &str {
    if is_search(topic) { "graphs" } else { topic }
}
