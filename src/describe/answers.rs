//! Answers that give away an input which the problem rules out.
//!
//! A statement often promises that there is an answer, which no description can say. On an input
//! without one, a right program tends to return whatever its variable began as.

use super::statement;

#[derive(Clone, Copy, PartialEq)]
enum Oddity {
    Nothing,
    Zero,
    Negative,
    /// Such as 987654321 or 2147483647.
    Infinity,
}

/// The oddities that speak against an input of this problem.
#[derive(Clone, Default)]
pub struct UsualAnswers(Vec<Oddity>);

impl UsualAnswers {
    pub fn of(examples: &[String], answers: &[String], statement: &str) -> Self {
        let promises = pattern!(
            r"(?i)(경우|입력|퍼즐|것)만.{0,12}주어|(존재하지 않는|없는|불가능한|못하는).{0,12}(경우|입력)[는은]\s?(주어지지|없)|항상.{0,30}(있|존재|가능)|반드시.{0,30}(있|존재)|조건에 맞는.{0,12}주어|잘못\s?된.{0,20}(없|않)|guaranteed that|always (exists?|possible)"
        );
        let is_promised = promises.is_match(&statement::limits(statement));
        let may_subtract = examples.iter().any(|example| example.contains('-'))
            || statement.is_empty()
            || pattern!(r"(?i)-\s?\d|빼|뺀|뺄|차이|좌표|minus|subtract|differ").is_match(statement);
        let oddities = [
            (
                Oddity::Nothing,
                true,
                pattern!(r"(?i)빈 ?(배열|문자열|리스트)|empty"),
            ),
            (
                Oddity::Zero,
                is_promised,
                pattern!(
                    r"(?i)\b0\]?\s?(을|를|으로)\s?(return|반환|리턴|출력)|(return|print|output) 0"
                ),
            ),
            (
                Oddity::Negative,
                is_promised || !may_subtract,
                pattern!(r"(?i)-1\]?\s?(을|를)|음수|(return|print|output) -1|negative"),
            ),
            (Oddity::Infinity, is_promised, pattern!("나머지|modulo")),
        ];
        let telling = oddities.into_iter().filter(|(oddity, counts, is_allowed)| {
            let is_seen = answers
                .iter()
                .any(|answer| oddity_of(answer) == Some(*oddity));
            *counts && !answers.is_empty() && !is_seen && !is_allowed.is_match(statement)
        });
        Self(telling.map(|(oddity, ..)| oddity).collect())
    }

    pub fn doubt(&self, answer: &str) -> bool {
        !self.0.is_empty() && oddity_of(answer).is_some_and(|oddity| self.0.contains(&oddity))
    }
}

fn oddity_of(answer: &str) -> Option<Oddity> {
    let tokens = answer.split(|letter: char| letter.is_whitespace() || "[],\"".contains(letter));
    let numbers = tokens
        .filter(|token| !token.is_empty())
        .map(|token| token.parse::<i128>().ok());
    let numbers: Vec<i128> = numbers.collect::<Option<_>>()?;
    let is_infinity = |number: &i128| {
        pattern!(r"^(9{7,}|10{7,}|98765432\d+|21474836\d\d|1061109567|9223372\d{12}|9007199\d{9})$")
            .is_match(&number.to_string())
    };
    match &numbers[..] {
        [] => Some(Oddity::Nothing),
        all if all.iter().all(|number| *number == 0) => Some(Oddity::Zero),
        all if all.iter().any(|number| *number < 0) => Some(Oddity::Negative),
        all => all.iter().any(is_infinity).then_some(Oddity::Infinity),
    }
}
