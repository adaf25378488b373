//! A requirement with no scenario, or whose action can fail and only ever succeeds.

use super::MOST_OF_A_KIND;
use crate::gaps::question::Question;
use crate::gaps::reading::Reading;
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::requirement::{Operation, Requirement};
use crate::spec::text::{capitalise, re, shorten, squash, uncapitalise, without_stop};

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let ask = |requirement: &Requirement<'_>| {
        if requirement.is_live() && requirement.scenarios.iter().all(|scenario| scenario.blocks.is_empty()) {
            return Some(no_scenario(language, requirement));
        }
        (requirement.operation == Operation::Added && language != Language::Other)
            .then(|| only_success(language, requirement))
            .flatten()
    };
    reading.requirements.iter().filter_map(ask).take(MOST_OF_A_KIND).collect()
}

fn no_scenario(language: Language, requirement: &Requirement<'_>) -> Question {
    let name = shorten(&requirement.name, 100);
    Question::new("no-scenario", &name, Topic::Text, 6.0)
        .asks(
            t!(language, "What result would show that “{name}” works?", "什么结果能证明“{name}”已经实现？"),
            t!(
                language,
                "The requirement has no scenario, so it fails validation and nobody can test it.",
                "该需求没有场景，无法通过校验，也无法测试。"
            ),
            t!(language, "{name} is met", "满足{name}"),
        )
        .at(requirement.document, requirement.first, &[&requirement.name])
}

fn only_success(language: Language, requirement: &Requirement<'_>) -> Option<Question> {
    let failure = re!(
        r"(?i)fail|error|invalid|reject|refus|den(y|ied)|cannot|unable|unavailable|missing|timeout|times out|exceed|fall(s )?back|not found|conflict|abort|(?-u:\b)[45][0-9][0-9](?-u:\b)|失败|错误|异常|无效|拒绝|超时|不足|不存在|无法|降级"
    );
    let action = re!(
        r"(?i)^when:? (?<case>(?:an?|the) (?:user|customer|admin|operator|client|member|caller|owner) (?:saves|submits|uploads|sends|creates|deletes|imports|exports|pays|installs|starts|publishes|invites|downloads|connects) .{3,70}|(?:用户|管理员).{0,20}(?:保存|提交|上传|发送|创建|删除|导入|导出|支付|安装|下单).{0,24})$"
    );
    if failure.is_match(&requirement.text()) {
        return None;
    }
    let steps = requirement.scenarios.iter().flat_map(|scenario| scenario.blocks);
    let lines =
        steps.flat_map(|block| block.text.lines().enumerate().map(|(offset, text)| (block.first + offset, text)));
    let (line, case) = lines
        .filter_map(|(line, text)| Some((line, action.captures(text.trim())?["case"].to_owned())))
        .find(|(_, case)| !case.contains(" and ") && !case.contains('且'))?;
    let done = uncapitalise(&squash(without_stop(&case)));
    let name = shorten(&requirement.name, 80);
    let when = t!(language, "{done} and it fails", "{done}但操作失败");
    let mut question = Question::new("happy-path", &name, Topic::FailureModes, 3.4)
        .asks(
            t!(
                language,
                "When {when}, what do they see and what is left behind?",
                "当{when}时，用户看到什么，已做的改动如何处理？"
            ),
            t!(
                language,
                "Every scenario of “{name}” succeeds, so its failure will be handled by accident.",
                "“{name}”的场景全部是成功路径，失败时的行为没有约定。"
            ),
            capitalise(&when),
        )
        .at(requirement.document, line, &[&case]);
    question.when = when;
    Some(with_failure_options(language, question))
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
