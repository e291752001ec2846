//! What holds for every description: generated and shrunk inputs are valid, and nothing panics.

use std::collections::{BTreeMap, HashSet};

use kote::input::{Description, Figure, Instance, Request, Size};
use kote::report::figure::draw;
use kote::value::{Param, Signature, Type};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

struct Sample {
    title: &'static str,
    text: &'static str,
    signature: Option<Signature>,
}

impl Sample {
    fn parse(&self) -> Description {
        Description::parse(self.text, self.signature.as_ref())
            .unwrap_or_else(|error| panic!("{}: {error}", self.title))
    }
}

fn signature(title: &str) -> Option<Signature> {
    let (name, params) = title.strip_suffix(')')?.split_once('(')?;
    let params = params.split(", ").map(|param| {
        let (name, ty) = param.split_once(": ").unwrap();
        Param {
            name: name.into(),
            ty: ty.parse().unwrap(),
        }
    });
    Some(Signature {
        name: name.into(),
        params: params.collect(),
        returns: Type::Int,
    })
}

fn samples() -> Vec<Sample> {
    let blocks = include_str!("data/inputs/descriptions.txt")
        .split("== ")
        .skip(1);
    let sample = |block: &'static str| {
        let (title, text) = block.split_once('\n').unwrap();
        Sample {
            title,
            text,
            signature: signature(title),
        }
    };
    blocks.map(sample).collect()
}

fn named(title: &str) -> Description {
    samples()
        .iter()
        .find(|sample| sample.title.starts_with(title))
        .unwrap()
        .parse()
}

fn request(shape: &str, seed: u64, size: Size) -> Request {
    Request {
        shape: shape.into(),
        seed,
        size,
        with: BTreeMap::new(),
    }
}

fn made(description: &Description, shape: &str, seed: u64, size: Size) -> Instance {
    description
        .read(&description.generate(&request(shape, seed, size)).unwrap())
        .unwrap()
}

#[test]
fn every_shape_is_valid_and_survives_writing() {
    let sizes = [
        Size::UpTo(1),
        Size::UpTo(2),
        Size::UpTo(3),
        Size::UpTo(6),
        Size::UpTo(15),
        Size::Percent(1),
    ];
    for sample in samples() {
        let description = sample.parse();
        for shape in description.shapes() {
            for (seed, size) in (0..).zip(sizes.repeat(3)) {
                let context = format!("{}, {shape}, {seed}", sample.title);
                let text = description.generate(&request(shape, seed, size));
                let text = text.unwrap_or_else(|error| panic!("{context}: {error}"));
                let instance = description.read(&text).unwrap();
                assert_eq!(description.write(&instance), text, "{context}");
                assert_eq!(
                    description.read(&text.replace('\n', " \r\n")).unwrap(),
                    instance,
                    "{context}"
                );
                if let Some(signature) = &sample.signature {
                    signature.arguments(&text).unwrap();
                }
            }
        }
    }
}

#[test]
fn every_description_has_an_input_of_full_size() {
    for sample in samples() {
        let description = sample.parse();
        let text = description.generate(&request("random", 1, Size::Percent(100)));
        text.unwrap_or_else(|error| panic!("{}: {error}", sample.title));
    }
    assert_eq!(
        made(&named("maze"), "winding", 1, Size::Percent(100)).size(),
        1_000_000
    );
    assert_eq!(
        made(&named("maze"), "one-row", 1, Size::Percent(100)).size(),
        1000
    );
    assert_eq!(
        made(&named("maze"), "empty", 1, Size::Percent(10)).size(),
        10_000
    );
    assert_eq!(
        made(&named("simple"), "full", 1, Size::Percent(100)).size(),
        1000 + 499_500
    );
    assert_eq!(
        made(&named("simple"), "chain", 1, Size::Percent(100)).size(),
        1000 + 999
    );
    assert!(made(&named("capped area"), "empty", 1, Size::Percent(100)).size() > 4500);
}

#[test]
fn shrinking_gives_valid_new_inputs_and_ends() {
    for sample in samples() {
        let description = sample.parse();
        for seed in 0..6 {
            let mut instance = made(&description, "random", seed, Size::UpTo(5));
            let mut visited = HashSet::from([description.write(&instance)]);
            loop {
                let candidates: Vec<Instance> = description.smaller(&instance).take(40).collect();
                let mut texts = HashSet::new();
                for candidate in &candidates {
                    let text = description.write(candidate);
                    assert_eq!(
                        &description.read(&text).unwrap(),
                        candidate,
                        "{}",
                        sample.title
                    );
                    assert!(
                        candidate.size() <= instance.size(),
                        "{}: {text}",
                        sample.title
                    );
                    assert!(
                        !visited.contains(&text) && texts.insert(text),
                        "{}",
                        sample.title
                    );
                }
                let Some(next) = candidates.get(seed as usize % candidates.len().max(1)) else {
                    break;
                };
                instance = next.clone();
                visited.insert(description.write(&instance));
                assert!(visited.len() < 5000, "{} does not end", sample.title);
            }
        }
    }
}

#[test]
fn an_input_that_always_fails_shrinks_to_the_least() {
    let least = [
        ("maze", 2),
        ("reachable corner", 4),
        ("layers", 4),
        ("counted cells", 9),
        ("clicks", 1),
        ("plants", 1),
        ("closing line", 1),
        ("family", 3),
        ("weighted", 3),
        ("simple", 1),
        ("edges counted first", 3),
        ("acyclic", 3),
        ("tree", 3),
        ("tree and queries", 3),
        ("network", 1),
        ("wires", 3),
        ("permutation", 1),
        ("ladder", 9),
        ("dungeons", 1),
    ];
    for (title, size) in least {
        let description = named(title);
        for seed in 0..5 {
            let mut instance = made(&description, "random", seed, Size::UpTo(12));
            while let Some(next) = { description.smaller(&instance).next() } {
                instance = next;
            }
            assert_eq!(
                instance.size(),
                size,
                "{title}:\n{}",
                description.write(&instance)
            );
        }
    }
}

#[test]
fn every_figure_fits_its_width() {
    for sample in samples() {
        let description = sample.parse();
        for (seed, size) in (0..).zip([2, 4, 7, 12, 60]) {
            let figures: Vec<Figure> =
                description.figures(&made(&description, "random", seed, Size::UpTo(size)));
            for (figure, columns) in figures
                .iter()
                .zip([20, 80].into_iter().cycle().skip(seed as usize))
            {
                for line in draw(figure, columns) {
                    let plain = anstream::adapter::strip_str(&line).to_string();
                    assert!(
                        kote::text::width(&plain) <= columns,
                        "{}: {plain}",
                        sample.title
                    );
                }
            }
        }
    }
}

fn digest_of_all_shapes(samples: &[Sample], size: Size) -> String {
    let mut hasher = blake3::Hasher::new();
    for sample in samples {
        let description = sample.parse();
        for shape in description.shapes() {
            let input = description.generate(&request(shape, 42, size)).unwrap();
            hasher.update(input.as_bytes());
        }
    }
    hasher.finalize().to_hex()[..16].to_owned()
}

/// Every pinned case of every problem depends on these bytes, so no release may change them.
#[test]
fn generated_bytes_are_the_same_everywhere() {
    let (all, size) = (samples(), Size::Percent(2));
    // Release 56385e5 gives this for the samples that it can read.
    assert_eq!(digest_of_all_shapes(&all[..37], size), "c25c95f528d0c2da");
    assert_eq!(digest_of_all_shapes(&all, size), "70afecbdc99b86c3");
}

#[test]
fn a_seed_gives_the_same_small_inputs_on_every_system() {
    assert_eq!(
        digest_of_all_shapes(&samples(), Size::UpTo(7)),
        "f5add2f6176f2d5b"
    );
}

const PIECES: [&str; 32] = [
    "",
    " ",
    "\n",
    "0",
    "1",
    "-1",
    "2",
    "9223372036854775807",
    "-9223372036854775808",
    "99999999999",
    "..",
    "x",
    "N",
    "R",
    "(",
    ")",
    ",",
    ":",
    "^",
    "/",
    "*",
    "-",
    "가",
    "\u{1b}",
    "hidden ",
    "\n  distinct",
    "\n  connected",
    "\n  forest",
    "\n  loops",
    "[",
    "]",
    "\"",
];

/// Replaces some of the words and signs of a text.
fn damaged(text: &str, edits: &[(Index, Index)]) -> String {
    let mut pieces = Vec::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
        let (word, sign) = piece.split_at(
            piece
                .trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric())
                .len(),
        );
        pieces.extend([word, sign]);
    }
    for (place, piece) in edits.iter().filter(|_| !text.is_empty()) {
        *place.get_mut(&mut pieces) = PIECES[piece.index(PIECES.len())];
    }
    pieces.concat()
}

fn assert_clear(error: &kote::error::Error) {
    assert!(error.line.is_some() && error.help.is_some(), "{error:?}");
    assert!(!error.cause.contains('\u{1b}'), "{error:?}");
}

fn exercise(description: &Description, input: &str) {
    match description.read(input) {
        Ok(instance) => {
            assert_eq!(
                description.read(&description.write(&instance)).unwrap(),
                instance
            );
            if instance.size() < 2000 {
                description.smaller(&instance).take(30).for_each(drop);
                description
                    .figures(&instance)
                    .iter()
                    .for_each(|figure| drop(draw(figure, 60)));
            }
        }
        Err(error) => assert_clear(&error),
    }
}

fn edits() -> impl Strategy<Value = Vec<(Index, Index)>> {
    prop::collection::vec(any::<(Index, Index)>(), 1..3)
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_description_panics(sample: Index, edits in edits(), shape: Index, seed: u64) {
        let samples = samples();
        let sample = sample.get(&samples);
        match Description::parse(&damaged(sample.text, &edits), sample.signature.as_ref()) {
            Ok(description) => {
                let shape = *shape.get(&description.shapes());
                if let Ok(text) = description.generate(&request(shape, seed, Size::UpTo(4))) {
                    description.read(&text).unwrap();
                    exercise(&description, &text);
                }
                exercise(&description, &sample.parse().generate(&request("random", seed, Size::UpTo(3))).unwrap());
            }
            Err(error) => assert_clear(&error),
        }
    }

    #[test]
    fn no_input_panics(sample: Index, edits in edits(), seed: u64) {
        let description = sample.get(&samples()).parse();
        let text = description.generate(&request("random", seed, Size::UpTo(3))).unwrap();
        exercise(&description, &damaged(&text, &edits));
    }
}
