//! The model's questions about a spec. It reads the repository, drafts them, and then tries to refute each.

use super::brief;
use super::dialogue::Dialogue;
use super::harvest::{Asked, Harvest, Returned};
use super::material::{self, Task};
use crate::formats::learned::Learned;
use crate::model::backend::Failure;
use crate::model::block::block;
use crate::model::lookups::Lookup;
use crate::model::session::{Job, Session};
use crate::repository::Tree;

const MOST_QUESTIONS: usize = 10;
const FEWEST_QUESTIONS: usize = 3;
const DRAFTED: usize = 14;
const MOST_PARTS: usize = 12;
const SMALLEST_PART: usize = 2000;
/// Of a first round's calls, these are kept for refuting the draft.
const CALLS_TO_REFUTE: usize = 3;
const CALLS_OF_A_LATER_ROUND: usize = 3;

pub const GAPS: Job = Job {
    name: "questions",
    prompt: include_str!("prompts/ask.md"),
};
pub const DECISIONS: Job = Job {
    name: "questions",
    prompt: concat!(include_str!("prompts/ask.md"), include_str!("prompts/decide.md")),
};

/// Asks about the whole spec. What does not fit is split by section, into ever smaller parts.
pub async fn ask(session: &Session<'_>, task: &Task<'_>) -> Result<Asked, Failure> {
    let size: usize = task
        .brief
        .package
        .documents
        .iter()
        .map(|document| document.text.len())
        .sum();
    let (mut budget, mut most) = (session.model.window, MOST_QUESTIONS);
    loop {
        let parts = brief::parts(&task.brief.package.documents, budget * 3 / 4);
        let result = match (task.tree, parts.as_slice()) {
            (Some(tree), [whole]) if budget == session.model.window && most == MOST_QUESTIONS => {
                with_the_repository(session, task, tree, whole).await
            }
            _ => part_by_part(session, task, &parts, budget, most).await,
        };
        match result {
            Err(Failure::TooLong) if budget > SMALLEST_PART => budget = (budget / 2).min(size).max(SMALLEST_PART),
            Err(Failure::Truncated) if most > FEWEST_QUESTIONS => most = FEWEST_QUESTIONS,
            other => return other,
        }
    }
}

async fn with_the_repository(
    session: &Session<'_>,
    task: &Task<'_>,
    tree: &Tree,
    spec: &str,
) -> Result<Asked, Failure> {
    let opening = material::with_the_repository(task, tree, spec).await;
    // The first round never builds on an earlier run, so that running it again gives the same requests.
    let key = format!("learned:1:{}", task.place);
    let learned = if task.threads.is_empty() {
        None
    } else {
        session.cache.recall::<Learned>(&key).await
    };
    if let Some(learned) = learned {
        return later_round(session, task, opening, &learned).await;
    }
    let asked = first_round(session, task, opening).await?;
    session.cache.remember(&key, &asked.learned(task.brief.root)).await;
    Ok(asked)
}

async fn first_round(session: &Session<'_>, task: &Task<'_>, opening: String) -> Result<Asked, Failure> {
    let (mut dialogue, calls) = (Dialogue::new(session, task.job), session.model.calls_per_round);
    let order = format!(
        "{opening}Study the repository first. Then draft {DRAFTED} questions, the lesser ones too: they are weighed and cut later."
    );
    let drafted: Returned = dialogue
        .ask(
            order,
            task.tree,
            calls.saturating_sub(CALLS_TO_REFUTE).max(calls.min(2)),
        )
        .await?;
    let draft = Harvest::of(task, &drafted).await;

    let has_looked = dialogue.calls > 1;
    let calls_left = calls
        .saturating_sub(dialogue.calls)
        .min(CALLS_TO_REFUTE)
        .min(session.calls_left());
    if has_looked && calls_left > 0 && !drafted.questions.is_empty() {
        let order = format!(
            "{}{}",
            block("refused", "", &draft.refusals()),
            include_str!("prompts/refute.md")
        );
        match dialogue.ask::<Returned>(order, task.tree, calls_left).await {
            Ok(refuted) if refuted.is_a_result() => {
                let harvest = Harvest::of(task, &refuted).await;
                if harvest.is_usable() {
                    return harvest.finish();
                }
            }
            Ok(_) => {}
            Err(failure) => tracing::warn!(%failure, "the draft stands, since it could not be reviewed"),
        }
    }
    finish(&dialogue, draft).await
}

/// Starts from the first round's notes and the code that it cited, as that code is now.
async fn later_round(
    session: &Session<'_>,
    task: &Task<'_>,
    opening: String,
    learned: &Learned,
) -> Result<Asked, Failure> {
    let mut dialogue = Dialogue::new(session, task.job);
    let cited: Vec<Lookup> = learned
        .places
        .iter()
        .map(|(path, line)| Lookup::around(path, *line))
        .collect();
    let order = [
        opening,
        block("your-notes", "", &learned.notes),
        block("your-earlier-candidates", "", &learned.gaps.join("\n")),
        dialogue.look_up(task.tree, &cited).await,
        format!(
            "You have studied the repository before. Return up to {MOST_QUESTIONS} questions that are still open, best first."
        ),
    ];
    let calls = CALLS_OF_A_LATER_ROUND.min(session.model.calls_per_round);
    let returned = dialogue.ask(order.concat(), task.tree, calls).await?;
    finish(&dialogue, Harvest::of(task, &returned).await).await
}

async fn part_by_part(
    session: &Session<'_>,
    task: &Task<'_>,
    parts: &[String],
    budget: usize,
    most: usize,
) -> Result<Asked, Failure> {
    if parts.len() > MOST_PARTS {
        return Err(Failure::Other(format!(
            "the spec needs more than {MOST_PARTS} requests of this model's size"
        )));
    }
    let mut all = Asked::default();
    for (part, number) in parts.iter().zip(1..) {
        let mut order = material::without_look_ups(task, part, budget);
        if parts.len() > 1 {
            order += &format!("This is part {number} of {} of the spec. ", parts.len());
        }
        order += &format!("Return up to {most} questions, best first.");
        let mut dialogue = Dialogue::new(session, task.job);
        let returned = dialogue.ask(order, None, 1).await?;
        all.extend(finish(&dialogue, Harvest::of(task, &returned).await).await?);
    }
    if parts.len() > 1 {
        all.questions.sort_by_key(|question| question.priority);
    }
    Ok(all)
}

async fn finish(dialogue: &Dialogue<'_>, harvest: Harvest) -> Result<Asked, Failure> {
    if !harvest.is_usable() {
        dialogue.disown().await;
    }
    harvest.finish()
}
