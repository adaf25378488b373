//! Which questions come next, and when to stop.

use super::exchange::{Exchange, Standing};
use crate::gaps::question::Question;
use crate::gaps::rank::WORTH_ASKING;
use crate::spec::package::Format;
use crate::spec::text::bare;
use crate::spec::words::length;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub round_size: Option<usize>,
    pub max_rounds: usize,
    pub max_questions: usize,
}

/// Why no round comes by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Waiting,
    Limit,
    Repeating,
}

pub fn rounds_so_far(history: &[Exchange]) -> usize {
    history.iter().map(|exchange| exchange.round).max().unwrap_or(0)
}

pub fn stop(history: &[Exchange], limits: Limits) -> Option<Stop> {
    let last: Vec<String> = last_round(history)
        .filter_map(Exchange::answer)
        .map(|answer| bare(&answer.text))
        .collect();
    if !history.iter().all(Exchange::is_settled) {
        Some(Stop::Waiting)
    } else if rounds_so_far(history) >= limits.max_rounds || history.len() >= limits.max_questions {
        Some(Stop::Limit)
    } else {
        (last.len() >= 3 && last.iter().all(|text| *text == last[0])).then_some(Stop::Repeating)
    }
}

/// The candidates that have not been asked, best first.
pub fn unasked(mut candidates: Vec<Question>, history: &[Exchange]) -> Vec<Question> {
    candidates.retain(|candidate| !history.iter().any(|asked| asked.question.repeats(candidate)));
    candidates
}

pub fn is_weighty(question: &Question) -> bool {
    question.score >= WORTH_ASKING
}

/// The next round, from broad to fine. One that a person `asked_for` goes past the limits and the bar.
pub fn next(
    mut left: Vec<Question>,
    history: &[Exchange],
    format: Format,
    limits: Limits,
    asked_for: bool,
) -> Vec<Question> {
    left.retain(|question| asked_for || is_weighty(question));
    let allowed = if asked_for {
        usize::MAX
    } else {
        limits.max_questions.saturating_sub(history.len())
    };
    let size = limits
        .round_size
        .unwrap_or_else(|| size(left.len(), history, format))
        .min(allowed)
        .min(left.len());
    // The last place goes to a close runner-up about the same thing as the first.
    let related = (size..left.len().min(size + 3)).find(|&at| size > 2 && left[at].subject == left[0].subject);
    if let Some(at) = related.filter(|&at| left[at].score >= 0.9 * left[size - 1].score) {
        left.swap(size - 1, at);
    }
    left.truncate(size);
    left.sort_by_key(|question| question.category);
    left
}

/// Rounds grow with the gaps left, and shrink when the last one was answered thinly.
fn size(gaps: usize, history: &[Exchange], format: Format) -> usize {
    let is_full = |exchange: &&Exchange| {
        matches!(exchange.standing(), Standing::Answered)
            && exchange.answer().is_some_and(|answer| length(&answer.text) > 1)
    };
    match format {
        _ if 2 * last_round(history).filter(is_full).count() < last_round(history).count() => 2,
        Format::OpenSpec if gaps >= 8 => 4,
        _ => 3,
    }
}

fn last_round(history: &[Exchange]) -> impl Iterator<Item = &Exchange> {
    let last = rounds_so_far(history);
    history.iter().filter(move |exchange| exchange.round == last)
}
