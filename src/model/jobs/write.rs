//! The model's edits for a set of answers. `refine::proposed` guards each one.

use super::brief::{self, Brief};
use super::quote;
use crate::interview::answer::Answer;
use crate::interview::decide;
use crate::interview::question::Rule;
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use crate::refine::draft::Draft;
use crate::refine::proposed::{self, Edit};
use crate::refine::{Layout, lay_out, passages};
use crate::spec::document::Document;
use crate::spec::text::squash;
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "edits",
    prompt: include_str!("prompts/write.md"),
};

/// An answer to write, with the lines that were written for the answer that it replaces.
#[derive(Clone)]
pub struct Order {
    pub answer: Answer,
    pub superseded: Vec<String>,
    /// What a second reading found. With any, the answer is written already, in the `superseded` lines.
    pub objections: Vec<String>,
}

#[derive(Default)]
pub struct Proposal {
    /// For a refined copy that is new. It applies before the edits.
    pub layout: Option<Layout>,
    /// In the sequence that they apply in.
    pub accepted: Vec<Accepted>,
}

/// Edits that passed the guards. None are needed where the spec says it already.
pub struct Accepted {
    pub question_id: String,
    pub edits: Vec<Edit>,
}

#[derive(Deserialize, JsonSchema)]
struct Returned {
    #[serde(default)]
    layout: Layout,
    answers: Vec<Entry>,
}

#[derive(Deserialize, JsonSchema)]
struct Entry {
    answer: String,
    edits: Vec<Edit>,
    #[serde(default)]
    already: String,
}

/// An order that has no accepted edits yet.
struct Pending<'a> {
    number: usize,
    order: &'a Order,
    refusal: Option<String>,
}

/// A refusal gets a repair, and a second one if the first is refused for another reason.
pub async fn propose(session: &Session<'_>, brief: Brief<'_>, draft: &Draft<'_>, orders: &[Order]) -> Proposal {
    collect(session, brief, draft, orders, 3).await
}

/// The accepted edits for the orders' objections. Those that a guard refuses are asked for once more.
pub async fn propose_repairs(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    orders: &[Order],
) -> Vec<Accepted> {
    collect(session, brief, draft, orders, 2).await.accepted
}

async fn collect(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    orders: &[Order],
    attempts: usize,
) -> Proposal {
    let mut pending: Vec<Pending<'_>> = orders
        .iter()
        .zip(1..)
        .map(|(order, number)| Pending {
            number,
            order,
            refusal: None,
        })
        .collect();
    let (mut draft, mut proposal) = (draft.clone(), Proposal::default());
    for _attempt in 0..attempts {
        if pending.is_empty() {
            break;
        }
        let Some(returned) = session.attempt(request(session, brief, &draft, &pending).await) else {
            break;
        };
        if lay_out(&mut draft, &returned.layout) {
            proposal.layout = Some(returned.layout.clone());
        }
        pending.retain_mut(|one| match proposal.take(&mut draft, one, &returned) {
            Ok(()) => false,
            Err(refusal) => one.refusal.replace(refusal.clone()) != Some(refusal),
        });
    }
    proposal
}

impl Proposal {
    /// Applies and keeps what was returned for one order, or says why not.
    fn take(&mut self, draft: &mut Draft<'_>, pending: &Pending<'_>, returned: &Returned) -> Result<(), String> {
        let (number, question) = (pending.number.to_string(), &pending.order.answer.question);
        let found = returned.answers.iter().find(|entry| entry.answer.trim() == number);
        let entry = found.ok_or("there was no entry for this answer")?;
        let is_in_the_layout = self.layout.is_some() && question.rule == Rule::Priorities && entry.edits.is_empty();
        if !is_in_the_layout {
            apply(draft, pending.order, entry)
                .inspect_err(|_| tracing::info!(question = question.id, "an edit of the model was refused"))?;
        }
        self.accepted.push(Accepted {
            question_id: question.id.clone(),
            edits: entry.edits.clone(),
        });
        Ok(())
    }
}

fn apply(draft: &mut Draft<'_>, order: &Order, entry: &Entry) -> Result<(), String> {
    if !order.objections.is_empty() && entry.edits.is_empty() {
        // The writer finds the objection mistaken.
        return Ok(());
    }
    if !order.objections.is_empty() {
        return proposed::amend(draft, &order.answer, &entry.edits, &order.superseded).map(drop);
    }
    let texts = draft.documents().into_iter().map(|document| document.text.as_str());
    let is_said = quote::is_evidence(&entry.already, texts) && proposed::restates(&order.answer, &entry.already);
    if entry.edits.is_empty() && is_said {
        return Ok(());
    }
    proposed::apply(draft, &order.answer, &entry.edits, &order.superseded).map(drop)
}

async fn request(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    pending: &[Pending<'_>],
) -> Result<Returned, Failure> {
    let files = files(session, draft)?;
    let listing = block("passages", "", &passages(draft));
    let answers: String = pending.iter().map(describe).collect();
    let input = format!(
        "{}{files}{listing}{answers}Return one entry for each answer, with its number in `answer`.",
        brief.opening()
    );
    session.complete(&JOB, &[Turn::User(input)]).await
}

/// The spec, and those of its companions that fit the window beside it.
pub(super) fn files(session: &Session<'_>, draft: &Draft<'_>) -> Result<String, Failure> {
    let left_out = left_out(session, draft);
    let shown = draft
        .with_companions()
        .into_iter()
        .filter(|it| !left_out.contains(&it.path));
    match brief::parts(shown, session.model.window).as_slice() {
        [whole] => Ok(whole.clone()),
        _ => Err(Failure::TooLong),
    }
}

/// The paths of the companions that do not fit, which are the largest.
pub fn left_out(session: &Session<'_>, draft: &Draft<'_>) -> Vec<String> {
    let size = |document: &Document| block("spec", &document.path, &document.text).len();
    let (own, mut companions): (Vec<&Document>, Vec<&Document>) = draft
        .with_companions()
        .into_iter()
        .partition(|it| draft.writable().contains(&it.path));
    companions.sort_by_key(|it| it.text.len());
    let mut used: usize = own.into_iter().map(size).sum();
    let mut left_out = Vec::new();
    for companion in companions {
        used += size(companion);
        if used > session.model.window {
            left_out.push(companion.path.clone());
        }
    }
    left_out
}

/// An answer with its question, one fact a line.
pub(super) fn as_given(answer: &Answer, number: usize) -> Vec<String> {
    let question = &answer.question;
    let mut lines = vec![
        format!("Number: {number}"),
        format!("Question: {}", question.question),
        format!("Asked at, in {}: {}", question.path, question.context),
        format!("{:?}: {}", answer.firmness, answer.text),
    ];
    lines.extend(
        answer
            .typed
            .iter()
            .map(|words| format!("As typed, after any option that it picks: {}", squash(words))),
    );
    lines.extend(decide::reason(answer).map(|reason| format!("Reason: {reason}")));
    lines.extend(decide::rejected(answer).map(|option| format!("Not chosen: {}", option.text)));
    lines
}

fn describe(pending: &Pending<'_>) -> String {
    let Order {
        answer,
        superseded,
        objections,
    } = pending.order;
    let mut lines = as_given(answer, pending.number);
    let role = if objections.is_empty() {
        "Superseded line"
    } else {
        "Already written"
    };
    lines.extend(superseded.iter().map(|line| format!("{role}: {line}")));
    lines.extend(
        objections
            .iter()
            .map(|objection| format!("A reviewer objects: {objection}")),
    );
    lines.extend(
        pending
            .refusal
            .iter()
            .map(|refusal| format!("Your last edits for it were refused: {refusal}")),
    );
    block("answer", "", &lines.join("\n"))
}
