//! Edits that a model proposes for one answer, and the guards that they have to pass.

use super::draft::Draft;
use super::section::add_block;
use crate::interview::answer::Answer;
use crate::spec::document::{Document, Kind};
use crate::spec::text::{bare, re, shorten};
use crate::spec::words::{covered, keywords};
use serde::Deserialize;
use std::collections::HashSet;

const MAX_EDITS: usize = 10;
const MAX_TEXT_BYTES: usize = 4000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Adds lines after the paragraph, item or heading that holds the anchor.
    InsertAfter,
    /// Replaces the anchor, which is part of one line.
    Replace,
    /// Adds lines at the end of the file.
    Append,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Edit {
    pub path: String,
    pub action: Action,
    pub anchor: String,
    pub text: String,
}

/// Applies all of `edits` or none. `superseded` are the lines written for the answer that this one replaces.
pub fn apply(draft: &mut Draft<'_>, answer: &Answer, edits: &[Edit], superseded: &[String]) -> Result<(), String> {
    if edits.is_empty() || edits.len() > MAX_EDITS {
        return Err(format!("an answer needs between 1 and {MAX_EDITS} edits"));
    }
    let spec: String = draft
        .documents()
        .into_iter()
        .chain(&draft.package.context)
        .map(|d| d.text.as_str())
        .collect();
    let question = &answer.question;
    let options: String = question
        .options
        .iter()
        .map(|option| format!("{} {} ", option.text, option.tradeoff))
        .collect();
    let is_record =
        |edit: &Edit| answer.choice.is_some() && re!(r"(?i)reject|alternative|未采纳|备选").is_match(&edit.text);
    let mut next = draft.clone();
    for edit in edits {
        let allowed = if is_record(edit) { options.as_str() } else { "" };
        let sources = format!(
            "{} {} {} {allowed} {} {spec}",
            answer.text, question.question, question.because, draft.date
        );
        check_text(&next, edit, &sources)?;
        splice(&mut next, answer, edit, superseded)?;
    }
    let written: String = edits.iter().map(|edit| edit.text.to_lowercase() + "\n").collect();
    if let Some(lost) = facts(&answer.text, false)
        .into_iter()
        .find(|fact| !written.contains(&fact.to_lowercase()))
    {
        return Err(format!("the answer says `{lost}` and no edit does"));
    }
    for document in next.documents() {
        check_structure(draft.get(&document.path), document)?;
    }
    *draft = next;
    Ok(())
}

/// Whether `passage` says what the answer does.
pub fn restates(answer: &Answer, passage: &str) -> bool {
    facts(&answer.text, false)
        .iter()
        .all(|fact| passage.to_lowercase().contains(&fact.to_lowercase()))
        && covered(&keywords(&answer.text), &keywords(passage)) >= 0.5
}

fn check_text(draft: &Draft<'_>, edit: &Edit, sources: &str) -> Result<(), String> {
    if !draft.writable().contains(&edit.path) {
        return Err(format!("{} is not a file of this spec", shorten(&edit.path, 100)));
    }
    if edit.text.len() > MAX_TEXT_BYTES || edit.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t') {
        return Err("the text is too long or holds control characters".into());
    }
    let outside_code = re!("`[^`\n]*`").replace_all(&edit.text, "");
    if edit.text.contains("<!--") || re!(r"<[A-Za-z/]|!\[|\]\(|\]: ").is_match(&outside_code.replace(&edit.anchor, ""))
    {
        return Err("the text holds HTML, a link or an image".into());
    }
    if draft.package.target.capability(&edit.path).is_some() && re!("Assumption:|Open Question").is_match(&edit.text) {
        return Err("a delta spec holds confirmed behaviour only".into());
    }
    let known = sources.to_lowercase();
    let numbers: HashSet<String> = re!(r"[0-9]+([.,][0-9]+)*")
        .find_iter(sources)
        .map(|n| n.as_str().replace(',', ""))
        .collect();
    let is_known =
        |fact: &String| match fact.starts_with(|c: char| c.is_ascii_digit()) && !fact.contains(char::is_alphabetic) {
            true => numbers.contains(&fact.replace(',', "")),
            false => known.contains(&fact.to_lowercase()),
        };
    match facts(&edit.text, true).into_iter().find(|fact| !is_known(fact)) {
        Some(fact) => Err(format!(
            "`{}` comes from neither the answer nor the spec",
            shorten(&fact, 60)
        )),
        None => Ok(()),
    }
}

/// The numbers and identifiers in `text`, list numbering aside; `with_names` also its proper names.
fn facts(text: &str, with_names: bool) -> Vec<String> {
    let numbering = re!(
        r"(?m)^[\s#*+-]*(\[.\] )?\**((FR|SC|NFR|D|Decision|决策)[- ]?)?[0-9]+(\.[0-9]+)*[a-z]?(\*\*|[.):：]| [A-Z\p{Han}])|\[#[A-Z]+[0-9]+\]|(?-u:\b)(FR|SC)-[0-9]+"
    );
    let text = numbering.replace_all(text, ". ");
    let fact = re!(
        r"(?x)`(?<code>[^`\n]+)` | https?://[^\s)]+[^\s).,] | @[A-Za-z0-9][\w-]* | (?-u:\b[A-Za-z]+[0-9_]\w*) | (?-u:\b[A-Za-z][a-z]+[A-Z]\w*) | [0-9]+(?:[.,][0-9]+)*
        | [a-z,]\ (?<name>[A-Z][A-Za-z]+)"
    );
    let is_keyword = |word: &str| {
        re!(r"^(SHALL|MUST|SHOULD|MAY|NOT|WHEN|THEN|AND|GIVEN|IF|WHILE|WHERE|THE|When|Then|Given|And|Requirements?|Scenario|System)$").is_match(word)
    };
    let prose: Vec<&str> = text.lines().collect();
    let found = prose.iter().flat_map(|line| {
        fact.captures_iter(line)
            .map(move |found| (line.starts_with('#'), found))
    });
    let kept = found.filter_map(|(is_heading, found)| match found.name("name") {
        Some(name) => (with_names && !is_heading && !is_keyword(name.as_str())).then(|| name.as_str().to_owned()),
        None => Some(found.name("code").map_or(&found[0], |code| code.as_str()).to_owned()),
    });
    kept.collect()
}

fn splice(draft: &mut Draft<'_>, answer: &Answer, edit: &Edit, superseded: &[String]) -> Result<(), String> {
    let lines: Vec<String> = edit
        .text
        .trim_end()
        .trim_start_matches('\n')
        .lines()
        .map(str::to_owned)
        .collect();
    let is_item = |line: &str| re!(r"^\s*([-*+|]|[0-9]+[.)]) ").is_match(line);
    let Some(document) = draft.get(&edit.path).filter(|_| edit.action != Action::Append) else {
        let last = draft.get(&edit.path).and_then(|document| document.blocks.last());
        match last.filter(|last| last.depth > 0 && is_item(&edit.text)) {
            Some(last) => draft.insert(&edit.path, last.last, &lines),
            None => add_block(draft, &edit.path, None, lines),
        }
        return Ok(());
    };
    let anchor = edit
        .anchor
        .trim()
        .lines()
        .last()
        .filter(|last| edit.action == Action::InsertAfter || *last == edit.anchor.trim());
    let anchor = anchor.ok_or("the anchor must be words from one line")?.trim();
    let holds =
        |line: &str| line.contains(anchor) || edit.action == Action::InsertAfter && bare(line).contains(&bare(anchor));
    // The log repeats the answers, and is not the model's to edit.
    let mut found: Vec<(usize, &str)> = document
        .numbered()
        .filter(|(_, line)| holds(line) && !line.contains(" → A: "))
        .collect();
    if found.iter().any(|(_, line)| line.contains(anchor)) {
        found.retain(|(_, line)| line.contains(anchor));
    }
    let exact: Vec<(usize, &str)> = found
        .iter()
        .copied()
        .filter(|(_, line)| line.trim() == anchor)
        .collect();
    let (([(number, line)], _) | (_, [(number, line)])) = (found.as_slice(), exact.as_slice()) else {
        return Err(format!(
            "the anchor “{}” is on {} lines, not on one",
            shorten(anchor, 80),
            found.len()
        ));
    };
    let block = document
        .block_at(*number)
        .ok_or("the anchor is not in a paragraph, item or heading")?;
    if edit.action == Action::InsertAfter {
        let is_continued =
            (block.depth > 0 || block.kind == Kind::Row) && lines.first().is_some_and(|first| is_item(first));
        if is_continued {
            draft.insert(&edit.path, block.last, &lines)
        } else {
            add_block(draft, &edit.path, Some(block.last), lines)
        }
        return Ok(());
    }
    let question = &answer.question;
    let is_asked = question.blanks.iter().any(|blank| {
        blank.context == *line
            || !blank.words.is_empty() && anchor.contains(&blank.words) && blank.context.contains(anchor)
    }) || question.context == *line;
    let (old, new) = (keywords(anchor), keywords(&edit.text));
    let unexplained = old.iter().filter(|word| !new.contains(*word)).count();
    let gap = keywords(
        &question
            .blanks
            .iter()
            .fold(String::new(), |all, blank| all + " " + &blank.words),
    );
    let is_allowed = superseded.iter().any(|written| written == line)
        || re!(r"(?i)^\W*(none( recorded)?|n/a|暂?无)\W*$").is_match(line)
        || is_asked && (unexplained <= gap.len() + 3 || question.rule == "open-question")
        || !old.is_empty() && covered(&old, &new) >= 1.0;
    if !is_allowed {
        return Err(format!(
            "replacing “{}” removes words that the answer does not supersede",
            shorten(anchor, 80)
        ));
    }
    let (number, new_line) = (*number, line.replacen(anchor, &lines.join("\n"), 1));
    if new_line.contains(char::is_alphanumeric) {
        draft.replace(&edit.path, number, &new_line)
    } else {
        draft.remove(&edit.path, number..=number)
    }
    Ok(())
}

/// Every heading keeps its name and its parent, and nothing is left unclosed.
fn check_structure(old: Option<&Document>, new: &Document) -> Result<(), String> {
    let outline = |document: &Document| -> Vec<(String, Option<String>)> {
        let parent = |heading| document.ancestors(heading).next().map(|parent| parent.text.clone());
        document
            .headings()
            .map(|(_, heading)| (heading.text.clone(), parent(heading)))
            .collect()
    };
    let unclosed = |document: &Document| document.blocks.iter().filter(|block| block.unclosed).count();
    let kept = outline(new);
    match old
        .map(outline)
        .unwrap_or_default()
        .into_iter()
        .find(|heading| !kept.contains(heading))
    {
        Some((name, _)) => Err(format!(
            "the heading “{}” would be renamed, moved or lost",
            shorten(&name, 80)
        )),
        None if unclosed(new) > old.map_or(0, unclosed) => Err("a code fence is left open".into()),
        None => Ok(()),
    }
}
