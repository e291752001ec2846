//! Edits to an input that has no description. Each is only a proposal, which a validator or a
//! draft may refuse.

mod counts;
mod shrink;
mod tree;
mod vary;

pub use tree::Loose;
pub use vary::Stock;
