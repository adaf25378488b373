//! A requirement with no scenario, or whose action can fail and only ever succeeds.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::rank::LESSER;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::requirement::{Operation, Requirement};
use crate::spec::text::{capitalise, re, shorten, squash, uncapitalise, without_stop};

pub const RULE: &str = "happy-path";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let ask = |requirement: &Requirement<'_>| {
        if requirement.is_live() && requirement.scenarios.iter().all(|scenario| scenario.blocks.is_empty()) {
            return Some(no_scenario(language, requirement));
        }
        let is_new = matches!(requirement.operation, Operation::Added | Operation::None);
        let only_succeeds = is_new && language != Language::Other && !failure().is_match(&requirement.text());
        only_succeeds.then(|| only_success(language, requirement)).flatten()
    };
    let mut questions: Vec<Question> = reading
        .requirements
        .iter()
        .filter_map(ask)
        .take(MOST_OF_A_KIND)
        .collect();
    // Another requirement may say what happens when this call, or any, fails.
    let general = re!(r"(?i)(operation|action|call|request)s? fails?|(操作|调用|请求)失败");
    let failing: Vec<&str> = reading
        .statements
        .iter()
        .map(|it| it.text)
        .filter(|text| failure().is_match(text))
        .collect();
    let is_covered = |question: &Question| {
        failing
            .iter()
            .any(|text| general.is_match(text) || text.contains(&question.quote))
    };
    questions.retain(|question| question.rule != RULE || !is_covered(question));
    questions
}

/// Holds back the general question where a more particular one asks, or has asked, how the same requirement fails.
pub fn give_way(reading: &Reading<'_>, questions: &mut [Question]) {
    let requirement = |path: &str, line: usize| {
        reading
            .requirement_at(path, line)
            .map(|it| (&it.document.path, it.first))
    };
    let is_particular = |it: &Question| it.rule != RULE && it.category == Topic::FailureModes;
    let open = questions
        .iter()
        .filter(|it| is_particular(it) && it.score > LESSER)
        .map(|it| (&it.path, it.line));
    let heard = reading
        .statements
        .iter()
        .filter(|it| it.answers.is_some_and(is_particular));
    let places = open.chain(heard.map(|it| (&it.document.path, it.line)));
    let asked: Vec<(&String, usize)> = places.filter_map(|(path, line)| requirement(path, line)).collect();
    for general in questions.iter_mut().filter(|question| question.rule == RULE) {
        if requirement(&general.path, general.line).is_some_and(|its| asked.contains(&its)) {
            general.score = LESSER;
        }
    }
}

fn no_scenario(language: Language, requirement: &Requirement<'_>) -> Question {
    let name = shorten(&requirement.name, 100);
    Question::new("no-scenario", &name, Topic::Text, 6.0)
        .asks(
            t!(
                language,
                "What result would show that “{name}” works?",
                "什么结果能证明“{name}”已经实现？"
            ),
            t!(
                language,
                "The requirement has no scenario, so it fails validation and nobody can test it.",
                "该需求没有场景，无法通过校验，也无法测试。"
            ),
            t!(language, "{name} is met", "满足{name}"),
        )
        .at(requirement.document, requirement.first, &[&requirement.name])
}

fn failure() -> &'static regex::Regex {
    re!(
        r"(?i)fail|error|invalid|reject|refus|den(y|ied)|cannot|unable|unavailable|missing|timeout|times out|exceed|fall(s )?back|not found|conflict|abort|(?-u:\b)[45][0-9][0-9](?-u:\b)|失败|错误|异常|无效|拒绝|超时|不足|不存在|无法|降级"
    )
}

fn only_success(language: Language, requirement: &Requirement<'_>) -> Option<Question> {
    let action = re!(
        r"(?i)^when:? (?<case>(?:an?|the) (?:user|customer|admin|operator|member|owner) (?:saves|submits|uploads|imports|exports|pays|installs|publishes|invites|downloads|connects) .{3,70}|(?:用户|管理员).{0,20}(?:保存|提交|上传|发送|导入|导出|支付|安装|下单).{0,24})$"
    );
    let call = re!(
        r"(?i)(?:(?:shall|must|then(?: [a-z]+){0,3}) (?:calls?|requests?|sends?) (?:the )?|调用 ?)`(?<call>(?:GET|POST|PUT|PATCH|DELETE) /[^`]{1,50}|[a-z]*(?:api|adapter|client|rpc|service)\.[a-z.]+)(?:\([^`]*\))?`"
    );
    let blocks = requirement.blocks.iter().filter(|block| block.is_prose());
    let mut lines = blocks.flat_map(|block| {
        block
            .text
            .lines()
            .enumerate()
            .map(|(offset, text)| (block.first + offset, text.trim()))
    });
    let (line, words, when) = lines.find_map(|(line, text)| {
        if let Some(called) = call
            .captures(text)
            .filter(|_| !text.starts_with("WHEN"))
            .map(|found| found["call"].to_owned())
        {
            let when = t!(language, "the call to `{called}` fails", "调用 `{called}` 失败");
            return Some((line, called, when));
        }
        let case = action.captures(text)?["case"].to_owned();
        let done = uncapitalise(&squash(without_stop(&case)));
        let when = t!(language, "{done} and it fails", "{done}但操作失败");
        (!re!(" (and|with|THEN|THE) |且").is_match(&case)).then_some((line, case, when))
    })?;
    let name = shorten(&requirement.name, 80);
    let question = Question::new(RULE, &name, Topic::FailureModes, 3.4)
        .asks(
            t!(
                language,
                "When {when}, what does the person see, and what is left behind?",
                "当{when}时，用户看到什么，已做的改动如何处理？"
            ),
            t!(
                language,
                "Every scenario of “{name}” succeeds, so its failure will be handled by accident.",
                "“{name}”的场景全部是成功路径，失败时的行为没有约定。"
            ),
            capitalise(&when),
        )
        .at(requirement.document, line, &[&words]);
    Some(with_failure_options(language, Question { when, ..question }))
}

pub fn with_failure_options(language: Language, question: Question) -> Question {
    question.offers(
            &[
                t!(language, "Nothing changes; the cause is shown and the action can be repeated. | Needs the action to be all or nothing.", "不产生任何改动，提示原因并允许重试。 | 操作需要是原子的。"),
                t!(language, "What succeeded is kept, and the rest is listed as failed. | Less to redo; partial state must be valid.", "保留已成功的部分，并列出失败的部分。 | 重做更少，但中间状态必须合法。"),
            ],
            t!(language, "there is no half-done state to explain", "不会留下需要解释的中间状态"),
        )
}
