//! The questions that could be asked next, from the analyzer and the model.

use super::Engine;
use crate::gaps::question::Question;
use crate::gaps::rank::LESSER;
use crate::gaps::topic::Topic;
use crate::gaps::{self, Analysis};
use crate::interview::exchange::{Exchange, answers};
use crate::interview::{answer, decide, rounds};
use crate::model::ask::{self, Task};
use crate::openspec::{Issue, Report};
use crate::spec::changes::Focus;
use crate::spec::language::t;
use crate::spec::text::{shorten, without_stop};

impl Engine<'_> {
    /// What the analyzer alone finds, without what was asked or is muted.
    pub fn analyse(&self, focus: Option<&Focus>, history: &[Exchange]) -> Analysis {
        let answers = answers(history);
        let mut analysis = gaps::analyse(self.package, &self.config.catalogue, focus, &answer::said(&answers));
        for exchange in history {
            let topic = exchange.question.category;
            if !analysis
                .questions
                .iter()
                .any(|question| question.id == exchange.question.id)
            {
                analysis.coverage.open(topic);
            }
            if exchange
                .answer()
                .is_some_and(|answer| answer.firmness != answer::Firmness::Open)
            {
                analysis.coverage.close(topic);
            }
        }
        analysis.questions = self.fresh(analysis.questions, history);
        analysis
    }

    /// The same, with the model's questions in front.
    pub async fn ask(&self, focus: Option<&Focus>, history: &[Exchange]) -> Analysis {
        self.with_model(self.analyse(focus, history), focus, history, false)
            .await
    }

    /// The open design decisions, the most fundamental first. The project's files count as answers.
    pub async fn decisions(&self, history: &[Exchange]) -> Vec<Question> {
        let mut informed = self.package.clone();
        informed.context.extend(
            self.facts
                .iter()
                .filter(|document| document.path.ends_with(".md"))
                .cloned(),
        );
        let mut analysis = Engine {
            package: &informed,
            ..*self
        }
        .analyse(None, history);
        analysis.questions = decide::open(analysis.questions);
        let mut questions = self.with_model(analysis, None, history, true).await.questions;
        questions.retain(|question| question.decision && rounds::is_weighty(question));
        questions
    }

    /// A question for each failure that repairing the format cannot cure.
    pub fn about_failures(&self, report: &Report, history: &[Exchange]) -> Vec<Question> {
        let found = gaps::analyse(self.package, &self.config.catalogue, None, &[]).questions;
        let language = self.package.language;
        let ask = |issue: &Issue| {
            let is_about = |question: &&Question| question.path == issue.path && question.line == issue.line;
            let mut known = found
                .iter()
                .filter(is_about)
                .filter(|question| ["no-scenario", "dropped-text"].contains(&question.rule.as_str()));
            let document = self
                .package
                .documents
                .iter()
                .find(|document| document.path == issue.path)?;
            let fault = shorten(without_stop(issue.message.split(". ").next().unwrap_or_default()), 160);
            let question = Question::new("validation", &fault, Topic::Architecture, 6.0).asks(
                t!(
                    language,
                    "OpenSpec reports “{fault}”. What should this change say instead?",
                    "OpenSpec 报告“{fault}”。这个变更应当如何表述？"
                ),
                t!(
                    language,
                    "Validation fails until the file is changed.",
                    "修改文件之前，校验不会通过。"
                ),
                shorten(&fault, 80),
            );
            Some(known.next().cloned().unwrap_or(question.at(document, issue.line, &[])))
        };
        self.fresh(report.failures().filter_map(ask).collect(), history)
    }

    async fn with_model(
        &self,
        mut analysis: Analysis,
        focus: Option<&Focus>,
        history: &[Exchange],
        deciding: bool,
    ) -> Analysis {
        let Some(session) = self.model else { return analysis };
        let task = Task {
            brief: self.brief(),
            findings: &analysis.questions,
            history,
            focus,
            deciding,
        };
        let Some(asked) = session.attempt(ask::ask(session, &task).await) else {
            return analysis;
        };
        let mut questions = self.fresh(asked.questions, history);
        questions
            .iter()
            .filter(|question| question.rule == "model")
            .for_each(|question| analysis.coverage.open(question.category));
        for mut finding in std::mem::take(&mut analysis.questions) {
            if asked.answered.contains(&finding.id) {
                analysis.coverage.close(finding.category);
            } else if !questions.iter().any(|question| question.repeats(&finding)) {
                // A fault in the text stands. A concern that the model passed over waits for `/refine more`.
                if finding.category != Topic::Text {
                    finding.score = finding.score.min(LESSER);
                }
                questions.push(finding);
            }
        }
        questions.sort_by_key(|question| !rounds::is_weighty(question));
        Analysis { questions, ..analysis }
    }

    fn fresh(&self, mut questions: Vec<Question>, history: &[Exchange]) -> Vec<Question> {
        questions.retain(|question| !self.config.mute.contains(&question.category));
        let mut labels = std::collections::HashSet::new();
        questions.retain(|question| labels.insert(question.label().to_owned()));
        rounds::unasked(questions, history)
    }
}
