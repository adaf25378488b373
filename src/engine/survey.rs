//! What the rules still find in a spec, given its interview so far. No I/O.

use crate::analyzer::{self, Analyses, Analysis};
use crate::config::Config;
use crate::interview::Interview;
use crate::interview::answer::{Answer, Firmness};
use crate::interview::question::Question;
use crate::interview::rounds::{Depth, is_authors_own};
use crate::interview::thread::{Thread, answers};
use crate::spec::changes::Focus;
use crate::spec::package::Package;
use crate::spec::text::{bare, without_stop};
use std::collections::HashSet;

pub struct Surveyor<'a> {
    pub package: &'a Package,
    pub config: &'a Config,
    /// Where the analyses of `package` are kept.
    pub analyses: Option<&'a Analyses>,
}

impl Surveyor<'_> {
    pub(super) fn analyse(&self, focus: Option<&Focus>, answers: &[Answer]) -> Analysis {
        match self.analyses {
            Some(known) => known.get(self.package, &self.config.catalogue, focus, answers),
            None => analyzer::analyse(self.package, &self.config.catalogue, focus, answers),
        }
    }

    pub fn survey(&self, interview: &Interview, focus: Option<&Focus>) -> Analysis {
        let Analysis {
            mut questions,
            mut coverage,
        } = self.analyse(focus, &answers(&interview.threads));
        let found: HashSet<String> = questions.iter().map(|question| question.id.clone()).collect();
        for thread in interview.threads.iter().filter(|it| !found.contains(&it.question.id)) {
            questions.retain(|finding| !is_rewording(self.package, &thread.question, finding));
        }
        for thread in &interview.threads {
            let topic = thread.question.category;
            if questions.iter().all(|question| question.id != thread.question.id) {
                coverage.open(topic);
            }
            if thread.answer().is_some_and(|answer| answer.firmness != Firmness::Open) {
                coverage.close(topic);
            }
        }
        Analysis {
            questions: unasked(questions, self.config, interview),
            coverage,
        }
    }

    /// The author's own open questions and markers that have not been asked yet.
    pub fn still_to_ask(&self, interview: &Interview, focus: Option<&Focus>) -> Vec<Question> {
        let mut questions = self.survey(interview, focus).questions;
        questions
            .retain(|question| is_authors_own(question) && !interview.threads.iter().any(|it| echoes(question, it)));
        questions
    }

    /// The next round of those, whatever the limits.
    pub fn own_round(&self, interview: &Interview, focus: Option<&Focus>) -> Vec<Question> {
        interview.choose(self.still_to_ask(interview, focus), Depth::All)
    }
}

/// A survey whose analysis is not kept.
pub fn survey(package: &Package, config: &Config, interview: &Interview, focus: Option<&Focus>) -> Analysis {
    let analyses = None;
    Surveyor {
        package,
        config,
        analyses,
    }
    .survey(interview, focus)
}

/// Whether it is the question of `thread`, which was written into the spec as left open.
fn echoes(question: &Question, thread: &Thread) -> bool {
    bare(&question.subject).ends_with(&bare(without_stop(&thread.question.question)))
}

/// Without what is muted, was asked, or would be written under the same label as a better question.
pub fn unasked(mut questions: Vec<Question>, config: &Config, interview: &Interview) -> Vec<Question> {
    let mut labels = HashSet::new();
    questions.retain(|question| !config.mute.contains(&question.category));
    questions.retain(|question| labels.insert(question.label().to_owned()));
    questions.retain(|question| interview.is_new(question));
    questions
}

/// Whether `finding` is the gap that `asked` is about, on a line that was reworded since.
pub(super) fn is_rewording(package: &Package, asked: &Question, finding: &Question) -> bool {
    let document = package.document(&asked.path);
    document.is_some_and(|document| asked.is_reworded_as(finding, document))
}
