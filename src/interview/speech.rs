//! What the interviewer says back to a reply, on GitHub and in the terminal alike.

use super::decide;
use super::question::{Need, Question};
use super::reply::Kind;
use super::thread::{Reply, Round, Standing, Thread};
use super::why;
use crate::messages::message;
use crate::spec::language::Language;
use crate::spec::text::{shorten, without_stop};

const MOST_EXPLANATIONS: usize = 2;

/// Something to say once. `key` tells it apart from what was said before.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub key: String,
    pub text: String,
}

/// What the thread calls for now.
pub fn remark(language: Language, thread: &Thread) -> Option<Remark> {
    let latest = thread.replies.iter().rfind(|reply| reply.verdict.kind != Kind::Aside)?;
    let quote = |reply: &Reply| shorten(&thread.words(reply), 240);
    match thread.standing() {
        Standing::Disputed(earlier, later) => {
            let (first, second) = (earlier.author(), later.author());
            let text = message!(
                language,
                "dispute",
                first,
                second,
                one = quote(earlier),
                other = quote(later)
            );
            Some(Remark {
                key: format!("dispute-{first}-{second}"),
                text,
            })
        }
        Standing::Contradicts(reply, passage) => {
            let stated = reply
                .verdict
                .decision
                .as_deref()
                .map(|it| shorten(without_stop(it), 240));
            let said = stated.unwrap_or_else(|| quote(reply));
            let text = message!(language, "contradiction", said, passage);
            Some(Remark {
                key: "contradiction".into(),
                text,
            })
        }
        Standing::Unanswered | Standing::Vague(_) if latest.verdict.kind == Kind::CounterQuestion => {
            explanation(language, thread, latest)
        }
        Standing::Vague(reply) => Some(follow_up(language, &thread.question, reply)),
        Standing::Answered if why::is_awaited(thread) => Some(Remark {
            key: "why".into(),
            text: message!(language, "why-against-advice"),
        }),
        Standing::Answered if thread.round == Round::Decision => consequence(language, thread),
        _ => None,
    }
}

/// The model's remark on a reply, if it made one.
fn own_remark(reply: &Reply) -> Option<String> {
    Some(reply.verdict.remark.clone()).filter(|remark| !remark.is_empty())
}

fn follow_up(language: Language, question: &Question, reply: &Reply) -> Remark {
    let mut need = match question.needs {
        Need::Number => message!(language, "need-number"),
        Need::Who => message!(language, "need-who"),
        Need::List => message!(language, "need-list"),
        Need::Outcome => message!(language, "need-outcome"),
    };
    if !question.options.is_empty() {
        need = message!(language, "need-or-letter", need);
    }
    let said = shorten(without_stop(&reply.text), 100);
    Remark {
        key: "follow-up".into(),
        text: own_remark(reply).unwrap_or_else(|| message!(language, "vague", said, need)),
    }
}

/// The rules have one explanation to give, and a model two.
fn explanation(language: Language, thread: &Thread, latest: &Reply) -> Option<Remark> {
    let asked_back = thread.of_kind(Kind::CounterQuestion).count();
    let text = match own_remark(latest) {
        Some(remark) if asked_back <= MOST_EXPLANATIONS => remark,
        None if asked_back == 1 => restated(language, &thread.question),
        _ => return None,
    };
    Some(Remark {
        key: format!("explanation-{asked_back}"),
        text,
    })
}

fn restated(language: Language, question: &Question) -> String {
    let mut text = message!(
        language,
        "explain",
        quote = without_stop(&question.quote),
        why = question.why
    );
    for option in &question.options {
        let (label, what, cost) = (&option.label, without_stop(&option.text), &option.tradeoff);
        text = message!(language, "explain-option", text, label, what, cost);
    }
    if let Some(label) = &question.recommended {
        text = message!(
            language,
            "explain-advice",
            text,
            label,
            reason = without_stop(&question.because)
        );
    }
    message!(language, "explain-end", text)
}

fn consequence(language: Language, thread: &Thread) -> Option<Remark> {
    let answer = thread.answer()?;
    let follows = decide::consequence(thread).map_or_else(|| message!(language, "consequence-unknown"), str::to_owned);
    let text = message!(
        language,
        "consequence",
        decided = shorten(without_stop(&answer.text), 300),
        follows
    );
    Some(Remark {
        key: format!("consequence-{}", answer.fingerprint()),
        text,
    })
}
