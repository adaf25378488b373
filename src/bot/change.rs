//! What ends a pass early, because its snapshot is out of date.

use crate::ids::CommitId;

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    /// Questions with these ids were posted.
    Questions(Vec<String>),
    Commit {
        parent: CommitId,
        commit: CommitId,
    },
    /// The note with this key was posted.
    Note(String),
    HeadMoved,
    /// People acted while the model worked.
    Overtaken,
    /// The ledger has an answer that the snapshot lacks.
    Overheard,
}

/// What a command came to.
pub enum Effect {
    /// Nothing for the status comment to say.
    Silent,
    Says(String),
    Committed(String, Change),
    /// The next pass takes the command up again.
    Unfinished(Change),
}
