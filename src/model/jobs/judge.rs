//! The model's verdict on a reply, held against the built-in one.

use super::brief::{self, Brief};
use super::quote;
use crate::interview::question::Question;
use crate::interview::reply::{Kind, Verdict};
use crate::interview::thread::{Thread, answers};
use crate::model::backend::{Failure, Turn};
use crate::model::block::block;
use crate::model::session::{Job, Session};
use crate::spec::text::shorten;
use crate::spec::words::length;
use schemars::JsonSchema;
use serde::Deserialize;

const JOB: Job = Job {
    name: "verdict",
    prompt: include_str!("prompts/judge.md"),
};
/// How much of the spec a model with a small context is shown, in bytes.
const EXCERPT: usize = 3000;

pub struct Task<'a> {
    pub brief: Brief<'a>,
    /// The threads before this one.
    pub earlier: &'a [Thread],
    pub thread: &'a Thread,
    pub reply: &'a str,
}

#[derive(Deserialize, JsonSchema)]
struct Returned {
    kind: Reading,
    choice: String,
    hedged: bool,
    conflict: String,
    remark: String,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Reading {
    Choice,
    Answer,
    Vague,
    Unknown,
    CounterQuestion,
    OutOfScope,
    Aside,
    // A model cannot end the interview, so this is not offered.
    #[schemars(skip)]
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

/// `usual` is the built-in verdict.
pub async fn judge(session: &Session<'_>, task: &Task<'_>, usual: &Verdict) -> Result<Verdict, Failure> {
    let returned = match session.complete(&JOB, &[input(task, session.model.window)]).await {
        Err(Failure::TooLong) => session.complete(&JOB, &[input(task, EXCERPT)]).await?,
        other => other?,
    };
    Ok(reconcile(task, &returned, usual))
}

fn input(task: &Task<'_>, budget: usize) -> Turn {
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
        .map(|reply| block("earlier-reply", "", &reply.text))
        .collect();
    let blocks = [
        task.brief.opening(),
        extent.to_owned(),
        part.cloned().unwrap_or_default(),
        brief::history(task.earlier),
        block("question", "", &describe(question)),
        said,
        block("reply", "", task.reply),
    ];
    Turn::User(blocks.concat())
}

fn describe(question: &Question) -> String {
    let mut text = format!("{}\n{}\nAbout: “{}”\n", question.question, question.why, question.quote);
    for option in &question.options {
        text += &format!("{}. {} ({})\n", option.label, option.text, option.tradeoff);
    }
    text + &question
        .recommended
        .as_ref()
        .map(|label| format!("Recommended: {label}"))
        .unwrap_or_default()
}

/// A model cannot end the interview, and cannot pick an option for someone.
fn reconcile(task: &Task<'_>, returned: &Returned, usual: &Verdict) -> Verdict {
    let choice = task
        .thread
        .question
        .option(returned.choice.trim())
        .map(|option| option.label.clone());
    let decided = answers(task.earlier);
    let texts = task
        .brief
        .texts()
        .chain(decided.iter().map(|answer| answer.text.as_str()));
    let verdict = Verdict {
        hedged: returned.hedged,
        conflict: quote::is_evidence(&returned.conflict, texts).then(|| shorten(&returned.conflict, 240)),
        remark: shorten(&returned.remark, 600),
        ..Verdict::of(returned.kind.into())
    };
    let words = length(task.reply);
    match (verdict.kind, usual.kind) {
        (Kind::Choice | Kind::Answer, Kind::Choice) => Verdict {
            kind: Kind::Choice,
            choice: usual.choice.clone(),
            ..verdict
        },
        (Kind::Choice, Kind::Answer) if choice.is_none() || words > 8 => Verdict {
            kind: Kind::Answer,
            ..verdict
        },
        (Kind::Choice, Kind::Answer) => Verdict { choice, ..verdict },
        (Kind::Choice | Kind::Finish, _) => usual.clone(),
        (Kind::Answer | Kind::OutOfScope, Kind::Unknown | Kind::CounterQuestion | Kind::Aside) if words <= 12 => {
            usual.clone()
        }
        _ => verdict,
    }
}
