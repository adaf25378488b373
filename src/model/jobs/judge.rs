//! The model's verdict on a reply, with what can be checked of it.

use super::brief::{self, Brief};
use super::dialogue::{self, Dialogue};
use super::evidence::{self, Citation, Sources};
use super::passing::{self, Claim, Heard, describe};
use super::{quote, statement};
use crate::interview::question::Question;
use crate::interview::reply::{Kind, Verdict};
use crate::interview::thread::{Reply, Thread, answers};
use crate::interview::why;
use crate::model::backend::Failure;
use crate::model::block::block;
use crate::model::lookups::Lookup;
use crate::model::session::{Job, Session};
use crate::refine::proposed::first_invented;
use crate::repository::{Repository, Tree};
use crate::spec::text::shorten;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const JOB: Job = Job {
    name: "verdict",
    prompt: include_str!("prompts/judge.md"),
};
/// How much of the spec a model with a small context is shown, in bytes.
const EXCERPT: usize = 3000;
const MOST_CALLS: usize = 4;
const ASKED_WHY: &str = "You have asked why they chose this option. A reply that only says why, or declines to, is an \
    aside. Copy the words that say why into `reason`.\n\n";

pub struct Task<'a> {
    pub brief: Brief<'a>,
    /// The threads before this one.
    pub earlier: &'a [Thread],
    pub thread: &'a Thread,
    pub reply: &'a str,
    /// The other questions that the reply may answer too.
    pub open: Vec<&'a Question>,
    /// Where the answer to a counter-question may be looked up.
    pub repository: Option<&'a dyn Repository>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Returned {
    kind: Reading,
    choice: String,
    hedged: bool,
    conflict: String,
    remark: String,
    #[serde(default)]
    quote: String,
    #[serde(default)]
    decision: String,
    #[serde(default)]
    reason: String,
    #[serde(default)]
    agrees: bool,
    #[serde(default)]
    objects: bool,
    #[serde(default)]
    lookups: Vec<Lookup>,
    #[serde(default)]
    evidence: Vec<Citation>,
    #[serde(default)]
    also: Vec<Claim>,
}

pub struct Judged {
    pub verdict: Verdict,
    /// The reply's answers to other questions.
    pub also: Vec<Heard>,
}

impl dialogue::Reply for Returned {
    fn lookups(&self) -> &[Lookup] {
        if matches!(self.kind, Reading::CounterQuestion) {
            &self.lookups
        } else {
            &[]
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Reading {
    Choice,
    Answer,
    Vague,
    Unknown,
    CounterQuestion,
    OutOfScope,
    Aside,
    Finish,
}

impl From<Reading> for Kind {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Choice => Self::Choice,
            Reading::Answer => Self::Answer,
            Reading::Vague => Self::Vague,
            Reading::Unknown => Self::Unknown,
            Reading::CounterQuestion => Self::CounterQuestion,
            Reading::OutOfScope => Self::OutOfScope,
            Reading::Aside => Self::Aside,
            Reading::Finish => Self::Finish,
        }
    }
}

/// `usual` is the built-in verdict. It counts only where the model's fails a check.
pub async fn judge(session: &Session<'_>, task: &Task<'_>, usual: &Verdict) -> Result<Judged, Failure> {
    let returned = match read(session, task, session.model.window).await {
        Err(Failure::TooLong) => read(session, task, EXCERPT).await?,
        other => other?,
    };
    Ok(Judged {
        verdict: checked(task, &returned, usual),
        also: passing::checked(&returned.also, &task.open, task.reply, task.brief.package),
    })
}

async fn read(session: &Session<'_>, task: &Task<'_>, budget: usize) -> Result<Returned, Failure> {
    let mut dialogue = Dialogue::new(session, &JOB);
    let mut returned: Returned = dialogue.say(input(task, budget)).await?;
    let mut tree = None;
    if !dialogue::Reply::lookups(&returned).is_empty() {
        tree = open_tree(task).await;
        returned = dialogue.go_on(returned, tree, MOST_CALLS).await?;
    }
    returned.remark = with_its_sources(task, tree, &returned).await.unwrap_or_default();
    Ok(returned)
}

async fn open_tree<'a>(task: &Task<'a>) -> Option<&'a Tree> {
    let tree = task.repository?.tree().await;
    tree.inspect_err(|error| tracing::warn!(%error, "the repository could not be looked into"))
        .ok()?
}

/// The remark and the places that it rests on. None if one of them is invented.
async fn with_its_sources(task: &Task<'_>, tree: Option<&Tree>, returned: &Returned) -> Option<String> {
    let sources = Sources {
        documents: task.brief.documents().collect(),
        tree,
        root: task.brief.root,
    };
    let mut remark = shorten(&returned.remark, 600);
    for citation in evidence::usable(&returned.evidence) {
        let found = sources.check(citation).await?;
        remark += &format!(" (`{}:{}`)", found.path, found.line);
    }
    Some(remark)
}

fn input(task: &Task<'_>, budget: usize) -> String {
    let question = &task.thread.question;
    let parts = brief::parts(&task.brief.package.documents, budget);
    let part = parts
        .iter()
        .find(|part| part.contains(&question.quote))
        .or(parts.first());
    let extent = if parts.len() > 1 {
        "Only the part of the spec around the question is shown.\n\n"
    } else {
        ""
    };
    let said: String = task
        .thread
        .replies
        .iter()
        .map(|reply| earlier_reply(task.thread, reply))
        .collect();
    let blocks = [
        task.brief.opening(),
        extent.to_owned(),
        task.repository
            .map_or("No look-ups are possible.\n\n", |_| "")
            .to_owned(),
        part.cloned().unwrap_or_default(),
        brief::history(task.earlier),
        passing::listing(&task.open),
        block("question", "", &describe(question)),
        said,
        if why::is_next(task.thread) { ASKED_WHY } else { "" }.to_owned(),
        block("reply", "", task.reply),
    ];
    blocks.concat()
}

fn earlier_reply(thread: &Thread, reply: &Reply) -> String {
    let is_own = reply.author() == thread.speaker();
    block(if is_own { "earlier-reply" } else { "colleague" }, "", &reply.text)
}

/// A choice needs an option that exists, and words of the reply that make it.
fn checked(task: &Task<'_>, returned: &Returned, usual: &Verdict) -> Verdict {
    let read = as_read(task, returned);
    let option = task.thread.question.option(returned.choice.trim());
    let label = option.map(|option| option.label.clone());
    let is_backed = statement::is_quoted(&returned.quote, task.reply) || label == usual.choice;
    let (kind, choice) = match read.kind {
        Kind::Choice if label.is_some() && is_backed => (Kind::Choice, label),
        Kind::Choice if read.decision.is_some() => (Kind::Answer, None),
        Kind::Choice => return usual.clone(),
        // The reply's own words will stand, and a letter among them means nothing in a spec.
        Kind::Answer if read.decision.is_none() && usual.choice.is_some() => (Kind::Choice, usual.choice.clone()),
        other => (other, None),
    };
    Verdict { kind, choice, ..read }
}

/// All of the verdict but its choice.
fn as_read(task: &Task<'_>, returned: &Returned) -> Verdict {
    let decided = answers(task.earlier);
    let texts = task
        .brief
        .texts()
        .chain(decided.iter().map(|answer| answer.text.as_str()));
    let plain = Verdict::of(returned.kind.into());
    let is_written = plain.decides() || matches!(plain.kind, Kind::Vague | Kind::Unknown);
    let decision = decision(task, returned).filter(|_| is_written);
    let has_reason = (plain.decides() && decision.is_some() || why::is_next(task.thread))
        && statement::is_quoted(&returned.reason, task.reply);
    let has_company = !task.thread.replies.is_empty();
    Verdict {
        hedged: returned.hedged,
        conflict: quote::is_evidence(&returned.conflict, texts).then(|| shorten(&returned.conflict, 240)),
        remark: returned.remark.clone(),
        decision,
        reason: statement::line(&returned.reason).filter(|_| has_reason),
        agrees: has_company && returned.agrees,
        objects: has_company.then_some(returned.objects),
        ..plain
    }
}

/// The model's sentence, if the reply backs it. A block of code has no place in a sentence, so it stays as typed.
fn decision(task: &Task<'_>, returned: &Returned) -> Option<String> {
    let sentence = statement::line(&returned.decision)?;
    let is_backed = statement::is_quoted(&returned.quote, task.reply) && !task.reply.contains("```");
    (is_backed && first_invented(&sentence, &sources(task)).is_none()).then_some(sentence)
}

/// The thread's replies, its question, earlier answers and the spec.
fn sources(task: &Task<'_>) -> String {
    let question = describe(&task.thread.question);
    let decided = answers(task.earlier);
    let mut all = vec![task.reply, question.as_str()];
    all.extend(decided.iter().map(|answer| answer.text.as_str()));
    all.extend(task.thread.replies.iter().map(|reply| reply.text.as_str()));
    all.extend(task.brief.package.documents.iter().map(|it| it.text.as_str()));
    all.join("\n")
}
