//! Text as words, for matching and comparing. Each Chinese character is a word.

use std::collections::HashSet;
use std::sync::LazyLock;

#[derive(Debug, Clone)]
pub struct Word {
    pub stem: String,
    pub start: usize,
    pub end: usize,
}

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}

pub fn words(text: &str) -> Vec<Word> {
    let mut found = Vec::new();
    let mut open: Option<usize> = None;
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if c.is_alphanumeric() && !is_han(c) {
            open.get_or_insert(at);
            continue;
        }
        if let Some(start) = open.take() {
            found.push(Word {
                stem: stem(&text[start..at]),
                start,
                end: at,
            });
        }
        if is_han(c) {
            found.push(Word {
                stem: c.to_string(),
                start: at,
                end: at + c.len_utf8(),
            });
        }
    }
    found
}

/// `word` without an English plural ending, in its own letter case.
pub fn singular(word: &str) -> String {
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    if word.len() < 4 || !word.ends_with('s') || ends(&["ss", "us", "sis", "ics", "Redis", "redis", "gres", "alias"]) {
        word.to_owned()
    } else if word.ends_with("ies") && !ends(&["ookies", "ovies"]) {
        format!("{}y", &word[..word.len() - 3])
    } else if ends(&["sses", "xes", "shes", "tches", "rches", "nches", "tuses", "aliases"]) {
        word[..word.len() - 2].to_owned()
    } else {
        word[..word.len() - 1].to_owned()
    }
}

/// Drops inflection only. A full stemmer would merge "authorization" with "author".
fn stem(word: &str) -> String {
    let mut stem = singular(&word.to_lowercase());
    if !stem.is_ascii()
        || matches!(
            stem.as_str(),
            "setting" | "string" | "embedding" | "embed" | "note" | "none" | "locale" | "billing"
        )
    {
        return stem;
    }
    if stem.len() > 4 && stem.ends_with("ied") {
        stem.replace_range(stem.len() - 3.., "y");
    } else if let Some(ending) = ["ing", "ed"]
        .iter()
        .find(|e| stem.len() > e.len() + 2 && stem.ends_with(**e))
        && !stem.ends_with("eed")
    {
        stem.truncate(stem.len() - ending.len());
        if let [.., a, b] = stem.as_bytes()
            && a == b
            && b"bgmnprt".contains(b)
        {
            stem.pop();
        }
    }
    if stem.len() > 3 && stem.ends_with('e') || stem.ends_with("celll") || stem.ends_with("ancell") {
        stem.pop();
    }
    stem
}

static FILLER: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let list = "a an the and or but if then when while of to in on at by for from with without as is are be been was \
        were it its this that these those they them their we our you your i he she not no do does did has have had can \
        could shall should must may might will would so than there which who what how why where each every any all some \
        such only also into via per about after before given system happen handle s t e g etc more most other same both \
        的 了 和 与 或 在 是 为 将 应 当 时 把 被 对 个 中 并 及 系 统 用 户";
    words(list).into_iter().map(|word| word.stem).collect()
});

pub fn is_filler(stem: &str) -> bool {
    FILLER.contains(stem)
}

/// The words that carry meaning. Chinese counts as pairs of characters.
pub fn keywords(text: &str) -> HashSet<String> {
    let all = words(text);
    let han = |word: &Word| word.stem.starts_with(is_han);
    let plain = all
        .iter()
        .filter(|word| !han(word) && !is_filler(&word.stem))
        .map(|word| word.stem.clone());
    let pairs = all.windows(2).filter(|pair| {
        pair[0].end == pair[1].start && pair.iter().all(han) && !pair.iter().all(|word| is_filler(&word.stem))
    });
    plain
        .chain(pairs.map(|pair| format!("{}{}", pair[0].stem, pair[1].stem)))
        .collect()
}

/// The share of `part` that is also in `whole`.
pub fn covered(part: &HashSet<String>, whole: &HashSet<String>) -> f32 {
    part.iter().filter(|word| whole.contains(*word)).count() as f32 / part.len().max(1) as f32
}

/// From 0, nothing in common, to 1, the same keywords.
pub fn likeness(a: &HashSet<String>, b: &HashSet<String>) -> f32 {
    covered(a, b).min(covered(b, a))
}

/// A length that is comparable between English and Chinese.
pub fn length(text: &str) -> usize {
    let all = words(text);
    all.len() - all.iter().filter(|word| word.stem.starts_with(is_han)).count() / 2
}
