//! `done`, `preview` and `scaffold`: from answers to one commit, or to a patch where no commit is allowed.

use super::change::{Change, Effect};
use super::error::Result;
use super::plan::{Plan, stored_record};
use super::snapshot::PullSnapshot;
use super::text::markdown::{link, name, plain};
use super::text::patch::Purpose;
use super::text::{commit_message, outcome, patch};
use super::tools::Tools;
use super::watch::Watch;
use super::{edits, notes, specs};
use crate::clock::today;
use crate::formats::ledger::Settled;
use crate::formats::trailers::{self, Cause};
use crate::github::{Comment, CommitOutcome, NewCommit, Repo};
use crate::ids::CommitId;
use crate::messages::message;
use crate::refine::{self, scaffold};
use crate::repository::Loaded;
use crate::spec::language::Language;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::text::digest;

/// What asks for a commit.
#[derive(Clone, Copy)]
pub enum Trigger<'a> {
    Command(&'a Comment),
    /// With `commit_when_answered`, the last reply.
    AllAnswered {
        by: &'a Comment,
    },
}

impl<'a> Trigger<'a> {
    fn comment(self) -> &'a Comment {
        match self {
            Self::Command(comment) | Self::AllAnswered { by: comment } => comment,
        }
    }

    fn cause(self) -> Cause {
        match self {
            Self::Command(comment) => Cause::Command(comment.id),
            Self::AllAnswered { .. } => Cause::AllAnswered,
        }
    }
}

/// Commits the answers that were given up to the trigger.
pub async fn done(tools: &Tools<'_>, snapshot: &mut PullSnapshot, trigger: Trigger<'_>) -> Result<Effect> {
    if let Some(text) = already_committed(snapshot, trigger) {
        return Ok(Effect::Says(text));
    }
    let plan = make_plan(tools, snapshot, trigger.comment()).await?;
    let effect = if plan.files.is_empty() {
        let opening = match plan.held {
            0 => message!(snapshot.language, "nothing-to-commit"),
            _ => message!(snapshot.language, "nothing-written"),
        };
        Effect::Says(opening + &outcome::details(snapshot.language, &plan))
    } else {
        deliver(tools.repo, snapshot, trigger, &plan).await?
    };
    if plan.files.is_empty() || matches!(effect, Effect::Committed(..)) {
        record_as_written(snapshot, &plan);
    }
    match &effect {
        Effect::Unfinished(_) => {}
        Effect::Committed(_, Change::Commit { commit, .. }) => settle(snapshot, commit.clone()),
        _ => settle(snapshot, snapshot.pull.head.clone()),
    }
    Ok(effect)
}

async fn make_plan(tools: &Tools<'_>, snapshot: &PullSnapshot, until: &Comment) -> Result<Plan> {
    let (watch, work) = (Watch::on(snapshot), Plan::make(tools, snapshot, until.at));
    watch.during(tools, Box::pin(work)).await
}

fn record_as_written(snapshot: &mut PullSnapshot, plan: &Plan) {
    edits::record(&mut snapshot.ledger, plan);
    snapshot.ledger.written.extend(
        plan.revisions
            .iter()
            .map(|(post, revision)| (*post, stored_record(revision))),
    );
    for spec in &mut snapshot.specs {
        spec.reload_written(&snapshot.ledger);
    }
}

fn settle(snapshot: &mut PullSnapshot, commit: CommitId) {
    for spec in snapshot.specs.iter().filter(|spec| !spec.interview.threads.is_empty()) {
        snapshot.ledger.specs.entry(spec.path().to_owned()).or_default().settled = Settled::At(commit.clone());
    }
}

/// With `commit_when_answered`, the last answer counts as `done`.
pub async fn commit_if_all_answered(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    if !snapshot.config.commit_when_answered || snapshot.is_paused() || !snapshot.is_all_settled() {
        return Ok(None);
    }
    let answers = Some(digest(
        snapshot
            .threads()
            .filter_map(|(thread, _)| Some(thread.answer()?.fingerprint())),
    ));
    let is_new = snapshot.ledger.automatic != answers && snapshot.unwritten() > 0;
    let Some(last) = last_reply(snapshot).filter(|_| is_new).cloned() else {
        return Ok(None);
    };
    let (outcome, change) = match done(tools, snapshot, Trigger::AllAnswered { by: &last }).await? {
        Effect::Unfinished(change) => return Ok(Some(change)),
        Effect::Silent => return Ok(None),
        Effect::Says(text) => (text, None),
        Effect::Committed(text, change) => (text, Some(change)),
    };
    snapshot.ledger.outcome = outcome;
    snapshot.ledger.automatic = answers;
    Ok(change)
}

fn last_reply(snapshot: &PullSnapshot) -> Option<&Comment> {
    let replies = snapshot.threads().flat_map(|(_, post)| &post.replies);
    replies
        .filter(|reply| snapshot.access.may_speak(&reply.author))
        .max_by_key(|reply| (reply.at, reply.id))
}

pub async fn preview(tools: &Tools<'_>, snapshot: &PullSnapshot, command: &Comment) -> Result<Effect> {
    let (language, plan) = (snapshot.language, make_plan(tools, snapshot, command).await?);
    if plan.files.is_empty() {
        let opening = match plan.held {
            0 => message!(language, "nothing-to-preview"),
            _ => message!(language, "nothing-written"),
        };
        return Ok(Effect::Says(opening + &outcome::details(language, &plan)));
    }
    let opening = message!(language, "preview-opening") + &outcome::details(language, &plan);
    post_patch(
        tools.repo,
        snapshot,
        &format!("preview:{}", command.id),
        &opening,
        &plan,
        Purpose::Preview,
    )
    .await
}

pub async fn scaffold(tools: &Tools<'_>, snapshot: &mut PullSnapshot, command: &Comment, id: &str) -> Result<Effect> {
    let (language, trigger) = (snapshot.language, Trigger::Command(command));
    let root = snapshot
        .specs
        .iter()
        .find_map(|spec| spec.package.target.as_change())
        .map_or("", |(root, _)| root);
    let target = Target::change(root, id);
    if let Some(text) = already_committed(snapshot, trigger) {
        return Ok(Effect::Says(text));
    } else if !is_change_id(id) {
        return Ok(Effect::Says(message!(language, "scaffold-needs-an-id")));
    } else if !matches!(
        specs::package(tools.repo, &snapshot.pull.head, &target).await?,
        Loaded::Absent
    ) {
        return Ok(Effect::Says(message!(
            language,
            "scaffold-exists",
            path = name(target.path())
        )));
    }
    let subject = message!(Language::EN, "commit-subject-of-scaffold", id);
    let plan = Plan {
        subject,
        files: scaffold::files(&target, &today()),
        ..Plan::default()
    };
    deliver(tools.repo, snapshot, trigger, &plan).await
}

/// A command's commit may have been made just before a crash.
fn already_committed(snapshot: &PullSnapshot, trigger: Trigger<'_>) -> Option<String> {
    let Trigger::Command(_) = trigger else { return None };
    let commit = snapshot
        .pull
        .commits
        .iter()
        .find(|it| trailers::cause(&it.message) == Some(trigger.cause()))?;
    Some(committed(snapshot, &commit.id))
}

fn committed(snapshot: &PullSnapshot, commit: &CommitId) -> String {
    let link = link(commit.short(), &format!("{}/commits/{commit}", snapshot.pull.url));
    message!(snapshot.language, "committed", link)
}

async fn deliver(repo: &Repo, snapshot: &mut PullSnapshot, trigger: Trigger<'_>, plan: &Plan) -> Result<Effect> {
    let refusal = match obstacle(repo, snapshot, trigger.comment()).await? {
        Some(obstacle) => obstacle,
        None => match repo.commit(&snapshot.pull, new_commit(snapshot, trigger, plan)).await? {
            CommitOutcome::HeadMoved => return Ok(Effect::Unfinished(Change::HeadMoved)),
            CommitOutcome::Refused(reason) => message!(snapshot.language, "github-refused", reason = plain(&reason)),
            CommitOutcome::Committed(commit) => {
                let text = committed(snapshot, &commit) + &outcome::details(snapshot.language, plan);
                snapshot.ledger.commit = Some(commit.clone());
                return Ok(Effect::Committed(
                    text,
                    Change::Commit {
                        parent: snapshot.pull.head.clone(),
                        commit,
                    },
                ));
            }
        },
    };
    let opening = message!(snapshot.language, "patch-opening", refusal) + &outcome::details(snapshot.language, plan);
    post_patch(
        repo,
        snapshot,
        &format!("patch:{}", digest(plan.files.values())),
        &opening,
        plan,
        Purpose::Apply,
    )
    .await
}

/// Why no commit may be made. The App never lends its rights to someone who could not push.
async fn obstacle(repo: &Repo, snapshot: &PullSnapshot, comment: &Comment) -> Result<Option<String>> {
    let (pull, language) = (&snapshot.pull, snapshot.language);
    let Some(repository) = &pull.head_repository else {
        return Ok(Some(message!(language, "fork-gone")));
    };
    if pull.is_fork && !pull.maintainer_can_modify {
        return Ok(Some(message!(language, "fork-closed")));
    }
    let owner = repository.split('/').next().unwrap_or_default();
    let is_own_fork = pull.is_fork && owner.eq_ignore_ascii_case(&comment.author.login);
    let may_push = is_own_fork
        || snapshot
            .access
            .can_push(repo, &comment.author, Some(comment.id))
            .await?;
    Ok((!may_push).then(|| message!(language, "needs-write-access")))
}

fn new_commit(snapshot: &PullSnapshot, trigger: Trigger<'_>, plan: &Plan) -> NewCommit {
    let message = commit_message::text(snapshot, trigger.cause(), plan);
    NewCommit {
        message,
        files: plan.files.clone(),
        author: notes::bot(&snapshot.pull),
    }
}

async fn post_patch(
    repo: &Repo,
    snapshot: &PullSnapshot,
    key: &str,
    opening: &str,
    plan: &Plan,
    purpose: Purpose,
) -> Result<Effect> {
    let (language, diff) = (snapshot.language, refine::patch::unified(&plan.before, &plan.files)?);
    let mut urls = Vec::new();
    for (index, part) in patch::comments(language, opening, &diff, purpose)
        .iter()
        .flatten()
        .enumerate()
    {
        urls.push(notes::say_once(repo, &snapshot.pull, &format!("{key}:{index}"), part).await?);
    }
    Ok(Effect::Says(match (urls.first(), purpose) {
        (None, _) => message!(language, "patch-too-large"),
        (Some(url), Purpose::Apply) => message!(language, "see-the-patch", url),
        (Some(url), Purpose::Preview) => message!(language, "see-the-preview", url),
    }))
}
