//! What a model's edits have to pass: they keep to the answer's facts and to the spec's structure.

use super::edit::Edit;
use super::facts;
use super::splice::Anchor;
use crate::interview::answer::Answer;
use crate::interview::question::{Blank, Question, Rule};
use crate::refine::draft::Draft;
use crate::refine::{section, shape};
use crate::spec::document::Document;
use crate::spec::text::{re, shorten};
use crate::spec::words::{covered, keywords};

const MAX_TEXT_BYTES: usize = 4000;

/// The edit is plain text, and fit for the file that it goes to.
pub fn check_text(draft: &Draft<'_>, edit: &Edit) -> Result<(), String> {
    if !draft.writable().contains(&edit.path) {
        return Err(format!("{} is not a file of this spec", shorten(&edit.path, 100)));
    }
    if edit.text.len() > MAX_TEXT_BYTES || edit.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t') {
        return Err("the text is too long or holds control characters".into());
    }
    if adds_markup(edit) {
        return Err("the text holds HTML, a link or an image".into());
    }
    if draft.package.target.capability(&edit.path).is_some() && shape::marks_unconfirmed(&edit.text) {
        return Err("a delta spec holds confirmed behaviour only".into());
    }
    Ok(())
}

fn adds_markup(edit: &Edit) -> bool {
    let outside_code = re!("`[^`\n]*`").replace_all(&edit.text, "");
    let added = outside_code.replace(&edit.anchor, "");
    edit.text.contains("<!--") || re!(r"<[A-Za-z/]|!\[|\]\(|\]: ").is_match(&added)
}

pub fn check_nothing_invented(draft: &Draft<'_>, answer: &Answer, edit: &Edit) -> Result<(), String> {
    match facts::first_invented(&edit.text, &sources(draft, answer, edit)) {
        Some(fact) => Err(format!(
            "`{}` comes from neither the answer nor the spec",
            shorten(&fact, 60)
        )),
        None => Ok(()),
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
    let documents = draft.documents().into_iter().chain(&draft.package.context);
    let spec: String = documents.map(|document| document.text.as_str()).collect();
    format!(
        "{} {} {} {options} {} {spec}",
        answer.text, question.question, question.because, draft.date
    )
}

pub fn check_nothing_lost(answer: &Answer, edits: &[Edit]) -> Result<(), String> {
    let written: String = edits.iter().map(|edit| edit.text.clone() + "\n").collect();
    match facts::first_lost(&answer.text, &written) {
        Some(lost) => Err(format!("the answer says `{lost}` and no edit does")),
        None => Ok(()),
    }
}

/// A replacement removes only words that the answer supersedes.
pub fn check_replacement(
    question: &Question,
    edit: &Edit,
    anchor: &Anchor,
    superseded: &[String],
) -> Result<(), String> {
    if superseded.contains(&anchor.line) || says_empty(&anchor.line) {
        return Ok(());
    }
    let old = keywords(&anchor.words);
    let new = keywords(&edit.text);
    let keeps_every_word = !old.is_empty() && covered(&old, &new) >= 1.0;
    let may_drop_them =
        question.rule == Rule::OpenQuestion || old.difference(&new).count() <= words_in_blanks(question) + 3;
    if keeps_every_word || is_asked_about(question, anchor) && may_drop_them {
        return Ok(());
    }
    Err(format!(
        "replacing “{}” removes words that the answer does not supersede",
        shorten(&anchor.words, 80)
    ))
}

fn says_empty(line: &str) -> bool {
    re!(r"(?i)^\W*(none( recorded)?|n/a|暂?无)\W*$").is_match(line) || section::is_nothing_yet(line)
}

fn words_in_blanks(question: &Question) -> usize {
    let words: Vec<&str> = question.blanks.iter().map(|blank| blank.words.as_str()).collect();
    keywords(&words.join(" ")).len()
}

fn is_asked_about(question: &Question, anchor: &Anchor) -> bool {
    question.context == anchor.line || question.blanks.iter().any(|blank| is_at_blank(anchor, blank))
}

fn is_at_blank(anchor: &Anchor, blank: &Blank) -> bool {
    let quotes_it =
        !blank.words.is_empty() && anchor.words.contains(&blank.words) && blank.context.contains(&anchor.words);
    quotes_it || blank.context == anchor.line
}

/// Every heading keeps its name and its parent, and nothing is left unclosed.
pub fn check_structure(old: Option<&Document>, new: &Document) -> Result<(), String> {
    let kept = outline(new);
    for heading in old.map(outline).unwrap_or_default() {
        if !kept.contains(&heading) {
            let (name, _) = heading;
            return Err(format!(
                "the heading “{}” would be renamed, moved or lost",
                shorten(name, 80)
            ));
        }
    }
    if unclosed(new) > old.map_or(0, unclosed) {
        return Err("a code fence is left open".into());
    }
    Ok(())
}

/// Each heading's name with its parent's.
fn outline(document: &Document) -> Vec<(&str, Option<&str>)> {
    let mut outline = Vec::new();
    for (_, heading) in document.headings() {
        let parent = document.ancestors(heading).next();
        outline.push((heading.text.as_str(), parent.map(|parent| parent.text.as_str())));
    }
    outline
}

fn unclosed(document: &Document) -> usize {
    document.blocks.iter().filter(|block| block.unclosed).count()
}
