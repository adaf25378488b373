//! Gets rounds of questions from the interviewer, and posts them.

use super::change::Change;
use super::error::Result;
use super::snapshot::PullSnapshot;
use super::spec::Spec;
use super::text::comments::{self, Place};
use super::tools::Tools;
use super::watch::Watch;
use super::{notes, scope, specs};
use crate::clock::now_ms;
use crate::engine::Turn;
use crate::formats::ledger::Settled;
use crate::formats::marker::{Marker, QuestionMarker};
use crate::formats::trailers;
use crate::github::diff::{FileStatus, hunks};
use crate::github::{Commit, NewThread, Repo};
use crate::ids::{CommentId, CommitId};
use crate::interview::question::Question;
use crate::interview::rounds::Depth;
use crate::interview::thread::Round;
use crate::interview::{Step, Wish};
use crate::messages::message;
use crate::metrics::METRICS;
use crate::repository::Loaded;
use crate::spec::changes::{self, Focus};
use crate::spec::layout::Target;

pub const MOST_OPEN: usize = 8;
/// With less room than this, a round waits.
const SMALLEST_ROUND: usize = 2;

/// A question that is about to be posted.
pub struct NewQuestion {
    pub target: Target,
    pub question: Question,
    pub round: Round,
    pub by: Option<CommentId>,
}

/// How many more threads may be open.
pub fn room(snapshot: &PullSnapshot) -> usize {
    MOST_OPEN.saturating_sub(snapshot.specs.iter().flat_map(|spec| spec.interview.open()).count())
}

/// Posts the rounds that come by themselves.
pub async fn ask_due_rounds(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    if snapshot.is_paused() || !snapshot.has_current_diff() || snapshot.decision_session().is_some() {
        return Ok(None);
    }
    let is_automatic = snapshot.is_welcome() && snapshot.fault.is_none();
    let mut targets: Vec<Target> = snapshot.specs.iter().map(|spec| spec.package.target.clone()).collect();
    targets.retain(|target| is_automatic || snapshot.was_started(target));

    let mut round = Vec::new();
    for target in &targets {
        let room = room(snapshot).saturating_sub(round.len());
        let mut questions = Vec::new();
        if room >= SMALLEST_ROUND {
            questions = next_round(tools, snapshot, target, Wish::Questions(Depth::Weighty), None).await?;
        }
        if questions.is_empty() && is_just_settled(snapshot, target) {
            questions = next_round(tools, snapshot, target, Wish::Repairs, None).await?;
        }
        round.extend(questions.into_iter().take(room));
    }
    post(tools, snapshot, &round).await
}

pub async fn next_round(
    tools: &Tools<'_>,
    snapshot: &mut PullSnapshot,
    target: &Target,
    wish: Wish,
    by: Option<CommentId>,
) -> Result<Vec<NewQuestion>> {
    let Some(spec) = snapshot.spec(target) else {
        return Ok(Vec::new());
    };
    let round = spec.interview.coming_round();
    let focus = match spec.interview.next(wish) {
        Step::Ask(_) | Step::AskOwn => focus(tools.repo, snapshot, spec).await?,
        _ => None,
    };
    Ok(match advance(tools, snapshot, target, wish, focus.as_ref()).await? {
        Turn::Round(questions) => questions
            .into_iter()
            .map(|question| NewQuestion {
                target: target.clone(),
                question,
                round,
                by,
            })
            .collect(),
        _ => Vec::new(),
    })
}

pub async fn advance(
    tools: &Tools<'_>,
    snapshot: &mut PullSnapshot,
    target: &Target,
    wish: Wish,
    focus: Option<&Focus>,
) -> Result<Turn> {
    let watch = Watch::on(snapshot);
    let Some(spec) = snapshot.specs.iter_mut().find(|spec| spec.package.target == *target) else {
        return Ok(Turn::Rest);
    };
    let interviewer = tools
        .interviewer(&snapshot.config, &spec.package)
        .keeping(&spec.analyses);
    let work = interviewer.advance(&mut spec.interview, wish, focus);
    Ok(watch.during(tools, Box::pin(work)).await??)
}

/// The lines that may raise questions.
/// After a `done`, those are the ones that changed since, and the ones that the author marked as open.
async fn focus(repo: &Repo, snapshot: &PullSnapshot, spec: &Spec) -> Result<Option<Focus>> {
    let Some(commit) = settled_at(snapshot, spec) else {
        return Ok(scope::lines(snapshot, spec));
    };
    let mut focus = match specs::package(repo, &commit, &spec.package.target).await? {
        Loaded::Spec(before) => changes::since(&before, &spec.package),
        Loaded::Absent | Loaded::Unreadable(_) => Focus::new(),
    };
    for question in scope::own_questions(snapshot, spec) {
        focus.entry(question.path).or_default().insert(question.line);
    }
    Ok(Some(focus))
}

fn is_just_settled(snapshot: &PullSnapshot, target: &Target) -> bool {
    snapshot
        .spec(target)
        .and_then(|spec| settled_at(snapshot, spec))
        .as_ref()
        == Some(&snapshot.pull.head)
}

/// The commit at the last `done`, unless someone has started the interview again since.
fn settled_at(snapshot: &PullSnapshot, spec: &Spec) -> Option<CommitId> {
    let is_about_it = |commit: &&Commit| {
        trailers::records(&commit.message).any(|(id, _)| spec.threads().any(|(_, post)| post.comment.id == id))
    };
    match snapshot
        .ledger
        .specs
        .get(spec.path())
        .map(|progress| progress.settled.clone())
        .unwrap_or_default()
    {
        Settled::At(commit) => Some(commit),
        Settled::Reopened => None,
        Settled::Unknown => snapshot
            .pull
            .commits
            .iter()
            .rfind(is_about_it)
            .map(|commit| commit.id.clone()),
    }
}

/// One review for the questions on lines of the diff. The rest get a file's thread or, last, the conversation.
pub async fn post(tools: &Tools<'_>, snapshot: &PullSnapshot, round: &[NewQuestion]) -> Result<Option<Change>> {
    if round.is_empty() {
        return Ok(None);
    }
    let (on_lines, mut elsewhere): (Vec<&NewQuestion>, Vec<&NewQuestion>) =
        round.iter().partition(|new| is_in_diff(snapshot, &new.question));
    if let Some(first) = on_lines.first() {
        let mut summary = match first.round {
            Round::Decision => message!(snapshot.language, "review-decision"),
            Round::Numbered(_) => message!(snapshot.language, "review-questions", count = round.len()),
        };
        if tools.files.was_read_by_api() {
            summary = comments::paragraphs([summary, message!(snapshot.language, "read-by-api")]);
        }
        let threads: Vec<NewThread> = on_lines.iter().map(|new| line_thread(snapshot, new)).collect();
        match tools
            .repo
            .review(&snapshot.pull, &notes::body("review", &summary), &threads)
            .await
        {
            Err(error) if error.is_status(422) => elsewhere.extend(on_lines),
            other => other?,
        }
    }
    for new in elsewhere {
        post_apart(tools.repo, snapshot, new).await?;
    }
    if snapshot.threads().next().is_none() {
        METRICS
            .first_question
            .observe((now_ms() - tools.woken_at) as f64 / 1000.0);
    }
    Ok(Some(Change::Questions(
        round.iter().map(|new| new.question.id.clone()).collect(),
    )))
}

fn is_in_diff(snapshot: &PullSnapshot, question: &Question) -> bool {
    let file = snapshot.files.iter().find(|file| file.filename == question.path);
    file.and_then(|file| file.patch.as_deref())
        .is_some_and(|patch| hunks(patch).shown.contains(&question.line))
}

fn line_thread(snapshot: &PullSnapshot, new: &NewQuestion) -> NewThread {
    NewThread {
        path: new.question.path.clone(),
        line: new.question.line,
        body: body(snapshot, new, Place::Line),
    }
}

/// A thread on one of the spec's changed files, or else a comment in the conversation.
async fn post_apart(repo: &Repo, snapshot: &PullSnapshot, new: &NewQuestion) -> Result<()> {
    let own = snapshot
        .files
        .iter()
        .filter(|file| file.status != FileStatus::Removed && new.target.holds(&file.filename));
    let path = own
        .map(|file| &file.filename)
        .min_by_key(|path| **path != new.question.path)
        .unwrap_or(&new.question.path);
    match repo
        .file_thread(&snapshot.pull, path, &body(snapshot, new, Place::File))
        .await
    {
        Err(error) if error.is_status(422) => {
            repo.comment(snapshot.pull.number, &body(snapshot, new, Place::Conversation))
                .await?;
        }
        other => other?,
    }
    Ok(())
}

fn body(snapshot: &PullSnapshot, new: &NewQuestion, place: Place) -> String {
    let spec = snapshot.spec(&new.target);
    let marker = QuestionMarker {
        spec: new.target.path().to_owned(),
        round: new.round.into(),
        digest: spec.map(|spec| spec.interview.digest().to_owned()).unwrap_or_default(),
        by: new.by,
        question: (&new.question).into(),
    };
    let language = spec.map_or(snapshot.language, |spec| spec.package.language);
    let text = comments::question(language, &new.question, place, |it| {
        snapshot.line_url(&it.path, it.line)
    });
    Marker::Question(Box::new(marker)).before(&text)
}
