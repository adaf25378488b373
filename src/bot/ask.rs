//! Decides whether a round is due, and posts it.

use super::pass::Pass;
use super::specs;
use super::state::marker::{Marker, Posed};
use super::state::trailers;
use super::text::comments::{self, Place};
use crate::clock::now_ms;
use crate::gaps::question::{Question, Source};
use crate::github::diff::hunks;
use crate::github::{NewThread, Result};
use crate::interview::exchange::answers;
use crate::interview::rounds;
use crate::metrics::METRICS;
use crate::spec::changes::{self, Focus};
use crate::spec::language::t;
use crate::spec::text::digest;

pub const MOST_OPEN: usize = 8;

impl Pass<'_> {
    /// Posts the rounds that come by themselves. True if there were any.
    pub async fn ask(&mut self) -> Result<bool> {
        let look = self.look;
        if look.is_paused() || look.pull.head != look.pull.listed_head || self.decision_session().is_some() {
            return Ok(false);
        }
        let mut round: Vec<Posed> = Vec::new();
        for spec in
            (0..look.specs.len()).filter(|&spec| look.was_started(spec) || look.is_welcome() && look.fault.is_none())
        {
            let (history, room) = (self.history(spec), self.room().saturating_sub(round.len()));
            let mut questions = Vec::new();
            if room >= 2 && rounds::stop(&history, look.config.limits()).is_none() {
                questions = self.next_round(spec, false).await?;
            }
            if questions.is_empty() && self.settled_at(spec).is_some_and(|commit| commit == look.pull.head) {
                let engine = self.engine(spec, &[]);
                questions.extend(
                    engine
                        .check()
                        .await
                        .into_iter()
                        .flatten()
                        .flat_map(|report| engine.about_failures(&report, &history))
                        .take(3),
                );
                questions.retain(|_| {
                    !history
                        .iter()
                        .any(|earlier| earlier.question.rule == "validation" && !earlier.is_settled())
                });
            }
            round.extend(self.pose(spec, questions, None).take(room));
        }
        self.post(&round).await
    }

    /// How many more threads may be open.
    pub fn room(&self) -> usize {
        MOST_OPEN.saturating_sub(self.exchanges.iter().filter(|exchange| !exchange.is_settled()).count())
    }

    /// The commit at the last `done`, unless someone has started the interview again since.
    pub fn settled_at(&self, spec: usize) -> Option<String> {
        let is_about = |message: &str| {
            trailers::records(message).any(|(key, _)| {
                self.look
                    .asked
                    .iter()
                    .any(|asked| asked.spec == spec && asked.post.id == key)
            })
        };
        match self
            .memory
            .ledger
            .specs
            .get(self.look.specs[spec].package.target.path())
            .and_then(|progress| progress.settled.clone())
        {
            Some(commit) => Some(commit).filter(|commit| !commit.is_empty()),
            None => self
                .look
                .pull
                .commits
                .iter()
                .rfind(|(_, message)| is_about(message))
                .map(|(commit, _)| commit.clone()),
        }
    }

    /// The lines that may raise questions.
    pub async fn focus(&self, spec: usize, asked_for: bool) -> Result<Option<Focus>> {
        let own = &self.look.specs[spec];
        if let Some(commit) = self.settled_at(spec).filter(|_| !asked_for) {
            let before = specs::package(self.repo, &commit, &own.package.target)
                .await?
                .and_then(|package| package.ok());
            return Ok(Some(
                before
                    .map(|before| changes::since(&before, &own.package))
                    .unwrap_or_default(),
            ));
        }
        Ok(own
            .focus
            .clone()
            .filter(|focus| !changes::is_empty(focus) || !self.look.was_started(spec)))
    }

    pub async fn next_round(&mut self, spec: usize, asked_for: bool) -> Result<Vec<Question>> {
        let (package, history, focus) = (
            &self.look.specs[spec].package,
            self.history(spec),
            self.focus(spec, asked_for).await?,
        );
        let said = answers(&history).iter().map(|answer| answer.fingerprint()).collect();
        let input = digest([
            package.digest(),
            said,
            format!("{} {} {focus:?}", history.len(), self.session.is_some()),
        ]);
        if !asked_for
            && (focus.as_ref().is_some_and(changes::is_empty)
                || self.memory.ledger.progress(package.target.path()).exhausted == input)
        {
            return Ok(Vec::new());
        }
        let wants_facts = self.session.is_some_and(|session| !session.model.specs_only);
        let facts = if wants_facts {
            specs::facts(self.repo, &self.look.pull.head, package).await?
        } else {
            Vec::new()
        };
        let engine = self.engine(spec, &facts);
        let mut left = engine.ask(focus.as_ref(), &history).await.questions;
        if left.is_empty() && asked_for && focus.is_some() {
            left = engine.ask(None, &history).await.questions;
        }
        left.retain(|question| {
            !self
                .memory
                .ledger
                .progress(package.target.path())
                .asked
                .contains(&question.id)
        });
        let from_model = |questions: &[Question]| {
            questions
                .iter()
                .filter(|question| question.rule == "model" && question.source == Source::Model)
                .count()
        };
        let found = from_model(&left);
        let next = rounds::next(left, &history, package.format, self.look.config.limits(), asked_for);
        let progress = self.memory.ledger.progress(package.target.path());
        progress.held = found - from_model(&next);
        if next.is_empty() && self.session.is_none_or(|session| session.failure().is_none()) {
            progress.exhausted = input;
        }
        Ok(next)
    }

    pub fn pose(&self, spec: usize, questions: Vec<Question>, by: Option<u64>) -> impl Iterator<Item = Posed> + use<> {
        let package = &self.look.specs[spec].package;
        let (target, digest, round) = (
            package.target.clone(),
            package.digest(),
            rounds::rounds_so_far(&self.history(spec)) + 1,
        );
        questions.into_iter().map(move |question| Posed {
            spec: target.clone(),
            round,
            digest: digest.clone(),
            by,
            question,
        })
    }

    /// One review for the questions on lines of the diff. The rest get a file's thread or, last, the conversation.
    pub async fn post(&mut self, round: &[Posed]) -> Result<bool> {
        let (look, language) = (self.look, self.look.language);
        let body = |posed: &Posed, place: Place| {
            let own = look.specs.iter().find(|spec| spec.package.target == posed.spec);
            comments::question(own.map_or(language, |spec| spec.package.language), posed, place)
        };
        let is_shown = |posed: &&Posed| {
            let patch = look
                .files
                .iter()
                .find(|file| file.filename == posed.question.path)
                .and_then(|file| file.patch.as_deref());
            patch.is_some_and(|patch| hunks(patch).shown.contains(&posed.question.line))
        };
        let (on_lines, mut elsewhere): (Vec<&Posed>, Vec<&Posed>) = round.iter().partition(is_shown);
        if let Some(first) = on_lines.first() {
            let threads: Vec<NewThread> = on_lines
                .iter()
                .map(|posed| NewThread {
                    path: posed.question.path.clone(),
                    line: posed.question.line,
                    body: body(posed, Place::Line),
                })
                .collect();
            let summary = match (first.round, round.len()) {
                (0, _) => t!(language, "The next decision.", "下一个决策。"),
                (_, 1) => t!(
                    language,
                    "One question about the spec. Answer in its thread, then comment `/refine done`.",
                    "关于规格有 1 个问题。请在讨论串中回答，然后评论 `/refine done`。"
                ),
                (_, count) => t!(
                    language,
                    "{count} questions about the spec. Answer in their threads, then comment `/refine done`.",
                    "关于规格有 {count} 个问题。请在各讨论串中回答，然后评论 `/refine done`。"
                ),
            };
            match self
                .repo
                .review(&look.pull, &Marker::Note("review".into()).before(&summary), &threads)
                .await
            {
                Err(error) if error.is_status(422) => elsewhere.extend(on_lines),
                other => other?,
            }
        }
        for posed in elsewhere {
            let own = look
                .files
                .iter()
                .filter(|file| file.status != "removed" && posed.spec.holds(&file.filename));
            let path = own
                .min_by_key(|file| file.filename != posed.question.path)
                .map_or(&posed.question.path, |file| &file.filename);
            match self.repo.file_thread(&look.pull, path, &body(posed, Place::File)).await {
                Err(error) if error.is_status(422) => drop(
                    self.repo
                        .comment(look.pull.number, &body(posed, Place::Conversation))
                        .await?,
                ),
                other => other?,
            }
        }
        if look.asked.is_empty() && !round.is_empty() {
            METRICS
                .first_question
                .observe((now_ms() - self.memory.woken_at) as f64 / 1000.0);
        }
        self.memory
            .posted
            .extend(round.iter().map(|posed| posed.question.id.clone()));
        Ok(!round.is_empty())
    }
}
