//! Questions whose answers are already written down, in the spec or in its refined copy.

use super::reading::is_scenario;
use crate::interview::question::Question;
use crate::spec::document::{Block, Document};
use crate::spec::package::Package;
use crate::spec::text::{bare, re, squash, without_stop};
use std::collections::HashSet;

/// How many separators of an entry are tried as the end of its label.
const MOST_SEPARATORS: usize = 3;
/// In bytes. Less than this before a blank does not tell its line from others.
const SHORTEST_LEAD: usize = 6;

pub fn leave_out(package: &Package, mut questions: Vec<Question>) -> Vec<Question> {
    let documents = package.documents.iter().chain(&package.context);
    let labels: HashSet<String> = documents
        .flat_map(|document| &document.blocks)
        .flat_map(labels_of)
        .collect();
    questions.retain(|question| !is_among(question, &labels));
    if let Some(copy) = package.document(&package.target.refined_path()) {
        questions.retain(|question| !is_filled_in(question, copy));
    }
    questions
}

/// What a block may be an entry for: a scenario's name, `Label: …`, `Q: … → A: …` or a table row.
fn labels_of(block: &Block) -> Vec<String> {
    if !block.is_prose() && !is_scenario(block) {
        return Vec::new();
    }
    let lead = re!(
        r"(?i)^([A-Z]{1,4}-[0-9]+[:：] *)?(assumption: |open question: |not covered: |不作规定：|Q: |scenario: )?(when |当)?"
    );
    let text = lead.replace(&squash(&block.text), "").into_owned();
    let separators = re!(r"[:：] ?\S| \| | → | THEN ").find_iter(&text).take(MOST_SEPARATORS);
    let mut ends: Vec<usize> = separators.map(|separator| separator.start()).collect();
    if is_scenario(block) {
        ends.push(text.len());
    }
    ends.into_iter().map(|end| bare(without_stop(&text[..end]))).collect()
}

fn is_among(question: &Question, labels: &HashSet<String>) -> bool {
    labels.contains(&bare(question.label())) || labels.contains(&bare(without_stop(&question.question)))
}

/// Whether the refined `copy` has other words where the question's blank was.
fn is_filled_in(question: &Question, copy: &Document) -> bool {
    let Some(blank) = question.blanks.first() else {
        return false;
    };
    let Some((before, after)) = blank.context.split_once(&blank.words) else {
        return false;
    };
    if before.len() < SHORTEST_LEAD {
        return false;
    }
    let lines = copy.numbered().map(|(_, line)| line);
    let alike: Vec<&str> = lines
        .filter(|line| line.starts_with(before) && line.ends_with(after))
        .collect();
    alike.len() == 1 && alike[0] != blank.context
}
