//! Words like "quickly" and "gracefully" where nothing says how to measure them.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Need, Question};
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{re, shorten, squash};
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    if reading.language == Language::Other {
        return Vec::new();
    }
    let vague = re!(r"(?xi)(?-u:\b)(?:
            (?<speed>quickly|promptly|rapidly|in\ a\ timely\ (?:manner|fashion)|in\ (?:near\ )?real[\ -]time|as\ soon\ as\ possible
                |(?:be|is|are|feels?|stays?|remains?)\ (?:fast|quick|responsive|performant))
          | (?<amount>(?:an?|any)\ (?:reasonable|sensible|appropriate|short|long|limited|large|sufficient)
                \ (?:time|period|while|amount|number|size|limit|delay|interval|timeout|duration)
                |some\ time|periodically|regularly|frequently|(?:very\ )?large\ (?:files|datasets|volumes|accounts|numbers)|high\ (?:load|volume|traffic))
          | (?<manner>gracefully|appropriately|as\ appropriate|an\ appropriate\ [a-z]+|securely|(?:be|is)\ (?:secure|scalable|robust|reliable|intuitive|user-friendly))
        )(?-u:\b)
        | (?<speed2>尽快|及时|快速响应|流畅) | (?<amount2>大量|定期|一段时间|合理的?(?:时间|数量)) | (?<manner2>妥善|优雅地?(?:处理|降级)|适当(?:处理|的方式))");
    let measured: HashSet<usize> =
        reading.statements.iter().filter(|s| !s.quantities.is_empty()).map(|s| s.passage).collect();
    let asking: HashSet<usize> =
        reading.statements.iter().filter(|s| s.text.contains(['?', '？'])).map(|s| s.passage).collect();
    // A long sentence without a "must" describes, and promises nothing.
    let is_promise = |s: &&Statement<'_>| {
        s.is_binding_prose() && !asking.contains(&s.passage) && (s.obliges() || s.words.len() <= 14)
    };
    let mut questions = Vec::new();
    for statement in reading.own().filter(is_promise) {
        for found in vague.captures_iter(statement.text) {
            let is = |group: &str| found.name(group).or_else(|| found.name(&format!("{group}2"))).is_some();
            let Some(phrase) = found.get(0).filter(|phrase| !statement.in_code(phrase.start())) else { continue };
            let explained = re!(
                r"(?i)^\s*[(（:：]|(?-u:\b)(by|with|without|using|and (log|return|report|show|continue|inform))(?-u:\b)|, [a-z]+ing "
            );
            let is_attribute = re!("^ [a-z]+ed ").is_match(&statement.text[phrase.end()..]);
            let is_settled = if is("manner") {
                is_attribute || !statement.obliges() || explained.is_match(&statement.text[phrase.end()..])
            } else {
                measured.contains(&statement.passage)
            };
            if !is_settled && questions.len() < MOST_OF_A_KIND {
                questions.push(ask(reading.language, statement, phrase, is("speed"), is("manner")));
            }
        }
    }
    questions
}

fn ask(language: Language, statement: &Statement<'_>, phrase: regex::Match<'_>, speed: bool, manner: bool) -> Question {
    let verb = re!(r"(?i)^(be|is|are|feels?|stays?|remains?) ").find(phrase.as_str()).map_or(0, |verb| verb.end());
    let (words, span) = (&phrase.as_str()[verb..], phrase.start() + verb..phrase.end());
    let mut gist = statement.gist(150);
    if !gist.contains(words) {
        let lead: Vec<&str> = statement.text[..span.end].split_whitespace().rev().take(14).collect();
        gist = format!("…{}", shorten(&lead.into_iter().rev().collect::<Vec<_>>().join(" "), 150));
    }
    let question = if speed {
        t!(
            language,
            "How fast is “{words}” in “{gist}”, and under what load?",
            "“{gist}”中的“{words}”具体是多快，在多大负载下？"
        )
    } else if manner {
        t!(
            language,
            "What would a tester observe where “{gist}” says “{words}”?",
            "“{gist}”中的“{words}”具体指什么行为？"
        )
    } else {
        t!(language, "What number does “{words}” stand for in “{gist}”?", "“{gist}”中的“{words}”具体是多少？")
    };
    let why = t!(
        language,
        "No test can check “{words}”, so any implementation can claim to meet it.",
        "“{words}”无法用测试验证，任何实现都可以声称满足。"
    );
    let place = statement.id().map_or_else(|| format!("“{}”", shorten(&gist, 50)), str::to_owned);
    let title = t!(language, "Meaning of “{words}” in {place}", "{place}中“{words}”的含义").replace([':', '：'], "");
    let score = if statement.obliges() { 3.8 } else { 2.6 } - if manner { 0.4 } else { 0.0 };
    let mut question = Question::new("unmeasured", &format!("{words} {}", squash(&gist)), Topic::Text, score)
        .asks(question, why, title)
        .fills(statement.document, statement.line_of(span.start), words);
    question.needs = if manner { Need::Outcome } else { Need::Number };
    question.at(statement.document, statement.line_of(span.start), &[words])
}
