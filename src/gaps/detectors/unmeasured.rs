//! Words like "quickly" and "gracefully" where nothing says how to measure them.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Need, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{re, shorten, squash, without_stop};
use crate::spec::words::keywords;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Speed,
    Amount,
    Manner,
}

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    if reading.language == Language::Other {
        return Vec::new();
    }
    let vague = re!(r"(?xi)(?-u:\b)(?:
            (?<speed>quickly|promptly|rapidly|in\ a\ timely\ (?:manner|fashion)|in\ (?:near\ )?real[\ -]time|as\ soon\ as\ possible
                |(?:be|is|are|feels?|stays?|remains?)\ (?:fast|quick|performant))
          | (?<amount>(?:an?|any)\ (?:reasonable|sensible|appropriate|short|long|limited|large|sufficient)
                \ (?:time|period|while|amount|number|size|limit|delay|interval|timeout|duration|window)
                |some\ time|periodically|regularly|frequently|(?:very\ )?large\ (?:files|datasets|volumes|accounts|numbers)|high\ (?:load|volume|traffic))
          | (?<manner>gracefully|appropriately|as\ appropriate|securely|(?:be|is)\ (?:secure|scalable|robust|reliable|intuitive|user-friendly))
        )(?-u:\b)
        | (?<speed2>尽快|及时|快速响应) | (?<amount2>大量|定期|一段时间|合理的?(?:时间|数量)) | (?<manner2>妥善|优雅地?(?:处理|降级)|适当(?:处理|的方式))");
    let measuring = || reading.statements.iter().filter(|s| !s.quantities.is_empty());
    let measured: HashSet<usize> = measuring().map(|s| s.passage).collect();
    let measured_sections: HashSet<usize> = measuring().map(|s| s.section).collect();
    let measures: Vec<HashSet<String>> = measuring().map(|s| keywords(s.text)).collect();
    let asking: HashSet<usize> = reading
        .statements
        .iter()
        .filter(|s| s.text.contains(['?', '？']))
        .map(|s| s.passage)
        .collect();
    // A long sentence without a "must" describes, and promises nothing.
    let is_promise = |s: &&Statement<'_>| {
        s.is_binding_prose()
            && !asking.contains(&s.passage)
            && (s.obliges() || s.words.len() <= 14 && !s.text.contains(" can "))
    };
    let mut questions = Vec::new();
    for statement in reading.own().filter(is_promise) {
        for found in vague.captures_iter(statement.text) {
            let is = |group: &str| found.name(group).or_else(|| found.name(&format!("{group}2"))).is_some();
            let Some(phrase) = found.get(0).filter(|phrase| !statement.in_code(phrase.start())) else {
                continue;
            };
            let sort = [("speed", Sort::Speed), ("manner", Sort::Manner)]
                .into_iter()
                .find(|(group, _)| is(group));
            let sort = sort.map_or(Sort::Amount, |(_, sort)| sort);
            let is_settled = match sort {
                Sort::Manner => !statement.obliges() || is_explained(statement.text, phrase.range()),
                _ => measured.contains(&statement.passage),
            };
            if is_settled || questions.len() == MOST_OF_A_KIND {
                continue;
            }
            // The scenarios under a requirement usually spell out its manner, and may give its number.
            let is_spelt_out = reading.requirement_of(statement).is_some_and(|requirement| {
                sort == Sort::Manner && requirement.scenarios.len() > 1 && !statement.text.starts_with("THEN")
                    || sort != Sort::Manner && measured_sections.contains(&statement.section)
            });
            let own = keywords(statement.text);
            let is_given_elsewhere = match sort {
                Sort::Manner => reading
                    .statements
                    .iter()
                    .any(|it| it.passage == statement.passage && it.has_figure()),
                _ => measures.iter().any(|other| other.intersection(&own).count() >= 4),
            };
            let is_idiom = re!("(?i)real[ -]time|appropriate|regularly").is_match(phrase.as_str());
            let is_reason = re!("(?i)so that|in order to").is_match(&statement.text[..phrase.start()]);
            let is_sure = reading.is_rule(statement) && !is_spelt_out && !is_given_elsewhere && !is_idiom && !is_reason;
            questions.push(ask(
                reading,
                statement,
                phrase,
                sort,
                if is_sure { 3.6 } else { LESSER },
            ));
        }
    }
    questions
}

/// Whether the sentence itself goes on to say what the manner at `span` is.
fn is_explained(text: &str, span: Range<usize>) -> bool {
    let goes_on = re!(
        r"(?i)^\s*[(（:：]|^ [a-z]+ed |(?-u:\b)(by|with|without|using|via|and|rather|instead|when)(?-u:\b)|, [a-z]+ing |并|，"
    );
    let has_acted = re!(r"(?i)(shall|must) .* and (handle|close|exit|fail)|exit|terminat|shut|clos|stop");
    goes_on.is_match(&text[span.end..]) || has_acted.is_match(&text[..span.start])
}

/// The clause around `span`, short enough to quote.
fn clause(text: &str, span: Range<usize>) -> String {
    let starts = re!(r"^([A-Z]{1,4}-[0-9]+[:：]? *)|(?-u:\b)(THEN|AND) |, THE |[;；] ?").find_iter(&text[..span.start]);
    let start = starts.last().map_or(0, |found| found.end());
    let lead: Vec<&str> = text[start..span.end].split_whitespace().collect();
    let whole = squash(without_stop(&text[start..]));
    if whole.chars().count() <= 150 {
        return whole;
    }
    let cut = if lead.len() > 14 { "…" } else { "" };
    format!(
        "{cut}{}",
        shorten(&lead[lead.len().saturating_sub(14)..].join(" "), 150)
    )
}

fn ask(reading: &Reading<'_>, statement: &Statement<'_>, phrase: regex::Match<'_>, sort: Sort, score: f32) -> Question {
    let language = reading.language;
    let verb = re!(r"(?i)^(be|is|are|feels?|stays?|remains?) ")
        .find(phrase.as_str())
        .map_or(0, |verb| verb.end());
    let (words, span) = (&phrase.as_str()[verb..], phrase.start() + verb..phrase.end());
    let gist = clause(statement.text, span.clone());
    let question = match sort {
        Sort::Speed => t!(
            language,
            "How fast is “{words}” in “{gist}”, and under what load?",
            "“{gist}”中的“{words}”具体是多快，在多大负载下？"
        ),
        Sort::Manner => {
            t!(
                language,
                "What exactly has to happen for “{gist}” to be met?",
                "要满足“{gist}”，具体必须发生什么？"
            )
        }
        Sort::Amount => {
            t!(
                language,
                "What number does “{words}” stand for in “{gist}”?",
                "“{gist}”中的“{words}”具体是多少？"
            )
        }
    };
    let why = t!(
        language,
        "No test can check “{words}”, so any implementation can claim to meet it.",
        "“{words}”无法用测试验证，任何实现都可以声称满足。"
    );
    let place = statement
        .id()
        .map_or_else(|| format!("“{}”", shorten(&gist, 50)), str::to_owned);
    let title = t!(language, "Meaning of “{words}” in {place}", "{place}中“{words}”的含义").replace([':', '：'], "");
    let mut question = Question::new("unmeasured", &format!("{words} {gist}"), Topic::Text, score)
        .asks(question, why, title)
        .fills(statement.document, statement.line_of(span.start), words);
    question.needs = if sort == Sort::Manner {
        Need::Outcome
    } else {
        Need::Number
    };
    question.at(statement.document, statement.line_of(span.start), &[words])
}
