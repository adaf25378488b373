//! How much of a spec an answer may change.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Usual,
    /// Touch no requirement, and nothing that the validator reads.
    NotesOnly,
}
