//! What a job is about.

use crate::ids::CommitId;
use std::fmt;

/// What needs a look. Its text form is stored in the queue.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    Pull(u64),
    MergeGroup {
        base: CommitId,
        head: CommitId,
    },
    /// The pull requests with this head, where the event names none.
    Commit(CommitId),
}

impl Subject {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split(':').collect::<Vec<_>>()[..] {
            ["pr", number] => number.parse().ok().map(Self::Pull),
            ["group", base, head] => Some(Self::MergeGroup {
                base: CommitId::new(base),
                head: CommitId::new(head),
            }),
            ["commit", id] => Some(Self::Commit(CommitId::new(id))),
            _ => None,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pull(number) => write!(out, "pr:{number}"),
            Self::MergeGroup { base, head } => write!(out, "group:{base}:{head}"),
            Self::Commit(id) => write!(out, "commit:{id}"),
        }
    }
}
