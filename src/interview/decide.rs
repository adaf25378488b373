//! Settling design decisions one at a time, and the report at the end.

use super::answer::{Answer, Firmness};
use super::question::{Choice, Question};
use super::reply::Kind;
use super::thread::{Standing, Thread};
use super::topic::Topic;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::without_stop;

pub struct Report {
    /// Only those with items.
    pub sections: Vec<Section>,
}

pub struct Section {
    pub title: String,
    pub items: Vec<String>,
}

/// The open decisions by priority, and within one first those that others depend on.
pub fn open(mut candidates: Vec<Question>) -> Vec<Question> {
    candidates.retain(|question| question.decision);
    let is_foundation = |question: &Question| matches!(question.category, Topic::Architecture | Topic::Data);
    candidates.sort_by_key(|question| (question.priority, !is_foundation(question)));
    candidates
}

/// A decision that nobody can take yet. Those after it depend on it, so the session ends.
pub fn is_blocker(thread: &Thread) -> bool {
    matches!(thread.standing(), Standing::LeftOpen) && thread.of_kind(Kind::Unknown).next().is_some()
}

pub fn rejected(answer: &Answer) -> impl Iterator<Item = &Choice> {
    answer
        .question
        .options
        .iter()
        .filter(|option| answer.choice.as_ref().is_some_and(|label| *label != option.label))
}

/// What someone said, or else the reason for the recommendation that they accepted.
pub fn reason(answer: &Answer) -> Option<&str> {
    let is_recommended = answer.choice.is_some() && answer.choice == answer.question.recommended;
    let advice = is_recommended.then_some(answer.question.because.as_str());
    let reason = answer.reason.as_deref().or(advice)?;
    Some(without_stop(reason)).filter(|reason| !reason.is_empty())
}

/// What follows from a thread's answer: the model's remark, or else the chosen option's trade-off.
pub fn consequence(thread: &Thread) -> Option<&str> {
    let latest = thread.replies.iter().rfind(|reply| reply.verdict.decides())?;
    let chosen = thread.answer()?.choice.and_then(|label| thread.question.option(&label));
    let tradeoff = chosen.map_or("", |option| option.tradeoff.as_str());
    [latest.verdict.remark.as_str(), tradeoff]
        .into_iter()
        .find(|text| !text.is_empty())
}

/// `left` are the decisions that were not asked.
pub fn report(language: Language, threads: &[Thread], left: &[Question]) -> Report {
    let asked: Vec<&Thread> = threads.iter().filter(|thread| thread.question.decision).collect();
    let answers: Vec<Answer> = asked.iter().filter_map(|thread| thread.answer()).collect();
    let with = |firmness: Firmness| answers.iter().filter(move |answer| answer.firmness == firmness);

    let accepted = asked.iter().filter_map(|thread| accepted_line(language, thread));
    let rejected = answers
        .iter()
        .flat_map(rejected)
        .map(|option| format!("{} {}", option.text, option.tradeoff));
    let assumed = with(Firmness::Assumed).map(|answer| message!(language, "report-assumed", decision = line(answer)));
    let undecided = asked
        .iter()
        .filter(|it| !is_blocker(it) && !it.is_answered())
        .map(|it| &it.question)
        .chain(left);
    let risks = assumed.chain(undecided.map(|question| question.question.clone()));
    let blockers = asked
        .iter()
        .filter(|thread| is_blocker(thread))
        .filter_map(|thread| thread.answer());
    let blockers = blockers.map(|answer| format!("{} ({})", answer.question.question, answer.text));

    let mut sections = vec![
        Section {
            title: message!(language, "report-accepted"),
            items: accepted.collect(),
        },
        Section {
            title: message!(language, "report-rejected"),
            items: rejected.collect(),
        },
        Section {
            title: message!(language, "report-non-goals"),
            items: with(Firmness::Excluded).map(line).collect(),
        },
        Section {
            title: message!(language, "report-risks"),
            items: risks.collect(),
        },
        Section {
            title: message!(language, "report-blockers"),
            items: blockers.collect(),
        },
    ];
    sections.retain(|section| !section.items.is_empty());
    Report { sections }
}

fn line(answer: &Answer) -> String {
    format!("{}: {}", answer.question.label(), answer.text)
}

fn accepted_line(language: Language, thread: &Thread) -> Option<String> {
    let answer = thread.answer().filter(|answer| answer.firmness == Firmness::Decided)?;
    let decision = match reason(&answer) {
        Some(reason) => message!(language, "report-reason", decision = line(&answer), reason),
        None => line(&answer),
    };
    Some(match consequence(thread) {
        Some(follows) => message!(
            language,
            "report-consequence",
            decision = without_stop(&decision),
            follows
        ),
        None => decision,
    })
}
