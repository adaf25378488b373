//! An edge case that is listed with no outcome.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::document::Kind;
use crate::spec::language::Language;
use crate::spec::text::{re, squash, without_stop};
use crate::spec::words::{covered, keywords};
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let is_listed = |it: &&Statement<'_>| {
        let mut headings = it.document.ancestors(it.block);
        it.block.kind == Kind::Item
            && headings
                .next()
                .is_some_and(|it| re!("(?i)^edge cases?$").is_match(&it.text))
    };
    let listed: Vec<&Statement<'_>> = reading
        .own()
        .filter(|it| it.is_binding_prose())
        .filter(is_listed)
        .collect();
    let bare: Vec<&Statement<'_>> = listed
        .iter()
        .copied()
        .filter(|it| is_bare(it))
        .take(MOST_OF_A_KIND)
        .collect();
    // Authors keep to one style. In a list of outcomes, a line that looks bare has been misread.
    if reading.language != Language::En || bare.len() < 2 || bare.len() * 3 < listed.len().min(MOST_OF_A_KIND) * 2 {
        return Vec::new();
    }
    let rules = reading.own().filter(|it| it.is_binding_prose() && !is_listed(it));
    let rules: Vec<HashSet<String>> = rules.map(|it| keywords(it.text)).collect();
    let weigh = |statement: &Statement<'_>| {
        let words = keywords(statement.text);
        let nearest = rules.iter().map(|rule| covered(&words, rule)).fold(0.0, f32::max);
        (nearest < 0.6).then(|| ask(statement, if nearest < 0.45 { 4.0 - nearest } else { LESSER }))
    };
    bare.into_iter().filter_map(weigh).collect()
}

/// Whether the item is one short situation, with no word that leads to an outcome.
fn is_bare(statement: &Statement<'_>) -> bool {
    let outcome = re!(
        r"(?i)[:;—–→?]| - |->|(?-u:\b)(must|shall|should|will|then|if|when|still|never|always|so|falls?|shows?|returns?|uses?|gets?|stays?|remains?|counts?|(is|are) (not |[a-z]+ly )?([a-z]+ed|shown|kept|sent|left))(?-u:\b)"
    );
    statement.text.len() == statement.block.text.trim().len()
        && (3..=20).contains(&statement.words.len())
        && !outcome.is_match(statement.text)
}

fn ask(statement: &Statement<'_>, score: f32) -> Question {
    let case = squash(without_stop(statement.text));
    let question = Question::new("bare-edge-case", &case, Topic::Complexity, score).asks(
        format!("What should happen in the edge case “{case}”?"),
        "The spec lists the case and gives no outcome, so each implementer will choose one.".into(),
        case.clone(),
    );
    statement.anchor(question, 0..statement.text.len())
}
