//! What a reply amounts to, and what an edit to the spec has answered.

use super::interviewer::Interviewer;
use super::survey::is_rewording;
use crate::interview::question::{Question, Rule, Source};
use crate::interview::reply::{self, Kind, Verdict, phrases};
use crate::interview::thread::{Incoming, Round, answers};
use crate::interview::{Editor, Interview, Presence, conflict, why};
use crate::model::jobs::discussion::{self, Conclusion, Discussion};
use crate::model::jobs::judge::{self, Judged};
use crate::model::jobs::passing::Heard;
use crate::model::jobs::{overhear, recheck};
use crate::spec::words::length;

pub enum Discussed {
    Decided(Box<Conclusion>),
    Undecided,
    /// There is no model, or it failed.
    NotRead,
}

impl Interviewer<'_> {
    /// Gives the waiting reply of one thread its verdict, and hands it to the other questions that it answers.
    pub(super) async fn judge(&self, interview: &mut Interview, position: usize) {
        let Some((earlier, [thread, ..])) = interview.threads.split_at_checked(position) else {
            return;
        };
        let Some(reply) = thread.waiting().cloned() else { return };
        // A terminal and an answers file take one question at a time.
        let open = interview
            .threads
            .iter()
            .filter(|it| reply.credit.is_some() && it.is_waiting_for_anyone())
            .map(|it| &it.question)
            .collect();
        let task = judge::Task {
            brief: self.brief(&[]),
            earlier,
            thread,
            reply: &reply.text,
            open,
            repository: self.open_to_the_model(),
        };
        let Judged { verdict, also } = self.read(&task).await;
        if let Some(thread) = interview.threads.get_mut(position) {
            thread.judge(verdict);
        }
        for heard in also {
            if let Some(other) = interview
                .threads
                .iter_mut()
                .find(|it| it.question.id == heard.question_id)
            {
                other.receive(Incoming {
                    verdict: Some(heard.verdict),
                    ..reply.clone()
                });
            }
        }
    }

    async fn read(&self, task: &judge::Task<'_>) -> Judged {
        let usual = self.by_rules(task);
        let verdict = match Form::of(task.reply, &usual) {
            Form::Words => match self.by_model(task, &usual).await {
                Some(judged) => return judged,
                None => usual,
            },
            // The letter is sure. The model only tells what follows from it.
            Form::Letter if task.thread.round == Round::Decision => match self.by_model(task, &usual).await {
                Some(Judged { verdict, .. }) => Verdict {
                    conflict: verdict.conflict,
                    remark: verdict.remark,
                    ..usual
                },
                None => usual,
            },
            Form::Letter | Form::Command | Form::Empty => usual,
        };
        Judged {
            verdict,
            also: Vec::new(),
        }
    }

    async fn by_model(&self, task: &judge::Task<'_>, usual: &Verdict) -> Option<Judged> {
        let session = self.model?;
        session.attempt(judge::judge(session, task, usual).await)
    }

    /// The answers to `open` in a comment that names no question. None if no model read it.
    pub async fn overhear(&self, open: &[&Question], comment: &str) -> Option<Vec<Heard>> {
        let session = self.model?;
        session.attempt(overhear::answers(session, self.brief(&[]), open, comment).await)
    }

    /// What a reviewer's own thread comes to.
    pub async fn conclude(&self, thread: &Discussion<'_>) -> Discussed {
        let Some(session) = self.model else {
            return Discussed::NotRead;
        };
        match session.attempt(discussion::conclusion(session, self.brief(&[]), thread).await) {
            Some(Some(conclusion)) => Discussed::Decided(Box::new(conclusion)),
            Some(None) => Discussed::Undecided,
            None => Discussed::NotRead,
        }
    }

    fn by_rules(&self, task: &judge::Task<'_>) -> Verdict {
        let question = &task.thread.question;
        let mut verdict = reply::classify(question, task.reply);
        if why::is_next(task.thread) {
            verdict = why::verdict(task.thread, task.reply, verdict);
        }
        if matches!(verdict.kind, Kind::Choice | Kind::Answer) {
            let words = reply::words_of(question, task.reply, &verdict);
            verdict.conflict = conflict::find(self.package, &answers(task.earlier), question, &words);
        }
        verdict
    }

    /// Closes the open questions whose gap the author has closed in the file.
    pub(super) async fn recheck(&self, interview: &mut Interview) {
        let found = self.surveyor().analyse(None, &[]).questions;
        let answered = self.answered_by_edits(interview).await;
        let is_unasked = |finding: &&Question| !interview.progress.asked.contains(&finding.id);
        let unasked: Vec<&Question> = found.iter().filter(is_unasked).collect();
        interview.recheck(|question| match self.origin(question) {
            Origin::Rule if found.iter().any(|other| other.id == question.id) => Presence::There,
            _ if self.cannot_be_checked(question) => Presence::Unknown,
            Origin::Rule if unasked.iter().any(|it| is_rewording(self.package, question, it)) => Presence::There,
            Origin::Rule => Presence::Gone,
            _ if answered.contains(&question.id) => Presence::Gone,
            Origin::Other if question.source == Source::Builtin && !self.has_its_line(question) => Presence::Gone,
            Origin::RetiredRule | Origin::Other => Presence::Unknown,
        });
    }

    /// The ids of the open questions whose answer the model finds in the new text.
    async fn answered_by_edits(&self, interview: &mut Interview) -> Vec<String> {
        let digest = Some(interview.digest().to_owned());
        let is_due = interview.last_editor == Editor::Author && interview.progress.rechecked != digest;
        let Some(session) = self.model.filter(|_| is_due) else {
            return Vec::new();
        };
        let needs_model = |it: &&Question| it.source == Source::Model || self.origin(it) == Origin::RetiredRule;
        let open: Vec<&Question> = interview
            .outdated()
            .map(|thread| &thread.question)
            .filter(needs_model)
            .collect();
        if open.is_empty() {
            return Vec::new();
        }
        let answered = session.attempt(recheck::answered(session, self.brief(&[]), &open).await);
        if answered.is_some() {
            interview.progress.rechecked = digest;
        }
        answered.unwrap_or_default()
    }

    fn origin(&self, question: &Question) -> Origin {
        match &question.rule {
            _ if question.source == Source::Model || question.follows.is_some() => Origin::Other,
            Rule::Validation | Rule::Model => Origin::Other,
            Rule::Named(id) if !self.config.catalogue.has(id) => Origin::RetiredRule,
            _ => Origin::Rule,
        }
    }

    /// Its file cannot be found, or it compares with what archiving has overwritten.
    fn cannot_be_checked(&self, question: &Question) -> bool {
        let compares = matches!(question.rule, Rule::DroppedText | Rule::CollidingChange);
        self.package.document(&question.path).is_none() || compares && self.package.target.is_archived()
    }

    fn has_its_line(&self, question: &Question) -> bool {
        self.package
            .document(&question.path)
            .and_then(|document| question.locate(document))
            .is_some()
    }
}

#[derive(PartialEq, Eq)]
enum Origin {
    /// The analyzer would find it again while its gap is there.
    Rule,
    /// An earlier release or concerns file raised it, so its absence from the findings proves nothing.
    RetiredRule,
    /// A model, an answer or the validator raised it.
    Other,
}

/// Only words leave a model anything to judge.
enum Form {
    Empty,
    Letter,
    /// A terminal's `skip`. Other commands never get here.
    Command,
    Words,
}

impl Form {
    fn of(text: &str, usual: &Verdict) -> Self {
        let is_one_word = length(text) == 1 || text.starts_with('/');
        match usual.kind {
            _ if text.trim().is_empty() => Self::Empty,
            Kind::Choice if text.matches(char::is_alphanumeric).count() == 1 && !text.contains(['?', '？']) => {
                Self::Letter
            }
            Kind::Aside if is_one_word && phrases::is_skip(text) => Self::Command,
            _ => Self::Words,
        }
    }
}
