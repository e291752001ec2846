//! What topics are called.

/// The catalog's topics have translated names; any other is shown as it is written.
pub fn topic_name(topic: &str) -> String {
    match topic {
        "visiting" => t!("topic.visiting"),
        "components" => t!("topic.components"),
        "flood-fill" => t!("topic.flood-fill"),
        "shortest-path" => t!("topic.shortest-path"),
        "many-sources" => t!("topic.many-sources"),
        "states" => t!("topic.states"),
        "backtracking" => t!("topic.backtracking"),
        "beyond-bfs" => t!("topic.beyond-bfs"),
        other => other.to_owned(),
    }
}
