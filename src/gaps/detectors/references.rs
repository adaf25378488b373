//! A requirement id that the spec relies on and never defines.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Question};
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::t;
use crate::spec::text::re;
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let defined: HashSet<&str> = reading
        .statements
        .iter()
        .filter_map(|statement| statement.id())
        .collect();
    let families: HashSet<&str> = defined.iter().filter_map(|id| id.split('-').next()).collect();
    let elsewhere =
        re!(r"(?i)spec(ification)? ?#?[0-9]|feature ?[0-9]|(?-u:\b)[0-9]{3}-[a-z]|\.md|removed|former|supersed");
    let mut questions = Vec::new();
    for statement in reading.own().filter(|statement| statement.is_binding_prose()) {
        for found in re!(r"(?-u:\b)(FR|NFR|SC|REQ|AC)-[0-9]+(?-u:\b)").find_iter(statement.text) {
            let id = found.as_str();
            let is_ours = id.split('-').next().is_some_and(|family| families.contains(family));
            if is_ours
                && !defined.contains(id)
                && questions.len() < MOST_OF_A_KIND
                && !elsewhere.is_match(&statement.block.text)
            {
                let gist = statement.gist(120);
                let mut question = Question::new("undefined-id", id, Topic::Text, 3.6).asks(
                    t!(
                        language,
                        "Which requirement is meant by {id} in “{gist}”?",
                        "“{gist}”中的 {id} 指的是哪条需求？"
                    ),
                    t!(
                        language,
                        "The spec has no {id}, so a rule is missing or the reference is stale.",
                        "规格中没有 {id}，要么漏了一条规则，要么引用已过时。"
                    ),
                    t!(language, "Reference to {id}", "对 {id} 的引用"),
                );
                question.home = Home::Design;
                questions.push(statement.anchor(question, found.range()));
            }
        }
    }
    questions
}
