//! The exact checks on a model's statement of what a reply decides.

use crate::spec::text::{bare, re, squash, without_stop};
use std::collections::HashSet;

/// In characters. Statements are stored in the status comment, and a cut one would say something else.
const LONGEST: usize = 400;

/// Whether `words` stand in `reply`, white space and Markdown marks aside.
pub fn is_quoted(words: &str, reply: &str) -> bool {
    let wanted = bare(without_stop(words));
    !wanted.is_empty() && bare(reply).contains(&wanted)
}

/// `text` as one line, unless it is empty or too long.
pub fn line(text: &str) -> Option<String> {
    Some(squash(text)).filter(|line| (1..=LONGEST).contains(&line.chars().count()))
}

/// Whether each number, identifier, name and address in `sentence` stands in `sources`.
pub fn is_sourced(sentence: &str, sources: &str) -> bool {
    let token = re!(
        r"(?x)`(?<code>[^`]+)` | [a-z]+://[!-~]*[A-Za-z0-9/] | @[A-Za-z0-9][A-Za-z0-9-]*
        | (?-u:\b[A-Za-z]+[0-9_]\w*) | (?-u:\b[A-Za-z]+[A-Z]\w*)"
    );
    let name = re!(r"[^.:!?\s]\s+(?<name>[A-Z][a-z]+)");
    let tokens = token
        .captures_iter(sentence)
        .filter_map(|found| found.name("code").or(found.get(0)));
    let names = name.captures_iter(sentence).filter_map(|found| found.name("name"));
    let known = sources.to_lowercase();
    let mut words = tokens.chain(names).map(|word| word.as_str().to_lowercase());
    words.all(|word| known.contains(&word)) && numbers(sentence).is_subset(&numbers(sources))
}

fn numbers(text: &str) -> HashSet<String> {
    let found = re!(r"[0-9]+(,[0-9]{3})*(\.[0-9]+)*").find_iter(text);
    found.map(|number| number.as_str().replace(',', "")).collect()
}
