//! How much of a spec an answer may change.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Usual,
    /// Touch nothing that the validator reads.
    NotesOnly,
}
