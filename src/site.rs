//! The judges that problems come from: their names, their addresses and their problems' numbers.

use std::fmt;

use crate::value::Signature;

/// The name of every function on Programmers.
pub const USUAL_FUNCTION: &str = "solution";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Baekjoon,
    Programmers,
    LeetCode,
    /// Known only so that its numbers match no problem of the others.
    Other,
}

impl Site {
    pub const ALL: [Self; 4] = [
        Self::Baekjoon,
        Self::Programmers,
        Self::LeetCode,
        Self::Other,
    ];

    /// The words that stand for it in a path. The first is its name in an alias.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Baekjoon => "baekjoon baekjun beakjoon backjoon backjun boj bj acmicpc 백준",
            Self::Programmers => "programmers programmer pgs pg prgms 프로그래머스",
            Self::LeetCode => "leetcode leethub leet lc 리트코드",
            Self::Other => {
                "swea swexpertacademy jungol 정올 codeup 코드업 codeforces atcoder softeer goorm codetree"
            }
        };
        words.split(' ')
    }

    /// The site of an alias such as `baekjoon/2178`.
    pub fn of_alias(alias: &str) -> Option<Self> {
        let (name, _) = alias.split_once('/')?;
        let is_named = |site: &Self| *site != Self::Other && site.to_string() == name;
        Self::ALL.into_iter().find(is_named)
    }

    /// The site whose habits a problem follows, given the one that it states. Only LeetCode
    /// gives a function a name of its own.
    pub fn followed(stated: Option<Self>, signature: Option<&Signature>) -> Option<Self> {
        let has_own_name = signature.is_some_and(|function| function.name != USUAL_FUNCTION);
        has_own_name.then_some(Self::LeetCode).or(stated)
    }

    /// The number of the first problem of this site that `text` links to.
    pub fn number_in(self, text: &str) -> Option<String> {
        let link = match self {
            Self::Baekjoon => pattern!(r"acmicpc\.net/problem/(\d+)"),
            Self::Programmers => pattern!(r"programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)"),
            Self::LeetCode | Self::Other => return None,
        };
        Some(link.captures(text)?[1].to_owned())
    }

    /// Where a problem is, on a site whose addresses go by number.
    pub fn address(self, number: &str) -> Option<String> {
        let start = match self {
            Self::Baekjoon => "www.acmicpc.net/problem",
            Self::Programmers => "school.programmers.co.kr/learn/courses/30/lessons",
            Self::LeetCode | Self::Other => return None,
        };
        Some(format!("https://{start}/{number}"))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings().next().unwrap_or_default())
    }
}
