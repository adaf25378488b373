//! The built-in analyzer: a spec in, ranked questions out. No I/O.

mod analyses;
mod analysis;
pub mod catalogue;
mod concern;
mod duties;
mod entry;
mod index;
mod limits;
mod mention;
mod name;
mod naming;
mod operation;
mod phrase;
mod rank;
mod reading;
mod rules;
mod settled;
mod subjects;
mod terms;
#[cfg(test)]
mod tests;
mod wording;

pub use analyses::Analyses;
pub use analysis::{Analysis, analyse};
