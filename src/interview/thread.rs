//! One question with its replies, and where that leaves it.

use super::answer::{Answer, Credit};
use super::conflict::figures_differ;
use super::question::Question;
use super::record::Record;
use super::reply::{Kind, Verdict, phrases};
use super::why;
use jiff::Timestamp;
use std::collections::VecDeque;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Counted from 1.
    Numbered(usize),
    /// Design decisions come one at a time, in no round.
    Decision,
}

/// A reply as it arrives. It has a verdict if the same text was judged before.
#[derive(Debug, Clone)]
pub struct Incoming {
    pub credit: Option<Credit>,
    /// The author's own words.
    pub text: String,
    pub verdict: Option<Verdict>,
}

impl Incoming {
    /// From the one person at a terminal, who needs no credit.
    pub fn typed(text: String) -> Self {
        Self {
            credit: None,
            text,
            verdict: None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Reply {
    pub credit: Option<Credit>,
    pub text: String,
    pub verdict: Verdict,
}

impl Reply {
    pub fn author(&self) -> &str {
        self.credit.as_ref().map_or("", |credit| &credit.author)
    }

    fn agrees(&self) -> bool {
        self.verdict.agrees || phrases::is_agreement(&self.text)
    }

    fn objects(&self) -> bool {
        self.verdict
            .objects
            .unwrap_or_else(|| phrases::is_objection(&self.text))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closed {
    Skipped,
    /// A person resolved the thread. What was said in it stands.
    Resolved,
}

/// What edits to the spec have done to a question's gap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Gap {
    #[default]
    Open,
    /// The author closed it.
    Fixed,
    /// Our own commit hid it from the analyzer, so its absence proves nothing.
    Hidden,
}

#[derive(Debug, Clone)]
pub struct Thread {
    pub question: Question,
    pub round: Round,
    /// The digest of the spec when the question was asked.
    pub asked_on: String,
    pub replies: Vec<Reply>,
    pub closed: Option<Closed>,
    pub gap: Gap,
    /// What stands in the spec for it.
    pub written: Option<Record>,
    /// The first of these waits for a verdict, and the rest wait behind it.
    unread: VecDeque<Incoming>,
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

impl Thread {
    pub fn new(question: Question, round: Round, asked_on: String) -> Self {
        Self {
            question,
            round,
            asked_on,
            replies: Vec::new(),
            closed: None,
            gap: Gap::Open,
            written: None,
            unread: VecDeque::new(),
        }
    }

    pub fn receive(&mut self, reply: Incoming) {
        self.unread.push_back(reply);
        self.take_judged();
    }

    /// The text of the reply that waits for a verdict.
    pub fn unjudged(&self) -> Option<&str> {
        self.unread.front().map(|reply| reply.text.as_str())
    }

    /// The reply that waits for a verdict.
    pub fn waiting(&self) -> Option<&Incoming> {
        self.unread.front()
    }

    /// Who wrote the reply that waits for a verdict.
    pub fn speaker(&self) -> &str {
        let credit = self.unread.front().and_then(|reply| reply.credit.as_ref());
        credit.map_or("", |credit| &credit.author)
    }

    pub fn judge(&mut self, verdict: Verdict) {
        if let Some(reply) = self.unread.front_mut() {
            reply.verdict = Some(verdict);
        }
        self.take_judged();
    }

    fn take_judged(&mut self) {
        while let Some(verdict) = self.unread.front().and_then(|reply| reply.verdict.clone()) {
            let Some(Incoming { credit, text, .. }) = self.unread.pop_front() else {
                return;
            };
            if verdict.kind == Kind::Aside && phrases::is_skip(&text) && !why::is_next(self) {
                self.closed = Some(Closed::Skipped);
            }
            self.replies.push(Reply { credit, text, verdict });
        }
    }

    /// The thread without the replies that came after `time`.
    pub fn until(&self, time: Timestamp) -> Self {
        let mut earlier = self.clone();
        earlier
            .replies
            .retain(|reply| reply.credit.as_ref().is_none_or(|credit| credit.at <= time));
        earlier
    }

    pub fn standing(&self) -> Standing<'_> {
        match (self.standing_by_replies(), self.closed) {
            (_, Some(Closed::Skipped)) | (Standing::Unanswered, Some(Closed::Resolved)) => Standing::Skipped,
            (Standing::Vague(_) | Standing::Disputed(..) | Standing::Contradicts(..), Some(_)) => Standing::LeftOpen,
            (Standing::Unanswered | Standing::Vague(_), None) if self.gap == Gap::Fixed => Standing::Fixed,
            (standing, _) => standing,
        }
    }

    fn standing_by_replies(&self) -> Standing<'_> {
        let positions = self.positions();
        if !positions.is_empty() {
            return self
                .disagreement(&positions)
                .or_else(|| self.contradiction())
                .unwrap_or(Standing::Answered);
        }
        let vague: Vec<&Reply> = self.of_kind(Kind::Vague).collect();
        match vague.as_slice() {
            _ if self.of_kind(Kind::Unknown).next().is_some() => Standing::LeftOpen,
            [] => Standing::Unanswered,
            [only] => Standing::Vague(only),
            _ => Standing::LeftOpen,
        }
    }

    /// Whether it needs nothing more from anyone.
    pub fn is_settled(&self) -> bool {
        matches!(
            self.standing(),
            Standing::Answered | Standing::LeftOpen | Standing::Skipped | Standing::Fixed
        ) && !why::is_awaited(self)
    }

    /// Whether a reply or an edit has closed its gap.
    pub fn is_answered(&self) -> bool {
        matches!(self.standing(), Standing::Answered | Standing::Fixed)
    }

    pub fn is_skipped(&self) -> bool {
        matches!(self.standing(), Standing::Skipped)
    }

    /// Whether nobody has taken a position, so that an edit to the spec could answer it.
    pub fn awaits_an_answer(&self) -> bool {
        self.closed.is_none() && matches!(self.standing_by_replies(), Standing::Unanswered | Standing::Vague(_))
    }

    /// Whether an answer that is given elsewhere would count for it.
    pub fn is_waiting_for_anyone(&self) -> bool {
        self.unread.is_empty() && self.awaits_an_answer() && !self.is_settled()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Reply> {
        self.replies.iter().filter(move |reply| reply.verdict.kind == kind)
    }

    /// Each person's latest decision, oldest first. Agreeing after someone who differs gives up one's own.
    pub(super) fn positions(&self) -> Vec<&Reply> {
        let mut positions: Vec<&Reply> = Vec::new();
        for reply in &self.replies {
            let own = positions.iter().find(|other| other.author() == reply.author());
            let is_opposed = own.is_some_and(|own| positions.iter().any(|other| self.differ(own, other)));
            let concedes = is_opposed && reply.agrees();
            if reply.verdict.decides() || reply.verdict.kind == Kind::Unknown || concedes {
                positions.retain(|other| other.author() != reply.author());
            }
            if reply.verdict.decides() {
                positions.push(reply);
            }
        }
        positions
    }

    fn disagreement<'a>(&self, positions: &[&'a Reply]) -> Option<Standing<'a>> {
        positions.iter().enumerate().find_map(|(index, later)| {
            let earlier = positions[..index].iter().find(|earlier| self.differ(earlier, later))?;
            Some(Standing::Disputed(earlier, later))
        })
    }

    /// A contradiction is raised once. Any decision or agreement after it is made knowingly.
    fn contradiction(&self) -> Option<Standing<'_>> {
        let contradicts = |reply: &Reply| reply.verdict.decides() && reply.verdict.conflict.is_some();
        let mut from_there = self.replies.iter().skip_while(|reply| !contradicts(reply));
        let reply = from_there.next()?;
        if from_there.any(|later| later.verdict.decides() || later.agrees()) {
            return None;
        }
        Some(Standing::Contradicts(reply, reply.verdict.conflict.as_deref()?))
    }

    fn differ(&self, earlier: &Reply, later: &Reply) -> bool {
        if earlier.author() == later.author() {
            return false;
        }
        let (a, b) = (&earlier.verdict, &later.verdict);
        match (&a.choice, &b.choice) {
            (Some(one), Some(other)) => one != other,
            _ if a.kind == Kind::OutOfScope || b.kind == Kind::OutOfScope => a.kind != b.kind,
            _ => later.objects() || figures_differ(&self.words(earlier), &self.words(later)),
        }
    }
}

pub fn answers(threads: &[Thread]) -> Vec<Answer> {
    threads.iter().filter_map(Thread::answer).collect()
}
