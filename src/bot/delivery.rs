//! Brings a plan to the pull request: as one commit, or as a patch where no commit is allowed.

use super::change::{Change, Effect};
use super::error::Result;
use super::notes;
use super::plan::Plan;
use super::snapshot::PullSnapshot;
use super::text::markdown::{link, plain};
use super::text::patch::Purpose;
use super::text::{commit_message, outcome, patch};
use crate::formats::trailers::{self, Cause};
use crate::github::{Comment, CommitOutcome, NewCommit, Repo};
use crate::ids::CommitId;
use crate::messages::message;
use crate::refine;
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
    pub fn comment(self) -> &'a Comment {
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

/// A command's commit may have been made just before a crash.
pub fn already_committed(snapshot: &PullSnapshot, trigger: Trigger<'_>) -> Option<String> {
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

pub async fn deliver(repo: &Repo, snapshot: &mut PullSnapshot, trigger: Trigger<'_>, plan: &Plan) -> Result<Effect> {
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

pub async fn post_patch(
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
