//! The text of the one status comment, from a snapshot alone.

use super::assurance::{files_notice, is_thorough, model_notice, nothing_more};
use super::comments::paragraphs;
use super::markdown::{bullets, link, name, numbered, plain};
use crate::analyzer::Analysis;
use crate::bot::notes::STATUS_HEADING;
use crate::bot::posts::Post;
use crate::bot::scope;
use crate::bot::snapshot::{ModelUse, PullSnapshot};
use crate::bot::spec::Spec;
use crate::interview::coverage::Level;
use crate::interview::rounds::{Stop, is_authors_own};
use crate::interview::thread::{Standing, Thread};
use crate::messages::message;

const MOST_BYTES: usize = 28_000;

struct Surveyed<'a> {
    spec: &'a Spec,
    analysis: Analysis,
}

/// How many questions have not been asked.
#[derive(Clone, Copy)]
struct Left {
    /// These come only on request.
    held: usize,
    /// The author's own, which come by themselves.
    own: usize,
}

pub fn text(snapshot: &PullSnapshot) -> String {
    let survey = |spec| Surveyed {
        spec,
        analysis: survey_of(snapshot, spec),
    };
    let surveyed: Vec<Surveyed<'_>> = snapshot.specs.iter().map(survey).collect();
    let left = Left {
        held: surveyed.iter().map(held_back).fold(0, usize::saturating_add),
        own: scope::count_own_questions(snapshot),
    };
    within_limit(paragraphs([
        STATUS_HEADING.to_owned(),
        progress(snapshot, left),
        open_questions(snapshot),
        unreadable(snapshot),
        settings_fault(snapshot),
        model_notice(snapshot),
        files_notice(snapshot),
        agenda(snapshot),
        snapshot.ledger.outcome.clone(),
        next_steps(snapshot, left),
        details(snapshot, &surveyed),
    ]))
}

fn survey_of(snapshot: &PullSnapshot, spec: &Spec) -> Analysis {
    spec.surveyor(&snapshot.config)
        .survey(&spec.interview, spec.focus.as_ref())
}

fn held_back(surveyed: &Surveyed<'_>) -> usize {
    let by_rules = surveyed.analysis.questions.iter().filter(|it| !is_authors_own(it));
    by_rules.count().saturating_add(surveyed.spec.interview.progress.held)
}

fn within_limit(text: String) -> String {
    if text.len() <= MOST_BYTES {
        return text;
    }
    text[..text.floor_char_boundary(MOST_BYTES)]
        .rsplit_once('\n')
        .map_or("", |(kept, _)| kept)
        .to_owned()
}

fn progress(snapshot: &PullSnapshot, left: Left) -> String {
    let language = snapshot.language;
    let count = |holds: fn(&Thread) -> bool| snapshot.threads().filter(|(thread, _)| holds(thread)).count();
    let (total, answered, skipped) = (count(|_| true), count(Thread::is_answered), count(Thread::is_skipped));
    let parts = [
        (total > 0).then(|| message!(language, "status-answered", answered, total)),
        (skipped > 0).then(|| message!(language, "status-skipped", skipped)),
        (left.own > 0).then(|| message!(language, "status-own", count = left.own)),
        (left.held > 0).then(|| message!(language, "status-held", held = left.held)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Everything asked that has no answer, or no spec to write it to, as a list.
pub fn open_questions(snapshot: &PullSnapshot) -> String {
    let open = snapshot
        .threads()
        .filter_map(|(thread, post)| open_question(snapshot, thread, post));
    let strays = snapshot
        .strays
        .iter()
        .map(|(thread, post)| stray(snapshot, thread, post));
    numbered(open.chain(strays))
}

fn stray(snapshot: &PullSnapshot, thread: &Thread, post: &Post) -> String {
    let (question, path) = (
        link(&thread.question.question, &post.comment.url),
        name(post.target.path()),
    );
    match thread.answer() {
        Some(_) => message!(snapshot.language, "moved-stray-answer", question, path),
        None => message!(snapshot.language, "moved-stray-question", question, path),
    }
}

fn open_question(snapshot: &PullSnapshot, thread: &Thread, post: &Post) -> Option<String> {
    let (language, question) = (snapshot.language, link(&thread.question.question, &post.comment.url));
    Some(match thread.standing() {
        Standing::Answered | Standing::Fixed | Standing::Skipped => return None,
        Standing::Unanswered if has_outsiders_reply(snapshot, thread, post) => {
            message!(language, "status-outsider", question)
        }
        Standing::Unanswered => question,
        Standing::Vague(_) => message!(language, "status-vague", question),
        Standing::Disputed(..) | Standing::Contradicts(..) => message!(language, "status-conflict", question),
        Standing::LeftOpen => message!(language, "status-left-open", question),
    })
}

fn has_outsiders_reply(snapshot: &PullSnapshot, thread: &Thread, post: &Post) -> bool {
    let is_counted = |id| {
        thread
            .replies
            .iter()
            .flat_map(|reply| &reply.credit)
            .any(|credit| credit.id == id)
    };
    post.replies
        .iter()
        .any(|it| !it.author.is_bot && !snapshot.access.may_speak(&it.author) && !is_counted(it.id))
}

fn unreadable(snapshot: &PullSnapshot) -> String {
    bullets(snapshot.problems.iter().map(|problem| {
        message!(
            snapshot.language,
            "status-unreadable",
            path = name(&problem.path),
            reason = plain(&problem.reason)
        )
    }))
}

fn settings_fault(snapshot: &PullSnapshot) -> String {
    let Some(fault) = &snapshot.fault else {
        return String::new();
    };
    message!(
        snapshot.language,
        "status-settings-fault",
        fault = plain(&fault.to_string())
    )
}

fn agenda(snapshot: &PullSnapshot) -> String {
    if snapshot.decision_session().is_none() || snapshot.ledger.agenda.is_empty() {
        return String::new();
    }
    message!(
        snapshot.language,
        "status-agenda",
        list = numbered(snapshot.ledger.agenda.iter().map(|it| plain(it)))
    )
}

fn next_steps(snapshot: &PullSnapshot, left: Left) -> String {
    let (language, unwritten) = (snapshot.language, snapshot.unwritten());
    let commit = (unwritten > 0).then(|| message!(language, "next-done", unwritten));
    let steps = next_in_the_interview(snapshot, left)
        .into_iter()
        .chain(commit)
        .collect::<Vec<_>>()
        .join(" ");
    if steps.is_empty() {
        steps
    } else {
        message!(language, "next", steps)
    }
}

fn next_in_the_interview(snapshot: &PullSnapshot, left: Left) -> Option<String> {
    let language = snapshot.language;
    Some(if snapshot.is_paused() {
        message!(language, "next-resume")
    } else if !snapshot.is_all_settled() {
        message!(language, "next-reply")
    } else if left.own > 0 {
        message!(language, "next-own")
    } else if snapshot
        .specs
        .iter()
        .any(|spec| spec.interview.stop() == Some(Stop::Repeating))
    {
        message!(language, "next-repeating")
    } else if left.held > 0 {
        message!(language, "next-more")
    } else if snapshot.specs.is_empty() {
        return None;
    } else {
        nothing_more(snapshot)
    })
}

fn details(snapshot: &PullSnapshot, surveyed: &[Surveyed<'_>]) -> String {
    let tables = surveyed.iter().map(|one| coverage(snapshot, one));
    let body = paragraphs(tables.chain([model_use(snapshot)]));
    if body.is_empty() {
        body
    } else {
        message!(snapshot.language, "status-details", body)
    }
}

fn coverage(snapshot: &PullSnapshot, surveyed: &Surveyed<'_>) -> String {
    let language = snapshot.language;
    // The topics of the model's held questions are not kept, so any topic may have one.
    let is_sure = is_thorough(snapshot) && surveyed.spec.interview.progress.held == 0;
    let verdict = |level: Level| match level {
        Level::Clear if !is_sure => message!(language, "status-unconfirmed"),
        _ => level.name(language),
    };
    let levels = surveyed.analysis.coverage.levels();
    let rows: String = levels
        .iter()
        .map(|(topic, it)| format!("| {} | {} |\n", topic.name(language), verdict(*it)))
        .collect();
    if rows.is_empty() {
        rows
    } else {
        message!(language, "status-coverage", path = name(surveyed.spec.path()), rows)
    }
}

fn model_use(snapshot: &PullSnapshot) -> String {
    let (usage, ModelUse::Named(model)) = (snapshot.ledger.usage, &snapshot.model) else {
        return String::new();
    };
    let (calls, input, output) = (usage.calls, usage.input, usage.output);
    if calls == 0 {
        return String::new();
    }
    message!(
        snapshot.language,
        "status-model-use",
        model = name(model),
        calls,
        input,
        output
    )
}
