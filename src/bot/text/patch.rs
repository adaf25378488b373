//! A diff as comments that each fit GitHub's limit.

use super::comments::paragraphs;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::fence_for;
use base64::prelude::*;

const PART_BYTES: usize = 50_000;
const COMMENT_BYTES: usize = 64_000;
const MOST_PARTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Preview,
    /// It has to arrive byte for byte.
    Apply,
}

/// A patch as it is shown.
struct Carrier {
    text: String,
    syntax: &'static str,
    command: &'static str,
}

/// The comments that carry `patch` after `opening`; none if it is too large.
pub fn comments(language: Language, opening: &str, patch: &str, purpose: Purpose) -> Option<Vec<String>> {
    let Carrier { text, syntax, command } = carrier(patch, purpose);
    let parts = split(&text);
    let mut comments = Vec::new();
    for (part, number) in parts.iter().zip(1_usize..) {
        let mut pieces = Vec::new();
        if number == 1 {
            pieces.push(opening.to_owned());
            pieces.extend((purpose == Purpose::Apply).then(|| message!(language, "patch-how", command)));
        }
        pieces.extend((parts.len() > 1).then(|| message!(language, "patch-part", number, count = parts.len())));
        let fence = fence_for(part, 3);
        pieces.push(format!("{fence}{syntax}\n{part}{fence}"));
        comments.push(paragraphs(pieces));
    }
    (comments.len() <= MOST_PARTS && comments.iter().all(|one| one.len() < COMMENT_BYTES)).then_some(comments)
}

/// A browser would drop carriage returns, and a very long line cannot be split, so those travel as base64.
fn carrier(patch: &str, purpose: Purpose) -> Carrier {
    let has_long_line = patch.lines().any(|line| line.len() > PART_BYTES / 4);
    if has_long_line || purpose == Purpose::Apply && patch.contains('\r') {
        let text = patch
            .as_bytes()
            .chunks(57)
            .map(|chunk| BASE64_STANDARD.encode(chunk) + "\n")
            .collect();
        Carrier {
            text,
            syntax: "text",
            command: "base64 -d refine.patch | git apply",
        }
    } else {
        Carrier {
            text: patch.to_owned(),
            syntax: "diff",
            command: "git apply refine.patch",
        }
    }
}

fn split(text: &str) -> Vec<String> {
    let mut parts = vec![String::new()];
    for line in text.split_inclusive('\n') {
        match parts.last_mut() {
            Some(part) if part.len() + line.len() <= PART_BYTES => *part += line,
            _ => parts.push(line.to_owned()),
        }
    }
    parts
}
