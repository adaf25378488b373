//! What a reply amounts to, and what an edit to the spec has answered.

use super::interviewer::Interviewer;
use crate::analyzer;
use crate::interview::question::{Question, Rule, Source};
use crate::interview::reply::{self, Kind, Verdict, phrases};
use crate::interview::thread::{Round, answers};
use crate::interview::{Editor, Interview, Presence, conflict};
use crate::model::jobs::{judge, recheck};
use crate::spec::words::length;

impl Interviewer<'_> {
    /// Gives the waiting reply of one thread its verdict.
    pub(super) async fn judge(&self, interview: &mut Interview, position: usize) {
        let (earlier, [thread, ..]) = interview.threads.split_at_mut(position) else {
            return;
        };
        let task = judge::Task {
            brief: self.brief(&[]),
            earlier,
            thread,
            reply: thread.unjudged().unwrap_or_default(),
        };
        let usual = self.by_rules(&task);
        let verdict = match self.model.filter(|_| needs_reading(&task, &usual)) {
            Some(session) => session
                .attempt(judge::judge(session, &task, &usual).await)
                .unwrap_or(usual),
            None => usual,
        };
        thread.judge(verdict);
    }

    fn by_rules(&self, task: &judge::Task<'_>) -> Verdict {
        let question = &task.thread.question;
        let mut verdict = reply::classify(question, task.reply);
        if matches!(verdict.kind, Kind::Choice | Kind::Answer) {
            let words = reply::words_of(question, task.reply, &verdict);
            verdict.conflict = conflict::find(self.package, &answers(task.earlier), question, &words);
        }
        verdict
    }

    /// Closes the open questions whose gap the author has closed in the file.
    pub(super) async fn recheck(&self, interview: &mut Interview) {
        let found = analyzer::analyse(self.package, &self.config.catalogue, None, &[]).questions;
        let answered = self.answered_by_edits(interview).await;
        interview.recheck(|question| match self.origin(question) {
            Origin::Rule if found.iter().any(|other| other.id == question.id) => Presence::There,
            Origin::Rule => Presence::Gone,
            _ if answered.contains(&question.id) => Presence::Gone,
            Origin::Other if !self.has_its_line(question) => Presence::Gone,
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

/// Whether the reply leaves a model anything to judge.
fn needs_reading(task: &judge::Task<'_>, usual: &Verdict) -> bool {
    let text = task.reply;
    let is_bare_letter = usual.kind == Kind::Choice && length(text) <= 1 && task.thread.round != Round::Decision;
    let is_formula = phrases::is_skip(text) || phrases::is_chatter(text) || phrases::is_agreement(text);
    !is_bare_letter && !is_formula && usual.kind != Kind::Finish
}
