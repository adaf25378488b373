//! A requirement id or a term that the spec relies on and never defines.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Need, Question};
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::re;
use crate::spec::words::singular;
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let mut questions = undefined_ids(reading);
    if reading.language != Language::Other {
        questions.extend(undefined_terms(reading));
    }
    questions
}

fn undefined_ids(reading: &Reading<'_>) -> Vec<Question> {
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

/// Classes such as "eligible customers" that decide who or what a rule applies to.
fn undefined_terms(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let class = re!(
        r"(?i)(?-u:\b)(?<kind>eligible|inactive|suspicious|trusted|high-risk|high-value|privileged|abusive|premium|slow|flaky|overdue|popular|trending|similar|significant|low-stock|unusual|inappropriate|offensive|nearby|underperforming|idle) (?<noun>content|behaviou?r|patterns?|locations?|places|stores|sessions?|users?|customers?|accounts?|members?|orders?|devices?|transactions?|items?|activity|sources?|partners?|steps|tests|queries|products|posts|articles|changes)(?-u:\b)|(?<zh>符合条件|不活跃|可疑|高风险)的?(?:用户|账号|订单|请求|设备)"
    );
    let defines = re!(
        r"(?i)means|defined|(?-u:\b)(is|are) (one|those|an?|[a-z-]+ (if|when))(?-u:\b)|considered|(shall|must) be eligible|counts as|[0-9]+[ %]|[(（]|是指|定义"
    );
    let mut seen = HashSet::new();
    let mut questions = Vec::new();
    for statement in reading
        .own()
        .filter(|it| (it.is_binding_prose() || it.is_story()) && reading.is_rule(it))
    {
        let Some(found) = class.captures(statement.text) else {
            continue;
        };
        let (Some(whole), Some(kind)) = (found.get(0), found.name("kind").or(found.name("zh"))) else {
            continue;
        };
        let kind = kind.as_str().to_lowercase();
        let is_defined = || {
            let mut naming = reading
                .statements
                .iter()
                .filter(|other| other.text.to_lowercase().contains(&kind));
            naming.any(|other| defines.is_match(&other.gist(400)))
        };
        if seen.insert(kind.clone()) && !is_defined() {
            let term = whole.as_str().to_lowercase();
            let mut question = Question::new("undefined-term", &singular(&term), Topic::Complexity, 4.0).asks(
                t!(
                    language,
                    "By what rule is it decided what counts as “{term}”?",
                    "按什么规则判定“{term}”？"
                ),
                t!(
                    language,
                    "A rule depends on “{term}” and nothing defines it, so the code will.",
                    "有规则依赖“{term}”，但没有任何定义，最终会由代码随意决定。"
                ),
                t!(language, "Definition of “{term}”", "“{term}”的定义"),
            );
            question.needs = Need::List;
            questions.push(statement.anchor(question, whole.range()));
        }
    }
    questions
}
