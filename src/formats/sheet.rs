//! The JSON that `interview` takes and prints: questions with their replies. Fields that it does not know are kept.

use super::question::StoredQuestion;
use super::verdict::StoredVerdict;
use crate::interview::question::Question;
use crate::interview::speech;
use crate::interview::thread::Thread;
use crate::spec::language::Language;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

pub struct Sheet(Value);

/// An entry that has a reply.
pub struct Replied {
    pub position: usize,
    pub question: Question,
    pub reply: String,
}

impl Sheet {
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let document: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).with_context(|| format!("{name} is not JSON"))?;
        ensure!(document["questions"].is_array(), "{name} has no \"questions\" list");
        Ok(Self(document))
    }

    pub fn of(language: Language, threads: &[Thread]) -> Self {
        let questions: Vec<StoredQuestion> = threads.iter().map(|thread| (&thread.question).into()).collect();
        let mut sheet = Self(json!({"questions": questions}));
        for (position, thread) in threads.iter().enumerate() {
            if let Some(reply) = thread.replies.last() {
                sheet.0["questions"][position]["reply"] = json!(reply.text);
                sheet.record(language, position, thread);
            }
        }
        sheet
    }

    pub fn replied(&self) -> Result<Vec<Replied>> {
        let mut found = Vec::new();
        for (position, entry) in self.0["questions"].as_array().into_iter().flatten().enumerate() {
            let question = question_in(entry, position + 1)?;
            match &entry["reply"] {
                Value::Null => {}
                Value::String(reply) => found.push(Replied {
                    position,
                    question,
                    reply: reply.clone(),
                }),
                _ => bail!("the reply to question {} must be a string", position + 1),
            }
        }
        Ok(found)
    }

    /// Adds the outcome of a thread's last reply to the entry at `position`.
    pub fn record(&mut self, language: Language, position: usize, thread: &Thread) {
        let Some(reply) = thread.replies.last() else { return };
        let mut outcome = StoredVerdict::from(&reply.verdict);
        outcome.remark = speech::remark(language, thread)
            .map(|remark| remark.text)
            .unwrap_or_default();
        self.0["questions"][position]["outcome"] = json!(outcome);
    }

    pub fn finish(mut self, changed: &[&String], notes: &[String]) -> Value {
        self.0["changed"] = json!(changed);
        self.0["notes"] = json!(notes);
        self.0
    }
}

fn question_in(entry: &Value, number: usize) -> Result<Question> {
    let mut fields = entry
        .as_object()
        .with_context(|| format!("question {number} is not an object"))?
        .clone();
    fields.retain(|_, value| !value.is_null());
    let stored = StoredQuestion::deserialize(Value::Object(fields));
    let question = Question::from(stored.with_context(|| format!("question {number} is malformed"))?);
    let is_complete = !question.id.is_empty() && !question.question.trim().is_empty();
    ensure!(is_complete, "question {number} needs an \"id\" and a \"question\"");
    Ok(question)
}
