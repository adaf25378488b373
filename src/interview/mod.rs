//! Questions, answers, and one [`Interview`] that says what happens next. No I/O.

pub mod answer;
pub mod conflict;
mod course;
pub mod coverage;
pub mod decide;
pub mod question;
pub mod recall;
pub mod record;
pub mod reply;
pub mod rounds;
pub mod speech;
mod summing;
#[cfg(test)]
mod tests;
pub mod thread;
pub mod topic;
pub mod why;

pub use course::{Editor, Interview, Presence, Progress, Step, Wish};
