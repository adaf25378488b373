//! What came of trying one place for an answer.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// The answer stands there, now or from before.
    Written,
    /// It still needs a place.
    Unplaced,
}
