//! What a commit says about itself: which command made it, and from which replies.

use crate::gaps::question::Question;
use crate::interview::answer::Answer;
use crate::spec::document::Document;
use crate::spec::text::digest;
use crate::spec::words::{covered, keywords};
use serde::{Deserialize, Serialize};

const COMMAND: &str = "Spec-Refiner-Command: v1 ";
const ANSWER: &str = "Spec-Refiner-Answer: v1 ";
const NONE: &str = "-";
const MOST_LINES: usize = 12;

/// What was written for one question.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Of the answer. Empty once it is withdrawn.
    pub fingerprint: String,
    /// The digests of the lines, the one that holds the answer first.
    pub lines: Vec<String>,
}

fn mark(line: &str) -> String {
    digest([line.trim()])[..8].to_owned()
}

impl Record {
    pub fn new(answer: &Answer, lines: &[String]) -> Self {
        let words = keywords(&answer.text);
        let mut lines: Vec<&String> = lines.iter().collect();
        lines.sort_by(|a, b| covered(&words, &keywords(b)).total_cmp(&covered(&words, &keywords(a))));
        Self {
            fingerprint: answer.fingerprint(),
            lines: lines.into_iter().take(MOST_LINES).map(|line| mark(line)).collect(),
        }
    }

    /// The written lines that still stand in `documents`, in the record's order.
    pub fn find<'a>(&self, documents: &[&'a Document]) -> Vec<(&'a Document, usize)> {
        let mut found: Vec<(usize, &Document, usize)> = Vec::new();
        for document in documents {
            let ranks = document.numbered().filter_map(|(number, line)| {
                Some((self.lines.iter().position(|own| *own == mark(line))?, *document, number))
            });
            found.extend(ranks);
        }
        found.sort_by_key(|(rank, ..)| *rank);
        found
            .into_iter()
            .map(|(_, document, number)| (document, number))
            .collect()
    }

    /// Whether the answer's text has been taken out. A light rewording does not count.
    pub fn is_gone(&self, answer: &Answer, documents: &[&Document]) -> bool {
        let words = keywords(&answer.text);
        let holds = |document: &&Document| {
            document
                .text
                .lines()
                .any(|line| self.lines.first() == Some(&mark(line)))
                || words.len() > 2
                    && document
                        .blocks
                        .iter()
                        .any(|block| covered(&words, &keywords(&block.text)) >= 0.8)
        };
        !self.lines.is_empty() && !documents.iter().any(holds)
    }
}

/// One question's part in a commit. Without an answer, its text is withdrawn.
pub struct Change {
    pub key: u64,
    pub question: Question,
    pub answer: Option<Answer>,
    pub record: Record,
}

pub fn render(command: u64, changes: &[Change]) -> Vec<String> {
    let field = |text: String| if text.is_empty() { NONE.to_owned() } else { text };
    let line = |change: &Change| {
        let replies: Vec<String> = change
            .answer
            .iter()
            .flat_map(|answer| &answer.credits)
            .map(|credit| credit.id.to_string())
            .collect();
        let fields = [
            change.record.fingerprint.clone(),
            change.record.lines.join(","),
            replies.join(","),
        ]
        .map(field);
        format!("{ANSWER}{} {}", change.key, fields.join(" "))
    };
    [format!("{COMMAND}{command}")]
        .into_iter()
        .chain(changes.iter().map(line))
        .collect()
}

/// The comment that commanded this commit.
pub fn command(message: &str) -> Option<u64> {
    message
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix(COMMAND)?.trim().parse().ok())
}

pub fn records(message: &str) -> impl Iterator<Item = (u64, Record)> {
    message.lines().filter_map(|line| {
        let [key, fingerprint, lines, ..] = line.strip_prefix(ANSWER)?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let lines = lines
            .split(',')
            .filter(|line| *line != NONE)
            .take(MOST_LINES)
            .map(str::to_owned)
            .collect();
        Some((
            key.parse().ok()?,
            Record {
                fingerprint: fingerprint.trim_start_matches(NONE).to_owned(),
                lines,
            },
        ))
    })
}
