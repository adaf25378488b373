//! The exact checks on a model's statement of what a reply decides.

use crate::spec::text::{bare, squash, without_stop};

/// In characters. Statements are stored in the status comment, and a cut one would say something else.
const LONGEST: usize = 800;

/// Whether `words` stand in `reply`, white space and Markdown marks aside.
pub fn is_quoted(words: &str, reply: &str) -> bool {
    let wanted = bare(without_stop(words));
    !wanted.is_empty() && bare(reply).contains(&wanted)
}

/// `text` as one line, unless it is empty or too long.
pub fn line(text: &str) -> Option<String> {
    Some(squash(text)).filter(|line| (1..=LONGEST).contains(&line.chars().count()))
}
