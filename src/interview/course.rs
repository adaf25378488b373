//! The interview about one spec: its threads, and what comes next.

use super::decide;
use super::question::{Question, Rule};
use super::rounds::{self, Depth, Limits, Stop};
use super::thread::{Gap, Round, Thread, answers};
use crate::spec::changes::Focus;
use crate::spec::package::{Format, Package};
use crate::spec::text::digest;
use std::collections::BTreeSet;

#[derive(Debug, Clone)]
pub struct Interview {
    /// Oldest first.
    pub threads: Vec<Thread>,
    pub progress: Progress,
    pub last_editor: Editor,
    limits: Limits,
    format: Format,
    /// Of the spec as it is now.
    digest: String,
    is_rechecked: bool,
}

/// What an interview remembers beside its threads. Losing it costs model calls, never an answer.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    /// The ids of the questions so far, so that one which a person deletes does not come back.
    pub asked: BTreeSet<String>,
    /// The [`Interview::situation`] that last gave no round.
    pub exhausted: Option<String>,
    /// How many of the model's questions were held back.
    pub held: usize,
    /// The digest of the spec that the model last checked open questions against.
    pub rechecked: Option<String>,
}

/// Who changed the spec last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Editor {
    Author,
    Interviewer,
}

/// What the people in an interview want of it now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    /// Only that their replies are read.
    Listen,
    Questions(Depth),
    /// Questions about what still fails validation after a write-back.
    Repairs,
    /// The next design decision. The session began after `since` threads.
    Decision {
        since: usize,
    },
    /// An end to the decisions.
    Report,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Judge the waiting reply of the thread at this position.
    Judge(usize),
    /// See which open questions an edit to the spec has answered.
    Recheck,
    Ask(Depth),
    /// The rounds are over, but for what the author marked as open.
    AskOwn,
    AskAboutFailures,
    Decide,
    Report,
    Rest(Stop),
}

impl Interview {
    pub fn new(package: &Package, limits: Limits) -> Self {
        Self {
            threads: Vec::new(),
            progress: Progress::default(),
            last_editor: Editor::Author,
            limits,
            format: package.format,
            digest: package.digest(),
            is_rechecked: false,
        }
    }

    pub fn next(&self, wish: Wish) -> Step {
        if let Some(position) = self.threads.iter().position(|thread| thread.unjudged().is_some()) {
            return Step::Judge(position);
        }
        if !self.is_rechecked && self.outdated().next().is_some() {
            return Step::Recheck;
        }
        match wish {
            Wish::Listen => Step::Rest(Stop::Waiting),
            Wish::Questions(Depth::All) => Step::Ask(Depth::All),
            Wish::Questions(Depth::Weighty) => match self.stop() {
                None => Step::Ask(Depth::Weighty),
                Some(Stop::Waiting) => Step::Rest(Stop::Waiting),
                Some(Stop::Limit | Stop::Repeating) => Step::AskOwn,
            },
            Wish::Repairs if self.open().any(|it| it.question.rule == Rule::Validation) => Step::Rest(Stop::Waiting),
            Wish::Repairs => Step::AskAboutFailures,
            Wish::Decision { since } => self.next_decision(self.threads.get(since..).unwrap_or_default()),
            Wish::Report => Step::Report,
        }
    }

    fn next_decision(&self, later: &[Thread]) -> Step {
        let mut session = later.iter().filter(|thread| thread.round == Round::Decision);
        if session.clone().any(decide::is_blocker) {
            Step::Report
        } else if session.all(Thread::is_settled) {
            Step::Decide
        } else {
            Step::Rest(Stop::Waiting)
        }
    }

    /// Why no round comes by itself, if none does.
    pub fn stop(&self) -> Option<Stop> {
        rounds::stop(&self.threads, self.limits)
    }

    pub fn digest(&self) -> &str {
        &self.digest
    }

    pub fn add(&mut self, thread: Thread) {
        self.progress.asked.insert(thread.question.id.clone());
        self.threads.push(thread);
    }

    /// Starts a thread on the spec as it is now.
    pub fn put(&mut self, question: Question, round: Round) {
        self.add(Thread::new(question, round, self.digest.clone()));
    }

    pub fn coming_round(&self) -> Round {
        Round::Numbered(rounds::so_far(&self.threads) + 1)
    }

    /// Whether `question` has not been asked, in these or other words.
    pub fn is_new(&self, question: &Question) -> bool {
        !self.progress.asked.contains(&question.id) && !self.threads.iter().any(|it| it.question.repeats(question))
    }

    /// The next round, out of `candidates` that are best first.
    pub fn choose(&self, candidates: Vec<Question>, depth: Depth) -> Vec<Question> {
        rounds::choose(candidates, &self.threads, self.format, self.limits, depth)
    }

    /// A digest of all that the next round depends on.
    pub fn situation(&self, focus: Option<&Focus>, has_model: bool) -> String {
        let said = answers(&self.threads)
            .iter()
            .map(|answer| answer.fingerprint())
            .collect();
        digest([
            self.digest.clone(),
            said,
            format!("{} {has_model} {focus:?}", self.threads.len()),
        ])
    }

    /// The open questions that were asked about an earlier text.
    pub fn outdated(&self) -> impl Iterator<Item = &Thread> {
        self.threads.iter().filter(|thread| is_outdated(thread, &self.digest))
    }

    /// Takes in what a recheck found of each outdated question.
    pub fn recheck(&mut self, finding: impl Fn(&Question) -> Presence) {
        for thread in self
            .threads
            .iter_mut()
            .filter(|thread| is_outdated(thread, &self.digest))
        {
            thread.gap = match (thread.gap, finding(&thread.question), self.last_editor) {
                (Gap::Open, Presence::Gone, Editor::Interviewer) => Gap::Hidden,
                (Gap::Open, Presence::Gone, Editor::Author) => Gap::Fixed,
                (Gap::Fixed, Presence::There, _) => Gap::Open,
                (unchanged, ..) => unchanged,
            };
        }
        self.is_rechecked = true;
    }

    pub fn open(&self) -> impl Iterator<Item = &Thread> {
        self.threads.iter().filter(|thread| !thread.is_settled())
    }
}

/// Whether a question's gap is still in the spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    There,
    Gone,
    Unknown,
}

fn is_outdated(thread: &Thread, digest: &str) -> bool {
    thread.asked_on != digest && thread.awaits_an_answer()
}
