//! Whether an answer's number contradicts the spec or an earlier decision.

use super::answer::Answer;
use super::question::Question;
use crate::spec::package::Package;
use crate::spec::quantity::quantities;
use crate::spec::sentence::sentences;
use crate::spec::text::{bare, re, shorten};
use crate::spec::words::{covered, keywords};

/// The passage that `text`, an answer to `question`, contradicts.
pub fn find(package: &Package, earlier: &[Answer], question: &Question, text: &str) -> Option<String> {
    let figures = quantities(text);
    // A question with blanks asks for the very number that it replaces.
    if figures.is_empty() || !question.blanks.is_empty() {
        return None;
    }
    let topic = keywords(&format!("{} {} {text}", question.question, question.label()));
    let contradicts = |passage: &str| {
        let [stated] = &quantities(passage)[..] else {
            return false;
        };
        let subject =
            keywords(&re!("^[A-Z]+-[0-9]+").replace(&passage.replace(&passage[stated.span.clone()], " "), ""));
        let mut comparable = figures
            .iter()
            .filter(|ours| (ours.measure, &ours.unit) == (stated.measure, &stated.unit))
            .peekable();
        comparable.peek().is_some()
            && comparable.all(|ours| ours.disagrees_with(stated))
            && subject.len() >= 2
            && covered(&subject, &topic) >= 0.6
    };
    let label = bare(question.label());
    for document in &package.documents {
        let blocks = document.blocks.iter().filter(|block| {
            let mut own_entry = [*block].into_iter().chain(document.ancestors(block).take(1));
            block.is_prose() && !own_entry.any(|block| bare(&block.text).contains(&label))
        });
        let mut passages = blocks.flat_map(|block| sentences(&block.text, block.kind));
        if let Some((_, passage)) = passages.find(|(_, passage)| contradicts(passage)) {
            return Some(shorten(passage, 200));
        }
    }
    let mut decided = earlier
        .iter()
        .filter(|answer| answer.is_firm() && answer.question.id != question.id);
    decided
        .find(|answer| contradicts(&answer.text))
        .map(|answer| shorten(&answer.text, 200))
}

/// Whether two answers to one question give different numbers for the same thing.
pub fn figures_differ(a: &str, b: &str) -> bool {
    let (ours, theirs) = (quantities(a), quantities(b));
    let pairs = || {
        ours.iter()
            .flat_map(|x| theirs.iter().map(move |y| (x, y)))
            .filter(|(x, y)| (x.measure, &x.unit) == (y.measure, &y.unit))
    };
    pairs().next().is_some() && pairs().all(|(x, y)| x.disagrees_with(y))
}
