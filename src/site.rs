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
    /// Known only by its name, so that its numbers match no problem of another site.
    Other(&'static str),
}

/// The words that stand for a site in a path or an address.
const SPELLINGS: [(Site, &str); 13] = [
    (
        Site::Baekjoon,
        "baekjoon baekjun beakjoon backjoon backjun boj bj acmicpc 백준",
    ),
    (
        Site::Programmers,
        "programmers programmer pgs pg prgms 프로그래머스",
    ),
    (Site::LeetCode, "leetcode leethub leet lc 리트코드 릿코드"),
    (Site::SWEA, "swea swexpertacademy"),
    (Site::JUNGOL, "jungol 정올"),
    (Site::Other("codeup"), "codeup 코드업"),
    (Site::Other("codeforces"), "codeforces 코드포스"),
    (Site::Other("atcoder"), "atcoder 앳코더"),
    (Site::Other("softeer"), "softeer 소프티어"),
    (Site::Other("goorm"), "goorm 구름레벨"),
    (Site::Other("codetree"), "codetree 코드트리"),
    (Site::Other("hackerrank"), "hackerrank 해커랭크"),
    (Site::Other("geeksforgeeks"), "geeksforgeeks"),
];

impl Site {
    pub const SWEA: Self = Self::Other("swea");
    pub const JUNGOL: Self = Self::Other("jungol");
    const UNKNOWN: Self = Self::Other("unknown");

    /// The sites for which `is_said` holds of a spelling.
    pub fn spelt(is_said: impl Fn(&str) -> bool) -> impl Iterator<Item = Self> {
        let said = SPELLINGS
            .into_iter()
            .filter(move |(_, words)| words.split(' ').any(&is_said));
        said.map(|(site, _)| site)
    }

    /// The site of an alias such as `baekjoon/2178`.
    pub fn of_alias(alias: &str) -> Option<Self> {
        let name = alias.split_once('/')?.0.to_lowercase();
        Self::spelt(|word| word == name).next()
    }

    pub fn of_address(address: &str) -> Self {
        let host = address.split('/').nth(2).unwrap_or_default();
        if host == "icpc.me" {
            return Self::Baekjoon;
        }
        let mut sites = Self::spelt(|word| host.split(['.', '-']).any(|label| label == word));
        sites.next().unwrap_or(Self::UNKNOWN)
    }

    /// The site of a link to a problem, and the problem's number or other name there.
    pub fn problem_at(address: &str) -> Option<(Self, String)> {
        let site = Self::of_address(address);
        let name = match site {
            Self::UNKNOWN => return None,
            Self::Baekjoon | Self::Programmers => site.number_in(address)?,
            Self::LeetCode => pattern!(r"/problems/([^/?#]+)").captures(address)?[1].to_owned(),
            Self::Other(_) => pattern!("(?i)problem|task|exam|challenge")
                .find(address)
                .map(|_| address.to_owned())?,
        };
        Some((site, name))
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
            Self::Baekjoon => pattern!(r"(?:acmicpc\.net/problem|boj\.kr|icpc\.me)/(\d+)"),
            Self::Programmers => pattern!(r"programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)"),
            Self::LeetCode | Self::Other(_) => return None,
        };
        Some(link.captures(text)?[1].to_owned())
    }

    /// Where a problem is, on a site whose addresses go by number.
    pub fn address(self, number: &str) -> Option<String> {
        let start = match self {
            Self::Baekjoon => "www.acmicpc.net/problem",
            Self::Programmers => "school.programmers.co.kr/learn/courses/30/lessons",
            Self::LeetCode | Self::Other(_) => return None,
        };
        Some(format!("https://{start}/{number}"))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Baekjoon => "baekjoon",
            Self::Programmers => "programmers",
            Self::LeetCode => "leetcode",
            Self::Other(name) => name,
        })
    }
}
