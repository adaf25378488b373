//! What a commit says about itself: which command made it, from which replies, and how to reverse a model's edits.

use super::ledger::StoredRecord;
use crate::ids::CommentId;
use crate::interview::record::MOST_LINES;
use crate::refine::undo::Hunk;
use crate::spec::text::chunks;
use base64::prelude::*;

const COMMAND: &str = "Spec-Refiner-Command: v1 ";
const ANSWER: &str = "Spec-Refiner-Answer: v1 ";
const UNDO: &str = "Spec-Refiner-Undo: v1 ";
const NONE: &str = "-";
const MOST_UNDO_BYTES: usize = 8000;
/// commitlint's limit for any line of a message.
pub const LONGEST_LINE: usize = 100;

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
    fold(format!("{ANSWER}{question} {}", fields.join(" ")).split_inclusive(','))
}

/// Joins the pieces, and goes on in one of git's continuation lines where the next would not fit.
fn fold<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(last) if last.len() + piece.len() < LONGEST_LINE => last.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.join("\n ")
}

/// The lines of a message, each with its continuation lines.
fn unfolded(message: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in message.lines() {
        match lines.last_mut() {
            Some(last) if line.starts_with(' ') => last.push_str(line.trim()),
            _ => lines.push(line.to_owned()),
        }
    }
    lines
}

/// The hunks as JSON in base64, so that nothing in them can close an issue. None if there are none, or too many.
pub fn undo_line(question: CommentId, hunks: &[Hunk]) -> Option<String> {
    let store = |hunk: Hunk| (hunk.path, hunk.written, hunk.replaced);
    let stored: Vec<StoredHunk> = hunks.iter().cloned().map(store).collect();
    let data = BASE64_STANDARD.encode(serde_json::to_vec(&stored).ok()?);
    (!hunks.is_empty() && data.len() <= MOST_UNDO_BYTES)
        .then(|| chunks(&format!("{UNDO}{question} {data}"), LONGEST_LINE - 1).join("\n "))
}

/// What reverses the edits for a question. Empty if the commit does not say.
pub fn undo(message: &str, question: CommentId) -> Vec<Hunk> {
    let start = format!("{UNDO}{question} ");
    let stored = unfolded(message).into_iter().find_map(|line| {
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
    unfolded(message).into_iter().filter_map(|line| {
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
    let lines = unfolded(message);
    let fields = lines.iter().rev().find_map(|line| line.strip_prefix(&start))?;
    let ids = fields.split_whitespace().nth(2).unwrap_or_default().split(',');
    Some(ids.filter_map(|id| id.parse().ok()).map(CommentId).collect())
}

#[cfg(test)]
mod tests {
    use super::{CommentId, Hunk, LONGEST_LINE, StoredRecord, answer_line, records, replies, undo, undo_line};

    #[test]
    fn long_trailers_are_read_whole_both_folded_and_on_one_line() {
        let question = CommentId(5_000_000_004);
        let record = StoredRecord {
            fingerprint: "fdc1e9d443f3".into(),
            lines: (0..12).map(|at| format!("{at:08}")).collect(),
        };
        let ids: Vec<CommentId> = (5_000_000_010..5_000_000_030).map(CommentId).collect();
        let hunks = vec![Hunk {
            path: "规格/spec.md".repeat(20),
            written: record.lines.clone(),
            replaced: vec!["An old line.".into()],
        }];
        let folded = [
            answer_line(question, &record, &ids),
            undo_line(question, &hunks).unwrap(),
        ]
        .join("\n");
        assert!(folded.lines().all(|line| line.len() <= LONGEST_LINE), "{folded}");
        for message in [folded.replace("\n ", ""), folded] {
            let (id, read) = records(&message).next().unwrap();
            assert_eq!((id, &read.lines), (question, &record.lines));
            assert_eq!(replies(&message, question).unwrap(), ids);
            assert_eq!(undo(&message, question), hunks);
        }
    }
}
