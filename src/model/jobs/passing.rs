//! An answer that is given in passing, away from its question's thread, and the exact checks on it.

use super::statement;
use crate::interview::question::Question;
use crate::interview::reply::{Kind, Verdict};
use crate::model::block::block;
use crate::refine::proposed::first_invented;
use crate::spec::package::Package;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a model finds decided.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Claim {
    /// The id of the question.
    question: String,
    quote: String,
    choice: String,
    decision: String,
    hedged: bool,
}

pub struct Heard {
    pub question_id: String,
    pub verdict: Verdict,
}

/// The questions that a claim may name.
pub fn listing(open: &[&Question]) -> String {
    let entry = |question: &&Question| format!("[{}] {}\n\n", question.id, describe(question).trim_end());
    block("open", "", &open.iter().map(entry).collect::<String>())
}

pub fn describe(question: &Question) -> String {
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

/// The claims that `said` backs, at most one for each open question.
pub fn checked(claims: &[Claim], open: &[&Question], said: &str, package: &Package) -> Vec<Heard> {
    let heard = |question: &&Question| {
        let mut own = claims.iter().filter(|claim| claim.question.trim() == question.id);
        Some(Heard {
            question_id: question.id.clone(),
            verdict: own.find_map(|claim| verdict(claim, question, said, package))?,
        })
    };
    open.iter().filter_map(heard).collect()
}

fn verdict(claim: &Claim, question: &Question, said: &str, package: &Package) -> Option<Verdict> {
    if !statement::is_quoted(&claim.quote, said) {
        return None;
    }
    let decision = sourced(&claim.decision, &format!("{said}\n{}", describe(question)), package)?;
    let choice = question.option(claim.choice.trim()).map(|option| option.label.clone());
    let kind = if choice.is_some() { Kind::Choice } else { Kind::Answer };
    Some(Verdict {
        choice,
        hedged: claim.hedged,
        decision: Some(decision),
        ..Verdict::of(kind)
    })
}

/// `sentence` as one line, if its numbers, identifiers and names come from `said` or the spec.
pub fn sourced(sentence: &str, said: &str, package: &Package) -> Option<String> {
    let mut sources = vec![said];
    sources.extend(package.documents.iter().map(|it| it.text.as_str()));
    statement::line(sentence).filter(|line| first_invented(line, &sources.join("\n")).is_none())
}
