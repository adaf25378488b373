//! What a commit says about itself: which command made it, and from which replies.

use super::ledger::StoredRecord;
use crate::ids::CommentId;
use crate::interview::record::MOST_LINES;

const COMMAND: &str = "Spec-Refiner-Command: v1 ";
const ANSWER: &str = "Spec-Refiner-Answer: v1 ";
const NONE: &str = "-";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Command(CommentId),
    /// The last answer made the commit. It is written as comment 0.
    AllAnswered,
}

pub fn cause_line(cause: Cause) -> String {
    match cause {
        Cause::Command(comment) => format!("{COMMAND}{comment}"),
        Cause::AllAnswered => format!("{COMMAND}0"),
    }
}

pub fn answer_line(question: CommentId, record: &StoredRecord, replies: &[CommentId]) -> String {
    let replies: Vec<String> = replies.iter().map(CommentId::to_string).collect();
    let field = |text: String| if text.is_empty() { NONE.to_owned() } else { text };
    let fields = [record.fingerprint.clone(), record.lines.join(","), replies.join(",")].map(field);
    format!("{ANSWER}{question} {}", fields.join(" "))
}

/// None for a commit that is not ours.
pub fn cause(message: &str) -> Option<Cause> {
    let id = message
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix(COMMAND)?.trim().parse().ok())?;
    Some(if id == 0 {
        Cause::AllAnswered
    } else {
        Cause::Command(CommentId(id))
    })
}

/// What was written for each question.
pub fn records(message: &str) -> impl Iterator<Item = (CommentId, StoredRecord)> {
    message.lines().filter_map(|line| {
        let [question, fingerprint, lines, ..] = line.strip_prefix(ANSWER)?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let lines = lines
            .split(',')
            .filter(|line| *line != NONE)
            .take(MOST_LINES)
            .map(str::to_owned)
            .collect();
        let fingerprint = fingerprint.trim_start_matches(NONE).to_owned();
        Some((CommentId(question.parse().ok()?), StoredRecord { fingerprint, lines }))
    })
}
