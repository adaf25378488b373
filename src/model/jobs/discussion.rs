//! The decision that a reviewer's own thread ends in.

use super::brief::{self, Brief};
use super::{passing, statement};
use crate::interview::question::{Priority, Question, Rule, Source};
use crate::interview::reply::{Kind, Verdict};
use crate::interview::topic::Topic;
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use crate::spec::document::Document;
use crate::spec::text::shorten;
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "discussion",
    prompt: include_str!("prompts/discussion.md"),
};

pub struct Discussion<'a> {
    /// Tells it apart from the other threads.
    pub key: String,
    pub document: &'a Document,
    /// Each comment's author and words, oldest first.
    pub comments: Vec<(&'a str, String)>,
}

pub struct Conclusion {
    pub question: Question,
    /// The position of the comment that decides.
    pub comment: usize,
    pub verdict: Verdict,
}

#[derive(Deserialize, JsonSchema)]
struct Returned {
    quote: String,
    decision: String,
    question: String,
    title: String,
    about: String,
}

pub async fn conclusion(
    session: &Session<'_>,
    brief: Brief<'_>,
    discussion: &Discussion<'_>,
) -> Result<Option<Conclusion>, Failure> {
    // Logins stay here. An author is numbered by their first comment.
    let first_by = |author: &str| {
        discussion
            .comments
            .iter()
            .take_while(|(other, _)| *other != author)
            .count()
            + 1
    };
    let comments = discussion.comments.iter();
    let said: String = comments
        .map(|(author, words)| block("comment", "", &format!("Person {}: {words}", first_by(author))))
        .collect();
    let parts = brief::parts([discussion.document], session.model.window);
    let input = [brief.opening(), parts.into_iter().next().unwrap_or_default(), said].concat();
    let returned: Returned = session.complete(&JOB, &[Turn::User(input)]).await?;
    Ok(checked(&returned, brief, discussion))
}

/// A comment has to back it, and nothing in it may be invented.
fn checked(returned: &Returned, brief: Brief<'_>, discussion: &Discussion<'_>) -> Option<Conclusion> {
    let all: Vec<&str> = discussion.comments.iter().map(|(_, words)| words.as_str()).collect();
    let comment = all
        .iter()
        .rposition(|words| statement::is_quoted(&returned.quote, words))?;
    let said = all.join("\n");
    let sourced = |text: &str| passing::sourced(text, &said, brief.package);
    let verdict = Verdict {
        decision: Some(sourced(&returned.decision)?),
        ..Verdict::of(Kind::Answer)
    };
    let asked = sourced(&returned.question)?;
    let title = shorten(&sourced(&returned.title).unwrap_or_default(), 80);
    let (document, about) = (discussion.document, returned.about.trim());
    let found = document
        .numbered()
        .find(|(_, line)| !about.is_empty() && line.contains(about));
    let question = Question::new(Rule::Model, &discussion.key, Topic::default(), Priority::Normal)
        .at(document, found.map_or(1, |(number, _)| number), &[about])
        .asks(asked, String::new(), title);
    Some(Conclusion {
        question: Question {
            source: Source::Model,
            ..question
        },
        comment,
        verdict,
    })
}
