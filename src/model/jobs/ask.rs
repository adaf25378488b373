//! The model's questions about a spec.

use super::brief::{self, Brief, block};
use super::proposal::{Grounds, Proposal};
use super::quote;
use crate::interview::question::Question;
use crate::interview::thread::{Thread, answers};
use crate::model::backend::{Failure, Turn};
use crate::model::session::{Job, Session};
use crate::spec::changes::{Focus, covers};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

const MOST_QUESTIONS: usize = 10;
const FEWEST_QUESTIONS: usize = 3;
const MOST_FINDINGS: usize = 20;
const MOST_PARTS: usize = 12;
const SMALLEST_PART: usize = 2000;

pub const GAPS: Job = Job {
    name: "questions",
    prompt: include_str!("prompts/ask.md"),
};
pub const DECISIONS: Job = Job {
    name: "questions",
    prompt: concat!(include_str!("prompts/ask.md"), include_str!("prompts/decide.md")),
};

pub struct Task<'a> {
    pub job: &'a Job,
    pub brief: Brief<'a>,
    pub findings: &'a [Question],
    pub threads: &'a [Thread],
    pub focus: Option<&'a Focus>,
}

#[derive(Default)]
pub struct Asked {
    /// Best first.
    pub questions: Vec<Question>,
    /// The ids of findings whose answer the model quoted.
    pub answered: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Returned {
    #[serde(default)]
    answered: Vec<Answered>,
    // Read one by one, so that one malformed question does not cost the rest.
    #[schemars(with = "Vec<Proposal>")]
    questions: Vec<Value>,
}

#[derive(Deserialize, JsonSchema)]
struct Answered {
    finding: String,
    quote: String,
}

/// Asks about the whole spec. What does not fit is split by section, into ever smaller parts.
pub async fn ask(session: &Session<'_>, task: &Task<'_>) -> Result<Asked, Failure> {
    let size: usize = task
        .brief
        .package
        .documents
        .iter()
        .map(|document| document.text.len())
        .sum();
    let (mut budget, mut most) = (session.model.window, MOST_QUESTIONS);
    loop {
        match ask_within(session, task, budget, most).await {
            Err(Failure::TooLong) if budget > SMALLEST_PART => budget = (budget / 2).min(size).max(SMALLEST_PART),
            Err(Failure::Truncated) if most > FEWEST_QUESTIONS => most = FEWEST_QUESTIONS,
            other => return other,
        }
    }
}

async fn ask_within(session: &Session<'_>, task: &Task<'_>, budget: usize, most: usize) -> Result<Asked, Failure> {
    let parts = brief::parts(&task.brief.package.documents, budget * 3 / 4);
    if parts.len() > MOST_PARTS {
        return Err(Failure::Other(format!(
            "the spec needs more than {MOST_PARTS} requests of this model's size"
        )));
    }
    let mut asked = Asked::default();
    for (part, number) in parts.iter().zip(1..) {
        let mut input = [
            task.brief.opening(),
            task.brief.context(budget / 4),
            part.clone(),
            notes(task, part, budget),
        ]
        .concat();
        if parts.len() > 1 {
            input += &format!("This is part {number} of {} of the spec. ", parts.len());
        }
        input += &format!("Return {most} questions, best first, or fewer if the gaps run out.");
        asked.take_in(task, session.complete(task.job, &[Turn::User(input)]).await?);
    }
    if parts.len() > 1 {
        asked.questions.sort_by_key(|question| question.priority);
    }
    Ok(asked)
}

impl Asked {
    fn take_in(&mut self, task: &Task<'_>, returned: Returned) {
        let said = answers(task.threads);
        let texts = || task.brief.texts().chain(said.iter().map(|answer| answer.text.as_str()));
        let proven = returned
            .answered
            .into_iter()
            .filter(|entry| quote::is_evidence(&entry.quote, texts()));
        self.answered.extend(proven.map(|entry| entry.finding));

        let grounds = Grounds {
            package: task.brief.package,
            findings: task.findings,
            threads: task.threads,
            focus: task.focus,
        };
        for value in returned.questions.iter().take(MOST_QUESTIONS) {
            match Proposal::read(value).and_then(|proposal| proposal.admit(&grounds)) {
                Ok(question) if self.questions.iter().any(|earlier| earlier.repeats(&question)) => {}
                Ok(question) => self.questions.push(question),
                Err(refusal) => tracing::info!(%refusal, "a question of the model was dropped"),
            }
        }
    }
}

/// The findings, the changed lines and the interview so far, as far as they bear on `part`.
fn notes(task: &Task<'_>, part: &str, budget: usize) -> String {
    let here = task.findings.iter().filter(|finding| part.contains(&finding.quote));
    let findings: String = here
        .take(MOST_FINDINGS.min(budget / 1000))
        .map(|finding| format!("[{}] {} (at “{}”)\n", finding.id, finding.question, finding.quote))
        .collect();
    [
        block("findings", "", &findings),
        changed_lines(task, part),
        brief::history(task.threads),
    ]
    .concat()
}

fn changed_lines(task: &Task<'_>, part: &str) -> String {
    let mut blocks = String::new();
    for document in task.brief.package.documents.iter().filter(|_| task.focus.is_some()) {
        let changed = document
            .numbered()
            .filter(|(number, _)| covers(task.focus, &document.path, *number));
        let lines: String = changed
            .filter(|(_, line)| part.contains(line))
            .map(|(_, line)| format!("{line}\n"))
            .collect();
        blocks += &block("changed", &document.path, &lines);
    }
    blocks
}
