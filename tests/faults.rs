//! `stress` on faults that it has never seen: each is found, made small, and given no wrong name.

use std::path::Path;

use crate::support::{CHECKOUT, Sandbox, have};
use kote::workspace::Workspace;
use walkdir::WalkDir;

/// The most cells, or nodes plus edges, that a shrunk input may have.
const SMALL: u64 = 9;

/// Faults that no input of that size shows, with their own limits.
const LARGER: [(&str, u64); 7] = [
    // A tree of six nodes.
    ("counts-children-only", 11),
    // A root that is joined after it has a child: four nodes, so a 4×4 matrix.
    ("counts-parents-not-roots", 16),
    // A route of 255 moves.
    ("distance-in-a-byte", 512),
    // The problem's smallest board is 5×5.
    ("start-is-a-wall", 25),
    // Two blank cells that touch at a corner, and their neighbours.
    ("blanks-join-sideways-only", 16),
    // Ten nodes and two edges.
    ("neighbours-sorted-as-text", 12),
    // A cycle of five, and the second set that the problem demands.
    ("triangles-only", 13),
];

/// This fault counts the nodes that have no lower neighbour, and so does that shipped mistake.
/// No input tells them apart, so that mistake's explanation names both causes.
const TWIN: (&str, &str) = ("joins-nodes-not-roots", "edges-one-way");

fn stress_faults(extension: &str, at_least: usize) {
    let workspace = Workspace::open(Some(Path::new(CHECKOUT))).unwrap();
    let files = WalkDir::new(Path::new(CHECKOUT).join("tests/data/faults")).sort_by_file_name();
    let mut faults: Vec<_> = files
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .collect();
    faults.retain(|path| path.extension().is_some_and(|own| own == extension));
    assert!(faults.len() >= at_least);

    for path in &faults {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let id = path
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap();
        let file = path.to_str().unwrap();
        // The time is generous, so that a busy machine finds what an idle one does.
        let ran = Sandbox::new().kote(&[
            "stress",
            file,
            "--problem",
            id,
            "--seconds",
            "600",
            "--json",
        ]);
        let found = ran.exits(1).json();

        let input = found["input"].as_str().unwrap();
        let description = workspace.problem(id).unwrap().description.unwrap();
        let size = description.read(input).unwrap().size();
        let larger = LARGER.iter().find(|(fault, _)| *fault == name);
        assert!(
            size <= larger.map_or(SMALL, |(_, limit)| *limit),
            "{name} has size {size}:\n{input}"
        );
        assert_ne!(found["actual"], found["expected"], "{name}");
        assert_eq!(
            found["mistake"].as_str(),
            (name == TWIN.0).then_some(TWIN.1),
            "{name}"
        );
    }
}

#[test]
fn faults_in_rust() {
    stress_faults("rs", 3);
}

#[test]
fn faults_in_python() {
    if have(&["python3"]) {
        stress_faults("py", 20);
    }
}

#[test]
fn faults_in_cpp() {
    if have(&["g++"]) {
        stress_faults("cpp", 3);
    }
}

#[test]
fn faults_in_java() {
    if have(&["javac", "java"]) {
        stress_faults("java", 3);
    }
}

#[test]
fn faults_in_javascript() {
    if have(&["node"]) {
        stress_faults("js", 3);
    }
}
