//! A waiting or failed state that things enter and never leave.

use crate::gaps::question::Question;
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::t;
use crate::spec::text::{capitalise, re};
use std::collections::HashSet;

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let enters = re!(
        r#"(?xi)(?:marked\ as|marks?\ [a-z\ ]{2,30}\ as|set\ to|becomes?|moves?\ to|transitions?\ to|enters?(?:\ the)?|(?:status|state)\ (?:becomes|of)|状态(?:变更为|变为|置为|为)|标记为|进入)
        \s*[`"“']?(?<state>(?:pending|suspended|locked|paused|blocked|disabled|quarantined|on\ hold|frozen|degraded)[a-z_]*|待支付|待审核|待处理|已冻结|已锁定|已暂停)"#
    );
    let leaves = re!(
        r"(?i)until|resum|unlock|unblock|re-?enabl|reactivat|restor|lift|releas|expir|approv|recover|clear|cancel|terminal|final|from .{1,30} to|→|->|直到|恢复|解锁|解除|超时|过期|取消|终态"
    );
    let mut seen = HashSet::new();
    let mut questions = Vec::new();
    // A scenario that is given a state starts from it, and its outcome may well be the way out.
    let is_given = |statement: &&Statement<'_>| re!("(?i)^given").is_match(statement.text);
    for statement in reading
        .own()
        .filter(|statement| statement.is_binding_prose() && !is_given(statement))
    {
        let Some(state) = enters.captures(statement.text).and_then(|found| found.name("state")) else {
            continue;
        };
        let (name, lower) = (state.as_str(), state.as_str().to_lowercase());
        if seen.len() >= super::MOST_OF_A_KIND || !seen.insert(lower.clone()) {
            continue;
        }
        let naming = reading
            .statements
            .iter()
            .filter(|other| other.text.to_lowercase().contains(&lower));
        let passages: HashSet<usize> = naming.map(|other| other.passage).collect();
        if reading
            .statements
            .iter()
            .any(|other| passages.contains(&other.passage) && leaves.is_match(other.text))
        {
            continue;
        }
        let gist = statement.gist(110);
        let when = t!(language, "the “{name}” state has to end", "需要结束“{name}”状态");
        let mut question = Question::new("dead-end-state", name, Topic::Data, 4.0).asks(
            t!(
                language,
                "After “{gist}”, who or what ends the “{name}” state, and how long can it last?",
                "“{gist}”之后，由谁或什么来结束“{name}”状态，最长可以停留多久？"
            ),
            t!(
                language,
                "The spec has a way into “{name}” and none out, so records will be stuck there.",
                "规格只写了如何进入“{name}”，没有写如何离开，记录会一直卡在那里。"
            ),
            capitalise(&when),
        );
        question.when = when;
        questions.push(statement.anchor(question, state.range()));
    }
    questions
}
