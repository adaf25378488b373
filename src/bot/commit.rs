//! `done`, `preview` and `scaffold`: what each of them writes, and what the ledger keeps of it.

use super::change::{Change, Effect};
use super::delivery::{Trigger, already_committed, deliver, post_patch};
use super::error::Result;
use super::plan::{Plan, stored_record};
use super::snapshot::PullSnapshot;
use super::text::markdown::name;
use super::text::outcome;
use super::text::patch::Purpose;
use super::tools::Tools;
use super::watch::Watch;
use super::{edits, specs};
use crate::clock::today;
use crate::formats::ledger::Settled;
use crate::github::Comment;
use crate::ids::CommitId;
use crate::messages::message;
use crate::refine::scaffold;
use crate::repository::Loaded;
use crate::spec::language::Language;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::text::digest;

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
