//! Orders questions by consequence, with variety.

use super::question::Question;
use std::collections::HashSet;

/// Below this score a question is not worth an unprompted round.
pub const WORTH_ASKING: f32 = 2.0;
/// The most that a question scores when it should wait until someone asks for more.
pub const LESSER: f32 = 1.8;
/// Variety is worked out for this many questions; the rest follow by score.
const VARIED: usize = 40;

/// Best first, without repeats. Each question makes the next on its rule, topic, subject or line count for less.
pub fn order(mut questions: Vec<Question>) -> Vec<Question> {
    questions.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut seen = HashSet::new();
    questions.retain(|question| !question.quote.is_empty() && seen.insert(question.id.clone()));
    questions.retain(|question| seen.insert(question.question.clone()));
    let mut rest = questions.split_off(questions.len().min(VARIED * 5));
    let mut worth: Vec<f32> = questions.iter().map(|question| question.score).collect();
    let mut ordered: Vec<Question> = Vec::new();
    while ordered.len() < VARIED {
        let Some(best) = (0..worth.len()).rev().max_by(|&a, &b| worth[a].total_cmp(&worth[b])) else {
            break;
        };
        worth.remove(best);
        let chosen = questions.remove(best);
        for (other, worth) in questions.iter().zip(&mut worth) {
            let alike = [
                (other.rule == chosen.rule, 0.75),
                (other.category == chosen.category, 0.93),
                (other.subject == chosen.subject, 0.93),
                (other.line == chosen.line && other.path == chosen.path, 0.93),
            ];
            *worth *= alike
                .iter()
                .filter(|(same, _)| *same)
                .map(|(_, factor)| factor)
                .product::<f32>();
        }
        ordered.push(chosen);
    }
    ordered.append(&mut questions);
    ordered.append(&mut rest);
    ordered
}
