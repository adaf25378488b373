//! What the interviewer says back to a reply, on GitHub and in the terminal alike.

use super::exchange::{Exchange, Reply, Standing};
use super::reply::Kind;
use crate::gaps::question::Need;
use crate::spec::language::{Language, t};
use crate::spec::text::{shorten, without_stop};

const MOST_EXPLANATIONS: usize = 2;

/// Something to say once. `key` tells it apart from what was said before.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub key: String,
    pub text: String,
}

/// What the exchange calls for now. While `deciding`, an answer gets its consequence.
pub fn remark(language: Language, exchange: &Exchange, deciding: bool) -> Option<Remark> {
    let say = |key: String, text: String| Some(Remark { key, text });
    let quote = |reply: &Reply| shorten(&exchange.words(reply), 240);
    let own_or = |reply: &Reply, usual: String| {
        if reply.verdict.remark.is_empty() {
            usual
        } else {
            reply.verdict.remark.clone()
        }
    };
    let latest = exchange
        .replies
        .iter()
        .rfind(|reply| reply.verdict.kind != Kind::Aside)?;
    let asked_back = exchange.of_kind(Kind::CounterQuestion).count();
    match exchange.standing() {
        Standing::Disputed(a, b) => {
            let (first, second, one, other) = (&a.credit.author, &b.credit.author, quote(a), quote(b));
            say(
                format!("dispute-{first}-{second}"),
                t!(
                    language,
                    "These two answers differ. {first}: “{one}” {second}: “{other}” Which holds? Until you agree, it is an open question.",
                    "这两个回答不一致。{first}：“{one}” {second}：“{other}” 以哪个为准？达成一致之前，它仍是未决问题。"
                ),
            )
        }
        Standing::Contradicts(reply, passage) => {
            let said = quote(reply);
            say(
                "contradiction".into(),
                t!(
                    language,
                    "“{said}” contradicts “{passage}”. Reply “confirmed” to keep your answer, or give another. Until then it is an open question.",
                    "“{said}”与“{passage}”相矛盾。回复“确认”以保留你的回答，或给出新的回答。在此之前它仍是未决问题。"
                ),
            )
        }
        Standing::Unanswered | Standing::Vague(_) if latest.verdict.kind == Kind::CounterQuestion => {
            let is_new = asked_back == 1 || asked_back <= MOST_EXPLANATIONS && !latest.verdict.remark.is_empty();
            is_new.then(|| Remark {
                key: format!("explanation-{asked_back}"),
                text: own_or(latest, explanation(language, exchange)),
            })
        }
        Standing::Vague(reply) => {
            let (said, need) = (shorten(without_stop(&reply.text), 100), need(language, exchange));
            let usual = t!(
                language,
                "“{said}” can be read in more than one way. {need}",
                "“{said}”可以有多种理解。{need}"
            );
            say("follow-up".into(), own_or(reply, usual))
        }
        Standing::Answered if deciding => {
            let answer = exchange.answer()?;
            let chosen = answer
                .choice
                .as_deref()
                .and_then(|label| exchange.question.option(label));
            let follows = match chosen.filter(|option| !option.tradeoff.is_empty()) {
                Some(option) => option.tradeoff.clone(),
                None => t!(language, "Later decisions build on it.", "后续决策将以此为前提。"),
            };
            let (decided, follows) = (shorten(without_stop(&answer.text), 300), own_or(latest, follows));
            say(
                format!("consequence-{}", answer.fingerprint()),
                t!(
                    language,
                    "Decided: {decided}. Consequence: {follows}",
                    "已决定：{decided}。影响：{follows}"
                ),
            )
        }
        _ => None,
    }
}

fn need(language: Language, exchange: &Exchange) -> String {
    let need = match exchange.question.needs {
        Need::Number => {
            t!(
                language,
                "What number, with its unit, would a test check?",
                "测试应当验证的具体数值和单位是什么？"
            )
        }
        Need::Who => t!(language, "Which roles or people, by name?", "具体是哪些角色或人员？"),
        Need::List => t!(language, "Which ones exactly?", "具体包括哪些？"),
        Need::Outcome => t!(
            language,
            "What exactly happens, and what does the user or caller see?",
            "具体会发生什么，用户或调用方会看到什么？"
        ),
    };
    if exchange.question.options.is_empty() {
        need
    } else {
        t!(
            language,
            "{need} One option's letter also does.",
            "{need}也可以直接回复选项字母。"
        )
    }
}

fn explanation(language: Language, exchange: &Exchange) -> String {
    let question = &exchange.question;
    let (quote, why) = (without_stop(&question.quote), &question.why);
    let mut text = t!(
        language,
        "I ask because the spec says “{quote}” and stops there. {why}",
        "之所以问，是因为规格只写了“{quote}”。{why}"
    );
    for option in &question.options {
        let (label, what, cost) = (&option.label, without_stop(&option.text), &option.tradeoff);
        text += &t!(
            language,
            " With {label} the spec would say “{what}”. {cost}",
            "选 {label}，规格会写成“{what}”。{cost}"
        );
    }
    if let Some(label) = &question.recommended {
        text += &t!(
            language,
            " I recommend {label} because {}.",
            "推荐 {label}，因为{}。",
            without_stop(&question.because)
        );
    }
    t!(
        language,
        "{text} If your question points at a case that I missed, answer for each case.",
        "{text}如果你指的是我没考虑到的情形，请分别说明。"
    )
}
