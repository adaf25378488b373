//! A command or route that takes a name or an id, and is only ever given a good one.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re};

pub const RULE: &str = "unknown-argument";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let unknown = re!(
        r"(?i)not found|not exist|n't exist|non-?existent|no such|unknown|invalid|missing|unrecogni|no match|404|不存在|未找到|找不到|无效|未知"
    );
    let call = re!(
        r"`(?<all>(?:(?:GET|PUT|PATCH|DELETE|POST) /[^`\s]*?|/?[a-z][a-z-]*(?: [a-z][a-z-]*){0,3} )(?<name>[<{:](?:[a-z]+[-_]?)?(?i:id|name|slug|key)[>}]?)[^`]{0,30})`"
    );
    let creates = re!(r"(?-u:\b)(new|create|add|init|set)(?-u:\b)");
    // One rule on unknown names is usually meant for all of them.
    if reading.language == Language::Other || reading.statements.iter().any(|it| unknown.is_match(it.text)) {
        return Vec::new();
    }
    let calls = reading
        .rules()
        .flat_map(|statement| call.captures_iter(statement.text).map(move |found| (statement, found)));
    let calls = calls.filter_map(|(statement, found)| Some((statement, found.name("all")?, found.name("name")?)));
    let calls = calls
        .filter(|(_, all, _)| !creates.is_match(all.as_str()))
        .take(MOST_OF_A_KIND);
    calls
        .map(|(statement, all, name)| statement.anchor(ask(reading.language, all.as_str(), name.as_str()), all.range()))
        .collect()
}

fn ask(language: Language, call: &str, name: &str) -> Question {
    let when = t!(
        language,
        "`{call}` is given an unknown `{name}`",
        "`{call}` 的 `{name}` 不存在"
    );
    let question = Question::new(RULE, call, Topic::FailureModes, 3.6)
        .asks(
            t!(
                language,
                "What does `{call}` answer when `{name}` names something that does not exist?",
                "`{call}` 中的 `{name}` 不存在时返回什么？"
            ),
            t!(
                language,
                "Only a good value is described, so callers cannot tell a typo from a fault.",
                "规格只写了取值正确的情形，调用方分不清是输错了还是出了故障。"
            ),
            capitalise(&when),
        )
        .offers(
            &[
                t!(
                    language,
                    "It fails with a “not found” error that names the value. | Mistakes show; callers must handle it.",
                    "以“未找到”错误失败，并指明该取值。 | 错误可见，但调用方要处理。"
                ),
                t!(
                    language,
                    "It succeeds and does nothing. | Safe to repeat; typos go unnoticed.",
                    "不做任何事并返回成功。 | 可安全重复，但输错了也不会发现。"
                ),
            ],
            t!(language, "a wrong value is noticed", "错误的取值能被发现"),
        );
    Question { when, ..question }
}
