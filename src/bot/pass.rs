//! One pass over a pull request, and the order of its steps.

use super::change::Change;
use super::commands::{acknowledge_commands, run_commands};
use super::commit::commit_if_all_answered;
use super::decisions::put_next_decision;
use super::early;
use super::error::{Error, Result};
use super::overhear::overhear;
use super::publish::{post_check, post_status};
use super::questions::ask_due_rounds;
use super::snapshot::PullSnapshot;
use super::threads::{Postponed, sync_threads};
use super::tools::Tools;
use super::usage;
use super::watch::Watch;
use crate::github;
use crate::ids::CommentId;
use crate::interview::reply::Kind;
use std::collections::HashSet;

/// Returns what calls for another pass, if anything does.
pub async fn run(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    let mut postponed = Postponed::default();
    let stepped = take_steps(tools, snapshot, &mut postponed).await;
    if let Some(session) = &tools.model {
        let number = snapshot.pull.number;
        usage::count(session, tools.store, tools.repo, number, &mut snapshot.ledger).await;
    }
    let change = match stepped {
        Err(Error::Overtaken) => Some(Change::Overtaken),
        Err(paced @ Error::GitHub(github::Error::Paced { .. })) => {
            if early::is_due(tools, &snapshot.pull, snapshot.config.require_answers) {
                Box::pin(early::post(tools, snapshot)).await?;
            }
            return Err(paced);
        }
        other => other?,
    };
    if change.is_some() {
        return Ok(change);
    }
    // A comment that has to wait, or is refused, does not hold up the check.
    let told = tell(tools, snapshot).await;
    post_check(tools, snapshot).await?;
    told.and(postponed.into_result()).map(|()| None)
}

/// The interviews are saved only after a step that people did not overtake.
async fn take_steps(
    tools: &Tools<'_>,
    snapshot: &mut PullSnapshot,
    postponed: &mut Postponed,
) -> Result<Option<Change>> {
    let watch = Watch::on(snapshot);
    watch.during(tools, Box::pin(judge_replies(tools, snapshot))).await?;
    if watch.during(tools, Box::pin(overhear(tools, snapshot))).await?? {
        save_interviews(snapshot);
        return Ok(Some(Change::Overheard));
    }
    drop_false_closings(snapshot);
    sync_threads(tools.repo, snapshot, postponed).await?;
    save_interviews(snapshot);
    let change = move_on(tools, snapshot).await?;
    save_interviews(snapshot);
    Ok(change)
}

async fn judge_replies(tools: &Tools<'_>, snapshot: &mut PullSnapshot) {
    for spec in &mut snapshot.specs {
        tools
            .interviewer(&snapshot.config, &spec.package)
            .keeping(&spec.analyses)
            .listen(&mut spec.interview)
            .await;
    }
}

/// A closing phrase in a question's thread counts as `done` only if its verdict says so too.
fn drop_false_closings(snapshot: &mut PullSnapshot) {
    let replies: HashSet<CommentId> = snapshot
        .threads()
        .flat_map(|(thread, _)| &thread.replies)
        .filter(|reply| reply.verdict.kind != Kind::Finish)
        .filter_map(|reply| Some(reply.credit.as_ref()?.id))
        .collect();
    snapshot.instructions.retain(|one| !replies.contains(&one.comment.id));
}

/// Takes the first step that changes the pull request.
async fn move_on(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    if let Some(change) = put_next_decision(tools, snapshot).await? {
        return Ok(Some(change));
    }
    if let Some(change) = run_commands(tools, snapshot).await? {
        return Ok(Some(change));
    }
    if let Some(change) = ask_due_rounds(tools, snapshot).await? {
        return Ok(Some(change));
    }
    commit_if_all_answered(tools, snapshot).await
}

fn save_interviews(snapshot: &mut PullSnapshot) {
    for spec in &snapshot.specs {
        spec.save(&mut snapshot.ledger);
    }
}

async fn tell(tools: &Tools<'_>, snapshot: &PullSnapshot) -> Result<()> {
    post_status(tools.repo, snapshot).await?;
    acknowledge_commands(tools.repo, snapshot).await
}
