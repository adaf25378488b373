//! What the text of a model's edits has to pass: it is plain, and keeps to the facts of the answer and the spec.

use super::anchor::Anchor;
use super::edit::{Action, Edit};
use super::facts;
use crate::interview::answer::Answer;
use crate::refine::draft::Draft;
use crate::refine::shape;
use crate::spec::document::{Document, Kind};
use crate::spec::file_kind::{is_code, is_json, is_yaml};
use crate::spec::text::{ends_in_code, re, shorten};
use serde::de::IgnoredAny;
use std::collections::HashSet;

const MAX_TEXT_BYTES: usize = 4000;

/// The edit is fit for the file that it goes to.
pub fn check_text(draft: &Draft<'_>, edit: &Edit) -> Result<(), String> {
    let exists = draft
        .with_companions()
        .iter()
        .any(|document| document.path == edit.path);
    if !exists && !draft.writable().contains(&edit.path) {
        return Err(format!("{} is not a file of this spec", shorten(&edit.path, 100)));
    }
    if edit.text.len() > MAX_TEXT_BYTES || edit.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t') {
        return Err("the text is too long or holds control characters".into());
    }
    if draft.package.target.capability(&edit.path).is_some() && shape::marks_unconfirmed(&edit.text) {
        return Err("a delta spec holds confirmed behaviour only".into());
    }
    Ok(())
}

/// A JSON or YAML file that parsed before the edits still does.
pub fn check_syntax(before: &Draft<'_>, after: &Draft<'_>) -> Result<(), String> {
    let is_broken = |new: &&Document| !parses(new) && before.get(&new.path).is_some_and(parses);
    match after.with_companions().into_iter().find(is_broken) {
        Some(broken) => Err(format!("{} would no longer parse", shorten(&broken.path, 100))),
        None => Ok(()),
    }
}

fn parses(document: &Document) -> bool {
    let text = document.text.trim_start_matches('\u{feff}');
    if is_json(&document.path) {
        serde_json::from_str::<IgnoredAny>(text).is_ok()
    } else {
        !is_yaml(&document.path) || serde_saphyr::from_str::<IgnoredAny>(text).is_ok()
    }
}

/// Outside code, a tag or a link may only be repeated from the file's own text.
pub fn check_markup(old: Option<&Document>, new: &Document, edit: &Edit) -> Result<(), String> {
    if is_code(&edit.path) {
        return Ok(());
    }
    let known = markup(&old.map(prose).unwrap_or_default());
    let old_lines: HashSet<&str> = old.into_iter().flat_map(outside_code).collect();
    let new_lines: Vec<&str> = outside_code(new).filter(|line| !old_lines.contains(line)).collect();
    if edit.text.contains("<!--") || markup(&new_lines.join("\n")).iter().any(|one| !known.contains(one)) {
        return Err("the text holds HTML, a link or an image".into());
    }
    Ok(())
}

fn outside_code(document: &Document) -> impl Iterator<Item = &str> {
    let is_code = |number: usize| document.block_at(number).is_some_and(|block| block.kind == Kind::Code);
    let lines = document.numbered().filter(move |(number, _)| !is_code(*number));
    lines.map(|(_, line)| line)
}

/// The tags, images, links and link definitions outside code. A label such as `[Optional]: Some words` is none.
fn markup(text: &str) -> Vec<String> {
    let pattern =
        re!(r#"(?m)<[A-Za-z/][^>\n]*>?|!\[[^\]]*|\]\([^)]*\)?|^[ \t>*+0-9.)-]*\[[^\]]+\]:\s*\S+[ \t]*(["'(].*)?$"#);
    let outside_code = re!("`[^`\n]*`").replace_all(text, "");
    pattern
        .find_iter(&outside_code)
        .map(|found| found.as_str().to_owned())
        .collect()
}

fn prose(document: &Document) -> String {
    let blocks = document
        .blocks
        .iter()
        .filter(|block| block.is_prose() || block.level().is_some());
    let lines: Vec<&str> = blocks
        .flat_map(|block| block.first..=block.last)
        .map(|number| document.line(number))
        .collect();
    lines.join("\n")
}

pub fn check_nothing_invented(
    draft: &Draft<'_>,
    answer: &Answer,
    edit: &Edit,
    anchor: Option<&Anchor>,
) -> Result<(), String> {
    let text = with_paired_backticks(edit, anchor);
    match facts::first_invented(&text, &sources(draft, answer, edit)) {
        Some(fact) => Err(format!(
            "`{}` comes from neither the answer nor the spec",
            shorten(&fact, 60)
        )),
        None => Ok(()),
    }
}

/// In a replacement that starts inside a span of code, the first backtick ends that span and opens none.
fn with_paired_backticks(edit: &Edit, anchor: Option<&Anchor>) -> String {
    let starts_inside_code = anchor.is_some_and(|anchor| ends_in_code(&anchor.before));
    if edit.action == Action::Replace && starts_inside_code {
        edit.text.replacen('`', " ", 1)
    } else {
        edit.text.clone()
    }
}

/// All the text that an edit may take its facts from.
fn sources(draft: &Draft<'_>, answer: &Answer, edit: &Edit) -> String {
    let question = &answer.question;
    let mut options = String::new();
    let records_rejected = answer.choice.is_some() && re!(r"(?i)reject|alternative|未采纳|备选").is_match(&edit.text);
    if records_rejected {
        for option in &question.options {
            options += &format!("{} {} ", option.text, option.tradeoff);
        }
    }
    let as_found = draft.package.documents.iter().chain(&draft.package.context);
    let documents = draft.with_companions().into_iter().chain(as_found);
    let spec: String = documents.map(|document| document.text.as_str()).collect();
    let [reason, typed] = [&answer.reason, &answer.typed].map(|it| it.as_deref().unwrap_or_default());
    format!(
        "{} {typed} {reason} {} {} {options} {} {spec}",
        answer.text, question.question, question.because, draft.date
    )
}

/// The answer's numbers and identifiers stand in the `passages` that its edits wrote or replaced, or in their headings.
pub fn check_nothing_lost(answer: &Answer, passages: &str) -> Result<(), String> {
    match facts::first_lost(&answer.text, passages) {
        Some(lost) => Err(format!("the answer says `{lost}` and no edit does")),
        None => Ok(()),
    }
}
