//! What a question came to, ready to be written.

use super::question::Question;
use crate::ids::CommentId;
use crate::spec::text::digest;
use jiff::Timestamp;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Firmness {
    Decided,
    /// The answer was hedged.
    Assumed,
    /// Declared out of scope.
    Excluded,
    /// Unknown, vague or disputed. The text is what was said.
    Open,
}

/// A comment that an answer rests on.
#[derive(Debug, Clone, PartialEq)]
pub struct Credit {
    pub id: CommentId,
    pub author: String,
    pub url: String,
    pub at: Timestamp,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub firmness: Firmness,
    /// What is written.
    pub text: String,
    /// The replies' own words, where `text` is a model's statement of them.
    pub typed: Option<String>,
    /// Why, in the words of someone who answered.
    pub reason: Option<String>,
    pub choice: Option<String>,
    pub credits: Vec<Credit>,
}

impl Answer {
    /// Changes when the answer does, or is given again. Commits hold it, so how it is made never changes.
    /// A model's wording is no part of it, so that it can be made again from the replies alone.
    pub fn fingerprint(&self) -> String {
        let firmness = match self.firmness {
            Firmness::Decided => "0",
            Firmness::Assumed => "1",
            Firmness::Excluded => "2",
            Firmness::Open => "3",
        };
        let replies = self.credits.iter().map(|credit| credit.id.to_string());
        let words = self.typed.as_ref().unwrap_or(&self.text);
        digest([firmness.to_owned(), words.clone()].into_iter().chain(replies))
    }

    pub fn is_firm(&self) -> bool {
        matches!(self.firmness, Firmness::Decided | Firmness::Assumed)
    }
}
