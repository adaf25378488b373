//! A second reading of what was written, which sees the answers and the result but not the writer's conversation.

use super::brief::Brief;
use super::{quote, write};
use crate::interview::answer::Answer;
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use crate::refine::draft::Draft;
use crate::refine::proposed::Removal;
use crate::spec::text::{bare, shorten, without_stop};
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "faults",
    prompt: include_str!("prompts/reread.md"),
};

/// An answer with what was done to the spec for it.
pub struct Subject<'a> {
    pub answer: &'a Answer,
    pub added: &'a [String],
    pub removals: &'a [Removal],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Invented,
    Chat,
    Lost,
    Contradicts,
}

/// An objection whose quote was found.
pub struct Fault {
    pub question_id: String,
    /// The answer in its own words.
    pub said: String,
    pub kind: Kind,
    pub path: String,
    pub line: usize,
    /// The line at fault, or the words that were lost.
    pub quote: String,
    why: String,
}

impl Fault {
    pub fn for_the_writer(&self) -> String {
        format!("{:?}, in {}: “{}” {}", self.kind, self.path, self.quote, self.why)
    }
}

#[derive(Deserialize, JsonSchema)]
struct Returned {
    #[serde(default)]
    faults: Vec<Objection>,
}

#[derive(Deserialize, JsonSchema)]
struct Objection {
    answer: String,
    kind: Kind,
    #[serde(default)]
    path: String,
    quote: String,
    #[serde(default)]
    why: String,
}

/// What was invented, lost or worded as chat in `draft`, or still contradicts an answer.
pub async fn faults(
    session: &Session<'_>,
    brief: Brief<'_>,
    draft: &Draft<'_>,
    subjects: &[Subject<'_>],
) -> Result<Vec<Fault>, Failure> {
    let files = write::files(session, draft)?;
    let answers: String = subjects
        .iter()
        .zip(1..)
        .map(|(it, number)| describe(it, number))
        .collect();
    let input = format!("{}{files}{answers}List the faults, if there are any.", brief.opening());
    let returned: Returned = session.complete(&JOB, &[Turn::User(input)]).await?;
    Ok(returned
        .faults
        .iter()
        .filter_map(|it| proven(it, draft, subjects))
        .collect())
}

fn describe(subject: &Subject<'_>, number: usize) -> String {
    let mut lines = write::as_given(subject.answer, number);
    lines.extend(subject.added.iter().map(|line| format!("Written: {line}")));
    lines.extend(
        subject
            .removals
            .iter()
            .map(|it| format!("Taken out of {}: {}", it.path, it.old)),
    );
    block("answer", "", &lines.join("\n"))
}

/// None unless the quote stands where its kind says that it does.
fn proven(objection: &Objection, draft: &Draft<'_>, subjects: &[Subject<'_>]) -> Option<Fault> {
    let number: usize = objection.answer.trim().parse().ok()?;
    let subject = subjects.get(number.checked_sub(1)?)?;
    let is_new = |line: &str| subjects.iter().flat_map(|it| it.added).any(|added| added == line);
    let (path, line, quote) = match objection.kind {
        Kind::Invented | Kind::Chat => quoted_line(objection, draft, is_new)?,
        Kind::Contradicts => quoted_line(objection, draft, |_| true)?,
        Kind::Lost => lost_words(objection, draft, subject)?,
    };
    Some(Fault {
        question_id: subject.answer.question.id.clone(),
        said: subject.answer.text.clone(),
        kind: objection.kind,
        path,
        line,
        quote,
        why: shorten(&objection.why, 300),
    })
}

/// The path, number and text of the quoted line. The file that the objection names is searched first.
fn quoted_line(
    objection: &Objection,
    draft: &Draft<'_>,
    counts: impl Fn(&str) -> bool,
) -> Option<(String, usize, String)> {
    let mut documents = draft.with_companions();
    documents.sort_by_key(|document| document.path != objection.path);
    documents.into_iter().find_map(|document| {
        let mut numbers = quote::lines(document, &objection.quote).into_iter();
        let number = numbers.find(|&number| counts(document.line(number)))?;
        Some((document.path.clone(), number, document.line(number).trim().to_owned()))
    })
}

/// Words of the answer, or words that were taken out for it, with the place where the answer was written.
fn lost_words(objection: &Objection, draft: &Draft<'_>, subject: &Subject<'_>) -> Option<(String, usize, String)> {
    let wanted = bare(without_stop(&objection.quote));
    let said = [&subject.answer.text].into_iter().chain(&subject.answer.typed);
    let mut sources = subject.removals.iter().map(|it| &it.old).chain(said);
    if wanted.is_empty() || !sources.any(|source| bare(source).contains(&wanted)) {
        return None;
    }
    let question = &subject.answer.question;
    let (path, line) = match subject.added.iter().find_map(|line| draft.place_of(line)) {
        Some(place) => (place.document.path.clone(), place.line),
        None => (question.path.clone(), question.line),
    };
    Some((path, line, objection.quote.clone()))
}
