//! Which part of a spec a pull request answers for. No I/O.

use super::snapshot::PullSnapshot;
use super::spec::Spec;
use crate::interview::question::Question;
use crate::spec::changes::{self, Focus};

/// The lines that say something new. Whoever starts the interview on a spec with nothing new in it means all of it.
pub fn lines(snapshot: &PullSnapshot, spec: &Spec) -> Option<Focus> {
    spec.focus
        .clone()
        .filter(|focus| !changes::is_empty(focus) || !snapshot.was_started(&spec.package.target))
}

/// The author's own open questions and markers on those lines that have no thread yet.
pub fn own_questions(snapshot: &PullSnapshot, spec: &Spec) -> Vec<Question> {
    let focus = lines(snapshot, spec);
    spec.surveyor(&snapshot.config)
        .still_to_ask(&spec.interview, focus.as_ref())
}

/// How many of them all specs have.
pub fn count_own_questions(snapshot: &PullSnapshot) -> usize {
    snapshot
        .specs
        .iter()
        .map(|spec| own_questions(snapshot, spec).len())
        .sum()
}
