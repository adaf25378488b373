//! Small string helpers shared by every layer.

use sha2::{Digest, Sha256};

/// A regular expression compiled on first use.
macro_rules! re {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is a constant"));
        &*COMPILED
    }};
}
pub(crate) use re;

/// Twelve hex digits that identify `parts`.
pub fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    hex::encode(&sha256(parts)[..6])
}

/// The whole hash of `parts`, for cache keys that someone could try to collide.
pub fn cache_key<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    hex::encode(sha256(parts))
}

fn sha256<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Vec<u8> {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().to_vec()
}

/// One line with single spaces.
pub fn squash(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first `most` characters.
pub fn head(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

/// One line of at most `most` characters, cut between words and marked where it is cut.
pub fn shorten(text: &str, most: usize) -> String {
    let text = squash(text);
    if text.chars().count() <= most {
        return text;
    }
    let kept = head(&text, most.saturating_sub(1));
    let cut = kept
        .rfind(' ')
        .filter(|&space| space > kept.len() / 2)
        .unwrap_or(kept.len());
    let kept = kept[..cut].trim_end_matches([',', ';', ':', '(', ' ']);
    let closing = if ends_in_code(kept) { "`" } else { "" };
    format!("{kept}{closing}…")
}

/// Whether a span of code is still open at the end of `text`.
pub fn ends_in_code(text: &str) -> bool {
    text.matches('`').count() % 2 == 1
}

/// Pieces of at most `most` UTF-16 units, which is how JavaScript tools measure a line.
pub fn chunks(text: &str, most: usize) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for c in text.chars() {
        match pieces.last_mut() {
            Some(last) if last.encode_utf16().count() + c.len_utf16() <= most => last.push(c),
            _ => pieces.push(c.to_string()),
        }
    }
    pieces
}

pub fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .map(|first| first.to_uppercase().chain(chars).collect())
        .unwrap_or_default()
}

/// Lowers the first letter of an ordinary word, leaving `API` and `OAuth` alone.
pub fn uncapitalise(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first)
            if !chars
                .clone()
                .take_while(|c| c.is_alphanumeric())
                .any(char::is_uppercase) =>
        {
            first.to_lowercase().chain(chars).collect()
        }
        _ => text.to_owned(),
    }
}

pub fn without_stop(text: &str) -> &str {
    text.trim()
        .trim_end_matches(['.', '。', '?', '？', '!', '！', ':', '：', ';', '；', ',', '，'])
}

/// Lower case without Markdown marks or white space, for comparing passages.
pub fn bare(text: &str) -> String {
    let kept = text
        .chars()
        .filter(|c| !c.is_whitespace() && !"*_`\\>#\"'“”‘’".contains(*c));
    kept.flat_map(char::to_lowercase).collect()
}

/// The cells of a table row with a bar at each end. None for any other line.
pub fn cells(line: &str) -> Option<Vec<&str>> {
    let mut rest = line.trim().strip_prefix('|')?;
    let mut cells = Vec::new();
    while !rest.is_empty() {
        let mut bars = rest.match_indices('|').map(|(at, _)| rest.split_at(at));
        let (cell, after) = bars.find(|(cell, _)| !cell.ends_with('\\'))?;
        cells.push(cell.trim());
        rest = after.strip_prefix('|')?;
    }
    Some(cells)
}

/// A table row without the padding that aligns it. Any other line stays as it is.
pub fn unpadded(line: &str) -> String {
    match cells(line) {
        Some(cells) if line.contains(char::is_alphanumeric) => format!("| {} |", cells.join(" | ")),
        Some(cells) => re!("-+")
            .replace_all(&format!("| {} |", cells.join(" | ")), "-")
            .into_owned(),
        None => line.to_owned(),
    }
}

/// A line without what an edit to its neighbours can change: a row's padding, an item's number.
pub fn steady(line: &str) -> String {
    re!(r"^\s*[0-9]+[.)] ").replace(&unpadded(line), "1. ").into_owned()
}

/// A code fence longer than any run of backticks in `text`.
pub fn fence_for(text: &str, shortest: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(shortest.max(longest + 1))
}

/// `text` as an inline code span.
pub fn code(text: &str) -> String {
    let (text, fence) = (squash(text), fence_for(text, 1));
    if text.contains('`') {
        format!("{fence} {text} {fence}")
    } else {
        format!("`{text}`")
    }
}
