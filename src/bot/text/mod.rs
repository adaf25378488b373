//! Comments, checks and commit messages, put together from messages. No I/O.

pub mod assurance;
pub mod check;
pub mod comments;
pub mod commit_message;
pub mod markdown;
pub mod outcome;
pub mod patch;
pub mod status;
