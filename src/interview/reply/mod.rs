//! What kind of reply a person gave, and the words to write for it.

mod choice;
mod classify;
mod clean;
mod mail;
pub mod phrases;
mod verdict;
mod words;

pub use classify::classify;
pub use clean::own_words;
pub use verdict::{Kind, Verdict};
pub use words::words_of;
