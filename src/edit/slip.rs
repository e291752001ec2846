//! The kinds of slip, by the names that the files of `languages/slips` use.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    Comparison,
    Condition,
    OffByOne,
    Operator,
    Call,
    Variable,
    UnknownName,
    Constant,
    Direction,
    InitialValue,
    Size,
    Format,
    Reset,
    ReverseEdge,
    Sort,
    Mark,
    Unmark,
    Missing,
    Extra,
    Block,
    Order,
    Jump,
    SpecialCase,
    Result,
    Container,
    ShallowCopy,
    Identity,
    Overflow,
    Division,
    Remainder,
    TextSort,
    Conversion,
    // The slow forms.
    Shifting,
    Scanning,
    Joining,
    LateMark,
}

impl Slip {
    /// Says what kind of slip it is, and not how to mend it.
    pub fn said(self) -> String {
        match self {
            Self::Comparison => t!("slip.comparison"),
            Self::Condition => t!("slip.condition"),
            Self::OffByOne => t!("slip.off-by-one"),
            Self::Operator => t!("slip.operator"),
            Self::Call => t!("slip.call"),
            Self::Variable => t!("slip.variable"),
            Self::UnknownName => t!("slip.unknown-name"),
            Self::Constant => t!("slip.constant"),
            Self::Direction => t!("slip.direction"),
            Self::InitialValue => t!("slip.initial-value"),
            Self::Size => t!("slip.size"),
            Self::Format => t!("slip.format"),
            Self::Reset => t!("slip.reset"),
            Self::ReverseEdge => t!("slip.reverse-edge"),
            Self::Sort => t!("slip.sort"),
            Self::Mark => t!("slip.mark"),
            Self::Unmark => t!("slip.unmark"),
            Self::Missing => t!("slip.missing"),
            Self::Extra => t!("slip.extra"),
            Self::Block => t!("slip.block"),
            Self::Order => t!("slip.order"),
            Self::Jump => t!("slip.jump"),
            Self::SpecialCase => t!("slip.special-case"),
            Self::Result => t!("slip.result"),
            Self::Container => t!("slip.container"),
            Self::ShallowCopy => t!("slip.shallow-copy"),
            Self::Identity => t!("slip.identity"),
            Self::Overflow => t!("slip.overflow"),
            Self::Division => t!("slip.division"),
            Self::Remainder => t!("slip.remainder"),
            Self::TextSort => t!("slip.text-sort"),
            Self::Conversion => t!("slip.conversion"),
            Self::Shifting => t!("slip.shifting"),
            Self::Scanning => t!("slip.scanning"),
            Self::Joining => t!("slip.joining"),
            Self::LateMark => t!("slip.late-mark"),
        }
    }
}
