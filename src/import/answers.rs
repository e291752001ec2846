//! What a statement says about which answers are right.

use super::draft::Draft;
use crate::site::Site;
use crate::value::Type;

/// For a function that returns floats, where the statement names no tolerance.
const USUAL_TOLERANCE: f64 = 1e-6;

/// LeetCode rounds its examples to five places.
const FIVE_PLACES: f64 = 1e-5;

/// The error that a statement allows, such as `10^-9`, or `10-9` once it is copied.
pub fn tolerance(statement: &str) -> Option<f64> {
    let speaks_of_error = pattern!("(?i)오차|error|within|differs|tolerance");
    let number = pattern!(r"(?:10\^?\{?\(?|\b1(?:\.0)?[eE])[-−–](\d{1,2})\b|\b(0\.0*[1-9])\b");
    let mut lines = statement.lines().filter_map(|line| {
        let from = speaks_of_error.find(line)?.start();
        number
            .captures(&line[from..])
            .or_else(|| number.captures(line))
    });
    lines.find_map(|found| match found.get(1) {
        Some(exponent) => format!("1e-{}", exponent.as_str()).parse().ok(),
        None => found.get(2)?.as_str().parse().ok(),
    })
}

pub fn allows_several(statement: &str) -> bool {
    let korean = pattern!(
        r"(아무 ?(거나|것이나|것|거)|그 ?중 (아무|하나)\S*|어느 것\S*) ?(하나\S* )?(출력|return|반환|리턴)"
    );
    let english = pattern!(
        r"(?i)\b(return|print|output) any\b|any of them|any (valid|such) \w+ (will be|is) accepted|also (be )?(an? )?(accepted|valid|correct|acceptable)( answer| solution| output)?[.,]"
    );
    korean.is_match(statement) || english.is_match(statement)
}

fn allows_any_order(statement: &str) -> bool {
    let korean = pattern!(
        r"(return|반환|리턴|정답)[^.\n]*순서[는가]? ?(상관|관계) ?없|순서에? ?(상관|관계) ?없이[^.\n]{0,12}(return|반환|리턴)"
    );
    let english = pattern!(
        r"(?i)\b(return|returned|answer|output)\b[^.\n]*\bin any order|order of (the )?(output|answer|result)[^.\n]*(does not|doesn't) matter"
    );
    korean.is_match(statement) || english.is_match(statement)
}

/// Whether a list is asked for with no word on its order.
fn leaves_order_open(statement: &str, site: Site) -> bool {
    let ordering = pattern!(
        r"(?i)order|sort|ascending|descending|creasing|lexico|(est|left) to (larg|small|high|low|right)|to the (end|front)|revers|rotat|\[i\]|\bi\^?-?th\b|순서|차례|정렬|차순|순으로|[은큰] (수|것)부터|번째|뒤집"
    );
    // What is asked for follows the verb in English, and comes before it in Korean.
    let asking = pattern!(r"(?i)[^.\n]*(return ?[하해합]|반환|리턴)|return[^.\n]*");
    let asks = Vec::from_iter(asking.find_iter(statement).map(|it| it.as_str()));
    let wants_all = asks.iter().any(|it| {
        pattern!(r"(?i)\b(all|every)\b|모든|모두").is_match(&it.replace("모든 원소", ""))
    });
    // Programmers compares exactly unless it says otherwise; LeetCode often does not say.
    wants_all && !asks.iter().any(|it| ordering.is_match(it))
        || site == Site::LeetCode && !ordering.is_match(statement)
}

pub fn allow_error(draft: &mut Draft, tolerance: f64) {
    // Unlike `float_tolerance`, this also takes `2.0` for an expected `2`.
    draft.settings.compare = Some("kattis");
    draft.settings.float_absolute_tolerance = Some(tolerance);
    draft.settings.float_relative_tolerance = Some(tolerance);
    draft.note(t!(
        "import.tolerance-read",
        tolerance = format!("{tolerance:e}")
    ));
}

/// For a page that has lost the label which says whether other answers are right too.
pub fn for_unlabelled(draft: &mut Draft, statement: &str) {
    match tolerance(statement) {
        Some(tolerance) => allow_error(draft, tolerance),
        None if has_decimals(draft) => mark_several(draft),
        None => {}
    }
    let any_order =
        pattern!(r"순서[는가에]? ?(상관|관계) ?없|(아무|임의의) 순서|여러 ?(개|가지)(인|일|라면)");
    if allows_several(statement) || any_order.is_match(statement) {
        mark_several(draft);
    }
}

/// Whether a statement says outright that other outputs are right too.
pub fn allows_other_output(statement: &str) -> bool {
    let any_order =
        pattern!(r"출력[^.\n]*순서[는가에]? ?(상관|관계) ?없|(아무|임의의) 순서\S* 출력");
    allows_several(statement) || any_order.is_match(statement)
}

pub fn mark_several(draft: &mut Draft) {
    if !std::mem::replace(&mut draft.settings.several_answers, true) {
        draft.note(t!("import.several"));
    }
}

/// Sets how a function's result is compared.
pub fn for_function(draft: &mut Draft, statement: &str, site: Site) {
    let Some(returns) = draft.settings.function.as_ref().map(|f| f.returns.clone()) else {
        return;
    };
    if returns.scalar() == &Type::Float {
        let (tolerance, note) = match tolerance(statement) {
            stated if site == Site::LeetCode && stated.is_none_or(|it| it < FIVE_PLACES) => {
                (FIVE_PLACES, Some(t!("import.five-places")))
            }
            Some(stated) => (stated, None),
            None => (USUAL_TOLERANCE, Some(t!("import.tolerance-assumed"))),
        };
        draft.notes.extend(note);
        draft.settings.float_tolerance = Some(tolerance);
    }
    let any_order = returns.depth() > 0 && allows_any_order(statement);
    if any_order {
        draft.settings.compare = Some("unordered");
        draft.note(t!("import.any-order"));
    }
    if returns.depth() > 0 && !any_order && leaves_order_open(statement, site) {
        draft.settings.open_order = true;
        draft.note(t!("import.open-order"));
    }
    // Whether the order counts inside the inner lists, only a reader can tell.
    if allows_several(statement) || (any_order && returns.depth() > 1) {
        mark_several(draft);
    }
}

fn has_decimals(draft: &Draft) -> bool {
    let decimal = pattern!(r"(^|\s)-?\d+\.\d+(\s|$)");
    let mut answers = draft
        .files
        .iter()
        .filter(|(path, _)| path.ends_with(".out"));
    answers.any(|(_, text)| decimal.is_match(&String::from_utf8_lossy(text)))
}

/// For sources that do not say how outputs are compared.
pub fn note_decimals(draft: &mut Draft) {
    if has_decimals(draft) {
        draft.note(t!("import.decimals"));
    }
}
