//! Where the sentences of a block begin and end.

use super::document::Kind;
use super::text::{ends_in_code, re};

/// In bytes. After this much, an open bracket or backtick is taken for a slip.
const LONGEST_OPEN: usize = 600;

/// The sentences of a block, each with its offset.
pub fn sentences(text: &str, kind: Kind) -> Vec<(usize, &str)> {
    let mut bounds = vec![0];
    if matches!(kind, Kind::Paragraph | Kind::Item) {
        bounds.extend(breaks(text));
    }
    bounds.push(text.len());
    let trimmed = |pair: &[usize]| {
        let raw = &text[pair[0]..pair[1]];
        (pair[0] + raw.len() - raw.trim_start().len(), raw.trim())
    };
    bounds
        .windows(2)
        .map(trimmed)
        .filter(|(_, sentence)| !sentence.is_empty())
        .collect()
}

/// The offsets at which one sentence gives way to the next.
fn breaks(text: &str) -> Vec<usize> {
    let stops = re!(r"[.?!][ \n]+[A-Z`]|[。？！；]|\n(?:Given|When|Then|And|GIVEN|WHEN|THEN|AND) ");
    let (mut breaks, mut start) = (Vec::new(), 0);
    for stop in stops.find_iter(text) {
        if can_end(&text[start..stop.start()]) {
            start = stop.start() + stop.as_str().chars().next().map_or(0, char::len_utf8);
            breaks.push(start);
        }
    }
    breaks
}

fn can_end(sentence: &str) -> bool {
    let count = |mark: char| sentence.matches(mark).count();
    let is_open = ends_in_code(sentence) || count('[') > count(']');
    let is_abbreviated = ["e.g", "i.e", "vs"].iter().any(|short| sentence.ends_with(short));
    !is_abbreviated && (!is_open || sentence.len() > LONGEST_OPEN)
}
