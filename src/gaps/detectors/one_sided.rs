//! A rule for the valid or successful case, in a spec that never mentions the other one.

use super::MOST_OF_A_KIND;
use crate::gaps::phrase;
use crate::gaps::question::Question;
use crate::gaps::reading::{Reading, Statement};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::text::{capitalise, re, squash};
use std::collections::HashSet;
use std::ops::Range;

pub const RULE: &str = "one-sided";

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    if reading.language == Language::Other {
        return Vec::new();
    }
    let other_side = re!(
        r"(?i)invalid|not valid|incorrect|wrong|malformed|reject|refus|expired|error|fail|cannot|unable|denied|unsuccessful|(?-u:\b)4[0-2][0-9](?-u:\b)|失败|错误|无效|异常|不正确|拒绝|不合法"
    );
    let failing = reading
        .statements
        .iter()
        .filter(|it| !it.is_motive() && other_side.is_match(it.text));
    let (passages, sections): (HashSet<usize>, HashSet<usize>) = failing.map(|it| (it.passage, it.section)).unzip();
    let cases = reading
        .rules()
        .filter_map(|statement| Some((statement, case(statement.text)?)))
        .take(MOST_OF_A_KIND);
    let mut questions: Vec<Question> = Vec::new();
    for (statement, (span, is_validity)) in cases {
        let name = squash(&statement.text[span.clone()]);
        let is_covered = re!("(?i)drop|target|zone").is_match(&name)
            || questions
                .last()
                .is_some_and(|earlier| statement.line.abs_diff(earlier.line) < 5)
            || sections.contains(&statement.section)
            || reading
                .naming(phrase::head(&name))
                .any(|other| passages.contains(&other.passage));
        if !is_covered
            && questions
                .iter()
                .all(|earlier| phrase::head(&earlier.subject) != phrase::head(&name))
        {
            questions.push(statement.anchor(ask(reading, statement, &name, is_validity), span));
        }
    }
    questions
}

/// The thing that a condition takes to be valid or, with `false`, successful.
fn case(text: &str) -> Option<(Range<usize>, bool)> {
    let end = re!(r"(?i)(?-u:\b)(then|shall|must)(?-u:\b)")
        .find(text)
        .map_or(text.len(), |found| found.start());
    let condition = Some(&text[..end]).filter(|start| re!(r"(?i)^(given|when|if|and) |^当").is_match(start))?;
    if let Some(valid) = re!(r"(?-u:\b)valid |(有效|合法|正确)的").find(condition) {
        return Some((phrase::starting_at(condition, valid.end())?.span, true));
    }
    let succeeds = re!(
        r"(?i:^(?:when|if) (?:the |an? )?)(?<en>[a-z]+(?: [a-z]+)?) (?:is successful|succeeds|completes successfully)|(?<zh>登录|支付|上传|保存|提交|同步|导入|导出|发送|注册|安装)成功"
    );
    let found = succeeds.captures(condition)?;
    Some((found.name("en").or(found.name("zh"))?.range(), false))
}

fn ask(reading: &Reading<'_>, statement: &Statement<'_>, name: &str, is_validity: bool) -> Question {
    let (language, place) = (reading.language, reading.place_or_words(statement));
    let verb = if phrase::is_plural(name) { "are" } else { "is" };
    let (question, when) = if is_validity {
        (
            t!(
                language,
                "{place} covers only the case of “valid {name}”. What happens in the invalid case, and what error is shown?",
                "{place}只写了{name}有效的情形。无效时怎么处理，给出什么错误？"
            ),
            t!(language, "the {name} {verb} not valid", "{name}无效"),
        )
    } else {
        (
            t!(
                language,
                "{place} covers only success. When the {name} fails, what is shown and what is left behind?",
                "{place}只写了成功的情形。{name}失败时显示什么，已做的改动如何处理？"
            ),
            t!(language, "the {name} fails", "{name}失败"),
        )
    };
    let why = t!(
        language,
        "Nothing describes the other case, so it will be handled by accident.",
        "规格没有描述另一种情形，它只会被随意处理。"
    );
    let question =
        Question::new(RULE, name, Topic::FailureModes, 3.6).asks(capitalise(&question), why, capitalise(&when));
    Question {
        when,
        ..super::happy_path::with_failure_options(language, question)
    }
}
