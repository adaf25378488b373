//! The model's verdict on a reply, held against the built-in one.

use super::brief::{self, Brief, block};
use super::schema::{flag, object, one_of, text};
use super::{Failure, Session, quote};
use crate::interview::exchange::{Exchange, answers};
use crate::interview::reply::{Kind, Verdict};
use crate::spec::text::shorten;
use crate::spec::words::length;
use serde::Deserialize;

#[derive(Deserialize)]
struct Returned {
    kind: Kind,
    choice: String,
    hedged: bool,
    conflict: String,
    remark: String,
}

/// Judges `reply`, which follows the replies in `exchange`. `usual` is the built-in verdict.
pub async fn judge(
    session: &Session<'_>,
    brief: Brief<'_>,
    earlier: &[Exchange],
    exchange: &Exchange,
    reply: &str,
    usual: &Verdict,
) -> Result<Verdict, Failure> {
    let question = &exchange.question;
    let options: String = question
        .options
        .iter()
        .map(|option| format!("{}. {} ({})\n", option.label, option.text, option.tradeoff))
        .collect();
    let recommended = question
        .recommended
        .as_ref()
        .map(|label| format!("Recommended: {label}"))
        .unwrap_or_default();
    let asked = format!(
        "{}\n{}\nAbout: “{}”\n{options}{recommended}",
        question.question, question.why, question.quote
    );
    let thread: String = exchange
        .replies
        .iter()
        .map(|reply| block("earlier-reply", "", &reply.text))
        .collect();
    let tail = [
        brief::history(earlier),
        block("question", "", &asked),
        thread,
        block("reply", "", reply),
    ]
    .concat();
    let kinds = [
        "choice",
        "answer",
        "vague",
        "unknown",
        "counter-question",
        "out-of-scope",
        "aside",
    ];
    let schema = object([
        ("kind", one_of(kinds)),
        ("choice", text()),
        ("hedged", flag()),
        ("conflict", text()),
        ("remark", text()),
    ]);
    let mut result = Err(Failure::TooLong);
    for budget in [session.model.window, 3000] {
        let parts = brief::parts(&brief.package.documents, budget);
        let part = parts
            .iter()
            .find(|part| part.contains(&question.quote))
            .or(parts.first())
            .cloned()
            .unwrap_or_default();
        let extent = if parts.len() > 1 {
            "Only the part of the spec around the question is shown.\n\n"
        } else {
            ""
        };
        let input = format!("{}{extent}{part}{tail}", brief.opening());
        result = session
            .complete::<Returned>("verdict", include_str!("prompts/judge.md"), &schema, &input)
            .await;
        if !matches!(result, Err(Failure::TooLong)) {
            break;
        }
    }
    let returned = result?;
    let choice = question
        .option(returned.choice.trim())
        .map(|option| option.label.clone());
    let decided = answers(earlier);
    let texts = brief.texts().chain(decided.iter().map(|answer| answer.text.as_str()));
    let conflict = quote::is_evidence(&returned.conflict, texts).then(|| shorten(&returned.conflict, 240));
    let verdict = Verdict {
        kind: returned.kind,
        choice: None,
        hedged: returned.hedged,
        conflict,
        remark: shorten(&returned.remark, 600),
    };
    Ok(match (returned.kind, usual.kind) {
        // A model cannot end the interview, and cannot pick an option for someone.
        (Kind::Finish, _) => usual.clone(),
        (Kind::Choice | Kind::Answer, Kind::Choice) => Verdict {
            kind: Kind::Choice,
            choice: usual.choice.clone(),
            ..verdict
        },
        (Kind::Choice, Kind::Answer) if choice.is_none() || length(reply) > 8 => Verdict {
            kind: Kind::Answer,
            ..verdict
        },
        (Kind::Choice, Kind::Answer) => Verdict { choice, ..verdict },
        (Kind::Choice, _) => usual.clone(),
        (Kind::Answer | Kind::OutOfScope, Kind::Unknown | Kind::CounterQuestion | Kind::Aside)
            if length(reply) <= 12 =>
        {
            usual.clone()
        }
        _ => verdict,
    })
}
