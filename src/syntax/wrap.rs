//! Puts text around parts of a source, for programs that report what they do.

use std::cmp::Reverse;
use std::ops::Range;

/// Text around some bytes of a source. It holds no line break, so every line keeps its number.
#[derive(Clone, Debug)]
pub struct Wrap {
    /// Empty for a plain insertion. The ranges of two wraps nest or lie apart.
    pub bytes: Range<usize>,
    pub before: String,
    pub after: String,
}

/// Of two wraps around the same bytes, the earlier is the outer. A plain insertion comes after
/// what ends at its place, and before what starts there.
pub fn wrapped(source: &str, wraps: &[Wrap]) -> String {
    let mut pieces = Vec::new();
    for (index, wrap) in wraps.iter().enumerate() {
        let (Range { start, end }, index) = (wrap.bytes.clone(), index as isize);
        if start == end {
            pieces.push(((start, 1, Reverse(0), index), &wrap.before));
            pieces.push(((start, 1, Reverse(0), index), &wrap.after));
        } else {
            pieces.push(((start, 2, Reverse(end), index), &wrap.before));
            pieces.push(((end, 0, Reverse(start), -index), &wrap.after));
        }
    }
    pieces.sort_by_key(|(place, _)| *place);
    let (mut text, mut copied) = (String::new(), 0);
    for ((at, ..), piece) in pieces {
        text.extend([&source[copied..at], piece]);
        copied = at;
    }
    text + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_nest_whatever_their_order() {
        let wrap = |bytes, before: &str, after: &str| Wrap {
            bytes,
            before: before.into(),
            after: after.into(),
        };
        let wraps = [
            wrap(0..1, "<", ">"),
            wrap(1..2, "(", ")"),
            wrap(1..1, "!", ""),
            wrap(0..2, "{", "}"),
            wrap(1..2, "[", "]"),
        ];
        assert_eq!(wrapped("ab;", &wraps), "{<a>!([b])};");
    }
}
