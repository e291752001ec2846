//! Text, JSON and HTML. Text comes as lines that are styled and safe for a terminal.

pub mod authoring;
mod blame;
pub mod case;
pub mod diff;
pub mod doctor;
pub(crate) mod events;
pub mod figure;
pub mod finding;
pub mod json;
mod listing;
pub mod markdown;
pub mod practice;
pub mod replay;
pub mod run;
pub mod style;
pub(crate) mod web;
