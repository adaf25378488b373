//! What a question came to, ready to be written.

use crate::gaps::Said;
use crate::gaps::question::Question;
use crate::spec::text::digest;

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

/// A reply that an answer rests on.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Credit {
    pub id: u64,
    pub author: String,
    pub url: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub firmness: Firmness,
    pub text: String,
    pub choice: Option<String>,
    pub credits: Vec<Credit>,
}

impl Answer {
    /// Changes when the answer does, or is given again.
    pub fn fingerprint(&self) -> String {
        let replies = self.credits.iter().map(|credit| credit.id.to_string());
        digest(
            [(self.firmness as u8).to_string(), self.text.clone()]
                .into_iter()
                .chain(replies),
        )
    }

    pub fn is_firm(&self) -> bool {
        matches!(self.firmness, Firmness::Decided | Firmness::Assumed)
    }
}

pub fn said(answers: &[Answer]) -> Vec<Said<'_>> {
    let firm = answers.iter().filter(|answer| answer.is_firm());
    firm.map(|answer| Said {
        question: &answer.question,
        text: &answer.text,
    })
    .collect()
}
