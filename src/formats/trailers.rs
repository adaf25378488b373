//! What a commit says about itself: which command made it, from which replies, and how to reverse a model's edits.

use super::ledger::StoredRecord;
use crate::ids::CommentId;
use crate::interview::record::MOST_LINES;
use crate::refine::undo::Hunk;
use base64::prelude::*;

const COMMAND: &str = "Spec-Refiner-Command: v1 ";
const ANSWER: &str = "Spec-Refiner-Answer: v1 ";
const UNDO: &str = "Spec-Refiner-Undo: v1 ";
const NONE: &str = "-";
const MOST_UNDO_BYTES: usize = 8000;

/// A path, the digests of the lines that were written, and the lines that they replaced.
type StoredHunk = (String, Vec<String>, Vec<String>);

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

/// The hunks as JSON in base64, so that nothing in them can close an issue. None if there are none, or too many.
pub fn undo_line(question: CommentId, hunks: &[Hunk]) -> Option<String> {
    let store = |hunk: Hunk| (hunk.path, hunk.written, hunk.replaced);
    let stored: Vec<StoredHunk> = hunks.iter().cloned().map(store).collect();
    let data = BASE64_STANDARD.encode(serde_json::to_vec(&stored).ok()?);
    (!hunks.is_empty() && data.len() <= MOST_UNDO_BYTES).then(|| format!("{UNDO}{question} {data}"))
}

/// What reverses the edits for a question. Empty if the commit does not say.
pub fn undo(message: &str, question: CommentId) -> Vec<Hunk> {
    let start = format!("{UNDO}{question} ");
    let stored = message.lines().find_map(|line| {
        let json = BASE64_STANDARD.decode(line.strip_prefix(&start)?.trim()).ok()?;
        serde_json::from_slice::<Vec<StoredHunk>>(&json).ok()
    });
    let load = |(path, written, replaced): StoredHunk| Hunk {
        path,
        written,
        replaced,
    };
    stored.into_iter().flatten().map(load).collect()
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

/// The replies that the answer to `question` was made from. None if the commit is not about that question.
pub fn replies(message: &str, question: CommentId) -> Option<Vec<CommentId>> {
    let start = format!("{ANSWER}{question} ");
    let fields = message.lines().rev().find_map(|line| line.strip_prefix(&start))?;
    let ids = fields.split_whitespace().nth(2).unwrap_or_default().split(',');
    Some(ids.filter_map(|id| id.parse().ok()).map(CommentId).collect())
}
