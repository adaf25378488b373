//! The numbers, identifiers and names in a text, which an edit may neither invent nor lose.

use crate::spec::text::re;
use std::collections::HashSet;

enum Fact {
    /// A number, identifier, address or piece of code.
    Literal(String),
    Name(String),
}

/// The first number or identifier of `original` that `rewritten` lacks.
pub fn first_lost(original: &str, rewritten: &str) -> Option<String> {
    let rewritten = rewritten.to_lowercase();
    for fact in facts(original) {
        if let Fact::Literal(literal) = fact
            && !rewritten.contains(&literal.to_lowercase())
        {
            return Some(literal);
        }
    }
    None
}

/// The first number, identifier or proper name of `text` that `sources` lack.
pub fn first_invented(text: &str, sources: &str) -> Option<String> {
    let (words, numbers) = (in_any_case_style(sources), numbers(sources));
    let is_known = |part: &str| {
        if is_number(part) {
            numbers.contains(&value(part))
        } else {
            words.contains(&in_any_case_style(part))
        }
    };
    for fact in facts(&without_own_ids(text, sources)) {
        let (Fact::Literal(fact) | Fact::Name(fact)) = fact;
        if words.contains(&in_any_case_style(&fact)) && !is_number(&fact) {
            continue;
        }
        if let Some(part) = parts(&fact).find(|part| !is_known(part)) {
            return Some(part.to_owned());
        }
    }
    None
}

/// Makes `needs_attention` and `NeedsAttention` alike.
fn in_any_case_style(text: &str) -> String {
    text.to_lowercase().replace('_', "")
}

/// The names, paths and numbers that a piece of code is put together from.
fn parts(fact: &str) -> impl Iterator<Item = &str> {
    let found = re!(r"[0-9]+(,[0-9]{3})+|[\w/@]([\w/@.:-]*[\w/])?").find_iter(fact);
    found.map(|part| part.as_str())
}

/// Makes `1,000`, `1000` and `1000.0` alike.
fn value(number: &str) -> String {
    re!(r"^([0-9]+)\.0+$")
        .replace(&number.replace(',', ""), "$1")
        .into_owned()
}

/// `text` without the ids that lead its lines in a series that the spec has, such as `T014` or `REQ-7`.
fn without_own_ids(text: &str, spec: &str) -> String {
    let id = re!(
        r"(?m)^[ \t#*+|-]*(?:[0-9]+[.)] )?(?:\[.\]\*? )?[*\[]*(?<series>[A-Z][A-Z_-]*|Requirement |Phase )[0-9]+(?:[-_.][0-9]+)*[a-z]?"
    );
    let used: HashSet<&str> = id
        .captures_iter(spec)
        .filter_map(|found| Some(found.name("series")?.as_str()))
        .collect();
    let rest = id.replace_all(text, |found: &regex::Captures<'_>| {
        let is_own = found
            .name("series")
            .is_some_and(|series| used.contains(series.as_str()));
        let whole = found.get_match().as_str();
        match (is_own, whole.starts_with('#')) {
            (false, _) => whole.to_owned(),
            (true, true) => "#".to_owned(),
            (true, false) => ".".to_owned(),
        }
    });
    // A task's number, and Kiro's reference from a task to criteria.
    re!(r"\[[ xX]\] [0-9]+(\.[0-9]+)+|_Requirements: [0-9., ]+_")
        .replace_all(&rest, ".")
        .into_owned()
}

fn is_number(fact: &str) -> bool {
    fact.starts_with(|c: char| c.is_ascii_digit()) && !fact.contains(char::is_alphabetic)
}

fn numbers(text: &str) -> HashSet<String> {
    let found = re!(r"[0-9]+([.,][0-9]+)*").find_iter(text);
    found.map(|number| value(number.as_str())).collect()
}

/// The facts in `text`, list numbering aside.
fn facts(text: &str) -> Vec<Fact> {
    let numbering = re!(
        r"(?m)^[\s#*+-]*(\[.\] )?\**((FR|SC|NFR|D|Decision|决策)[- ]?)?[0-9]+(\.[0-9]+)*[a-z]?(\*\*|[.):：]| [A-Z\p{Han}])|\[#[A-Z]+[0-9]+\]|(?-u:\b)(FR|SC)-[0-9]+"
    );
    let pattern = re!(
        r"(?x)`(?<code>[^`\n]+)` | https?://[^\s)]+[^\s).,] | @[A-Za-z0-9][\w-]* | (?-u:\b[A-Za-z]+[0-9_]\w*(?:\.[0-9]+)*) | (?-u:\b[A-Za-z][a-z]+[A-Z]\w*) | [0-9]+(?:[.,][0-9]+)*
        | [a-z,]\ (?<name>[A-Z][A-Za-z]+)"
    );
    let text = numbering.replace_all(text, ". ");
    let mut facts = Vec::new();
    for line in text.lines() {
        let is_heading = line.starts_with('#');
        for found in pattern.captures_iter(line) {
            match found.name("name") {
                Some(name) if is_heading || is_keyword(name.as_str()) => {}
                Some(name) => facts.push(Fact::Name(name.as_str().to_owned())),
                None => {
                    let literal = found.name("code").map_or(&found[0], |code| code.as_str());
                    facts.push(Fact::Literal(literal.to_owned()));
                }
            }
        }
    }
    facts
}

fn is_keyword(word: &str) -> bool {
    re!(r"^(SHALL|MUST|SHOULD|MAY|NOT|WHEN|THEN|AND|GIVEN|IF|WHILE|WHERE|THE|When|Then|Given|And|Requirements?|Scenario|System)$").is_match(word)
}
