//! Which open questions the author has answered by editing the spec.

use super::brief::{self, Brief};
use super::quote;
use crate::interview::question::Question;
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "answered",
    prompt: include_str!("prompts/recheck.md"),
};

#[derive(Deserialize, JsonSchema)]
struct Returned {
    answered: Vec<Answered>,
}

#[derive(Deserialize, JsonSchema)]
struct Answered {
    id: String,
    quote: String,
}

/// The ids of the `open` questions whose answer the model can quote from the spec.
pub async fn answered(session: &Session<'_>, brief: Brief<'_>, open: &[&Question]) -> Result<Vec<String>, Failure> {
    let listed: String = open
        .iter()
        .map(|question| format!("[{}] {}\n", question.id, question.question))
        .collect();
    let mut ids = Vec::new();
    for part in brief::parts(&brief.package.documents, session.model.window) {
        let input = format!("{part}{}", block("questions", "", &listed));
        let returned: Returned = session.complete(&JOB, &[Turn::User(input)]).await?;
        ids.extend(
            returned
                .answered
                .into_iter()
                .filter(|entry| is_proven(entry, open, &part))
                .map(|entry| entry.id),
        );
    }
    Ok(ids)
}

/// The quote has to stand in the spec, and the words that raised a question do not answer it.
fn is_proven(entry: &Answered, open: &[&Question], spec: &str) -> bool {
    let Some(question) = open.iter().find(|question| question.id == entry.id) else {
        return false;
    };
    quote::is_evidence(&entry.quote, [spec]) && !quote::is_evidence(&entry.quote, [question.context.as_str()])
}
