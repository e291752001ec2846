//! Checks what the description cannot: that the waits are short enough to count day by day.

mod kote_tool;

const MOST_DAYS: usize = 5_000_000;

fn main() {
    let prices = kote_tool::integers(&kote_tool::input());
    let mut total = 0;
    for (day, price) in prices.iter().enumerate() {
        let later = &prices[day + 1..];
        let cheaper = later.iter().position(|other| other < price);
        total += cheaper.map_or(later.len(), |index| index + 1);
        kote_tool::require(
            total <= MOST_DAYS,
            "the waits add up to more than 5,000,000",
        );
    }
}
