//! The questions that could be asked next, from the rules and the model.

use super::interviewer::{Interviewer, Validation};
use super::survey::{survey, unasked};
use crate::analyzer::Analysis;
use crate::interview::question::{Priority, Question, Rule, Source};
use crate::interview::rounds::{Depth, is_authors_own};
use crate::interview::topic::Topic;
use crate::interview::{Interview, decide};
use crate::messages::message;
use crate::model::jobs::ask;
use crate::model::jobs::harvest::Asked;
use crate::model::jobs::material::Task;
use crate::model::{Job, Reach, Session};
use crate::openspec::Issue;
use crate::refine;
use crate::repository::{self, Result};
use crate::spec::changes::{self, Focus};
use crate::spec::document::Document;
use crate::spec::text::{cache_key, shorten, without_stop};

const MOST_FAILURES_ASKED: usize = 3;

impl Interviewer<'_> {
    /// Every question that is left, best first.
    pub async fn candidates(&self, interview: &Interview, focus: Option<&Focus>) -> Result<Analysis> {
        let mut found = self.surveyor().survey(interview, focus);
        if self.model.is_some() && focus.is_none() {
            let copy = refine::start(self.package, self.config.output, "");
            let gaps = unasked(refine::gaps_of_the_copy(&copy), self.config, interview);
            found.questions.splice(..0, gaps);
        }
        let facts = if self.may_send_facts() {
            self.without_ignored(self.facts().await?).await?
        } else {
            Vec::new()
        };
        let mut left = self.with_model(&ask::GAPS, found, interview, focus, &facts).await?;
        left.questions
            .retain(|it| it.source == Source::Model || !it.rule.is_about_the_copy());
        Ok(left)
    }

    pub(super) async fn next_round(
        &self,
        interview: &mut Interview,
        depth: Depth,
        focus: Option<&Focus>,
    ) -> Result<Vec<Question>> {
        let situation = interview.situation(focus, self.model.is_some());
        let has_no_news =
            focus.is_some_and(changes::is_empty) || interview.progress.exhausted == Some(situation.clone());
        if depth == Depth::Weighty && has_no_news {
            return Ok(Vec::new());
        }
        let mut left = self.candidates(interview, focus).await?.questions;
        if left.is_empty() && depth == Depth::All && focus.is_some() {
            left = self.candidates(interview, None).await?.questions;
        }
        let from_model = |questions: &[Question]| questions.iter().filter(|it| it.rule == Rule::Model).count();
        let found = from_model(&left);
        let round = interview.choose(left, depth);
        interview.progress.held = found - from_model(&round);
        if round.is_empty() && self.model.and_then(Session::failure).is_none() {
            interview.progress.exhausted = Some(situation);
        }
        Ok(round)
    }

    /// The open design decisions, the most fundamental first. The project's files count as answers.
    pub(super) async fn open_decisions(&self, interview: &Interview) -> Result<Vec<Question>> {
        let facts = self.facts().await?;
        let mut informed = self.package.clone();
        informed
            .context
            .extend(facts.iter().filter(|document| document.path.ends_with(".md")).cloned());
        let mut found = survey(&informed, self.config, interview, None);
        found.questions = decide::open(found.questions);
        let shown = if self.may_send_facts() {
            self.without_ignored(facts).await?
        } else {
            Vec::new()
        };
        let mut questions = self
            .with_model(&ask::DECISIONS, found, interview, None, &shown)
            .await?
            .questions;
        questions.retain(|question| question.decision && question.is_weighty());
        Ok(questions)
    }

    /// A question for each failure of validation that repairing the format did not cure.
    pub(super) async fn about_failures(&self, interview: &Interview) -> Vec<Question> {
        let Validation::Done(report) = self.validate().await else {
            return Vec::new();
        };
        if report.valid {
            return Vec::new();
        }
        let found = self.surveyor().analyse(None, &[]).questions;
        let questions = report
            .failures()
            .filter_map(|issue| self.about_failure(issue, &found))
            .collect();
        unasked(questions, self.config, interview)
            .into_iter()
            .take(MOST_FAILURES_ASKED)
            .collect()
    }

    fn about_failure(&self, issue: &Issue, found: &[Question]) -> Option<Question> {
        let explains = |question: &&Question| {
            matches!(question.rule, Rule::NoScenario | Rule::DroppedText)
                && (&question.path, question.line) == (&issue.path, issue.line)
        };
        if let Some(known) = found.iter().find(explains) {
            return Some(known.clone());
        }
        let language = self.package.language;
        let document = self
            .package
            .documents
            .iter()
            .find(|document| document.path == issue.path)?;
        let fault = shorten(without_stop(issue.message.split(". ").next().unwrap_or_default()), 160);
        let question = Question::new(Rule::Validation, &fault, Topic::Architecture, Priority::High).asks(
            message!(language, "validation-ask", fault),
            message!(language, "validation-why"),
            shorten(&fault, 80),
        );
        Some(question.at(document, issue.line, &[]))
    }

    fn may_send_facts(&self) -> bool {
        self.model.is_some_and(|session| session.model.reach != Reach::Specs)
    }

    async fn without_ignored(&self, mut facts: Vec<Document>) -> Result<Vec<Document>> {
        if let Some(tree) = self.tree().await? {
            // The tree leaves out what the repository ignores.
            facts.retain(|fact| {
                fact.path
                    .strip_prefix(self.repository.root())
                    .is_some_and(|path| tree.has(path))
            });
        }
        Ok(facts)
    }

    async fn facts(&self) -> Result<Vec<Document>> {
        repository::facts(self.repository, self.package).await
    }

    async fn with_model(
        &self,
        job: &Job,
        found: Analysis,
        interview: &Interview,
        focus: Option<&Focus>,
        facts: &[Document],
    ) -> Result<Analysis> {
        let Some(session) = self.model else { return Ok(found) };
        let task = Task {
            job,
            brief: self.brief(facts),
            findings: &found.questions,
            threads: &interview.threads,
            focus,
            tree: self.tree().await?,
            changed_code: self.repository.changed(),
            place: cache_key([self.repository.name().as_str(), self.package.target.path()]),
        };
        let Some(mut asked) = session.attempt(ask::ask(session, &task).await) else {
            return Ok(found);
        };
        asked.questions = unasked(asked.questions, self.config, interview);
        Ok(merge(found, asked))
    }
}

/// The model's questions, then the findings that it neither asked nor answered.
fn merge(found: Analysis, asked: Asked) -> Analysis {
    let (mut coverage, mut questions) = (found.coverage, asked.questions);
    for own in questions.iter().filter(|question| question.rule == Rule::Model) {
        coverage.open(own.category);
    }
    for mut finding in found.questions {
        if is_authors_own(&finding) {
            if questions.iter().all(|question| question.id != finding.id) {
                questions.push(finding);
            }
        } else if asked.answered.contains(&finding.id) {
            coverage.close(finding.category);
        } else if !questions.iter().any(|question| question.repeats(&finding)) {
            // A fault in the text stands. A concern that the model passed over can wait.
            if finding.category != Topic::Text {
                finding.priority = Priority::OnRequest;
            }
            questions.push(finding);
        }
    }
    questions.sort_by_key(|question| !question.is_weighty());
    Analysis { questions, coverage }
}
