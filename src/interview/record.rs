//! What was written for an answer, kept as digests so that it can be found again.

use super::answer::Answer;
use crate::spec::document::Document;
use crate::spec::text::{digest, steady};
use crate::spec::words::{covered, keywords};

pub const MOST_LINES: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// Of the answer.
    pub fingerprint: String,
    /// The digests of the lines, the one that holds the answer first.
    pub lines: Vec<String>,
}

/// A line of a document.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub document: &'a Document,
    pub line: usize,
}

impl<'a> Place<'a> {
    pub fn text(&self) -> &'a str {
        self.document.line(self.line)
    }
}

fn mark(line: &str) -> String {
    exact_mark(&steady(line))
}

/// The first release stored this for a table row or a numbered item too.
fn exact_mark(line: &str) -> String {
    digest([line.trim()])[..8].to_owned()
}

impl Record {
    pub fn new(answer: &Answer, lines: &[String]) -> Self {
        let words = keywords(&answer.text);
        let mut lines: Vec<&String> = lines.iter().collect();
        lines.sort_by(|a, b| covered(&words, &keywords(b)).total_cmp(&covered(&words, &keywords(a))));
        let lines = lines.into_iter().take(MOST_LINES).map(|line| mark(line)).collect();
        Self {
            fingerprint: answer.fingerprint(),
            lines,
        }
    }

    /// The written lines that still stand in `documents`, in the record's order.
    pub fn find<'a>(&self, documents: &[&'a Document]) -> Vec<Place<'a>> {
        let mut found: Vec<(usize, Place<'a>)> = Vec::new();
        for document in documents {
            for (line, text) in document.numbered() {
                let marks = [mark(text), exact_mark(text)];
                let rank = self.lines.iter().position(|own| marks.contains(own));
                found.extend(rank.map(|rank| (rank, Place { document, line })));
            }
        }
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, place)| place).collect()
    }

    /// Whether the answer's text has been taken out. A light rewording does not count.
    pub fn is_gone(&self, answer: &Answer, documents: &[&Document]) -> bool {
        let Some(first) = self.lines.first() else { return false };
        let words = keywords(&answer.text);
        let is_first = |line: &str| [mark(line), exact_mark(line)].contains(first);
        let has_line = |document: &&Document| document.text.lines().any(is_first);
        let has_rewording = |document: &&Document| {
            words.len() > 2
                && document
                    .blocks
                    .iter()
                    .any(|block| covered(&words, &keywords(&block.text)) >= 0.8)
        };
        !documents.iter().any(has_line) && !documents.iter().any(has_rewording)
    }
}
