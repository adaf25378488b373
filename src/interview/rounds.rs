//! Which questions make a round, and when to stop.

use super::question::{Question, Rule};
use super::thread::{Round, Standing, Thread};
use crate::spec::package::Format;
use crate::spec::text::bare;
use crate::spec::words::length;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub round_size: Option<usize>,
    pub max_rounds: usize,
    pub max_questions: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// What is worth asking unprompted, within the limits.
    Weighty,
    /// Someone asked for more, so lesser questions count and limits do not.
    All,
}

/// Why no round comes by itself. Only `Waiting` also stops the author's own questions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Waiting,
    Limit,
    Repeating,
}

/// Whether the author marked this as open. No limit holds such a question back, and no model sets it aside.
pub fn is_authors_own(question: &Question) -> bool {
    matches!(
        question.rule,
        Rule::Marker | Rule::OpenQuestion | Rule::UnfilledTemplate
    ) && question.is_weighty()
}

pub fn so_far(threads: &[Thread]) -> usize {
    let numbers = threads.iter().filter_map(|thread| match thread.round {
        Round::Numbered(number) => Some(number),
        Round::Decision => None,
    });
    numbers.max().unwrap_or(0)
}

pub fn stop(threads: &[Thread], limits: Limits) -> Option<Stop> {
    if !threads.iter().all(Thread::is_settled) {
        Some(Stop::Waiting)
    } else if so_far(threads) >= limits.max_rounds || threads.len() >= limits.max_questions {
        Some(Stop::Limit)
    } else {
        do_answers_repeat(threads).then_some(Stop::Repeating)
    }
}

fn do_answers_repeat(threads: &[Thread]) -> bool {
    let last: Vec<String> = last_round(threads)
        .filter_map(Thread::answer)
        .map(|answer| bare(&answer.text))
        .collect();
    last.len() >= 3 && last.iter().all(|text| *text == last[0])
}

/// The next round out of `left`, from broad to fine.
pub fn choose(
    mut left: Vec<Question>,
    threads: &[Thread],
    format: Format,
    limits: Limits,
    depth: Depth,
) -> Vec<Question> {
    let mut allowed = usize::MAX;
    if depth == Depth::Weighty {
        left.retain(Question::is_weighty);
        allowed = limits.max_questions.saturating_sub(threads.len());
    }
    let size = limits
        .round_size
        .unwrap_or_else(|| usual_size(left.len(), threads, format));
    let size = size.min(allowed).min(left.len());
    pull_in_related(&mut left, size);
    if !threads.is_empty() {
        pull_in_priorities(&mut left, size);
    }
    left.truncate(size);
    left.sort_by_key(|question| question.category);
    left
}

/// Gives the round's last place to a close runner-up about the same thing as its first.
fn pull_in_related(left: &mut [Question], size: usize) {
    if size <= 2 {
        return;
    }
    let is_related = |&at: &usize| left[at].subject == left[0].subject && left[at].priority <= left[size - 1].priority;
    if let Some(at) = (size..left.len().min(size + 3)).find(is_related) {
        left.swap(size - 1, at);
    }
}

/// The one question on priorities would never outrank a gap, so it gets the last place of a later round.
fn pull_in_priorities(left: &mut [Question], size: usize) {
    let waiting = left.iter().skip(size).position(|it| it.rule == Rule::Priorities);
    if let (Some(behind), Some(last)) = (waiting, size.checked_sub(1)) {
        left.swap(last, size + behind);
    }
}

/// Rounds grow with the gaps left, and shrink when the last one was answered thinly.
fn usual_size(gaps: usize, threads: &[Thread], format: Format) -> usize {
    let is_full = |thread: &&Thread| {
        matches!(thread.standing(), Standing::Answered) && thread.answer().is_some_and(|it| length(&it.text) > 1)
    };
    let was_thin = 2 * last_round(threads).filter(is_full).count() < last_round(threads).count();
    match format {
        _ if was_thin => 2,
        Format::OpenSpec if gaps >= 8 => 4,
        _ => 3,
    }
}

fn last_round(threads: &[Thread]) -> impl Iterator<Item = &Thread> {
    let last = Round::Numbered(so_far(threads));
    threads.iter().filter(move |thread| thread.round == last)
}
