//! Settling design decisions one at a time, and the report at the end.

use super::answer::{Answer, Firmness};
use super::exchange::{Exchange, Standing};
use super::reply::Kind;
use crate::gaps::question::{Choice, Question};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::without_stop;

/// The open decisions: first those that others depend on, then by the cost of undoing them.
pub fn open(mut candidates: Vec<Question>) -> Vec<Question> {
    candidates.retain(|question| question.decision);
    let is_foundation = |question: &Question| matches!(question.category, Topic::Architecture | Topic::Data);
    let weight = |question: &Question| question.score + f32::from(is_foundation(question));
    candidates.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    candidates
}

/// A decision that nobody can take yet. Those after it depend on it, so the session ends.
pub fn is_blocker(exchange: &Exchange) -> bool {
    matches!(exchange.standing(), Standing::LeftOpen) && exchange.of_kind(Kind::Unknown).next().is_some()
}

pub fn rejected(answer: &Answer) -> impl Iterator<Item = &Choice> {
    answer
        .question
        .options
        .iter()
        .filter(|option| answer.choice.as_ref().is_some_and(|label| *label != option.label))
}

/// The reason for a decision, as far as an accepted option gives one.
pub fn reason(answer: &Answer) -> Option<&str> {
    let option = answer.question.option(answer.choice.as_ref()?)?;
    let reason = if answer.choice == answer.question.recommended {
        &answer.question.because
    } else {
        &option.tradeoff
    };
    Some(without_stop(reason)).filter(|reason| !reason.is_empty())
}

/// The closing report as titled lists.
pub fn report(language: Language, asked: &[&Exchange], left: &[Question]) -> Vec<(String, Vec<String>)> {
    let answers: Vec<Answer> = asked.iter().filter_map(|exchange| exchange.answer()).collect();
    let line = |answer: &Answer| format!("{}: {}", answer.question.label(), answer.text);
    let with = |firmness: Firmness| answers.iter().filter(move |answer| answer.firmness == firmness);
    let accepted = with(Firmness::Decided).map(|answer| match reason(answer) {
        Some(reason) => t!(language, "{} (reason: {reason})", "{}（理由：{reason}）", line(answer)),
        None => line(answer),
    });
    let undecided = asked
        .iter()
        .filter(|e| !is_blocker(e) && !matches!(e.standing(), Standing::Answered | Standing::Fixed));
    let risks = with(Firmness::Assumed).map(|answer| format!("Assumption: {}", line(answer)));
    let risks = risks.chain(
        undecided
            .map(|e| &e.question)
            .chain(left)
            .map(|question| question.question.clone()),
    );
    let blockers = asked
        .iter()
        .filter(|exchange| is_blocker(exchange))
        .filter_map(|exchange| exchange.answer());
    vec![
        (t!(language, "Accepted", "已确定"), accepted.collect()),
        (
            t!(language, "Rejected options", "未采纳的方案"),
            answers
                .iter()
                .flat_map(rejected)
                .map(|o| format!("{} {}", o.text, o.tradeoff))
                .collect(),
        ),
        (
            t!(language, "Non-goals", "非目标"),
            with(Firmness::Excluded).map(line).collect(),
        ),
        (t!(language, "Open risks", "未决风险"), risks.collect()),
        (
            t!(language, "Blockers", "阻塞项"),
            blockers
                .map(|a| format!("{} ({})", a.question.question, a.text))
                .collect(),
        ),
    ]
}
