//! The commit message: the decisions, who made them, and the trailers.

use super::comments::paragraphs;
use crate::bot::notes;
use crate::bot::plan::{Plan, stored_record};
use crate::bot::snapshot::PullSnapshot;
use crate::engine::Revision;
use crate::formats::trailers::{self, Cause, LONGEST_LINE};
use crate::github::Person;
use crate::ids::CommentId;
use crate::interview::answer::{Credit, Firmness};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{chunks, head, re, shorten};

const WIDTH: usize = 72;
const SUMMARY: &str = "{summary}";
/// A Conventional Commit, which also reads well where there is no convention.
const USUAL_SUBJECT: &str = "docs: {summary}";
const SHORTEST_SUMMARY: usize = 24;

pub fn text(snapshot: &PullSnapshot, cause: Cause, plan: &Plan) -> String {
    let entries: Vec<String> = plan
        .revisions
        .iter()
        .map(|(_, revision)| item(&entry(revision)))
        .collect();
    let mut ending = vec![trailers::cause_line(cause)];
    for (post, revision) in &plan.revisions {
        let replies: Vec<CommentId> = credits(revision).iter().map(|credit| credit.id).collect();
        ending.push(trailers::answer_line(*post, &stored_record(revision), &replies));
        ending.extend(plan.undo.get(post).and_then(|hunks| trailers::undo_line(*post, hunks)));
    }
    ending.extend(
        co_authors(snapshot, plan)
            .into_iter()
            .map(|person| co_author(person, &snapshot.pull.url)),
    );
    if snapshot.config.sign_off {
        ending.push(sign_off(&notes::bot(&snapshot.pull), &snapshot.pull.url));
    }
    paragraphs([
        subject(snapshot.config.commit_subject.as_deref(), &plan.subject),
        entries.join("\n"),
        ending.join("\n"),
    ]) + "\n"
}

/// The pattern is the repository's own, so only the summary is made inert.
fn subject(pattern: Option<&str>, summary: &str) -> String {
    let pattern = pattern.unwrap_or(USUAL_SUBJECT);
    let room = WIDTH
        .saturating_sub(pattern.replace(SUMMARY, "").chars().count())
        .max(SHORTEST_SUMMARY);
    let fitting = chunks(&shorten(&inert(summary), room), room + 1);
    let summary = fitting.first().map_or("", |it| it.trim_end_matches(['.', ' ']));
    pattern.replace(SUMMARY, summary)
}

fn entry(revision: &Revision) -> String {
    let label = inert(&shorten(revision.question().label(), 120));
    let Revision::Answered(answer, _) = revision else {
        return message!(Language::EN, "commit-withdrawn", label);
    };
    let label = match answer.firmness {
        Firmness::Decided => label,
        Firmness::Assumed => message!(Language::EN, "commit-assumed", label),
        Firmness::Excluded => message!(Language::EN, "commit-excluded", label),
        Firmness::Open => message!(Language::EN, "commit-open", label),
    };
    let mut authors: Vec<&str> = answer.credits.iter().map(|credit| credit.author.as_str()).collect();
    authors.dedup();
    format!(
        "{label}: {} ({})",
        inert(&shorten(&answer.text, 300)),
        authors.join(", ")
    )
}

/// A wrapped list item. A word is cut only where no line could hold it.
fn item(text: &str) -> String {
    let wrapped = textwrap::wrap(text, textwrap::Options::new(WIDTH - 2).break_words(false));
    let lines: Vec<String> = wrapped.iter().flat_map(|line| chunks(line, LONGEST_LINE - 2)).collect();
    format!("- {}", lines.join("\n  "))
}

fn credits(revision: &Revision) -> &[Credit] {
    match revision {
        Revision::Answered(answer, _) => &answer.credits,
        Revision::Withdrawn(_) => &[],
    }
}

fn co_authors<'a>(snapshot: &'a PullSnapshot, plan: &Plan) -> Vec<&'a Person> {
    let credited: Vec<CommentId> = plan
        .revisions
        .iter()
        .flat_map(|(_, it)| credits(it))
        .map(|it| it.id)
        .collect();
    let comments = snapshot
        .pull
        .all_comments()
        .filter(|comment| credited.contains(&comment.id));
    let mut people: Vec<&Person> = comments.map(|comment| &comment.author).collect();
    people.sort_by_key(|person| person.id);
    people.dedup();
    people
}

/// GitHub goes by the address, so a long name can be cut to fit the line.
fn co_author(person: &Person, url: &str) -> String {
    let line = |name: &str| format!("Co-authored-by: {name} <{}>", person.git_email(url));
    let room = LONGEST_LINE.saturating_sub(line("").len()).max(1);
    line(head(&person.git_name(), room))
}

fn sign_off(person: &Person, url: &str) -> String {
    format!("Signed-off-by: {} <{}>", person.git_name(), person.git_email(url))
}

/// In a commit message, `#12` can close an issue, `@name` notifies and `[skip ci]` stops the checks.
fn inert(text: &str) -> String {
    let text = re!(r"([#@])(\w)|(GH-|/issues/|/pull/)([0-9])").replace_all(text, "$1$3 $2$4");
    text.replace(char::is_control, " ").replace('[', "(").replace(']', ")")
}
