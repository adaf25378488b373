//! Answers in a pull request's conversation. Each names its question by a tag or a quote, and a comment may hold several.

use super::command;
use crate::interview::question::Question;
use crate::interview::reply::own_words;
use crate::spec::text::{bare, head, re};

/// What a reply in the conversation starts with, to say which question it answers.
pub fn tag(question: &Question) -> String {
    format!("Q-{}", head(&question.id, 4))
}

/// What a comment says itself: no quotes, no mail tail, no commands.
pub fn said(body: &str) -> String {
    let words = own_words(body);
    let lines: Vec<&str> = words.lines().filter(|line| command::parse(line).is_none()).collect();
    lines.join("\n")
}

/// The part of `body` that stands under the question's tag, or under a quote that opens with the question.
pub fn part_for(question: &Question, body: &str) -> Option<String> {
    answering_parts(body).into_iter().find_map(|part| {
        let is_quoted = part.lines().next().is_some_and(|line| quotes(question, line));
        after_tag(question, &part).or_else(|| is_quoted.then_some(part))
    })
}

/// For a question that has no thread, a quote counts wherever it stands, as in a reply by mail.
pub fn reply_to(question: &Question, body: &str) -> Option<String> {
    let is_quoted = body.lines().any(|line| quotes(question, line));
    let parts = answering_parts(body);
    if parts.iter().filter(|part| names_a_question(part)).count() > 1 {
        return part_for(question, body);
    }
    after_tag(question, body)
        .or_else(|| is_quoted.then(|| body.to_owned()))
        .or_else(|| part_for(question, body))
}

/// `body` cut before each tag and each quoted question, without the parts that say nothing.
fn answering_parts(body: &str) -> Vec<String> {
    let (mut parts, mut in_quote) = (Vec::<String>::new(), false);
    for line in body.split_inclusive('\n') {
        let is_quote = line.starts_with('>');
        let opens_part = names_a_question(line) && !(is_quote && in_quote);
        match parts.last_mut() {
            Some(part) if !opens_part => part.push_str(line),
            _ => parts.push(line.to_owned()),
        }
        in_quote = is_quote;
    }
    parts.retain(|part| !own_words(part).is_empty());
    parts
}

/// Whether `text` opens with the tag or the quote of any question.
fn names_a_question(text: &str) -> bool {
    re!(r"(?i)^(>.*[?？]| *`?Q-[0-9a-f]{4})").is_match(text)
}

fn after_tag(question: &Question, text: &str) -> Option<String> {
    let found = re!(r"(?is)^\s*`?(?<tag>Q-[0-9a-f]{4})`?\s*[:：]?\s*(?<rest>.*)").captures(text)?;
    let is_its_own = found.name("tag")?.as_str().eq_ignore_ascii_case(&tag(question));
    found
        .name("rest")
        .filter(|_| is_its_own)
        .map(|rest| rest.as_str().to_owned())
}

/// Several questions may open alike, so all of the quoted line has to fit.
fn quotes(question: &Question, line: &str) -> bool {
    let Some(quoted) = line.strip_prefix('>').map(bare) else {
        return false;
    };
    let whole = bare(&question.question);
    // A mail program may have wrapped the line.
    quoted.contains(&whole) || quoted.contains(&bare(head(&question.question, 40))) && whole.starts_with(&quoted)
}
