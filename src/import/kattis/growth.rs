//! Limits on YAML and on what repeats text, since a few lines could fill the memory.

use std::cell::Cell;
use std::collections::HashMap;

use yaml_rust2::parser::{Event, Parser};

use crate::error::{Error, Result};
use crate::text;

const MAX_YAML_BYTES: usize = 4 << 20;
const MAX_YAML_DEPTH: usize = 32;
const MAX_YAML_NODES: usize = 200_000;
const MAX_GROWTH_BYTES: usize = 16 << 20;
/// About what a node takes in memory, besides its text.
const NODE_BYTES: usize = 64;

/// How many bytes aliases and constants have added, over all the files of a package.
#[derive(Default)]
pub struct Growth(Cell<usize>);

impl Growth {
    pub fn add(&self, bytes: usize) -> Result<()> {
        self.0.set(self.0.get().saturating_add(bytes));
        if self.0.get() <= MAX_GROWTH_BYTES {
            return Ok(());
        }
        let cause = t!("kattis.growth", mib = MAX_GROWTH_BYTES >> 20);
        Err(Error::new(cause).help(t!("kattis.growth-help")))
    }

    /// Measures what loading the YAML would take, without expanding anything.
    pub fn admit_yaml(&self, source: &str) -> Result<()> {
        let mut parser = Parser::new_from_str(source);
        let (mut anchored, mut open) = (HashMap::new(), Vec::new());
        let (mut nodes, mut bytes) = (0, 0);
        while source.len() <= MAX_YAML_BYTES
            && nodes <= MAX_YAML_NODES
            && open.len() <= MAX_YAML_DEPTH
        {
            // The loader reports a syntax error.
            let Ok((event, marker)) = parser.next_token() else {
                return Ok(());
            };
            let copy = |size| self.add(size).map_err(|error| error.at_line(marker.line()));
            let (anchor, size) = match event {
                Event::StreamEnd => return Ok(()),
                Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                    open.push((anchor, bytes));
                    (0, NODE_BYTES)
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let (anchor, before) = open.pop().unwrap_or_default();
                    let size = std::mem::replace(&mut bytes, before) - before;
                    (anchor, size)
                }
                Event::Scalar(text, _, anchor, _) => (anchor, NODE_BYTES + text.len()),
                Event::Alias(anchor) => {
                    let size = anchored.get(&anchor).copied().unwrap_or(NODE_BYTES);
                    copy(size)?;
                    (0, size)
                }
                _ => continue,
            };
            // The loader keeps a copy of whatever has an anchor.
            if anchor != 0 {
                copy(size)?;
                anchored.insert(anchor, size);
            }
            nodes += 1;
            bytes += size;
        }
        let cause = t!("import.bad-yaml", cause = t!("import.yaml-too-big"));
        Err(Error::new(cause).help(t!(
            "kattis.yaml-limits-help",
            mib = MAX_YAML_BYTES >> 20,
            values = text::grouped(MAX_YAML_NODES as u64),
            depth = MAX_YAML_DEPTH
        )))
    }
}
