//! A commit to be made, and what came of it.

use super::person::Person;
use crate::ids::CommitId;
use std::collections::BTreeMap;

#[derive(Debug, Clone)]
pub struct NewCommit {
    pub message: String,
    pub files: BTreeMap<String, String>,
    /// The bot, for a commit that git makes.
    pub author: Person,
}

#[derive(Debug, PartialEq)]
pub enum CommitOutcome {
    Committed(CommitId),
    HeadMoved,
    Refused(String),
}
