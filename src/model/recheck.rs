//! Which open questions the author has answered by editing the spec.

use super::brief::{self, Brief, block};
use super::schema::{list, object, text};
use super::{Failure, Session, quote};
use crate::gaps::question::Question;
use serde::Deserialize;

#[derive(Deserialize)]
struct Returned {
    answered: Vec<Answered>,
}

#[derive(Deserialize)]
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
    let schema = object([("answered", list(object([("id", text()), ("quote", text())])))]);
    let mut ids = Vec::new();
    for part in brief::parts(&brief.package.documents, session.model.window) {
        let input = format!("{part}{}", block("questions", "", &listed));
        let returned: Returned = session
            .complete("answered", include_str!("prompts/recheck.md"), &schema, &input)
            .await?;
        // The words that raised a question do not answer it.
        let is_new = |entry: &Answered| {
            open.iter()
                .any(|q| q.id == entry.id && !quote::is_evidence(&entry.quote, [q.context.as_str()].into_iter()))
        };
        let proven = returned
            .answered
            .into_iter()
            .filter(|entry| is_new(entry) && quote::is_evidence(&entry.quote, [part.as_str()].into_iter()));
        ids.extend(proven.map(|entry| entry.id));
    }
    Ok(ids)
}
