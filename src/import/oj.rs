//! A folder of online-judge-tools: `test/NAME.in` and `NAME.out`.

use std::path::Path;

use super::answers;
use super::draft::Draft;
use super::tree::Tree;
use crate::error::Result;
use crate::problem::{File, Folder, find_pairs};

/// Reads the pairs in `tests`, for a problem called `name`.
pub fn read(tests: &Path, name: &str) -> Result<Draft> {
    let tree = Tree::list(tests)?;
    let mut draft = Draft::titled(name);
    let mut folder = Folder {
        path: tests.to_owned(),
        files: Vec::new(),
    };
    for name in tree.names() {
        // `oj generate-input` leaves inputs that have no answer yet.
        let answered = |stem: &str| {
            let is_answer = pattern!(r"(?i)^\.(out|ans|expected)(\.txt)?$");
            (tree.names().filter_map(|other| other.strip_prefix(stem)))
                .any(|rest| is_answer.is_match(rest))
        };
        match name.strip_suffix(".in") {
            Some(stem) if !tree.has(&format!("{stem}.out")) && !answered(stem) => {
                draft.note(t!("import.no-answer", name = name));
            }
            _ => folder
                .files
                .push((name.to_owned(), File::on_disk(tree.path(name)))),
        }
    }
    for case in find_pairs(&folder)? {
        let [input, expected] = [&case.input, &case.expected].map(|file| Tree::read(&file.path));
        draft.add_pair(&case.name, &input?, &expected?);
    }
    if draft.cases() == 0 {
        return Err(super::unknown_format().in_file(tests));
    }
    tree.note_odd_names(&mut draft);
    draft.note(t!("import.no-limits"));
    draft.note(t!("import.samples-only"));
    answers::note_decimals(&mut draft);
    Ok(draft)
}
