//! Questions that the author asked and nobody answered.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Statement, Zone};
use crate::gaps::topic::Topic;
use crate::spec::document::Kind;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re, shorten, without_stop};
use crate::spec::words::{covered, keywords, length};
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let all = &reading.statements;
    let unanswered = all.iter().enumerate().filter(|(index, statement)| {
        let is_listed = statement.zone == Zone::OpenQuestions
            || statement.zone == Zone::Binding && statement.block.kind == Kind::Item;
        is_listed
            && statement.block.is_prose()
            && statement.is_question()
            && statement.answers.is_none()
            && length(statement.text) >= 4
            && !re!(r"NEEDS CLARIFICATION|\[[a-z ]+\]\?").is_match(statement.text)
            && !is_answered_in_place(statement, &all[index + 1..])
    });
    let mut unanswered: Vec<(usize, &Statement<'_>)> = unanswered.take(MOST_OF_A_KIND).collect();
    if unanswered.is_empty() {
        return Vec::new();
    }
    // What the author lists as open goes before the edge cases.
    unanswered.sort_by_key(|(_, statement)| statement.zone != Zone::OpenQuestions);
    let rules: Vec<HashSet<String>> = reading
        .own()
        .filter(|s| s.is_binding_prose())
        .map(|s| keywords(s.text))
        .collect();
    let weigh = |(at, statement): (usize, &Statement<'_>)| {
        let asked = keywords(statement.text);
        let is_sequel = at > 0 && all[at - 1].is_question() && all[at - 1].block.first == statement.block.first;
        let score = match statement.zone {
            _ if is_sequel => LESSER,
            Zone::OpenQuestions => 4.8,
            _ if rules.iter().any(|rule| covered(&asked, rule) >= 0.6) => return None,
            _ => 3.8,
        };
        Some(ask(reading.language, statement, score))
    };
    unanswered.into_iter().filter_map(weigh).collect()
}

/// An answer follows in the same item or under it. Under "Open Questions" it has to say that it is one.
fn is_answered_in_place(question: &Statement<'_>, rest: &[Statement<'_>]) -> bool {
    let settled = re!(r"(?i)→|resolved|decided|decision|answer|^A:|^no\b|^yes\b|defer|结论|决定|已解决|答|暂定|暂不");
    let mut following = rest.iter().take_while(|next| next.passage == question.passage).take(20);
    let struck_out = question.document.line(question.line).contains("~~");
    struck_out
        || following
            .any(|next| !next.is_question() && (question.zone != Zone::OpenQuestions || settled.is_match(next.text)))
}

/// The author's own question, put so that a bare yes or no will not do.
pub fn put(language: Language, text: &str) -> String {
    let is_open_ended = re!(
        r"(?i)(^|[:,] )(what|how|which|who|when|where|why)(?-u:\b)|(^|: )(is|are|do|does|should|will|can) .*, or |什么|如何|哪|多少|怎|还是"
    );
    if is_open_ended.is_match(text) {
        t!(language, "{text}?", "{text}？")
    } else {
        t!(
            language,
            "What is the decision on “{text}?”, and why?",
            "关于“{text}？”，最终的决定和理由是什么？"
        )
    }
}

fn ask(language: Language, statement: &Statement<'_>, score: f32) -> Question {
    let gist = statement.gist(230);
    let text = gist.strip_prefix("Open Question: ").unwrap_or(&gist);
    let question = put(language, text);
    let why = t!(
        language,
        "The spec asks this and never answers it, so each implementer will answer it differently.",
        "规格提出了这个问题却没有回答，不同的实现者会给出不同的答案。"
    );
    let case = re!(r"(?i)^what (?:should happen|happens) (?:when|if) (.+)")
        .captures(text)
        .map(|found| found[1].to_owned());
    let is_listed = statement.zone == Zone::OpenQuestions;
    let topic = if is_listed { Topic::Text } else { Topic::Complexity };
    let title = capitalise(&shorten(without_stop(case.as_deref().unwrap_or(text)), 230));
    let mut question = Question::new("open-question", text, topic, score)
        .asks(question, why, title)
        .fills(statement.document, statement.block.last, "");
    question.decision = is_listed;
    question.home = if is_listed && case.is_none() {
        Home::Design
    } else {
        Home::Behaviour
    };
    question.when = case.unwrap_or_default();
    statement.anchor(question, 0..statement.text.len())
}
