//! Finds lost verdicts again, so that a written answer is never judged anew.
//! A reply has few possible verdicts, and only the right ones give the fingerprint that the commit holds.

use super::question::Question;
use super::reply::{Kind, Verdict, classify};
use super::thread::{Incoming, Thread};

const MOST_READINGS: usize = 2000;

/// The verdicts by which `replies` come to what is written for `thread`, which has no replies yet.
/// None if one of them has changed since.
pub fn verdicts(thread: &Thread, replies: &[Incoming]) -> Option<Vec<Verdict>> {
    let written = &thread.written.as_ref()?.fingerprint;
    let mut readings: Vec<Vec<Verdict>> = vec![Vec::new()];
    for reply in replies {
        readings = extended(&readings, &possible(&thread.question, reply));
    }
    readings
        .into_iter()
        .find(|reading| fingerprint(thread, replies, reading).as_ref() == Some(written))
}

/// Each reading, followed by each of `next`.
fn extended(readings: &[Vec<Verdict>], next: &[Verdict]) -> Vec<Vec<Verdict>> {
    let pairs = readings
        .iter()
        .flat_map(|reading| next.iter().map(move |verdict| (reading, verdict)));
    pairs
        .take(MOST_READINGS)
        .map(|(reading, verdict)| reading.iter().chain([verdict]).cloned().collect())
        .collect()
}

/// The likeliest first.
fn possible(question: &Question, reply: &Incoming) -> Vec<Verdict> {
    if let Some(known) = &reply.verdict {
        return vec![known.clone()];
    }
    let mut all = vec![classify(question, &reply.text)];
    let labels = question.options.iter().map(|option| Some(option.label.clone()));
    for choice in [None].into_iter().chain(labels) {
        let kind = if choice.is_some() { Kind::Choice } else { Kind::Answer };
        all.extend([false, true].map(|hedged| Verdict {
            choice: choice.clone(),
            hedged,
            objects: Some(false),
            ..Verdict::of(kind)
        }));
    }
    all.push(Verdict {
        objects: Some(true),
        ..Verdict::of(Kind::Answer)
    });
    all.extend([Kind::OutOfScope, Kind::Unknown, Kind::Vague].map(Verdict::of));
    all
}

fn fingerprint(thread: &Thread, replies: &[Incoming], verdicts: &[Verdict]) -> Option<String> {
    let mut trial = thread.clone();
    for (reply, verdict) in replies.iter().zip(verdicts) {
        trial.receive(Incoming {
            verdict: Some(verdict.clone()),
            ..reply.clone()
        });
    }
    Some(trial.answer()?.fingerprint())
}
