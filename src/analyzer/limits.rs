//! Limits that several parts of the analyzer share.

/// No interview gets through more questions of one rule, and the cap keeps the work linear.
pub const MOST_OF_A_KIND: usize = 40;
/// How much of a feature's or a requirement's name a question shows.
pub const NAME_CHARS: usize = 70;
