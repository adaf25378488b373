//! The model's edits for a set of answers. `refine::proposed` guards each one.

use super::brief::{self, Brief, block};
use super::schema::{list, object, one_of, text};
use super::{Failure, Session, quote};
use crate::interview::answer::Answer;
use crate::interview::decide;
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Edit};
use serde::Deserialize;

/// An answer to write, with the lines that were written for the answer that it replaces.
pub struct Order<'a> {
    pub answer: &'a Answer,
    pub superseded: Vec<String>,
}

#[derive(Deserialize)]
struct Returned {
    answers: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    answer: String,
    edits: Vec<Edit>,
    #[serde(default)]
    already: String,
}

/// The edits that passed the guards, each with its order's index, in the sequence that they apply in. None are needed
/// where the spec says it already. A rejection gets one repair.
pub async fn propose(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    orders: &[&Order<'_>],
) -> Vec<(usize, Vec<Edit>)> {
    let mut accepted: Vec<(usize, Vec<Edit>)> = Vec::new();
    let (mut draft, mut faults) = (draft.clone(), vec![String::new(); orders.len()]);
    for _ in 0..2 {
        let open: Vec<usize> = (0..orders.len())
            .filter(|at| accepted.iter().all(|(done, _)| done != at))
            .collect();
        if open.is_empty() {
            break;
        }
        let listed: String = open.iter().map(|&at| describe(at, orders[at], &faults[at])).collect();
        let Some(returned) = session.attempt(request(session, brief, &draft, &listed).await) else {
            break;
        };
        for at in open {
            let Some(entry) = returned
                .answers
                .iter()
                .find(|entry| entry.answer.trim() == (at + 1).to_string())
            else {
                continue;
            };
            let texts = draft.documents().into_iter().map(|document| document.text.as_str());
            let is_written = entry.edits.is_empty()
                && quote::is_evidence(&entry.already, texts)
                && proposed::restates(orders[at].answer, &entry.already);
            match if is_written {
                Ok(())
            } else {
                proposed::apply(&mut draft, orders[at].answer, &entry.edits, &orders[at].superseded)
            } {
                Ok(()) => accepted.push((at, entry.edits.clone())),
                Err(fault) => faults[at] = fault,
            }
        }
    }
    accepted
}

async fn request(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    answers: &str,
) -> Result<Returned, Failure> {
    let [files] = &brief::parts(draft.documents(), session.model.window)[..] else {
        return Err(Failure::TooLong);
    };
    let edit = object([
        ("path", text()),
        ("action", one_of(["insert_after", "replace", "append"])),
        ("anchor", text()),
        ("text", text()),
    ]);
    let schema = object([(
        "answers",
        list(object([("answer", text()), ("edits", list(edit)), ("already", text())])),
    )]);
    let input = format!(
        "{}{files}{answers}Return one entry for each answer, with its number in `answer`.",
        brief.opening()
    );
    session
        .complete("edits", include_str!("prompts/write.md"), &schema, &input)
        .await
}

fn describe(index: usize, order: &Order<'_>, fault: &str) -> String {
    let (answer, question) = (order.answer, &order.answer.question);
    let mut lines = vec![
        format!("Number: {}", index + 1),
        format!("Question: {}", question.question),
        format!("Asked at, in {}: {}", question.path, question.context),
        format!("{:?}: {}", answer.firmness, answer.text),
    ];
    lines.extend(decide::reason(answer).map(|reason| format!("Reason: {reason}")));
    lines.extend(decide::rejected(answer).map(|option| format!("Rejected: {} {}", option.text, option.tradeoff)));
    lines.extend(order.superseded.iter().map(|line| format!("Superseded line: {line}")));
    lines.extend((!fault.is_empty()).then(|| format!("Your last edits for it were refused: {fault}")));
    block("answer", "", &lines.join("\n"))
}
