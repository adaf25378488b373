//! The wording of comments and commit messages. No I/O.

pub mod comments;
pub mod markdown;
pub mod message;
pub mod patch;
