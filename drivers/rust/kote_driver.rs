//! Calls a function solution. The protocol is described in src/harness/wire.rs.

use std::collections::VecDeque;
use std::fmt::Write;
use std::str::SplitAsciiWhitespace;

pub struct Input {
    tokens: SplitAsciiWhitespace<'static>,
    kind: &'static str,
}

impl Input {
    pub fn open() -> Self {
        let text = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
        let mut tokens = Box::leak(text.into_boxed_str()).split_ascii_whitespace();
        tokens.next();
        Self { tokens, kind: "" }
    }

    pub fn argument<T: Argument>(&mut self) -> T {
        self.kind = self.token();
        let depth = self.parse();
        T::read(self, depth)
    }

    fn token(&mut self) -> &'static str {
        self.tokens.next().unwrap_or_default()
    }

    fn parse<T: std::str::FromStr>(&mut self) -> T {
        self.token().parse().unwrap_or_else(|_| finish("?types"))
    }
}

fn require(fits: bool) {
    if !fits {
        finish("?types");
    }
}

fn finish(result: &str) -> ! {
    let _ = std::io::Write::flush(&mut std::io::stdout());
    std::process::exit(std::fs::write("kote-result", result).is_err().into())
}

pub fn answer(result: impl Answer) {
    let mut json = String::new();
    result.write(&mut json);
    finish(&json)
}

pub trait Argument {
    fn read(input: &mut Input, depth: usize) -> Self;
}

pub trait Answer {
    fn write(&self, json: &mut String);
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Argument for $number {
            fn read(input: &mut Input, depth: usize) -> Self {
                require(depth == 0);
                input.parse()
            }
        }
        impl Answer for $number {
            fn write(&self, json: &mut String) {
                let _ = write!(json, "{self:?}");
            }
        }
    )*};
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl Argument for bool {
    fn read(input: &mut Input, depth: usize) -> Self {
        u8::read(input, depth) != 0
    }
}

impl Argument for String {
    fn read(input: &mut Input, depth: usize) -> Self {
        require(depth == 0 && "sc".contains(input.kind));
        let pairs = input.token().as_bytes()[1..].chunks(2);
        let half = |digit: u8| (digit & 15) + (digit >> 6) * 9;
        let bytes = pairs.map(|pair| half(pair[0]) << 4 | half(pair[1]));
        String::from_utf8(bytes.collect()).unwrap_or_default()
    }
}

impl Argument for char {
    fn read(input: &mut Input, depth: usize) -> Self {
        String::read(input, depth)
            .parse()
            .unwrap_or_else(|_| finish("?types"))
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(input: &mut Input, depth: usize) -> Self {
        require(depth > 0);
        (0..input.parse::<usize>())
            .map(|_| T::read(input, depth - 1))
            .collect()
    }
}

macro_rules! borrowed {
    ($([$($item:ident)?] $reference:ty = $owner:ty;)*) => {$(
        impl<$($item: Argument)?> Argument for $reference {
            fn read(input: &mut Input, depth: usize) -> Self {
                Box::<$owner>::leak(Box::new(<$owner>::read(input, depth))) as &mut $owner
            }
        }
    )*};
}
borrowed! {
    [] &str = String;
    [T] &T = T;
    [T] &mut T = T;
    [T] &[T] = Vec<T>;
    [T] &mut [T] = Vec<T>;
}

macro_rules! answers {
    ($([$($generics:tt)*] $type:ty = |$value:ident, $json:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Answer for $type {
            fn write(&self, $json: &mut String) {
                let $value = self;
                $body
            }
        }
    )*};
}
answers! {
    [] () = |_unit, json| json.push_str("null");
    [] bool = |value, json| json.push_str(if *value { "true" } else { "false" });
    [] char = |value, json| value.to_string().write(json);
    [] String = |value, json| value.as_str().write(json);
    [] str = |value, json| {
        let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        json.extend(["\"", &escaped, "\""])
    };
    [T: Answer + ?Sized] &T = |value, json| T::write(value, json);
    [T: Answer] [T] = |items, json| list(items, json);
    [T: Answer] Vec<T> = |items, json| list(items, json);
    [T: Answer] VecDeque<T> = |items, json| list(items, json);
    [T: Answer, const N: usize] [T; N] = |items, json| list(items, json);
    [A: Answer, B: Answer] (A, B) = |pair, json| list([&pair.0 as &dyn Answer, &pair.1], json);
}

fn list(items: impl IntoIterator<Item = impl Answer>, json: &mut String) {
    json.push('[');
    for item in items {
        item.write(json);
        json.push(',');
    }
    json.push(']');
}
