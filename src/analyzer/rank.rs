//! Orders questions by priority, with the rules taking turns.

use crate::interview::question::{Priority, Question};
use std::collections::{BTreeMap, HashSet};

/// Best first, without repeats. Of two that ask the same, the more pressing stays.
pub fn order(mut questions: Vec<Question>) -> Vec<Question> {
    questions.retain(|question| !question.quote.is_empty());
    questions.sort_by_key(|question| question.priority);
    let questions = first_of_each(questions, |question| question.id.clone());
    let questions = first_of_each(questions, |question| question.question.clone());
    take_turns(questions)
}

fn first_of_each(questions: Vec<Question>, key: impl Fn(&Question) -> String) -> Vec<Question> {
    let (mut seen, mut kept) = (HashSet::new(), Vec::new());
    for question in questions {
        if seen.insert(key(&question)) {
            kept.push(question);
        }
    }
    kept
}

/// Within a priority every rule asks once before any asks again, in the order given.
fn take_turns(questions: Vec<Question>) -> Vec<Question> {
    let mut asked: BTreeMap<(Priority, String), usize> = BTreeMap::new();
    let mut turns: Vec<(usize, Question)> = Vec::new();
    for question in questions {
        let earlier = asked
            .entry((question.priority, question.rule.name().to_owned()))
            .or_default();
        turns.push((*earlier, question));
        *earlier += 1;
    }
    turns.sort_by_key(|(turn, question)| (question.priority, *turn));
    turns.into_iter().map(|(_, question)| question).collect()
}
