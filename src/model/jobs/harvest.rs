//! What is left of a model's questions once code has checked them.

use super::dialogue::Reply;
use super::evidence::{Citation, Sources};
use super::material::Task;
use super::proposal::{Grounds, Proposal, Refusal};
use super::quote;
use crate::formats::learned::Learned;
use crate::interview::question::Question;
use crate::interview::thread::answers;
use crate::model::backend::Failure;
use crate::model::lookups::Lookup;
use crate::spec::text::{head, shorten};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MOST_QUESTIONS: usize = 16;
const MOST_PLACES: usize = 20;
/// Lines this close are read again in one piece.
const SAME_PLACE_LINES: usize = 12;
const NOTES_CHARS: usize = 8000;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Returned {
    #[serde(default)]
    notes: String,
    #[serde(default)]
    lookups: Vec<Lookup>,
    #[serde(default)]
    answered: Vec<Answered>,
    #[serde(default)]
    dropped: Vec<Dropped>,
    // Read one by one, so that one malformed question does not cost the rest.
    #[schemars(with = "Vec<Proposal>")]
    pub questions: Vec<Value>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Answered {
    finding: String,
    #[serde(default)]
    path: String,
    quote: String,
}

/// A draft question that the repository answers or disproves.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Dropped {
    question: String,
    proof: Citation,
}

impl Reply for Returned {
    fn lookups(&self) -> &[Lookup] {
        // Questions end the reading, whatever else the reply asks for.
        if self.questions.is_empty() { &self.lookups } else { &[] }
    }
}

impl Returned {
    /// Whether a review of a draft came to an end. An empty one objects to nothing.
    pub fn is_a_result(&self) -> bool {
        !self.questions.is_empty() || self.lookups.is_empty() && !self.dropped.is_empty()
    }
}

#[derive(Default)]
pub struct Asked {
    /// Best first.
    pub questions: Vec<Question>,
    /// The ids of findings whose answer the model quoted.
    pub answered: Vec<String>,
    notes: String,
}

#[derive(Default)]
pub struct Harvest {
    asked: Asked,
    /// Each refused question with the reason.
    refused: Vec<(String, Refusal)>,
    /// The model still wanted to look things up.
    is_unfinished: bool,
}

impl Harvest {
    pub async fn of(task: &Task<'_>, returned: &Returned) -> Self {
        let sources = Sources {
            documents: task.brief.documents().collect(),
            tree: task.tree,
            root: task.brief.root,
        };
        let mut harvest = Self {
            is_unfinished: !returned.lookups().is_empty(),
            ..Self::default()
        };
        harvest.asked.notes = head(&returned.notes, NOTES_CHARS).to_owned();
        for entry in &returned.answered {
            if is_proven(entry, task, &sources).await {
                harvest.asked.answered.push(entry.finding.clone());
            }
        }
        for value in returned.questions.iter().take(MOST_QUESTIONS) {
            match admit(value, task, &sources).await {
                Ok(question) => harvest.asked.add(question),
                Err(refusal) => {
                    tracing::info!(reason = refusal.kind(), "a question of the model was refused");
                    harvest
                        .refused
                        .push((shorten(value["question"].as_str().unwrap_or_default(), 120), refusal));
                }
            }
        }
        for dropped in &returned.dropped {
            harvest.drop_refuted(dropped, &sources).await;
        }
        harvest
    }

    /// Keeps the proof in the notes, so that a later round does not ask it either.
    async fn drop_refuted(&mut self, dropped: &Dropped, sources: &Sources<'_>) {
        match sources.check(&dropped.proof).await {
            Some(proof) => {
                self.asked
                    .questions
                    .retain(|question| question.question != dropped.question);
                let question = shorten(&dropped.question, 300);
                self.asked.notes += &format!("\nSettled: {question} {}:{}: {}", proof.path, proof.line, proof.quote);
            }
            // Without proof, and with nothing else left, the review does not stand.
            None => self.refused.push((
                shorten(&dropped.question, 120),
                Refusal::Evidence(dropped.proof.clone()),
            )),
        }
    }

    /// A reply whose questions were all refused says nothing about the spec.
    pub fn is_usable(&self) -> bool {
        let is_fault = |(_, refusal): &(String, Refusal)| !matches!(refusal, Refusal::OutOfFocus);
        !self.is_unfinished && (!self.asked.questions.is_empty() || !self.refused.iter().any(is_fault))
    }

    pub fn refusals(&self) -> String {
        self.refused
            .iter()
            .map(|(question, refusal)| format!("“{question}”: {refusal}\n"))
            .collect()
    }

    pub fn finish(self) -> Result<Asked, Failure> {
        match self.refused.first() {
            _ if self.is_usable() => Ok(self.asked),
            Some((_, refusal)) => Err(Failure::Unusable(refusal.kind())),
            None => Err(Failure::Other(
                "the model used up its look-ups and asked nothing".into(),
            )),
        }
    }
}

async fn admit(value: &Value, task: &Task<'_>, sources: &Sources<'_>) -> Result<Question, Refusal> {
    let proposal = Proposal::read(value)?;
    let grounds = Grounds {
        package: task.brief.package,
        findings: task.findings,
        threads: task.threads,
        focus: task.focus,
    };
    let mut question = proposal.admit(&grounds)?;
    for citation in proposal.citations() {
        question.evidence.push(
            sources
                .check(citation)
                .await
                .ok_or_else(|| Refusal::Evidence(citation.clone()))?,
        );
    }
    Ok(question)
}

async fn is_proven(entry: &Answered, task: &Task<'_>, sources: &Sources<'_>) -> bool {
    let said = answers(task.threads);
    let texts = task.brief.texts().chain(said.iter().map(|answer| answer.text.as_str()));
    quote::is_evidence(&entry.quote, texts) || sources.check(&Citation::of(&entry.path, &entry.quote)).await.is_some()
}

impl Asked {
    fn add(&mut self, question: Question) {
        if !self.questions.iter().any(|earlier| earlier.repeats(&question)) {
            self.questions.push(question);
        }
    }

    pub fn extend(&mut self, other: Self) {
        self.answered.extend(other.answered);
        for question in other.questions {
            self.add(question);
        }
    }

    pub fn learned(&self, root: &str) -> Learned {
        let evidence = self.questions.iter().flat_map(|question| &question.evidence);
        let mut places: Vec<(String, usize)> = Vec::new();
        for cited in evidence {
            let path = cited.path.strip_prefix(root).unwrap_or(&cited.path);
            if !places
                .iter()
                .any(|(other, line)| other == path && line.abs_diff(cited.line) <= SAME_PLACE_LINES)
            {
                places.push((path.to_owned(), cited.line));
            }
        }
        places.truncate(MOST_PLACES);
        Learned {
            notes: self.notes.clone(),
            gaps: self
                .questions
                .iter()
                .map(|question| format!("- {} {}", question.question, question.why))
                .collect(),
            places,
        }
    }
}
