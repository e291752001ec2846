//! First find the last nickname of each ID, and only then write the lines.
//! Time and memory O(N) for N records.

use std::collections::HashMap;

fn solution(record: Vec<String>) -> Vec<String> {
    let events: Vec<Vec<&str>> = record
        .iter()
        .map(|line| line.split(' ').collect())
        .collect();

    let mut last_nickname = HashMap::new();
    for words in &events {
        // Both Enter and Change have three words, and both set the nickname.
        if let [_, player, nickname] = words[..] {
            last_nickname.insert(player, nickname);
        }
    }

    let mut board = Vec::new();
    for words in &events {
        let nickname = last_nickname[words[1]];
        match words[0] {
            "Enter" => board.push(format!("{nickname}님이 들어왔습니다.")),
            "Leave" => board.push(format!("{nickname}님이 나갔습니다.")),
            _ => {}
        }
    }
    board
}
