//! Orders questions by priority, with the rules taking turns.

use super::question::Question;
use std::collections::{HashMap, HashSet};

/// From this score on a question goes before the others.
const PRESSING: f32 = 5.0;
/// Below this score a question is not worth an unprompted round.
pub const WORTH_ASKING: f32 = 2.0;
/// The most that a question scores when it should wait until someone asks for more.
pub const LESSER: f32 = 1.8;

/// Best first, without repeats. Within a band every rule asks once before any asks again, in the order given.
pub fn order(mut questions: Vec<Question>) -> Vec<Question> {
    questions.sort_by_key(band);
    let mut seen = HashSet::new();
    questions.retain(|question| !question.quote.is_empty() && seen.insert(question.id.clone()));
    questions.retain(|question| seen.insert(question.question.clone()));
    let mut asked: HashMap<(u8, String), usize> = HashMap::new();
    let mut turns: Vec<(usize, Question)> = Vec::new();
    for question in questions {
        let earlier = asked.entry((band(&question), question.rule.clone())).or_default();
        turns.push((*earlier, question));
        *earlier += 1;
    }
    turns.sort_by_key(|(turn, question)| (band(question), *turn));
    turns.into_iter().map(|(_, question)| question).collect()
}

fn band(question: &Question) -> u8 {
    if question.score >= PRESSING {
        0
    } else if question.score >= WORTH_ASKING {
        1
    } else {
        2
    }
}
