//! Carries out each command once.

use super::change::{Change, Effect};
use super::command::{self, Command};
use super::commit;
use super::delivery::Trigger;
use super::error::{Result, if_allowed};
use super::notes;
use super::questions::{self, MOST_OPEN, room};
use super::snapshot::{Instruction, PullSnapshot};
use super::text::comments;
use super::text::markdown::{link, name, numbered};
use super::tools::Tools;
use crate::formats::ledger::Settled;
use crate::github::{Comment, Reaction, Repo, ReviewThread};
use crate::ids::CommentId;
use crate::interview::Wish;
use crate::interview::rounds::Depth;
use crate::messages::message;
use crate::spec::layout::{Target, is_change_id};
use crate::spec::text::head;

pub async fn run_commands(tools: &Tools<'_>, snapshot: &mut PullSnapshot) -> Result<Option<Change>> {
    let mut waiting: Vec<Instruction> = unacknowledged(snapshot).cloned().collect();
    snapshot
        .ledger
        .handled
        .retain(|id| waiting.iter().any(|one| one.comment.id == *id));
    waiting.retain(|one| !snapshot.ledger.handled.contains(&one.comment.id));

    for instruction in &waiting {
        let (outcome, change) = match run_command(tools, snapshot, instruction).await? {
            Effect::Unfinished(change) => return Ok(Some(change)),
            Effect::Silent => (None, None),
            Effect::Says(text) => (Some(text), None),
            Effect::Committed(text, change) => (Some(text), Some(change)),
        };
        snapshot.ledger.handled.insert(instruction.comment.id);
        if let Some(text) = outcome {
            snapshot.ledger.outcome = format!("{}: {text}", link_to(&instruction.comment));
        }
        if change.is_some() {
            return Ok(change);
        }
    }
    Ok(None)
}

/// The reaction outlasts the status comment, so an old command is never replayed.
pub async fn acknowledge_commands(repo: &Repo, snapshot: &PullSnapshot) -> Result<()> {
    for Instruction { comment, .. } in unacknowledged(snapshot) {
        // A command in a review's summary stays in the ledger instead.
        if snapshot.pull.reviews.iter().all(|review| review.node != comment.node) {
            if_allowed(repo.react(comment, Reaction::Rocket).await)?;
        }
    }
    Ok(())
}

fn unacknowledged(snapshot: &PullSnapshot) -> impl Iterator<Item = &Instruction> {
    snapshot
        .instructions
        .iter()
        .filter(|one| !one.comment.reactions.contains(&Reaction::Rocket))
}

fn link_to(comment: &Comment) -> String {
    link(
        head(comment.body.trim().lines().next().unwrap_or_default(), 60),
        &comment.url,
    )
}

async fn run_command(tools: &Tools<'_>, snapshot: &mut PullSnapshot, instruction: &Instruction) -> Result<Effect> {
    let (language, comment) = (snapshot.language, &instruction.comment);
    Ok(match &instruction.command {
        Command::Start(given) | Command::More(given) | Command::Decide(given)
            if snapshot.meant(given.as_deref()).is_empty() =>
        {
            match given {
                Some(given) => unknown_name(tools.repo, snapshot, comment.id, given).await?,
                None => Effect::Says(which_one(snapshot)),
            }
        }
        Command::Start(_) => ask(tools, snapshot, instruction, Depth::Weighty).await?,
        Command::More(_) => ask(tools, snapshot, instruction, Depth::All).await?,
        Command::Decide(given) if snapshot.meant(given.as_deref()).len() > 1 => Effect::Says(which_one(snapshot)),
        Command::Decide(_) => Effect::Says(message!(language, "decide-started")),
        Command::Done if !is_last_done(snapshot, comment.id) => Effect::Silent,
        Command::Done => commit::done(tools, snapshot, Trigger::Command(comment)).await?,
        Command::Preview => commit::preview(tools, snapshot, comment).await?,
        Command::Scaffold(id) => commit::scaffold(tools, snapshot, comment, id.as_deref().unwrap_or_default()).await?,
        Command::Skip | Command::Accept if is_in_a_thread(snapshot, comment.id) => Effect::Silent,
        Command::Skip | Command::Accept => Effect::Says(message!(language, "only-in-a-thread")),
        Command::Pause => Effect::Says(message!(language, "paused")),
        Command::Resume => Effect::Says(message!(language, "resumed")),
        Command::Help => help(tools.repo, snapshot, comment.id, &comments::help(language)).await?,
    })
}

fn is_last_done(snapshot: &PullSnapshot, id: CommentId) -> bool {
    snapshot
        .instructions
        .iter()
        .rfind(|one| one.command == Command::Done)
        .is_some_and(|last| last.comment.id == id)
}

fn is_in_a_thread(snapshot: &PullSnapshot, id: CommentId) -> bool {
    let is_ours = |thread: &&ReviewThread| thread.comments.first().is_some_and(|first| first.is_ours);
    let shown = snapshot.pull.threads.iter().filter(is_ours);
    snapshot
        .threads()
        .flat_map(|(_, post)| &post.replies)
        .chain(shown.flat_map(|thread| &thread.comments))
        .any(|reply| reply.id == id)
}

async fn ask(
    tools: &Tools<'_>,
    snapshot: &mut PullSnapshot,
    instruction: &Instruction,
    depth: Depth,
) -> Result<Effect> {
    let (language, by) = (snapshot.language, Some(instruction.comment.id));
    let count = snapshot.threads().filter(|(_, post)| post.by == by).count();
    if count > 0 {
        return Ok(Effect::Says(message!(language, "asked", count)));
    } else if room(snapshot) == 0 {
        return Ok(Effect::Says(message!(language, "too-many-open", count = MOST_OPEN)));
    }
    let targets = snapshot.started_by(instruction);
    let mut round = Vec::new();
    for target in &targets {
        snapshot
            .ledger
            .specs
            .entry(target.path().to_owned())
            .or_default()
            .settled = Settled::Reopened;
        if round.len() < room(snapshot) {
            round.extend(questions::next_round(tools, snapshot, target, Wish::Questions(depth), by).await?);
        }
    }
    round.truncate(room(snapshot));
    Ok(match questions::post(tools, snapshot, &round).await? {
        Some(change) => Effect::Unfinished(change),
        None => Effect::Says(why_no_round(snapshot, &targets, depth)),
    })
}

fn why_no_round(snapshot: &PullSnapshot, targets: &[Target], depth: Depth) -> String {
    let is_waiting = targets
        .iter()
        .filter_map(|it| snapshot.spec(it))
        .any(|it| it.interview.open().next().is_some());
    match depth {
        Depth::All => super::text::assurance::nothing_more(snapshot),
        Depth::Weighty if is_waiting => message!(snapshot.language, "already-open"),
        Depth::Weighty => message!(snapshot.language, "no-round-due"),
    }
}

fn known_specs(snapshot: &PullSnapshot) -> String {
    numbered(snapshot.specs.iter().map(|spec| name(spec.path())))
}

fn which_one(snapshot: &PullSnapshot) -> String {
    if !snapshot.specs.is_empty() {
        message!(snapshot.language, "which-one", known = known_specs(snapshot))
    } else if let Some(path) = snapshot.loose_change() {
        message!(snapshot.language, "finding-loose-change", path = name(path))
    } else {
        message!(snapshot.language, "no-spec")
    }
}

/// What follows `/refine` is no spec: it is a change that could be created, or a slip.
async fn unknown_name(repo: &Repo, snapshot: &PullSnapshot, id: CommentId, given: &str) -> Result<Effect> {
    let (language, shown, nearest) = (snapshot.language, name(given), command::nearest(given));
    if !nearest.is_slip && is_change_id(given) && given.contains('-') {
        return Ok(Effect::Says(message!(
            language,
            "no-such-change",
            shown,
            given,
            known = known_specs(snapshot)
        )));
    }
    let text = message!(language, "unknown-command", shown, nearest = nearest.word);
    help(repo, snapshot, id, &format!("{text}\n\n{}", comments::help(language))).await
}

async fn help(repo: &Repo, snapshot: &PullSnapshot, id: CommentId, text: &str) -> Result<Effect> {
    notes::say_once(repo, &snapshot.pull, &format!("help:{id}"), text).await?;
    Ok(Effect::Silent)
}
