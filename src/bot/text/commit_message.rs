//! The commit message: the decisions, who made them, and the trailers.

use super::comments::paragraphs;
use crate::bot::notes;
use crate::bot::plan::{Plan, stored_record};
use crate::bot::snapshot::PullSnapshot;
use crate::engine::Revision;
use crate::formats::trailers::{self, Cause};
use crate::github::Person;
use crate::ids::CommentId;
use crate::interview::answer::{Credit, Firmness};
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{re, shorten};

const WIDTH: usize = 72;

pub fn text(snapshot: &PullSnapshot, cause: Cause, plan: &Plan) -> String {
    let entries: Vec<String> = plan.revisions.iter().map(|(_, revision)| entry(revision)).collect();
    let mut ending = vec![trailers::cause_line(cause)];
    for (post, revision) in &plan.revisions {
        let replies: Vec<CommentId> = credits(revision).iter().map(|credit| credit.id).collect();
        ending.push(trailers::answer_line(*post, &stored_record(revision), &replies));
        ending.extend(plan.undo.get(post).and_then(|hunks| trailers::undo_line(*post, hunks)));
    }
    ending.extend(
        co_authors(snapshot, plan)
            .into_iter()
            .map(|person| signature("Co-authored-by", person, &snapshot.pull.url)),
    );
    if snapshot.config.sign_off {
        ending.push(signature(
            "Signed-off-by",
            &notes::bot(&snapshot.pull),
            &snapshot.pull.url,
        ));
    }
    paragraphs([
        inert(&shorten(&plan.subject, WIDTH)),
        entries.join("\n"),
        ending.join("\n"),
    ]) + "\n"
}

fn entry(revision: &Revision) -> String {
    let label = inert(&shorten(revision.question().label(), 120));
    let Revision::Answered(answer, _) = revision else {
        return format!("- {}", message!(Language::EN, "commit-withdrawn", label));
    };
    let label = match answer.firmness {
        Firmness::Decided => label,
        Firmness::Assumed => message!(Language::EN, "commit-assumed", label),
        Firmness::Excluded => message!(Language::EN, "commit-excluded", label),
        Firmness::Open => message!(Language::EN, "commit-open", label),
    };
    let mut authors: Vec<&str> = answer.credits.iter().map(|credit| credit.author.as_str()).collect();
    authors.dedup();
    let text = format!(
        "{label}: {} ({})",
        inert(&shorten(&answer.text, 300)),
        authors.join(", ")
    );
    textwrap::fill(
        &text,
        textwrap::Options::new(WIDTH)
            .initial_indent("- ")
            .subsequent_indent("  ")
            .break_words(false),
    )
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

fn signature(role: &str, person: &Person, url: &str) -> String {
    format!("{role}: {} <{}>", person.git_name(), person.git_email(url))
}

/// In a commit message, `#12` can close an issue, `@name` notifies and `[skip ci]` stops the checks.
fn inert(text: &str) -> String {
    let text = re!(r"([#@])(\w)|(GH-|/issues/|/pull/)([0-9])").replace_all(text, "$1$3 $2$4");
    text.replace(char::is_control, " ").replace('[', "(").replace(']', ")")
}
