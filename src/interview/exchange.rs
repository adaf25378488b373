//! One question with its replies, and where that leaves it.

use super::answer::{Answer, Credit, Firmness};
use super::conflict::figures_differ;
use super::reply::{Kind, Verdict, phrases, words_of};
use crate::gaps::question::Question;
use crate::spec::text::{bare, without_stop};

#[derive(Debug, Clone)]
pub struct Reply {
    pub credit: Credit,
    /// The author's own words.
    pub text: String,
    pub verdict: Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closed {
    Skipped,
    /// A person resolved the thread. What was said in it stands.
    Resolved,
    /// The author closed the gap by editing the spec.
    Fixed,
}

#[derive(Debug, Clone)]
pub struct Exchange {
    pub question: Question,
    pub round: usize,
    pub replies: Vec<Reply>,
    pub closed: Option<Closed>,
}

#[derive(Debug, Clone, Copy)]
pub enum Standing<'a> {
    Unanswered,
    /// Waiting for the answer to its one follow-up.
    Vague(&'a Reply),
    Disputed(&'a Reply, &'a Reply),
    /// The reply contradicts the quoted words.
    Contradicts(&'a Reply, &'a str),
    Answered,
    /// Nobody knows, so it is written as an open question.
    LeftOpen,
    Skipped,
    Fixed,
}

impl Exchange {
    pub fn new(question: Question, round: usize) -> Self {
        Self {
            question,
            round,
            replies: Vec::new(),
            closed: None,
        }
    }

    pub fn standing(&self) -> Standing<'_> {
        let vague: Vec<&Reply> = self.of_kind(Kind::Vague).collect();
        let standing = match (self.positions().as_slice(), vague.as_slice()) {
            _ if self.closed == Some(Closed::Skipped) => Standing::Skipped,
            ([], _) if self.closed == Some(Closed::Fixed) => Standing::Fixed,
            ([], _) if self.of_kind(Kind::Unknown).next().is_some() => Standing::LeftOpen,
            ([], []) => Standing::Unanswered,
            ([], [only]) => Standing::Vague(only),
            ([], _) => Standing::LeftOpen,
            (positions, _) => self.dispute(positions).unwrap_or(Standing::Answered),
        };
        match standing {
            Standing::Unanswered if self.closed.is_some() => Standing::Skipped,
            Standing::Vague(_) | Standing::Disputed(..) | Standing::Contradicts(..) if self.closed.is_some() => {
                Standing::LeftOpen
            }
            other => other,
        }
    }

    /// Whether it needs nothing more from anyone.
    pub fn is_settled(&self) -> bool {
        matches!(
            self.standing(),
            Standing::Answered | Standing::LeftOpen | Standing::Skipped | Standing::Fixed
        )
    }

    /// What writing back would record now.
    pub fn answer(&self) -> Option<Answer> {
        let positions = self.positions();
        let (firmness, replies) = match self.standing() {
            Standing::Unanswered | Standing::Skipped | Standing::Fixed => return None,
            Standing::Answered if positions.iter().all(|reply| reply.verdict.kind == Kind::OutOfScope) => {
                (Firmness::Excluded, positions)
            }
            Standing::Answered if positions.iter().all(|reply| reply.verdict.hedged) => (Firmness::Assumed, positions),
            Standing::Answered => (
                Firmness::Decided,
                positions.into_iter().filter(|reply| !reply.verdict.hedged).collect(),
            ),
            _ if positions.is_empty() => (
                Firmness::Open,
                self.of_kind(Kind::Vague).chain(self.of_kind(Kind::Unknown)).collect(),
            ),
            _ => (Firmness::Open, positions),
        };
        let all: Vec<String> = replies.iter().map(|reply| self.words(reply)).collect();
        let within = |part: &String, whole: &String| bare(whole).contains(&bare(without_stop(part)));
        let mut texts: Vec<String> = Vec::new();
        for text in all {
            if !texts.iter().any(|kept| within(&text, kept)) {
                texts.retain(|kept| !within(kept, &text));
                texts.push(text);
            }
        }
        Some(Answer {
            question: self.question.clone(),
            firmness,
            text: texts.join(if firmness == Firmness::Open { " / " } else { "\n" }),
            choice: replies
                .iter()
                .find_map(|reply| reply.verdict.choice.clone())
                .filter(|_| firmness != Firmness::Open),
            credits: replies.iter().map(|reply| reply.credit.clone()).collect(),
        })
    }

    pub fn words(&self, reply: &Reply) -> String {
        words_of(&self.question, &reply.text, &reply.verdict)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Reply> {
        self.replies.iter().filter(move |reply| reply.verdict.kind == kind)
    }

    /// Each person's latest decision, oldest first. Agreeing after someone who differs gives up one's own.
    fn positions(&self) -> Vec<&Reply> {
        let mut positions: Vec<&Reply> = Vec::new();
        for reply in &self.replies {
            let is_own = |other: &&Reply| other.credit.author == reply.credit.author;
            let concedes = phrases::is_agreement(&reply.text)
                && positions
                    .iter()
                    .position(is_own)
                    .is_some_and(|own| positions.iter().any(|other| self.differ(positions[own], other)));
            if reply.verdict.decides() || reply.verdict.kind == Kind::Unknown || concedes {
                positions.retain(|other| !is_own(other));
            }
            if reply.verdict.decides() {
                positions.push(reply);
            }
        }
        positions
    }

    fn dispute<'a>(&'a self, positions: &[&'a Reply]) -> Option<Standing<'a>> {
        for (index, later) in positions.iter().enumerate() {
            if let Some(earlier) = positions[..index].iter().find(|earlier| self.differ(earlier, later)) {
                return Some(Standing::Disputed(earlier, later));
            }
        }
        // A contradiction is raised once. Any decision or agreement after it is made knowingly.
        let first = self
            .replies
            .iter()
            .position(|reply| reply.verdict.decides() && reply.verdict.conflict.is_some())?;
        let is_confirmed = self.replies[first + 1..]
            .iter()
            .any(|reply| reply.verdict.decides() || phrases::is_agreement(&reply.text));
        let reply = &self.replies[first];
        reply
            .verdict
            .conflict
            .as_deref()
            .filter(|_| !is_confirmed)
            .map(|quote| Standing::Contradicts(reply, quote))
    }

    fn differ(&self, earlier: &Reply, later: &Reply) -> bool {
        let (a, b) = (&earlier.verdict, &later.verdict);
        earlier.credit.author != later.credit.author
            && match (&a.choice, &b.choice) {
                (Some(one), Some(other)) => one != other,
                _ if a.kind == Kind::OutOfScope || b.kind == Kind::OutOfScope => a.kind != b.kind,
                _ => phrases::is_objection(&later.text) || figures_differ(&self.words(earlier), &self.words(later)),
            }
    }
}

pub fn answers(exchanges: &[Exchange]) -> Vec<Answer> {
    exchanges.iter().filter_map(Exchange::answer).collect()
}
