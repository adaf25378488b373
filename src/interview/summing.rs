//! Sums a thread's replies up as one answer.

use super::answer::{Answer, Firmness};
use super::reply::{Kind, Verdict, words_of};
use super::thread::{Reply, Standing, Thread};
use super::why;
use crate::spec::text::{bare, without_stop};

impl Thread {
    /// What writing back would record now.
    pub fn answer(&self) -> Option<Answer> {
        let (firmness, replies) = self.grounds()?;
        let joint = if firmness == Firmness::Open { " / " } else { "\n" };
        let said = without_repeats(replies.iter().map(|reply| self.words(reply)));
        let stated = said.iter().map(|words| self.statement(&replies, words));
        let (typed, text) = (said.join(joint), without_repeats(stated).join(joint));
        let choice = replies.iter().find_map(|reply| reply.verdict.choice.clone());
        Some(Answer {
            question: self.question.clone(),
            firmness,
            typed: (typed != text).then_some(typed),
            text,
            reason: replies
                .iter()
                .find_map(|reply| reply.verdict.reason.clone())
                .or_else(|| why::given(self))
                .filter(|_| firmness != Firmness::Open),
            choice: choice.filter(|_| firmness != Firmness::Open),
            credits: replies.iter().filter_map(|reply| reply.credit.clone()).collect(),
        })
    }

    /// Whether its answer is new, changed or withdrawn since it was last written.
    pub fn is_unwritten(&self) -> bool {
        self.answer().map(|answer| answer.fingerprint()) != self.written.as_ref().map(|it| it.fingerprint.clone())
    }

    /// How firm the answer is, and the replies that it rests on.
    fn grounds(&self) -> Option<(Firmness, Vec<&Reply>)> {
        let positions = self.positions();
        let all = |holds: fn(&Verdict) -> bool| positions.iter().all(|reply| holds(&reply.verdict));
        Some(match self.standing() {
            Standing::Unanswered | Standing::Skipped | Standing::Fixed => return None,
            Standing::Answered if all(|verdict| verdict.kind == Kind::OutOfScope) => (Firmness::Excluded, positions),
            Standing::Answered if all(|verdict| verdict.hedged) => (Firmness::Assumed, positions),
            Standing::Answered => (
                Firmness::Decided,
                positions.into_iter().filter(|reply| !reply.verdict.hedged).collect(),
            ),
            _ if positions.is_empty() => (
                Firmness::Open,
                self.of_kind(Kind::Vague).chain(self.of_kind(Kind::Unknown)).collect(),
            ),
            _ => (Firmness::Open, positions),
        })
    }

    pub fn words(&self, reply: &Reply) -> String {
        words_of(&self.question, &reply.text, &reply.verdict)
    }

    /// A model's sentence for the one of `replies` that says `words`, or else those words.
    fn statement(&self, replies: &[&Reply], words: &str) -> String {
        let mut saying = replies.iter().filter(|reply| self.words(reply) == words);
        saying
            .find_map(|reply| reply.verdict.decision.clone())
            .unwrap_or_else(|| words.to_owned())
    }
}

/// Drops each text that another one holds.
fn without_repeats(all: impl Iterator<Item = String>) -> Vec<String> {
    let within = |part: &String, whole: &String| bare(whole).contains(&bare(without_stop(part)));
    let mut texts: Vec<String> = Vec::new();
    for text in all {
        if !texts.iter().any(|kept| within(&text, kept)) {
            texts.retain(|kept| !within(kept, &text));
            texts.push(text);
        }
    }
    texts
}
