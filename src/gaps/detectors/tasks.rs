//! A requirement that no task builds, and tasks with no way to tell that they are done.

use super::MOST_OF_A_KIND;
use crate::gaps::question::{Home, Need, Question};
use crate::gaps::rank::LESSER;
use crate::gaps::reading::{Reading, Zone};
use crate::gaps::topic::Topic;
use crate::spec::language::{Language, t};
use crate::spec::requirement::Operation;
use crate::spec::text::{re, shorten};
use crate::spec::words::{covered, is_han, keywords};

pub fn detect(reading: &Reading<'_>) -> Vec<Question> {
    let language = reading.language;
    let Some(tasks) = reading.package.tasks() else {
        return Vec::new();
    };
    let planned = keywords(&tasks.text);
    let is_comparable = Language::of([tasks.text.as_str()].into_iter()) == language;
    // Chinese regroups the characters of a name freely.
    let is_paraphrased = |name: &str| {
        let (found, missing): (Vec<char>, Vec<char>) = name
            .chars()
            .filter(|&c| is_han(c))
            .partition(|&c| tasks.text.contains(c));
        !found.is_empty() && found.len() >= missing.len()
    };
    let mut unplanned: Vec<_> = reading
        .requirements
        .iter()
        .filter(|requirement| {
            let body: String = requirement.body().map(|block| block.text.as_str()).collect();
            requirement.operation == Operation::Added
                && is_comparable
                && !is_paraphrased(&requirement.name)
                && covered(&keywords(&requirement.name), &planned) < 0.34
                && covered(&keywords(&body), &planned) < 0.2
        })
        .collect();
    // Where several seem to lack one, the tasks are only worded more coarsely.
    if unplanned.len() > 2 {
        unplanned.clear();
    }
    let unplanned = unplanned.into_iter();
    // A missing name means something only where the tasks do name the other requirements.
    let named = reading
        .requirements
        .iter()
        .filter(|other| covered(&keywords(&other.name), &planned) > 0.99)
        .count();
    let score = if named >= 2 && named + unplanned.len() >= reading.requirements.len() {
        3.3
    } else {
        LESSER
    };
    let ask = |requirement: &crate::spec::requirement::Requirement<'_>| {
        let name = shorten(&requirement.name, 100);
        let question = Question::new("requirement-without-task", &name, Topic::Text, score).asks(
            t!(
                language,
                "Which task delivers “{name}”, and how is it verified?",
                "由哪项任务来实现“{name}”，如何验证？"
            ),
            t!(
                language,
                "No task mentions it, so the list can be finished with this requirement unbuilt.",
                "没有任务提到它，任务全部完成时这条需求可能仍未实现。"
            ),
            t!(language, "Deliver “{name}”", "实现“{name}”"),
        );
        Question {
            home: Home::Tasks,
            ..question.at(requirement.document, requirement.first, &[&requirement.name])
        }
    };
    let mut questions: Vec<Question> = unplanned.take(MOST_OF_A_KIND).map(ask).collect();
    let verifies =
        re!(r"(?i)test|verif|validat|check|assert|confirm|measur|测试|验证|校验|检查|验收|确认|テスト|prueba");
    let open = reading
        .own()
        .find(|statement| statement.zone == Zone::Tasks && statement.text.starts_with("[ ]"));
    if let Some(task) = open.filter(|_| !verifies.is_match(&tasks.text)) {
        let gist = task.gist(110);
        let mut question = Question::new("unverified-task", "", Topic::Acceptance, 2.8).asks(
            t!(
                language,
                "Which test or command shows that “{gist}” is done?",
                "用哪个测试或命令来证明“{gist}”已经完成？"
            ),
            t!(
                language,
                "No task says how it is verified, so a ticked box proves nothing.",
                "没有任何任务说明如何验证，打勾并不能说明问题。"
            ),
            t!(language, "Verify “{gist}”", "验证“{gist}”"),
        );
        (question.home, question.needs) = (Home::Tasks, Need::List);
        questions.push(task.anchor(question, 0..task.text.len()));
    }
    questions
}
