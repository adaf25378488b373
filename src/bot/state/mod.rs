//! The interview as GitHub holds it: markers, commands and commit trailers. No I/O.

pub mod asked;
pub mod command;
pub mod ledger;
pub mod marker;
pub mod trailers;
