//! An outside API that the spec calls by name and never sees fail.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re, squash};

pub const RULE: &str = "service-down";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let call = re!(
        r"(?:(?-u:\b)(?:from|via|through|using|calls?|query|queries|to) the |(?:调用|通过|请求) ?)(?<name>(?<owner>[A-Z][A-Za-z0-9]+)(?: [A-Z][a-z]+){0,2} API)(?-u:\b)"
    );
    let is_style = re!("^(REST|RESTful|HTTP|JSON|GraphQL|Web|Public|Admin|Backend|CRUD|Fetch|File|Clipboard|History)$");
    let calls = reading.rules().filter_map(|statement| {
        let found = call
            .captures(statement.text)
            .filter(|found| !is_style.is_match(&found["owner"]))?;
        Some((statement, found.name("name")?, found.name("owner")?.as_str()))
    });
    let calls: Vec<_> = calls.take(MOST_OF_A_KIND).collect();
    if calls.is_empty() || reading.language == Language::Other {
        return Vec::new();
    }
    let fails =
        re!("(?i)fail|error|unavailable|unreachable|timeout|times out|is down|retr(y|ie)|失败|不可用|超时|异常");
    let failing: Vec<&str> = reading
        .statements
        .iter()
        .map(|it| it.text)
        .filter(|text| fails.is_match(text))
        .collect();
    let any_call = re!("(?i)api|network|request|service|fetch|接口|网络|请求|调用");
    let mut questions: Vec<Question> = Vec::new();
    for (statement, name, owner) in calls {
        let is_covered = failing
            .iter()
            .any(|text| text.contains(owner) || any_call.is_match(text));
        if !is_covered && questions.iter().all(|earlier| !earlier.subject.starts_with(owner)) {
            questions.push(statement.anchor(ask(reading.language, &squash(name.as_str())), name.range()));
        }
    }
    questions
}

fn ask(language: Language, name: &str) -> Question {
    let when = t!(language, "the {name} is unreachable", "{name} 不可用");
    let question = Question::new(RULE, name, Topic::FailureModes, 4.2).asks(
        t!(
            language,
            "When the {name} is unreachable, times out or answers with an error, what happens, and is the call retried?",
            "{name} 不可用、超时或返回错误时怎么处理，是否重试？"
        ),
        t!(
            language,
            "The spec depends on it and describes no failed call.",
            "规格依赖它，却没有描述调用失败的情形。"
        ),
        capitalise(&when),
    );
    Question {
        when,
        ..super::happy_path::with_failure_options(language, question)
    }
}
