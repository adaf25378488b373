//! Questions, replies, rounds and decisions: what happens next. No I/O.

pub mod answer;
pub mod conflict;
pub mod decide;
pub mod exchange;
pub mod reply;
pub mod rounds;
pub mod speech;
#[cfg(test)]
mod tests;
