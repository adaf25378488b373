//! A design decision that goes against the recommendation is asked for its reason, once.

use super::reply::{Kind, Verdict};
use super::thread::{Reply, Round, Standing, Thread};
use crate::spec::text::{bare, shorten, without_stop};

const LONGEST: usize = 400;

/// Whether the next reply is the one that may say why.
pub fn is_next(thread: &Thread) -> bool {
    let first = thread.replies.iter().position(|reply| is_unexplained(thread, reply));
    thread.round == Round::Decision
        && first.is_some_and(|at| at + 1 == thread.replies.len())
        && matches!(thread.standing(), Standing::Answered)
}

/// Whether the thread waits for it. The decision stands without it, so resolving or committing ends the wait.
pub fn is_awaited(thread: &Thread) -> bool {
    thread.closed.is_none() && thread.written.is_none() && is_next(thread)
}

/// Without a model, any words beside the option may be its reason.
fn is_unexplained(thread: &Thread, reply: &Reply) -> bool {
    let (question, verdict) = (&thread.question, &reply.verdict);
    let Some(option) = verdict.choice.as_ref().and_then(|label| question.option(label)) else {
        return false;
    };
    let goes_against = question
        .recommended
        .as_ref()
        .is_some_and(|label| *label != option.label);
    let is_bare = bare(without_stop(&thread.words(reply))) == bare(without_stop(&option.text));
    goes_against && verdict.reason.is_none() && (is_bare || verdict.decision.is_some())
}

/// What the rules make of that next reply. Only the choice of another option changes the decision.
pub fn verdict(thread: &Thread, text: &str, usual: Verdict) -> Verdict {
    let chosen = thread.replies.last().and_then(|reply| reply.verdict.choice.as_ref());
    match usual.kind {
        Kind::Finish | Kind::Aside => usual,
        Kind::Choice if usual.choice.as_ref() != chosen || text.trim().chars().count() <= 2 => usual,
        Kind::Unknown | Kind::CounterQuestion => Verdict::of(Kind::Aside),
        Kind::Choice | Kind::Answer | Kind::Vague | Kind::OutOfScope => Verdict {
            reason: Some(shorten(text, LONGEST)),
            ..Verdict::of(Kind::Aside)
        },
    }
}

/// The reason that was given after the latest decision.
pub fn given(thread: &Thread) -> Option<String> {
    let since = thread.replies.iter().rev();
    since
        .take_while(|reply| !reply.verdict.decides())
        .find_map(|reply| reply.verdict.reason.clone())
}
